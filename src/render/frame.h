/* Draws a level and its overlays, for the window and for `skrov-cli render` alike. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/autopilot/autopilot.h"
#include "analysis/playtest/people.h"
#include "edit/editor.h"
#include "flight/track.h"
#include "resample.h"

typedef struct SkrovOverlay SkrovOverlay;

/* How a traced picture lies on the level. */
typedef struct {
    double x, y;  /* of its top left corner */
    double scale; /* where 1 is as large as fits in the level */
    double opacity;
} SkrovTracing;

#define SKROV_DEFAULT_TRACING ((SkrovTracing){.scale = 1, .opacity = 0.35})

/* What there is to draw. Every pointer but the level may be NULL. */
typedef struct {
    const SkrovLevel *level;
    SkrovViewport view;
    const SkrovOverlay *const *shown; /* of those that can be turned off; ends with NULL */
    SkrovLook look;                   /* unless an overlay that is shown asks for another */
    bool dark;
    bool wordless; /* with no legend and no labels, as a thumbnail */

    const SkrovEditor *editor;
    const SkrovScene *scene; /* of the level; the probe and the doors' timing need it */
    const SkrovLevel *reference;
    SkrovTracing tracing;
    const GPtrArray *outline; /* shapes, each an array of rings, each a GArray of SkrovPoint */
    const SkrovObjectState *objects; /* the level's objects at some other time than the start */
    uint32_t objects_tick;           /* that time */

    const SkrovAnalysis *analysis;
    const SkrovSolution *solution;
    const SkrovTrack *route;
    const SkrovPlaytest *playtest;
    const SkrovPeople *people[SKROV_N_FLIERS];
    const SkrovWayReport *way; /* of the play-test, whose paths are shown */
    bool route_stale, playtest_stale;

    const SkrovMoment *moment; /* of a flight */
    const GArray *recent_hits; /* SkrovHit, to show while the moment has none of its own */
    const SkrovFlightSample *trail;
    size_t trail_length;
    const SkrovTrack *earlier; /* where the same keys went before an edit */
    const SkrovTrack *later;   /* and where they go now */
    const SkrovTrack *ghost;
    bool crowd; /* all the ships of the play-test fly along */
    bool paused;
    bool report; /* keeps the overlays that would distract a pilot, even with a moment */
} SkrovFrame;

static inline bool skrov_frame_is_for_pilot(const SkrovFrame *frame)
{
    return frame->moment && !frame->report;
}

SkrovLook skrov_frame_get_look(const SkrovFrame *frame);

/* Holds what is worth keeping from one frame to the next. */
typedef struct SkrovPainter SkrovPainter;

SkrovPainter *skrov_painter_new(void);
void skrov_painter_free(SkrovPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPainter, skrov_painter_free)

/* Fills the buffer with opaque pixels in cairo's ARGB32. */
void skrov_painter_draw(SkrovPainter *painter, const SkrovFrame *frame, SkrovBuffer buffer);
