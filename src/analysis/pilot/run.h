/* One try at a level, by a pilot or a person, with what the statistics need. Immutable, and shared
 * between threads. */
#pragma once

#include "io/flights/replay.h"
#include "near-objects.h"

enum {

    SKROV_RUN_POSE_TICKS = 10,
};

typedef enum {
    SKROV_CAUSE_WALL,
    SKROV_CAUSE_OBJECT,
    SKROV_CAUSE_FUEL,
    SKROV_CAUSE_TIME,
    SKROV_CAUSE_STUCK,  /* the try was given up */
    SKROV_CAUSE_DOOR,   /* it was shut */
    SKROV_CAUSE_MISSED, /* an objective */
    SKROV_N_CAUSES,
} SkrovCause;

/* A place where a flight came to harm, or to an end that was no landing. */
typedef struct {
    SkrovVector position;
    uint32_t tick;
    SkrovCause cause;
    float damage;
    bool final;
    const SkrovObject *object; /* the scene's door, patrol or objective that is to blame, or NULL */
} SkrovMishap;

/* A pickup that gave fuel. */
typedef struct {
    uint32_t thrust_ticks; /* before it */
    float fuel;
} SkrovRefill;

typedef struct {
    SkrovVector position;
    float rotation;
} SkrovRunPose;

typedef struct {
    SkrovReplay *keys;
    SkrovFlight end;
    uint32_t thrust_ticks;
    GArray *mishaps;  /* SkrovMishap */
    GArray *poses;    /* SkrovRunPose: every SKROV_RUN_POSE_TICKS from tick 0, and the last */
    GArray *refills;  /* SkrovRefill; NULL with none */
    bool falls_short; /* it came down for good without something that the scene wants */
} SkrovRun;

/* Gives the keys for the next tick, or false to end the try. */
typedef bool (*SkrovKeysFunc)(gpointer data, const SkrovFlight *flight,
                              const SkrovNearObjects *objects, SkrovKeys *keys);

/* A try that is cancelled stops short. */
SkrovRun *skrov_run_record(const SkrovScene *scene, SkrovKeysFunc next_keys, gpointer data,
                           const SkrovProgress *progress);
SkrovRun *skrov_run_replay(const SkrovScene *scene, const SkrovReplay *keys,
                           const SkrovProgress *progress);

SkrovRun *skrov_run_ref(const SkrovRun *run);
void skrov_run_unref(SkrovRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovRun, skrov_run_unref)

static inline bool skrov_run_has_landed(const SkrovRun *run)
{
    return run->end.outcome == SKROV_OUTCOME_LANDED && !run->falls_short;
}

/* Between the poses that were kept. After the end it is the last. */
SkrovRunPose skrov_run_get_pose(const SkrovRun *run, uint32_t tick);

/* "wall", "object", "fuel", "time", "stuck", "door" or "missed". */
const char *skrov_cause_name(SkrovCause cause);

/* Translated, such as "Hitting the wall". */
const char *skrov_cause_describe(SkrovCause cause);
