#include "base/json.h"
#include "draft.h"
#include "io/png/reader.h"
#include "io/png/writer.h"
#include "io/settings-file.h"
#include "journal.h"
#include "storage.h"

#include <string.h>

/* The previous version, if the save goes to the same place. */
static const SkrovDiskState *previous_here(const SkrovSaveRequest *request)
{
    const SkrovDiskState *previous = request->previous;
    return previous && skrov_paths_same_level(previous->path, request->path) ? previous : NULL;
}

/* Saving again what was deleted overwrites nobody's work. */
static const char *find_outside_change(const SkrovFileSet *files, const SkrovDiskState *previous)
{
    for (SkrovPart part = 0; previous && part < SKROV_N_PARTS; part++) {
        const char *path = files->paths[part];
        if (skrov_file_exists(path) &&
            !skrov_file_version_equal(skrov_file_version_get(path), previous->versions[part]))
            return path;
    }
    return NULL;
}

/* A file that says the same already stays, with its comments and its layout. */
static SkrovStep plan_settings(const SkrovLevel *level, const SkrovFileSet *files)
{
    const char *path = files->paths[SKROV_PART_SETTINGS];
    g_autofree char *text = skrov_settings_format(level->settings, path);
    g_autoptr(SkrovSettings) on_disk =
        skrov_file_is_special(path) ? NULL : skrov_settings_load(path, NULL);
    g_autofree char *old = on_disk ? skrov_settings_format(on_disk, path) : NULL;
    if (on_disk && g_strcmp0(text, old) == 0)
        return SKROV_STEP_KEEP;
    return text || files->fallbacks[SKROV_PART_SETTINGS] ? SKROV_STEP_REPLACE : SKROV_STEP_REMOVE;
}

static SkrovStep plan_step(const SkrovLevel *level, const SkrovFileSet *files, SkrovPart part,
                           const SkrovDiskState *previous)
{
    if (part == SKROV_PART_SETTINGS)
        return plan_settings(level, files);
    const char *path = files->paths[part];
    bool exists = skrov_file_exists(path);
    if (exists && previous && previous->level &&
        skrov_file_version_equal(skrov_file_version_get(path), previous->versions[part]) &&
        skrov_level_layer_equal(level, previous->level, (SkrovLayer)part))
        return SKROV_STEP_KEEP;
    if ((SkrovLayer)part <= skrov_form_last_layer(level->form))
        return SKROV_STEP_REPLACE;
    return exists ? SKROV_STEP_REMOVE : SKROV_STEP_KEEP;
}

static SkrovSaveEffects preview_replacing_image(const char *path)
{
    g_autoptr(SkrovPngReader) reader =
        skrov_file_is_special(path) ? NULL : skrov_png_reader_open(path, INT32_MAX, NULL);
    const SkrovPngInfo *info = reader ? skrov_png_reader_get_info(reader) : NULL;
    return (info && info->deep ? SKROV_SAVE_LOSES_DEPTH : 0) |
           (info && info->animated ? SKROV_SAVE_LOSES_FRAMES : 0);
}

static SkrovSaveEffects preview_dropping_settings(const char *path)
{
    g_autofree char *text = skrov_file_is_special(path) ? NULL : skrov_file_read_text(path, NULL);
    return text && skrov_json_has_comments(text) ? SKROV_SAVE_LOSES_COMMENTS : 0;
}

SkrovSaveEffects skrov_storage_preview(const SkrovLevel *level, const SkrovSaveRequest *request)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(request->path);
    const SkrovDiskState *previous = previous_here(request);
    SkrovSaveEffects effects = find_outside_change(files, previous) ? SKROV_SAVE_LOSES_CHANGES : 0;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = files->paths[part];
        SkrovStep step = plan_step(level, files, part, previous);
        if (step == SKROV_STEP_KEEP)
            continue;
        if (part == SKROV_PART_MASK && step == SKROV_STEP_REMOVE)
            effects |= SKROV_SAVE_REMOVES_MASK;
        else if (part != SKROV_PART_ART && !previous && skrov_file_exists(path))
            effects |= SKROV_SAVE_REPLACES_OTHER;
        if (part == SKROV_PART_SETTINGS) {
            effects |= preview_dropping_settings(path);
        } else if (step == SKROV_STEP_REPLACE) {
            const SkrovPngInfo *source = level->png_info[part];
            effects |= preview_replacing_image(path);
            effects |= !previous && source && source->animated ? SKROV_SAVE_LOSES_FRAMES : 0;
        }
    }
    return effects;
}

static bool check_name(const SkrovFileSet *files, const char *path, GError **error)
{
    if (skrov_path_is_builtin(path))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("a built-in level cannot be changed"));
    if (!g_str_equal(files->paths[SKROV_PART_ART], path)) {
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this name would make it a part of the level %s; choose another"),
                          files->paths[SKROV_PART_ART]);
    }
    return true;
}

static bool check_step(const SkrovFileSet *files, SkrovPart part, SkrovStep step, GError **error)
{
    const char *path = files->paths[part];
    const char *art = files->paths[SKROV_PART_ART];
    bool adopts = skrov_file_exists(path) && !skrov_file_exists(art);
    if (files->other_owners[part] && (step != SKROV_STEP_KEEP || adopts)) {
        return skrov_fail(
            error, SKROV_ERROR_INVALID, art,
            _("a level of this name would share %s with the level %s; choose another"), path,
            files->other_owners[part]);
    }
    if (step == SKROV_STEP_KEEP)
        return true;
    if (step == SKROV_STEP_REMOVE && files->fallbacks[part]) {
        return skrov_fail(error, SKROV_ERROR_INVALID, art,
                          _("the level has a second mask, %s, which would take the place of the "
                            "first; remove or rename it"),
                          files->fallbacks[part]);
    }
    for (SkrovPart other = 0; other < SKROV_N_PARTS; other++) {
        if (other != part && skrov_paths_same_place(path, files->paths[other]))
            return skrov_fail(error, SKROV_ERROR_INVALID, path,
                              _("cannot write: it is the same file as %s"), files->paths[other]);
    }
    return skrov_file_check_replaceable(path, error);
}

static bool plan_save(const SkrovLevel *level, const SkrovSaveRequest *request,
                      const SkrovFileSet *files, SkrovStep steps[SKROV_N_PARTS], GError **error)
{
    if (!check_name(files, request->path, error))
        return false;
    const SkrovDiskState *previous = previous_here(request);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        steps[part] = plan_step(level, files, part, previous);
        if (!check_step(files, part, steps[part], error) ||
            (request->guard && steps[part] != SKROV_STEP_KEEP &&
             !skrov_output_guard_check_part(request->guard, files, part, error)))
            return false;
    }
    return true;
}

bool skrov_storage_check(const SkrovLevel *level, const SkrovSaveRequest *request, GError **error)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(request->path);
    SkrovStep steps[SKROV_N_PARTS];
    return plan_save(level, request, files, steps, error);
}

static bool write_settings(SkrovJournal *journal, const SkrovSettings *settings, const char *path,
                           GError **error)
{
    g_autofree char *text = skrov_settings_format(settings, path);
    /* It could not be opened again. */
    if (text && strlen(text) > SKROV_MAX_TEXT_BYTES)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                          _("a text file may be at most 16 MiB"));
    return skrov_settings_check_paths(settings, path, error) &&
           skrov_journal_replace(journal, SKROV_PART_SETTINGS, skrov_write_text,
                                 text ? text : SKROV_DEFAULT_SETTINGS_TEXT, error);
}

static bool write_drafts(SkrovJournal *journal, const SkrovLevel *level, const SkrovFileSet *files,
                         const SkrovStep steps[SKROV_N_PARTS], SkrovProgress *progress,
                         GError **error)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (steps[part] == SKROV_STEP_REMOVE)
            skrov_journal_remove(journal, part);
        if (steps[part] != SKROV_STEP_REPLACE)
            continue;
        SkrovPngJob job = {level, (SkrovLayer)part, progress};
        if (part == SKROV_PART_SETTINGS
                ? !write_settings(journal, level->settings, files->paths[part], error)
                : !skrov_journal_replace(journal, part, skrov_png_write, &job, error))
            return false;
    }
    return true;
}

/* As the files will be. A version taken afterwards could be of another program's change. */
static void preview_versions(const SkrovFileSet *files, const SkrovStep steps[SKROV_N_PARTS],
                             SkrovFileVersion versions[SKROV_N_PARTS])
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        g_autofree char *draft = skrov_draft_path(files->paths[part]);
        if (steps[part] != SKROV_STEP_REMOVE)
            versions[part] =
                skrov_file_version_get(steps[part] == SKROV_STEP_KEEP ? files->paths[part] : draft);
    }
}

SkrovDiskState *skrov_storage_save(const SkrovLevel *level, const SkrovSaveRequest *request,
                                   GError **error)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(request->path);
    if (!check_name(files, request->path, error))
        return NULL;
    g_autoptr(SkrovJournal) journal = skrov_journal_open_to_write(files, request->progress, error);
    SkrovStep steps[SKROV_N_PARTS];
    if (!journal || !plan_save(level, request, files, steps, error) ||
        !write_drafts(journal, level, files, steps, request->progress, error) ||
        !skrov_journal_lock(journal, error))
        return NULL;

    /* Checked last, since writing the drafts may have taken seconds. */
    const char *changed =
        request->overwrite_changes ? NULL : find_outside_change(files, previous_here(request));
    if (changed) {
        skrov_fail(error, SKROV_ERROR_CHANGED_ON_DISK, changed,
                   _("another program has changed the file; nothing was saved"));
        return NULL;
    }
    g_autoptr(SkrovDiskState) disk = skrov_disk_state_new(request->path);
    preview_versions(files, steps, disk->versions);
    if (!skrov_journal_commit(journal, error))
        return NULL;
    disk->level = skrov_level_copy(level);
    disk->notice = skrov_journal_dup_notice(journal);
    return g_steal_pointer(&disk);
}
