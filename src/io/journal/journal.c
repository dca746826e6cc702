#include "journal.h"

#include "export-journal.h"
#include "interrupted-save.h"
#include "lock.h"

struct SkrovJournal {
    const SkrovFileSet *files;
    SkrovProgress *progress;
    char *path;
    SkrovFolderLock lock;
    SkrovInterruptedSave earlier;

    SkrovDraft *record;
    SkrovStep steps[SKROV_N_PARTS];
    SkrovDraft *drafts[SKROV_N_PARTS];
};

static const char *get_main(const SkrovJournal *journal)
{
    return skrov_file_set_get_main(journal->files);
}

static SkrovJournal *journal_new(const SkrovFileSet *files, SkrovProgress *progress)
{
    g_autofree char *real = skrov_path_follow_links(skrov_file_set_get_main(files));
    SkrovJournal *journal = g_new(SkrovJournal, 1);
    *journal = (SkrovJournal){files, progress, skrov_journal_path(real), SKROV_NO_FOLDER_LOCK};
    return journal;
}

static bool lock(SkrovJournal *journal, SkrovLockKind kind, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(journal->path);
    return skrov_folder_lock_take(&journal->lock, folder, kind, get_main(journal),
                                  journal->progress, error);
}

bool skrov_journal_lock(SkrovJournal *journal, GError **error)
{
    return lock(journal, SKROV_LOCK_EXCLUSIVE, error);
}

/* An export that was cut short may have left drafts of the level's files. Its journal lies in the
 * folder that was exported to, which a profile's patterns may put a few steps up. */
static void finish_earlier_export(const SkrovJournal *journal)
{
    const int32_t deepest = 3;
    bool has_drafts = false;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = journal->files->paths[part];
        g_autofree char *draft = path ? skrov_draft_path(path) : NULL;
        has_drafts |= skrov_file_exists(draft);
    }
    g_autofree char *path = skrov_path_absolute(get_main(journal));
    for (int32_t steps = 0; steps <= (has_drafts ? deepest : 0); steps++) {
        g_autofree char *inner = path;
        path = g_path_get_dirname(inner);
        skrov_export_journal_finish(path, NULL, journal->progress, NULL);
    }
}

/* Returns with the folder locked. A journal that is found then has no living writer. */
static bool clear_up_earlier_save(SkrovJournal *journal, GError **error)
{
    finish_earlier_export(journal);
    if (!lock(journal, SKROV_LOCK_SHARED, error))
        return false;
    if (skrov_interrupted_save_exists(journal->files) &&
        !(skrov_journal_lock(journal, error) &&
          skrov_interrupted_save_finish(&journal->earlier, journal->files, error)))
        return false;
    if (journal->earlier.obstacle)
        return true;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (journal->files->paths[part])
            skrov_draft_remove_abandoned(journal->files->paths[part]);
    }
    skrov_draft_remove_abandoned(journal->path);
    return true;
}

/* Opening a pipe can take for ever, which no lock may; and no save writes to one. */
static bool can_be_saved(const SkrovFileSet *files)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (skrov_file_is_special(files->paths[part]))
            return false;
    }
    return !skrov_path_is_builtin(skrov_file_set_get_main(files));
}

SkrovJournal *skrov_journal_open_to_read(const SkrovFileSet *files, SkrovProgress *progress,
                                         GError **error)
{
    g_autoptr(SkrovJournal) journal = journal_new(files, progress);
    return !can_be_saved(files) || clear_up_earlier_save(journal, error) ? g_steal_pointer(&journal)
                                                                         : NULL;
}

SkrovJournal *skrov_journal_open_to_write(const SkrovFileSet *files, SkrovProgress *progress,
                                          GError **error)
{
    g_autoptr(SkrovJournal) journal = journal_new(files, progress);
    journal->record = skrov_draft_new(journal->path, get_main(journal), progress, error);
    if (!journal->record || !clear_up_earlier_save(journal, error))
        return NULL;
    if (journal->earlier.obstacle) {
        g_propagate_error(error, g_steal_pointer(&journal->earlier.obstacle));
        return NULL;
    }
    skrov_folder_lock_clear(&journal->lock);
    return g_steal_pointer(&journal);
}

void skrov_journal_close(SkrovJournal *journal)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        g_clear_pointer(&journal->drafts[part], skrov_draft_free);
    g_clear_pointer(&journal->record, skrov_draft_free);
    skrov_folder_lock_clear(&journal->lock);
    skrov_interrupted_save_clear(&journal->earlier);
    g_free(journal->path);
    g_free(journal);
}

char *skrov_journal_dup_notice(const SkrovJournal *journal)
{
    const SkrovInterruptedSave *earlier = &journal->earlier;
    if (earlier->notice || !earlier->obstacle)
        return g_strdup(earlier->notice);
    return g_strdup_printf(
        _("%s. The level is read as it would have been saved; other programs may see a mixture"),
        earlier->obstacle->message);
}

char *skrov_journal_dup_source(const SkrovJournal *journal, const char *path_or_null)
{
    const SkrovInterruptedSave *earlier = &journal->earlier;
    SkrovPart part =
        earlier->files ? skrov_file_set_find_part(earlier->files, path_or_null) : SKROV_N_PARTS;
    SkrovStep step = part < SKROV_N_PARTS ? earlier->unfinished[part] : SKROV_STEP_KEEP;
    if (step == SKROV_STEP_REPLACE)
        return skrov_draft_path(path_or_null);
    return step == SKROV_STEP_KEEP && skrov_file_exists(path_or_null) ? g_strdup(path_or_null)
                                                                      : NULL;
}

bool skrov_journal_replace(SkrovJournal *journal, SkrovPart part, SkrovWriteFunc write,
                           gconstpointer data, GError **error)
{
    const char *path = journal->files->paths[part];
    journal->steps[part] = SKROV_STEP_REPLACE;
    journal->drafts[part] = skrov_draft_new(path, path, journal->progress, error);
    return journal->drafts[part] && skrov_draft_write(journal->drafts[part], write, data, error);
}

void skrov_journal_remove(SkrovJournal *journal, SkrovPart part)
{
    journal->steps[part] = SKROV_STEP_REMOVE;
}

/* Between real folders, since ".." does not lead back through a link. The file itself may be one.
 */
static char *dup_way_to(const SkrovJournal *journal, const char *file)
{
    g_autofree char *own_folder = g_path_get_dirname(journal->path);
    g_autofree char *from = skrov_path_resolve(own_folder);
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *real_folder = skrov_path_resolve(folder);
    g_autofree char *name = g_path_get_basename(file);
    g_autofree char *to = skrov_path_join(real_folder, name);
    return skrov_path_relative(from, to);
}

static bool write_record(SkrovJournal *journal, GError **error)
{
    g_auto(SkrovJournalRecord) record = {.has_digests = true};

    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        SkrovStep step = record.steps[part] = journal->steps[part];
        if (journal->files->paths[part])
            record.paths[part] = dup_way_to(journal, journal->files->paths[part]);
        record.before[part] = skrov_digest_file(journal->files->paths[part]);
        record.after[part] = step == SKROV_STEP_KEEP ? record.before[part] : SKROV_NO_DIGEST;
        if (step != SKROV_STEP_REPLACE)
            continue;
        g_autofree char *draft = skrov_draft_path(journal->files->paths[part]);
        record.after[part] = skrov_digest_file(draft);
        if (!skrov_draft_check_present(journal->drafts[part], error))
            return false;
        /* A draft's name must be on the disk before the journal that counts on it. */
        skrov_file_sync_folder(draft);
    }
    g_autofree char *text = skrov_journal_record_format(&record);
    return skrov_draft_write(journal->record, skrov_write_text, text, error) &&
           skrov_draft_publish(journal->record, error);
}

static void keep_drafts(const SkrovJournal *journal)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (journal->drafts[part])
            skrov_draft_keep(journal->drafts[part]);
    }
}

bool skrov_journal_commit(SkrovJournal *journal, GError **error)
{
    if (!write_record(journal, error))
        return false;
    bool begun = false;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (journal->steps[part] == SKROV_STEP_KEEP)
            continue;
        if (journal->drafts[part] ? skrov_draft_publish(journal->drafts[part], error)
                                  : skrov_file_remove(journal->files->paths[part], error)) {
            begun = true;
            continue;
        }
        /* As long as no file has changed, the old version can simply stay. */
        if (begun || !skrov_file_remove(journal->path, NULL))
            keep_drafts(journal);
        if (begun)
            g_prefix_error(error, "%s ",
                           _("The save stopped halfway, and is finished when the level is next "
                             "opened or saved."));
        return false;
    }
    return skrov_file_remove(journal->path, error);
}
