/* How good a level is, in a form that keeps none of its pixels, so that a whole pack's fit in
 * memory. */
#pragma once

#include "analysis/checks/check.h"
#include "analysis/playtest/practice.h"
#include "io/flights/replay.h"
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
    char *verdict;       /* the outcome as a sentence; NULL if the findings say it */
    GArray *remarks;     /* SkrovRemark */
    GBytes *picture;     /* a PNG with the route and the heat map; NULL unless it was asked for */
    int32_t difficulty;  /* negative if it has none */
    SkrovMedals medals;  /* that the pilots suggest, if `has_medals` */
    SkrovMedals own_medals;
    /* How a pilot like the testers fares; 0 tries unless that was asked for. */
    struct {
        uint32_t tries, landed, median_ticks;
    } testers;
    /* How the testers' own flights of this level went; 0 tries if there are none. */
    struct {
        uint32_t tries, landed, median_ticks, flagged;
    } flights;
    struct {
        bool exists;
        SkrovVector place; /* as shares of the level's width and height */
    } blockage;            /* the wall or the gap that cuts the goal off */
    bool has_medals, landed;
    bool needs_landing; /* not in a game that has no goal, unless a checkpoint is a finish */
} SkrovSummary;

typedef struct {
    const char *name;
    const SkrovLevel *level;
    const SkrovReplay *proof;  /* tried before the search; may be NULL */
    double seconds;            /* for the search; 0 is the autopilot's default */
    int32_t picture_side;      /* at most; 0 for no picture */
    SkrovPilot testers;        /* the pilot who flies like them; with a pace of 0 for none */
    const GPtrArray *flights;  /* their SkrovRecordings of this level; may be NULL */
    const char *recorded_name; /* what those call the level */
} SkrovSummaryRequest;

/* Checks, solves and play-tests. Fails only when cancelled. */
SkrovSummary *skrov_summary_new(const SkrovSummaryRequest *request, SkrovProgress *progress,
                                GError **error);

/* The summary of a level that has not been looked at. */
SkrovSummary *skrov_summary_new_empty(const char *name);
/* The summary of a level that could not be read. */
SkrovSummary *skrov_summary_new_unreadable(const char *name, const char *why);

void skrov_summary_free(SkrovSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSummary, skrov_summary_free)

/* The level's own, or else those that the pilots suggest; NULL if there are none. */
const SkrovMedals *skrov_summary_get_medals(const SkrovSummary *summary);
/* "Like your testers: 63 % land, in 12.4 s", translated; NULL if that was not asked for. */
char *skrov_summary_describe_testers(const SkrovSummary *summary);
/* It has no error, and was landed if it needs to be. */
bool skrov_summary_passes(const SkrovSummary *summary);

/* Whether that one of a list of summaries is far harder than the rated levels on each side. */
bool skrov_summaries_spike_at(const GPtrArray *summaries, guint index);
