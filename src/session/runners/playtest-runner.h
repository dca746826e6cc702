/* Play-tests each new analysis in the background: first with a few tries, for a quick answer, and
 * then in full. It also keeps people's flights, and compares them with the pilots'. The earlier
 * results stay, marked as stale, until there are new ones. It signals "changed". */
#pragma once

#include "analysis-runner.h"
#include "analysis/playtest/people.h"
#include "flight/timeline.h"

#define SKROV_TYPE_PLAYTEST_RUNNER (skrov_playtest_runner_get_type())
G_DECLARE_FINAL_TYPE(SkrovPlaytestRunner, skrov_playtest_runner, SKROV, PLAYTEST_RUNNER, GObject)

typedef struct {
    const SkrovPlaytest *playtest;             /* NULL at first, and if the level is too large */
    const SkrovPeople *people[SKROV_N_FLIERS]; /* each NULL with no flights */
    bool stale, working;
    bool is_estimate; /* the play-test is the quick one */
} SkrovPlaytestStatus;

SkrovPlaytestRunner *skrov_playtest_runner_new(SkrovDocument *document,
                                               SkrovAnalysisRunner *analysis_runner);

/* Good until the next signal. */
SkrovPlaytestStatus skrov_playtest_runner_get_status(SkrovPlaytestRunner *self);

/* A sentence on how the last edit moved the difficulty, or NULL. */
char *skrov_playtest_runner_describe_change(SkrovPlaytestRunner *self);

/* The level's own medals, or else those that the pilots suggest; NULL with neither. */
const SkrovMedals *skrov_playtest_runner_get_medals(SkrovPlaytestRunner *self);

/* The ticks of the designer's fastest landing on the level as it is now; 0 if there is none. */
uint32_t skrov_playtest_runner_get_own_best(SkrovPlaytestRunner *self);

/* Stops until the next edit. */
void skrov_playtest_runner_stop(SkrovPlaytestRunner *self);

/* An array of SkrovRecording, the oldest first. */
const GPtrArray *skrov_playtest_runner_get_recordings(SkrovPlaytestRunner *self, SkrovFlier flier);

/* Keeps the designer's flight up to its present tick. */
void skrov_playtest_runner_add_attempt(SkrovPlaytestRunner *self, const SkrovTimeline *flight);

/* They take the place of any that came from the same files. */
void skrov_playtest_runner_add_testers(SkrovPlaytestRunner *self, const GPtrArray *recordings);
void skrov_playtest_runner_forget_testers(SkrovPlaytestRunner *self);
