#include "sprite-file.h"

#include "io/journal/draft.h"
#include "io/png/reader.h"
#include "io/png/writer.h"

/* Takes the pixels. */
static SkrovSprite *new_with_hull(const char *path, SkrovPixel *pixels, SkrovPoint size,
                                  GError **error)
{
    g_autoptr(SkrovSprite) sprite = skrov_sprite_new(path, pixels, size);
    if (skrov_hull_get_count(sprite->hull) > 0)
        return g_steal_pointer(&sprite);
    skrov_fail(error, SKROV_ERROR_INVALID, path,
               _("the sprite has no opaque pixel, so it has no hull; a pixel counts when its alpha "
                 "is above 20 and it is not magenta"));
    return NULL;
}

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

    SkrovSprite *sprite = new_with_hull(path, g_steal_pointer(&pixels), size, error);
    if (sprite)
        sprite->version = version;
    return sprite;
}

SkrovSprite *skrov_sprite_new_from_texture(const SkrovTexture *picture, const char *path,
                                           GError **error)
{
    if (MAX(picture->width, picture->height) > SKROV_MAX_SPRITE_SIDE) {
        skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                   _("the frame is %d×%d, and the limit is %d pixels a side"), picture->width,
                   picture->height, SKROV_MAX_SPRITE_SIDE);
        return NULL;
    }
    size_t bytes = (size_t)picture->width * picture->height * sizeof *picture->pixels;
    return new_with_hull(path, g_memdup2(picture->pixels, bytes),
                         (SkrovPoint){picture->width, picture->height}, error);
}

static SkrovTexel get_texel(int32_t x, int32_t y, gconstpointer data)
{
    const SkrovSprite *sprite = data;
    return (SkrovTexel){sprite->pixels[y * sprite->width + x]};
}

bool skrov_sprite_save(const SkrovSprite *sprite, const char *path, GError **error)
{
    g_autoptr(SkrovLevel) picture = skrov_level_new_from_texels(
        (SkrovPoint){sprite->width, sprite->height}, SKROV_FORM_SINGLE, get_texel, sprite);
    return skrov_file_replace(path, skrov_png_write, &(SkrovPngJob){picture}, error);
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

static bool holds_spacerace_levels(const char *folder)
{
    g_autoptr(GRegex) pattern = g_regex_new("^(Content\\.mgcb|level\\d\\d_masked\\.png)$",
                                            G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(SkrovListing) listing = skrov_listing_new(folder);
    for (const char *name; (name = skrov_listing_next(listing));) {
        if (g_regex_match(pattern, name, 0, NULL))
            return true;
    }
    return false;
}

SkrovSprite *skrov_sprite_load_ship_beside(const char *neighbour)
{
    if (skrov_path_is_builtin(neighbour))
        return NULL;
    g_autofree char *absolute = skrov_path_absolute(neighbour);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autofree char *name = skrov_path_join(folder, "ship.png");
    g_autofree char *path = skrov_path_find_in_any_case(name);
    /* A level that is called "ship" is not its own ship. */
    g_autofree char *own_name = g_path_get_basename(neighbour);
    if (!path || skrov_file_is_special(path) ||
        g_ascii_strncasecmp(own_name, "ship.", strlen("ship.")) == 0)
        return NULL;
    SkrovSprite *ship = skrov_sprite_load_or_stand_in(path, SKROV_DEFAULT_SHIP);
    ship->is_spaceraces = holds_spacerace_levels(folder);
    return ship;
}
