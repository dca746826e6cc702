#include "io/journal/journal.h"
#include "io/png/writer.h"
#include "io/settings-file.h"
#include "layers-file.h"
#include "save-plan.h"

#include <errno.h>

bool skrov_storage_check(const SkrovLevel *level, const SkrovSaveRequest *request, GError **error)
{
    g_auto(SkrovSavePlan) plan;
    skrov_save_plan_init(&plan, level, request);
    skrov_save_plan_choose_steps(&plan);
    return skrov_save_plan_check_name(&plan, error) && skrov_save_plan_check_steps(&plan, error);
}

static bool check_inside(const SkrovSavePlan *plan, GError **error)
{
    for (SkrovPart part = 0; !plan->request->write_outside && part < SKROV_N_PARTS; part++) {
        if (plan->steps[part] != SKROV_STEP_KEEP && skrov_file_set_is_outside(plan->files, part))
            return skrov_fail(error, SKROV_ERROR_INVALID, plan->files->paths[part],
                              _("this lies outside the level’s folder, so nothing was saved"));
    }
    return true;
}

/* A profile may keep a level's images in folders of their own. */
static bool make_folders(const SkrovFileSet *files, GError **error)
{
    for (SkrovPart part = 0; files->game && part < SKROV_N_PARTS; part++) {
        if (!files->paths[part] || skrov_file_set_is_outside(files, part))
            continue;
        g_autofree char *folder = g_path_get_dirname(files->paths[part]);
        if (!skrov_os_make_folders(folder, 0777)) {
            int number = errno;
            return skrov_fail_errno(error, folder, _("cannot write"), number);
        }
    }
    return true;
}

static bool write_settings(SkrovJournal *journal, const SkrovSavePlan *plan, GError **error)
{
    const char *path = plan->files->paths[SKROV_PART_SETTINGS];
    g_autofree char *text = skrov_save_plan_format_settings(plan, plan->level->settings);
    /* It could not be opened again. */
    if (text && strlen(text) > SKROV_MAX_TEXT_BYTES)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                          _("a text file may be at most 16 MiB"));
    return skrov_settings_check_paths(plan->level->settings, path, error) &&
           skrov_journal_replace(journal, SKROV_PART_SETTINGS, skrov_write_text,
                                 text ? text : SKROV_DEFAULT_SETTINGS_TEXT, error);
}

static bool write_draft(SkrovJournal *journal, const SkrovSavePlan *plan, SkrovPart part,
                        GError **error)
{
    if (part == SKROV_PART_SETTINGS)
        return write_settings(journal, plan, error);
    if (part > SKROV_PART_SETTINGS) {
        g_autoptr(GBytes) bytes =
            part == SKROV_PART_LAYERS
                ? skrov_layers_file_format(plan->level)
                : skrov_save_plan_get_own_file(plan)->format_part(plan, part, error);
        return bytes && skrov_journal_replace(journal, part, skrov_write_bytes, bytes, error);
    }
    SkrovPngJob job = {plan->level, (SkrovLayer)part, plan->request->progress};
    return skrov_journal_replace(journal, part, skrov_png_write, &job, error);
}

static bool write_drafts(SkrovJournal *journal, const SkrovSavePlan *plan, GError **error)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (plan->steps[part] == SKROV_STEP_REMOVE)
            skrov_journal_remove(journal, part);
        if (plan->steps[part] == SKROV_STEP_REPLACE && !write_draft(journal, plan, part, error))
            return false;
    }
    return true;
}

/* As the files will be. A version taken afterwards could be of another program's change. */
static void preview_versions(const SkrovSavePlan *plan, SkrovFileVersion versions[SKROV_N_PARTS])
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = plan->files->paths[part];
        g_autofree char *draft =
            plan->steps[part] == SKROV_STEP_REPLACE ? skrov_draft_path(path) : NULL;
        if (plan->steps[part] != SKROV_STEP_REMOVE)
            versions[part] = skrov_file_version_get(draft ? draft : path);
    }
}

static bool changes_more_than_the_look(const SkrovSavePlan *plan)
{
    const SkrovLevel *before = plan->previous ? plan->previous->level : NULL;
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(plan->level->settings);
    if (before) {
        skrov_settings_set_look(settings, before->settings->look);
        skrov_settings_set_shapes(settings, settings->shapes, before->settings->layers);
    }
    return !before || !skrov_settings_equal(settings, before->settings);
}

/* A level that is changed in place stays the kind of output that it was, or stays none. But a ship
 * or rules that it is given that way are the designer's own. */
static const char *choose_kind(const SkrovSavePlan *plan, const SkrovOutputRecord *record,
                               SkrovPart part)
{
    const SkrovSaveRequest *request = plan->request;
    const SkrovFileSet *files = plan->files;
    if (!request->kind || !skrov_output_guard_is_in_place(request->guard, files, files->main))
        return request->kind;
    if (part == SKROV_PART_SETTINGS && changes_more_than_the_look(plan))
        return NULL;
    return skrov_output_record_find_kind(
        record, files->paths[skrov_file_exists(files->paths[part]) ? part : files->main]);
}

static bool commit(SkrovJournal *journal, const SkrovSavePlan *plan, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(skrov_file_set_get_main(plan->files));
    g_autoptr(SkrovOutputRecord) record = skrov_output_record_read(folder);
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(SkrovOutput));
    bool is_output = plan->request->kind != NULL;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = plan->files->paths[part];
        if (path && (!is_output || plan->steps[part] != SKROV_STEP_KEEP))
            g_array_append_vals(outputs, &(SkrovOutput){path, choose_kind(plan, record, part)}, 1);
    }

    (is_output ? skrov_outputs_record_drafts : skrov_outputs_record_changed)(folder, outputs);
    if (!skrov_journal_commit(journal, error))
        return false;
    /* The level is whole whether or not this goes. */
    if (plan->superseded)
        skrov_file_remove(plan->superseded->paths[SKROV_PART_MASK], NULL);
    if (is_output)
        skrov_outputs_record_done(folder, outputs);
    return true;
}

SkrovDiskState *skrov_storage_save(const SkrovLevel *level, const SkrovSaveRequest *request,
                                   GError **error)
{
    g_auto(SkrovSavePlan) plan;
    skrov_save_plan_init(&plan, level, request);
    if (!skrov_save_plan_check_name(&plan, error) || !make_folders(plan.files, error))
        return NULL;
    g_autoptr(SkrovJournal) journal =
        skrov_journal_open_to_write(plan.files, request->progress, error);
    if (!journal)
        return NULL;
    skrov_save_plan_choose_steps(&plan);
    if (!skrov_save_plan_check_steps(&plan, error) || !check_inside(&plan, error) ||
        !write_drafts(journal, &plan, error) || !skrov_journal_lock(journal, error))
        return NULL;

    /* Checked last, since writing the drafts may have taken seconds. */
    const char *changed =
        request->overwrite_changes ? NULL : skrov_save_plan_find_outside_change(&plan);
    if (changed) {
        skrov_fail(error, SKROV_ERROR_CHANGED_ON_DISK, changed,
                   _("another program has changed the file; nothing was saved"));
        return NULL;
    }
    g_autoptr(SkrovDiskState) disk = skrov_disk_state_new(plan.files);
    preview_versions(&plan, disk->versions);
    if (!commit(journal, &plan, error))
        return NULL;
    disk->level = skrov_level_copy(level);
    disk->notice = skrov_journal_dup_notice(journal);
    return g_steal_pointer(&disk);
}
