#include "export-journal.h"

#include "interrupted-save.h"
#include "lock.h"

/* Each line after this is "BEFORE AFTER NAME", with the digests of one file. */
#define HEADING "skrov-export-journal 1"

static char *dup_journal_path(const char *folder)
{
    return skrov_path_join(folder, ".skrov-export-journal");
}

SkrovDraft *skrov_export_journal_begin(const char *folder, SkrovProgress *progress, GError **error)
{
    g_autofree char *path = dup_journal_path(folder);
    return skrov_draft_new(path, folder, progress, error);
}

/* ---- Committing ---- */

static void append_step(GString *text, const char *folder, const char *path, SkrovDigest after)
{
    g_autofree char *top = skrov_path_tidy(folder, NULL);
    g_autofree char *absolute = skrov_path_tidy(path, NULL);
    g_autofree char *name = skrov_path_relative(top, absolute);
    SkrovDigest before = skrov_digest_file(path);
    g_string_append_printf(text, "%s %s ", before.text, after.text);
    g_string_append_c(g_string_append_uri_escaped(text, name, "/", FALSE), '\n');
}

static bool write_journal(SkrovDraft *journal, const char *folder, const GPtrArray *written,
                          const GPtrArray *removed, GError **error)
{
    g_autoptr(GString) text = g_string_new(HEADING "\n");
    for (guint i = 0; i < written->len; i++) {
        g_autofree char *draft = skrov_draft_path(written->pdata[i]);
        if (!skrov_file_exists(draft))
            return skrov_fail(
                error, SKROV_ERROR_IO, written->pdata[i],
                _("cannot write: another program removed the new version before it was in place"));
        append_step(text, folder, written->pdata[i], skrov_digest_file(draft));
        /* A draft's name must be on the disk before the journal that counts on it. */
        skrov_file_sync_folder(draft);
    }
    for (guint i = 0; i < removed->len; i++)
        append_step(text, folder, removed->pdata[i], SKROV_NO_DIGEST);
    return skrov_draft_write(journal, skrov_write_text, text->str, error) &&
           skrov_draft_publish(journal, error);
}

/* Returns how many of the steps it took. */
static guint take_steps(const GPtrArray *written, const GPtrArray *removed, GError **error)
{
    guint taken = 0;
    while (taken < written->len + removed->len &&
           (taken < written->len ? skrov_draft_publish_abandoned(written->pdata[taken], error)
                                 : skrov_file_remove(removed->pdata[taken - written->len], error)))
        taken++;
    return taken;
}

bool skrov_export_journal_commit(SkrovDraft *journal, const char *folder, const GPtrArray *written,
                                 const GPtrArray *removed, GError **error)
{
    g_autofree char *path = dup_journal_path(folder);
    g_auto(SkrovFolderLock) lock = SKROV_NO_FOLDER_LOCK;
    bool stands =
        skrov_folder_lock_take(&lock, folder, SKROV_LOCK_EXCLUSIVE, folder, NULL, error) &&
        write_journal(journal, folder, written, removed, error);
    guint taken = stands ? take_steps(written, removed, error) : 0;
    if (stands && taken == written->len + removed->len)
        return skrov_file_remove(path, error);

    if (taken > 0)
        g_prefix_error(error, "%s ",
                       _("The export stopped halfway, and is finished by the next one."));
    /* As long as no file has changed, the old ones can simply stay. */
    if (!stands || (taken == 0 && skrov_file_remove(path, NULL))) {
        for (guint i = 0; i < written->len; i++)
            skrov_draft_remove_abandoned(written->pdata[i]);
    }
    return false;
}

/* ---- Finishing ---- */

/* Safe to repeat. A journal from a stranger can replace only files that have a draft, and remove
 * only files within its folder whose contents it knows. */
static bool finish_step(const char *folder, char **words, GPtrArray *notices, GError **error)
{
    g_autofree char *name = g_uri_unescape_string(words[2], NULL);
    g_autofree char *path = name ? skrov_way_follow(name, folder) : g_strdup(folder);
    if (!skrov_digest_check_readable(path, error))
        return false;
    g_autofree char *draft = skrov_draft_path(path);
    SkrovDigest now = skrov_digest_file(path);
    SkrovDigest drafted = skrov_digest_file(draft);
    bool is_as_before = g_str_equal(now.text, words[0]);
    if (g_str_equal(words[1], SKROV_NO_DIGEST.text))
        return !is_as_before || !skrov_path_is_within(path, folder) ||
               skrov_file_remove(path, error);
    if (!g_str_equal(drafted.text, words[1]))
        return true;
    if (is_as_before || g_str_equal(now.text, words[1]) || !skrov_file_exists(path))
        return skrov_draft_publish_abandoned(path, error);

    g_autoptr(GStrvBuilder) rescued = g_strv_builder_new();
    if (!skrov_draft_rescue(path, rescued, error))
        return false;
    if (notices)
        g_ptr_array_add(notices, skrov_interrupted_save_describe_conflict(path, rescued));
    return true;
}

bool skrov_export_journal_finish(const char *folder, GPtrArray *notices, SkrovProgress *progress,
                                 GError **error)
{
    g_autofree char *path = dup_journal_path(folder);
    g_auto(SkrovFolderLock) lock = SKROV_NO_FOLDER_LOCK;
    if (skrov_file_exists(path) &&
        !skrov_folder_lock_take(&lock, folder, SKROV_LOCK_EXCLUSIVE, folder, progress, error))
        return false;
    /* Its writer may have been alive, and have finished meanwhile. */
    if (!skrov_file_exists(path))
        return true;

    g_autofree char *text = skrov_file_is_special(path) ? NULL : skrov_file_read_text(path, NULL);
    if (!text || !g_str_has_prefix(text, HEADING "\n"))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this record of an unfinished export is damaged or from a newer Skrov; "
                            "remove it to export again"));
    for (char *rest = text + strlen(HEADING), *line; (line = skrov_take_line(&rest));) {
        g_auto(GStrv) words = g_strsplit(line, " ", 4);
        if (g_strv_length(words) == 3 && !finish_step(folder, words, notices, error))
            return false;
    }
    return skrov_file_remove(path, error);
}
