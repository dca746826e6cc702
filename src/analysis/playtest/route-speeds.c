#include "route-speeds.h"

#define TOUCHDOWN_SPEED 0.25F
#define SLOWEST 0.15F

enum {
    CURVE_POINTS = 4,    /* to each side, over which a bend is measured */
    LINE_UP_POINTS = 10, /* before a narrow place, in which bends are taken slowly */
    RUN_UP_POINTS = 5,   /* before a place that needs a lean */
};

/* How hard a pilot cares to speed the ship up in a direction. A ship that turns does best upward,
 * since it hovers nose up, and it only falls downward. */
static float get_acceleration(const SkrovRules *rules, SkrovVector direction)
{
    float gravity = fabsf(rules->gravity);
    float spare = fmaxf(rules->thrust - gravity, 1e-4F);
    if (rules->steering == SKROV_STEERING_DRIFT)
        return 0.35F * spare;
    float agility = CLAMP(rules->turn_step / 0.03F, 0.1F, 1);
    float least = 0.12F * fminf(spare, 0.03F) * agility;
    float sideways = fmaxf(fminf(0.42F * gravity, spare) * sqrtf(agility), least);
    float vertical =
        direction.y * rules->gravity < 0 ? fminf(0.5F * spare, 1.2F * gravity) : 0.7F * gravity;
    vertical = fmaxf(vertical, least);
    /* A ship that lets itself fall has no thrust to steer with. */
    if (direction.y * rules->gravity > 0)
        return 1 / (fabsf(direction.x) / sideways + fabsf(direction.y) / vertical);
    return 1 / hypotf(direction.x / sideways, direction.y / vertical);
}

static float get_braking(const SkrovRules *rules, const SkrovRoutePoint *point)
{
    return get_acceleration(rules, vector_length(point->direction) > 0
                                       ? vector_scale(point->direction, -1)
                                       : (SkrovVector){0, -1});
}

/* Slow enough to stop within what the game shows ahead. */
static float limit_by_sight(const SkrovScene *scene, const SkrovRoutePoint *point)
{
    SkrovPoint view = skrov_level_get_game(scene->level)->view;
    float sight = 0.5F / fmaxf(fmaxf(fabsf(point->direction.x) / (float)view.x,
                                     fabsf(point->direction.y) / (float)view.y),
                               1e-3F);
    return sqrtf(2 * get_braking(scene->rules, point) *
                 fmaxf(sight - (float)skrov_hull_get_radius(scene->hull), 30));
}

static float limit_by_bend(const SkrovRules *rules, const SkrovRoutePoint *before,
                           const SkrovRoutePoint *after, float room)
{
    SkrovVector turn = vector_subtract(after->direction, before->direction);
    if (vector_length(turn) < 1e-3F)
        return INFINITY;
    float boldness = CLAMP(room / 32, 0.15F, 1);
    return sqrtf(boldness * get_acceleration(rules, vector_unit(turn)) * 2 * CURVE_POINTS *
                 SKROV_ROUTE_SPACING / vector_length(turn));
}

/* Going straight up or down takes no tilting, so a shaft allows more than a tunnel. */
static float limit_by_room(const SkrovRoutePoint *point)
{
    float steepness = point->direction.y * point->direction.y;
    return 0.4F + 0.3F * steepness * steepness + 0.04F * point->room;
}

static float find_least_room(const SkrovRoutePoint *points, int32_t count)
{
    float room = INFINITY;
    for (int32_t i = 0; i < count; i++)
        room = fminf(room, points[i].room);
    return room;
}

void skrov_route_plan_speeds(SkrovRoutePoint *points, int32_t count, const SkrovScene *scene)
{
    for (int32_t i = count - 1; i >= 0; i--) {
        SkrovRoutePoint *point = &points[i];
        float speed = fminf(limit_by_room(point), limit_by_sight(scene, point));
        speed = fminf(speed, limit_by_bend(scene->rules, &points[MAX(i - CURVE_POINTS, 0)],
                                           &points[MIN(i + CURVE_POINTS, count - 1)],
                                           find_least_room(point, MIN(count - i, LINE_UP_POINTS))));
        if (i + 3 >= count)
            speed = fminf(speed, TOUCHDOWN_SPEED);
        else
            speed = fminf(speed, sqrtf(point[1].speed * point[1].speed +
                                       2 * get_braking(scene->rules, point) * SKROV_ROUTE_SPACING));
        /* The pilot lines up almost at rest, and then leans and dashes through. */
        if (skrov_route_point_needs_lean(&points[MIN(i + RUN_UP_POINTS, count - 1)]))
            speed = SLOWEST;
        point->speed = fmaxf(speed, SLOWEST);
    }
}
