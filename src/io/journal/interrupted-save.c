#include "interrupted-save.h"

#include "draft.h"
#include "io/formats/standard-files.h"

/* A journal of version 1 is judged by times. Copying a folder writes its files in any order, and
 * publishing a draft counts as a change of its status. */
#define WRITE_MARGIN_SECONDS 0.025
#define STATUS_MARGIN_SECONDS 2.0

typedef enum {
    PART_DONE,
    PART_PENDING,
    PART_CHANGED, /* by someone else, since the save */
} PartState;

void skrov_interrupted_save_clear(SkrovInterruptedSave *save)
{
    g_free(save->notice);
    g_clear_error(&save->obstacle);
    g_clear_pointer(&save->files, skrov_file_set_free);
}

/* The name of the main file that has a journal beside it, or NULL. That is the real file, or with a
 * journal of version 1 the name that was saved to. */
static char *find_journalled_file(const SkrovFileSet *files)
{
    g_autoptr(GPtrArray) chain = skrov_path_list_links(skrov_file_set_get_main(files));
    for (guint i = 0; i < chain->len; i++) {
        g_autofree char *journal = skrov_journal_path(chain->pdata[i]);
        if (skrov_file_exists(journal))
            return g_ptr_array_steal_index(chain, i);
    }
    return NULL;
}

bool skrov_interrupted_save_exists(const SkrovFileSet *files)
{
    g_autofree char *path = find_journalled_file(files);
    return path != NULL;
}

static SkrovFileSet *new_recorded_files(const SkrovJournalRecord *record, const char *journal)
{
    g_autofree char *folder = g_path_get_dirname(journal);
    SkrovFileSet *files = g_new0(SkrovFileSet, 1);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        files->paths[part] =
            record->paths[part] ? skrov_way_follow(record->paths[part], folder) : NULL;
    return files;
}

/* The files that the save was meant for. A link can have other companions than its target. */
static SkrovFileSet *find_saved_files(const char *saved_as, const char *art)
{
    if (!saved_as)
        return skrov_file_set_new_beside(art);
    g_autofree char *folder = g_path_get_dirname(art);
    g_autofree char *link = skrov_path_join(folder, saved_as);
    bool leads_here = skrov_path_is_link(link) && skrov_paths_same_place(link, art);
    return leads_here ? skrov_file_set_new_standard(link) : skrov_file_set_new_beside(art);
}

static double seconds_between(uint64_t from_ns, uint64_t to_ns)
{
    return (double)(int64_t)(to_ns - from_ns) / 1e9;
}

static PartState judge_by_time(SkrovStep step, const char *path, const char *journal)
{
    SkrovFileStatus file = skrov_os_get_status(path);
    SkrovFileStatus record = skrov_os_get_status(journal);
    if (file.type != SKROV_FILE_NONE && record.type != SKROV_FILE_NONE &&
        (seconds_between(record.modified_ns, file.modified_ns) > WRITE_MARGIN_SECONDS ||
         seconds_between(record.changed_ns, file.changed_ns) > STATUS_MARGIN_SECONDS))
        return PART_CHANGED;
    g_autofree char *draft = skrov_draft_path(path);
    return step != SKROV_STEP_KEEP && skrov_file_exists(step == SKROV_STEP_REPLACE ? draft : path)
               ? PART_PENDING
               : PART_DONE;
}

static PartState judge_by_digest(const SkrovJournalRecord *record, SkrovPart part, const char *path)
{
    SkrovDigest now = skrov_digest_file(path);
    if (skrov_digest_equal(now, record->after[part]))
        return PART_DONE;
    g_autofree char *draft = skrov_draft_path(path);
    bool can_go_on = record->steps[part] == SKROV_STEP_REMOVE ||
                     skrov_digest_equal(skrov_digest_file(draft), record->after[part]);
    return can_go_on && skrov_digest_equal(now, record->before[part]) ? PART_PENDING : PART_CHANGED;
}

char *skrov_interrupted_save_describe_conflict(const char *changed, GStrvBuilder *rescued)
{
    g_auto(GStrv) names = g_strv_builder_end(rescued);
    g_autofree char *list = g_strjoinv(", ", names);
    g_autofree char *notice =
        *names ? g_strdup_printf(_("%s was changed after a save was interrupted, so the newer file "
                                   "stays. What that save had not yet put in place is kept as %s"),
                                 changed, list)
               : g_strdup_printf(
                     _("%s was changed after a save was interrupted, so the newer file stays"),
                     changed);
    return skrov_printable(notice);
}

/* Safe to repeat from any point. Leaves in `steps` those that are not done. */
static bool apply_steps(SkrovStep steps[SKROV_N_PARTS], const SkrovFileSet *files, GError **error)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = files->paths[part];
        if ((steps[part] == SKROV_STEP_REPLACE && !skrov_draft_publish_abandoned(path, error)) ||
            (steps[part] == SKROV_STEP_REMOVE && !skrov_file_remove(path, error)))
            return false;
        steps[part] = SKROV_STEP_KEEP;
    }
    return true;
}

static void finish(SkrovInterruptedSave *save, const SkrovJournalRecord *record,
                   const SkrovFileSet *files, const char *journal)
{
    PartState states[SKROV_N_PARTS];
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (!files->paths[part])
            states[part] = PART_DONE;
        else if (record->has_digests)
            states[part] = judge_by_digest(record, part, files->paths[part]);
        else
            states[part] = judge_by_time(record->steps[part], files->paths[part], journal);
    }
    /* Whoever changed an image did so for the level as it was on the disk, so all of that stays.
     * Changed settings do not stand in the images' way. */
    bool images_changed = states[SKROV_PART_ART] == PART_CHANGED ||
                          states[SKROV_PART_MASK] == PART_CHANGED ||
                          states[SKROV_PART_OWN_FILE] == PART_CHANGED;
    const char *changed = NULL;
    g_autoptr(GStrvBuilder) rescued = g_strv_builder_new();
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (states[part] == PART_CHANGED && !changed &&
            (images_changed || record->steps[part] != SKROV_STEP_KEEP))
            changed = files->paths[part];
        if (states[part] == PART_PENDING && !images_changed)
            save->unfinished[part] = record->steps[part];
        else if (states[part] != PART_DONE && !save->obstacle)
            skrov_draft_rescue(files->paths[part], rescued, &save->obstacle);
    }
    if (changed)
        save->notice = skrov_interrupted_save_describe_conflict(changed, rescued);
    if (!save->obstacle && apply_steps(save->unfinished, files, &save->obstacle))
        skrov_file_remove(journal, &save->obstacle);
    g_prefix_error(&save->obstacle, "%s: ", _("an interrupted save cannot be finished"));
}

/* A journal may come from a stranger, so it removes only what is a part of its own level. */
static void spare_other_levels(SkrovFileSet *recorded, const SkrovJournalRecord *record,
                               const SkrovFileSet *opened, const char *main)
{
    g_autoptr(SkrovFileSet) saved = find_saved_files(record->paths[SKROV_PART_ART], main);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (record->steps[part] == SKROV_STEP_REMOVE &&
            skrov_file_set_find_part(saved, recorded->paths[part]) != part &&
            (part == SKROV_PART_MASK ||
             skrov_file_set_find_part(opened, recorded->paths[part]) != part))
            g_clear_pointer(&recorded->paths[part], g_free);
    }
}

bool skrov_interrupted_save_finish(SkrovInterruptedSave *save, const SkrovFileSet *files,
                                   GError **error)
{
    g_autofree char *path = find_journalled_file(files);
    if (!path)
        return true;
    g_autofree char *journal = skrov_journal_path(path);
    g_auto(SkrovJournalRecord) record = {0};
    if (!skrov_journal_record_read(&record, journal, error))
        return false;

    bool has_paths = record.paths[SKROV_PART_SETTINGS] != NULL;
    save->files =
        has_paths ? new_recorded_files(&record, journal) : find_saved_files(record.saved_as, path);
    if (has_paths)
        spare_other_levels(save->files, &record, files, path);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *file = save->files->paths[part];
        if (file && !skrov_digest_check_readable(file, error))
            return false;
    }
    finish(save, &record, save->files, journal);
    return true;
}
