/* The objects, for many flights that are all at the same tick.
 *
 * An object goes its own way until a ship hits or takes it, so the flights share one set of states,
 * and each keeps only those that it has disturbed. A flight is stepped in a world of the few
 * objects near it, which keeps its cost from growing with their number. */
#pragma once

#include "level/scene.h"

typedef struct SkrovObjectCache SkrovObjectCache;

/* The objects that one flight has disturbed. It holds until the second advance from its making. */
typedef struct {
    uint32_t first, count;
} SkrovDisturbedObjects;

/* Copies `states`. Flights will go `hold` ticks at a time. */
SkrovObjectCache *skrov_object_cache_new(const SkrovScene *scene, const SkrovObjectState *states,
                                         uint32_t hold);
void skrov_object_cache_free(SkrovObjectCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovObjectCache, skrov_object_cache_free)

/* Picks the objects that this flight could meet within one hold. */
void skrov_object_cache_focus(SkrovObjectCache *cache, const SkrovFlight *flight,
                              SkrovDisturbedObjects disturbed);

/* Flies a copy of the flight in focus for one hold, and returns its new disturbed. */
SkrovDisturbedObjects skrov_object_cache_fly(SkrovObjectCache *cache, SkrovFlight *flight,
                                             SkrovKeys keys);

/* An object as a flight that has just been flown left it; one that it never disturbed is still at
 * the tick before. */
const SkrovObjectState *skrov_object_cache_get_flown(const SkrovObjectCache *cache,
                                                     SkrovDisturbedObjects disturbed,
                                                     size_t object);

/* Fills in the states of all objects for a flight, once the cache has advanced. */
void skrov_object_cache_get_states(const SkrovObjectCache *cache, SkrovDisturbedObjects disturbed,
                                   SkrovObjectState *states);

/* Moves the shared states on by one hold, once every flight has been flown. */
void skrov_object_cache_advance(SkrovObjectCache *cache);
