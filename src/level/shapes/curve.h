/* The line that a shape follows: the edge of an area, or the middle of a tunnel.
 *
 * It takes only the four operations and square roots, so every machine draws the same pixels. */
#pragma once

#include "shape.h"

typedef struct {
    double x, y, width;
    size_t segment; /* it lies between this point of the shape and the next */
    double t;       /* from 0 at that point to 1 at the next */
} SkrovCurvePoint;

/* SkrovCurvePoints to join with straight lines, measured from `origin` and without any roughness.
 * An area's last is the same as its first. */
GArray *skrov_shape_new_curve(const SkrovLevelShape *shape, SkrovPoint origin);

/* The point of that line which is nearest to a place in the level. */
SkrovCurvePoint skrov_shape_find_nearest(const SkrovLevelShape *shape, double x, double y);

/* Where a point of the line of `old` is now that the shape has become `shape`. */
SkrovCurvePoint skrov_shape_trace(const SkrovLevelShape *shape, const SkrovLevelShape *old,
                                  SkrovCurvePoint point);

/* The point of that line which lies halfway from a point of the shape to the next. */
SkrovShapePoint skrov_shape_find_halfway(const SkrovLevelShape *shape, size_t index);

/* About how long the outline of an area or a tunnel is, in pixels. */
int64_t skrov_shape_measure_outline(const SkrovLevelShape *shape);
