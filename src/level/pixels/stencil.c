#include "stencil.h"

struct SkrovStencil {
    SkrovPoint size;
    GPtrArray *tiles;
    GHashTable *by_place;
};

static gpointer place_key(int32_t column, int32_t row)
{
    return GINT_TO_POINTER(row * (SKROV_MAX_LEVEL_SIDE / SKROV_TILE_SIZE) + column);
}

SkrovStencil *skrov_stencil_new(SkrovPoint size)
{
    SkrovStencil *stencil = g_new(SkrovStencil, 1);
    *stencil =
        (SkrovStencil){size, g_ptr_array_new_with_free_func(g_free), g_hash_table_new(NULL, NULL)};
    return stencil;
}

SkrovStencil *skrov_stencil_new_rect(SkrovPoint size, SkrovRect rect)
{
    SkrovStencil *stencil = skrov_stencil_new(size);
    skrov_stencil_add_rect(stencil, rect);
    return stencil;
}

SkrovStencil *skrov_stencil_copy(const SkrovStencil *stencil)
{
    SkrovStencil *copy = skrov_stencil_new(stencil->size);
    skrov_stencil_add_shifted(copy, stencil, (SkrovPoint){0, 0});
    return copy;
}

void skrov_stencil_free(SkrovStencil *stencil)
{
    g_hash_table_unref(stencil->by_place);
    g_ptr_array_unref(stencil->tiles);
    g_free(stencil);
}

SkrovPoint skrov_stencil_get_size(const SkrovStencil *stencil)
{
    return stencil->size;
}

size_t skrov_stencil_get_tile_count(const SkrovStencil *stencil)
{
    return stencil->tiles->len;
}

const SkrovStencilTile *skrov_stencil_get_tile(const SkrovStencil *stencil, size_t index)
{
    return stencil->tiles->pdata[index];
}

const SkrovStencilTile *skrov_stencil_find_tile(const SkrovStencil *stencil, int32_t column,
                                                int32_t row)
{
    if (column < 0 || row < 0 || column > (stencil->size.x - 1) / SKROV_TILE_SIZE ||
        row > (stencil->size.y - 1) / SKROV_TILE_SIZE)
        return NULL;
    return g_hash_table_lookup(stencil->by_place, place_key(column, row));
}

static SkrovStencilTile *ensure_tile(SkrovStencil *stencil, int32_t column, int32_t row)
{
    SkrovStencilTile *tile = g_hash_table_lookup(stencil->by_place, place_key(column, row));
    if (!tile) {
        tile = g_new0(SkrovStencilTile, 1);
        tile->column = column;
        tile->row = row;
        g_ptr_array_add(stencil->tiles, tile);
        g_hash_table_insert(stencil->by_place, place_key(column, row), tile);
    }
    return tile;
}

static void add_word(SkrovStencil *stencil, int32_t column, int32_t y, uint64_t bits)
{
    bits &= skrov_low_bits(stencil->size.x - column * SKROV_TILE_SIZE);
    if (bits && column >= 0 && y >= 0 && y < stencil->size.y)
        ensure_tile(stencil, column, y >> 6)->rows[y & 63] |= bits;
}

void skrov_stencil_add_bits(SkrovStencil *stencil, int32_t x, int32_t y, uint64_t bits)
{
    add_word(stencil, x >> 6, y, bits << (x & 63));
    if (x & 63)
        add_word(stencil, (x >> 6) + 1, y, bits >> (64 - (x & 63)));
}

void skrov_stencil_add_point(SkrovStencil *stencil, int32_t x, int32_t y)
{
    skrov_stencil_add_bits(stencil, x, y, 1);
}

void skrov_stencil_add_rect(SkrovStencil *stencil, SkrovRect rect)
{
    rect = skrov_rect_intersect(rect, (SkrovRect){0, 0, stencil->size.x, stencil->size.y});
    int32_t right = rect.x + rect.width;
    int32_t bottom = rect.y + rect.height;
    for (int32_t top = rect.y & ~63; top < bottom; top += SKROV_TILE_SIZE) {
        for (int32_t left = rect.x & ~63; left < right; left += SKROV_TILE_SIZE) {
            SkrovStencilTile *tile = ensure_tile(stencil, left >> 6, top >> 6);
            uint64_t bits = skrov_bits_between(rect.x - left, right - left);
            for (int32_t y = MAX(rect.y, top); y < MIN(bottom, top + SKROV_TILE_SIZE); y++)
                tile->rows[y - top] |= bits;
        }
    }
}

/* Adds what falls on one of the set's tiles, of a tile whose corner is at `corner`. */
static void add_overlap(SkrovStencil *stencil, const SkrovStencilTile *tile, SkrovPoint corner,
                        SkrovPoint origin)
{
    if (origin.x < 0 || origin.y < 0)
        return;
    SkrovPoint shift = {corner.x - origin.x, corner.y - origin.y};
    uint64_t inside = skrov_low_bits(stencil->size.x - origin.x);
    int32_t end = MIN(SKROV_TILE_SIZE + MIN(shift.y, 0), stencil->size.y - origin.y);
    SkrovStencilTile *target = NULL;
    for (int32_t y = MAX(shift.y, 0); y < end; y++) {
        uint64_t row = tile->rows[y - shift.y];
        uint64_t bits = (shift.x >= 0 ? row << shift.x : row >> -shift.x) & inside;
        if (!bits)
            continue;
        if (!target)
            target = ensure_tile(stencil, origin.x >> 6, origin.y >> 6);
        target->rows[y] |= bits;
    }
}

static void add_tile_at(SkrovStencil *stencil, const SkrovStencilTile *tile, SkrovPoint shift)
{
    SkrovPoint corner = {tile->column * SKROV_TILE_SIZE + shift.x,
                         tile->row * SKROV_TILE_SIZE + shift.y};
    for (int32_t top = corner.y & ~63; top < corner.y + SKROV_TILE_SIZE; top += SKROV_TILE_SIZE) {
        for (int32_t left = corner.x & ~63; left < corner.x + SKROV_TILE_SIZE;
             left += SKROV_TILE_SIZE)
            add_overlap(stencil, tile, corner, (SkrovPoint){left, top});
    }
}

void skrov_stencil_add_tile(SkrovStencil *stencil, const SkrovStencilTile *tile)
{
    add_tile_at(stencil, tile, (SkrovPoint){0, 0});
}

void skrov_stencil_add_shifted(SkrovStencil *stencil, const SkrovStencil *other, SkrovPoint shift)
{
    for (size_t i = 0; i < other->tiles->len; i++)
        add_tile_at(stencil, other->tiles->pdata[i], shift);
}

static uint64_t reverse_bits(uint64_t bits)
{
    bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
    bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
    bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
    return __builtin_bswap64(bits);
}

static void add_reflection(SkrovStencil *stencil, bool left_right)
{
    g_autoptr(SkrovStencil) original = skrov_stencil_copy(stencil);
    for (size_t i = 0; i < original->tiles->len; i++) {
        const SkrovStencilTile *tile = original->tiles->pdata[i];
        int32_t x = tile->column * SKROV_TILE_SIZE;
        for (int32_t row = 0; row < SKROV_TILE_SIZE; row++) {
            int32_t y = tile->row * SKROV_TILE_SIZE + row;
            if (left_right) {
                skrov_stencil_add_bits(stencil, stencil->size.x - SKROV_TILE_SIZE - x, y,
                                       reverse_bits(tile->rows[row]));
            } else {
                skrov_stencil_add_bits(stencil, x, stencil->size.y - 1 - y, tile->rows[row]);
            }
        }
    }
}

void skrov_stencil_mirror(SkrovStencil *stencil, bool left_right, bool top_bottom)
{
    if (left_right)
        add_reflection(stencil, true);
    if (top_bottom)
        add_reflection(stencil, false);
}

/* Keeps the pixels that are in `other`, or with `invert` all ones, those that are not. */
static void keep_matching(SkrovStencil *stencil, const SkrovStencil *other, uint64_t invert)
{
    for (size_t i = 0; i < stencil->tiles->len; i++) {
        SkrovStencilTile *tile = stencil->tiles->pdata[i];
        const SkrovStencilTile *match = skrov_stencil_find_tile(other, tile->column, tile->row);
        for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
            tile->rows[y] &= (match ? match->rows[y] : 0) ^ invert;
    }
}

void skrov_stencil_subtract(SkrovStencil *stencil, const SkrovStencil *other)
{
    keep_matching(stencil, other, UINT64_MAX);
}

void skrov_stencil_intersect(SkrovStencil *stencil, const SkrovStencil *other)
{
    keep_matching(stencil, other, 0);
}

bool skrov_stencil_contains(const SkrovStencil *stencil, int32_t x, int32_t y)
{
    const SkrovStencilTile *tile = skrov_stencil_find_tile(stencil, x >> 6, y >> 6);
    return tile && (tile->rows[y & 63] >> (x & 63) & 1);
}

SkrovCover skrov_stencil_get_cover(const SkrovStencil *stencil, SkrovRect rect)
{
    int32_t right = rect.x + rect.width;
    int32_t bottom = rect.y + rect.height;
    uint64_t present = 0;
    uint64_t absent = 0;
    for (int32_t top = rect.y & ~63; top < bottom; top += SKROV_TILE_SIZE) {
        for (int32_t left = rect.x & ~63; left < right; left += SKROV_TILE_SIZE) {
            const SkrovStencilTile *tile = skrov_stencil_find_tile(stencil, left >> 6, top >> 6);
            uint64_t bits = skrov_bits_between(rect.x - left, right - left);
            absent |= tile ? 0 : bits;
            for (int32_t y = MAX(rect.y - top, 0); tile && y < MIN(bottom - top, SKROV_TILE_SIZE);
                 y++) {
                present |= bits & tile->rows[y];
                absent |= bits & ~tile->rows[y];
            }
        }
    }
    if (!present)
        return SKROV_COVER_NONE;
    return absent ? SKROV_COVER_SOME : SKROV_COVER_ALL;
}

uint64_t skrov_stencil_count(const SkrovStencil *stencil)
{
    uint64_t count = 0;
    for (size_t i = 0; i < stencil->tiles->len; i++) {
        for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
            count += __builtin_popcountll(skrov_stencil_get_tile(stencil, i)->rows[y]);
    }
    return count;
}

SkrovRect skrov_stencil_get_bounds(const SkrovStencil *stencil)
{
    SkrovRect bounds = {0};
    for (size_t i = 0; i < stencil->tiles->len; i++) {
        const SkrovStencilTile *tile = stencil->tiles->pdata[i];
        uint64_t columns = 0;
        uint64_t rows = 0;
        for (size_t y = 0; y < SKROV_TILE_SIZE; y++) {
            columns |= tile->rows[y];
            rows |= (uint64_t)(tile->rows[y] != 0) << y;
        }
        if (!rows)
            continue;
        SkrovPoint origin = {tile->column * SKROV_TILE_SIZE, tile->row * SKROV_TILE_SIZE};
        SkrovPoint first = {origin.x + __builtin_ctzll(columns), origin.y + __builtin_ctzll(rows)};
        SkrovPoint last = {origin.x + 63 - __builtin_clzll(columns),
                           origin.y + 63 - __builtin_clzll(rows)};
        bounds = skrov_rect_union(bounds, skrov_rect_between(first, last));
    }
    return bounds;
}
