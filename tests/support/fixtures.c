#include "fixtures.h"

#include "base/path.h"

char *fixture_path(const char *folder, const char *name)
{
    g_autofree char *top = skrov_os_real_path(FIXTURES_FOLDER);
    return skrov_path_join(top, folder, name);
}

char *test_data_path(const char *folder, const char *name)
{
    const char *root = g_getenv("SKROV_TEST_DATA");
    if (!root || !*root)
        return NULL;
    g_autofree char *joined = skrov_path_join(root, folder);
    g_autofree char *absolute = skrov_path_absolute(joined);
    if (!g_file_test(absolute, G_FILE_TEST_IS_DIR))
        return NULL;
    return skrov_path_join(absolute, name);
}

char *test_data_path_or_skip(const char *folder, const char *name)
{
    char *path = test_data_path(folder, name);
    if (!path)
        g_test_skip_printf("SKROV_TEST_DATA has no folder %s", folder);
    return path;
}

GBytes *read_bytes(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *contents = NULL;
    gsize size = 0;
    g_file_get_contents(path, &contents, &size, &error);
    g_assert_no_error(error);
    return g_bytes_new_take(contents, size);
}

char *read_text(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *contents = NULL;
    g_file_get_contents(path, &contents, NULL, &error);
    g_assert_no_error(error);
    return contents;
}

void skip_without(const char *package)
{
    if (g_getenv("SKROV_ALL_PROGRAMS"))
        g_error("%s is not installed", package);
    g_test_skip_printf("needs %s", package);
}
