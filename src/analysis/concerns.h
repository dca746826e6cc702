/* What stands between a level and a good one, as one list: its findings, the place where the
 * autopilot gave up, and the pilots' trouble spots. The canvas and the panel number them alike. */
#pragma once

#include "analysis.h"
#include "autopilot/autopilot.h"
#include "playtest/playtest.h"

/* Rarer trouble than this share of the flights is chance. */
#define SKROV_LEAST_TROUBLE 0.05F

/* It borrows one of its three sources, and the others are NULL. */
typedef struct {
    const SkrovFinding *finding;
    const SkrovSolution *best_try;
    const SkrovHotspot *hotspot;

    int32_t number; /* of its pin, from 1; 0 if it is about the whole level */
    SkrovPoint place;
    SkrovRect bounds; /* what to zoom to */
} SkrovConcern;

/* An array of SkrovConcern, the worst first. Any of the sources may be NULL. */
GArray *skrov_concerns_list(const SkrovAnalysis *analysis, const SkrovSolution *solution,
                            const SkrovPlaytest *playtest);

/* A few words, a sentence, and what to do about it; all translated. */
const char *skrov_concern_get_title(const SkrovConcern *concern);
char *skrov_concern_describe(const SkrovConcern *concern);
const char *skrov_concern_get_remedy(const SkrovConcern *concern);
