/* People's recorded flights, flown again on the level as it is, and compared with the pilots'. */
#pragma once

#include "io/recording.h"
#include "playtest.h"

typedef enum {
    SKROV_FLIER_DESIGNER,
    SKROV_FLIER_TESTERS,
    SKROV_N_FLIERS,
} SkrovFlier;

typedef enum {
    SKROV_RECORDING_COUNTS,
    SKROV_RECORDING_OLDER_LEVEL, /* it was made on another version of this level */
    SKROV_RECORDING_ENDS_OTHERWISE,
    SKROV_RECORDING_OTHER_LEVEL,
} SkrovRecordingStatus;

typedef struct {
    GPtrArray *recordings; /* SkrovRecording */
    GArray *statuses;      /* a SkrovRecordingStatus for each */
    SkrovResults results;  /* of those that count, in their order */
    uint32_t flagged, skipped;
    int32_t skill; /* whose results are most like these; -1 if that cannot be told */
} SkrovPeople;

/* `name` is the level's. Fails only when cancelled. */
SkrovPeople *skrov_people_new(const SkrovPlaytest *playtest, const GPtrArray *recordings,
                              const char *name, SkrovProgress *progress, GError **error);
void skrov_people_free(SkrovPeople *people);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPeople, skrov_people_free)

/* Translated, such as "Made on an older version of the level". NULL for one that counts. */
const char *skrov_recording_status_describe(SkrovRecordingStatus status);

/* Translated: "You" or "Testers". */
const char *skrov_flier_describe(SkrovFlier flier);
