#include "handles.h"

#include "edit/tool.h"
#include "level/shapes/curve.h"
#include "level/shapes/shape-list.h"
#include "level/shapes/spans.h"
#include "paint/shapes/tops.h"

#include <math.h>

SkrovVector skrov_shape_get_across(const SkrovLevelShape *shape, size_t index)
{
    SkrovShapePoint before = shape->points[MAX(index, 1) - 1];
    SkrovShapePoint after = shape->points[MIN(index + 1, shape->count - 1)];
    double length = hypot(after.x - before.x, after.y - before.y);
    return length > 0 ? (SkrovVector){(float)((before.y - after.y) / length),
                                      (float)((after.x - before.x) / length)}
                      : (SkrovVector){1, 0};
}

static void add(GArray *handles, SkrovShapeHandleKind kind, size_t index, double x, double y)
{
    g_array_append_vals(handles, &(SkrovShapeHandle){kind, index, {(float)x, (float)y}}, 1);
}

GArray *skrov_shape_list_handles(const SkrovLevelShape *shape, double zoom)
{
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(SkrovShapeHandle));
    for (size_t i = 0; i < shape->count; i++) {
        SkrovShapePoint point = shape->points[i];
        if (shape->type != SKROV_SHAPE_TYPE_PAD)
            add(handles, SKROV_SHAPE_HANDLE_POINT, i, point.x, point.y);

        SkrovVector across = skrov_shape_get_across(shape, i);
        double reach = fmax(point.width / 2.0, 1.5 * SKROV_HANDLE_REACH / zoom);
        for (int32_t side = -1; point.width > 0 && side <= 1; side += 2)
            add(handles, SKROV_SHAPE_HANDLE_WIDTH, i, point.x + side * reach * across.x,
                point.y + side * reach * across.y);

        SkrovShapePoint next = shape->points[(i + 1) % shape->count];
        if ((shape->type == SKROV_SHAPE_TYPE_AREA || i + 1 < shape->count) &&
            hypot(next.x - point.x, next.y - point.y) * zoom > 4 * SKROV_HANDLE_REACH) {
            SkrovShapePoint halfway = skrov_shape_find_halfway(shape, i);
            add(handles, SKROV_SHAPE_HANDLE_NEW_POINT, i, halfway.x, halfway.y);
        }
    }
    return handles;
}

bool skrov_shape_find_handle(const SkrovLevelShape *shape, const SkrovPointer *pointer,
                             SkrovShapeHandle *handle)
{
    g_autoptr(GArray) handles = skrov_shape_list_handles(shape, pointer->zoom);
    double least = INFINITY;
    for (guint i = 0; i < handles->len; i++) {
        SkrovShapeHandle one = g_array_index(handles, SkrovShapeHandle, i);
        double distance = hypot(pointer->x - one.at.x, pointer->y - one.at.y);
        if (distance < least && distance * pointer->zoom <= SKROV_HANDLE_REACH) {
            least = distance;
            *handle = one;
        }
    }
    return least < INFINITY;
}

static bool is_under(const SkrovLevelShape *shape, const SkrovPointer *pointer)
{
    SkrovPoint at = {(int32_t)floor(pointer->x), (int32_t)floor(pointer->y)};
    /* A pad is thin, and its room is not for choosing it by. */
    if (shape->type == SKROV_SHAPE_TYPE_PAD)
        return skrov_rect_contains(skrov_rect_grow(skrov_shape_get_slab(shape),
                                                   (int32_t)(SKROV_HANDLE_REACH / pointer->zoom)),
                                   at.x, at.y);
    return skrov_shape_contains(shape, at.x, at.y);
}

int32_t skrov_level_find_shape_at(const SkrovLevel *level, const SkrovPointer *pointer)
{
    const GPtrArray *shapes = level->settings->shapes;
    int32_t best = -1;
    int64_t least = INT64_MAX;
    for (guint i = 0; i < shapes->len; i++) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i);
        SkrovRect bounds = skrov_shape_get_bounds(shape);
        int64_t size =
            shape->type == SKROV_SHAPE_TYPE_PAD ? 0 : (int64_t)bounds.width * bounds.height;
        /* Within a room, the end of a tunnel is not to be seen. */
        if (shape->type == SKROV_SHAPE_TYPE_TUNNEL && skrov_level_is_hollow_shape(level, shape))
            size *= 16;
        if (size <= least && is_under(shape, pointer)) {
            least = size;
            best = (int32_t)i;
        }
    }
    return best;
}

SkrovShapeRoom skrov_shape_measure_room(const SkrovLevel *level, const SkrovLevelShape *shape,
                                        size_t index)
{
    const SkrovSprite *ship = level->settings->ship;
    const SkrovPoint *hull = skrov_hull_get_points(ship->hull);
    SkrovVector across = skrov_shape_get_across(shape, index);
    float least = 0;
    float most = 0;
    for (size_t i = 0; i < skrov_hull_get_count(ship->hull); i++) {
        float along = (float)hull[i].x * across.x + (float)hull[i].y * across.y;
        least = i == 0 ? along : fminf(least, along);
        most = i == 0 ? along : fmaxf(most, along);
    }
    SkrovShapePoint point = shape->points[index];
    bool is_pad = shape->type == SKROV_SHAPE_TYPE_PAD;
    int32_t half = point.width / 2 - shape->rough;
    return (SkrovShapeRoom){
        {(float)point.x, (float)(point.y - (is_pad ? (ship->height + 1) / 2 : 0))},
        (int32_t)floorf(((float)point.width - (most - least + 1)) / 2) - shape->rough,
        is_pad || half > skrov_hull_get_radius(ship->hull)};
}

char *skrov_shape_room_describe(SkrovShapeRoom room, int32_t width)
{
    if (room.spare < 0)
        return g_strdup_printf(_("%d px: too narrow for the ship"), width);
    return g_strdup_printf(room.can_turn
                               ? _("%d px: %d px to spare on each side")
                               : _("%d px: %d px to spare on each side, but no room to turn"),
                           width, room.spare);
}
