#include "shape-tweaks.h"

#include "level/shapes/curve.h"
#include "level/shapes/spans.h"
#include "paint/noise.h"

enum {
    NEAR = 18, /* pixels, within which a point of the shape stands for a place on its line */
    MOST_ROUGH = 3,
};

static bool contains(const SkrovLevelShape *shape, SkrovVector at)
{
    return skrov_shape_contains(shape, (int32_t)lroundf(at.x), (int32_t)lroundf(at.y));
}

static SkrovVector get_position(SkrovShapePoint point)
{
    return (SkrovVector){(float)point.x, (float)point.y};
}

static GArray *list_points(const SkrovLevelShape *shape)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *shape->points), shape->points,
                               shape->count);
}

/* With a point on its line near `place`, unless it has one there. */
static const SkrovLevelShape *new_with_point_near(const SkrovLevelShape *shape, SkrovVector place)
{
    SkrovCurvePoint on = skrov_shape_find_nearest(shape, place.x, place.y);
    SkrovShapePoint added = {(int32_t)lround(on.x), (int32_t)lround(on.y),
                             (int32_t)lround(on.width)};
    bool is_needed = shape->count < SKROV_MAX_SHAPE_POINTS;
    for (size_t i = 0; i < shape->count; i++)
        is_needed &= vector_distance(get_position(shape->points[i]), get_position(added)) > NEAR;
    g_autoptr(GArray) points = list_points(shape);
    g_array_insert_vals(points, on.segment + 1, &added, is_needed);
    return skrov_shape_new_with_points(shape, (SkrovShapePoint *)points->data, points->len);
}

static const SkrovLevelShape *new_pushed(const SkrovLevelShape *old, SkrovWallPush push,
                                         bool is_air)
{
    SkrovCurvePoint nearest = skrov_shape_find_nearest(old, push.wall.x, push.wall.y);
    SkrovVector centre = {(float)nearest.x, (float)nearest.y};
    /* One point to move, and one on each side to hold the rest of a long edge. */
    g_autoptr(SkrovLevelShape) shape = (SkrovLevelShape *)new_with_point_near(old, centre);
    for (int32_t side = -1; side <= 1; side += 2) {
        g_autoptr(SkrovLevelShape) before = shape;
        shape = (SkrovLevelShape *)new_with_point_near(
            before, vector_along(centre, vector_normal(push.outward), (float)side * push.reach));
    }
    g_autoptr(GArray) points = list_points(shape);
    bool is_tunnel = shape->type == SKROV_SHAPE_TYPE_TUNNEL;
    for (guint i = 0; i < points->len; i++) {
        SkrovShapePoint *point = &g_array_index(points, SkrovShapePoint, i);
        SkrovVector offset = vector_subtract(get_position(*point), centre);
        /* The far side of an area stays. */
        float away =
            vector_length(offset) + (is_tunnel ? 0 : fabsf(vector_dot(offset, push.outward)));
        float amount = push.amount * skrov_ease(push.reach, push.reach / 2, away);
        /* A tunnel's other wall stays too. */
        SkrovVector shift = vector_scale(push.outward, is_tunnel ? amount / 2 : amount);
        point->x += (int32_t)lroundf(shift.x);
        point->y += (int32_t)lroundf(shift.y);
        point->width += (int32_t)lroundf(is_air ? amount : -amount);
    }
    return skrov_shape_new_with_points(shape, (SkrovShapePoint *)points->data, points->len);
}

bool skrov_shapes_push_wall(GPtrArray *shapes, SkrovWallPush push)
{
    SkrovVector air = vector_along(push.wall, push.outward, -2);
    SkrovVector rock = vector_along(push.wall, push.outward, 2);
    for (guint i = shapes->len; i > 0; i--) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i - 1);
        bool is_air = contains(shape, air);
        if (shape->type != SKROV_SHAPE_TYPE_PAD && shape->fills == SKROV_FILLS_ALL &&
            is_air != contains(shape, rock)) {
            if (push.amount != 0)
                skrov_shapes_replace(shapes, i - 1, new_pushed(shape, push, is_air));
            return true;
        }
    }
    return false;
}

bool skrov_shapes_resize_pad(GPtrArray *shapes, SkrovPoint top, int32_t change)
{
    for (guint i = shapes->len; i > 0; i--) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i - 1);
        if (shape->type == SKROV_SHAPE_TYPE_PAD &&
            skrov_rect_contains(skrov_shape_get_slab(shape), top.x, top.y)) {
            SkrovShapePoint point = shape->points[0];
            point.width += change;
            skrov_shapes_replace(shapes, i - 1, skrov_shape_new_with_points(shape, &point, 1));
            return true;
        }
    }
    return false;
}

bool skrov_shapes_add_matching(GPtrArray *shapes, SkrovLevelShape model)
{
    guint index = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i);
        model.rough = CLAMP(shape->rough, model.rough, MOST_ROUGH);
        if (shape->type != SKROV_SHAPE_TYPE_PAD && shape->fills == SKROV_FILLS_ALL)
            index = i + 1;
    }
    if (shapes->len == SKROV_MAX_SHAPES)
        return false;
    g_ptr_array_insert(shapes, (gint)index, (gpointer)skrov_shape_new(&model));
    return true;
}
