#pragma once

#include "vector.h"

struct SkrovWorld {
    const SkrovTerrain *terrain;
    const SkrovHull *ship;
    SkrovBody ship_body;
    bool has_spawn;
    SkrovPoint spawn;
    SkrovRules rules;
    float landing_cosine;
    const SkrovObject *objects;
    size_t object_count;
    float object_reach; /* of the largest body among the hazards */
    bool has_roles, has_paths;
    uint32_t required; /* how many objects are */
    RotorFunc rotor;

    bool is_swept;
    SkrovMaterial usual_material;
    const SkrovMaterial *materials;
    size_t material_count;
    SkrovKindFunc kind_at; /* NULL if `kinds` is an array */
    const void *kinds;
};

/* No part of a body is further from its centre than this. */
float skrov_body_reach(const SkrovHull *hull, SkrovBody body);

bool skrov_bodies_overlap_by(const SkrovPlacedBody *a, const SkrovPlacedBody *b, RotorFunc rotor);

static inline SkrovRole object_get_role(const SkrovObject *object)
{
    return object->behaviour ? object->behaviour->role : SKROV_ROLE_HAZARD;
}

static inline bool behaviour_is_required(const SkrovBehaviour *behaviour)
{
    return behaviour->role == SKROV_ROLE_CHECKPOINT ||
           (behaviour->role == SKROV_ROLE_PICKUP && behaviour->required);
}

/* Whether a switch holds its doors open after so many ticks. */
static inline bool switch_holds(const SkrovBehaviour *behaviour, const SkrovObjectState *state,
                                uint32_t ticks)
{
    return state->done &&
           (behaviour->ticks <= 0 || ticks - state->last_touch <= (uint32_t)behaviour->ticks);
}

/* -1, 0 or 1. */
static inline float key_axis(SkrovKeys keys, SkrovKeys negative, SkrovKeys positive)
{
    return (keys & positive ? 1.0F : 0.0F) - (keys & negative ? 1.0F : 0.0F);
}

/* The nearest place at which a drifting ship's sprite is inside the level, along one axis. */
static inline float clamp_to_level(float position, int32_t sprite, int32_t level)
{
    int32_t centre = sprite / 2;
    return fmaxf(fminf(position, (float)(level - sprite + centre)), (float)centre);
}

static inline bool flight_is_computable(const SkrovFlight *flight)
{
    return vector_fits_int(flight->position) && vector_fits_int(flight->velocity) &&
           isfinite(flight->rotation);
}

SkrovOutcome skrov_swept_tick(SkrovFlight *flight, SkrovObjectState *objects,
                              const SkrovWorld *world, SkrovKeys keys,
                              const SkrovObserver *observer);

/* The parts of a tick that have files of their own. */

/* Bounces the ship off the terrain. Returns flying, landed or lost. */
SkrovOutcome skrov_meet_terrain(SkrovFlight *flight, const SkrovWorld *world,
                                const SkrovObserver *observer);

void skrov_meet_objects(SkrovFlight *flight, SkrovObjectState *objects, const SkrovWorld *world,
                        const SkrovObserver *observer);

/* After all the rest of a tick, whose outcome the flight has. Returns the new outcome. */
SkrovOutcome skrov_meet_mission(SkrovFlight *flight, const SkrovFlight *before,
                                SkrovObjectState *objects, const SkrovWorld *world,
                                const SkrovObserver *observer);
