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

/* False only if nothing is solid within `reach` of (x, y). Judges by whole 8×8 blocks. */
static inline bool terrain_may_be_solid(const SkrovTerrain *terrain, int64_t x, int64_t y,
                                        int32_t reach)
{
    int64_t left = x - reach < 0 ? 0 : x - reach;
    int64_t top = y - reach < 0 ? 0 : y - reach;
    int64_t right = x + reach >= terrain->width ? terrain->width - 1 : x + reach;
    int64_t bottom = y + reach >= terrain->height ? terrain->height - 1 : y + reach;
    if (left > right || top > bottom)
        return false;

    const uint64_t every_row = 0x0101010101010101;
    uint64_t from_left = ((0xFFU << (left >> 3 & 7)) & 0xFF) * every_row;
    uint64_t to_right = (0xFFU >> (7 - (right >> 3 & 7))) * every_row;
    uint64_t rows = UINT64_MAX << (top & 56);
    for (int64_t row = top >> 6; row <= bottom >> 6; row++, rows = UINT64_MAX) {
        if (row == bottom >> 6)
            rows &= UINT64_MAX >> (56 - (bottom & 56));
        const SkrovTerrainTile *const *tiles = terrain->tiles + row * terrain->columns;
        uint64_t blocks = rows & from_left;
        for (int64_t column = left >> 6; column < right >> 6; column++, blocks = rows) {
            if (tiles[column]->solid_blocks & blocks)
                return true;
        }
        if (tiles[right >> 6]->solid_blocks & blocks & to_right)
            return true;
    }
    return false;
}
