/* How hard a level is, judged by letting simulated pilots of different skills try it many times.
 * With one seed the result is the same on every run. Immutable, and shared between threads. */
#pragma once

#include "difficulty.h"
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

/* How the pilots fare on one way. A pilot who takes another way has only a few tries here, or none.
 */
typedef struct {
    const SkrovWay *way;
    SkrovResults pilots[SKROV_N_PILOTS];
    bool is_taken[SKROV_N_PILOTS];
    GPtrArray *runs; /* those of all three, borrowed */
} SkrovWayReport;

/* How hard the level is for a pilot who must end on one bonus. */
typedef struct {
    size_t object;
    char *name;
    int32_t score;
    bool has_way; /* without one there is no difficulty */
    int32_t difficulty;
} SkrovBonusRating;

typedef struct {
    const SkrovScene *scene;
    SkrovReach *reach;
    SkrovWays *ways;
    uint32_t seed;

    bool is_rated;      /* a level with no spawn or no goal has no difficulty */
    int32_t difficulty; /* the skill that lands half of its tries, from 0 to 100 */
    SkrovLimit limit;   /* of a pilot who is not quite good enough */
    guint deciding_way; /* the one that such a pilot takes */
    SkrovResults pilots[SKROV_N_PILOTS];
    GPtrArray *runs;  /* those of all three, borrowed */
    GArray *reports;  /* a SkrovWayReport for each way */
    GArray *hotspots; /* SkrovHotspot, the worst first */
    GArray *bonuses;  /* SkrovBonusRating, in the order of the objects */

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

/* "Way 2, the shortest: 640 px", translated. */
char *skrov_playtest_describe_way(const SkrovPlaytest *playtest, guint index);

/* Lets another pilot try the level as often as each of the three has. */
SkrovResults skrov_playtest_fly(const SkrovPlaytest *playtest, SkrovPilot pilot,
                                const SkrovProgress *progress);

/* Medals for a designer whose best flight, which earns gold, took so many ticks. */
SkrovMedals skrov_medals_from_best(uint32_t ticks);

/* Whether the level's limits are about as tight as the fair ones. Those are then worked out from
 * the landings that are left, so applying them would take another tenth. */
bool skrov_playtest_has_fair_limits(const SkrovPlaytest *playtest);
