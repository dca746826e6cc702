/* The terrain look-ups of a tick, inline. Coordinates are wide so that no sum can overflow. */
#pragma once

#include "skrov-physics.h"

static inline bool terrain_is_solid(const SkrovTerrain *terrain, int64_t x, int64_t y)
{
    if ((uint64_t)x >= (uint64_t)terrain->width || (uint64_t)y >= (uint64_t)terrain->height)
        return false;
    const SkrovTerrainTile *tile = terrain->tiles[(y >> 6) * terrain->columns + (x >> 6)];
    return (tile->solid[y & 63] >> (x & 63)) & 1;
}

/* Pixels, the last column and row included. */
typedef struct {
    int64_t left, top, right, bottom;
} Area;

static inline Area area_around(int64_t x, int64_t y, int32_t reach)
{
    return (Area){x - reach, y - reach, x + reach, y + reach};
}

static inline bool area_is_empty(Area area)
{
    return area.left > area.right || area.top > area.bottom;
}

static inline int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline Area area_intersect(Area a, Area b)
{
    return (Area){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                  lesser(a.bottom, b.bottom)};
}

/* Extends an area to cover some of the 8×8 blocks of the tile whose corner is (x, y). */
static inline Area area_add_blocks(Area area, uint64_t blocks, int64_t x, int64_t y)
{
    uint64_t columns = blocks | blocks >> 32;
    columns |= columns >> 16;
    columns = (columns | columns >> 8) & 0xFF;
    return (Area){lesser(area.left, x + 8 * __builtin_ctzll(columns)),
                  lesser(area.top, y + (__builtin_ctzll(blocks) & 56)),
                  greater(area.right, x + 8 * (63 - __builtin_clzll(columns)) + 7),
                  greater(area.bottom, y + ((63 - __builtin_clzll(blocks)) | 7))};
}

/* An area that covers all that is solid within `area`. It judges by whole 8×8 blocks. */
__attribute__((always_inline)) static inline Area terrain_find_solid(const SkrovTerrain *terrain,
                                                                     Area area)
{
    Area found = {INT32_MAX, INT32_MAX, -1, -1};
    area = area_intersect(area, (Area){0, 0, terrain->width - 1, terrain->height - 1});
    if (area_is_empty(area))
        return found;

    const uint64_t every_row = 0x0101010101010101;
    uint64_t from_left = ((0xFFU << (area.left >> 3 & 7)) & 0xFF) * every_row;
    uint64_t to_right = (0xFFU >> (7 - (area.right >> 3 & 7))) * every_row;
    uint64_t rows = UINT64_MAX << (area.top & 56);
    for (int64_t row = area.top >> 6; row <= area.bottom >> 6; row++, rows = UINT64_MAX) {
        if (row == area.bottom >> 6)
            rows &= UINT64_MAX >> (56 - (area.bottom & 56));
        uint64_t blocks = rows & from_left;
        for (int64_t column = area.left >> 6; column <= area.right >> 6; column++, blocks = rows) {
            if (column == area.right >> 6)
                blocks &= to_right;
            blocks &= terrain->tiles[row * terrain->columns + column]->solid_blocks;
            if (blocks)
                found = area_add_blocks(found, blocks, column << 6, row << 6);
        }
    }
    return found;
}

/* Exact, and for small areas. The area must lie within the terrain's tiles. */
static inline bool terrain_has_solid(const SkrovTerrain *terrain, Area area)
{
    for (int64_t top = area.top; top <= area.bottom; top = (top | 63) + 1) {
        int64_t last = lesser(area.bottom, top | 63) & 63;
        for (int64_t left = area.left; left <= area.right; left = (left | 63) + 1) {
            const SkrovTerrainTile *tile =
                terrain->tiles[(top >> 6) * terrain->columns + (left >> 6)];
            uint64_t solid = 0;
            for (int64_t y = top & 63; y <= last; y++)
                solid |= tile->solid[y];
            if (solid >> (left & 63) << (63 - (lesser(area.right, left | 63) - left)))
                return true;
        }
    }
    return false;
}
