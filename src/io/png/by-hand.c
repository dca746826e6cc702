#include "by-hand.h"

#include "base/deflate.h"
#include "level/pixels/patch.h"

static size_t count_row_bytes(const SkrovLevel *level)
{
    return (level->width + 7) / 8;
}

GBytes *skrov_by_hand_encode(const SkrovLevel *level)
{
    size_t stride = count_row_bytes(level);
    g_autofree uint8_t *bits = NULL;
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        const SkrovTile *tile = level->tiles[i];
        for (int32_t y = 0; tile->has_indices && y < tile->size.y; y++) {
            const uint8_t *origins = skrov_tile_get_index_row(tile, SKROV_LAYER_ART, y);
            size_t start = (size_t)(i / level->columns * SKROV_TILE_SIZE + y) * stride +
                           i % level->columns * SKROV_TILE_SIZE / 8;
            for (int32_t x = 0; x < tile->size.x; x++) {
                if (origins[x] != SKROV_BY_HAND)
                    continue;
                bits = bits ? bits : g_malloc0(stride * level->height);
                bits[start + x / 8] |= 1U << x % 8;
            }
        }
    }
    if (!bits)
        return g_bytes_new(NULL, 0);
    g_autoptr(GBytes) plain = g_bytes_new_static(bits, stride * level->height);
    return skrov_deflate(plain, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, SKROV_DEFLATE_USUAL);
}

static SkrovTexel mark(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    old.indices[SKROV_LAYER_ART] = SKROV_BY_HAND;
    return old;
}

bool skrov_by_hand_apply(SkrovLevel *level, GBytes *chunk)
{
    if (g_bytes_get_size(chunk) == 0)
        return true;
    size_t stride = count_row_bytes(level);
    size_t size = stride * level->height;
    g_autoptr(GBytes) plain = skrov_inflate(chunk, size);
    if (!plain || g_bytes_get_size(plain) != size)
        return false;

    const uint8_t *bits = g_bytes_get_data(plain, NULL);
    g_autoptr(SkrovStencil) pixels = skrov_stencil_new(skrov_level_get_size(level));
    for (size_t i = 0; i < size; i++) {
        if (bits[i])
            skrov_stencil_add_bits(pixels, (int32_t)(i % stride * 8), (int32_t)(i / stride),
                                   bits[i]);
    }
    skrov_level_shade(level, pixels, &(SkrovShader){mark, .sets_indices = true, .flat = true});
    return true;
}
