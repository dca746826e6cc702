/* The tick of the swept model. */
#include "slide.h"

enum {
    HALVINGS = 3
}; /* of a turn that does not fit */

/* The most that the hull moves in one part of a turn. With a push as long, that is less than any
 * wall is thick. */
static const float longest_turn = 0.5F;

static void turn_near_terrain(SkrovFlight *flight, const SkrovWorld *world, float angle)
{
    float radius = collider_reach(world);
    int32_t parts = (int32_t)(fminf(fabsf(angle), (float)(2 * PI)) * radius / longest_turn) + 1;
    float start = flight->rotation;
    float done = 0;
    for (int32_t halvings = 0; done < (float)parts && halvings <= HALVINGS;) {
        float next = fminf(done + 1 / (float)(1 << halvings), (float)parts);
        float rotation = start + angle * (next / (float)parts);
        Collider collider = skrov_collider_at(world, skrov_portable_rotor(rotation));
        float moved = fabsf(rotation - flight->rotation) * radius;
        if (moved <= 2 * longest_turn &&
            skrov_collider_make_room(&collider, &flight->position, fminf(moved, longest_turn))) {
            flight->rotation = rotation;
            done = next;
        } else {
            halvings++;
        }
    }
}

/* Returns the acceleration. */
static SkrovVector accelerate(SkrovFlight *flight, const Collider *collider,
                              const SkrovMaterial *medium, SkrovKeys keys)
{
    const SkrovRules *rules = &collider->world->rules;
    bool drifts = rules->steering == SKROV_STEERING_DRIFT;
    SkrovVector acceleration = {medium->push.x, medium->push.y + rules->gravity * medium->gravity};
    flight->thrusting = (drifts ? keys : keys & SKROV_KEY_W) && flight->fuel > 0;
    if (flight->thrusting) {
        SkrovVector heading = drifts ? (SkrovVector){key_axis(keys, SKROV_KEY_A, SKROV_KEY_D),
                                                     key_axis(keys, SKROV_KEY_W, SKROV_KEY_S)}
                                     : rotor_apply(collider->rotor, (SkrovVector){0, -1});
        acceleration = vector_add(acceleration, vector_scale(heading, rules->thrust));
        flight->fuel = flight->fuel > rules->fuel_burn ? flight->fuel - rules->fuel_burn : 0;
    }
    flight->velocity = vector_scale(vector_add(flight->velocity, acceleration), 1 - medium->drag);
    if (rules->max_speed > 0 && vector_length(flight->velocity) > rules->max_speed)
        flight->velocity =
            vector_scale(flight->velocity, rules->max_speed / vector_length(flight->velocity));
    return acceleration;
}

/* Whether the terrain could matter in this tick. Mostly it does not, which is quick to tell. */
static bool is_near_terrain(const SkrovFlight *flight, const SkrovMaterial *medium,
                            const Collider *collider, float angle)
{
    const SkrovWorld *world = collider->world;
    const SkrovRules *rules = &world->rules;
    float either_way = fabsf(rules->thrust) + fabsf(angle) * collider_reach(world);
    SkrovVector margin = {
        fabsf(flight->velocity.x + medium->push.x) + either_way,
        fabsf(flight->velocity.y + medium->push.y + rules->gravity * medium->gravity) + either_way};
    return !(margin.x + margin.y < SKROV_TILE_SIZE) ||
           skrov_collider_may_be_near(collider, flight->position, margin);
}

/* Shortens a drifting ship's move along one axis to end at the level's edge. */
static bool stop_at_edge(float position, float *velocity, int32_t sprite, int32_t level)
{
    float clamped = clamp_to_level(position + *velocity, sprite, level);
    bool stops = clamped != position + *velocity;
    *velocity = stops ? clamped - position : *velocity;
    return stops;
}

static float add_supply(float amount, float from_medium, float from_ground)
{
    amount += from_medium + from_ground;
    return amount > 100 ? 100 : amount > 0 ? amount : 0;
}

static void supply(SkrovFlight *flight, const SkrovMaterial *medium, const Slide *slide)
{
    static const SkrovMaterial nothing;
    const SkrovMaterial *ground =
        slide->ground && slide->ground != medium ? slide->ground : &nothing;
    flight->fuel = add_supply(flight->fuel, medium->refuel, ground->refuel);
    flight->shield = flight->shield > slide->damage ? add_supply(flight->shield - slide->damage,
                                                                 medium->repair, ground->repair)
                                                    : 0;
}

SkrovOutcome skrov_swept_tick(SkrovFlight *flight, SkrovObjectState *objects,
                              const SkrovWorld *world, SkrovKeys keys,
                              const SkrovObserver *observer)
{

    const SkrovRules *rules = &world->rules;
    bool drifts = rules->steering == SKROV_STEERING_DRIFT;
    if (!flight_is_computable(flight))
        return SKROV_OUTCOME_LOST;
    /* An object did it, in the tick before. */
    if (flight->shield <= 0)
        return SKROV_OUTCOME_CRASHED;

    float start = flight->rotation;
    float angle = drifts ? 0 : key_axis(keys, SKROV_KEY_A, SKROV_KEY_D) * rules->turn_step;
    if (!isfinite(start + angle) ||
        !(fabsf(flight->position.x) + fabsf(flight->position.y) < FURTHEST))
        return SKROV_OUTCOME_LOST;
    const SkrovMaterial *medium = skrov_world_get_material(world, flight->position);
    Collider collider = skrov_collider_at(world, skrov_portable_rotor(start + angle));
    bool is_near = drifts || is_near_terrain(flight, medium, &collider, angle);
    if (is_near && angle != 0 && rules->collider == SKROV_COLLIDER_HULL)
        turn_near_terrain(flight, world, angle);
    else
        flight->rotation += angle;
    if (flight->rotation != start + angle)
        collider = skrov_collider_at(world, skrov_portable_rotor(flight->rotation));
    Slide slide = {flight, &collider, observer, accelerate(flight, &collider, medium, keys)};
    if (!(fabsf(flight->velocity.x) + fabsf(flight->velocity.y) < FURTHEST))
        return SKROV_OUTCOME_LOST;
    flight->keys = keys;
    flight->turn_rate = flight->rotation - start;
    flight->touching = flight->harmed = false;

    bool stops_x = drifts && stop_at_edge(flight->position.x, &flight->velocity.x,
                                          world->ship->width, world->terrain->width);
    bool stops_y = drifts && stop_at_edge(flight->position.y, &flight->velocity.y,
                                          world->ship->height, world->terrain->height);
    if (is_near)
        skrov_slide(&slide);
    else
        flight->position = vector_add(flight->position, flight->velocity);
    flight->velocity =
        (SkrovVector){stops_x ? 0 : flight->velocity.x, stops_y ? 0 : flight->velocity.y};

    supply(flight, medium, &slide);
    bool is_wrecked = flight->shield <= 0;
    if (objects)
        skrov_meet_objects(flight, objects, world, observer);
    if (!flight_is_computable(flight))
        return SKROV_OUTCOME_LOST;
    flight->ticks++;
    if (is_wrecked)
        return SKROV_OUTCOME_CRASHED;
    return slide.lands && flight->shield > 0 ? SKROV_OUTCOME_LANDED : SKROV_OUTCOME_FLYING;
}
