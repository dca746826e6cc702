#include "remap.h"

#include "patch.h"

static const SkrovTile *remap_tile(const SkrovTile *tile, SkrovForm form, SkrovRemapFunc remap,
                                   gconstpointer data, SkrovTilePool *pool)
{
    SkrovTexel before = skrov_tile_get_texel(tile, 0, 0);
    SkrovTexel after = remap(before, data);
    if (tile->uniform)
        return skrov_tile_new_uniform(pool, form, tile->size, after);

    SkrovPixel art[SKROV_TILE_PIXELS];
    SkrovPixel mask[SKROV_TILE_PIXELS];
    for (int32_t y = 0; y < tile->size.y; y++) {
        for (int32_t x = 0; x < tile->size.x; x++) {
            SkrovTexel texel = skrov_tile_get_texel(tile, x, y);
            if (!skrov_texel_equal(texel, before)) {
                before = texel;
                after = remap(texel, data);
            }
            art[y * SKROV_TILE_SIZE + x] = after.art;
            mask[y * SKROV_TILE_SIZE + x] = after.mask;
        }
    }
    SkrovTileSource source = {
        {art, form == SKROV_FORM_MASKED ? mask : NULL}, SKROV_TILE_SIZE, tile->size};
    return skrov_tile_new(pool, &source);
}

SkrovLevel *skrov_level_remap(const SkrovLevel *source, SkrovForm form, SkrovRemapFunc remap,
                              gconstpointer data, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovLevel) level =
        skrov_level_new(skrov_level_get_size(source), form, (SkrovTexel){0});
    g_autoptr(SkrovTilePool) pool = skrov_tile_pool_new();
    size_t count = skrov_level_get_tile_count(level);
    for (size_t i = 0; i < count; i++) {
        if (!skrov_progress_report(progress, (float)i / (float)count, error))
            return NULL;
        skrov_tile_unref(level->tiles[i]);
        level->tiles[i] = remap_tile(source->tiles[i], form, remap, data, pool);
    }
    level->has_spawn = skrov_terrain_find_spawn(&level->terrain, &level->spawn);
    skrov_level_inherit(level, source);
    return g_steal_pointer(&level);
}

static SkrovTexel shade_spawn(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    return (SkrovTexel){SKROV_RED, SKROV_CLEAR};
}

void skrov_level_mark_spawn(SkrovLevel *level, SkrovPoint at)
{
    g_autoptr(SkrovStencil) pixel =
        skrov_stencil_new_rect(skrov_level_get_size(level), skrov_rect_between(at, at));
    skrov_level_shade(level, pixel, &(SkrovShader){.shade = shade_spawn});
}
