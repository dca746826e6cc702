/* The objects that matter to one flight. An object goes its own way until the ship hits it, so it
 * is left out until it comes near, and is then caught up with. An objective that stands still is
 * left out again afterwards. The flight is exactly the same as with all of them. */
#pragma once

#include "level/scene.h"

typedef struct {
    const SkrovScene *scene;
    SkrovWorld *world; /* with only these */
    GArray *numbers;   /* of each in the scene, in order */
    GArray *objects;   /* SkrovObject */
    GArray *states;    /* SkrovObjectState */
    bool *done;        /* for each of a mission's objects, whether it was so when it was left out */

    /* No other can touch the ship before `until`, while it is within `leash` of `anchor`. */
    SkrovVector anchor;
    float leash;
    uint32_t until;
} SkrovNearObjects;

SkrovNearObjects skrov_near_objects_new(const SkrovScene *scene);
void skrov_near_objects_clear(SkrovNearObjects *near);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovNearObjects, skrov_near_objects_clear)

/* Advances a flight by one tick. */
void skrov_near_objects_step(SkrovNearObjects *near, SkrovFlight *flight, SkrovKeys keys,
                             const SkrovObserver *observer);

/* The state of one of the scene's objects. Of one that is left out, only `done` is up to date. */
SkrovObjectState skrov_near_objects_get_state(const SkrovNearObjects *near, size_t number);
