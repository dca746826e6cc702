/* The local changes that can make a level easier or harder, and where to try them. */
#pragma once

#include "analysis/analysis.h"
#include "analysis/playtest/playtest.h"

enum {
    SKROV_TWEAK_STRENGTHS = 4
};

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
    /* `strength` counts from 0, the mildest. */
    void (*draw)(const SkrovTweak *tweak, const SkrovLevel *level, int32_t strength,
                 SkrovTweakPaint paint);
    SkrovVector place;
    const SkrovRoute *route;
    int32_t point;   /* of the route */
    SkrovVector end; /* of a new opening, which begins at `place` */
};

/* An array of SkrovTweak, which borrow the play-test. `area` may be NULL for all of the level. */
GArray *skrov_tweaks_list(const SkrovAnalysis *analysis, const SkrovPlaytest *playtest,
                          SkrovShift shift, const SkrovStencil *area);
