#include "curve.h"

#include <math.h>

enum {
    SHORTEST_STEP = 6, /* pixels */
    MOST_STEPS = 256,  /* between two points */
};

static double measure(SkrovShapePoint a, SkrovShapePoint b)
{
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    return sqrt(dx * dx + dy * dy);
}

static size_t count_segments(const SkrovLevelShape *shape)
{
    return shape->count - (shape->type != SKROV_SHAPE_TYPE_AREA);
}

/* An area goes round. Beyond its ends, a tunnel goes straight on. */
static SkrovShapePoint get_point(const SkrovLevelShape *shape, ptrdiff_t index)
{
    ptrdiff_t count = (ptrdiff_t)shape->count;
    if (index >= 0 && index < count)
        return shape->points[index];
    if (shape->type == SKROV_SHAPE_TYPE_AREA || count == 1)
        return shape->points[index < 0 ? count - 1 : MIN(index - count, count - 1)];
    SkrovShapePoint end = shape->points[index < 0 ? 0 : count - 1];
    SkrovShapePoint inner = shape->points[index < 0 ? 1 : count - 2];
    return (SkrovShapePoint){2 * end.x - inner.x, 2 * end.y - inner.y, end.width};
}

typedef struct {
    double x, y;
} Slope;

/* The direction at a point of a centripetal Catmull–Rom curve, which makes no loop however unevenly
 * its points lie. */
static Slope get_slope(const SkrovLevelShape *shape, ptrdiff_t index)
{
    SkrovShapePoint before = get_point(shape, index - 1);
    SkrovShapePoint at = get_point(shape, index);
    SkrovShapePoint after = get_point(shape, index + 1);
    double in = sqrt(MAX(measure(before, at), 1));
    double out = sqrt(MAX(measure(at, after), 1));
    return (Slope){
        (at.x - before.x) / in - (after.x - before.x) / (in + out) + (after.x - at.x) / out,
        (at.y - before.y) / in - (after.y - before.y) / (in + out) + (after.y - at.y) / out};
}

/* `t` goes from 0 at the segment's start to 1 at its end. */
static SkrovCurvePoint get_curve_point(const SkrovLevelShape *shape, size_t segment, double t,
                                       SkrovPoint origin)
{
    ptrdiff_t index = (ptrdiff_t)segment;
    SkrovShapePoint from = get_point(shape, index);
    SkrovShapePoint to = get_point(shape, index + 1);
    Slope start = get_slope(shape, index);
    Slope end = get_slope(shape, index + 1);
    double bend = shape->smooth ? sqrt(measure(from, to)) : 0;
    double share = shape->smooth ? t * t * (3 - 2 * t) : t;
    double leaving = t * (1 - t) * (1 - t) * bend;
    double arriving = t * t * (t - 1) * bend;
    return (SkrovCurvePoint){
        from.x - origin.x + ((to.x - from.x) * share + start.x * leaving + end.x * arriving),
        from.y - origin.y + ((to.y - from.y) * share + start.y * leaving + end.y * arriving),
        from.width + (to.width - from.width) * share, segment, t};
}

/* Adds all of a segment but its end. */
static void add_segment(GArray *curve, const SkrovLevelShape *shape, size_t segment,
                        SkrovPoint origin)
{
    SkrovShapePoint from = get_point(shape, (ptrdiff_t)segment);
    SkrovShapePoint to = get_point(shape, (ptrdiff_t)segment + 1);
    int32_t step = MAX(SHORTEST_STEP, MAX(from.width, to.width) / 4);
    int32_t steps =
        shape->smooth ? CLAMP((int32_t)ceil(measure(from, to) / step), 1, MOST_STEPS) : 1;
    for (int32_t i = 0; i < steps; i++) {
        SkrovCurvePoint point = get_curve_point(shape, segment, (double)i / steps, origin);
        g_array_append_val(curve, point);
    }
}

SkrovShapePoint skrov_shape_find_halfway(const SkrovLevelShape *shape, size_t index)
{
    SkrovCurvePoint point = get_curve_point(shape, index, 0.5, (SkrovPoint){0});
    return (SkrovShapePoint){(int32_t)lround(point.x), (int32_t)lround(point.y),
                             (int32_t)lround(point.width)};
}

GArray *skrov_shape_new_curve(const SkrovLevelShape *shape, SkrovPoint origin)
{
    GArray *curve = g_array_new(FALSE, FALSE, sizeof(SkrovCurvePoint));
    size_t segments = count_segments(shape);
    for (size_t i = 0; i < segments; i++)
        add_segment(curve, shape, i, origin);
    SkrovShapePoint last = get_point(shape, (ptrdiff_t)segments);
    SkrovCurvePoint end = {last.x - origin.x, last.y - origin.y, last.width, MAX(segments, 1) - 1,
                           1};
    return g_array_append_val(curve, end);
}

SkrovCurvePoint skrov_shape_find_nearest(const SkrovLevelShape *shape, double x, double y)
{
    g_autoptr(GArray) curve = skrov_shape_new_curve(shape, (SkrovPoint){0});
    SkrovCurvePoint nearest = g_array_index(curve, SkrovCurvePoint, 0);
    for (guint i = 0; i + 1 < curve->len; i++) {
        SkrovCurvePoint a = g_array_index(curve, SkrovCurvePoint, i);
        SkrovCurvePoint b = g_array_index(curve, SkrovCurvePoint, i + 1);
        double dx = b.x - a.x;
        double dy = b.y - a.y;
        double t = ((x - a.x) * dx + (y - a.y) * dy) / MAX(dx * dx + dy * dy, 1e-9);
        t = CLAMP(t, 0, 1);
        SkrovCurvePoint point = {a.x + dx * t, a.y + dy * t, a.width + (b.width - a.width) * t,
                                 a.segment, a.t + ((b.segment == a.segment ? b.t : 1) - a.t) * t};
        if (hypot(point.x - x, point.y - y) < hypot(nearest.x - x, nearest.y - y))
            nearest = point;
    }
    return nearest;
}

SkrovCurvePoint skrov_shape_trace(const SkrovLevelShape *shape, const SkrovLevelShape *old,
                                  SkrovCurvePoint point)
{
    if (shape->count != old->count)
        return skrov_shape_find_nearest(shape, point.x, point.y);
    /* By their difference, so that a stretch which has not changed gives the very same point. */
    SkrovCurvePoint from = get_curve_point(old, point.segment, point.t, (SkrovPoint){0});
    SkrovCurvePoint to = get_curve_point(shape, point.segment, point.t, (SkrovPoint){0});
    return (SkrovCurvePoint){point.x + (to.x - from.x), point.y + (to.y - from.y),
                             point.width + (to.width - from.width), point.segment, point.t};
}

int64_t skrov_shape_measure_outline(const SkrovLevelShape *shape)
{
    double length = 0;
    for (size_t i = 0; i < count_segments(shape); i++)
        length += measure(shape->points[i], shape->points[(i + 1) % shape->count]);
    length *= shape->type == SKROV_SHAPE_TYPE_TUNNEL ? 2 : 1;
    for (size_t i = 0; i < shape->count; i++)
        length += shape->points[i].width;
    return (int64_t)length;
}
