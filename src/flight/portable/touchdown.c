#include "touchdown.h"

#include "physics/world.h"

static float tilt_in_degrees(float rotation)
{
    return (float)(remainder(rotation, 2 * PI) * 180 / PI);
}

static float approach_limit(const SkrovWorld *world)
{
    const SkrovRules *rules = &world->rules;
    if (world->is_swept)
        return rules->landing_speed;
    if (rules->pad_damping > 0)
        return rules->landing_speed / rules->pad_damping;
    return rules->landing_speed > 0 ? INFINITY : 0;
}

SkrovLandingGauges skrov_read_landing_gauges(const SkrovWorld *world, const SkrovFlight *flight)
{
    float speed = vector_length(flight->velocity);
    return (SkrovLandingGauges){
        .speed = speed,
        .speed_limit = approach_limit(world),
        .tilt = tilt_in_degrees(flight->rotation),
        .tilt_limit = world->rules.landing_tilt,
        .slow_enough = speed < approach_limit(world),
        .upright_enough = skrov_world_allows_tilt(world, flight->rotation),
    };
}

/* Of the contacts with such a cell, the one that came nearest to a landing. */
static const SkrovContact *find_gentlest(const SkrovContact *contacts, size_t count, SkrovCell cell)
{
    const SkrovContact *gentlest = NULL;
    for (size_t i = 0; i < count; i++) {
        if ((contacts[i].cell & cell) && (!gentlest || vector_length(contacts[i].velocity_after) <
                                                           vector_length(gentlest->velocity_after)))
            gentlest = &contacts[i];
    }
    return gentlest;
}

SkrovTouchdown skrov_judge_touchdown(const SkrovWorld *world, const SkrovFlight *flight,
                                     const SkrovContact *contacts, size_t count)
{
    if (flight->outcome != SKROV_OUTCOME_FLYING || !find_gentlest(contacts, count, SKROV_CELL_PAD))
        return (SkrovTouchdown){SKROV_TOUCHDOWN_NONE};
    const SkrovContact *touch = find_gentlest(contacts, count, SKROV_CELL_GOAL);
    if (!touch)
        return (SkrovTouchdown){SKROV_TOUCHDOWN_NOT_GOAL};
    if (flight->missing > 0)
        return (SkrovTouchdown){SKROV_TOUCHDOWN_EARLY};

    /* The landing was judged before the contacts' spin turned the ship. */
    float rotation = flight->rotation - (world->is_swept ? 0 : flight->turn_rate);
    float speed = vector_length(touch->velocity_before);
    bool fast = world->is_swept
                    ? speed > world->rules.landing_speed
                    : vector_length(touch->velocity_after) >= world->rules.landing_speed;
    SkrovTouchdownFault fault = !fast ? SKROV_TOUCHDOWN_TILTED
                                : skrov_world_allows_tilt(world, rotation)
                                    ? SKROV_TOUCHDOWN_FAST
                                    : SKROV_TOUCHDOWN_FAST_AND_TILTED;
    return (SkrovTouchdown){fault, speed, fabsf(tilt_in_degrees(rotation))};
}
