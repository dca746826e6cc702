#pragma once

#include "physics/skrov-physics.h"

#include <glib.h>

typedef struct {
    int32_t x, y, width, height;
} SkrovRect;

static inline bool skrov_point_equal(SkrovPoint a, SkrovPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool skrov_rect_equal(SkrovRect a, SkrovRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool skrov_rect_is_empty(SkrovRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool skrov_rect_contains(SkrovRect rect, int32_t x, int32_t y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/* The rectangle that has these two pixels in opposite corners. */
static inline SkrovRect skrov_rect_between(SkrovPoint a, SkrovPoint b)
{
    return (SkrovRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

static inline SkrovRect skrov_rect_grow(SkrovRect rect, int32_t by)
{
    return (SkrovRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline SkrovRect skrov_rect_intersect(SkrovRect a, SkrovRect b)
{
    int32_t x = MAX(a.x, b.x);
    int32_t y = MAX(a.y, b.y);
    SkrovRect both = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                      MIN(a.y + a.height, b.y + b.height) - y};
    return skrov_rect_is_empty(both) ? (SkrovRect){0} : both;
}

static inline SkrovRect skrov_rect_union(SkrovRect a, SkrovRect b)
{
    if (skrov_rect_is_empty(a) || skrov_rect_is_empty(b))
        return skrov_rect_is_empty(a) ? b : a;
    int32_t x = MIN(a.x, b.x);
    int32_t y = MIN(a.y, b.y);
    return (SkrovRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                       MAX(a.y + a.height, b.y + b.height) - y};
}
