#pragma once

#include "vector.h"

typedef enum {
    HULL_OPAQUE = 1 << 0,
    HULL_EDGE = 1 << 1,
    HULL_BODY = 1 << 2,      /* opaque, or closing a joint between two corners */
    HULL_NEAR_BODY = 1 << 3, /* the body, or one of its eight neighbours */
} HullFlags;

/* The grid of flags reaches this far beyond the sprite, so that neighbours need no range check. */
enum {
    HULL_MARGIN = 2
};

/* Outline pixels that lie close together. One test of the box round them often clears all. */
typedef struct {
    SkrovVector centre, half_size;
    float radius;
    const SkrovPoint *points;
    size_t count;
} HullGroup;

struct SkrovHull {
    int32_t width, height;
    int32_t radius;
    uint8_t *grid; /* HullFlags, by rows */
    SkrovPoint *points;
    size_t count;
    /* The edge pixels and the joints, relative to the centre like `points`, sorted into groups. */
    SkrovPoint *outline;
    HullGroup *groups;
    size_t group_count;
};

static inline uint8_t *hull_flags_at(const SkrovHull *hull, int32_t x, int32_t y)
{
    return &hull->grid[(y + HULL_MARGIN) * (hull->width + 2 * HULL_MARGIN) + x + HULL_MARGIN];
}

/* Whether a point earlier in the hull than `point` also lands on `turned`. */
bool skrov_hull_point_is_merged(const SkrovHull *hull, Rotor rotor, SkrovPoint point,
                                SkrovPoint turned);
