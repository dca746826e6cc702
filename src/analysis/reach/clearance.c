/* A chamfer distance transform: one pass from the top left, and one back. */
#include "clearance.h"

#include "base/parallel.h"
#include "level/pixels/stencil.h"

enum {
    STRAIGHT = SKROV_CLEARANCE_UNIT,
    DIAGONAL = 7,
    MOST_POSITIONS = 1 << 25,
    BLOCK_SIDE = 1024, /* pixels that are measured at a time */
};

/* The 64 pixels of a row that begin at column × 64, which may lie anywhere. */
typedef uint64_t (*ObstacleFunc)(int32_t column, int32_t y, gconstpointer data);

typedef struct {
    SkrovRect area; /* what was asked for, and all round it that can have a say */
    int16_t values[];
} Distances;

static int16_t *get_row(Distances *map, int32_t y)
{
    return &map->values[(ptrdiff_t)(y - map->area.y) * map->area.width];
}

/* Returns how many obstacles it has. */
static int32_t start_row(Distances *map, int32_t y, int16_t most, ObstacleFunc obstacles,
                         gconstpointer data)
{
    int16_t *row = get_row(map, y);
    int32_t left = map->area.x;
    int32_t right = left + map->area.width;
    int32_t count = 0;
    for (int32_t x = 0; x < map->area.width; x++)
        row[x] = most;
    for (int32_t column = left >> 6; column * SKROV_TILE_SIZE < right; column++) {
        int32_t first = column * SKROV_TILE_SIZE;
        uint64_t bits =
            obstacles(column, y, data) & skrov_bits_between(left - first, right - first);
        while (bits) {
            int32_t start = __builtin_ctzll(bits);
            int32_t end = skrov_bits_find_run_end(bits, start);
            memset(&row[first + start - left], 0, (end - start) * sizeof *row);
            count += end - start;
            bits &= ~skrov_low_bits(end);
        }
    }
    return count;
}

/* `step` is 1 on the way down and -1 on the way back, and `pixel` is the first of its row. */
static void relax_row(int16_t *pixel, ptrdiff_t width, ptrdiff_t step)
{
    int32_t last = pixel[-step];
    for (ptrdiff_t i = 2; i < width; i++, pixel += step) {
        const int16_t *behind = pixel - step * width;
        int32_t across = MIN(behind[0] + STRAIGHT, MIN(behind[-1], behind[1]) + DIAGONAL);
        int32_t here = MIN(*pixel, across);
        last = MIN(here, last + STRAIGHT);
        *pixel = (int16_t)last;
    }
}

static Distances *measure(SkrovRect wanted, int32_t range, ObstacleFunc obstacles,
                          gconstpointer data)
{
    SkrovRect area = skrov_rect_grow(wanted, range + 1);
    Distances *map = g_malloc(sizeof *map + (size_t)area.width * area.height * sizeof *map->values);
    map->area = area;
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        count += start_row(map, y, (int16_t)(range * STRAIGHT), obstacles, data);
    if (count == 0 || count == area.width * area.height)
        return map;

    /* A way into the wanted rows need never turn back, so each pass can stop behind them. */
    for (int32_t y = area.y + area.height - 2; y >= wanted.y; y--)
        relax_row(get_row(map, y) + area.width - 2, area.width, -1);
    for (int32_t y = area.y + 1; y < wanted.y + wanted.height; y++)
        relax_row(get_row(map, y) + 1, area.width, 1);
    return map;
}

static uint64_t get_inside(const SkrovLevel *level, int32_t column, int32_t y)
{
    return skrov_level_contains(level, column * SKROV_TILE_SIZE, y)
               ? skrov_low_bits(level->width - column * SKROV_TILE_SIZE)
               : 0;
}

static uint64_t get_solid(int32_t column, int32_t y, gconstpointer data)
{
    const SkrovScene *scene = data;
    uint64_t inside = get_inside(scene->level, column, y);
    return (inside ? skrov_level_get_tile(scene->level, column, y >> 6)->cells.solid[y & 63] : 0) |
           (scene->rules->edge == SKROV_EDGE_SOLID ? ~inside : 0);
}

static uint64_t get_air(int32_t column, int32_t y, gconstpointer data)
{
    const SkrovScene *scene = data;
    return get_inside(scene->level, column, y) & ~get_solid(column, y, scene);
}

void skrov_clearance_measure(const SkrovScene *scene, SkrovRect area, int32_t range,
                             bool with_depth, int16_t *values)
{
    g_autofree Distances *to_solid = measure(area, range, get_solid, scene);
    g_autofree Distances *to_air = with_depth ? measure(area, range, get_air, scene) : NULL;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const int16_t *clearance = get_row(to_solid, y) + (area.x - to_solid->area.x);
        const int16_t *depth = to_air ? get_row(to_air, y) + (area.x - to_air->area.x) : clearance;
        for (int32_t x = 0; x < area.width; x++)
            *values++ = (int16_t)(clearance[x] ? clearance[x] : -depth[x]);
    }
}

static uint64_t get_blocked_upright(int32_t column, int32_t y, gconstpointer data)
{
    const SkrovPoseMap *poses = data;
    if (!skrov_rect_contains(poses->tiles.grid.tiles, column, y >> 6))
        return 0;
    const SkrovPoseTile *tile = skrov_tile_table_get(&poses->tiles, (SkrovPoint){column, y >> 6});
    return tile ? ~tile->unturned.rows[y & 63] : UINT64_MAX;
}

typedef struct {
    SkrovShipClearance *map;
    const SkrovPoseMap *poses;
    int32_t range;
    int32_t blocks_across;
} Job;

static void measure_block(size_t index, gpointer data)
{
    const Job *job = data;
    SkrovShipClearance *map = job->map;
    int32_t shift = map->shift;
    int32_t side = BLOCK_SIDE >> shift;
    SkrovRect block =
        skrov_rect_intersect((SkrovRect){(int32_t)index % job->blocks_across * side,
                                         (int32_t)index / job->blocks_across * side, side, side},
                             (SkrovRect){0, 0, map->columns, map->rows});
    SkrovRect area = {map->origin.x + (block.x << shift), map->origin.y + (block.y << shift),
                      block.width << shift, block.height << shift};
    g_autofree Distances *exact = measure(area, job->range, get_blocked_upright, job->poses);
    for (int32_t y = 0; y < block.height; y++) {
        const int16_t *row = get_row(exact, area.y + (y << shift)) + (area.x - exact->area.x);
        int16_t *values = &map->values[(ptrdiff_t)(block.y + y) * map->columns + block.x];
        for (int32_t x = 0; x < block.width; x++)
            values[x] = row[x << shift];
    }
}

SkrovShipClearance *skrov_ship_clearance_new(const SkrovPoseMap *poses, int32_t range,
                                             const SkrovProgress *progress, GError **error)
{
    int32_t margin = skrov_hull_get_radius(poses->scene->collider) + range + 2;
    SkrovRect area = skrov_rect_grow(skrov_level_get_bounds(poses->scene->level), margin);
    int32_t shift = 0;
    while ((area.width >> shift) * (area.height >> shift) > MOST_POSITIONS)
        shift++;
    SkrovShipClearance head = {{area.x, area.y}, shift, area.width >> shift, area.height >> shift};
    g_autofree SkrovShipClearance *map =
        g_malloc(sizeof head + (size_t)head.columns * head.rows * sizeof *head.values);
    *map = head;
    int32_t across = ((head.columns << shift) + BLOCK_SIDE - 1) / BLOCK_SIDE;
    int32_t down = ((head.rows << shift) + BLOCK_SIDE - 1) / BLOCK_SIDE;
    SkrovLoop loop = {measure_block, &(Job){map, poses, range, across}, (size_t)across * down, 1};
    SkrovProgress quiet = skrov_progress_quiet(progress);
    return skrov_loop_run(&loop, &quiet, error) ? g_steal_pointer(&map) : NULL;
}
