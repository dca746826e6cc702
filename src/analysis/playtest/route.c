#include "route.h"

#include "route-stops.h"

enum {
    RELAX_ROUNDS = 8,
    RELAX_STEPS = 60,
    WISHED_ROOM = 56,
    RUN_UP = 10,        /* points */
    FINAL_DESCENT = 20, /* pixels, straight down */
};

static SkrovVector *get_place(const GArray *line, guint index)
{
    return &g_array_index(line, SkrovVector, MIN(index, line->len - 1));
}

static SkrovVector get_direction(const GArray *line, guint index)
{
    return vector_unit(
        vector_subtract(*get_place(line, index + 1), *get_place(line, MAX(index, 1) - 1)));
}

static SkrovVector find_landing_spot(const SkrovTerrainSense *sense, int32_t cell)
{
    for (guint i = 0; i < sense->grid->landings->len; i++) {
        const SkrovLanding *landing = &g_array_index(sense->grid->landings, SkrovLanding, i);
        if (landing->cell == cell)
            return landing->spot;
    }
    return skrov_terrain_sense_get_centre(sense, cell);
}

/* Cell by cell. Empty if there is no way. */
static GArray *trace_way(const SkrovTerrainSense *sense, SkrovVector at)
{
    GArray *line = g_array_new(FALSE, FALSE, sizeof(SkrovVector));

    int32_t cell = skrov_terrain_sense_find_cell(sense, at);
    if (cell < 0)
        return line;
    for (int32_t last = -1; cell != last; cell = skrov_terrain_sense_step(sense, cell)) {
        g_array_append_val(line, at);
        at = skrov_terrain_sense_get_centre(sense, cell);
        last = cell;
    }
    at = find_landing_spot(sense, cell);
    return g_array_append_val(line, at);
}

/* Takes the line, and gives one with the same ends and evenly spaced points. */
static GArray *respace(GArray *uneven)
{
    g_autoptr(GArray) old = uneven;
    float length = 0;
    for (guint i = 1; i < old->len; i++)
        length += vector_distance(*get_place(old, i), *get_place(old, i - 1));
    guint steps = MAX((guint)lroundf(length / SKROV_ROUTE_SPACING), 1);

    GArray *line =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(SkrovVector)), old->data, 1);
    float passed = 0;
    for (guint i = 1; i < old->len; i++) {
        SkrovVector from = *get_place(old, i - 1);
        SkrovVector piece = vector_subtract(*get_place(old, i), from);
        while (line->len < steps &&
               (float)line->len * length / (float)steps < passed + vector_length(piece)) {
            SkrovVector at = vector_along(from, vector_unit(piece),
                                          (float)line->len * length / (float)steps - passed);
            g_array_append_val(line, at);
        }
        passed += vector_length(piece);
    }
    return g_array_append_vals(line, get_place(old, old->len), 1);
}

static bool fits_somehow(const SkrovTerrainSense *sense, SkrovVector at)
{
    return skrov_pose_map_get_room(sense->poses, (int32_t)floorf(at.x), (int32_t)floorf(at.y)) !=
           SKROV_ROOM_NONE;
}

static float measure_leaning_room(const SkrovTerrainSense *sense, SkrovVector at,
                                  SkrovVector direction)
{
    int32_t room = 0;
    while (room < SKROV_AMPLE_ROOM &&
           fits_somehow(sense, vector_along(at, direction, (float)room + 1)))
        room++;
    return (float)room;
}

static bool is_occupied(const SkrovTerrainSense *sense, SkrovVector at)
{
    int32_t cell = sense->scene->object_count > 0 ? skrov_terrain_sense_find_cell(sense, at) : -1;
    return cell >= 0 && sense->grid->occupied[cell];
}

/* The line pulls itself straight, and the walls push it away. */
static SkrovVector relax_point(const SkrovTerrainSense *sense, const GArray *line, guint index)
{
    SkrovVector at = *get_place(line, index);
    SkrovVector normal = vector_normal(get_direction(line, index));
    SkrovVector middle =
        vector_scale(vector_add(*get_place(line, index - 1), *get_place(line, index + 1)), 0.5F);
    SkrovVector moved = vector_along(at, vector_subtract(middle, at), 0.8F);
    float room = skrov_terrain_sense_get_room(sense, at);
    if (room < 0.5F) {
        float off = measure_leaning_room(sense, moved, normal) -
                    measure_leaning_room(sense, moved, vector_scale(normal, -1));
        moved = vector_along(moved, normal, CLAMP(off / 4, -1, 1));
        return fits_somehow(sense, moved) ? moved : at;
    }
    float slope = (skrov_terrain_sense_get_room(sense, vector_along(moved, normal, 2)) -
                   skrov_terrain_sense_get_room(sense, vector_along(moved, normal, -2))) /
                  4;
    float closeness = fmaxf(1 - room / WISHED_ROOM, 0);
    moved = vector_along(moved, normal, slope * closeness * (0.3F + 1.2F * closeness));
    return skrov_terrain_sense_get_room(sense, moved) >= fminf(room, 1) &&
                   !is_occupied(sense, moved)
               ? moved
               : at;
}

/* Puts the last few points straight above the landing, as far as there is room. Returns how many
 * points are then fixed. */
static guint straighten_descent(const SkrovTerrainSense *sense, GArray *line)
{
    SkrovVector goal = *get_place(line, line->len);
    guint fixed = 1;
    for (; fixed * SKROV_ROUTE_SPACING <= FINAL_DESCENT && 2 * fixed < line->len; fixed++) {
        SkrovVector above = {goal.x, goal.y - (float)(fixed * SKROV_ROUTE_SPACING)};
        SkrovVector *place = get_place(line, line->len - 1 - fixed);
        if (skrov_terrain_sense_get_room(sense, above) + 1 <
            skrov_terrain_sense_get_room(sense, *place))
            break;
        *place = above;
    }
    return fixed;
}

/* Where the ship must lean to pass a slot in a wall, the way in and out is made level. */
static void level_slots(const SkrovTerrainSense *sense, GArray *line)
{
    for (guint first = RUN_UP, end; first + RUN_UP < line->len; first = end + 1) {
        float height = 0;
        float narrowest = INFINITY;
        for (end = first; end + RUN_UP < line->len &&
                          skrov_terrain_sense_get_room(sense, *get_place(line, end)) < 0.5F;
             end++) {
            SkrovVector at = *get_place(line, end);
            float below = measure_leaning_room(sense, at, (SkrovVector){0, 1});
            float above = measure_leaning_room(sense, at, (SkrovVector){0, -1});
            if (below + above < narrowest) {
                narrowest = below + above;
                height = at.y + (below - above) / 2;
            }
        }
        SkrovVector span = vector_subtract(*get_place(line, end), *get_place(line, first));
        if (end - first < 2 || fabsf(span.y) > 0.4F * fabsf(span.x))
            continue;
        for (guint i = first - RUN_UP + 1; i < end + RUN_UP - 1; i++) {
            SkrovVector *place = get_place(line, i);
            if (fits_somehow(sense, (SkrovVector){place->x, height}))
                place->y = height;
        }
    }
}

static GArray *new_line(const SkrovTerrainSense *sense, SkrovVector start,
                        const SkrovProgress *progress)
{
    GArray *line = trace_way(sense, start);
    if (line->len == 0)
        return line;
    for (int32_t round = 0; round < RELAX_ROUNDS && !skrov_progress_is_cancelled(progress);
         round++) {
        line = respace(line);
        guint free_end = line->len - straighten_descent(sense, line);
        for (int32_t step = 0; step < 2 * RELAX_STEPS; step++) {
            /* Odd and even points take turns, so that neither end is favoured. */
            for (guint i = 1 + step % 2; i < free_end; i += 2)
                *get_place(line, i) = relax_point(sense, line, i);
        }
    }
    level_slots(sense, line);
    return respace(line);
}

static bool has_angle(uint64_t angles, int32_t angle)
{
    return angles >> (angle + 2 * SKROV_ANGLES) % SKROV_ANGLES & 1;
}

/* The range of free angles that is nearest to upright, leaning the way that the route goes. */
static void find_tilts(SkrovPoseReader *poses, SkrovRoutePoint *point)
{
    uint64_t free = skrov_pose_reader_get_angles(poses, (int32_t)floorf(point->position.x),
                                                 (int32_t)floorf(point->position.y));
    const float step = 2 * (float)G_PI / SKROV_ANGLES;
    int32_t forward = point->direction.x < 0 ? -1 : 1;
    int32_t nearest = 0;
    while (ABS(nearest) <= SKROV_ANGLES / 4 && !has_angle(free, nearest))
        nearest += forward;
    if (ABS(nearest) > SKROV_ANGLES / 4 || ABS(nearest) <= 1)
        nearest = 0;
    int32_t least = nearest;
    int32_t most = nearest;
    while (least > -SKROV_ANGLES / 2 && has_angle(free, least - 1))
        least--;
    while (most < SKROV_ANGLES / 2 && has_angle(free, most + 1))
        most++;
    point->least_tilt = (float)least * step;
    point->most_tilt = (float)most * step;
}

static float measure_room_across(const SkrovTerrainSense *sense, const SkrovRoutePoint *point)
{
    SkrovVector normal = vector_normal(point->direction);
    int32_t room = 0;
    while (room < SKROV_AMPLE_ROOM &&
           skrov_terrain_sense_get_room(
               sense, vector_along(point->position, normal, (float)room)) >= 0.5F &&
           skrov_terrain_sense_get_room(
               sense, vector_along(point->position, normal, (float)-room)) >= 0.5F)
        room++;
    return (float)room;
}

static SkrovRoute *new_leg(const SkrovReach *reach, SkrovVector start, const SkrovLanding *stop,
                           const SkrovProgress *progress, GError **error)
{
    SkrovTerrainSense *sense = skrov_terrain_sense_new(reach, stop, progress, error);
    if (!sense)
        return NULL;
    g_autoptr(GArray) line = new_line(sense, start, progress);
    g_autoptr(SkrovRoute) route = g_new(SkrovRoute, 1);
    *route = (SkrovRoute){sense, g_new0(SkrovRoutePoint, line->len), (int32_t)line->len};
    SkrovPoseReader poses = {reach->poses};
    for (guint i = 0; i < line->len; i++) {
        SkrovRoutePoint *point = &route->points[i];
        *point = (SkrovRoutePoint){*get_place(line, i), get_direction(line, i)};
        point->room = measure_room_across(sense, point);
        find_tilts(&poses, point);
    }
    skrov_route_plan_speeds(route->points, route->count, sense->scene);
    return skrov_progress_check(progress, error) ? g_steal_pointer(&route) : NULL;
}

SkrovRoute *skrov_route_new(const SkrovReach *reach, const SkrovProgress *progress, GError **error)
{
    SkrovVector start = skrov_flight_start(reach->poses->scene->world).position;
    g_autoptr(SkrovRoute) route = new_leg(reach, start, NULL, progress, error);
    g_autoptr(GArray) stops = route ? skrov_route_choose_stops(route) : NULL;
    if (!route || stops->len == 0)
        return g_steal_pointer(&route);
    route->legs = g_ptr_array_new_with_free_func((GDestroyNotify)skrov_route_free);
    for (guint i = 0; i <= stops->len; i++) {
        const SkrovLanding *stop = i < stops->len ? &g_array_index(stops, SkrovLanding, i) : NULL;
        SkrovRoute *leg = new_leg(reach, start, stop, progress, error);
        if (!leg)
            return NULL;
        g_ptr_array_add(route->legs, leg);
        start = stop ? stop->spot : start;
    }
    return g_steal_pointer(&route);
}

void skrov_route_free(SkrovRoute *route)
{
    g_clear_pointer(&route->legs, g_ptr_array_unref);
    skrov_terrain_sense_free(route->sense);
    g_free(route->points);
    g_free(route);
}
