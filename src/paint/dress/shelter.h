/* How far indoors each pixel of an area is, by the daylight and by what the designer has said. */
#pragma once

#include "daylight.h"

enum {
    SKROV_INDOORS = 256, /* and 0 is outdoors */
    /* How far from a pixel the terrain can change its shelter other than through the light of a
     * block that has nothing solid in it; and how far from such a block. */
    SKROV_SHELTER_REACH = 3 * SKROV_DAYLIGHT_BLOCK,
};

typedef struct {
    SkrovRect blocks;
    uint16_t *shares; /* by rows; NULL if they are all `share` */
    int32_t share;
} SkrovShelter;

/* Whether the terrain has a say in the level's shelter. */
bool skrov_level_needs_daylight(const SkrovLevel *level);

/* `lighting` is NULL for a level that needs none. */
SkrovShelter skrov_shelter_new(const SkrovLevel *level, const SkrovDaylight *lighting,
                               SkrovRect area);
void skrov_shelter_clear(SkrovShelter *shelter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovShelter, skrov_shelter_clear)

/* That of the block which holds the pixel. */
static inline int32_t skrov_shelter_get(const SkrovShelter *shelter, int32_t x, int32_t y)
{
    SkrovRect blocks = shelter->blocks;
    return shelter->shares
               ? shelter->shares[((y >> 3) - blocks.y) * blocks.width + (x >> 3) - blocks.x]
               : shelter->share;
}

/* Gives the share that a whole run of one row has. If they differ it gives -1 and fills in those of
 * the pixels, which change smoothly. */
int32_t skrov_shelter_read_run(const SkrovShelter *shelter, SkrovRect run, uint16_t *shares);
