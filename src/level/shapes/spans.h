/* The pixels of a shape, as runs along each row. A pixel belongs to a shape if its middle does. */
#pragma once

#include "level/pixels/stencil.h"
#include "shape.h"

typedef struct {
    int32_t start, end;
} SkrovSpan;

/* Use skrov_shape_get_spans(), which keeps them. `bounds` must hold the shape. */
SkrovSpans *skrov_spans_new(const SkrovLevelShape *shape, SkrovRect bounds);
void skrov_spans_free(SkrovSpans *spans);

/* The runs of a row, from left to right. Rows that no level can have are empty. */
const SkrovSpan *skrov_spans_get_row(const SkrovSpans *spans, int32_t y, size_t *count);

/* Bit i is set if the pixel (x + i, y) is in a run. */
uint64_t skrov_spans_get_bits(const SkrovSpans *spans, int32_t x, int32_t y);

void skrov_stencil_add_spans(SkrovStencil *stencil, const SkrovSpans *spans);

/* Whether any of the runs within `bounds` meets any of the pixels. */
bool skrov_spans_overlap(const SkrovSpans *spans, SkrovRect bounds, const SkrovStencil *pixels);

static inline bool skrov_shape_overlaps(const SkrovLevelShape *shape, const SkrovStencil *pixels)
{
    SkrovRect both =
        skrov_rect_intersect(skrov_shape_get_bounds(shape), skrov_stencil_get_bounds(pixels));
    return !skrov_rect_is_empty(both) &&
           skrov_spans_overlap(skrov_shape_get_spans(shape), both, pixels);
}

static inline bool skrov_shape_contains(const SkrovLevelShape *shape, int32_t x, int32_t y)
{
    return skrov_rect_contains(skrov_shape_get_bounds(shape), x, y) &&
           (skrov_spans_get_bits(skrov_shape_get_spans(shape), x, y) & 1);
}
