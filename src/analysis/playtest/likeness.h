/* Which pilot flies most like some people. How soon they get along the way tells of their pace, and
 * how often they land and how much their paths differ tell of their precision. Neither depends on
 * the line that they prefer, or on how they work the keys. */
#pragma once

#include "practice.h"

enum {
    SKROV_LIKENESS_SKILLS = 51,
    SKROV_LIKENESS_PACES = 41,
};

/* How badly each pilot would explain the flights so far. Start from all zeros. */
typedef struct {
    float mismatches[SKROV_LIKENESS_SKILLS][SKROV_LIKENESS_PACES];
    uint32_t flights;
} SkrovLikeness;

/* Adds what the SkrovRuns of one level tell. It flies about as many tries as a play-test does. */
void skrov_likeness_add(SkrovLikeness *likeness, SkrovTrial trial, const GPtrArray *runs);

/* The likeliest pilot. There must have been flights. */
SkrovPilot skrov_likeness_get_pilot(const SkrovLikeness *likeness);

/* "Like a pilot of skill 40, at 120 % of its usual pace", translated. */
char *skrov_pilot_describe(SkrovPilot pilot);
