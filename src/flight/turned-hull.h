/* A hull at one angle, and what the game's rounding does to it there. */
#pragma once

#include "base/rect.h"

typedef struct {
    float rotation;
    GArray *points; /* SkrovPoint, in order, relative to the sprite's centre */
    GArray *merged; /* size_t: the places of the edge pixels that landed on an earlier one */
    GArray *gaps;   /* SkrovPoint: empty pixels between points that were neighbours */
    SkrovRect extent;
} SkrovTurnedHull;

SkrovTurnedHull *skrov_turned_hull_new(const SkrovHull *hull, float rotation);
void skrov_turned_hull_free(SkrovTurnedHull *turned);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovTurnedHull, skrov_turned_hull_free)

/* Only the points, as an array of SkrovPoint. */
GArray *skrov_hull_dup_turned_points(const SkrovHull *hull, float rotation);

/* The smallest rectangle round an array of SkrovPoint. */
SkrovRect skrov_points_get_extent(const GArray *points);

/* Writes the width and height at each of the angles i·360°/count. */
void skrov_hull_measure_sizes(const SkrovHull *hull, SkrovPoint *sizes, size_t count);
