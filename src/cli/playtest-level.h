/* Play-testing one level for `playtest`, alone or as a part of a pack. */
#pragma once

#include "analysis/playtest/people.h"

typedef struct {
    const SkrovLevel *level;
    const char *path;
    int32_t runs, seed;
    const GPtrArray *recordings; /* NULL without testers */
    const SkrovScene *scene;     /* of the level, if more is wanted than it requires; or NULL */

    /* The results. */
    SkrovPlaytest *playtest;
    SkrovPeople *people; /* NULL without testers */
} SkrovLevelPlaytest;

void skrov_level_playtest_clear(SkrovLevelPlaytest *test);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovLevelPlaytest, skrov_level_playtest_clear)

/* Fills in the results, showing `label` meanwhile, and names the flights that were left out. Fails
 * only when cancelled. */
bool skrov_level_playtest_run(SkrovLevelPlaytest *test, const char *label, GError **error);
