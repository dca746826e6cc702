/* The tick. The order of its steps, and of the operations within each, is the game's. */
#include "hull.h"
#include "start.h"
#include "world.h"

SkrovFlight skrov_flight_start(const SkrovWorld *world)
{
    SkrovPoint spawn = world->spawn;
    if (!world->has_spawn)
        skrov_terrain_find_spawn(world->terrain, &spawn);
    int64_t y = skrov_start_row(spawn.y, world->ship->height, &world->rules);
    return (SkrovFlight){.position = {(float)spawn.x, (float)y},
                         .fuel = 100,
                         .shield = 100,
                         .missing = world->required};
}

static void steer(SkrovFlight *flight, const SkrovRules *rules, SkrovKeys keys)
{
    SkrovKeys pressed = keys & ~flight->keys;
    SkrovKeys released = flight->keys & ~keys;

    if ((keys & SKROV_KEY_A) && ((pressed & SKROV_KEY_A) || !(keys & SKROV_KEY_D)))
        flight->turn_rate = -rules->turn_step;
    else if ((keys & SKROV_KEY_D) && ((pressed & SKROV_KEY_D) || !(keys & SKROV_KEY_A)))
        flight->turn_rate = rules->turn_step;
    else if (released & (SKROV_KEY_A | SKROV_KEY_D))
        flight->turn_rate = 0;
}

static void accelerate(SkrovFlight *flight, const SkrovRules *rules, SkrovKeys keys)
{
    bool drifts = rules->steering == SKROV_STEERING_DRIFT;
    flight->thrusting = (drifts ? keys : keys & SKROV_KEY_W) && flight->fuel > 0;
    if (!flight->thrusting) {
        flight->velocity.y += rules->gravity;
        return;
    }

    /* The float functions: rounding the double ones instead gives other flights. */
    SkrovVector heading = drifts ? (SkrovVector){key_axis(keys, SKROV_KEY_A, SKROV_KEY_D),
                                                 key_axis(keys, SKROV_KEY_W, SKROV_KEY_S)}
                                 : (SkrovVector){sinf(flight->rotation), -cosf(flight->rotation)};
    flight->velocity.x += rules->thrust * heading.x;
    flight->velocity.y += rules->gravity + rules->thrust * heading.y;
    flight->fuel = flight->fuel > rules->fuel_burn ? flight->fuel - rules->fuel_burn : 0;
}

static void take_damage(SkrovFlight *flight, const SkrovRules *rules)
{
    if (flight->harmed)
        flight->shield = fmaxf(flight->shield - vector_length(flight->velocity) * rules->damage, 0);
}

static void clamp_axis(float *position, float *velocity, int32_t sprite, int32_t level)
{
    float clamped = clamp_to_level(*position, sprite, level);
    if (clamped != *position) {
        *position = clamped;
        *velocity = 0;
    }
}

static void hold_inside(SkrovFlight *flight, const SkrovWorld *world)
{
    if (world->rules.steering != SKROV_STEERING_DRIFT)
        return;
    clamp_axis(&flight->position.x, &flight->velocity.x, world->ship->width, world->terrain->width);
    clamp_axis(&flight->position.y, &flight->velocity.y, world->ship->height,
               world->terrain->height);
}

static SkrovOutcome tick(SkrovFlight *flight, SkrovObjectState *objects, const SkrovWorld *world,
                         SkrovKeys keys, const SkrovObserver *observer)
{
    const SkrovRules *rules = &world->rules;
    if (rules->time_limit > 0 && flight->ticks + 1 >= (uint32_t)rules->time_limit)
        return SKROV_OUTCOME_TIMEOUT;
    if (world->is_swept)
        return skrov_swept_tick(flight, objects, world, keys, observer);

    if (rules->steering == SKROV_STEERING_TURN)
        steer(flight, rules, keys);
    flight->keys = keys;
    accelerate(flight, rules, keys);
    if (!flight->touching)
        flight->rotation += flight->turn_rate;
    /* The game charges for last tick's contact now, at the speed after the bounce. */
    take_damage(flight, rules);
    if (flight->shield <= 0)
        return flight_is_computable(flight) ? SKROV_OUTCOME_CRASHED : SKROV_OUTCOME_LOST;

    flight->position = vector_add(flight->position, flight->velocity);
    hold_inside(flight, world);
    if (objects)
        skrov_meet_objects(flight, objects, world, observer);
    if (!flight_is_computable(flight))
        return SKROV_OUTCOME_LOST;

    SkrovOutcome outcome = skrov_meet_terrain(flight, world, observer);
    if (!flight_is_computable(flight))
        return SKROV_OUTCOME_LOST;
    hold_inside(flight, world);
    flight->ticks++;
    return outcome;
}

void skrov_flight_step_full(SkrovFlight *flight, SkrovObjectState *objects, const SkrovWorld *world,
                            SkrovKeys keys, const SkrovObserver *observer)
{
    if (flight->outcome != SKROV_OUTCOME_FLYING)
        return;
    SkrovFlight before = *flight;
    SkrovOutcome outcome = tick(flight, objects, world, keys, observer);
    /* A lost flight keeps its last state that was made of numbers. */
    if (outcome == SKROV_OUTCOME_LOST)
        *flight = before;
    flight->outcome = outcome;

    bool is_whole =
        (outcome == SKROV_OUTCOME_FLYING || outcome == SKROV_OUTCOME_LANDED) && flight->shield > 0;
    if (world->has_roles && objects && is_whole)
        flight->outcome = skrov_meet_mission(flight, &before, objects, world, observer);
    if (flight->missing > 0 && flight->outcome == SKROV_OUTCOME_LANDED)
        flight->outcome = SKROV_OUTCOME_FLYING;
}

void skrov_flight_step(SkrovFlight *flight, const SkrovWorld *world, SkrovKeys keys)
{
    skrov_flight_step_full(flight, NULL, world, keys, NULL);
}

const char *skrov_outcome_name(SkrovOutcome outcome)
{
    static const char *const names[] = {
        [SKROV_OUTCOME_FLYING] = "flying",   [SKROV_OUTCOME_LANDED] = "landed",
        [SKROV_OUTCOME_CRASHED] = "crashed", [SKROV_OUTCOME_TIMEOUT] = "timeout",
        [SKROV_OUTCOME_LOST] = "lost",
    };
    return names[outcome];
}
