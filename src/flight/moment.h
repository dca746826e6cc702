/* Everything about a flight between two ticks: the ship, the objects, and what has just happened.
 *
 * The lab counts the tick that ends a flight even where the game does not complete it, so after a
 * crash `tick` is one more than `flight.ticks`. */
#pragma once

#include "level/scene.h"

typedef struct {
    uint32_t tick;
    SkrovScene *scene;
    SkrovFlight flight;
    SkrovObjectState *objects; /* one for each of the scene's */
    uint32_t *destroyed_at;    /* likewise: the tick in which it died or was taken, or else 0 */
    int32_t hit_door;          /* the index of the door that crashed the ship, or -1 */
    GArray *contacts;          /* SkrovContact, of the tick that led here */
    GArray *hits;              /* SkrovHit, likewise */
} SkrovMoment;

/* A still ship at any pose, to start a flight from. */
SkrovFlight skrov_flight_start_at(const SkrovScene *scene, SkrovVector position, float rotation);

/* Tick 0. Wherever a `start` is taken, NULL stands for the spawn, and the mission begins afresh. */
SkrovMoment *skrov_moment_new(const SkrovScene *scene, const SkrovFlight *start);
SkrovMoment *skrov_moment_copy(const SkrovMoment *moment);
void skrov_moment_free(SkrovMoment *moment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovMoment, skrov_moment_free)

static inline bool skrov_moment_is_final(const SkrovMoment *moment)
{
    return moment->flight.outcome != SKROV_OUTCOME_FLYING;
}

/* Does nothing once the flight has ended. */
void skrov_moment_step(SkrovMoment *moment, SkrovKeys keys);

/* Goes on in another scene. Objects that the edit left as they were, but for their sprite, body
 * and damage, stay where they have got to. The others begin from their start, or
 * from where their path is by now. What is done stays done, even if it was moved, and the score
 * and what is missing are counted again. */
void skrov_moment_set_scene(SkrovMoment *moment, const SkrovScene *scene);

/* The memory that a copy takes. */
size_t skrov_moment_get_bytes(const SkrovMoment *moment);
