#include "files.h"

#include "io/formats/format.h"
#include "io/pictures/picture-file.h"
#include "io/settings-file.h"
#include "output.h"
#include "paint/own-art.h"
#include "work.h"

typedef struct {
    const char *path;
    const SkrovGame *game;
    SkrovDiskState *disk;
    SkrovLevel *image;
} Load;

typedef struct {
    const SkrovLevel *level;
    SkrovSaveRequest request;
    SkrovDiskState *disk;
} Save;

static bool load_level(gpointer data, SkrovProgress *progress, GError **error)
{
    Load *load = data;
    load->disk = skrov_storage_load_as(load->path, load->game, progress, error);
    return load->disk != NULL;
}

SkrovDiskState *skrov_load_with_progress(const char *path, const SkrovGame *game_or_null,
                                         GError **error)
{
    Load load = {path, game_or_null};
    skrov_work_run(_("Loading"), load_level, &load, error);
    if (load.disk && load.disk->notice)
        skrov_print_error("%s", load.disk->notice);
    return load.disk;
}

static bool load_image(gpointer data, SkrovProgress *progress, GError **error)
{
    Load *load = data;
    load->image = skrov_picture_file_load(load->path, progress, error);
    return load->image != NULL;
}

SkrovLevel *skrov_load_image_with_progress(const char *path, GError **error)
{
    Load load = {path};
    skrov_work_run(_("Loading"), load_image, &load, error);
    return load.image;
}

static bool save_level(gpointer data, SkrovProgress *progress, GError **error)
{
    Save *save = data;
    save->request.progress = progress;
    save->disk = skrov_storage_save(save->level, &save->request, error);
    return save->disk != NULL;
}

static void report(SkrovSaveEffects effects, const char *path)
{
    if (effects & SKROV_SAVE_REMOVES_MASK)
        skrov_print_error(_("%s is now in the single form, so its mask was removed"), path);
    if (effects & SKROV_SAVE_REMOVES_OLD_TERRAIN)
        skrov_print_error(_("%s is now another game’s level, so its old terrain image was removed"),
                          path);
    if (effects & SKROV_SAVE_LOSES_DEPTH)
        skrov_print_error(_("%s had 16 bits a sample, and now has 8"), path);
    if (effects & SKROV_SAVE_RECYCLES_PALETTE)
        skrov_print_error(_("%s had a full palette, so new colours took the place of unused ones"),
                          path);
    if (effects & SKROV_SAVE_LOSES_PALETTE)
        skrov_print_error(_("%s now has more than 256 colours, and is no longer indexed"), path);
    if (effects & SKROV_SAVE_LOSES_FRAMES)
        skrov_print_error(_("%s was saved as a still picture, without the frames of the animation"),
                          path);
}

bool skrov_save_with_progress(const SkrovLevel *level, SkrovSaveRequest request, GError **error)
{
    if (!skrov_storage_check(level, &request, error))
        return false;
    SkrovSaveEffects effects = skrov_storage_preview(level, &request);
    if ((effects & SKROV_SAVE_WRITES_OUTSIDE) && !request.write_outside) {
        g_autofree char *list =
            skrov_storage_list_affected(level, &request, SKROV_SAVE_WRITES_OUTSIDE);
        return skrov_fail(
            error, SKROV_ERROR_INVALID, request.path,
            _("saving would write outside the level’s folder, to %s; --write-outside allows that"),
            list);
    }
    if (effects & SKROV_SAVE_LOSES_COMMENTS)
        skrov_print_error(_("the settings of %s will be saved without their comments"),
                          request.path);
    Save save = {level, request};
    if (!skrov_work_run(_("Saving"), save_level, &save, error))
        return false;
    g_autoptr(SkrovDiskState) disk = save.disk;
    if (disk->notice)
        skrov_print_error("%s", disk->notice);
    report(effects, request.path);
    const SkrovLevelFormat *format = skrov_game_get_format(skrov_level_get_game(level));
    if (format->own_file && format != skrov_file_set_get_format(disk->files))
        skrov_print_error(
            _("%s will not find %s, since it loads only a level whose name ends in %s"),
            skrov_game_get_name(skrov_level_get_game(level)), request.path, format->ending);
    if (disk->files->layout == SKROV_LAYOUT_STANDARD)
        skrov_warn_unless_named_png(request.path);
    return true;
}

static bool keep_settings(SkrovLevel *level, const char *output, const char *path, GError **error)
{
    const SkrovGame *game = skrov_level_get_game(level);
    g_autoptr(SkrovSettings) plain = skrov_settings_copy(level->settings);
    skrov_settings_set_look(plain, (SkrovDressing){0});
    skrov_settings_set_shapes(plain, NULL, NULL);
    g_autofree char *own = skrov_settings_format_without_game(plain, path);
    if (own || skrov_file_is_special(path))
        return true;
    g_autoptr(SkrovSettings) settings =
        skrov_settings_load_for_game(path, game->id ? game : NULL, error);
    if (!settings)
        return false;
    if (settings->game->meaning != game->meaning)
        return skrov_fail(error, SKROV_ERROR_INVALID, output,
                          _("this is a level of %s, in which the pixels would mean something else; "
                            "choose another name"),
                          skrov_game_get_name(settings->game));

    /* The look and the shapes are those of the pixels which are about to be replaced. */
    skrov_settings_set_look(settings, level->settings->look);
    skrov_settings_set_shapes(settings, level->settings->shapes, level->settings->layers);
    skrov_level_set_settings(level, settings);
    return true;
}

static bool is_unchanged_output(const SkrovFileSet *files, const char *kind)
{
    g_autofree char *folder = g_path_get_dirname(skrov_file_set_get_main(files));
    g_autoptr(SkrovOutputRecord) record = skrov_output_record_read(folder);
    return skrov_output_record_has(record, (SkrovOutput){files->paths[SKROV_PART_SETTINGS], kind});
}

bool skrov_keep_settings_of_output(SkrovLevel *level, const SkrovSaveRequest *request,
                                   GError **error)
{
    const char *output = request->path;
    g_autoptr(SkrovFileSet) files =
        skrov_file_set_new_for_game(output, skrov_level_get_game(level));
    /* Settings that only came from the source last time must follow it now. */
    bool follows_source = request->previous && is_unchanged_output(files, request->kind);
    if (!follows_source && !keep_settings(level, output, files->paths[SKROV_PART_SETTINGS], error))
        return false;
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_look_for_ship(settings, files->paths[SKROV_PART_SETTINGS]);
    skrov_level_set_settings(level, settings);
    return true;
}

bool skrov_loses_art_in_place(const SkrovLevel *level, const char *output,
                              const SkrovDiskState *source)
{
    g_autoptr(SkrovFileSet) files =
        skrov_file_set_new_for_game(output, skrov_level_get_game(level));
    return skrov_paths_same_file(skrov_file_set_get_main(files), source->path) &&
           skrov_level_loses_own_art(source->level, level);
}

void skrov_warn_unless_named_png(const char *path)
{
    if (!skrov_path_is_png(path) && !skrov_file_is_special(path))
        skrov_print_error(_("%s was written as a PNG image, though its name does not end in .png"),
                          path);
}
