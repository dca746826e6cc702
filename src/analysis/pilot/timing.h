/* When to go through a door or past a patrol. A pilot knows their rhythm from watching, and guesses
 * how soon it would be there. It gets both a little wrong. */
#pragma once

#include "analysis/ways/crossings.h"
#include "look-ahead.h"
#include "luck.h"
#include "near-objects.h"

/* What a pilot has before it at one glance. */
typedef struct {
    const SkrovFlight *flight;
    const SkrovNearObjects *objects;
    SkrovLuck *luck;
} SkrovGlance;

typedef enum {
    SKROV_TIMING_GO,
    SKROV_TIMING_WAIT,
    SKROV_TIMING_TOO_LATE, /* the door will not open again without its switch */
} SkrovTimingChoice;

/* A pilot's mind about the next crossings. Start from all zeros. */
typedef struct {
    const SkrovCrossing *crossing; /* the first of them; NULL while none is near */
    const SkrovCrossing *worst;    /* the one that it has least time for */
    SkrovTimingChoice choice;
    float error;     /* of its sense of time, in standard deviations */
    float accepted;  /* the slack, in ticks, below which it would think again about going */
    uint32_t waited; /* ticks */
} SkrovTiming;

/* Makes up its mind anew. `daring` is by how many ticks it will risk being late for a door. */
void skrov_timing_judge(SkrovTiming *timing, const SkrovSituation *situation, SkrovGlance glance,
                        float daring);

/* Where it waits for the crossing, in pixels along the leg. */
float skrov_timing_get_waiting_place(const SkrovTiming *timing, const SkrovCourse *course);

/* The ticks that it expects to take from a standstill at a leg's start to one of its points. */
float skrov_timing_estimate_ticks(const SkrovCourse *course, int32_t point);
