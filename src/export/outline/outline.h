/* The edge of a set of pixels, as polygons. Pixel (x, y) is the square from (x, y) to (x + 1, y +
 * 1).
 *
 * A ring is a GArray of SkrovPoint that does not repeat its first. No ring crosses or touches
 * itself, and two meet only at single points, where pixels touch by their corners. */
#pragma once

#include "base/progress.h"
#include "level/pixels/stencil.h"

enum {
    SKROV_MAX_PIECE_CORNERS = 8,
    SKROV_MAX_TOLERANCE = 64, /* pixels */
};

/* In pixels. Box2D 3 refuses a piece under 1 cm wide, which at 32 pixels a metre is 0.32. */
#define SKROV_LEAST_PIECE_WIDTH 0.33

/* An array of shapes, one for each island whose pixels are joined by their sides. A shape is an
 * array of rings: the outer one, whose area is positive, and then its holes. Outline and edge are
 * nowhere further than `tolerance` from each other. Fails only when cancelled. */
GPtrArray *skrov_outline_new(const SkrovStencil *pixels, double tolerance,
                             const SkrovProgress *progress, GError **error);

/* Strictly convex rings that tile a shape exactly. For a shape of skrov_outline_new(), none is
 * narrower than SKROV_LEAST_PIECE_WIDTH. */
GPtrArray *skrov_shape_split(const GPtrArray *shape);

/* ---- The steps ---- */

/* With a vertex at each corner of the edge. */
GPtrArray *skrov_outline_trace(const SkrovStencil *pixels, const SkrovProgress *progress);
void skrov_outline_simplify(GPtrArray *shapes, SkrovPoint size, double tolerance,
                            const SkrovProgress *progress);
/* SkrovPoint, three for each triangle, whose area is positive. */
GArray *skrov_shape_triangulate(const GPtrArray *shape);

/* NULL unless every edge of the shape is level or upright. */
GPtrArray *skrov_shape_split_into_rectangles(const GPtrArray *shape);
/* Whether a convex ring is narrower than SKROV_LEAST_PIECE_WIDTH. */
bool skrov_piece_is_sliver(const GArray *piece);

static inline GArray *skrov_ring_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
}

static inline SkrovPoint skrov_ring_get(const GArray *ring, guint index)
{
    return g_array_index(ring, SkrovPoint, index % ring->len);
}

/* Twice the area of a triangle, by the shoelace formula. */
static inline int64_t skrov_turn(SkrovPoint a, SkrovPoint b, SkrovPoint c)
{
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}
