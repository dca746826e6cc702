#include "sprite-file.h"

#include "io/png/reader.h"

SkrovSprite *skrov_sprite_load(const char *path, GError **error)
{
    /* Taken first, so that a change during the reading is noticed later. */
    SkrovFileVersion version = skrov_file_version_get(path);
    g_autoptr(SkrovPngReader) reader = skrov_png_reader_open(path, SKROV_MAX_SPRITE_SIDE, error);
    if (!reader)
        return NULL;
    SkrovPoint size = skrov_png_reader_get_size(reader);
    g_autofree SkrovPixel *pixels = g_new(SkrovPixel, (size_t)size.x * size.y);
    if (!skrov_png_reader_read(reader, pixels, size.y, error))
        return NULL;

    g_autoptr(SkrovSprite) sprite = skrov_sprite_new(path, g_steal_pointer(&pixels), size);
    if (skrov_hull_get_count(sprite->hull) == 0) {
        skrov_fail(error, SKROV_ERROR_INVALID, path,
                   _("the sprite has no opaque pixel, so it has no hull; a pixel counts "
                     "when its alpha is above 20 and it is not magenta"));
        return NULL;
    }
    sprite->version = version;
    return g_steal_pointer(&sprite);
}

/* A settings file could name a pipe or a terminal, and reading that might never end. */
static bool check_plain_file(const char *path, GError **error)
{
    return !skrov_file_is_special(path) ||
           skrov_fail(error, SKROV_ERROR_IO, path, _("this is not a plain file"));
}

SkrovSprite *skrov_sprite_load_or_stand_in(const char *path, const char *stand_in)
{
    SkrovFileVersion version = skrov_file_version_get(path);
    g_autoptr(GError) error = NULL;
    SkrovSprite *sprite = check_plain_file(path, &error) ? skrov_sprite_load(path, &error) : NULL;
    if (!sprite) {
        sprite = skrov_sprite_new_builtin(stand_in, path);
        sprite->version = version;
        sprite->problem = g_strdup(error->message);
    }
    return sprite;
}

SkrovSprite *skrov_sprite_load_ship_beside(const char *neighbour)
{
    if (skrov_path_is_builtin(neighbour))
        return NULL;
    g_autofree char *absolute = skrov_path_absolute(neighbour);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *name = g_build_filename(folder, "ship.png", NULL);
    g_autofree char *path = skrov_path_find_in_any_case(name);
    bool usable = path && !skrov_file_is_special(path) && !skrov_paths_same_file(path, neighbour);
    return usable ? skrov_sprite_load(path, NULL) : NULL;
}
