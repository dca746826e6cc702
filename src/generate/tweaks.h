/* The local changes that can make a level easier or harder, and where to try them. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/playtest/playtest.h"

typedef enum {
    SKROV_EASIER = -1,
    SKROV_HARDER = 1,
} SkrovShift;

/* The pixels that are to become each kind. */
typedef struct {
    SkrovStencil *air, *wall, *goal;
} SkrovTweakPaint;

typedef struct SkrovTweak SkrovTweak;

struct SkrovTweak {
    const char *label; /* to be translated */
    /* `strength` runs from 0, the mildest, to 1. */
    void (*draw)(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                 SkrovTweakPaint paint);
    /* Makes the same change to a list of the level's shapes. False if none of them lies there. */
    bool (*reshape)(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                    GPtrArray *shapes);
    SkrovVector place;
    const SkrovLeg *leg;
    int32_t point;      /* of the leg */
    SkrovVector end;    /* of a new opening, which begins at `place` */
    bool is_across_gap; /* those two are instead the sides of a gap that is too narrow */
};

/* An array of SkrovTweak, which borrow the play-test. `area` may be NULL for all of the level. */
GArray *skrov_tweaks_list(const SkrovAnalysis *analysis, const SkrovPlaytest *playtest,
                          SkrovShift shift, const SkrovStencil *area);
