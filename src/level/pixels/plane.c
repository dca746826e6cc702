#include "plane.h"

uint64_t skrov_bits_flood(uint64_t seeds, uint64_t free)
{
    if (seeds == 0 || seeds == free)
        return seeds;
    /* Upward, the carry of an addition does it. */
    seeds |= ((free + seeds) ^ free) & free;
    for (int32_t step = 1; step < 64; step *= 2) {
        seeds |= free & seeds >> step;
        free &= free >> step;
    }
    return seeds;
}

static bool spread_to_row(SkrovPlane *plane, const SkrovPlane *free, size_t from, size_t to)
{
    uint64_t gained = plane->rows[from] & free->rows[to] & ~plane->rows[to];
    if (gained)
        plane->rows[to] |= skrov_bits_flood(gained, free->rows[to]);
    return gained != 0;
}

void skrov_plane_flood(SkrovPlane *plane, const SkrovPlane *free)
{
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        plane->rows[y] = skrov_bits_flood(plane->rows[y], free->rows[y]);
    for (bool grew = true; grew;) {
        for (size_t y = 1; y < SKROV_TILE_SIZE; y++)
            spread_to_row(plane, free, y - 1, y);
        grew = false;
        for (size_t y = SKROV_TILE_SIZE - 1; y > 0; y--)
            grew |= spread_to_row(plane, free, y, y - 1);
    }
}
