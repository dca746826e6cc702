/* A pilot gets to know a level. It tries each way, hurries or saves fuel if it keeps running out,
 * and settles on what pays at its skill. */
#pragma once

#include "analysis/pilot/pilot.h"
#include "results.h"

typedef struct {
    float skill;
    float pace;    /* a factor on the speed that its skill allows; mostly 1 */
    bool is_guess; /* it was made like people of whom there are only a few flights */
} SkrovPilot;

/* A try has the same luck at every skill, so that two skills compare well. If cancelled, the tries
 * stop short. */
typedef struct {
    const SkrovWays *ways;
    uint32_t seed;
    const SkrovProgress *progress;
    uint32_t only_ways; /* a bit for each that is worth trying; 0 if that is not known */
} SkrovTrial;

/* What makes a pilot fail. */
typedef enum {
    SKROV_LIMIT_NONE,
    SKROV_LIMIT_WALLS,
    SKROV_LIMIT_OBJECTS,
    SKROV_LIMIT_FUEL,
    SKROV_LIMIT_TIME,
    SKROV_N_LIMITS,
} SkrovLimit;

typedef struct SkrovPractice SkrovPractice;

/* Borrows the ways. */
SkrovPractice *skrov_practice_new(SkrovTrial trial, SkrovPilot pilot);
void skrov_practice_free(SkrovPractice *practice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPractice, skrov_practice_free)

/* The first `count` tries in the manner that it settled on, flown on all cores unless they have
 * been already. With no way to the goal, it does not take off. */
SkrovResults skrov_practice_fly(SkrovPractice *practice, uint32_t count);

/* The index of the way that it settled on. */
guint skrov_practice_get_way(const SkrovPractice *practice);

/* Its tries so far on a way, in the manner that did best there. It does not try a way with stops
 * unless it runs out of fuel. */
SkrovResults skrov_practice_get_results(const SkrovPractice *practice, guint way);

/* Whether it has settled on hurrying or on saving fuel. */
bool skrov_practice_is_under_pressure(const SkrovPractice *practice);

/* What it mostly fails by, or has to hurry for; none if it nearly always lands at its ease. */
SkrovLimit skrov_practice_get_limit(const SkrovPractice *practice);

/* "walls", "objects", "fuel" or "time"; NULL for none. */
const char *skrov_limit_name(SkrovLimit limit);

/* Translated, such as "Limited by fuel". */
const char *skrov_limit_describe(SkrovLimit limit);
