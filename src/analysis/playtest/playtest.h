/* How hard a level is, judged by letting simulated pilots of different skills try it many times.
 * With one seed the result is the same on every run. Immutable, and shared between threads. */
#pragma once

#include "fair-limits.h"
#include "hotspots.h"

enum {
    SKROV_PLAYTEST_RUNS = 200,
    SKROV_PLAYTEST_SEED = 1,
};

typedef enum {
    SKROV_PILOT_NOVICE,
    SKROV_PILOT_AVERAGE,
    SKROV_PILOT_EXPERT,
    SKROV_N_PILOTS,
} SkrovPilotKind;

typedef struct {
    const char *name;
    const char *label; /* to be translated */
    int32_t skill;
} SkrovPilotInfo;

extern const SkrovPilotInfo skrov_pilots[SKROV_N_PILOTS];

typedef struct {
    const SkrovScene *scene;
    SkrovReach *reach;
    SkrovRoute *route;
    uint32_t seed;

    bool has_goal;      /* without one there is no difficulty */
    int32_t difficulty; /* the skill that lands half of its tries, from 0 to 100 */
    SkrovResults pilots[SKROV_N_PILOTS];
    GPtrArray *runs;  /* those of all three, borrowed */
    GArray *hotspots; /* SkrovHotspot, the worst first */

    bool has_landing; /* without one there are no medals and no limits */
    SkrovMedals medals;
    SkrovFairLimits fair;
} SkrovPlaytest;

/* `runs` is the number of tries for each pilot. Fails only when cancelled. */
SkrovPlaytest *skrov_playtest_new(const SkrovReach *reach, uint32_t runs, uint32_t seed,
                                  SkrovProgress *progress, GError **error);

SkrovPlaytest *skrov_playtest_ref(const SkrovPlaytest *playtest);
void skrov_playtest_unref(SkrovPlaytest *playtest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPlaytest, skrov_playtest_unref)

/* Whether the level's limits are about as tight as the fair ones. Those are then worked out from
 * the landings that are left, so applying them would take another tenth. */
bool skrov_playtest_has_fair_limits(const SkrovPlaytest *playtest);

typedef struct {
    int32_t most;
    const char *word; /* to be translated */
} SkrovDifficultyBand;

/* From the easiest up to 100. */
extern const SkrovDifficultyBand skrov_difficulty_bands[];

/* A translated word or two, such as "Easy". */
const char *skrov_difficulty_describe(int32_t difficulty);
/* "Difficulty: 24 of 100 (Easy)", translated. */
char *skrov_difficulty_format(int32_t difficulty);
