/* The record has a line for each file: a checksum of the source's name and the file's bytes. It
 * holds no path, so the folder and the project may both be moved. */
#include "folder-record.h"

#include "io/file.h"

struct SkrovFolderRecord {
    char *path, *source;
    GPtrArray *before, *after; /* checksums */
};

SkrovFolderRecord *skrov_folder_record_load(const char *folder, const char *source)
{
    SkrovFolderRecord *record = g_new(SkrovFolderRecord, 1);
    *record = (SkrovFolderRecord){
        g_build_filename(folder, ".skrov-export", NULL), g_path_get_basename(source),
        g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *text =
        skrov_file_is_special(record->path) ? NULL : skrov_file_read_text(record->path, NULL);
    g_auto(GStrv) lines = g_strsplit_set(text ? text : "", "\r\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line) {
            g_ptr_array_add(record->before, g_strdup(*line));
            g_ptr_array_add(record->after, g_strdup(*line));
        }
    }
    return record;
}

void skrov_folder_record_free(SkrovFolderRecord *record)
{
    g_free(record->path);
    g_free(record->source);
    g_ptr_array_unref(record->before);
    g_ptr_array_unref(record->after);
    g_free(record);
}

/* NULL for a file that cannot be read. */
static char *dup_checksum(const SkrovFolderRecord *record, const char *path)
{
    g_autoptr(GBytes) bytes =
        !path || skrov_file_is_special(path) ? NULL : skrov_file_read(path, G_MAXINT, "", NULL);
    g_autoptr(GBytes) key = g_bytes_new(record->source, strlen(record->source));
    return bytes ? g_compute_hmac_for_bytes(G_CHECKSUM_SHA256, key, bytes) : NULL;
}

bool skrov_folder_record_replace(SkrovFolderRecord *record, const char *target, const char *content,
                                 GError **error)
{
    g_autofree char *old = dup_checksum(record, target);
    g_autofree char *new = dup_checksum(record, content);
    bool is_own = old && (g_strcmp0(old, new) == 0 ||
                          g_ptr_array_find_with_equal_func(record->before, old, g_str_equal, NULL));
    if (skrov_file_exists(target) && !is_own)
        return skrov_fail(error, SKROV_ERROR_INVALID, target,
                          _("this is not from an earlier export of the same, or has been changed "
                            "since, so nothing was written; remove it or choose another folder"));
    guint index = 0;
    if (old && g_ptr_array_find_with_equal_func(record->after, old, g_str_equal, &index))
        g_ptr_array_remove_index(record->after, index);
    if (new)
        g_ptr_array_add(record->after, g_steal_pointer(&new));
    return true;
}

const char *skrov_folder_record_get_path(const SkrovFolderRecord *record)
{
    return record->path;
}

char *skrov_folder_record_format(const SkrovFolderRecord *record)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < record->after->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)record->after->pdata[i]);
    return g_string_free(text, FALSE);
}
