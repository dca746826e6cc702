/* A chamfer distance transform: one pass from the top left, and one back. */
#include "clearance.h"

#include "base/parallel.h"

enum {
    STRAIGHT = SKROV_CLEARANCE_UNIT,
    DIAGONAL = 7,
};

static void start_row(SkrovClearance *map, const SkrovLevel *level, int32_t y)
{
    uint16_t *row = &map->values[skrov_clearance_index(map, (SkrovPoint){0, y})];
    for (int32_t x = map->area.x; x < map->area.x + map->area.width; x++)
        row[x] = map->most;
    for (int32_t column = 0; y >= 0 && y < level->height && column < level->columns; column++) {
        uint64_t solid = skrov_level_get_tile(level, column, y >> 6)->cells.solid[y & 63];
        for (; solid; solid &= solid - 1)
            row[column * SKROV_TILE_SIZE + __builtin_ctzll(solid)] = 0;
    }
}

/* `step` is 1 on the way down and -1 on the way back, and `pixel` is the first of its row. */
static void relax_row(uint16_t *pixel, ptrdiff_t width, ptrdiff_t step)
{
    int32_t last = pixel[-step];
    for (ptrdiff_t i = 2; i < width; i++, pixel += step) {
        const uint16_t *behind = pixel - step * width;
        int32_t across = MIN(behind[0] + STRAIGHT, MIN(behind[-1], behind[1]) + DIAGONAL);
        int32_t here = MIN(*pixel, across);
        last = MIN(here, last + STRAIGHT);
        *pixel = last;
    }
}

SkrovClearance *skrov_clearance_new(const SkrovLevel *level, int32_t range,
                                    const SkrovProgress *progress, GError **error)
{
    SkrovRect area = skrov_rect_grow(skrov_level_get_bounds(level), range + 2);
    ptrdiff_t width = area.width;
    g_autofree SkrovClearance *map =
        g_malloc(sizeof *map + width * area.height * sizeof *map->values);
    map->area = area;
    map->most = range * SKROV_CLEARANCE_UNIT;

    for (int32_t y = 0; y < area.height && !skrov_progress_is_cancelled(progress); y++) {
        start_row(map, level, area.y + y);
        if (y > 0)
            relax_row(&map->values[y * width + 1], width, 1);
    }
    for (int32_t y = area.height - 2; y >= 0 && !skrov_progress_is_cancelled(progress); y--)
        relax_row(&map->values[(y + 1) * width - 2], width, -1);
    return skrov_progress_check(progress, error) ? g_steal_pointer(&map) : NULL;
}
