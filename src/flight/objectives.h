/* How far a flight has come with its mission. All of it follows from one moment, and so rewinds. */
#pragma once

#include "moment.h"
#include "portable/waypoint.h"

typedef struct {
    uint32_t done, total;
} SkrovCount;

typedef struct {
    SkrovCount required, optional; /* pickups */
    SkrovCount checkpoints;
    bool has_score; /* some object gives points */
} SkrovTally;

SkrovTally skrov_moment_get_tally(const SkrovMoment *moment);

/* The ticks for which the switch at this index still holds its doors open: UINT32_MAX for good. */
uint32_t skrov_moment_get_ticks_held(const SkrovMoment *moment, size_t index);

/* The waypoint to fly to now. False if the flight has ended, or the level has no mission. */
bool skrov_moment_find_next(const SkrovMoment *moment, SkrovWaypoint *next);

/* The name of an object, short and on one line; or "the goal" for -1. */
char *skrov_moment_dup_name(const SkrovMoment *moment, int32_t object);

/* Like "gem-2, gem-3 and 4 more". NULL if nothing that is required is left. */
char *skrov_moment_dup_missing(const SkrovMoment *moment);

/* Why a pickup or a checkpoint that the ship is on does not count; NULL if there is none. */
char *skrov_describe_refused_touch(const SkrovMoment *moment);
