/* The colours of a picture. */
#pragma once

#include "level/level.h"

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

/* The palette's entry for a texel of a layer, in a level whose layer has a palette or is read by
 * index; -1 if the palette lacks its colour. */
int32_t skrov_level_find_entry(const SkrovLevel *level, SkrovLayer layer, SkrovPixel pixel,
                               uint8_t index);

/* What decides the kind in a game with a profile: the terrain image's colour or its index. */
char *skrov_level_format_terrain(const SkrovLevel *level, SkrovTexel texel);

/* What a pixel of the level is, and its colour or index, translated: "wall, harmful · #000000". */
char *skrov_level_describe_pixel(const SkrovLevel *level, SkrovPoint at);

/* Counts the pixels of each entry, likewise. */
void skrov_level_count_entries(const SkrovLevel *level, SkrovLayer layer,
                               uint32_t counts[SKROV_PALETTE_SIZE]);
