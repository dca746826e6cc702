#include "clip.h"

#include "io/pictures/picture-file.h"
#include "io/png/writer.h"
#include "io/storage/storage.h"
#include "level/pixels/remap.h"
#include "paint/dress/walls.h"
#include "paint/form.h"
#include "paint/import/mapping.h"
#include "paint/kinds.h"
#include "paint/paint.h"

static SkrovClip *take_parts(SkrovLevel *pixels, SkrovStencil *shape, SkrovObjectGroup *objects)
{
    SkrovClip *clip = g_atomic_rc_box_new(SkrovClip);
    *clip = (SkrovClip){pixels, shape, objects};
    return clip;
}

/* For a mapping that does not stretch, and whose `to` begins at (0, 0). */
static SkrovAffine to_affine(const SkrovMapping *mapping)
{
    SkrovRect from = mapping->from;
    SkrovAffine flip = {.xx = mapping->flip_x ? -1 : 1,
                        .yy = mapping->flip_y ? -1 : 1,
                        .dx = mapping->flip_x ? from.x + from.width : -from.x,
                        .dy = mapping->flip_y ? from.y + from.height : -from.y};
    return mapping->transposed ? skrov_affine_then(flip, (SkrovAffine){.xy = 1, .yx = 1}) : flip;
}

static SkrovClip *new_mapped(const SkrovMapping *mapping, const SkrovStencil *shape,
                             const SkrovObjectGroup *objects)
{
    SkrovStencil *mapped = skrov_mapping_new_stencil(mapping, shape);
    return take_parts(skrov_mapping_new_level(mapping, mapped), mapped,
                      skrov_object_group_new_mapped(objects, to_affine(mapping)));
}

SkrovClip *skrov_clip_new(const SkrovLevel *level, const SkrovStencil *selection)
{
    g_autoptr(SkrovObjectGroup) objects = skrov_object_group_new_within(level, selection);
    if (skrov_stencil_get_cover(selection, skrov_level_get_bounds(level)) == SKROV_COVER_ALL)
        return take_parts(skrov_level_copy(level), skrov_stencil_copy(selection),
                          g_steal_pointer(&objects));
    SkrovRect bounds = skrov_stencil_get_bounds(selection);
    return new_mapped(&(SkrovMapping){level, bounds, {0, 0, bounds.width, bounds.height}},
                      selection, objects);
}

SkrovClip *skrov_clip_new_transformed(const SkrovClip *clip, SkrovTransform transform)
{
    SkrovMapping mapping = skrov_mapping_at(clip->pixels, (SkrovPoint){0, 0});
    mapping.transposed = transform == SKROV_TURN_CLOCKWISE || transform == SKROV_TURN_ANTICLOCKWISE;
    mapping.flip_x = transform == SKROV_FLIP_LEFT_RIGHT || transform == SKROV_TURN_ANTICLOCKWISE;
    mapping.flip_y = !mapping.flip_x;
    if (mapping.transposed)
        mapping.to = (SkrovRect){0, 0, clip->pixels->height, clip->pixels->width};
    return new_mapped(&mapping, clip->shape, clip->objects);
}

static SkrovStencil *find_visible(const SkrovLevel *level)
{
    SkrovStencil *shape = skrov_stencil_new(skrov_level_get_size(level));
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        const SkrovTile *tile = level->tiles[i];
        SkrovStencilTile visible = {i % level->columns, i / level->columns};
        for (int32_t y = 0; y < tile->size.y; y++) {
            const SkrovPixel *row = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
            for (int32_t x = 0; x < tile->size.x; x++)
                visible.rows[y] |= (uint64_t)(skrov_pixel_channels(row[x]).alpha > 0) << x;
        }
        skrov_stencil_add_tile(shape, &visible);
    }
    return shape;
}

SkrovClip *skrov_clip_new_from_png(GBytes *png, GError **error)
{
    SkrovLevel *pixels = skrov_png_decode(png, _("The pasted picture"), error);
    if (!pixels)
        return NULL;
    SkrovStencil *visible = find_visible(pixels);
    g_autoptr(SkrovClip) whole =
        take_parts(pixels, visible, skrov_object_group_new_within(pixels, visible));
    /* Without its clear margins, so that it lands where the pointer is. */
    SkrovClip *clip = skrov_stencil_count(whole->shape) > 0 ? skrov_clip_new(pixels, whole->shape)
                                                            : g_steal_pointer(&whole);
    clip->is_picture = true;
    return clip;
}

static SkrovLevel *new_pixels_for_level(const SkrovClip *clip, const SkrovLevel *level)
{
    g_autoptr(SkrovLevel) pixels = skrov_level_has_rims(level)
                                       ? skrov_level_copy(clip->pixels)
                                       : skrov_level_new_with_black_walls(clip->pixels);
    const SkrovGame *game = skrov_level_get_game(level);
    bool reads_alike = skrov_level_get_game(pixels)->meaning == game->meaning;
    /* Where the index decides, the colours are those of each level's own palette. */
    if (skrov_game_is_standard(game)
            ? reads_alike
            : reads_alike && pixels->form == level->form && game->reading == SKROV_READ_COLOUR)
        return skrov_level_convert(pixels, level->form, NULL, NULL);
    return skrov_level_new_repainted(pixels, level, clip->is_picture, NULL, NULL);
}

SkrovClip *skrov_clip_new_for_level(const SkrovClip *clip, const SkrovLevel *level, GError **error)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    SkrovObjectGroup *objects = skrov_object_group_add_copies(clip->objects, settings, error);
    if (!objects)
        return NULL;
    SkrovLevel *pixels = new_pixels_for_level(clip, level);
    bool keeps_spawn = pixels->has_spawn && !level->has_spawn;
    skrov_level_put_spawn(pixels, keeps_spawn ? pixels->spawn : (SkrovPoint){-1, -1});
    return take_parts(pixels, skrov_stencil_copy(clip->shape), objects);
}

static void clear_clip(gpointer data)
{
    SkrovClip *clip = data;
    skrov_level_free(clip->pixels);
    skrov_stencil_free(clip->shape);
    skrov_object_group_unref(clip->objects);
}

void skrov_clip_unref(SkrovClip *clip)
{
    g_atomic_rc_box_release_full(clip, clear_clip);
}

static SkrovTexel flatten(SkrovTexel texel, gconstpointer game)
{
    return (SkrovTexel){skrov_game_get_picture(game, texel)};
}

GBytes *skrov_clip_to_png(const SkrovClip *clip, GError **error)
{

    g_autoptr(SkrovLevel) model = skrov_level_new_model(NULL, SKROV_FORM_SINGLE);
    g_autoptr(SkrovLevel) flat = skrov_level_remap(clip->pixels, model, flatten,
                                                   skrov_level_get_game(clip->pixels), NULL, NULL);
    return skrov_png_encode(&(SkrovPngJob){.level = flat}, _("The copied picture"), error);
}
