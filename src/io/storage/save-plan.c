#include "save-plan.h"

#include "draft.h"
#include "io/game-file.h"
#include "io/settings-file.h"
#include "level/games.h"

void skrov_save_plan_init(SkrovSavePlan *plan, const SkrovLevel *level,
                          const SkrovSaveRequest *request)
{
    *plan = (SkrovSavePlan){
        level, request, skrov_file_set_new_for_game(request->path, skrov_level_get_game(level))};
    g_autoptr(SkrovFileSet) before =
        request->previous ? skrov_file_set_find_again(request->previous->files) : NULL;
    if (before && skrov_file_sets_equal(before, plan->files))
        plan->previous = request->previous;
    if (plan->files->layout == SKROV_LAYOUT_LEV &&
        skrov_level_get_game(level)->layout == SKROV_LAYOUT_LEV)
        skrov_save_plan_name_images(plan);
}

void skrov_save_plan_clear(SkrovSavePlan *plan)
{
    skrov_file_set_free(plan->files);
    g_clear_pointer(&plan->lev, skrov_lev_free);
}

/* The part that a file was before; SKROV_N_PARTS if it is new to the level. */
static SkrovPart find_previous_part(const SkrovSavePlan *plan, SkrovPart part)
{
    if (!plan->previous)
        return SKROV_N_PARTS;
    const SkrovFileSet *before = plan->previous->files;
    /* There a companion may have come or gone in another letter case. */
    if (before->layout == SKROV_LAYOUT_STANDARD && plan->files->layout == SKROV_LAYOUT_STANDARD)
        return part;
    return skrov_file_set_find_part(before, plan->files->paths[part]);
}

bool skrov_save_plan_knows_part(const SkrovSavePlan *plan, SkrovPart part)
{
    return find_previous_part(plan, part) != SKROV_N_PARTS;
}

static bool is_untouched(const SkrovSavePlan *plan, SkrovPart part)
{
    SkrovPart before = find_previous_part(plan, part);
    return before != SKROV_N_PARTS &&
           skrov_file_version_equal(skrov_file_version_get(plan->files->paths[part]),
                                    plan->previous->versions[before]);
}

/* Saving again what was deleted overwrites nobody's work. */
const char *skrov_save_plan_find_outside_change(const SkrovSavePlan *plan)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = plan->files->paths[part];
        if (skrov_file_exists(path) && skrov_save_plan_knows_part(plan, part) &&
            !is_untouched(plan, part))
            return path;
    }
    return NULL;
}

bool skrov_disk_state_has_layer(const SkrovDiskState *disk, const SkrovLevel *level,
                                SkrovLayer layer)
{
    return disk && disk->level && skrov_level_layer_equal(level, disk->level, layer) &&
           (!skrov_level_is_read_by_index(level, layer) ||
            skrov_level_lacks_palette(level) == skrov_level_lacks_palette(disk->level));
}

char *skrov_save_plan_format_settings(const SkrovSavePlan *plan, const SkrovSettings *settings)
{
    const char *path = plan->files->paths[SKROV_PART_SETTINGS];
    return plan->lev ? skrov_settings_format_without_game(settings, path)
                     : skrov_settings_format(settings, path);
}

/* A file that says the same already stays, with its comments and its layout. */
static SkrovStep choose_settings_step(const SkrovSavePlan *plan)
{
    const char *path = plan->files->paths[SKROV_PART_SETTINGS];
    const SkrovGame *game = plan->lev ? skrov_level_get_game(plan->level) : NULL;
    g_autofree char *text = skrov_save_plan_format_settings(plan, plan->level->settings);
    g_autoptr(SkrovSettings) on_disk =
        skrov_file_is_special(path) ? NULL : skrov_settings_load_for_game(path, game, NULL);
    g_autofree char *old = on_disk ? skrov_save_plan_format_settings(plan, on_disk) : NULL;
    if (on_disk && g_strcmp0(text, old) == 0)
        return SKROV_STEP_KEEP;
    return text || plan->files->fallbacks[SKROV_PART_SETTINGS] ? SKROV_STEP_REPLACE
                                                               : SKROV_STEP_REMOVE;
}

static SkrovStep choose_image_step(const SkrovSavePlan *plan, SkrovLayer layer)
{
    SkrovPart part = (SkrovPart)layer;
    bool exists = skrov_file_exists(plan->files->paths[part]);
    if (!plan->files->paths[part] ||
        (exists && find_previous_part(plan, part) == part && is_untouched(plan, part) &&
         skrov_disk_state_has_layer(plan->previous, plan->level, layer)))
        return SKROV_STEP_KEEP;
    if (layer <= skrov_form_last_layer(plan->level->form))
        return SKROV_STEP_REPLACE;
    return exists ? SKROV_STEP_REMOVE : SKROV_STEP_KEEP;
}

void skrov_save_plan_choose_steps(SkrovSavePlan *plan)
{
    SkrovStep *steps = plan->steps;
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
        steps[layer] = choose_image_step(plan, layer);
    steps[SKROV_PART_SETTINGS] = choose_settings_step(plan);
    if (!plan->lev)
        return;
    bool is_redrawn =
        steps[SKROV_PART_ART] != SKROV_STEP_KEEP || steps[SKROV_PART_MASK] != SKROV_STEP_KEEP;
    if (plan->files->paths[SKROV_PART_THUMBNAIL] && is_redrawn)
        steps[SKROV_PART_THUMBNAIL] = SKROV_STEP_REPLACE;
    if (!skrov_save_plan_has_lev(plan))
        steps[SKROV_PART_LEV] = SKROV_STEP_REPLACE;
}

/* A .lev's own palette block has no place in any other file. */
static bool needs_lev(const SkrovGame *game)
{
    g_autoptr(SkrovGame) plain =
        game->lev ? skrov_game_finish(skrov_game_new_builtin(SKROV_LUOLA)) : NULL;
    return plain && plain->meaning != game->meaning;
}

static bool check_layout(const SkrovSavePlan *plan, GError **error)
{
    const SkrovGame *game = skrov_level_get_game(plan->level);
    const SkrovFileSet *files = plan->files;
    const char *path = plan->request->path;
    if (files->layout == SKROV_LAYOUT_LEV && !plan->lev)
        return skrov_fail(
            error, SKROV_ERROR_INVALID, path,
            _("only a level for Luola can be saved as a .lev; choose that game first"));
    if (!plan->lev && needs_lev(game))
        return skrov_fail(
            error, SKROV_ERROR_INVALID, path,
            _("the level has a [palette] block of its own, so its name must end in .lev"));
    if (game->layout != SKROV_LAYOUT_PATTERNS || game->problem)
        return true;
    if (!files->paths[SKROV_PART_MASK] != (plan->level->form == SKROV_FORM_SINGLE))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("the level does not have as many images as %s asks for"), game->name);
    return strstr(game->patterns[SKROV_LAYER_ART], SKROV_NAME_FIELD) || !skrov_path_is_png(path) ||
           skrov_file_set_find_part(files, path) != SKROV_N_PARTS ||
           skrov_fail(error, SKROV_ERROR_INVALID, path,
                      _("each level of %s is a folder; give the name of one"), game->name);
}

static bool is_part_of_other(const SkrovFileSet *files, const char *path)
{
    if (files->layout == SKROV_LAYOUT_STANDARD)
        return !g_str_equal(files->paths[SKROV_PART_ART], path);
    return skrov_path_ends_with(path, SKROV_SETTINGS_ENDING) && files->main != SKROV_PART_SETTINGS;
}

bool skrov_save_plan_check_name(const SkrovSavePlan *plan, GError **error)
{
    const char *path = plan->request->path;
    if (skrov_path_is_builtin(path))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("a built-in level cannot be changed"));
    /* Such as the terrain image of a level with a profile. */
    g_autoptr(SkrovFileSet) there = skrov_file_set_new(path);
    bool is_taken = there->game && !there->game->problem &&
                    !skrov_file_sets_equal(there, plan->files) && skrov_file_exists(path) &&
                    !g_file_test(path, G_FILE_TEST_IS_DIR);
    if (is_taken || is_part_of_other(plan->files, path)) {
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this name would make it a part of the level %s; choose another"),
                          skrov_file_set_get_main(is_taken ? there : plan->files));
    }
    return check_layout(plan, error);
}

static bool check_step(const SkrovFileSet *files, SkrovPart part, SkrovStep step, GError **error)
{
    const char *path = files->paths[part];
    const char *art = skrov_file_set_get_main(files);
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
        if (other != part && files->paths[other] &&
            skrov_paths_same_place(path, files->paths[other]))
            return skrov_fail(error, SKROV_ERROR_INVALID, path,
                              _("cannot write: it is the same file as %s"), files->paths[other]);
    }
    return skrov_file_check_replaceable(path, error);
}

/* A pattern may lead to a file that is no part of any level of this game. */
static bool check_strangers(const SkrovSavePlan *plan, GError **error)
{
    const SkrovFileSet *files = plan->files;
    if (!files->game || skrov_file_set_has_images(files) ||
        skrov_file_exists(files->paths[SKROV_PART_SETTINGS]))
        return true;
    for (SkrovPart part = 0; part <= SKROV_PART_MASK; part++) {
        const char *path = files->paths[part];
        if (skrov_file_exists(path) && !skrov_save_plan_knows_part(plan, part) &&
            !skrov_paths_same_place(path, plan->request->path))
            return skrov_fail(error, SKROV_ERROR_INVALID, plan->request->path,
                              _("a level of this name would replace %s; choose another"), path);
    }
    return true;
}

bool skrov_save_plan_check_steps(const SkrovSavePlan *plan, GError **error)
{
    const char *problem = skrov_level_get_game(plan->level)->problem;
    if (problem && (plan->steps[SKROV_PART_ART] != SKROV_STEP_KEEP ||
                    plan->steps[SKROV_PART_MASK] != SKROV_STEP_KEEP))
        return skrov_fail(error, SKROV_ERROR_INVALID, plan->request->path,
                          _("the level’s images cannot be saved without its game’s profile. %s"),
                          problem);
    if (!check_strangers(plan, error))
        return false;
    const SkrovOutputGuard *guard = plan->request->guard;
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (!check_step(plan->files, part, plan->steps[part], error) ||
            (guard && plan->steps[part] != SKROV_STEP_KEEP &&
             !skrov_output_guard_check_part(guard, plan->files, part, error)))
            return false;
    }
    return !plan->lev || skrov_save_plan_check_unpacking(plan, error);
}
