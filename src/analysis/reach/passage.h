/* The narrowest place on the widest way from the ship to the goal. */
#pragma once

#include "reach.h"

typedef enum {
    SKROV_PASSAGE_NONE,     /* there is no start or no goal, or the way is wide open */
    SKROV_PASSAGE_TIGHTEST, /* the ship gets through */
    SKROV_PASSAGE_GAP,      /* it does not */
    SKROV_PASSAGE_WALL,     /* there is no opening at all, and here the wall is thin */
} SkrovPassageKind;

typedef struct {
    SkrovPassageKind kind;
    SkrovPoint centre;
    SkrovPoint ends[2]; /* the solid pixels on either side, or the two faces of a wall */
    int32_t width;      /* the pixels of air between them, or the wall's thickness */
} SkrovPassage;

/* Across the gap or the wall that has its middle at `centre`, about `distance` pixels from both its
 * sides. SKROV_PASSAGE_NONE if it has no two sides. */
SkrovPassage skrov_passage_measure(const SkrovReach *reach, SkrovPoint centre, int32_t distance);

/* Where the straight line from `goal` to the ship that has the least solid ends in a wall. */
SkrovPassage skrov_passage_find_thick_wall(const SkrovReach *reach, SkrovPoint goal);

/* One translated sentence, or NULL for SKROV_PASSAGE_NONE. */
char *skrov_passage_describe(const SkrovPassage *passage);
