#include "scratch.h"

#include "base/path.h"
#include "fixtures.h"

#include <glib/gstdio.h>

struct Scratch {
    char *folder;
    GStringChunk *strings;
};

Scratch *scratch_new(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("skrov-test-XXXXXX", &error);
    g_assert_no_error(error);
    Scratch *scratch = g_new(Scratch, 1);
    *scratch = (Scratch){skrov_os_real_path(folder), g_string_chunk_new(1024)};
    return scratch;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the folders that a test made */
static void remove_tree(const char *path)
{
    if (!skrov_path_is_link(path) && skrov_path_is_folder(path)) {
        g_chmod(path, 0700);
        g_autoptr(SkrovListing) listing = skrov_listing_new(path);
        for (const char *name; (name = skrov_listing_next(listing));) {
            g_autofree char *child = skrov_path_join(path, name);
            remove_tree(child);
        }
    }
    if (!skrov_os_remove(path))
        skrov_os_remove_folder(path);
}

void scratch_free(Scratch *scratch)
{
    remove_tree(scratch->folder);
    g_string_chunk_free(scratch->strings);
    g_free(scratch->folder);
    g_free(scratch);
}

const char *scratch_get_folder(const Scratch *scratch)
{
    return scratch->folder;
}

const char *scratch_path(Scratch *scratch, const char *name)
{
    g_autofree char *path = skrov_path_join(scratch->folder, name);
    g_autofree char *parent = g_path_get_dirname(path);
    g_assert_true(skrov_os_make_folders(parent, 0755));
    return g_string_chunk_insert_const(scratch->strings, path);
}

const char *scratch_write(Scratch *scratch, const char *name, gconstpointer data, gssize size)
{
    const char *path = scratch_path(scratch, name);
    g_autoptr(GError) error = NULL;
    g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_CONSISTENT, 0644, &error);
    g_assert_no_error(error);
    return path;
}

const char *scratch_copy(Scratch *scratch, const char *source, const char *name)
{
    g_autoptr(GBytes) bytes = read_bytes(source);
    return scratch_write(scratch, name, g_bytes_get_data(bytes, NULL),
                         (gssize)g_bytes_get_size(bytes));
}

const char *scratch_copy_fixture(Scratch *scratch, const char *folder, const char *name)
{
    g_autofree char *source = fixture_path(folder, name);
    return scratch_copy(scratch, source, name);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

/* The files in a folder and below it, in order. */
static GPtrArray *list_files(const char *top)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(top));
    for (guint i = 0; i < folders->len; i++) {
        g_autoptr(GDir) folder = g_dir_open(folders->pdata[i], 0, NULL);
        for (const char *name; (name = g_dir_read_name(folder));) {
            char *path = skrov_path_join(folders->pdata[i], name);
            g_ptr_array_add(g_file_test(path, G_FILE_TEST_IS_DIR) ? folders : files, path);
        }
    }
    g_ptr_array_sort(files, compare_names);
    return files;
}

void scratch_copy_fixtures(Scratch *scratch, const char *folder)
{
    g_autofree char *top = fixture_path(folder, NULL);
    g_autoptr(GPtrArray) files = list_files(top);
    for (guint i = 0; i < files->len; i++)
        scratch_copy(scratch, files->pdata[i], (const char *)files->pdata[i] + strlen(top));
}

const char *scratch_describe(Scratch *scratch)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) files = list_files(scratch->folder);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(GBytes) bytes = read_bytes(files->pdata[i]);
        g_string_append_printf(text, "%s %08X\n",
                               (const char *)files->pdata[i] + strlen(scratch->folder),
                               g_bytes_hash(bytes));
    }
    return g_string_chunk_insert_const(scratch->strings, text->str);
}

const char *scratch_list(Scratch *scratch)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(scratch->folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    g_autofree char *list = g_strjoinv(" ", (char **)names->pdata);
    return g_string_chunk_insert_const(scratch->strings, list);
}
