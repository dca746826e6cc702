#include "save-plan.h"

#include "io/journal/draft.h"
#include "io/pictures/picture-file.h"
#include "io/profile/game-file.h"
#include "io/settings-file.h"
#include "level/shapes/layers.h"

void skrov_save_plan_init(SkrovSavePlan *plan, const SkrovLevel *level,
                          const SkrovSaveRequest *request)
{
    *plan = (SkrovSavePlan){
        level, request, skrov_file_set_new_for_game(request->path, skrov_level_get_game(level))};
    g_autoptr(SkrovFileSet) before =
        request->previous ? skrov_file_set_find_again(request->previous->files) : NULL;
    if (before && skrov_file_sets_equal(before, plan->files))
        plan->previous = request->previous;
    const SkrovOwnFile *own_file = skrov_file_set_get_format(plan->files)->own_file;
    if (own_file && plan->files->layout == skrov_level_get_game(level)->layout)
        own_file->plan_files(plan);
}

void skrov_save_plan_clear(SkrovSavePlan *plan)
{
    if (plan->own_file)
        skrov_save_plan_get_own_file(plan)->free_own_file(plan->own_file);
    skrov_file_set_free(plan->files);
    g_clear_pointer(&plan->superseded, skrov_file_set_free);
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
    return plan->own_file ? skrov_settings_format_without_game(settings, path)
                          : skrov_settings_format(settings, path);
}

/* A file that says the same already stays, with its comments and its layout. */
static SkrovStep choose_settings_step(const SkrovSavePlan *plan)
{
    const char *path = plan->files->paths[SKROV_PART_SETTINGS];
    const SkrovGame *game = plan->own_file ? skrov_level_get_game(plan->level) : NULL;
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

/* The file records the images as they were saved, so it is written whenever they are. */
static SkrovStep choose_layers_step(const SkrovSavePlan *plan)
{
    const SkrovLevel *before = plan->previous ? plan->previous->level : NULL;
    bool exists = skrov_file_exists(plan->files->paths[SKROV_PART_LAYERS]);
    if (before && exists && is_untouched(plan, SKROV_PART_LAYERS) &&
        plan->steps[SKROV_PART_ART] == SKROV_STEP_KEEP &&
        plan->steps[SKROV_PART_MASK] == SKROV_STEP_KEEP &&
        plan->steps[SKROV_PART_OWN_FILE] == SKROV_STEP_KEEP &&
        skrov_layers_equal(skrov_level_get_layers(before), skrov_level_get_layers(plan->level)))
        return SKROV_STEP_KEEP;
    if (skrov_level_get_layers(plan->level))
        return SKROV_STEP_REPLACE;
    return exists ? SKROV_STEP_REMOVE : SKROV_STEP_KEEP;
}

/* Whether the terrain image is this one level's, and no other level can need it. */
static bool owns_terrain(const SkrovFileSet *files)
{
    const char *path = files->paths[SKROV_PART_MASK];
    const char *const *patterns = files->game ? files->game->patterns : NULL;
    return !files->paths[SKROV_PART_OWN_FILE] && skrov_file_exists(path) &&
           !skrov_path_is_link(path) && !files->other_owners[SKROV_PART_MASK] &&
           !skrov_path_is_link(files->paths[SKROV_PART_ART]) &&
           !skrov_file_set_is_outside(files, SKROV_PART_MASK) &&
           (!patterns || strstr(patterns[SKROV_LAYER_MASK], SKROV_NAME_FIELD) ||
            !strstr(patterns[SKROV_LAYER_ART], SKROV_NAME_FIELD));
}

static SkrovFileSet *find_superseded(const SkrovSavePlan *plan)
{
    const char *main = skrov_file_set_get_main(plan->files);
    g_autoptr(SkrovFileSet) there = skrov_file_set_new(main);
    bool is_left_behind =
        !skrov_level_get_game(plan->level)->problem && skrov_file_exists(main) &&
        skrov_paths_same_place(skrov_file_set_get_main(there), main) && owns_terrain(there) &&
        skrov_file_set_find_part(plan->files, there->paths[SKROV_PART_MASK]) == SKROV_N_PARTS;
    return is_left_behind ? g_steal_pointer(&there) : NULL;
}

void skrov_save_plan_choose_steps(SkrovSavePlan *plan)
{
    plan->superseded = find_superseded(plan);
    SkrovStep *steps = plan->steps;
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++)
        steps[layer] = choose_image_step(plan, layer);
    steps[SKROV_PART_SETTINGS] = choose_settings_step(plan);
    if (plan->own_file)
        skrov_save_plan_get_own_file(plan)->plan_steps(plan);
    steps[SKROV_PART_LAYERS] = choose_layers_step(plan);
}

static bool check_fit(const SkrovSavePlan *plan, SkrovLayout layout, GError **error)
{
    const SkrovLevelFormat *format = skrov_level_formats[layout];
    return !format->check_fit || format->check_fit(plan, error);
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
                    !skrov_path_is_folder(path);
    if (is_taken || is_part_of_other(plan->files, path)) {
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this name would make it a part of the level %s; choose another"),
                          skrov_file_set_get_main(is_taken ? there : plan->files));
    }
    return (!skrov_file_set_get_format(plan->files)->own_file ||
            check_fit(plan, plan->files->layout, error)) &&
           check_fit(plan, skrov_level_get_game(plan->level)->layout, error);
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
    if (!files->game || plan->request->kind || skrov_file_set_has_images(files) ||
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

/* Whether the level at a link's end has settings of its own that the new pixels would belie. */
static bool has_other_look(const SkrovSavePlan *plan, const SkrovFileSet *theirs)
{
    const char *path = theirs->paths[SKROV_PART_SETTINGS];
    if (skrov_paths_same_place(path, plan->files->paths[SKROV_PART_SETTINGS]))
        return false;
    g_autoptr(SkrovSettings) settings =
        skrov_file_is_special(path) ? NULL : skrov_settings_load(path, NULL);
    return settings && !skrov_dressing_equal(settings->look, plan->level->settings->look);
}

/* Writing through a link must not give the level at its end one new image beside an old one. */
static bool check_link(const SkrovSavePlan *plan, SkrovPart part, GError **error)
{
    const SkrovFileSet *files = plan->files;
    const char *path = files->paths[part];
    if (files->paths[SKROV_PART_OWN_FILE] || part > SKROV_PART_MASK || !skrov_path_is_link(path))
        return true;
    g_autofree char *target = skrov_path_follow_links(path);
    g_autoptr(SkrovFileSet) theirs = skrov_file_set_new_for_game(target, files->game);
    SkrovPart other = part == SKROV_PART_ART ? SKROV_PART_MASK : SKROV_PART_ART;
    if (!skrov_file_exists(target) || skrov_file_set_find_part(theirs, target) != part)
        return true;
    if (has_other_look(plan, theirs))
        return skrov_fail(
            error, SKROV_ERROR_INVALID, path,
            _("this is a link, and saving through it would change the images of the level %s "
              "but not its settings; choose another name"),
            skrov_file_set_get_main(theirs));
    if (!files->paths[other] || !theirs->paths[other] ||
        skrov_paths_same_place(files->paths[other], theirs->paths[other]))
        return true;
    /* A picture with no mask is a level if it has the walls, and otherwise just where the art is
     * kept. */
    g_autoptr(SkrovLevel) lone = part == SKROV_PART_ART ? skrov_png_load(target, NULL, NULL) : NULL;
    bool is_level = skrov_file_exists(theirs->paths[other]) ||
                    (lone && 2 * skrov_level_count_cells(lone).solid >
                                 skrov_level_count_cells(plan->level).solid);
    return !is_level ||
           skrov_fail(error, SKROV_ERROR_INVALID, path,
                      _("this is a link, and saving through it would change just one image of the "
                        "level %s; choose another name"),
                      skrov_file_set_get_main(theirs));
}

/* The level that is replaced may name images that the new one will not, and work on them would be
 * lost from sight. */
static bool guard_dropped_images(const SkrovSavePlan *plan, GError **error)
{
    const SkrovSaveRequest *request = plan->request;
    if (plan->steps[SKROV_PART_OWN_FILE] == SKROV_STEP_KEEP)
        return true;
    g_autoptr(SkrovFileSet) there = skrov_file_set_new(skrov_file_set_get_main(plan->files));
    for (SkrovPart part = 0; part <= SKROV_PART_MASK; part++) {
        const char *path = there->paths[part];
        if (path && skrov_file_set_find_part(plan->files, path) == SKROV_N_PARTS &&
            !skrov_output_guard_has_input(request->guard, path) &&
            !skrov_output_guard_add_part(request->guard,
                                         (SkrovPartOutput){there, part, request->kind}, error))
            return false;
    }
    return true;
}

static bool ask_guard(const SkrovSavePlan *plan, GError **error)
{
    const SkrovSaveRequest *request = plan->request;
    if (!request->guard)
        return true;
    g_autofree char *folder = g_path_get_dirname(skrov_file_set_get_main(plan->files));
    skrov_output_guard_begin(request->guard, folder);
    SkrovPartOutput output = {plan->files, 0, request->kind, request->loses_art};
    for (; output.part < SKROV_N_PARTS; output.part++) {
        if (plan->steps[output.part] != SKROV_STEP_KEEP &&
            !skrov_output_guard_add_part(request->guard, output, error))
            return false;
    }
    output.files = plan->superseded;
    output.part = SKROV_PART_MASK;
    return (!plan->superseded || skrov_output_guard_add_part(request->guard, output, error)) &&
           guard_dropped_images(plan, error) && skrov_output_guard_end(request->guard, error);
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
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (!check_step(plan->files, part, plan->steps[part], error) ||
            (plan->steps[part] != SKROV_STEP_KEEP && !check_link(plan, part, error)))
            return false;
    }
    return (!plan->own_file || skrov_save_plan_get_own_file(plan)->check_steps(plan, error)) &&
           ask_guard(plan, error);
}
