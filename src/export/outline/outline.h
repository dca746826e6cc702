/* The edge of a set of pixels, as polygons. Pixel (x, y) is the square from (x, y) to (x + 1, y +
 * 1).
 *
 * A ring is a GArray of SkrovPoint that does not repeat its first. No ring crosses or touches
 * itself, and two meet only at single points, where pixels touch by their corners. */
#pragma once

#include "base/progress.h"
#include "level/stencil.h"

enum {
    SKROV_MAX_PIECE_CORNERS = 8,
    SKROV_MAX_TOLERANCE = 64, /* pixels */
};

/* An array of shapes, one for each island whose pixels are joined by their sides. A shape is an
 * array of rings: the outer one, whose area is positive, and then its holes. Outline and edge are
 * nowhere further than `tolerance` from each other. Fails only when cancelled. */
GPtrArray *skrov_outline_new(const SkrovStencil *pixels, double tolerance,
                             const SkrovProgress *progress, GError **error);
size_t skrov_outline_count_vertices(const GPtrArray *shapes);

/* Strictly convex rings that tile a shape exactly. */
GPtrArray *skrov_shape_split(const GPtrArray *shape);

/* ---- The steps ---- */

/* With a vertex at each corner of the edge. */
GPtrArray *skrov_outline_trace(const SkrovStencil *pixels, const SkrovProgress *progress);
void skrov_outline_simplify(GPtrArray *shapes, SkrovPoint size, double tolerance,
                            const SkrovProgress *progress);
/* SkrovPoint, three for each triangle, whose area is positive. */
GArray *skrov_shape_triangulate(const GPtrArray *shape);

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
