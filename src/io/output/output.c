#include "output.h"

#include "io/journal/export-journal.h"

#include <errno.h>

bool skrov_output_write(SkrovOutputGuard *guard, SkrovOutput output, SkrovFileRole role,
                        SkrovWriteFunc write, gconstpointer data, GError **error)
{
    if (!skrov_output_guard_check(guard, output, role, error))
        return false;
    if (skrov_file_is_own_stream(output.path) || skrov_file_is_special(output.path))
        return skrov_file_replace(output.path, write, data, error);

    g_autoptr(SkrovDraft) draft = skrov_file_check_replaceable(output.path, error)
                                      ? skrov_draft_new(output.path, output.path, NULL, error)
                                      : NULL;
    /* Checked again, since writing may have taken minutes. */
    if (!draft || !skrov_draft_write(draft, write, data, error) ||
        !skrov_output_guard_check(guard, output, role, error))
        return false;

    g_autofree char *folder = g_path_get_dirname(output.path);
    g_autoptr(SkrovOutputRecord) record = skrov_output_record_read(folder);
    /* A file of the user's that is changed in place is still the user's. */
    if (skrov_output_guard_has_input(guard, output.path))
        output.kind = skrov_output_record_find_kind(record, output.path);
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof output);
    g_array_append_val(outputs, output);
    skrov_outputs_record_drafts(folder, outputs);
    if (!skrov_draft_publish(draft, error))
        return false;
    skrov_outputs_record_done(folder, outputs);
    return true;
}

struct SkrovOutputSet {
    char *folder;
    SkrovProgress *progress;
    SkrovDraft *journal;
    GPtrArray *written, *removed; /* paths */
    GArray *outputs;              /* SkrovOutput, of both */
    GPtrArray *new_folders;       /* each after the one that holds it */
    GStringChunk *strings;
    bool is_committed;
};

static char *keep(SkrovOutputSet *set, const char *text)
{
    return text ? g_string_chunk_insert_const(set->strings, text) : NULL;
}

static bool make_folders(SkrovOutputSet *set, const char *folder, GError **error)
{
    guint place = set->new_folders->len;
    for (char *missing = keep(set, folder); !skrov_file_exists(missing);) {
        g_ptr_array_insert(set->new_folders, (gint)place, missing);
        g_autofree char *parent = g_path_get_dirname(missing);
        if (g_str_equal(parent, missing)) /* a drive that is not there */
            break;
        missing = keep(set, parent);
    }
    return skrov_os_make_folders(folder, 0777) ||
           skrov_fail_errno(error, folder, _("cannot write"), errno);
}

SkrovOutputSet *skrov_output_set_new(const char *folder, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovOutputSet) set = g_new(SkrovOutputSet, 1);
    *set = (SkrovOutputSet){
        .folder = g_strdup(folder),
        .progress = progress,
        .written = g_ptr_array_new(),
        .removed = g_ptr_array_new(),
        .outputs = g_array_new(FALSE, FALSE, sizeof(SkrovOutput)),
        .new_folders = g_ptr_array_new(),
        .strings = g_string_chunk_new(1024),
    };
    if (make_folders(set, folder, error))
        set->journal = skrov_export_journal_begin(folder, progress, error);
    return set->journal && skrov_export_journal_finish(folder, NULL, progress, error)
               ? g_steal_pointer(&set)
               : NULL;
}

void skrov_output_set_free(SkrovOutputSet *set)
{
    for (guint i = 0; !set->is_committed && i < set->written->len; i++)
        skrov_draft_remove_abandoned(set->written->pdata[i]);
    g_clear_pointer(&set->journal, skrov_draft_free);
    for (guint i = set->new_folders->len; i-- > 0;)
        skrov_os_remove_folder(set->new_folders->pdata[i]);
    g_free(set->folder);
    g_ptr_array_unref(set->written);
    g_ptr_array_unref(set->removed);
    g_array_unref(set->outputs);
    g_ptr_array_unref(set->new_folders);
    g_string_chunk_free(set->strings);
    g_free(set);
}

bool skrov_output_set_put(SkrovOutputSet *set, SkrovOutput output, SkrovWriteFunc write,
                          gconstpointer data, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(output.path);
    g_autoptr(SkrovDraft) draft =
        make_folders(set, folder, error) && skrov_file_check_replaceable(output.path, error)
            ? skrov_draft_new(output.path, output.path, set->progress, error)
            : NULL;
    if (!draft || !skrov_draft_write(draft, write, data, error))
        return false;
    /* A pack has more files than a process may keep open. */
    skrov_draft_keep(draft);
    SkrovOutput kept = {keep(set, output.path), keep(set, output.kind), keep(set, output.source)};
    g_ptr_array_add(set->written, (gpointer)kept.path);
    g_array_append_val(set->outputs, kept);
    return true;
}

void skrov_output_set_remove(SkrovOutputSet *set, const char *path)
{
    g_ptr_array_add(set->removed, keep(set, path));
    g_array_append_vals(set->outputs, &(SkrovOutput){keep(set, path)}, 1);
}

bool skrov_output_set_commit(SkrovOutputSet *set, GError **error)
{
    skrov_outputs_record_drafts(set->folder, set->outputs);
    set->is_committed = true;
    if (!skrov_export_journal_commit(set->journal, set->folder, set->written, set->removed, error))
        return false;
    skrov_outputs_record_done(set->folder, set->outputs);
    return true;
}
