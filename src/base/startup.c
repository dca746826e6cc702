#include "startup.h"

#include "skrov-config.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

char *skrov_find_in_build_tree(const char *folder)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (!program)
        return NULL;
    /* Programs are built two folders down, as in src/app/skrov. */
    g_autofree char *root = g_canonicalize_filename("../../..", program);
    g_autofree char *marker = g_build_filename(root, "meson-info", NULL);
    return g_file_test(marker, G_FILE_TEST_IS_DIR) ? g_build_filename(root, folder, NULL) : NULL;
}

void skrov_startup(void)
{
    (void)setlocale(LC_ALL, "");
    g_autofree char *built = skrov_find_in_build_tree("po");
    bindtextdomain(GETTEXT_PACKAGE, built ? built : SKROV_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    (void)signal(SIGXFSZ, SIG_IGN);
}
