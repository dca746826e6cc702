#include "remap.h"

#include "level/shapes/layers.h"

static const SkrovTile *remap_tile(const SkrovTile *tile, SkrovForm form, SkrovRemapFunc remap,
                                   gconstpointer data, SkrovTilePool *pool)
{
    SkrovTexel before = skrov_tile_get_texel(tile, 0, 0);
    SkrovTexel after = remap(before, data);
    if (tile->uniform)
        return skrov_tile_new_uniform(pool, form, tile->size, after);

    SkrovTileBuffer buffer;
    SkrovTileSource source = skrov_tile_buffer_init(&buffer, form, tile->size);
    for (int32_t y = 0; y < tile->size.y; y++) {
        for (int32_t x = 0; x < tile->size.x; x++) {
            SkrovTexel texel = skrov_tile_get_texel(tile, x, y);
            if (!skrov_texel_equal(texel, before)) {
                before = texel;
                after = remap(texel, data);
            }
            skrov_texels_set(&source.texels, y * source.stride + x, after);
        }
    }

    return skrov_tile_new(pool, &source);
}

SkrovLevel *skrov_level_remap(const SkrovLevel *source, const SkrovLevel *model,
                              SkrovRemapFunc remap, gconstpointer data, SkrovProgress *progress,
                              GError **error)
{
    g_autoptr(SkrovLevel) level =
        skrov_level_new_like(model, skrov_level_get_size(source), (SkrovTexel){0});
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new(skrov_level_get_game(level));
    size_t count = skrov_level_get_tile_count(level);
    for (size_t i = 0; i < count; i++) {
        if (!skrov_progress_report(progress, (float)i / (float)count, error))
            return NULL;
        skrov_tile_unref(level->tiles[i]);
        level->tiles[i] = remap_tile(source->tiles[i], level->form, remap, data, pool);
    }
    const SkrovLayers *layers = skrov_level_get_layers(source);
    if (layers && layers == model->settings->layers) {
        g_autoptr(SkrovLayers) remapped =
            skrov_layers_new_remapped(layers, level->form, remap, data);
        skrov_level_set_layers(level, model->settings->shapes, remapped);
    }
    skrov_level_take_in_tiles(level);
    return g_steal_pointer(&level);
}
