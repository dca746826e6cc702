/* What lies behind a wall in the single form, where the picture does not say: a guess from the air
 * round it. Skies change from top to bottom, so air beside the wall counts before air above it. */
#pragma once

#include "level/level.h"

#include "level/pixels/stencil.h"

/* A stretch of one row or column that is not air, and the colours of the air at its two ends. */
typedef struct {
    int32_t line;
    int32_t before, after; /* the places of that air; out of range where there is none */
    SkrovPixel colours[2];
} SkrovBackdropSpan;

/* Set the first two members and zero the rest, which only saves work. The level must not change. */
typedef struct {
    const SkrovLevel *level;
    SkrovPixel fallback; /* where no air is in sight */
    SkrovBackdropSpan row, columns[SKROV_TILE_SIZE];
} SkrovBackdrop;

/* The pixel's own colour if it is plain air. */
SkrovPixel skrov_backdrop_get(SkrovBackdrop *backdrop, int32_t x, int32_t y);

/* Whether a dressed level's air round these pixels is mostly painted by hand. A small picture on
 * the theme's own backdrop is not enough. */
bool skrov_backdrop_is_by_hand(const SkrovLevel *level, const SkrovStencil *stencil);
