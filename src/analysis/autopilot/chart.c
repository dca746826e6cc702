#include "chart.h"

#include "level/stencil.h"

enum {
    COMFORTABLE_CELLS = 1 << 17,
    MAX_CELLS = 1 << 20,
};

/* Cells are small beside the ship, so that none has poses from both sides of a wall. */
static int32_t choose_shift(const SkrovScene *scene, SkrovRect area)
{
    SkrovPoint ship = skrov_hull_get_size(scene->hull);
    int32_t side = MIN(ship.x, ship.y);
    int32_t pixels = area.width * area.height;
    int32_t shift = 0;
    for (; shift < 6; shift++) {
        int32_t cells = pixels >> 2 * shift;
        int32_t next = 2 << shift;
        bool worthwhile = cells > COMFORTABLE_CELLS ? 2 * next <= side : 5 * next <= side;
        if (cells <= MAX_CELLS && !worthwhile)
            break;
    }
    return shift;
}

static SkrovChart *new_empty(const SkrovScene *scene, SkrovRect tiles)
{
    SkrovRect area = {tiles.x * SKROV_TILE_SIZE, tiles.y * SKROV_TILE_SIZE,
                      tiles.width * SKROV_TILE_SIZE, tiles.height * SKROV_TILE_SIZE};
    SkrovChart *chart = g_new(SkrovChart, 1);
    chart->shift = choose_shift(scene, area);
    area = skrov_rect_grow(area, 1 << chart->shift);
    chart->origin = (SkrovPoint){area.x, area.y};
    chart->columns = area.width >> chart->shift;
    chart->rows = area.height >> chart->shift;
    chart->angles = g_new0(uint64_t, skrov_chart_get_cell_count(chart));
    chart->depth = g_new0(uint8_t, skrov_chart_get_cell_count(chart));
    chart->landings = g_array_new(FALSE, FALSE, sizeof(int32_t));
    return chart;
}

static int32_t cell_at(const SkrovChart *chart, int32_t x, int32_t y)
{
    return ((y - chart->origin.y) >> chart->shift) * chart->columns +
           ((x - chart->origin.x) >> chart->shift);
}

static SkrovRect cell_rect(const SkrovChart *chart, int32_t cell)
{
    int32_t side = 1 << chart->shift;
    return (SkrovRect){chart->origin.x + cell % chart->columns * side,
                       chart->origin.y + cell / chart->columns * side, side, side};
}

/* Adds `angles` to each cell in which the plane has a position. */
static void add_plane(SkrovChart *chart, SkrovRect tile, const SkrovPlane *plane, uint64_t angles)
{
    int32_t side = 1 << chart->shift;
    uint64_t in_cell = skrov_low_bits(side);
    for (int32_t top = 0; top < SKROV_TILE_SIZE; top += side) {
        uint64_t any = 0;
        for (int32_t y = top; y < top + side; y++)
            any |= plane->rows[y];
        uint64_t *cell = &chart->angles[cell_at(chart, tile.x, tile.y + top)];
        for (int32_t x = 0; any && x < SKROV_TILE_SIZE; x += side, cell++)
            *cell |= any >> x & in_cell ? angles : 0;
    }
}

static void add_reached_tile(SkrovChart *chart, const SkrovReach *reach, size_t index)
{
    const SkrovPoseMap *map = reach->poses;
    const SkrovPoseSet *set = reach->tiles[index];
    SkrovRect tile = skrov_tile_rect(skrov_pose_map_locate(map, index));
    add_plane(chart, tile, &set->at_every_angle, UINT64_MAX);
    for (int32_t angle = 0; set != map->open && angle < map->angle_count; angle++)
        add_plane(chart, tile, &set->angles[angle], UINT64_C(1) << angle);

    SkrovPlane landings;
    if (!skrov_pose_map_find_landings(map, index, set, &landings))
        return;
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
        for (uint64_t bits = landings.rows[y]; bits; bits &= bits - 1) {
            int32_t cell = cell_at(chart, tile.x + __builtin_ctzll(bits), tile.y + y);
            g_array_append_val(chart->landings, cell);
        }
    }
}

/* Takes the ship for a point, which lands half its height above the goal. */
static void add_terrain_tile(SkrovChart *chart, const SkrovScene *scene, SkrovPoint at)
{
    const SkrovLevel *level = scene->level;
    SkrovRect tile = skrov_tile_rect(at);
    bool inside = skrov_level_contains(level, tile.x, tile.y);
    const SkrovTerrainTile *cells = inside ? &skrov_level_get_tile(level, at.x, at.y)->cells : NULL;
    int32_t side = 1 << chart->shift;
    int32_t lift = MAX(skrov_hull_get_size(scene->hull).y / 2, side);
    for (int32_t top = 0; top < SKROV_TILE_SIZE; top += side) {
        uint64_t solid = 0;
        uint64_t goal = 0;
        for (int32_t y = top; cells && y < top + side; y++) {
            solid |= cells->solid[y];
            goal |= cells->goal[y];
        }
        for (int32_t x = 0; x < SKROV_TILE_SIZE; x += side) {
            if (!(solid >> x & skrov_low_bits(side)))
                chart->angles[cell_at(chart, tile.x + x, tile.y + top)] = UINT64_MAX;
            if (goal >> x & skrov_low_bits(side)) {
                int32_t cell = cell_at(chart, tile.x + x, tile.y + top - lift);
                g_array_append_val(chart->landings, cell);
            }
        }
    }
}

/* A drifting ship is held inside the level, whatever the reach map says. */
static void close_outside(SkrovChart *chart, const SkrovScene *scene)
{
    SkrovPoint ship = skrov_hull_get_size(scene->hull);
    SkrovRect allowed = {ship.x / 2, ship.y / 2, MAX(scene->level->width - ship.x, 0) + 1,
                         MAX(scene->level->height - ship.y, 0) + 1};
    for (int32_t cell = 0; cell < skrov_chart_get_cell_count(chart); cell++) {
        if (skrov_rect_is_empty(skrov_rect_intersect(cell_rect(chart, cell), allowed)))
            chart->angles[cell] = 0;
    }
}

/* The border does not count as a wall, since the air goes on beyond it. */
static void measure_depth(SkrovChart *chart)
{
    int32_t count = skrov_chart_get_cell_count(chart);
    int32_t columns = chart->columns;
    uint8_t *depth = chart->depth;
    for (int32_t i = 0; i < count; i++) {
        bool border = i < columns || i >= count - columns || (i + 1) % columns < 2;
        if (border)
            depth[i] = UINT8_MAX;
        else if (chart->angles[i])
            depth[i] = MIN(MIN(depth[i - 1], depth[i - columns]) + 1, UINT8_MAX);
    }
    for (int32_t i = count - 1; i >= 0; i--) {
        if (chart->angles[i])
            depth[i] = MIN(MIN(depth[i + 1], depth[i + columns]) + 1, depth[i]);
    }
}

SkrovChart *skrov_chart_new(const SkrovScene *scene, const SkrovReach *reach,
                            const SkrovProgress *progress)
{
    int32_t margin = skrov_hull_get_radius(scene->hull) + SKROV_MAX_SPRITE_SIDE / 2;
    SkrovRect tiles =
        reach ? reach->poses->grid
              : skrov_tiles_under(skrov_rect_grow(skrov_level_get_bounds(scene->level), margin));
    SkrovChart *chart = new_empty(scene, tiles);
    for (int32_t i = 0; i < tiles.width * tiles.height; i++) {
        if (skrov_progress_is_cancelled(progress))
            return chart;
        if (!reach)
            add_terrain_tile(chart, scene,
                             (SkrovPoint){tiles.x + i % tiles.width, tiles.y + i / tiles.width});
        else if (reach->tiles[i])
            add_reached_tile(chart, reach, i);
    }
    if (scene->rules->steering == SKROV_STEERING_DRIFT)
        close_outside(chart, scene);
    measure_depth(chart);
    return chart;
}

void skrov_chart_free(SkrovChart *chart)
{
    g_free(chart->angles);
    g_free(chart->depth);
    g_array_unref(chart->landings);
    g_free(chart);
}
