/* Which sounds a flight makes. It is compiled into the web page too. */
#pragma once

#include "physics/skrov-physics.h"
#include "synthesiser.h"

/* How loud to play each sound, from 0 to 1. The engine's holds until the next cues. */
typedef struct {
    float volumes[SKROV_N_SOUNDS];
} SkrovCues;

/* What was last heard of a flight. */
typedef struct {
    SkrovFlight flight;
    uint32_t pickups;    /* taken */
    uint32_t switched;   /* the tick at which a switch was last touched */
    uint64_t open_doors; /* a bit for each door, in order */
    uint32_t quiet_until[SKROV_N_SOUNDS];
} SkrovListener;

SkrovListener skrov_listener_start(const SkrovWorld *world, const SkrovFlight *flight,
                                   const SkrovObjectState *objects);

/* The sounds of what has happened in the tick, or the few ticks, since it last listened. */
SkrovCues skrov_listener_hear(SkrovListener *listener, const SkrovWorld *world,
                              const SkrovFlight *flight, const SkrovObjectState *objects);
