/* A level whose images are named by the patterns in its game's profile. */
#include "format.h"
#include "io/profile/game-file.h"
#include "io/storage/save-plan.h"

/* Where a level's patterns are filled in, and with what. */
typedef struct {
    char *prefix; /* empty, or ends in "/" */
    char *name;
} Place;

static void place_clear(Place *place)
{
    g_free(place->prefix);
    g_free(place->name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Place, place_clear)

/* Only then does the file's path tell where the level is. */
static bool stays_inside(const char *pattern)
{
    return pattern && !g_path_is_absolute(pattern) && !strstr(pattern, "../");
}

static bool match(const char *pattern, const char *path, Place *place)
{
    if (!stays_inside(pattern))
        return false;
    while (g_str_has_prefix(pattern, "./"))
        pattern += 2;
    g_auto(GStrv) halves = g_strsplit(pattern, SKROV_NAME_FIELD, 2);
    g_autofree char *before = g_regex_escape_string(halves[0], -1);
    g_autofree char *after = g_regex_escape_string(halves[1] ? halves[1] : "", -1);
    g_autofree char *source =
        g_strdup_printf("^(|.*/)%s(%s)%s$", before, halves[1] ? "[^/]+" : "", after);
    g_autoptr(GRegex) regex =
        g_regex_new(source, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    if (!regex || !g_regex_match(regex, path, 0, &found))
        return false;
    *place = (Place){g_match_info_fetch(found, 1), g_match_info_fetch(found, 2)};
    return true;
}

/* An existing file that differs only in letter case is the one meant, as on Windows. */
static char *fill(const char *pattern, const Place *place)
{
    if (!pattern)
        return NULL;
    g_autoptr(GString) path = g_string_new(pattern);
    g_string_replace(path, SKROV_NAME_FIELD, place->name, 1);
    if (!g_path_is_absolute(pattern))
        g_string_prepend(path, place->prefix);
    g_autofree char *absolute =
        skrov_file_exists(path->str) ? NULL : skrov_path_absolute(path->str);
    char *similar = absolute ? skrov_path_find_in_any_case(absolute) : NULL;
    return similar ? similar : g_strdup(path->str);
}

static bool has_images(const SkrovGame *game, const Place *place)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        g_autofree char *path = fill(game->patterns[layer], place);
        if (path && !skrov_file_exists(path))
            return false;
    }
    return true;
}

/* cave-solid.png fits both "{name}.png" and "{name}-solid.png". The level that exists is meant, or
 * else the one with the shorter name. */
static bool match_image(const SkrovGame *game, const char *path, Place *best)
{
    g_autofree char *absolute = skrov_path_absolute(path);
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        const char *pattern = game->patterns[layer];
        g_auto(Place) place = {0};
        if (!match(pattern, pattern && strchr(pattern, '/') ? absolute : path, &place))
            continue;
        int32_t lead = best->name ? has_images(game, &place) - has_images(game, best) : 1;
        if (lead > 0 || (lead == 0 && strlen(place.name) < strlen(best->name))) {
            place_clear(best);
            *best = place;
            place = (Place){0};
        }
    }
    return best->name != NULL;
}

static Place find_place(const SkrovGame *game, const char *path)
{
    Place place = {0};
    g_autofree char *stem = skrov_settings_path_dup_stem(path);
    g_autofree char *image = stem ? g_strconcat(stem, ".png", NULL) : g_strdup(path);
    if (match_image(game, image, &place))
        return place;
    const char *pattern = game->patterns[SKROV_LAYER_ART];
    g_autofree char *bare = skrov_path_stem(image);
    if (!strstr(pattern, SKROV_NAME_FIELD) && !stem && !skrov_path_is_png(path))
        return (Place){g_strconcat(path, g_str_has_suffix(path, "/") ? "" : "/", NULL),
                       g_strdup("")};
    for (size_t end = strlen(bare); end > 1 && bare[end - 1] == '/'; end--)
        bare[end - 1] = '\0';
    const char *name = strrchr(bare, '/') ? strrchr(bare, '/') + 1 : bare;
    return (Place){g_strndup(bare, name - bare), g_strdup(name)};
}

/* It is named after the level, unless there is one that is named after an image. */
static char *find_settings(const SkrovFileSet *files, const Place *place)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (strstr(files->game->patterns[SKROV_LAYER_ART], SKROV_NAME_FIELD))
        g_ptr_array_add(names, fill(SKROV_NAME_FIELD SKROV_SETTINGS_ENDING, place));
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS && files->paths[layer]; layer++) {
        g_autofree char *file = g_path_get_basename(files->paths[layer]);
        g_autofree char *stem = skrov_path_stem(file);
        g_ptr_array_add(names, g_strconcat(place->prefix, stem, SKROV_SETTINGS_ENDING, NULL));
    }
    for (guint i = 0; i < names->len; i++) {
        if (skrov_file_exists(names->pdata[i]))
            return g_ptr_array_steal_index(names, i);
    }
    return g_ptr_array_steal_index(names, 0);
}

/* From any file that fits a pattern, the settings file or the folder. Any other path is taken for
 * the level's name. */
static SkrovFileSet *find_files(const char *path, const SkrovGame *game)
{
    g_auto(Place) place = find_place(game, path);
    SkrovFileSet *files = g_new(SkrovFileSet, 1);
    *files = (SkrovFileSet){game->layout, skrov_game_ref(game), SKROV_PART_SETTINGS,
                            g_path_get_dirname(place.prefix)};
    for (SkrovLayer layer = SKROV_N_LAYERS; layer-- > 0;) {
        files->paths[layer] = fill(game->patterns[layer], &place);
        if (stays_inside(game->patterns[layer]))
            files->main = (SkrovPart)layer;
    }
    files->paths[SKROV_PART_SETTINGS] = find_settings(files, &place);
    return skrov_file_set_name_layers(files);
}

static bool open_layer(SkrovLevelSources *sources, SkrovLayer layer, GError **error)
{
    const SkrovFileSet *files = sources->files;
    g_autofree char *source = skrov_journal_dup_source(sources->journal, files->paths[layer]);
    const char *path = source ? source : files->paths[layer];
    if (layer == SKROV_LAYER_MASK &&
        skrov_paths_same_place(files->paths[layer], files->paths[SKROV_PART_ART]))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this would be both the art and the terrain in %s; name the level by "
                            "its other image"),
                          files->game->name);
    if (skrov_image_open(&sources->images.layers[layer], path, error))
        return true;
    g_autofree char *profile =
        !files->game->problem && !source ? skrov_printable(files->game->id) : NULL;
    if (profile)
        g_prefix_error(error, "%s: files.%s: ", profile,
                       layer == SKROV_LAYER_ART && files->paths[SKROV_PART_MASK] ? "art"
                                                                                 : "terrain");
    return false;
}

static bool open_images(SkrovLevelSources *sources, GError **error)
{
    return open_layer(sources, SKROV_LAYER_ART, error) &&
           (!sources->files->paths[SKROV_PART_MASK] ||
            open_layer(sources, SKROV_LAYER_MASK, error));
}

static bool check_fit(const SkrovSavePlan *plan, GError **error)
{
    const SkrovGame *game = skrov_level_get_game(plan->level);
    const SkrovFileSet *files = plan->files;
    const char *path = plan->request->path;
    if (game->problem)
        return true;
    if (!files->paths[SKROV_PART_MASK] != (plan->level->form == SKROV_FORM_SINGLE))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("the level does not have as many images as %s asks for"), game->name);
    return strstr(game->patterns[SKROV_LAYER_ART], SKROV_NAME_FIELD) || !skrov_path_is_png(path) ||
           skrov_file_set_find_part(files, path) != SKROV_N_PARTS ||
           skrov_fail(error, SKROV_ERROR_INVALID, path,
                      _("each level of %s is a folder; give the name of one"), game->name);
}

const SkrovLevelFormat skrov_format_patterns = {
    .find = find_files,
    .open = open_images,
    .check_fit = check_fit,
};
