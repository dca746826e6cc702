#include "obstacles.h"

#define WIDEST_GATE 8.0F /* units to each side */
#define FAR_APART 4.0F

static void flood(const SkrovObstacles *obstacles, int32_t seed, GArray *waiting)
{
    const SkrovNavGrid *grid = obstacles->chart->grid;
    int32_t count = skrov_nav_grid_get_cell_count(grid);
    int32_t label = (int32_t)obstacles->places->len;
    obstacles->labels[seed] = label;
    g_array_append_val(waiting, seed);
    while (waiting->len > 0) {
        int32_t cell = g_array_index(waiting, int32_t, --waiting->len);
        /* A row's end touches the next row's start, but both are border, and so are one anyway. */
        for (int32_t i = 0; i < 9; i++) {
            int32_t next = cell + (i / 3 - 1) * grid->columns + i % 3 - 1;
            if (next >= 0 && next < count && !grid->angles[next] && !obstacles->labels[next]) {
                obstacles->labels[next] = label;
                g_array_append_val(waiting, next);
            }
        }
    }
}

SkrovObstacles skrov_obstacles_find(const SkrovChart *chart)
{
    int32_t count = skrov_nav_grid_get_cell_count(chart->grid);
    SkrovObstacles obstacles = {chart, g_new0(int32_t, count),
                                g_array_new(FALSE, FALSE, sizeof(SkrovVector))};
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t cell = 0; cell < count; cell++) {
        if (chart->grid->angles[cell] || obstacles.labels[cell])
            continue;
        SkrovVector place = skrov_nav_grid_get_centre(chart->grid, cell);
        g_array_append_val(obstacles.places, place);
        flood(&obstacles, cell, waiting);
    }
    return obstacles;
}

void skrov_obstacles_clear(SkrovObstacles *obstacles)
{
    g_free(obstacles->labels);
    g_array_unref(obstacles->places);
}

static bool passes_above(SkrovVector from, SkrovVector to, SkrovVector place)
{
    return (from.x < place.x) != (to.x < place.x) &&
           from.y + (to.y - from.y) * (place.x - from.x) / (to.x - from.x) < place.y;
}

/* Of the leg, and of a straight line on from its end to `end`. */
static int32_t count_passes_above(const SkrovLeg *leg, SkrovVector end, SkrovVector place)
{
    int32_t count = passes_above(skrov_leg_get_end(leg)->position, end, place);
    for (int32_t i = 1; i < leg->count; i++)
        count += passes_above(leg->points[i - 1].position, leg->points[i].position, place);
    return count;
}

bool skrov_obstacles_separate(const SkrovObstacles *obstacles, const SkrovLeg *a, const SkrovLeg *b)
{
    SkrovVector end = skrov_leg_get_end(a)->position;
    SkrovVector rest = vector_subtract(skrov_leg_get_end(b)->position, end);
    bool is_same_pad =
        skrov_chart_measure_run(obstacles->chart, end, vector_unit(rest), vector_length(rest)) >=
            vector_length(rest) &&
        skrov_chart_measure_goal(obstacles->chart, vector_along(end, rest, 0.5F)) >= 0;
    if (!is_same_pad && vector_length(rest) > FAR_APART * obstacles->chart->unit)
        return true;
    for (guint i = 0; i < obstacles->places->len; i++) {
        SkrovVector place = g_array_index(obstacles->places, SkrovVector, i);
        if ((count_passes_above(a, end, place) + count_passes_above(b, end, place)) % 2)
            return true;
    }
    return false;
}

/* Returns the obstacle that it comes to, or 0. */
static int32_t add_half_gate(const SkrovObstacles *obstacles, const SkrovLegPoint *point,
                             float side, GArray *cells)
{
    const SkrovNavGrid *grid = obstacles->chart->grid;
    float step = (float)(1 << grid->shift) / 2;
    for (int32_t i = 0; (float)i * step < WIDEST_GATE * obstacles->chart->unit; i++) {
        int32_t cell = skrov_nav_grid_find_cell(
            grid,
            vector_along(point->position, vector_normal(point->direction), side * (float)i * step));
        if (obstacles->labels[cell])
            return obstacles->labels[cell];
        g_array_append_val(cells, cell);
    }
    return 0;
}

GArray *skrov_obstacles_list_gate(const SkrovObstacles *obstacles, const SkrovLegPoint *point)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(int32_t));
    int32_t left = add_half_gate(obstacles, point, -1, cells);
    int32_t right = add_half_gate(obstacles, point, 1, cells);
    return left && right && left != right ? g_steal_pointer(&cells) : NULL;
}
