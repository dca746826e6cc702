/* The kind of every pixel of a level, in little room, to tell later what has been painted. */
#pragma once

#include "level/level.h"
#include "level/pixels/stencil.h"

/* The runs go through each tile by rows, and end where it does. */
typedef struct {
    uint16_t kind, length;
} SkrovKindRun;

/* An array of SkrovKindRun. */
GArray *skrov_terrain_record_new(const SkrovLevel *level);

/* The pixels that are now of another kind; NULL if the record is not of a level of this size. */
SkrovStencil *skrov_terrain_record_compare(const SkrovLevel *level, const SkrovKindRun *runs,
                                           size_t count);
