#include "steering.h"

#define LEAN_LIFT 0.08F /* pixels a tick, since a leaning ship is slow to stop a fall */

enum {
    LEAN_POINTS = 5, /* of the route, ahead */
    RETREAT_TICKS = 70,
    SCRAPING_PATIENCE = 50, /* ticks */
    BLOCKED_PATIENCE = 120, /* likewise */
    OBJECT_HORIZON = 150,   /* likewise */
    OBJECT_MARGIN = 22,     /* pixels */
};

static const SkrovRules *get_rules(const SkrovSteeringState *state)
{
    return &state->rules;
}

static bool drifts(const SkrovSteeringState *state)
{
    return get_rules(state)->steering == SKROV_STEERING_DRIFT;
}

/* A ship that hovers changes its height at once, but must tilt before it can move sideways. These
 * are the ticks that it takes to answer along each axis. */
static SkrovVector get_response(const SkrovSteeringState *state)
{
    const SkrovRules *rules = get_rules(state);
    float quick = 6 + (float)state->skill.hold;
    float turning = 1 / fmaxf(rules->turn_step, 0.003F);
    if (drifts(state))
        return (SkrovVector){quick, quick};
    bool hovers = fabsf(rules->gravity) > fminf(0.1F * rules->thrust, 0.003F);
    return hovers ? (SkrovVector){quick + turning, quick} : (SkrovVector){2 * turning, 2 * turning};
}

static float distance_squared(const SkrovRoute *route, int32_t index, SkrovVector at)
{
    SkrovVector off = vector_subtract(skrov_route_get(route, index)->position, at);
    return vector_dot(off, off);
}

static void follow_route(SkrovSteeringState *state, const SkrovBelief *ship)
{
    const SkrovRoute *route = state->route;
    for (int32_t step = -1; step <= 1; step += 2) {
        while (distance_squared(route, state->point + step, ship->position) <
               distance_squared(route, state->point, ship->position))
            state->point += step;
    }
    state->idle_ticks += state->skill.hold;
    state->scraped_ticks += ship->touching ? state->skill.hold : 0;
    state->retreat_ticks -= MIN(state->retreat_ticks, state->skill.hold);
    if (state->point > state->furthest) {
        state->furthest = state->point;
        state->idle_ticks = state->scraped_ticks = 0;
    } else if (state->scraped_ticks > SCRAPING_PATIENCE) {
        state->scraped_ticks = 0;
        state->retreat_ticks = RETREAT_TICKS;
        state->retreats++;
    }
}

static bool has_wall_between(const SkrovTerrainSense *sense, SkrovVector from, SkrovVector to)
{
    const float graze = 12; /* at either end, where the ship may rightly be touching */
    SkrovVector direction = vector_unit(vector_subtract(to, from));
    float length = vector_distance(from, to);
    float gone = graze;
    while (gone < length - graze) {
        float room = skrov_terrain_sense_get_room(sense, vector_along(from, direction, gone));
        if (room < 0.5F)
            return true;
        gone += fmaxf(room, 4);
    }
    return false;
}

/* For a ship that has got behind something: down the distance field, until it sees the route. */
static SkrovVector find_way_back(SkrovSteeringState *state, const SkrovBelief *ship)
{
    const SkrovRoute *route = state->route;
    const SkrovTerrainSense *sense = route->sense;
    for (int32_t i = 0; i < route->count; i += 4) {
        if (distance_squared(route, i, ship->position) <
            distance_squared(route, state->point, ship->position))
            state->point = i;
    }
    int32_t cell = skrov_terrain_sense_find_cell(sense, ship->position);
    if (cell < 0)
        return (SkrovVector){0, -0.2F};
    for (int32_t i = 0; i <= 24 >> sense->grid->shift; i++)
        cell = skrov_terrain_sense_step(sense, cell);
    return vector_scale(
        vector_unit(vector_subtract(skrov_terrain_sense_get_centre(sense, cell), ship->position)),
        0.45F);
}

static const SkrovRoutePoint *look_ahead(const SkrovSteeringState *state, float speed, float ticks)
{
    return skrov_route_get(state->route,
                           state->point +
                               (int32_t)(fminf(speed, 8) * ticks / SKROV_ROUTE_SPACING + 0.5F));
}

static SkrovVector wish_along_route(const SkrovSteeringState *state, const SkrovBelief *ship)
{
    const SkrovRoutePoint *here = skrov_route_get(state->route, state->point);
    SkrovVector response = get_response(state);
    float speed = fmaxf(vector_dot(ship->velocity, here->direction), 0);
    const SkrovRoutePoint *across = look_ahead(state, speed, response.x);
    const SkrovRoutePoint *down = look_ahead(state, speed, response.y);
    SkrovVector off = vector_subtract(here->position, ship->position);
    SkrovVector normal = vector_normal(here->direction);
    float astray = vector_dot(off, normal);

    /* It slows down to line up with a narrow place, and with the goal. */
    const SkrovRoutePoint *ahead = look_ahead(state, speed + 0.3F, 2 * response.x);
    bool arriving = ahead == skrov_route_get(state->route, state->route->count);
    float room = fminf(fminf(ahead->room, across->room), arriving ? 16 : SKROV_AMPLE_ROOM);
    float pace =
        state->skill.pace *
        CLAMP(1 - (fabsf(astray) - 0.5F * room - state->skill.position_error) / 12, 0.2F, 1);
    if (state->point + 3 >= state->route->count)
        pace = fmaxf(pace, 1);
    if (state->retreat_ticks > 0)
        pace = -0.35F / here->speed;

    SkrovVector back = {normal.x * astray / (3.2F * response.x),
                        normal.y * astray / (3.2F * response.y)};
    return (SkrovVector){across->direction.x * across->speed * pace + CLAMP(back.x, -0.7F, 0.7F),
                         down->direction.y * down->speed * pace + CLAMP(back.y, -0.7F, 0.7F)};
}

static bool is_in_view(const SkrovScene *scene, SkrovVector off)
{
    SkrovPoint view = skrov_level_get_game(scene->level)->view;
    return fabsf(off.x) < (float)view.x / 2 && fabsf(off.y) < (float)view.y / 2;
}

/* Bends a wished velocity away from each object in view that it would bring too close. */
static SkrovVector avoid_objects(const SkrovSteeringState *state, const SkrovBelief *ship,
                                 const SkrovObjectState *objects, SkrovVector wish)
{
    const SkrovTerrainSense *sense = state->route->sense;
    const SkrovScene *scene = sense->scene;
    SkrovVector dodge = {0, 0};
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovObject *kind = &scene->objects[i];
        SkrovVector off = vector_subtract(
            vector_along(objects[i].position, objects[i].velocity, (float)state->skill.delay),
            ship->position);
        /* One that does no harm is pushed aside in the end. */
        bool harms = kind->damage_to_ship > 0 || kind->damage_to_ship == -1;
        bool blocks = kind->repel && state->idle_ticks < BLOCKED_PATIENCE;
        if (!objects[i].alive || !is_in_view(scene, off) || !(harms || blocks))
            continue;
        SkrovVector closing = vector_subtract(vector_scale(vector_add(wish, ship->velocity), 0.5F),
                                              objects[i].velocity);
        float ticks = CLAMP(vector_dot(off, closing) / (vector_dot(closing, closing) + 1e-6F), 0,
                            OBJECT_HORIZON);
        SkrovVector miss = vector_subtract(vector_scale(closing, ticks), off);
        float lacking = (float)(skrov_hull_get_radius(scene->hull) +
                                skrov_hull_get_radius(kind->hull) + OBJECT_MARGIN) -
                        vector_length(miss);
        if (lacking <= 0)
            continue;
        SkrovVector away =
            vector_length(miss) > 1 ? vector_unit(miss) : vector_normal(vector_unit(closing));
        /* With a wall on that side it holds back instead. */
        if (skrov_terrain_sense_get_room(
                sense, vector_along(ship->position, away, fminf(lacking, 20))) < 2)
            away = vector_unit(vector_scale(off, -1));
        dodge = vector_along(dodge, away, 3 * lacking / (ticks + 40));
    }
    return vector_along(wish, vector_unit(dodge), fminf(vector_length(dodge), 1.5F));
}

static SkrovKeys choose_drift_keys(const SkrovSteeringState *state, SkrovVector change,
                                   uint32_t *ticks)
{
    float thrust = get_rules(state)->thrust;
    float needed = fmaxf(fabsf(change.x), fabsf(change.y)) / fmaxf(thrust, 1e-4F);
    if (needed > 0.6F * SKROV_SHORTEST_HOLD)
        *ticks = (uint32_t)CLAMP(needed + 0.5F, (float)MIN(*ticks, state->skill.shortest_hold),
                                 (float)*ticks);
    float worthwhile = 0.6F * thrust * (float)*ticks;
    return (change.x > worthwhile ? SKROV_KEY_D : 0) | (change.x < -worthwhile ? SKROV_KEY_A : 0) |
           (change.y > worthwhile ? SKROV_KEY_S : 0) | (change.y < -worthwhile ? SKROV_KEY_W : 0);
}

/* The tilt that gives the sideways push that is wanted, while the engine holds the ship up. */
static float choose_tilt(const SkrovSteeringState *state, const SkrovBelief *ship,
                         SkrovVector change)
{
    const SkrovRules *rules = get_rules(state);
    SkrovVector response = get_response(state);
    if (response.x == response.y) {
        bool on_course = vector_length(change) < 0.1F;
        return on_course ? ship->rotation : atan2f(change.x, -change.y);
    }
    float gravity = fabsf(rules->gravity);
    float lift = CLAMP(gravity - copysignf(1, rules->gravity) * change.y / 60, 0.7F * gravity,
                       rules->thrust + gravity);
    float most = fminf(state->skill.most_tilt, 0.8F * acosf(fminf(gravity / rules->thrust, 1)));
    float tilt = CLAMP(atanf(change.x / response.x / lift), -most, most);
    return rules->gravity > 0 ? tilt : copysignf((float)G_PI, tilt) - tilt;
}

/* The tilt for a place just ahead that the upright ship cannot pass; 0 if there is none. */
static float find_lean(const SkrovSteeringState *state)
{
    const float margin = 0.15F;
    const float usual = 1.0F;
    float lean = 0;
    for (int32_t i = -1; i <= LEAN_POINTS && state->retreat_ticks == 0; i++) {
        const SkrovRoutePoint *point = skrov_route_get(state->route, state->point + i);
        if (point->least_tilt > 0)
            lean = fmaxf(lean, fminf(fmaxf(point->least_tilt + margin, usual), point->most_tilt));
        if (point->most_tilt < 0)
            lean = fminf(lean, fmaxf(fminf(point->most_tilt - margin, -usual), point->least_tilt));
    }
    return lean;
}

/* Keeps a tilt to what the places just ahead have room for, and to upright for the landing. */
static float fit_tilt(const SkrovSteeringState *state, const SkrovBelief *ship, float tilt)
{
    const SkrovRoute *route = state->route;
    float speed = vector_length(ship->velocity);
    float turn_ticks = fabsf(ship->rotation) / fmaxf(get_rules(state)->turn_step, 0.003F);
    const SkrovRoutePoint *here = skrov_route_get(route, state->point);
    if (here->most_tilt - here->least_tilt < (float)G_PI && !skrov_route_point_needs_lean(here))
        tilt = CLAMP(tilt, fminf(0.7F * here->least_tilt, -0.12F),
                     fmaxf(0.7F * here->most_tilt, 0.12F));
    float left = vector_distance(skrov_route_get(route, route->count)->position, ship->position);
    float left_above = skrov_route_get(route, route->count)->position.y - ship->position.y;
    bool lands =
        left < 30 && left_above < 3 + speed * (turn_ticks + 12) && state->retreat_ticks == 0;
    /* If the ship did not settle last time, it may on the other edge of its foot. */
    float angle = (float)(state->retreats % 3 == 1) - (float)(state->retreats % 3 == 2);
    return lands ? angle * 0.5F * skrov_radians(get_rules(state)->landing_tilt) : tilt;
}

static SkrovKeys choose_turning_keys(const SkrovSteeringState *state, const SkrovBelief *ship,
                                     SkrovVector change, uint32_t *ticks)
{
    const SkrovRules *rules = get_rules(state);
    float lean = find_lean(state);
    /* Once it leans, it takes whatever speed comes of keeping its height. */
    if (lean != 0)
        change = (SkrovVector){0, change.y - LEAN_LIFT};
    float tilt = lean != 0 ? lean : fit_tilt(state, ship, choose_tilt(state, ship, change));
    float turn = remainderf(tilt - ship->rotation, 2 * (float)G_PI);
    float turn_ticks = fabsf(turn) / fmaxf(rules->turn_step, 1e-4F);
    SkrovKeys keys = SKROV_KEY_NONE;
    if (turn_ticks > 0.45F * (float)state->skill.hold + 0.5F) {
        keys = turn > 0 ? SKROV_KEY_D : SKROV_KEY_A;
        *ticks =
            (uint32_t)CLAMP(turn_ticks + 0.5F, (float)state->skill.shortest_hold, (float)*ticks);
    }

    /* A ship that hovers puts its height first in a tunnel, and its place sideways in a shaft. One
     * that does not hover waits until it points the right way. */
    SkrovVector response = get_response(state);
    SkrovVector heading = {sinf(ship->rotation), -cosf(ship->rotation)};
    float steepness = skrov_route_get(state->route, state->point + 2)->direction.y;
    float sideways = response.x == response.y ? 1 : 0.15F + 1.6F * steepness * steepness;
    float help = heading.x * change.x * sideways + heading.y * change.y;
    bool aimed = response.x != response.y || fabsf(turn) < 0.5F;
    return keys | (aimed && help > 0.5F * rules->thrust * (float)*ticks * heading.y * heading.y
                       ? SKROV_KEY_W
                       : 0);
}

static bool is_near_goal(const SkrovSteeringState *state, const SkrovBelief *ship, float height)
{
    SkrovVector left = vector_subtract(skrov_route_get(state->route, state->route->count)->position,
                                       ship->position);
    return state->point + 3 >= state->route->count && state->retreat_ticks == 0 &&
           left.y < height && fabsf(left.x) < 20;
}

SkrovKeys skrov_steer(SkrovSteeringState *state, const SkrovBelief *ship,
                      const SkrovObjectState *objects, uint32_t *ticks)
{
    const SkrovScene *scene = state->route->sense->scene;
    const SkrovMaterial *medium = skrov_world_get_material(scene->world, ship->position);
    state->rules = *scene->rules;
    state->rules.gravity = scene->rules->gravity * medium->gravity + medium->push.y;
    follow_route(state, ship);
    SkrovVector on_route = skrov_route_get(state->route, state->point)->position;
    SkrovVector wish = has_wall_between(state->route->sense, ship->position, on_route)
                           ? find_way_back(state, ship)
                           : wish_along_route(state, ship);
    if (objects)
        wish = avoid_objects(state, ship, objects, wish);

    const SkrovRules *rules = get_rules(state);
    /* With nothing to pull it down again, a ship must not bounce at all. */
    if (rules->gravity <= 0 && is_near_goal(state, ship, 10))
        wish.y = CLAMP(2 * rules->landing_speed, 0.03F, 0.25F);
    *ticks = state->skill.hold;
    SkrovVector change = vector_subtract(wish, ship->velocity);
    change.y -= rules->gravity * (float)*ticks;
    /* Drag and a current take a steady push, which a ship that turns gets from a steady tilt. */
    change.x += (medium->drag * wish.x - medium->push.x) *
                (drifts(state) ? (float)*ticks : get_response(state).x);
    change.y += medium->drag * wish.y * (float)*ticks;
    SkrovKeys keys = drifts(state) ? choose_drift_keys(state, change, ticks)
                                   : choose_turning_keys(state, ship, change, ticks);
    /* With the engine off, gravity ends the bouncing. */
    return rules->gravity > 0 && is_near_goal(state, ship, 1) ? keys & ~SKROV_KEY_W : keys;
}
