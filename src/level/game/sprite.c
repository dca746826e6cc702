#include "sprite.h"

#include "base/builtin.h"

#include <png.h>
#include <string.h>

const char *const skrov_builtin_objects[] = {
    SKROV_BUILTIN_PREFIX "pebble",  SKROV_BUILTIN_PREFIX "rock",  SKROV_BUILTIN_PREFIX "boulder",
    SKROV_BUILTIN_PREFIX "crystal", SKROV_BUILTIN_PREFIX "miner", NULL,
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

SkrovSprite *skrov_sprite_new(const char *path, SkrovPixel *pixels, SkrovPoint size)
{
    SkrovSprite *sprite = g_atomic_rc_box_new0(SkrovSprite);
    sprite->path = skrov_path_absolute(path);
    sprite->name = skrov_printable_basename(
        skrov_path_is_builtin(path) ? path + strlen(SKROV_BUILTIN_PREFIX) : path);
    sprite->width = size.x;
    sprite->height = size.y;
    sprite->pixels = pixels;
    sprite->hull = skrov_hull_new((const uint8_t *)pixels, size.x, size.y);
    if (!sprite->hull)
        g_error("no memory for the hull of %s", sprite->name);
    return sprite;
}

SkrovSprite *skrov_sprite_new_builtin(const char *builtin, const char *path)
{
    g_autoptr(GBytes) bytes = skrov_builtin_find(builtin);
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!bytes || !png_image_begin_read_from_memory(&image, g_bytes_get_data(bytes, NULL),
                                                    g_bytes_get_size(bytes)))
        g_error("%s is not built in", builtin);
    image.format = PNG_FORMAT_RGBA;
    SkrovPixel *pixels = g_new0(SkrovPixel, (size_t)image.width * image.height);
    png_image_finish_read(&image, NULL, pixels, 0, NULL);
    return skrov_sprite_new(path, pixels,
                            (SkrovPoint){(int32_t)image.width, (int32_t)image.height});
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
    return a == b || (g_str_equal(a->path, b->path) && !a->problem == !b->problem &&
                      skrov_sprites_look_alike(a, b));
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

static int compare_by_columns(const void *first, const void *second)
{
    const SkrovPoint *a = first;
    const SkrovPoint *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

bool skrov_hull_find_place(const SkrovHull *hull, SkrovPoint point, size_t *place)
{
    const SkrovPoint *points = skrov_hull_get_points(hull);
    const SkrovPoint *found =
        bsearch(&point, points, skrov_hull_get_count(hull), sizeof point, compare_by_columns);
    if (found)
        *place = found - points;
    return found != NULL;
}

bool skrov_sprites_look_alike(const SkrovSprite *a, const SkrovSprite *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, (size_t)a->width * a->height * sizeof *a->pixels) == 0;
}
