/* The colours of a picture. */
#pragma once

#include "level.h"

typedef struct {
    SkrovPixel colour;
    uint32_t count;
} SkrovColourCount;

/* The colour that a pixel counts as: itself made opaque, or SKROV_CLEAR if nothing of it shows. */
static inline SkrovPixel skrov_pixel_colour(SkrovPixel pixel)
{
    return pixel & SKROV_BLACK ? pixel | SKROV_BLACK : SKROV_CLEAR;
}

/* At most `limit` SkrovColourCounts of the art, the commonest first. */
GArray *skrov_level_list_colours(const SkrovLevel *level, size_t limit);

/* A copy of the picture if `limit` colours make up nearly all of it. A scan has thousands of shades
 * instead, so there each channel is rounded to dark, middle or bright: 27 colours, and clear. */
SkrovLevel *skrov_level_new_with_few_colours(const SkrovLevel *picture, size_t limit);

/* The pixel, or a darker one if the game would take it for a pad, a goal or the spawn. */
SkrovPixel skrov_pixel_without_marker(SkrovPixel pixel);
