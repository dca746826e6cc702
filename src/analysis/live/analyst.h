/* Analyses a document in the background, shortly after each edit, and then looks for a landing.
 * The earlier results stay, marked as stale, until there are new ones. It signals "changed". */
#pragma once

#include "analysis/analysis.h"
#include "analysis/autopilot.h"
#include "analysis/lab/track.h"
#include "edit/document.h"
#include "level/job.h"

#define SKROV_TYPE_ANALYST (skrov_analyst_get_type())
G_DECLARE_FINAL_TYPE(SkrovAnalyst, skrov_analyst, SKROV, ANALYST, GObject)

typedef struct {
    const SkrovAnalysis *analysis; /* each NULL at first */
    const SkrovSolution *solution;
    const SkrovTrack *route; /* of the solution's keys */
    const char *verdict;     /* translated */
    bool analysis_stale, solution_stale;
    bool working;
    SkrovJob *job; /* NULL also while work waits for a pause in the editing */
} SkrovOpinion;

SkrovAnalyst *skrov_analyst_new(SkrovDocument *document);

/* Good until the next signal. */
SkrovOpinion skrov_analyst_get_opinion(SkrovAnalyst *self);

/* How the last edit moved the landing's time, like "7.8 s → 4.0 s"; NULL if it did not. */
char *skrov_analyst_describe_change(SkrovAnalyst *self);

/* Looks for a better landing than the first, for up to `seconds`. */
void skrov_analyst_search(SkrovAnalyst *self, SkrovPreference preference, double seconds);

/* Stops until the next edit or search. */
void skrov_analyst_stop(SkrovAnalyst *self);

/* Keys that have landed, by anyone's hand: they outrank a search that found nothing. */
void skrov_analyst_offer_landing(SkrovAnalyst *self, const SkrovReplay *keys);
