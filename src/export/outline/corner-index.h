/* All the corners of an exact outline, and which short cuts between them keep it valid. */
#pragma once

#include "outline.h"

typedef struct {
    SkrovPoint *points; /* ring after ring, each with its first point again at its end */
    bool *pinned;       /* two rings meet there */
    guint count;
    double tolerance;

    /* The points by squares of the plane. */
    int32_t columns, rows;
    guint *square_starts, *by_square;
} SkrovCornerIndex;

/* `rings` are those of all the shapes. */
SkrovCornerIndex *skrov_corner_index_new(const GPtrArray *rings, SkrovPoint size, double tolerance);
void skrov_corner_index_free(SkrovCornerIndex *corners);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovCornerIndex, skrov_corner_index_free)

/* Whether a line between two corners of a ring stays within the tolerance of those that it skips,
 * and passes on the same side of every other corner as they do. Any such lines can be used
 * together: two could only cross if one had swept over a corner of the other's. */
bool skrov_corner_index_allows(const SkrovCornerIndex *corners, guint from, guint to);
