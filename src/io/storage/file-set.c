#include "io/formats/format.h"
#include "io/profile/game-file.h"
#include "io/settings-file.h"
#include "level/game/games.h"

enum {
    /* In a folder with no more, the name of a settings file need not be in its images' names. */
    FEW_SETTINGS_FILES = 2,
    DEEPEST_PATTERN = 3, /* folders below the level's own, from which its images lead back to it */
};

char *skrov_settings_path_dup_stem(const char *path)
{
    return skrov_path_ends_with(path, SKROV_SETTINGS_ENDING)
               ? g_strndup(path, strlen(path) - strlen(SKROV_SETTINGS_ENDING))
               : NULL;
}

static GPtrArray *list_files(const char *folder, const char *ending)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(SkrovListing) listing = skrov_listing_new(folder);
    for (const char *entry; (entry = skrov_listing_next(listing));) {
        if (skrov_path_ends_with(entry, ending))
            g_ptr_array_add(paths, skrov_path_join(folder, entry));
    }
    return paths;
}

/* Whether the name of a settings file's level stands in `text` as a word. */
static bool mentions_level(const char *text, const char *settings)
{
    g_autofree char *file = g_path_get_basename(settings);
    g_autofree char *name = skrov_settings_path_dup_stem(file);
    for (const char *at = strstr(text, name); at && *name; at = strstr(at + 1, name)) {
        if ((at == text || !g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[strlen(name)]))
            return true;
    }
    return false;
}

GPtrArray *skrov_settings_list_namesakes(const char *settings)
{
    g_autofree char *folder = g_path_get_dirname(settings);
    GPtrArray *images = list_files(folder, ".png");
    for (guint i = images->len; i-- > 0;) {
        if (!mentions_level(strrchr(images->pdata[i], '/'), settings))
            g_ptr_array_remove_index(images, i);
    }
    return images;
}

static char *find_image_of(const char *settings)
{
    g_autofree char *stem = skrov_settings_path_dup_stem(settings);
    g_autofree char *plain = g_strconcat(stem, ".png", NULL);
    g_autoptr(GPtrArray) images = skrov_settings_list_namesakes(settings);
    const char *best = NULL;
    for (guint i = 0; !skrov_file_exists(plain) && i < images->len; i++)
        best = !best || strcmp(images->pdata[i], best) < 0 ? images->pdata[i] : best;
    return g_strdup(best ? best : plain);
}

/* Without its profile a level is whichever one image was asked for. */
static SkrovFileSet *new_for_stand_in(const char *path, const char *settings, const SkrovGame *game)
{
    SkrovFileSet *files = g_new(SkrovFileSet, 1);
    *files = (SkrovFileSet){game->layout, skrov_game_ref(game)};
    bool is_image =
        !skrov_path_ends_with(path, SKROV_SETTINGS_ENDING) && !skrov_path_is_folder(path);
    files->paths[SKROV_PART_ART] = is_image ? g_strdup(path) : find_image_of(settings);
    files->paths[SKROV_PART_SETTINGS] = g_strdup(settings);
    return skrov_file_set_name_layers(files);
}

/* NULL unless the settings file names a profile. */
static SkrovFileSet *new_by_settings(const char *path, const char *settings)
{
    g_autoptr(SkrovGame) game = skrov_settings_peek_game(settings);
    if (!game || game->layout != SKROV_LAYOUT_PATTERNS)
        return NULL;
    return game->problem ? new_for_stand_in(path, settings, game)
                         : skrov_format_patterns.find(path, game);
}

/* Looks in a folder for the settings file of a level with a profile that `path` is a part of. */
static SkrovFileSet *search_folder(const char *folder, const char *path, const char *tail,
                                   bool is_own_folder)
{
    g_autoptr(GPtrArray) candidates = list_files(folder, SKROV_SETTINGS_ENDING);
    bool is_folder = skrov_path_is_folder(path);
    for (guint i = 0; i < candidates->len; i++) {
        const char *settings = candidates->pdata[i];
        bool mentioned = mentions_level(tail, settings);
        bool plausible = mentioned || (is_own_folder && candidates->len <= FEW_SETTINGS_FILES);
        g_autoptr(SkrovFileSet) files = plausible ? new_by_settings(path, settings) : NULL;
        if (files && skrov_paths_same_place(files->paths[SKROV_PART_SETTINGS], settings) &&
            (is_folder || (skrov_file_set_find_part(files, path) != SKROV_N_PARTS &&
                           (mentioned || !files->game->problem))))
            return g_steal_pointer(&files);
    }
    return NULL;
}

static SkrovFileSet *search_for_settings(const char *path)
{
    if (skrov_path_is_folder(path))
        return search_folder(path, path, "", true);
    g_autofree char *absolute = skrov_path_absolute(path);
    g_autofree char *folder = g_path_get_dirname(absolute);
    for (int32_t steps = 0; steps <= DEEPEST_PATTERN; steps++) {
        g_autoptr(SkrovFileSet) files =
            search_folder(folder, path, absolute + strlen(folder), steps == 0);
        if (files && (steps == 0 || !files->game->problem))
            return g_steal_pointer(&files);
        g_autofree char *inner = folder;
        folder = g_path_get_dirname(inner);
    }
    return NULL;
}

SkrovFileSet *skrov_file_set_new(const char *path)
{
    SkrovFileSet *files = NULL;
    for (SkrovLayout layout = 0; !files && layout < SKROV_N_LAYOUTS; layout++) {
        const SkrovOwnFile *own_file = skrov_level_formats[layout]->own_file;
        files = own_file ? own_file->claim(path) : NULL;
    }
    if (files)
        return files;
    g_autoptr(SkrovFileSet) standard = skrov_format_standard.find(path, NULL);
    const char *settings = standard->paths[SKROV_PART_SETTINGS];
    if (skrov_path_is_builtin(path))
        return g_steal_pointer(&standard);
    files =
        skrov_file_exists(settings) ? new_by_settings(path, settings) : search_for_settings(path);
    return files ? files : g_steal_pointer(&standard);
}

SkrovFileSet *skrov_file_set_new_for_game(const char *path, const SkrovGame *game)
{
    if (!game || game->problem)
        return skrov_file_set_new(path);
    const SkrovLevelFormat *named = skrov_format_find_by_ending(path);
    SkrovFileSet *files = (named ? named : skrov_game_get_format(game))->find(path, game);
    return files ? files : skrov_format_standard.find(path, game);
}

SkrovFileSet *skrov_file_set_find_again(const SkrovFileSet *files)
{
    const char *path = skrov_file_set_get_main(files);
    if (files->game && files->game->problem)
        return new_for_stand_in(path, files->paths[SKROV_PART_SETTINGS], files->game);
    return skrov_file_set_new_for_game(path, files->game ? files->game : skrov_no_game());
}

void skrov_file_set_free(SkrovFileSet *files)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        g_free(files->paths[part]);
        g_free(files->fallbacks[part]);
        g_free(files->other_owners[part]);
    }
    g_clear_pointer(&files->game, skrov_game_unref);
    g_free(files->folder);
    g_free(files);
}

SkrovPart skrov_file_set_find_part(const SkrovFileSet *files, const char *path)
{
    SkrovPart part = 0;
    while (part < SKROV_N_PARTS &&
           !(path && files->paths[part] && skrov_paths_same_place(files->paths[part], path)))
        part++;
    return part;
}

bool skrov_file_set_has_images(const SkrovFileSet *files)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        if (files->paths[layer] && !skrov_file_exists(files->paths[layer]))
            return false;
    }
    return true;
}

bool skrov_file_set_is_outside(const SkrovFileSet *files, SkrovPart part)
{
    if (!files->folder || !files->paths[part] || part == files->main ||
        part == SKROV_PART_SETTINGS || part == SKROV_PART_LAYERS)
        return false;
    g_autofree char *folder = skrov_path_resolve(files->folder);
    g_autofree char *path = skrov_path_resolve(files->paths[part]);
    g_autofree char *way = skrov_path_relative(folder, path);
    return skrov_way_leads_out(way);
}

bool skrov_file_sets_equal(const SkrovFileSet *a, const SkrovFileSet *b)
{
    if (a->layout != SKROV_LAYOUT_STANDARD || b->layout != SKROV_LAYOUT_STANDARD)
        return skrov_paths_same_place(skrov_file_set_get_main(a), skrov_file_set_get_main(b));
    for (SkrovPart part = 0; part < SKROV_N_STANDARD_PARTS; part++) {
        if (!skrov_paths_same_place(a->paths[part], b->paths[part]))
            return false;
    }
    return true;
}

bool skrov_paths_same_level(const char *a, const char *b)
{
    g_autoptr(SkrovFileSet) first = skrov_file_set_new(a);
    g_autoptr(SkrovFileSet) second = skrov_file_set_new(b);
    return skrov_file_sets_equal(first, second);
}

char *skrov_level_file_dup_stem(const char *name)
{
    const SkrovLevelFormat *format = skrov_format_find_by_ending(name);
    return format ? g_strndup(name, strlen(name) - strlen(format->ending)) : skrov_path_stem(name);
}

char *skrov_file_set_dup_level_name(const SkrovFileSet *files)
{
    const char *main = skrov_file_set_get_main(files);
    if (skrov_path_is_builtin(main))
        return g_strdup(main + strlen(SKROV_BUILTIN_PREFIX));
    if (!files->game) {
        g_autofree char *name = g_path_get_basename(main);
        return skrov_level_file_dup_stem(name);
    }
    if (!strstr(files->game->patterns[SKROV_LAYER_ART], SKROV_NAME_FIELD)) {
        g_autofree char *folder = skrov_path_resolve(files->folder);
        return g_path_get_basename(folder);
    }
    char *name = g_path_get_basename(files->paths[SKROV_PART_SETTINGS]);
    name[strlen(name) - strlen(SKROV_SETTINGS_ENDING)] = '\0';
    return name;
}

char *skrov_file_set_dup_proof(const SkrovFileSet *files)
{
    g_autofree char *stem = skrov_level_file_dup_stem(skrov_file_set_get_main(files));
    return g_strconcat(stem, ".keys", NULL);
}

char *skrov_game_dup_file_name(const SkrovGame *game, const char *name)
{
    const char *ending = skrov_game_get_format(game)->ending;
    if (ending)
        return g_strconcat(name, ending, NULL);
    const char *pattern = game->patterns[SKROV_LAYER_ART];
    if (strchr(pattern, '/') || !strstr(pattern, SKROV_NAME_FIELD))
        return g_strdup(name);
    GString *file = g_string_new(pattern);
    g_string_replace(file, SKROV_NAME_FIELD, name, 1);
    return g_string_free(file, FALSE);
}
