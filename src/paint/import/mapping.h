/* Copying pixels from one level to another: moved, flipped, turned or stretched. Flat areas are
 * copied a tile at a time, so the cost follows the detail and not the area. */
#pragma once

#include "level/pixels/patch.h"

/* Lays `from`, which may reach outside the source, over `to`. */
typedef struct {
    const SkrovLevel *source;
    SkrovRect from, to;
    bool transposed;     /* the rows of `to` are the columns of `from` */
    bool flip_x, flip_y; /* along the source's axes */
    SkrovTexel outside;  /* what lies beyond the source */
} SkrovMapping;

/* Puts all of `source` with its top left pixel at `corner`. */
SkrovMapping skrov_mapping_at(const SkrovLevel *source, SkrovPoint corner);

/* For pixels within `to`, in a level of the source's form. It borrows the mapping. */
SkrovShader skrov_mapping_get_shader(const SkrovMapping *mapping);

/* A level like the source but of the size of `shape`, which is clear outside it. */
SkrovLevel *skrov_mapping_new_level(const SkrovMapping *mapping, const SkrovStencil *shape);

/* Where a set of the source's pixels goes. `to` must begin at (0, 0). */
SkrovStencil *skrov_mapping_new_stencil(const SkrovMapping *mapping, const SkrovStencil *shape);

/* The pixel that holds the middle of `place` when a row of `from` pixels is stretched to `to`. */
static inline int32_t skrov_stretch(int32_t place, int32_t from, int32_t to)
{
    return from == to ? place : (int32_t)((2 * (int64_t)place + 1) * to / (2 * (int64_t)from));
}
