/* Analyses a document in the background, shortly after each edit, and then looks for a landing.
 * The earlier results stay, marked as stale, until there are new ones. It signals "changed". */
#pragma once

#include "analysis/analysis.h"
#include "analysis/autopilot/autopilot.h"
#include "base/job.h"
#include "edit/document.h"
#include "flight/track.h"

#define SKROV_TYPE_ANALYSIS_RUNNER (skrov_analysis_runner_get_type())
G_DECLARE_FINAL_TYPE(SkrovAnalysisRunner, skrov_analysis_runner, SKROV, ANALYSIS_RUNNER, GObject)

typedef struct {
    const SkrovAnalysis *analysis; /* each NULL at first */
    const SkrovSolution *solution;
    const SkrovSolution *shown; /* a gentle landing if one is preferred and found, or else that */
    const SkrovTrack *route;    /* of the landing that is shown */
    const char *verdict;        /* translated */
    const SkrovSolution *with_all; /* the search that takes the optional pickups too; or NULL */
    SkrovPreference preference;
    bool analysis_stale, solution_stale, route_stale;
    bool working;
    SkrovJob *job; /* NULL also while work waits for a pause in the editing */
} SkrovAnalysisStatus;

SkrovAnalysisRunner *skrov_analysis_runner_new(SkrovDocument *document);

/* Good until the next signal. */
SkrovAnalysisStatus skrov_analysis_runner_get_status(SkrovAnalysisRunner *self);

/* How the last edit moved the landing's time, like "7.8 s → 4.0 s"; NULL if it did not. */
char *skrov_analysis_runner_describe_change(SkrovAnalysisRunner *self);

/* Looks for a better landing than the first, for up to `seconds`. */
void skrov_analysis_runner_search(SkrovAnalysisRunner *self, SkrovPreference preference,
                                  double seconds);

/* Stops until the next edit or search. */
void skrov_analysis_runner_stop(SkrovAnalysisRunner *self);

/* Keys that have landed, by anyone's hand: they outrank a search that found nothing. */
void skrov_analysis_runner_offer_landing(SkrovAnalysisRunner *self, const SkrovReplay *keys);
