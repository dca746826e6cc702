#include "sprite.h"

#include "png-reader.h"

#include <errno.h>
#include <string.h>

const char *const skrov_builtin_objects[] = {
    SKROV_BUILTIN_PREFIX "pebble",
    SKROV_BUILTIN_PREFIX "rock",
    SKROV_BUILTIN_PREFIX "boulder",
    SKROV_BUILTIN_PREFIX "crystal",
    NULL,
};

static void clear_sprite(gpointer data)
{
    SkrovSprite *sprite = data;
    g_free(sprite->path);
    g_free(sprite->name);
    g_free(sprite->pixels);
    g_free(sprite->problem);
    skrov_hull_free(sprite->hull);
}

static SkrovSprite *new_without_pixels(const char *path)
{
    SkrovSprite *sprite = g_atomic_rc_box_new0(SkrovSprite);
    sprite->path = skrov_path_absolute(path);
    sprite->name = skrov_printable_basename(
        skrov_path_is_builtin(path) ? path + strlen(SKROV_BUILTIN_PREFIX) : path);
    sprite->stamp = skrov_stamp_take(path);
    return sprite;
}

static bool read_pixels(SkrovSprite *sprite, const char *path, GError **error)
{
    g_autoptr(SkrovPngReader) reader = skrov_png_reader_open(path, SKROV_MAX_SPRITE_SIDE, error);
    if (!reader)
        return false;
    SkrovPoint size = skrov_png_reader_get_size(reader);
    g_autofree SkrovPixel *pixels = g_new(SkrovPixel, (size_t)size.x * size.y);
    if (!skrov_png_reader_read(reader, pixels, size.y, error))
        return false;

    SkrovHull *hull = skrov_hull_new((const uint8_t *)pixels, size.x, size.y);
    if (!hull)
        return skrov_fail_errno(error, path, _("cannot read"), ENOMEM);
    if (skrov_hull_get_count(hull) == 0) {
        skrov_hull_free(hull);
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("the sprite has no opaque pixel, so it has no hull; a pixel counts "
                            "when its alpha is above 20 and it is not magenta"));
    }
    sprite->width = size.x;
    sprite->height = size.y;
    sprite->pixels = g_steal_pointer(&pixels);
    sprite->hull = hull;
    return true;
}

SkrovSprite *skrov_sprite_load(const char *path, GError **error)
{
    g_autoptr(SkrovSprite) sprite = new_without_pixels(path);
    return read_pixels(sprite, path, error) ? g_steal_pointer(&sprite) : NULL;
}

/* A settings file could name a pipe or a terminal, and reading that might never end. */
static bool check_plain_file(const char *path, GError **error)
{
    return !skrov_file_is_special(path) ||
           skrov_fail(error, SKROV_ERROR_IO, path, _("this is not a plain file"));
}

SkrovSprite *skrov_sprite_load_or_stand_in(const char *path, const char *stand_in)
{
    SkrovSprite *sprite = new_without_pixels(path);
    g_autoptr(GError) error = NULL;
    if (!check_plain_file(path, &error) || !read_pixels(sprite, path, &error)) {
        sprite->problem = g_strdup(error->message);
        if (!read_pixels(sprite, stand_in, NULL))
            g_error("%s is not built in", stand_in);
    }
    return sprite;
}

SkrovSprite *skrov_sprite_ref(const SkrovSprite *sprite)
{
    return g_atomic_rc_box_acquire((SkrovSprite *)sprite);
}

void skrov_sprite_unref(SkrovSprite *sprite)
{
    g_atomic_rc_box_release_full(sprite, clear_sprite);
}

bool skrov_sprite_equal(const SkrovSprite *a, const SkrovSprite *b)
{
    return a == b || (g_str_equal(a->path, b->path) && a->width == b->width &&
                      a->height == b->height && !a->problem == !b->problem &&
                      memcmp(a->pixels, b->pixels, sizeof(SkrovPixel) * a->width * a->height) == 0);
}

SkrovRect skrov_hull_get_extent(const SkrovHull *hull)
{
    const SkrovPoint *points = skrov_hull_get_points(hull);
    SkrovRect extent = {0};
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++)
        extent = skrov_rect_union(extent, skrov_rect_between(points[i], points[i]));
    return extent;
}

SkrovStencil *skrov_hull_find_opaque(const SkrovHull *hull)
{
    SkrovPoint size = skrov_hull_get_size(hull);
    SkrovStencil *opaque = skrov_stencil_new(size);
    for (int32_t i = 0; i < size.x * size.y; i++) {
        if (skrov_hull_is_opaque(hull, i % size.x, i / size.x))
            skrov_stencil_add_point(opaque, i % size.x, i / size.x);
    }
    return opaque;
}
