#include "startup.h"

#include "os/process.h"
#include "path.h"
#include "skrov-config.h"

#include <glib/gi18n.h>
#include <locale.h>

/* NULL unless the program runs from a build tree. */
static char *find_build_tree(void)
{
    g_autofree char *program = skrov_os_dup_program_path();
    if (!program)
        return NULL;
    /* Programs are built two folders down, as in src/app/skrov. */
    g_autofree char *root = skrov_path_tidy("../../..", program);
    g_autofree char *marker = skrov_path_join(root, "meson-info");
    return skrov_path_is_folder(marker) ? g_steal_pointer(&root) : NULL;
}

char *skrov_find_data(const char *built, const char *installed)
{
    g_autofree char *tree = find_build_tree();
    return tree ? skrov_path_join(tree, built) : skrov_os_dup_installed_path(installed);
}

void skrov_startup(void)
{
    skrov_os_start();
    (void)setlocale(LC_ALL, "");
    g_autofree char *translations = skrov_find_data("po", SKROV_LOCALEDIR);
    skrov_os_bind_text_domain(GETTEXT_PACKAGE, translations);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
