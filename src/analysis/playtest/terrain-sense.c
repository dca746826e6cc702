#include "terrain-sense.h"

#include "analysis/reach/march.h"

enum {
    COMFORTABLE_GOAL = 40, /* pixels of goal on each side of the ship's centre */
    GOAL_ROWS = 4,         /* that a pad may slope by, or the ship stand above it */
    OBJECT_COST = 20,
    OUTSIDE_COST = 10, /* where a part of the ship would be out of the picture */
    SIDEWAYS_COST = 60,
};

float skrov_terrain_sense_get_room(const SkrovTerrainSense *sense, SkrovVector at)
{
    const SkrovShipClearance *map = sense->room;
    /* A ship is at the whole position that its own rounds down to. */
    float scale = 1.0F / (float)(1 << map->shift);
    float x = (at.x - 0.5F - (float)map->origin.x) * scale;
    float y = (at.y - 0.5F - (float)map->origin.y) * scale;
    if (!(x >= 1 && y >= 1 && x < (float)map->columns - 2 && y < (float)map->rows - 2))
        return SKROV_AMPLE_ROOM;
    const int16_t *top = &map->values[(ptrdiff_t)y * map->columns + (ptrdiff_t)x];
    const int16_t *bottom = top + map->columns;
    x -= (float)(int32_t)x;
    y -= (float)(int32_t)y;
    return (((float)top[0] * (1 - x) + (float)top[1] * x) * (1 - y) +
            ((float)bottom[0] * (1 - x) + (float)bottom[1] * x) * y) /
           SKROV_CLEARANCE_UNIT;
}

SkrovVector skrov_terrain_sense_get_centre(const SkrovTerrainSense *sense, int32_t cell)
{
    const SkrovNavGrid *grid = sense->grid;
    int32_t row = cell / grid->columns;
    float side = (float)(1 << grid->shift);
    return (SkrovVector){(float)grid->origin.x + ((float)(cell % grid->columns) + 0.5F) * side,
                         (float)grid->origin.y + ((float)row + 0.5F) * side};
}

static int32_t find_best_around(const SkrovTerrainSense *sense, int32_t cell, uint64_t angles)
{
    const SkrovNavGrid *grid = sense->grid;
    int32_t best = cell;
    float steepest = 0;
    for (int32_t i = 0; i < 9; i++) {
        int32_t next = cell + (i / 3 - 1) * grid->columns + i % 3 - 1;
        float slope = (sense->costs_to_goal[cell] - sense->costs_to_goal[next]) *
                      (i % 2 ? 1 : (float)M_SQRT1_2);
        if ((grid->angles[next] & angles) && slope > steepest) {
            best = next;
            steepest = slope;
        }
    }
    return best;
}

int32_t skrov_terrain_sense_step(const SkrovTerrainSense *sense, int32_t cell)
{
    return find_best_around(sense, cell, sense->grid->angles[cell]);
}

int32_t skrov_terrain_sense_find_cell(const SkrovTerrainSense *sense, SkrovVector at)
{
    const SkrovNavGrid *grid = sense->grid;
    float side = (float)(1 << grid->shift);
    int32_t column =
        (int32_t)CLAMP((at.x - (float)grid->origin.x) / side, 1, (float)grid->columns - 2);
    int32_t row = (int32_t)CLAMP((at.y - (float)grid->origin.y) / side, 1, (float)grid->rows - 2);
    int32_t cell = row * grid->columns + column;
    if (!isfinite(sense->costs_to_goal[cell]))
        cell = find_best_around(sense, cell, UINT64_MAX);
    return isfinite(sense->costs_to_goal[cell]) ? cell : -1;
}

static float *new_costs(const SkrovTerrainSense *sense)
{
    const SkrovNavGrid *grid = sense->grid;
    float side = (float)(1 << grid->shift);
    SkrovRect inside = skrov_rect_grow(skrov_level_get_bounds(sense->scene->level),
                                       -skrov_hull_get_radius(sense->scene->collider));
    float *costs = g_new0(float, skrov_nav_grid_get_cell_count(grid));
    for (int32_t cell = 0; cell < skrov_nav_grid_get_cell_count(grid); cell++) {
        if (!grid->angles[cell])
            continue;
        SkrovVector centre = skrov_terrain_sense_get_centre(sense, cell);
        float room = skrov_terrain_sense_get_room(sense, centre);
        float tightness = 1 - (float)__builtin_popcountll(grid->angles[cell]) / SKROV_ANGLES;
        float danger = grid->angles[cell] & 1 ? 3000 / ((room + 8) * (room + 8))
                                              : SIDEWAYS_COST * (1 + 4 * tightness);
        danger += skrov_rect_contains(inside, (int32_t)centre.x, (int32_t)centre.y)
                      ? 0
                      : (float)OUTSIDE_COST;
        costs[cell] = side * (1 + danger + (grid->occupied[cell] ? (float)OBJECT_COST : 0));
        costs[cell] *= grid->efforts ? grid->efforts[cell] : 1;
    }
    return costs;
}

static bool has_goal_near(const SkrovLevel *level, int32_t x, int32_t top, int32_t bottom)
{
    for (int32_t y = top; y <= bottom; y++) {
        if (skrov_level_get_cell(level, x, y) & SKROV_CELL_GOAL)
            return true;
    }
    return false;
}

/* How far the goal reaches to both sides under the ship; -1 if its centre is not above the goal. */
static int32_t measure_goal(const SkrovScene *scene, SkrovVector spot, int32_t hull_bottom)
{
    int32_t x = (int32_t)floorf(spot.x);
    int32_t y = (int32_t)floorf(spot.y) + hull_bottom;
    int32_t reach = -1;
    while (reach < COMFORTABLE_GOAL &&
           has_goal_near(scene->level, x - reach - 1, y - GOAL_ROWS, y + GOAL_ROWS) &&
           has_goal_near(scene->level, x + reach + 1, y - GOAL_ROWS, y + GOAL_ROWS))
        reach++;
    return reach;
}

/* People aim well inside the pad, and not at the first corner that would count. */
static GArray *list_goals(const SkrovTerrainSense *sense)
{
    const float pixel_cost = 25;
    const float off_centre_cost = 3000;
    SkrovRect hull = skrov_hull_get_extent(sense->scene->collider);
    GArray *goals = g_array_new(FALSE, FALSE, sizeof(SkrovMarchSource));
    for (guint i = 0; i < sense->grid->landings->len; i++) {
        SkrovLanding landing = g_array_index(sense->grid->landings, SkrovLanding, i);
        int32_t reach = measure_goal(sense->scene, landing.spot, hull.y + hull.height);
        SkrovMarchSource goal = {reach < 0 ? off_centre_cost
                                           : pixel_cost * (float)(COMFORTABLE_GOAL - reach),
                                 landing.cell};
        if (sense->grid->angles[landing.cell])
            g_array_append_val(goals, goal);
    }
    return goals;
}

SkrovTerrainSense *skrov_terrain_sense_new(const SkrovReach *reach, const SkrovLanding *stop,
                                           const SkrovProgress *progress, GError **error)
{
    SkrovShipClearance *room =
        skrov_ship_clearance_new(reach->poses, SKROV_AMPLE_ROOM, progress, error);
    if (!room)
        return NULL;
    SkrovTerrainSense *sense = g_new(SkrovTerrainSense, 1);
    *sense = (SkrovTerrainSense){reach->poses->scene, reach->poses, room,
                                 skrov_nav_grid_new(reach->poses->scene, reach, progress)};
    if (stop)
        g_array_append_vals(g_array_set_size(sense->grid->landings, 0), stop, 1);
    g_autofree float *costs = new_costs(sense);
    g_autoptr(GArray) goals = list_goals(sense);
    sense->costs_to_goal = skrov_march(sense->grid, costs, goals, progress);
    if (!skrov_progress_check(progress, error))
        g_clear_pointer(&sense, skrov_terrain_sense_free);
    return sense;
}

void skrov_terrain_sense_free(SkrovTerrainSense *sense)
{
    g_free(sense->room);
    skrov_nav_grid_free(sense->grid);
    g_free(sense->costs_to_goal);
    g_free(sense);
}
