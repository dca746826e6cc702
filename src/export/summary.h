/* How good a level is, in a form that keeps none of its pixels, so that a whole pack's fit in
 * memory. */
#pragma once

#include "analysis/checks/check.h"
#include "io/replay.h"
#include "level/level.h"

enum {
    SKROV_REPORT_PICTURE_SIDE = 720 /* a smaller picture has no legend */
};

typedef struct {
    const char *id;
    SkrovSeverity severity;
    SkrovPoint at;
    uint64_t count;
    char *message;
} SkrovRemark;

typedef struct {
    char *name;
    char *title;         /* NULL if it has none */
    const char *outcome; /* a verdict's name, or "not-flown" */
    char *verdict;       /* the same as a sentence; NULL if the findings say it */
    GArray *remarks;     /* SkrovRemark */
    GBytes *picture;     /* a PNG with the route and the heat map; NULL unless it was asked for */
    int32_t difficulty;  /* negative if it has none */
    SkrovMedals medals;
    bool has_medals, landed;
} SkrovSummary;

typedef struct {
    const char *name;
    const SkrovLevel *level;
    const SkrovReplay *proof; /* tried before the search; may be NULL */
    double seconds;           /* for the search; 0 is the autopilot's default */
    int32_t picture_side;     /* at most; 0 for no picture */
} SkrovSummaryRequest;

/* Checks, solves and play-tests. Fails only when cancelled. */
SkrovSummary *skrov_summary_new(const SkrovSummaryRequest *request, SkrovProgress *progress,
                                GError **error);

/* Of a level that has not been looked at. */
SkrovSummary *skrov_summary_new_empty(const char *name);
/* Of a level that could not be read. */
SkrovSummary *skrov_summary_new_unreadable(const char *name, const char *why);

void skrov_summary_free(SkrovSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSummary, skrov_summary_free)

/* It was landed, and has no error. */
bool skrov_summary_passes(const SkrovSummary *summary);

/* Whether that one of a list of summaries is far harder than the rated levels on each side. */
bool skrov_summaries_spike_at(const GPtrArray *summaries, guint index);
