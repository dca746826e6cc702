/* The palette with which a layer is written. Every pixel that has an entry keeps it, and so do the
 * unused entries while there is room: a new colour goes at the end. */
#pragma once

#include "level/level.h"

typedef enum {
    SKROV_PALETTE_NONE,     /* the image is not indexed, and was not */
    SKROV_PALETTE_KEPT,     /* with any new colours after the old */
    SKROV_PALETTE_RECYCLED, /* it was full, so new colours have taken unused entries */
    SKROV_PALETTE_LOST,     /* even that was not enough, so the image is not indexed any more */
} SkrovPaletteFate;

/* Fills `palette`, unless the image is not to be indexed. */
SkrovPaletteFate skrov_plan_palette(const SkrovLevel *level, SkrovLayer layer,
                                    SkrovPalette *palette);
