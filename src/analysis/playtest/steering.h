/* A pilot's judgement: from where it believes the ship to be, to the keys that it wants down. */
#pragma once

#include "route.h"
#include "skill.h"

typedef struct {
    SkrovVector position, velocity;
    float rotation; /* from -π to π */
    bool touching;
} SkrovBelief;

typedef struct {
    const SkrovRoute *route;
    SkrovSkill skill;
    SkrovRules rules;       /* with the gravity of the place where the ship is */
    int32_t point;          /* of the route: the nearest */
    int32_t furthest;       /* that it has been at */
    uint32_t idle_ticks;    /* since then */
    uint32_t scraped_ticks; /* of those, with the ship seen touching */
    uint32_t retreat_ticks; /* left of backing off for a new try */
    uint32_t retreats;
} SkrovSteeringState;

/* The keys to hold next, and for how many ticks. `objects` may be
 * NULL, and are as they were `skill.delay` ticks before the belief. */
SkrovKeys skrov_steer(SkrovSteeringState *state, const SkrovBelief *ship,
                      const SkrovObjectState *objects, uint32_t *ticks);
