#include "pack-writing.h"

#include "base/job.h"
#include "io/storage/storage.h"
#include "level/scene.h"
#include "paint/dress/dress.h"
#include "paint/dress/rim.h"
#include "paint/form.h"

SkrovLevelsChange *skrov_levels_change_new(void)
{
    SkrovLevelsChange *change = g_new(SkrovLevelsChange, 1);
    *change = (SkrovLevelsChange){g_ptr_array_new_with_free_func(g_free), .preset = -1};
    return change;
}

void skrov_levels_change_free(SkrovLevelsChange *change)
{
    g_ptr_array_unref(change->levels);
    g_clear_pointer(&change->game, skrov_game_unref);
    g_clear_pointer(&change->ship, skrov_sprite_unref);
    g_clear_pointer(&change->theme, skrov_theme_unref);
    g_free(change->title);
    g_free(change);
}

void skrov_change_report_free(SkrovChangeReport *report)
{
    g_ptr_array_unref(report->files);
    g_ptr_array_unref(report->remarks);
    g_free(report);
}

static void add_once(GPtrArray *list, const char *text)
{
    if (!g_ptr_array_find_with_equal_func(list, text, g_str_equal, NULL))
        g_ptr_array_add(list, g_strdup(text));
}

/* Takes the sentences. */
static void add_remarks(SkrovChangeReport *report, GStrv sentences)
{
    for (char **sentence = sentences; *sentence; sentence++)
        add_once(report->remarks, *sentence);
    g_strfreev(sentences);
}

/* A level that names no game, and has no goal in the standard colours, was drawn for some other. */
static SkrovDiskState *load_for_game(const char *path, const SkrovGame *game,
                                     SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovDiskState) disk = skrov_pack_load_level(path, NULL, progress, error);
    if (!disk || !game || skrov_game_is_standard(game) || skrov_level_get_game(disk->level)->id ||
        (disk->level->has_spawn && skrov_level_has_ending(disk->level)))
        return g_steal_pointer(&disk);
    return skrov_pack_load_level(path, game, progress, error);
}

static SkrovLevel *convert(const SkrovDiskState *disk, const SkrovGame *game,
                           SkrovProgress *progress, GError **error)
{
    const SkrovGame *own = skrov_level_get_game(disk->level);
    if (!game || g_strcmp0(game->id, own->id) == 0)
        return skrov_level_copy(disk->level);
    if (!own->problem && skrov_games_store_alike(own, game))
        return skrov_level_new_for_game(disk->level, game, progress, error);
    skrov_fail(error, SKROV_ERROR_INVALID, disk->path,
               _("that game keeps its levels in other files; open this level, choose the game, and "
                 "save it under a new name"));
    return NULL;
}

static SkrovLevel *new_changed(const SkrovLevelsChange *change, const SkrovDiskState *disk,
                               SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovLevel) level = convert(disk, change->game, progress, error);
    if (!level)
        return NULL;
    if (level->form != disk->level->form ||
        skrov_level_get_game(level)->meaning != skrov_level_get_game(disk->level)->meaning)
        skrov_level_redress(level, NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    if (change->ship)
        skrov_settings_set_ship(settings, change->ship);
    if (change->preset >= 0)
        skrov_settings_set_preset(settings, (SkrovPreset)change->preset);
    if (change->title) {
        g_clear_pointer(&settings->title, g_ref_string_release);
        settings->title = *change->title ? g_ref_string_new(change->title) : NULL;
    }
    skrov_level_set_settings(level, settings);
    SkrovDressing look =
        settings->look.theme ? settings->look : (SkrovDressing){NULL, 1, SKROV_DEFAULT_RIM};
    if (!change->theme || (look.theme && g_str_equal(look.theme->id, change->theme->id)))
        return g_steal_pointer(&level);
    look.theme = change->theme;
    look.is_first_edition = false;
    look.rim = skrov_level_choose_rim(level);
    SkrovLevel *dressed = skrov_level_new_dressed(level, look, progress, error);
    if (!dressed && !skrov_error_is_cancelled(*error))
        g_prefix_error(error, "%s: ", disk->path);
    return dressed;
}

static bool change_level(const SkrovLevelsChange *change, const char *path, bool writes,
                         SkrovChangeReport *report, SkrovProgress *progress, GError **error)
{
    if (skrov_path_is_builtin(path))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("a built-in level cannot be changed; open it and save a copy"));
    g_autoptr(SkrovDiskState) disk = load_for_game(path, change->game, progress, error);
    g_autoptr(SkrovLevel) level = disk ? new_changed(change, disk, progress, error) : NULL;
    if (!level)
        return false;
    if (!disk->given_game && skrov_level_equal(level, disk->level))
        return true;
    g_autoptr(SkrovOutputGuard) guard = skrov_output_guard_new();
    skrov_output_guard_add_settings(guard, level->settings);
    SkrovSaveRequest request = {disk->path, disk, .guard = guard};
    if (!skrov_storage_check(level, &request, error))
        return false;
    SkrovSaveEffects effects = skrov_storage_preview(level, &request);
    if (effects & (SKROV_SAVE_WRITES_OUTSIDE | SKROV_SAVE_REPLACES_OTHER))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this would write a file that is not the level’s own; open the level, "
                            "and change it there"));

    g_autoptr(GPtrArray) files = skrov_storage_list_written(level, &request);
    g_autoptr(SkrovDiskState) saved = writes ? skrov_storage_save(level, &request, error) : NULL;
    if (writes && !saved)
        return false;
    for (guint i = 0; i < files->len; i++)
        add_once(report->files, files->pdata[i]);
    if (writes)
        return true;
    add_remarks(report, skrov_storage_describe_effects(effects, level, &request));
    add_remarks(report,
                skrov_level_preview_game(disk->level, skrov_level_get_game(level), level->form));
    if (change->theme && !skrov_level_wears(disk->level, change->theme))
        add_once(report->remarks, _("All the art is replaced, what was painted by hand too."));
    if (change->preset >= 0 &&
        !skrov_fields_equal(skrov_preset_get_fields(disk->level->settings->preset),
                            &disk->level->settings->rules,
                            (SkrovRules[]){skrov_rules_preset(disk->level->settings->preset)}))
        add_once(report->remarks, _("Rules that were adjusted for single levels, such as time "
                                    "limits, are replaced too."));
    return true;
}

static SkrovChangeReport *change_levels(const SkrovLevelsChange *change, bool writes,
                                        SkrovProgress *progress)
{
    SkrovChangeReport *report = g_new(SkrovChangeReport, 1);
    *report = (SkrovChangeReport){g_ptr_array_new_with_free_func(g_free),
                                  g_ptr_array_new_with_free_func(g_free)};
    SkrovProgress part = {progress ? progress->cancellable : NULL};
    for (guint i = 0; i < change->levels->len &&
                      skrov_progress_report(progress, (float)i / (float)change->levels->len, NULL);
         i++) {
        g_autoptr(GError) error = NULL;
        if (!change_level(change, change->levels->pdata[i], writes, report, &part, &error) &&
            !skrov_error_is_cancelled(error)) {
            g_autofree char *remark = g_strdup_printf(_("Left out: %s"), error->message);
            add_once(report->remarks, remark);
        }
    }
    return report;
}

SkrovChangeReport *skrov_levels_change_preview(const SkrovLevelsChange *change,
                                               SkrovProgress *progress)
{
    return change_levels(change, false, progress);
}

SkrovChangeReport *skrov_levels_change_apply(const SkrovLevelsChange *change,
                                             SkrovProgress *progress)
{
    return change_levels(change, true, progress);
}

static bool is_taken(const char *path, const SkrovGame *game)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(path, game);
    g_autofree char *proof = skrov_file_set_dup_proof(files);
    bool taken = skrov_file_exists(proof);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        g_autofree char *found =
            files->paths[part] ? skrov_path_find_in_any_case(files->paths[part]) : NULL;
        taken |= found || (files->paths[part] && skrov_path_is_link(files->paths[part]));
    }
    return taken;
}

char *skrov_save_generated(const SkrovGenerated *generated, const char *pack_path, GError **error)
{
    const SkrovGame *game = skrov_level_get_game(generated->level);
    g_autofree char *folder = g_path_get_dirname(pack_path);
    g_autofree char *stem = skrov_pack_dup_stem(pack_path);
    for (int32_t number = 1; number <= 10 * SKROV_MAX_PACK_LEVELS; number++) {
        g_autofree char *name = g_strdup_printf("%s-%02d", stem, number);
        g_autofree char *file = skrov_game_dup_file_name(game, name);
        g_autofree char *path = skrov_path_join(folder, file);
        if (is_taken(path, game))
            continue;
        g_autoptr(SkrovDiskState) disk =
            skrov_storage_save(generated->level, &(SkrovSaveRequest){path}, error);
        g_autofree char *proof = disk ? skrov_file_set_dup_proof(disk->files) : NULL;
        return disk && (!generated->proof ||
                        skrov_replay_save(generated->proof, "landed", proof, error))
                   ? g_strdup(disk->path)
                   : NULL;
    }
    skrov_fail(error, SKROV_ERROR_IO, pack_path, _("every numbered name beside the pack is taken"));
    return NULL;
}
