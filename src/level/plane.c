#include "plane.h"

/* Extends each seed to the whole of its run of free bits. */
static uint64_t fill_row(uint64_t seeds, uint64_t free)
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
        plane->rows[to] |= fill_row(gained, free->rows[to]);
    return gained != 0;
}

void skrov_plane_flood(SkrovPlane *plane, const SkrovPlane *free)
{
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        plane->rows[y] = fill_row(plane->rows[y], free->rows[y]);
    for (bool grew = true; grew;) {
        for (size_t y = 1; y < SKROV_TILE_SIZE; y++)
            spread_to_row(plane, free, y - 1, y);
        grew = false;
        for (size_t y = SKROV_TILE_SIZE - 1; y > 0; y--)
            grew |= spread_to_row(plane, free, y, y - 1);
    }
}
