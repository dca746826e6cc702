/* A smooth line through a level that keeps off the walls: an array of evenly spaced SkrovVector. */
#pragma once

#include "chart.h"

enum {
    SKROV_POINTS_IN_A_UNIT = 5,
    SKROV_APPROACH_POINTS = 5, /* the last ones, which lead straight to a pad */
};

typedef enum {
    SKROV_LINE_TO_PAD,    /* it comes straight down, well inside the pad */
    SKROV_LINE_TO_SPOT,   /* it comes straight down on the very spot */
    SKROV_LINE_IN_FLIGHT, /* it ends at the spot from any side */
} SkrovLineEnd;

/* Follows `distances`, from a march, to their target. NULL if there is no way. */
GArray *skrov_line_new(const SkrovChart *chart, const float *distances, SkrovNavTarget target,
                       SkrovVector start, SkrovLineEnd end);

/* Past the end it is the last point. */
static inline SkrovVector *skrov_line_get(const GArray *line, guint index)
{
    return &g_array_index(line, SkrovVector, MIN(index, line->len - 1));
}

static inline SkrovVector skrov_line_get_direction(const GArray *line, guint index)
{
    return vector_unit(vector_subtract(*skrov_line_get(line, index + 1),
                                       *skrov_line_get(line, MAX(index, 1) - 1)));
}
