#include "tile.h"

#include <string.h>

/* Also the key under which the pool keeps a uniform tile. */
typedef struct {
    SkrovTexel texel;
    SkrovPoint size;
    SkrovForm form;
} TileKey;

struct SkrovTilePool {
    GHashTable *tiles;
};

static guint key_hash(gconstpointer data)
{
    const TileKey *key = data;
    return key->texel.art * 31 + key->texel.mask;
}

static gboolean key_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(TileKey)) == 0;
}

SkrovTilePool *skrov_tile_pool_new(void)
{
    SkrovTilePool *pool = g_new(SkrovTilePool, 1);
    pool->tiles = g_hash_table_new_full(key_hash, key_equal, g_free, g_atomic_rc_box_release);
    return pool;
}

void skrov_tile_pool_free(SkrovTilePool *pool)
{
    g_hash_table_unref(pool->tiles);
    g_free(pool);
}

static size_t bytes_in_form(SkrovForm form)
{
    size_t layers = skrov_form_last_layer(form) + 1;
    return sizeof(SkrovTile) + layers * SKROV_TILE_PIXELS * sizeof(SkrovPixel);
}

static SkrovForm source_form(const SkrovTileSource *source)
{
    return source->layers[SKROV_LAYER_MASK] ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
}

static SkrovTile *copy_source(const SkrovTileSource *source)
{
    SkrovForm form = source_form(source);
    SkrovTile *tile = g_atomic_rc_box_alloc0(bytes_in_form(form));
    tile->form = form;
    tile->size = source->size;
    for (SkrovLayer layer = 0; layer <= skrov_form_last_layer(form); layer++) {
        for (int32_t y = 0; y < source->size.y; y++) {
            memcpy(&tile->pixels[layer * SKROV_TILE_PIXELS + y * SKROV_TILE_SIZE],
                   source->layers[layer] + y * source->stride, source->size.x * sizeof(SkrovPixel));
        }
    }
    const SkrovPixel *mask = form == SKROV_FORM_MASKED ? tile->pixels + SKROV_TILE_PIXELS : NULL;
    skrov_terrain_tile_init(&tile->cells, (const uint8_t *)tile->pixels, (const uint8_t *)mask,
                            tile->size, SKROV_TILE_SIZE * sizeof(SkrovPixel));
    return tile;
}

static bool is_uniform(const SkrovTileSource *source)
{
    size_t row_bytes = source->size.x * sizeof(SkrovPixel);
    for (SkrovLayer layer = 0; layer <= skrov_form_last_layer(source_form(source)); layer++) {
        const SkrovPixel *first = source->layers[layer];
        if (memcmp(first, first + 1, row_bytes - sizeof(SkrovPixel)) != 0)
            return false;
        for (int32_t y = 1; y < source->size.y; y++) {
            if (memcmp(first, first + y * source->stride, row_bytes) != 0)
                return false;
        }
    }
    return true;
}

const SkrovTile *skrov_tile_new(SkrovTilePool *pool, const SkrovTileSource *source)
{
    if (!is_uniform(source))
        return copy_source(source);
    const SkrovPixel *mask = source->layers[SKROV_LAYER_MASK];
    SkrovTexel texel = {*source->layers[SKROV_LAYER_ART], mask ? *mask : SKROV_CLEAR};
    return skrov_tile_new_uniform(pool, source_form(source), source->size, texel);
}

const SkrovTile *skrov_tile_new_uniform(SkrovTilePool *pool, SkrovForm form, SkrovPoint size,
                                        SkrovTexel texel)
{
    TileKey key = {texel, size, form};
    SkrovTile *tile = g_hash_table_lookup(pool->tiles, &key);
    if (!tile) {
        SkrovPixel art[SKROV_TILE_SIZE];
        SkrovPixel mask[SKROV_TILE_SIZE];
        for (size_t x = 0; x < SKROV_TILE_SIZE; x++) {
            art[x] = texel.art;
            mask[x] = texel.mask;
        }
        tile = copy_source(
            &(SkrovTileSource){{art, form == SKROV_FORM_MASKED ? mask : NULL}, .size = size});
        tile->uniform = true;
        g_hash_table_insert(pool->tiles, g_memdup2(&key, sizeof key), tile);
    }
    return skrov_tile_ref(tile);
}

const SkrovTile *skrov_tile_ref(const SkrovTile *tile)
{
    return g_atomic_rc_box_acquire((SkrovTile *)tile);
}

void skrov_tile_unref(const SkrovTile *tile)
{
    if (tile)
        g_atomic_rc_box_release((SkrovTile *)tile);
}

size_t skrov_tile_get_bytes(const SkrovTile *tile)
{
    return bytes_in_form(tile->form);
}

bool skrov_tile_layer_equal(const SkrovTile *a, const SkrovTile *b, SkrovLayer layer)
{
    size_t pixels = a->uniform && b->uniform ? 1 : SKROV_TILE_PIXELS;
    return a == b || memcmp(skrov_tile_get_row(a, layer, 0), skrov_tile_get_row(b, layer, 0),
                            pixels * sizeof(SkrovPixel)) == 0;
}

bool skrov_tile_equal(const SkrovTile *a, const SkrovTile *b)
{
    return skrov_tile_layer_equal(a, b, SKROV_LAYER_ART) &&
           (a->form == SKROV_FORM_SINGLE || skrov_tile_layer_equal(a, b, SKROV_LAYER_MASK));
}

bool skrov_tile_cells_equal(const SkrovTile *a, const SkrovTile *b)
{
    const SkrovTerrainTile *x = &a->cells;
    const SkrovTerrainTile *y = &b->cells;
    uint64_t different = 0;
    for (size_t row = 0; a != b && row < SKROV_TILE_SIZE; row++) {
        different |= (x->solid[row] ^ y->solid[row]) | (x->harmful[row] ^ y->harmful[row]) |
                     (x->pad[row] ^ y->pad[row]) | (x->goal[row] ^ y->goal[row]) |
                     (x->spawn[row] ^ y->spawn[row]);
    }
    return different == 0;
}
