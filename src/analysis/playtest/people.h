/* People's recorded flights, flown again on the level as it is, and compared with the pilots'. */
#pragma once

#include "io/flights/recording.h"
#include "likeness.h"
#include "playtest.h"

typedef enum {
    SKROV_FLIER_DESIGNER,
    SKROV_FLIER_TESTERS,
    SKROV_N_FLIERS,
} SkrovFlier;

typedef enum {
    SKROV_RECORDING_COUNTS, /* it still ends as it did, whatever has been edited since */
    SKROV_RECORDING_ENDS_OTHERWISE,
} SkrovRecordingStatus;

typedef struct {
    GPtrArray *recordings; /* SkrovRecording: those of this level, each once */
    GArray *statuses;      /* a SkrovRecordingStatus for each */
    SkrovResults results;  /* of those that count, in their order */
    uint32_t flagged;      /* they end otherwise */
    uint32_t skipped;      /* they are of other levels */

    bool has_pilot;     /* not unless a flight counts, and the level has a way to its goal */
    SkrovPilot pilot;   /* who flies most like them */
    SkrovResults alike; /* that pilot's tries */
} SkrovPeople;

/* `name` is the level's. Fails only when cancelled. */
SkrovPeople *skrov_people_new(const SkrovPlaytest *playtest, const GPtrArray *recordings,
                              const char *name, SkrovProgress *progress, GError **error);

/* Flies the recordings again, without looking for a pilot like them. Incomplete if cancelled. */
SkrovPeople *skrov_people_replay(const SkrovScene *scene, const GPtrArray *recordings,
                                 const char *name, const SkrovProgress *progress);
/* How well what a recording says of its level fits a level, from worst to best. */
typedef enum {
    SKROV_FIT_NONE,
    SKROV_FIT_NAME, /* the level has been edited since, or another has the same name */
    SKROV_FIT_HASH, /* the level has been renamed, or is a copy */
    SKROV_FIT_BOTH,
} SkrovRecordingFit;

/* `hash` is the level's skrov_level_dup_flight_hash(), or NULL if that is not known. */
SkrovRecordingFit skrov_recording_get_fit(const SkrovRecording *recording, const char *name,
                                          const char *hash);

/* Adds what the recordings of one level of a pack tell. */
void skrov_likeness_add_level(SkrovLikeness *likeness, const SkrovLevel *level, const char *name,
                              const GPtrArray *recordings, SkrovProgress *progress);

void skrov_people_free(SkrovPeople *people);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPeople, skrov_people_free)

/* What recordings call the level at a path. */
char *skrov_dup_recorded_name(const char *path);

/* Why a flight is left out, translated; NULL for one that counts. */
const char *skrov_recording_status_describe(SkrovRecordingStatus status);

/* Translated: "You" or "Testers". */
const char *skrov_flier_describe(SkrovFlier flier);
