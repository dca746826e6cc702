#include "luola.h"

/* name.skrov.json, unless that belongs to a level name.png. */
static char *find_settings(const SkrovFileSet *files)
{
    const char *path = files->paths[SKROV_PART_OWN_FILE];
    g_autofree char *stem = skrov_level_file_dup_stem(path);
    g_autofree char *longer = g_strconcat(path, SKROV_SETTINGS_ENDING, NULL);
    g_autofree char *image = g_strconcat(stem, ".png", NULL);
    bool is_taken =
        skrov_file_exists(image) && skrov_file_set_find_part(files, image) == SKROV_N_PARTS;
    return is_taken || skrov_file_exists(longer) ? g_steal_pointer(&longer)
                                                 : g_strconcat(stem, SKROV_SETTINGS_ENDING, NULL);
}

SkrovFileSet *skrov_luola_new_file_set(const char *path, const SkrovLev *lev)
{
    SkrovFileSet *files = g_new(SkrovFileSet, 1);
    *files =
        (SkrovFileSet){SKROV_LAYOUT_LUOLA, NULL, SKROV_PART_OWN_FILE, g_path_get_dirname(path)};
    files->paths[SKROV_PART_OWN_FILE] = g_strdup(path);
    if (lev && !lev->items) {
        char *collision = skrov_lev_dup_image_path(lev, SKROV_LEV_COLLISION, path);
        g_autofree char *art = skrov_lev_dup_image_path(lev, SKROV_LEV_ARTWORK, path);
        bool has_art = art && collision && !skrov_paths_same_place(art, collision);
        files->paths[SKROV_PART_ART] = has_art ? g_steal_pointer(&art) : collision;
        files->paths[SKROV_PART_MASK] = has_art ? collision : NULL;
        files->paths[SKROV_PART_THUMBNAIL] =
            skrov_lev_dup_image_path(lev, SKROV_LEV_THUMBNAIL, path);
    }
    files->paths[SKROV_PART_SETTINGS] = find_settings(files);
    return skrov_file_set_name_layers(files);
}

/* An archive names no files, and may be large. */
static SkrovFileSet *new_from_disk(const char *path)
{
    g_autoptr(FILE) file =
        skrov_path_is_plain_file(path) ? skrov_os_open(path, SKROV_OPEN_READ) : NULL;
    char start[8];
    g_autoptr(GBytes) head = file ? g_bytes_new(start, fread(start, 1, sizeof start, file)) : NULL;
    g_autoptr(SkrovLev) lev = head && !skrov_is_archive(head) ? skrov_lev_load(path, NULL) : NULL;
    return skrov_luola_new_file_set(path, lev);
}

SkrovFileSet *skrov_luola_claim(const char *path)
{
    if (skrov_path_ends_with(path, SKROV_LEV_ENDING))
        return new_from_disk(path);
    g_autofree char *stem = skrov_settings_path_dup_stem(path);
    if (!stem)
        return NULL;
    g_autofree char *lev = g_strconcat(
        stem, skrov_path_ends_with(stem, SKROV_LEV_ENDING) ? "" : SKROV_LEV_ENDING, NULL);
    g_autoptr(SkrovFileSet) files = skrov_file_exists(lev) ? new_from_disk(lev) : NULL;
    return files && skrov_file_set_find_part(files, path) == SKROV_PART_SETTINGS
               ? g_steal_pointer(&files)
               : NULL;
}
