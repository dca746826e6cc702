#include "distance-field.h"

#include "analysis/navigation/march.h"

#include <math.h>

enum {
    DEAD_END_RADIUS = 48,
    DEAD_END_COST = 12,
    OBJECT_COST = 20, /* not infinite, since it may move, die or be pushed aside */
};

static void add_dead_end(float *costs, const SkrovNavGrid *grid, SkrovPoint dead_end)
{
    int32_t radius = MAX(DEAD_END_RADIUS >> grid->shift, 2);
    SkrovRect centre = {(dead_end.x - grid->origin.x) >> grid->shift,
                        (dead_end.y - grid->origin.y) >> grid->shift, 1, 1};
    SkrovRect area = skrov_rect_intersect(skrov_rect_grow(centre, radius),
                                          (SkrovRect){0, 0, grid->columns, grid->rows});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            float off = hypotf((float)(x - centre.x), (float)(y - centre.y)) / (float)radius;
            costs[y * grid->columns + x] +=
                (float)(DEAD_END_COST << grid->shift) * fmaxf(1 - off, 0);
        }
    }
}

/* What it costs to cross each cell. */
static float *new_costs(const SkrovNavGrid *grid, const SkrovSearchWeights *weights,
                        const GArray *dead_ends)
{
    float side = (float)(1 << grid->shift);
    float *costs = g_new0(float, skrov_nav_grid_get_cell_count(grid));
    for (int32_t i = 0; i < skrov_nav_grid_get_cell_count(grid); i++) {
        float closeness = MAX(1 - (float)grid->depth[i] * side / weights->near_distance, 0);
        float tightness = grid->angles[i] == UINT64_MAX
                              ? 0
                              : 1 - (float)__builtin_popcountll(grid->angles[i]) / SKROV_ANGLES;
        costs[i] = side * (1 + weights->caution * (closeness * closeness + tightness * tightness));
        if (grid->occupied[i])
            costs[i] *= OBJECT_COST;
        if (grid->efforts)
            costs[i] *= grid->efforts[i];
    }
    for (guint i = 0; dead_ends && i < dead_ends->len; i++)
        add_dead_end(costs, grid, g_array_index(dead_ends, SkrovPoint, i));
    return costs;
}

static bool is_near_dead_end(SkrovVector spot, const GArray *dead_ends)
{
    for (guint i = 0; dead_ends && i < dead_ends->len; i++) {
        SkrovPoint dead_end = g_array_index(dead_ends, SkrovPoint, i);
        if (2 * hypotf(spot.x - (float)dead_end.x, spot.y - (float)dead_end.y) < DEAD_END_RADIUS)
            return true;
    }
    return false;
}

static void add_landings(GArray *sources, const SkrovNavGrid *grid, SkrovNavTarget target,
                         const GArray *dead_ends)
{
    for (guint i = 0; i < target.count; i++) {
        SkrovLanding landing = target.places[i];
        if (grid->angles[landing.cell] && !is_near_dead_end(landing.spot, dead_ends))
            g_array_append_vals(sources, &(SkrovMarchSource){0, landing.cell}, 1);
    }
}

float *skrov_distance_field_new(const SkrovNavGrid *grid, const SkrovStage *stage,
                                const SkrovSearchWeights *weights, const GArray *dead_ends,
                                const SkrovVector *ship, const SkrovProgress *progress)
{
    g_autofree float *costs = new_costs(grid, weights, dead_ends);
    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(SkrovMarchSource));
    skrov_stage_shut_doors(stage, grid, costs);
    add_landings(sources, grid, stage->target, dead_ends);
    if (sources->len == 0)
        add_landings(sources, grid, stage->target, NULL);

    return ship ? skrov_march_past(grid, costs, sources, skrov_nav_grid_find_cell(grid, *ship),
                                   progress)
                : skrov_march(grid, costs, sources, progress);
}
