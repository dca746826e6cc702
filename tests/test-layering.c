/* Each folder of src/ includes only what the architecture allows it, and only base/os/ knows which
 * system it is on. */
#include "support/fixtures.h"

#include <stdbool.h>
#include <string.h>

#define LIBC "(assert|float|limits|math|stdbool|stddef|stdint|stdlib|string)\\.h"
#define INTRINSICS "emmintrin\\.h" /* the compiler's own, with no library behind them */
#define TOOLKIT "(gtk|gdk(?!-pixbuf)|gsk|graphene|adwaita).*"
#define DRAWING "(cairo|pango).*"
#define SYSTEM_HEADERS                                        \
    "(sys|linux|xkbcommon|base/os/posix|base/os/windows)/.*|" \
    "(dirent|fcntl|glib-unix|glib/gstdio|io|signal|strings|unistd|windows)\\.h"
/* These are missing on Windows, or give backslashes there, or cannot take every path. */
#define SYSTEM_CALLS                                                                             \
    "fmemopen|fopen|getline|open_memstream|realpath|strndup|strsep|"                             \
    "g_(build_filename|canonicalize_filename|dir_open|file_[gs]et_contents|file_read_link|file_" \
    "test|"                                                                                      \
    "filename_from_uri|mkdir_with_parents)"
#define SYSTEM_MACROS "G_OS_\\w+|G_DIR_SEPARATOR\\w*|_WIN32|__MINGW\\w+|__linux__"

typedef struct {
    const char *folder;
    /* Regular expressions that match whole names: the system headers that it may include, except
     * for those that are banned. */
    const char *allowed, *banned;
} Layer;

/* Each may include from those before it, but nothing includes from the command line. */
static const Layer layers[] = {
    {"physics", LIBC "|" INTRINSICS, ""},
    {"base/os", ".*", "gtk.*|" DRAWING}, /* on Windows, only GDK knows the keys and the windows */
    {"base", ".*", TOOLKIT "|" DRAWING},
    {"level", ".*", TOOLKIT "|" DRAWING},
    {"paint", ".*", TOOLKIT}, /* the themes are drawn with cairo, and signs with Pango */
    {"io", ".*", TOOLKIT "|" DRAWING},
    {"flight", ".*", TOOLKIT "|" DRAWING},
    {"sound", ".*", TOOLKIT "|" DRAWING},
    {"analysis", ".*", TOOLKIT "|" DRAWING},
    {"edit", ".*", TOOLKIT "|" DRAWING},
    {"render", ".*", TOOLKIT},
    {"generate", ".*", TOOLKIT},
    {"export", ".*", TOOLKIT},
    {"input", ".*", TOOLKIT},
    {"session", ".*", TOOLKIT},
    {"cli", ".*", TOOLKIT},
    {"app/widgets", ".*", ""},
    {"app/forms", ".*", ""},
    {"app/input", ".*", ""},
    {"app/panels", ".*", ""},
    {"app/objects", ".*", ""},
    {"app/pages", ".*", ""},
    {"app/dialogs", ".*", ""},
    {"app/actions", ".*", ""},
    {"app/window", ".*", ""},
    {"app", ".*", ""},
};

static const char *source_folder;

static bool matches(const char *pattern, const char *text)
{
    g_autofree char *whole = g_strdup_printf("^(%s)$", pattern);
    return g_regex_match_simple(whole, text, 0, 0);
}

/* Of a path from src/. */
static const Layer *find_layer(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        size_t length = strlen(layers[i].folder);
        if (g_str_has_prefix(path, layers[i].folder) && (path[length] == '/' || !path[length]))
            return &layers[i];
    }
    return NULL;
}

static bool may_include(const Layer *layer, const char *header, bool in_angles)
{
    if (matches(layer->banned, header) ||
        (layer != find_layer("base/os") && matches(SYSTEM_HEADERS, header)))
        return false;
    while (g_str_has_prefix(header, "../"))
        header += strlen("../");
    /* base/os/ may hash as the rest of base/ does. */
    const Layer *owner =
        g_str_equal(header, "base/hash.h") ? find_layer("base/os") : find_layer(header);
    if (owner)
        return owner == layer || (owner < layer && owner != find_layer("cli"));
    return !in_angles || matches(layer->allowed, header);
}

/* The first thing in a file's text that only base/os/ may have; NULL if there is none. */
static char *find_system_word(const char *text)
{
    g_autoptr(GRegex) words =
        g_regex_new("\\b((" SYSTEM_CALLS ")\\(|" SYSTEM_MACROS ")", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(words, text, 0, &match) ? g_match_info_fetch(match, 0) : NULL;
}

static void check_file(const char *path)
{
    g_autoptr(GRegex) include =
        g_regex_new("^\\s*#\\s*include\\s*([<\"])(.+?)[>\"]", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *whole_path = g_build_filename(source_folder, path, NULL);
    g_autofree char *text = read_text(whole_path);
    g_assert_nonnull(find_layer(path));
    g_autofree char *word = matches("base/(os/.*|path\\.c)", path) ? NULL : find_system_word(text);
    if (word)
        g_test_fail_printf("%s has %s; see base/path.h and base/os/ instead", path, word);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *bracket = g_match_info_fetch(match, 1);
        g_autofree char *header = g_match_info_fetch(match, 2);
        if (!may_include(find_layer(path), header, *bracket == '<'))
            g_test_fail_printf("%s may not include %s", path, header);
    }
}

static void test_includes(void)
{
    size_t files = 0;
    GQueue paths = G_QUEUE_INIT;
    g_queue_push_tail(&paths, g_strdup(""));
    while (!g_queue_is_empty(&paths)) {
        g_autofree char *path = g_queue_pop_head(&paths);
        g_autofree char *whole_path = g_build_filename(source_folder, path, NULL);
        g_autoptr(GDir) folder = g_dir_open(whole_path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            g_queue_push_tail(&paths, g_build_filename(path, name, NULL));
        if (matches(".*\\.[ch]", path)) {
            check_file(path);
            files++;
        }
    }
    g_assert_cmpuint(files, >, 50);
}

static void test_rules_bite(void)
{
    g_assert_false(may_include(find_layer("physics"), "glib.h", true));
    g_assert_false(may_include(find_layer("level"), "../edit/history.h", false));
    g_assert_false(may_include(find_layer("render"), "gtk/gtk.h", true));
    g_assert_false(may_include(find_layer("cli"), "app/window.h", false));
    g_assert_false(may_include(find_layer("app"), "cli/command.h", false));
    g_assert_false(may_include(find_layer("analysis"), "edit/document.h", false));
    g_assert_false(may_include(find_layer("app/actions"), "app/window/window.h", false));
    g_assert_false(may_include(find_layer("io"), "unistd.h", true));
    g_assert_true(may_include(find_layer("app"), "render/viewport.h", false));
    g_autofree char *word = find_system_word("#ifdef G_OS_WIN32");
    g_assert_cmpstr(word, ==, "G_OS_WIN32");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 2);
    source_folder = argv[1];
    g_test_add_func("/layering/includes-point-only-to-earlier-layers", test_includes);
    g_test_add_func("/layering/forbidden-includes-are-noticed", test_rules_bite);

    return g_test_run();
}
