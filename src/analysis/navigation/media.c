#include "media.h"

#include "flight/probe.h"
#include "march.h"
#include "physics/vector.h"

enum {
    STOP_RADIUS = 100, /* pixels within which places to refuel count as one */
    MOST_STOPS = 24,
    UPSTREAM_EFFORT = 60, /* not infinite, since a fast ship may cross a thin current */
};

/* Of length 1, or 0 where the field does not tell. */
static SkrovVector find_way(const SkrovNavGrid *grid, const float *distances, int32_t cell)
{
    SkrovVector way = {0, 0};
    for (int32_t i = 0; i < 9; i++) {
        SkrovPoint step = {i % 3 - 1, i / 3 - 1};
        float gain = distances[cell] - distances[cell + step.y * grid->columns + step.x];
        way = vector_add(way, vector_scale(vector_from_point(step), isfinite(gain) ? gain : 0));
    }
    return vector_scale(way, 1 / (vector_length(way) + 1e-9F));
}

static float measure_effort(const SkrovRules *rules, const SkrovMaterial *medium, SkrovVector way)
{
    float drag = CLAMP(1 + 15 * (medium->drag - rules->drag), 0.7F, 3);
    SkrovVector pull = {medium->push.x, medium->push.y + rules->gravity * (medium->gravity - 1)};
    float thrust = fmaxf(rules->thrust, 1e-4F);
    float against = -vector_dot(pull, way) / thrust;
    float spare = 1 - against + rules->gravity * way.y / thrust;
    if (against > 0 && spare < 0.1F)
        return UPSTREAM_EFFORT;
    return drag * (1 + fmaxf(2 * against, -0.3F) +
                   fminf(fabsf(pull.x * way.y - pull.y * way.x) / thrust, 3));
}

/* A current helps one way and hinders the other, but a cell can have just one cost. So it gets that
 * of the direction in which the way leads through it, which is then found again. */
static void add_efforts(SkrovNavGrid *grid, const SkrovScene *scene, const SkrovProgress *progress)
{
    int32_t count = skrov_nav_grid_get_cell_count(grid);
    g_autoptr(GArray) goals = g_array_new(FALSE, FALSE, sizeof(SkrovMarchSource));
    for (guint i = 0; i < grid->landings->len; i++) {
        int32_t cell = g_array_index(grid->landings, SkrovLanding, i).cell;
        if (grid->angles[cell])
            g_array_append_vals(goals, &(SkrovMarchSource){0, cell}, 1);
    }
    grid->efforts = g_new(float, count);
    for (int32_t cell = 0; cell < count; cell++)
        grid->efforts[cell] = 1;
    for (int32_t pass = 0; pass < 2; pass++) {
        g_autofree float *distances = skrov_march(grid, grid->efforts, goals, progress);
        for (int32_t cell = 0; cell < count; cell++) {
            if (!grid->angles[cell])
                continue;
            float effort = measure_effort(
                scene->rules,
                skrov_world_get_material(scene->world, skrov_nav_grid_get_centre(grid, cell)),
                find_way(grid, distances, cell));
            grid->efforts[cell] = pass == 0 ? effort : fmaxf(effort, grid->efforts[cell]);
        }
    }
}

/* The ship is in what refuels it, or stands upright on it, somewhere down the cell's middle. */
static bool find_fuel(const SkrovNavGrid *grid, const SkrovScene *scene, int32_t foot,
                      SkrovLanding *place)
{
    place->spot = skrov_nav_grid_get_centre(grid, place->cell);
    if (skrov_world_get_material(scene->world, place->spot)->refuel > 0)
        return true;
    int32_t x = (int32_t)place->spot.x;
    int32_t top = grid->origin.y + (place->cell / grid->columns << grid->shift);
    for (int32_t y = top; y < top + (1 << grid->shift); y++) {
        place->spot.y = (float)y;
        if ((skrov_level_get_cell(scene->level, x, y + foot) & SKROV_CELL_SOLID) &&
            !(skrov_level_get_cell(scene->level, x, y + foot - 1) & SKROV_CELL_SOLID) &&
            skrov_world_get_material(scene->world, vector_from_point((SkrovPoint){x, y + foot}))
                    ->refuel > 0)
            return true;
    }
    return false;
}

/* Takes the places round the first out of the list, and returns the one in their middle. */
static SkrovLanding take_stop(GArray *places)
{
    SkrovLanding *list = (SkrovLanding *)places->data;
    SkrovLanding stop = list[0];
    for (int32_t round = 0; round < 3; round++) {
        SkrovVector sum = {0, 0};
        float count = 0;
        for (guint i = 0; i < places->len; i++) {
            bool is_near = vector_length(vector_subtract(list[i].spot, stop.spot)) < STOP_RADIUS;
            sum = vector_add(sum, vector_scale(list[i].spot, is_near));
            count += (float)is_near;
        }
        SkrovVector middle = vector_scale(sum, 1 / count);
        for (guint i = 0; i < places->len; i++) {
            if (vector_length(vector_subtract(list[i].spot, middle)) <
                vector_length(vector_subtract(stop.spot, middle)))
                stop = list[i];
        }
    }
    for (guint i = places->len; i-- > 0;) {
        if (i == 0 || vector_length(vector_subtract(list[i].spot, stop.spot)) < 2 * STOP_RADIUS)
            g_array_remove_index_fast(places, i);
    }
    return stop;
}

static void add_stops(SkrovNavGrid *grid, const SkrovScene *scene)
{
    SkrovRect hull = skrov_hull_get_extent(scene->collider);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(SkrovLanding));
    for (int32_t cell = 0; cell < skrov_nav_grid_get_cell_count(grid); cell++) {
        SkrovLanding place = {cell};
        if ((grid->angles[cell] & 1) && find_fuel(grid, scene, hull.y + hull.height, &place))
            g_array_append_val(places, place);
    }
    while (places->len > 0 && grid->stops->len < MOST_STOPS) {
        SkrovLanding stop = take_stop(places);
        g_array_append_val(grid->stops, stop);
    }
}

void skrov_nav_grid_add_media(SkrovNavGrid *grid, const SkrovScene *scene,
                              const SkrovProgress *progress)
{

    if (!scene->materials || skrov_progress_is_cancelled(progress))
        return;
    add_efforts(grid, scene, progress);
    if (scene->rules->fuel_burn > 0)
        add_stops(grid, scene);
}
