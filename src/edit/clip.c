#include "clip.h"

#include "level/form.h"
#include "level/png-writer.h"
#include "level/storage.h"
#include "paint.h"

#include <errno.h>

G_DEFINE_BOXED_TYPE(SkrovClip, skrov_clip, skrov_clip_ref, skrov_clip_unref)

static SkrovClip *take_parts(SkrovLevel *pixels, SkrovStencil *shape)
{
    SkrovClip *clip = g_atomic_rc_box_new(SkrovClip);
    *clip = (SkrovClip){pixels, shape};
    return clip;
}

typedef struct {
    const SkrovLevel *level;
    const SkrovStencil *shape;
    SkrovPoint origin, across, down; /* where the new pixel (0, 0) comes from, and the steps */
} Source;

static SkrovPoint source_point(const Source *source, int32_t x, int32_t y)
{
    return (SkrovPoint){source->origin.x + x * source->across.x + y * source->down.x,
                        source->origin.y + x * source->across.y + y * source->down.y};
}

static SkrovTexel source_texel(int32_t x, int32_t y, gconstpointer data)
{
    const Source *source = data;
    SkrovPoint from = source_point(source, x, y);
    return skrov_stencil_contains(source->shape, from.x, from.y)
               ? skrov_level_get_texel(source->level, from.x, from.y)
               : (SkrovTexel){SKROV_CLEAR, SKROV_CLEAR};
}

static bool is_in_source(int32_t x, int32_t y, gconstpointer data)
{
    SkrovPoint from = source_point(data, x, y);
    return skrov_stencil_contains(((const Source *)data)->shape, from.x, from.y);
}

static bool is_visible(int32_t x, int32_t y, gconstpointer level)
{
    return skrov_pixel_channels(skrov_level_get_texel(level, x, y).art).alpha > 0;
}

static SkrovStencil *trace(SkrovPoint size, bool (*is_inside)(int32_t, int32_t, gconstpointer),
                           gconstpointer data)
{
    SkrovStencil *shape = skrov_stencil_new(size);
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t left = 0; left < size.x; left += 64) {
            uint64_t bits = 0;
            for (int32_t i = 0; i < MIN(size.x - left, 64); i++)
                bits |= (uint64_t)is_inside(left + i, y, data) << i;
            skrov_stencil_add_bits(shape, left, y, bits);
        }
    }
    return shape;
}

static SkrovClip *new_from_source(const Source *source, SkrovPoint size)
{
    return take_parts(skrov_level_new_from_texels(size, source->level->form, source_texel, source),
                      trace(size, is_in_source, source));
}

SkrovClip *skrov_clip_new(const SkrovLevel *level, const SkrovStencil *selection)
{
    SkrovRect bounds = skrov_stencil_get_bounds(selection);
    Source source = {level, selection, {bounds.x, bounds.y}, {1, 0}, {0, 1}};
    return new_from_source(&source, (SkrovPoint){bounds.width, bounds.height});
}

SkrovClip *skrov_clip_new_transformed(const SkrovClip *clip, SkrovTransform transform)
{
    SkrovPoint size = skrov_level_get_size(clip->pixels);
    const Source sources[] = {
        [SKROV_FLIP_LEFT_RIGHT] = {clip->pixels, clip->shape, {size.x - 1, 0}, {-1, 0}, {0, 1}},
        [SKROV_FLIP_TOP_BOTTOM] = {clip->pixels, clip->shape, {0, size.y - 1}, {1, 0}, {0, -1}},
        [SKROV_TURN_CLOCKWISE] = {clip->pixels, clip->shape, {0, size.y - 1}, {0, -1}, {1, 0}},
        [SKROV_TURN_ANTICLOCKWISE] = {clip->pixels, clip->shape, {size.x - 1, 0}, {0, 1}, {-1, 0}},
    };
    const Source *source = &sources[transform];
    return new_from_source(source, source->across.x ? size : (SkrovPoint){size.y, size.x});
}

SkrovClip *skrov_clip_new_from_png(GBytes *png, GError **error)
{
    SkrovLevel *pixels = skrov_storage_decode_image(png, _("The pasted picture"), error);
    return pixels ? take_parts(pixels, trace(skrov_level_get_size(pixels), is_visible, pixels))
                  : NULL;
}

SkrovClip *skrov_clip_new_for_level(const SkrovClip *clip, const SkrovLevel *level)
{
    SkrovLevel *pixels = skrov_level_convert(clip->pixels, level->form, NULL, NULL);
    bool keeps_spawn = pixels->has_spawn && !level->has_spawn;
    skrov_level_put_spawn(pixels, keeps_spawn ? pixels->spawn : (SkrovPoint){-1, -1});
    return take_parts(pixels, skrov_stencil_copy(clip->shape));
}

SkrovClip *skrov_clip_ref(const SkrovClip *clip)
{
    return g_atomic_rc_box_acquire((SkrovClip *)clip);
}

static void clear_clip(gpointer data)
{
    SkrovClip *clip = data;
    skrov_level_free(clip->pixels);
    skrov_stencil_free(clip->shape);
}

void skrov_clip_unref(SkrovClip *clip)
{
    g_atomic_rc_box_release_full(clip, clear_clip);
}

static SkrovTexel flat_texel(int32_t x, int32_t y, gconstpointer level)
{
    return (SkrovTexel){skrov_texel_flatten(skrov_level_get_texel(level, x, y)), SKROV_CLEAR};
}

GBytes *skrov_clip_to_png(const SkrovClip *clip, GError **error)
{
    const char *name = _("The copied picture");
    g_autoptr(SkrovLevel) flat = skrov_level_new_from_texels(
        skrov_level_get_size(clip->pixels), SKROV_FORM_SINGLE, flat_texel, clip->pixels);
    g_autofree char *data = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&data, &size);
    if (!memory) {
        skrov_fail_errno(error, name, _("cannot write"), ENOMEM);
        return NULL;
    }
    bool written = skrov_png_write(memory, name, &(SkrovPngJob){.level = flat}, error);
    (void)fclose(memory);
    return written ? g_bytes_new_take(g_steal_pointer(&data), size) : NULL;
}
