#include "chart.h"

#include "analysis/mission/itinerary.h"
#include "analysis/navigation/march.h"
#include "bodies.h"

/* Lengths are in units. */
#define AMPLE_ROOM 2.0F
#define AMPLE_PAD 1.5F

enum {
    SMALLEST_UNIT = 8, /* pixels */
    /* What a cell costs, in lengths of its side. */
    OBJECT_COST = 20,
    OUTSIDE_COST = 10, /* where a part of the ship would be out of the picture */
    SIDEWAYS_COST = 60,
    USUAL_DREAD = 2,
};

SkrovChart *skrov_chart_new(const SkrovReach *reach, const SkrovProgress *progress, GError **error)
{
    const SkrovScene *scene = reach->poses->scene;
    SkrovRect ship = skrov_hull_get_extent(scene->hull);
    float unit = fmaxf(sqrtf((float)(ship.width * ship.height)), SMALLEST_UNIT);
    SkrovShipClearance *room =
        skrov_ship_clearance_new(reach->poses, (int32_t)(AMPLE_ROOM * unit) + 1, progress, error);
    if (!room)
        return NULL;
    g_autoptr(SkrovChart) chart = g_new(SkrovChart, 1);
    *chart = (SkrovChart){scene,
                          reach->poses,
                          unit,
                          skrov_scene_is_swept(scene) ? 0.5F : 0,
                          room,
                          skrov_nav_grid_new(scene, reach, progress),
                          .dread = USUAL_DREAD};
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovBehaviour *behaviour = &scene->behaviours[i];
        if (behaviour->role == SKROV_ROLE_DOOR && behaviour->channels &&
            !skrov_object_moves(&scene->objects[i]))
            chart->doors[__builtin_ctzll(behaviour->channels)] = &scene->objects[i];
    }
    return skrov_progress_check(progress, error) ? g_steal_pointer(&chart) : NULL;
}

void skrov_chart_free(SkrovChart *chart)
{
    g_free(chart->room);
    skrov_nav_grid_free(chart->grid);
    g_free(chart);
}

float skrov_chart_get_room_by_doors(const SkrovChart *chart, SkrovVector at)
{
    float gap = INFINITY;
    for (uint64_t rest = chart->shut; rest; rest &= rest - 1) {
        const SkrovObject *door = chart->doors[__builtin_ctzll(rest)];
        if (door)
            gap = fminf(gap, skrov_object_measure_gap(door, vector_subtract(at, door->position)));
    }
    return fmaxf(gap - chart->unit / 2, 0);
}

static float get_room_by_walls(const SkrovChart *chart, SkrovVector at)
{
    const SkrovShipClearance *map = chart->room;

    float scale = 1.0F / (float)(1 << map->shift);
    float x = (at.x + chart->offset - 0.5F - (float)map->origin.x) * scale;
    float y = (at.y + chart->offset - 0.5F - (float)map->origin.y) * scale;
    if (!(x >= 1 && y >= 1 && x < (float)map->columns - 2 && y < (float)map->rows - 2))
        return AMPLE_ROOM * chart->unit;
    const int16_t *top = &map->values[(ptrdiff_t)y * map->columns + (ptrdiff_t)x];
    const int16_t *bottom = top + map->columns;
    x -= (float)(int32_t)x;
    y -= (float)(int32_t)y;
    return (((float)top[0] * (1 - x) + (float)top[1] * x) * (1 - y) +
            ((float)bottom[0] * (1 - x) + (float)bottom[1] * x) * y) /
           SKROV_CLEARANCE_UNIT;
}

float skrov_chart_get_room(const SkrovChart *chart, SkrovVector at)
{
    float room = get_room_by_walls(chart, at);
    return chart->shut ? fminf(room, skrov_chart_get_room_by_doors(chart, at)) : room;
}

float skrov_chart_measure_run(const SkrovChart *chart, SkrovVector from, SkrovVector direction,
                              float most)
{
    float run = 0;
    while (run < most && skrov_chart_fits(chart, vector_along(from, direction, run + 1)))
        run++;
    return run;
}

static void mark_near(const SkrovChart *chart, const SkrovObject *object, SkrovVector place,
                      bool *marks)
{
    const SkrovNavGrid *grid = chart->grid;
    float reach = vector_length(skrov_object_get_half_size(object)) + chart->unit;
    SkrovRect cells = skrov_nav_grid_find_cells(grid, place, (SkrovVector){reach, reach});
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        int32_t cell = (cells.y + i / cells.width) * grid->columns + cells.x + i % cells.width;
        SkrovVector off = vector_subtract(skrov_nav_grid_get_centre(grid, cell), place);
        marks[cell] = marks[cell] || skrov_object_measure_gap(object, off) < chart->unit;
    }
}

static void add_dread(const SkrovChart *chart, float *costs)
{
    const float most_places = 400;
    const SkrovScene *scene = chart->scene;
    int32_t count = skrov_nav_grid_get_cell_count(chart->grid);
    g_autofree bool *marks = g_new0(bool, count);
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovObject *object = &scene->objects[i];
        if (skrov_object_patrols(object)) {
            double period = skrov_path_get_period(object->path);
            double step = fmax(chart->unit / 2 / object->path->speed, period / most_places);
            for (int32_t j = 0; j * step < period; j++)
                mark_near(chart, object, skrov_path_get_place(object->path, j * step), marks);
        } else if (scene->behaviours[i].role == SKROV_ROLE_DOOR) {
            mark_near(chart, object, object->position, marks);
        }
    }
    for (int32_t cell = 0; cell < count; cell++)
        costs[cell] += marks[cell] ? chart->dread * (float)(1 << chart->grid->shift) : 0;
}

float *skrov_chart_new_costs(const SkrovChart *chart, float wariness)
{
    const SkrovNavGrid *grid = chart->grid;
    float side = (float)(1 << grid->shift);
    SkrovRect inside = skrov_rect_grow(skrov_level_get_bounds(chart->scene->level),
                                       -skrov_hull_get_radius(chart->scene->collider));
    float *costs = g_new0(float, skrov_nav_grid_get_cell_count(grid));
    for (int32_t cell = 0; cell < skrov_nav_grid_get_cell_count(grid); cell++) {
        if (!grid->angles[cell])
            continue;
        SkrovVector centre = skrov_nav_grid_get_centre(grid, cell);
        float room = skrov_chart_get_room(chart, centre) / chart->unit + 0.25F;
        float danger =
            grid->angles[cell] & 1
                ? 2.75F / (room * room)
                : SIDEWAYS_COST *
                      (5 - 4 * (float)__builtin_popcountll(grid->angles[cell]) / SKROV_ANGLES);
        bool is_outside = !skrov_rect_contains(inside, (int32_t)centre.x, (int32_t)centre.y);
        costs[cell] = side * (1 + wariness * danger + (float)(is_outside * OUTSIDE_COST) +
                              (float)(grid->occupied[cell] * OBJECT_COST));
        costs[cell] *= grid->efforts ? grid->efforts[cell] : 1;
    }
    add_dread(chart, costs);
    if (chart->shut)
        skrov_stage_shut_doors(&(SkrovStage){.shut = chart->shut}, grid, costs);
    return costs;
}

/* Whether the upright ship would meet the goal within a few pixels of going straight on. */
static bool faces_goal(const SkrovChart *chart, SkrovVector spot, SkrovVector approach)
{
    SkrovRect hull = skrov_hull_get_extent(chart->scene->collider);
    SkrovVector corner = {(float)(approach.x > 0 ? hull.x + hull.width : hull.x),
                          (float)(approach.y > 0 ? hull.y + hull.height : hull.y)};
    SkrovVector edge = vector_along(spot, approach, vector_dot(corner, approach));
    /* A pad may slope a little. */
    int32_t slack = 2 + (int32_t)(chart->unit / 12);
    for (int32_t depth = -slack; depth <= slack; depth++) {
        SkrovVector at = vector_along(edge, approach, (float)depth);
        if (skrov_level_get_cell(chart->scene->level, (int32_t)floorf(at.x),
                                 (int32_t)floorf(at.y)) &
            SKROV_CELL_GOAL)
            return true;
    }
    return false;
}

SkrovVector skrov_chart_find_approach(const SkrovChart *chart, SkrovVector spot)
{
    static const SkrovVector directions[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(directions); i++) {
        if (faces_goal(chart, spot, directions[i]))
            return directions[i];
    }
    bool is_in_open = skrov_chart_get_room(chart, vector_along(spot, directions[0], 3)) > 1;
    return is_in_open ? (SkrovVector){0, 0} : directions[0];
}

/* How far from a spot the goal goes on under the ship's centre, in one direction. */
static float measure_goal_toward(const SkrovChart *chart, SkrovVector spot, SkrovVector approach,
                                 float side)
{
    SkrovVector across = vector_scale(vector_normal(approach), side);
    float reach = -1;
    while (reach < 2 * AMPLE_PAD * chart->unit &&
           faces_goal(chart, vector_along(spot, across, reach + 1), approach))
        reach++;
    return reach;
}

float skrov_chart_measure_goal(const SkrovChart *chart, SkrovVector spot)
{
    SkrovVector approach = skrov_chart_find_approach(chart, spot);
    return fminf(fminf(measure_goal_toward(chart, spot, approach, 1),
                       measure_goal_toward(chart, spot, approach, -1)),
                 AMPLE_PAD * chart->unit);
}

SkrovVector skrov_chart_centre_on_goal(const SkrovChart *chart, SkrovVector spot)
{
    SkrovVector approach = skrov_chart_find_approach(chart, spot);
    float ample = AMPLE_PAD * chart->unit;
    float right = measure_goal_toward(chart, spot, approach, 1);
    float left = measure_goal_toward(chart, spot, approach, -1);
    float shift = fminf(fabsf(right - left) / 2, fmaxf(ample - fminf(right, left), 0));
    SkrovVector across = vector_scale(vector_normal(approach), right > left ? 1 : -1);
    /* It skims the pad, and stops well short of anything that stands on it. */
    SkrovVector above = vector_along(spot, approach, -3);
    float run = skrov_chart_measure_run(chart, above, across, 2 * shift);
    return vector_along(spot, across, fminf(shift, run / 2));
}

/* People aim well inside a pad, and not at the first corner that would count. */
float skrov_chart_rate_landing(const SkrovChart *chart, SkrovVector spot)
{
    const float pixel_cost = 25;
    float reach = skrov_chart_measure_goal(chart, spot);
    float lacking = AMPLE_PAD * chart->unit - (reach < 0 ? -2 * chart->unit : reach);
    /* A ship may land on a goal's side or underside too, but few would try. */
    lacking += skrov_chart_find_approach(chart, spot).y > 0 ? 0 : 2 * chart->unit;
    return pixel_cost * lacking;
}

float *skrov_chart_march(const SkrovChart *chart, const float *costs, SkrovNavTarget target,
                         const SkrovProgress *progress)
{
    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(SkrovMarchSource));
    for (guint i = 0; i < target.count; i++) {
        SkrovMarchSource source = {skrov_chart_rate_landing(chart, target.places[i].spot),
                                   target.places[i].cell};
        if (chart->grid->angles[source.cell])
            g_array_append_val(sources, source);
    }
    return skrov_march(chart->grid, costs, sources, progress);
}
