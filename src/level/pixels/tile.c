#include "tile.h"

#include "stencil.h"

#include <string.h>

/* Also the key under which the pool keeps a uniform tile. */
typedef struct {
    SkrovTexel texel;
    SkrovPoint size;
    SkrovForm form;
} TileKey;

struct SkrovTilePool {
    const SkrovGame *game;
    GHashTable *tiles;
};

static guint key_hash(gconstpointer data)
{
    const TileKey *key = data;
    return (key->texel.art * 31 + key->texel.mask) * 31 + key->texel.indices[0] +
           key->texel.indices[1];
}

static gboolean key_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(TileKey)) == 0;
}

SkrovTilePool *skrov_tile_pool_new(const SkrovGame *game)
{
    SkrovTilePool *pool = g_new(SkrovTilePool, 1);
    pool->game = game;
    pool->tiles = g_hash_table_new_full(key_hash, key_equal, g_free, g_atomic_rc_box_release);
    return pool;
}

void skrov_tile_pool_free(SkrovTilePool *pool)
{
    g_hash_table_unref(pool->tiles);
    g_free(pool);
}

static size_t count_texels(SkrovForm form)
{
    return (size_t)(skrov_form_last_layer(form) + 1) * SKROV_TILE_PIXELS;
}

static size_t count_bytes(SkrovForm form, bool has_indices)
{
    return sizeof(SkrovTile) + count_texels(form) * (sizeof(SkrovPixel) + has_indices);
}

SkrovTileSource skrov_tile_buffer_init(SkrovTileBuffer *buffer, SkrovForm form, SkrovPoint size)
{
    SkrovTileSource source = {.stride = SKROV_TILE_SIZE, size};
    for (SkrovLayer layer = 0; layer <= skrov_form_last_layer(form); layer++) {
        source.texels.pixels[layer] = buffer->pixels[layer];
        source.texels.indices[layer] = memset(buffer->indices[layer], 0, SKROV_TILE_PIXELS);
    }
    return source;
}

SkrovTileSource skrov_tile_buffer_load(SkrovTileBuffer *buffer, const SkrovTile *tile)
{
    SkrovTileSource source = skrov_tile_buffer_init(buffer, tile->form, tile->size);
    memcpy(buffer->pixels, tile->pixels, count_texels(tile->form) * sizeof(SkrovPixel));
    if (tile->has_indices)
        memcpy(buffer->indices, skrov_tile_get_index_row(tile, 0, 0), count_texels(tile->form));
    return source;
}

static bool is_zero(const uint8_t *bytes, size_t count)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, count - 1) == 0;
}

bool skrov_tile_buffer_equal(const SkrovTileBuffer *buffer, const SkrovTile *tile)
{
    size_t count = count_texels(tile->form);
    return memcmp(buffer->pixels, tile->pixels, count * sizeof(SkrovPixel)) == 0 &&
           (tile->has_indices
                ? memcmp(buffer->indices, skrov_tile_get_index_row(tile, 0, 0), count) == 0
                : is_zero((const uint8_t *)buffer->indices, count));
}

static SkrovForm source_form(const SkrovTileSource *source)
{
    return source->texels.pixels[SKROV_LAYER_MASK] ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
}

/* Whether all items of `bytes` each are the same. */
static bool is_flat(const SkrovTileSource *source, const void *items, size_t bytes)
{
    const uint8_t *first = items;
    size_t row_bytes = source->size.x * bytes;
    if (memcmp(first, first + bytes, row_bytes - bytes) != 0)
        return false;
    for (int32_t y = 1; y < source->size.y; y++) {
        if (memcmp(first, first + y * source->stride * bytes, row_bytes) != 0)
            return false;
    }
    return true;
}

static bool has_indices(const SkrovTileSource *source)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        const uint8_t *indices = source->texels.indices[layer];
        if (indices && (*indices != 0 || !is_flat(source, indices, 1)))
            return true;
    }
    return false;
}

int32_t skrov_tile_find_run_end(const SkrovTile *tile, SkrovLayer layer, int32_t x, int32_t y)
{
    const SkrovPixel *pixels = skrov_tile_get_row(tile, layer, y);
    const uint8_t *indices = skrov_tile_get_index_row(tile, layer, y);
    size_t rest = tile->size.x - x - 1;
    if (x == 0 && memcmp(indices, indices + 1, rest) == 0 &&
        memcmp(pixels, pixels + 1, rest * sizeof *pixels) == 0)
        return tile->size.x;
    int32_t end = x + 1;
    while (end < tile->size.x && pixels[end] == pixels[x] && indices[end] == indices[x])
        end++;
    return end;
}

uint64_t skrov_tile_match_kind(const SkrovTile *tile, const SkrovGame *game, SkrovKind kind,
                               int32_t y)
{
    uint64_t bits = 0;
    for (int32_t x = 0, end; x < tile->size.x; x = end) {
        end = skrov_tile_find_run_end(tile, skrov_form_last_layer(tile->form), x, y);
        if (skrov_game_get_kind(game, tile->form, skrov_tile_get_texel(tile, x, y)) == kind)
            bits |= skrov_bits_between(x, end);
    }
    return bits;
}

static void read_kinds(SkrovTile *tile, const SkrovGame *game)
{
    SkrovTerrainTile *cells = &tile->cells;
    for (int32_t y = 0; y < tile->size.y; y++) {
        for (int32_t x = 0, end; x < tile->size.x; x = end) {
            end = skrov_tile_find_run_end(tile, skrov_form_last_layer(tile->form), x, y);
            SkrovKind kind =
                skrov_game_get_kind(game, tile->form, skrov_tile_get_texel(tile, x, y));
            SkrovCell cell = game->kinds[kind].cell;
            uint64_t run = skrov_bits_between(x, end);
            cells->any |= cell;
            cells->solid[y] |= cell & SKROV_CELL_SOLID ? run : 0;
            cells->harmful[y] |= cell & SKROV_CELL_HARMFUL ? run : 0;
            cells->pad[y] |= cell & SKROV_CELL_PAD ? run : 0;
            cells->goal[y] |= cell & SKROV_CELL_GOAL ? run : 0;
            cells->spawn[y] |= cell & SKROV_CELL_SPAWN ? run : 0;
        }
        for (int32_t block = 0; block < 8; block++)
            cells->solid_blocks |= (uint64_t)((cells->solid[y] >> 8 * block & 0xFF) != 0)
                                   << (y / 8 * 8 + block);
    }
}

static SkrovTile *copy_source(const SkrovTileSource *source, const SkrovGame *game)
{
    SkrovForm form = source_form(source);
    bool indexed = has_indices(source);
    SkrovTile *tile = g_atomic_rc_box_alloc0(count_bytes(form, indexed));
    tile->meaning = game->meaning;
    tile->form = form;
    tile->size = source->size;
    tile->has_indices = indexed;
    for (SkrovLayer layer = 0; layer <= skrov_form_last_layer(form); layer++) {
        const uint8_t *indices = indexed ? source->texels.indices[layer] : NULL;
        for (int32_t y = 0; y < source->size.y; y++) {
            memcpy((SkrovPixel *)skrov_tile_get_row(tile, layer, y),
                   source->texels.pixels[layer] + y * source->stride,
                   source->size.x * sizeof(SkrovPixel));
            if (indices)
                memcpy((uint8_t *)skrov_tile_get_index_row(tile, layer, y),
                       indices + y * source->stride, source->size.x);
        }
    }
    const SkrovPixel *mask = form == SKROV_FORM_MASKED ? tile->pixels + SKROV_TILE_PIXELS : NULL;
    if (skrov_game_is_standard(game))
        skrov_terrain_tile_init(&tile->cells, (const uint8_t *)tile->pixels, (const uint8_t *)mask,
                                tile->size, SKROV_TILE_SIZE * sizeof(SkrovPixel));
    else
        read_kinds(tile, game);
    return tile;
}

static bool is_uniform(const SkrovTileSource *source)
{
    for (SkrovLayer layer = 0; layer <= skrov_form_last_layer(source_form(source)); layer++) {
        const uint8_t *indices = source->texels.indices[layer];
        if (!is_flat(source, source->texels.pixels[layer], sizeof(SkrovPixel)) ||
            (indices && !is_flat(source, indices, 1)))
            return false;
    }
    return true;
}

const SkrovTile *skrov_tile_new(SkrovTilePool *pool, const SkrovTileSource *source)
{
    if (!is_uniform(source))
        return copy_source(source, pool->game);
    return skrov_tile_new_uniform(pool, source_form(source), source->size,
                                  skrov_texels_get(&source->texels, 0));
}

const SkrovTile *skrov_tile_new_uniform(SkrovTilePool *pool, SkrovForm form, SkrovPoint size,
                                        SkrovTexel texel)
{
    TileKey key = {texel, size, form};
    SkrovTile *tile = g_hash_table_lookup(pool->tiles, &key);
    if (!tile) {
        SkrovTileBuffer buffer;
        SkrovTileSource source = skrov_tile_buffer_init(&buffer, form, size);
        source.stride = 0;
        for (size_t x = 0; x < SKROV_TILE_SIZE; x++)
            skrov_texels_set(&source.texels, x, texel);
        tile = copy_source(&source, pool->game);
        tile->uniform = true;
        g_hash_table_insert(pool->tiles, g_memdup2(&key, sizeof key), tile);
    }
    return skrov_tile_ref(tile);
}

/* Until now the index only told entries of one colour apart, or the image has none at all. */
static uint8_t find_index(const SkrovGame *game, const SkrovPalette *palette, SkrovPixel pixel,
                          uint8_t index)
{
    if (index != 0)
        return index;
    int32_t found = palette ? skrov_palette_find(palette, pixel, 0) : -1;
    if (found >= 0)
        return (uint8_t)found;
    SkrovKind kind = skrov_game_find_colour(game, pixel);
    return (uint8_t)MAX(game->kinds[kind == SKROV_NO_KIND ? game->other : kind].index, 0);
}

const SkrovTile *skrov_tile_new_reread(SkrovTilePool *pool, const SkrovTile *tile,
                                       const SkrovPalette *palette)
{
    SkrovTileBuffer buffer;
    SkrovTileSource source = skrov_tile_buffer_load(&buffer, tile);
    SkrovLayer layer = skrov_form_last_layer(tile->form);
    for (int32_t y = 0; pool->game->reading == SKROV_READ_INDEX && y < tile->size.y; y++) {
        const SkrovPixel *pixels = skrov_tile_get_row(tile, layer, y);
        uint8_t *indices = &buffer.indices[layer][(size_t)y * SKROV_TILE_SIZE];
        for (int32_t x = 0, end; x < tile->size.x; x = end) {
            end = skrov_tile_find_run_end(tile, skrov_form_last_layer(tile->form), x, y);
            memset(indices + x, find_index(pool->game, palette, pixels[x], indices[x]), end - x);
        }
    }
    return skrov_tile_new(pool, &source);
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
    return count_bytes(tile->form, tile->has_indices);
}

bool skrov_tile_layer_equal(const SkrovTile *a, const SkrovTile *b, SkrovLayer layer)
{
    if (a == b)
        return true;
    bool flat = a->uniform && b->uniform;
    for (int32_t y = 0; (a->has_indices || b->has_indices) && y < (flat ? 1 : a->size.y); y++) {
        if (memcmp(skrov_tile_get_index_row(a, layer, y), skrov_tile_get_index_row(b, layer, y),
                   SKROV_TILE_SIZE) != 0)
            return false;
    }
    return memcmp(skrov_tile_get_row(a, layer, 0), skrov_tile_get_row(b, layer, 0),
                  (flat ? 1 : SKROV_TILE_PIXELS) * sizeof(SkrovPixel)) == 0;
}

bool skrov_tile_equal(const SkrovTile *a, const SkrovTile *b)
{
    return a->meaning == b->meaning && skrov_tile_layer_equal(a, b, SKROV_LAYER_ART) &&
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
