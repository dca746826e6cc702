#include "released-records.h"

#include "io/file.h"

bool skrov_released_picture_is_unchanged(const char *path)
{
    enum {
        MARK_OFFSET = 37 /* past the signature, the header and the mark's length */
    };
    g_autoptr(FILE) file = skrov_file_is_special(path) ? NULL : skrov_file_open(path, NULL);
    char start[MARK_OFFSET + 4];
    return file && fread(start, sizeof start, 1, file) == 1 && memcmp(start, "\x89PNG", 4) == 0 &&
           memcmp(start + MARK_OFFSET, "skEX", 4) == 0;
}

GHashTable *skrov_released_folder_read(const char *folder)
{
    GHashTable *checksums = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *path = skrov_path_join(folder, ".skrov-export");
    g_autofree char *text = skrov_file_is_special(path) ? NULL : skrov_file_read_text(path, NULL);
    for (char *rest = text, *line; (line = skrov_take_line(&rest));)
        g_hash_table_add(checksums, g_strdup(line));
    return checksums;
}

static bool has_contents(GHashTable *checksums, const char *key, gconstpointer data, size_t size)
{
    g_autofree char *checksum =
        g_compute_hmac_for_data(G_CHECKSUM_SHA256, (const guchar *)key, strlen(key), data, size);
    return g_hash_table_contains(checksums, checksum);
}

bool skrov_released_folder_has(GHashTable *checksums, const char *source, const char *path)
{
    if (g_hash_table_size(checksums) == 0 || skrov_file_is_special(path))
        return false;
    g_autofree char *key = g_path_get_basename(source);
    g_autoptr(GBytes) bytes = skrov_file_read(path, G_MAXINT, "", NULL);
    /* With its line ends as they were before git converted them. */
    g_autofree char *text = skrov_file_read_text(path, NULL);
    return (bytes &&
            has_contents(checksums, key, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))) ||
           (text && has_contents(checksums, key, text, strlen(text)));
}
