#include "draft.h"
#include "journal.h"
#include "png-reader.h"
#include "png-writer.h"
#include "settings-file.h"
#include "storage.h"

#include <string.h>

/* The previous version, if the save goes to the same place. */
static const SkrovStored *previous_here(const SkrovSaveRequest *request)
{
    const SkrovStored *previous = request->previous;
    return previous && skrov_paths_same_level(previous->path, request->path) ? previous : NULL;
}

/* Saving again what was deleted overwrites nobody's work. */
static const char *find_outside_change(const SkrovFileSet *files, const SkrovStored *previous)
{
    for (SkrovPart part = 0; previous && part < SKROV_N_PARTS; part++) {
        const char *path = files->paths[part];
        if (skrov_file_exists(path) &&
            !skrov_stamp_equal(skrov_stamp_take(path), previous->stamps[part]))
            return path;
    }
    return NULL;
}

static SkrovStep plan_step(const SkrovLevel *level, const SkrovFileSet *files, SkrovPart part,
                           const SkrovStored *previous)
{
    const char *path = files->paths[part];
    bool exists = skrov_file_exists(path);
    const SkrovLevel *on_disk = NULL;
    if (exists && previous && skrov_stamp_equal(skrov_stamp_take(path), previous->stamps[part]))
        on_disk = previous->level;

    bool needed;
    if (part == SKROV_PART_SETTINGS) {
        g_autofree char *text = skrov_settings_format(level->settings, path);
        g_autofree char *old = on_disk ? skrov_settings_format(on_disk->settings, path) : NULL;
        if (on_disk && g_strcmp0(text, old) == 0)
            return SKROV_STEP_KEEP;
        needed = text != NULL;
    } else {
        if (on_disk && skrov_level_layer_equal(level, on_disk, (SkrovLayer)part))
            return SKROV_STEP_KEEP;
        needed = (SkrovLayer)part <= skrov_form_last_layer(level->form);
    }
    if (needed)
        return SKROV_STEP_REPLACE;
    return exists ? SKROV_STEP_REMOVE : SKROV_STEP_KEEP;
}

static bool is_deep(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autoptr(SkrovPngReader) reader = skrov_png_reader_open(path, INT32_MAX, NULL);
    return reader && skrov_png_reader_get_info(reader)->deep;
}

SkrovSaveEffects skrov_storage_foresee(const SkrovLevel *level, const SkrovSaveRequest *request)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(request->path);
    const SkrovStored *previous = previous_here(request);
    SkrovSaveEffects effects = find_outside_change(files, previous) ? SKROV_SAVE_LOSES_CHANGES : 0;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = files->paths[part];
        SkrovStep step = plan_step(level, files, part, previous);
        if (part == SKROV_PART_MASK && step == SKROV_STEP_REMOVE)
            effects |= SKROV_SAVE_REMOVES_MASK;
        else if (part != SKROV_PART_ART && !previous && skrov_file_exists(path))
            effects |= SKROV_SAVE_REPLACES_OTHER;
        if (part != SKROV_PART_SETTINGS && step == SKROV_STEP_REPLACE && is_deep(path))
            effects |= SKROV_SAVE_LOSES_DEPTH;
    }
    return effects;
}

static bool write_draft(const SkrovLevel *level, SkrovPart part, const char *path,
                        SkrovProgress *progress, GError **error)
{
    if (part != SKROV_PART_SETTINGS) {
        SkrovPngJob job = {level, (SkrovLayer)part, progress};
        return skrov_draft_write(path, skrov_png_write, &job, error);
    }
    g_autofree char *text = skrov_settings_format(level->settings, path);
    /* It could not be opened again. */
    if (strlen(text) > SKROV_MAX_TEXT_BYTES)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                          _("a text file may be at most 16 MiB"));
    return skrov_settings_check_paths(level->settings, path, error) &&
           skrov_draft_write(path, skrov_write_text, text, error);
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

SkrovStored *skrov_storage_save(const SkrovLevel *level, const SkrovSaveRequest *request,
                                GError **error)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(request->path);
    if (!check_name(files, request->path, error))
        return NULL;
    g_autoptr(SkrovJournal) journal = skrov_journal_open(files, request->progress, error);
    if (!journal)
        return NULL;

    const SkrovStored *previous = previous_here(request);
    g_autoptr(SkrovStored) stored = skrov_stored_new(request->path);
    SkrovStep steps[SKROV_N_PARTS];
    bool changes = false;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = files->paths[part];
        steps[part] = plan_step(level, files, part, previous);
        changes |= steps[part] != SKROV_STEP_KEEP;
        if (steps[part] == SKROV_STEP_REPLACE &&
            !write_draft(level, part, path, request->progress, error))
            return NULL;
        stored->stamps[part] =
            steps[part] == SKROV_STEP_KEEP ? skrov_stamp_take(path) : skrov_draft_take_stamp(path);
        if (steps[part] == SKROV_STEP_REMOVE)
            stored->stamps[part] = (SkrovStamp){0};
    }

    /* Checked last, since writing the drafts may have taken seconds. */
    const char *changed = request->overwrite_changes ? NULL : find_outside_change(files, previous);
    if (changed) {
        skrov_fail(error, SKROV_ERROR_CHANGED_ON_DISK, changed,
                   _("another program has changed the file; nothing was saved"));
        return NULL;
    }
    if (changes && !skrov_journal_commit(journal, steps, error))
        return NULL;
    stored->level = skrov_level_copy(level);
    return g_steal_pointer(&stored);
}
