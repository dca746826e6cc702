#include "strokes.h"

#include "level/pixels/plane.h"
#include "level/shapes/spans.h"
#include "steps.h"

bool skrov_level_has_shape_under(const SkrovLevel *level, const SkrovStencil *pixels)
{
    const SkrovLayers *layers = skrov_level_get_layers(level);
    for (guint i = 0; layers && i < layers->drawn->len; i++) {
        if (skrov_shape_overlaps(skrov_shapes_get(layers->drawn, i), pixels))
            return true;
    }
    return false;
}

void skrov_level_pin_stroke(SkrovLevel *level, const SkrovStencil *stroke)
{
    if (skrov_level_get_layers(level) && skrov_stencil_count(stroke) > 0)
        skrov_pass_run(&(SkrovPass){skrov_step_pin, stroke}, level, NULL);
}

void skrov_level_clear_strokes(SkrovLevel *level, const SkrovStencil *pixels, SkrovRedraw *redraw)
{
    if (skrov_level_get_layers(level))
        skrov_pass_run(&(SkrovPass){skrov_step_unpin, pixels}, level, redraw);
}

/* Adds the pixels whose ground, or whose art, is kept in at least this state. */
static void add_kept(SkrovStencil *stencil, const SkrovLayers *layers, bool of_art,
                     SkrovKeptState least)
{
    SkrovPoint grid = skrov_layers_get_grid(layers);
    g_autofree SkrovLayerTile *kept = g_new(SkrovLayerTile, 1);
    for (int32_t i = 0; i < grid.x * grid.y; i++) {
        SkrovStencilTile tile = {i % grid.x, i / grid.x};
        if (!skrov_layers_get_runs(layers, (SkrovPoint){tile.column, tile.row}))
            continue;
        skrov_layers_unpack(layers, (SkrovPoint){tile.column, tile.row}, kept);
        for (size_t j = 0; j < SKROV_TILE_PIXELS; j++)
            tile.rows[j / SKROV_TILE_SIZE] |=
                (uint64_t)((of_art ? kept->art : kept->ground)[j].state >= least)
                << j % SKROV_TILE_SIZE;
        skrov_stencil_add_tile(stencil, &tile);
    }
}

SkrovLevelParts skrov_level_take_apart(const SkrovLevel *level)
{
    SkrovPoint size = skrov_level_get_size(level);
    SkrovLevelParts parts = {skrov_level_copy(level), skrov_stencil_new(size),
                             skrov_stencil_new(size)};
    g_autoptr(SkrovStencil) hidden = skrov_stencil_new(size);
    add_kept(hidden, skrov_level_get_layers(level), false, SKROV_KEPT_TEXEL);
    skrov_pass_run(&(SkrovPass){skrov_step_uncover, hidden}, parts.ground, NULL);
    add_kept(parts.pinned, skrov_level_get_layers(parts.ground), false, SKROV_KEPT_PINNED);
    add_kept(parts.art, skrov_level_get_layers(parts.ground), true, SKROV_KEPT_TEXEL);
    skrov_level_set_layers(parts.ground, NULL, NULL);
    return parts;
}

void skrov_level_parts_clear(SkrovLevelParts *parts)
{
    g_clear_pointer(&parts->ground, skrov_level_free);
    g_clear_pointer(&parts->pinned, skrov_stencil_free);
    g_clear_pointer(&parts->art, skrov_stencil_free);
}
