/* Stands in for libFuzzer: one test for each file in a folder. */
#include "support/fixtures.h"
#include "target.h"

static void replay(gconstpointer path)
{
    g_autoptr(GBytes) input = read_bytes(path);
    g_assert_cmpint(LLVMFuzzerTestOneInput(g_bytes_get_data(input, NULL), g_bytes_get_size(input)),
                    ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GDir) folder = g_dir_open(argv[1], 0, NULL);
    g_assert_nonnull(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *test = g_strconcat("/fuzz/", name, NULL);
        g_test_add_data_func_full(test, g_build_filename(argv[1], name, NULL), replay, g_free);
    }
    return g_test_run();
}
