/* A chamfer distance transform: one pass from the top left, and one back. */
#include "clearance.h"

#include "level/stencil.h"

enum {
    STRAIGHT = SKROV_CLEARANCE_UNIT,
    DIAGONAL = 7,
};

/* The 64 pixels of a row that begin at column × 64, which may lie anywhere. */
typedef uint64_t (*ObstacleFunc)(int32_t column, int32_t y, gconstpointer data);

static void start_row(SkrovClearance *map, int32_t y, ObstacleFunc obstacles, gconstpointer data)
{
    uint16_t *row = &map->values[skrov_clearance_index(map, (SkrovPoint){0, y})];
    int32_t left = map->area.x;
    int32_t right = left + map->area.width;
    for (int32_t x = left; x < right; x++)
        row[x] = map->most;
    for (int32_t column = left >> 6; column * SKROV_TILE_SIZE < right; column++) {
        int32_t first = column * SKROV_TILE_SIZE;
        uint64_t bits =
            obstacles(column, y, data) & skrov_bits_between(left - first, right - first);
        for (; bits; bits &= bits - 1)
            row[first + __builtin_ctzll(bits)] = 0;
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

static SkrovClearance *measure(SkrovRect area, int32_t range, ObstacleFunc obstacles,
                               gconstpointer data, const SkrovProgress *progress, GError **error)
{
    ptrdiff_t width = area.width;
    g_autofree SkrovClearance *map =
        g_malloc(sizeof *map + width * area.height * sizeof *map->values);
    map->area = area;
    map->most = range * SKROV_CLEARANCE_UNIT;

    for (int32_t y = 0; y < area.height && !skrov_progress_is_cancelled(progress); y++) {
        start_row(map, area.y + y, obstacles, data);
        if (y > 0)
            relax_row(&map->values[y * width + 1], width, 1);
    }
    for (int32_t y = area.height - 2; y >= 0 && !skrov_progress_is_cancelled(progress); y--)
        relax_row(&map->values[(y + 1) * width - 2], width, -1);
    return skrov_progress_check(progress, error) ? g_steal_pointer(&map) : NULL;
}

static uint64_t get_solid(int32_t column, int32_t y, gconstpointer level)
{
    return skrov_level_contains(level, column * SKROV_TILE_SIZE, y)
               ? skrov_level_get_tile(level, column, y >> 6)->cells.solid[y & 63]
               : 0;
}

SkrovClearance *skrov_clearance_new(const SkrovLevel *level, int32_t range,
                                    const SkrovProgress *progress, GError **error)
{
    return measure(skrov_rect_grow(skrov_level_get_bounds(level), range + 2), range, get_solid,
                   level, progress, error);
}

static uint64_t get_blocked_upright(int32_t column, int32_t y, gconstpointer data)
{
    const SkrovPoseMap *poses = data;
    ptrdiff_t index = skrov_pose_map_find_tile(poses, (SkrovPoint){column, y >> 6});
    if (index < 0)
        return 0;
    return poses->tiles[index] ? ~poses->tiles[index]->angles[0].rows[y & 63] : UINT64_MAX;
}

SkrovClearance *skrov_clearance_new_for_ship(const SkrovPoseMap *poses, int32_t range,
                                             const SkrovProgress *progress, GError **error)
{
    int32_t margin = skrov_hull_get_radius(poses->scene->collider) + range + 2;
    return measure(skrov_rect_grow(skrov_level_get_bounds(poses->scene->level), margin), range,
                   get_blocked_upright, poses, progress, error);
}
