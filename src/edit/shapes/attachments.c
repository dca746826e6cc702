#include "attachments.h"

#include "level/shapes/curve.h"
#include "level/shapes/spans.h"
#include "paint/shapes/tops.h"

#include <math.h>

enum {
    PAD_SLACK = 8,      /* pixels above a sunken pad at which it may be in the open */
    BENDING_POINTS = 4, /* of a tunnel, over which the move of its end dies away */
};

typedef struct {
    const SkrovLevel *level;
    const SkrovLevelShape *shape;
    bool is_hollow;
} Host;

static bool is_passage(const SkrovLevel *level, const SkrovLevelShape *shape, SkrovShapeType type)
{
    return shape->type == type && shape->fills != SKROV_FILLS_AIR &&
           skrov_level_is_hollow_shape(level, shape);
}

static bool is_near(const SkrovLevelShape *shape, SkrovShapePoint point)
{
    return skrov_rect_contains(skrov_rect_grow(skrov_shape_get_bounds(shape), point.width / 2),
                               point.x, point.y);
}

/* Whether a point with a width opens into a chamber. */
static bool leads_into(const SkrovLevelShape *chamber, SkrovShapePoint point)
{
    if (!is_near(chamber, point) || skrov_shape_contains(chamber, point.x, point.y))
        return is_near(chamber, point);
    SkrovCurvePoint edge = skrov_shape_find_nearest(chamber, point.x, point.y);
    return hypot(edge.x - point.x, edge.y - point.y) < point.width / 2.0;
}

/* The topmost, or NULL. */
static const SkrovLevelShape *find_chamber(const SkrovLevel *level, SkrovShapePoint point)
{
    const GPtrArray *shapes = level->settings->shapes;
    for (guint i = shapes->len; i-- > 0;) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i);
        if (is_near(shape, point) && is_passage(level, shape, SKROV_SHAPE_TYPE_AREA) &&
            leads_into(shape, point))
            return shape;
    }
    return NULL;
}

static bool holds(const Host *host, SkrovShapePoint point)
{
    if (!host->is_hollow)
        return false;
    if (host->shape->type == SKROV_SHAPE_TYPE_AREA)
        return leads_into(host->shape, point);
    return skrov_shape_contains(host->shape, point.x, point.y) && !find_chamber(host->level, point);
}

static bool holds_pad(const Host *host, const SkrovLevelShape *pad)
{
    SkrovShapePoint top = pad->points[0];
    int32_t bottom = top.y + pad->thickness;
    if (host->is_hollow)
        return holds(host, (SkrovShapePoint){top.x, top.y - 1}) ||
               holds(host, (SkrovShapePoint){top.x, top.y - PAD_SLACK});
    return !skrov_level_is_hollow_shape(host->level, host->shape) &&
           host->shape->type != SKROV_SHAPE_TYPE_PAD &&
           (skrov_shape_contains(host->shape, top.x, bottom) ||
            skrov_shape_contains(host->shape, top.x, bottom + pad->base + 1));
}

static int64_t measure(const SkrovLevelShape *shape)
{
    SkrovRect bounds = skrov_shape_get_bounds(shape);
    return (int64_t)bounds.width * bounds.height;
}

/* A tooth of rock or a pool reaches into the wall, so it is its middle that counts. */
static bool holds_whole(const Host *host, const SkrovLevelShape *shape)
{
    SkrovRect bounds = skrov_shape_get_bounds(shape);
    /* A pool is drawn generously, since it leaves the walls alone. */
    int64_t largest =
        shape->fills == SKROV_FILLS_AIR ? 2 * measure(host->shape) : measure(host->shape) / 2;
    return measure(shape) < largest &&
           holds(host, (SkrovShapePoint){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2,
                                         MIN(bounds.width, bounds.height) / 2});
}

static const SkrovLevelShape *shift(const SkrovLevelShape *shape, SkrovPoint offset)
{
    return skrov_shape_new_transformed(shape, skrov_affine_shift(offset.x, offset.y));
}

/* The share of a move that a tunnel's point makes. Those next to one that is held make a part of
 * it, or the tunnel would get a kink. */
static double find_share(const bool *is_held, size_t count, size_t index)
{
    double share = 0;
    for (size_t i = 0; i < count; i++) {
        size_t to_end = i < index ? count - 1 - i : i;
        size_t apart = i < index ? index - i : i - index;
        if (is_held[i])
            share = fmax(share,
                         apart == 0 ? 1 : 1 - (double)apart / (double)MIN(to_end, BENDING_POINTS));
    }
    return share;
}

/* NULL if the host holds none of its points. */
static const SkrovLevelShape *drag_tunnel(const Host *host, const SkrovLevelShape *tunnel,
                                          SkrovPoint offset)
{
    bool is_held[SKROV_MAX_SHAPE_POINTS];
    size_t held = 0;
    for (size_t i = 0; i < tunnel->count; i++) {
        SkrovShapePoint point = tunnel->points[i];
        bool is_end = i == 0 || i == tunnel->count - 1;
        is_held[i] = is_end ? holds(host, point)
                            : host->shape->type == SKROV_SHAPE_TYPE_AREA &&
                                  holds(host, (SkrovShapePoint){point.x, point.y});
        held += is_held[i];
    }
    if (held == 0 || held == tunnel->count)
        return held ? shift(tunnel, offset) : NULL;
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    for (size_t i = 0; i < tunnel->count; i++) {
        double share = find_share(is_held, tunnel->count, i);
        points[i] = tunnel->points[i];
        points[i].x += (int32_t)lround(offset.x * share);
        points[i].y += (int32_t)lround(offset.y * share);
    }
    return skrov_shape_new_with_points(tunnel, points, tunnel->count);
}

/* NULL if it stays. */
static const SkrovLevelShape *carry(const Host *host, const SkrovLevelShape *shape,
                                    SkrovPoint offset)
{
    SkrovRect reach = skrov_rect_grow(skrov_shape_get_bounds(host->shape), PAD_SLACK);
    if (skrov_rect_is_empty(skrov_rect_intersect(reach, skrov_shape_get_bounds(shape))))
        return NULL;
    if (is_passage(host->level, shape, SKROV_SHAPE_TYPE_TUNNEL))
        return drag_tunnel(host, shape, offset);
    bool goes =
        shape->type == SKROV_SHAPE_TYPE_PAD ? holds_pad(host, shape) : holds_whole(host, shape);
    return goes ? shift(shape, offset) : NULL;
}

/* Where `end` must be to open into the chamber as well as `old_end` opened into the old one. */
static SkrovShapePoint keep_open(SkrovShapePoint end, const SkrovLevelShape *chamber,
                                 SkrovShapePoint old_end, const SkrovLevelShape *old)
{
    if (skrov_shape_contains(old, old_end.x, old_end.y)
            ? skrov_shape_contains(chamber, end.x, end.y)
            : leads_into(chamber, end))
        return end;
    SkrovCurvePoint edge = skrov_shape_find_nearest(chamber, end.x, end.y);
    return (SkrovShapePoint){(int32_t)lround(edge.x), (int32_t)lround(edge.y), end.width};
}

static const SkrovLevelShape *move_host(const Host *host, SkrovPoint offset)
{
    const SkrovLevelShape *old = host->shape;
    const SkrovLevelShape *moved = shift(old, offset);
    if (!host->is_hollow || old->type != SKROV_SHAPE_TYPE_TUNNEL)
        return moved;
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    memcpy(points, moved->points, old->count * sizeof *points);
    for (size_t i = 0; i < old->count; i += old->count - 1) {
        const SkrovLevelShape *chamber = find_chamber(host->level, old->points[i]);
        if (chamber)
            points[i] = keep_open(points[i], chamber, old->points[i], chamber);
    }
    const SkrovLevelShape *attached = skrov_shape_new_with_points(moved, points, old->count);
    skrov_shape_unref(moved);
    return attached;
}

static bool stands_on(const SkrovLevelShape *pad, SkrovPoint at, int32_t height)
{
    SkrovRect slab = skrov_shape_get_slab(pad);
    return skrov_rect_contains(
        (SkrovRect){slab.x, slab.y - height, slab.width, slab.height + height}, at.x, at.y);
}

/* Whether it is on one of the pads that have moved. */
static bool rides(const GPtrArray *before, const GPtrArray *after, SkrovPoint at, int32_t height)
{
    for (guint i = 0; i < before->len; i++) {
        const SkrovLevelShape *pad = skrov_shapes_get(before, i);
        if (before->pdata[i] != after->pdata[i] && pad->type == SKROV_SHAPE_TYPE_PAD &&
            stands_on(pad, at, height))
            return true;
    }
    return false;
}

static bool carries_spawn(const Host *host, const GPtrArray *after)
{
    const SkrovLevel *level = host->level;
    SkrovPoint at = level->spawn;
    if (!level->has_spawn || skrov_shapes_find_spawn(after) >= 0)
        return false;
    /* A pad that was painted stays where it is, and so must the spawn on it. */
    bool is_on_pad = skrov_level_get_cell(level, at.x, at.y + 1) & SKROV_CELL_PAD;
    return rides(level->settings->shapes, after, at, PAD_SLACK) ||
           (!is_on_pad && holds(host, (SkrovShapePoint){at.x, at.y - 1}));
}

/* How far a place has gone with a tunnel that has changed, if it lay in one. */
static SkrovVector follow_tunnels(const SkrovLevel *level, const GPtrArray *after, SkrovPoint at)
{
    for (guint i = after->len; i-- > 0;) {
        const SkrovLevelShape *old = skrov_shapes_get(level->settings->shapes, i);
        const SkrovLevelShape *tunnel = skrov_shapes_get(after, i);
        if (tunnel == old || !is_passage(level, old, SKROV_SHAPE_TYPE_TUNNEL) ||
            !holds(&(Host){level, old, true}, (SkrovShapePoint){at.x, at.y}))
            continue;
        SkrovCurvePoint from = skrov_shape_find_nearest(old, at.x, at.y);
        SkrovCurvePoint to = skrov_shape_trace(tunnel, old, from);
        double spread = to.width / from.width - 1;
        return (SkrovVector){(float)round(to.x - from.x + (at.x - from.x) * spread),
                             (float)round(to.y - from.y + (at.y - from.y) * spread)};
    }
    return (SkrovVector){0, 0};
}

/* For one on a path it is the middle of that, since a guard starts inside the wall. */
static SkrovPoint find_place(const SkrovObject *object)
{
    const SkrovPath *path = object->path;
    SkrovVector sum = path ? (SkrovVector){0, 0} : object->position;
    for (size_t i = 0; path && i < path->count; i++)
        sum = (SkrovVector){sum.x + path->points[i].x, sum.y + path->points[i].y};
    float count = path ? (float)path->count : 1;
    return (SkrovPoint){(int32_t)(sum.x / count), (int32_t)(sum.y / count)};
}

/* `host` is NULL if no shape has been moved as a whole. */
static void move_objects(const SkrovShapeMove *move, const SkrovLevel *level, const Host *host,
                         SkrovPoint offset)
{
    for (guint i = 0; i < move->settings->objects->len; i++) {
        SkrovLevelObject *object = skrov_settings_get_object(move->settings, i);
        SkrovPoint at = find_place(&object->physics);
        bool is_in_chamber = host && host->shape->type == SKROV_SHAPE_TYPE_AREA &&
                             holds(host, (SkrovShapePoint){at.x, at.y});
        bool is_on_pad = host && object->behaviour.role == SKROV_ROLE_BONUS &&
                         rides(level->settings->shapes, move->shapes, at,
                               (int32_t)skrov_level_object_get_size(object).y);
        SkrovVector way = is_in_chamber || is_on_pad
                              ? (SkrovVector){(float)offset.x, (float)offset.y}
                              : follow_tunnels(level, move->shapes, at);
        if (way.x != 0 || way.y != 0)
            skrov_level_object_transform(object, skrov_affine_shift(way.x, way.y));
    }
}

SkrovShapeMove skrov_shape_move_new(const SkrovLevel *level, size_t index, SkrovPoint offset)
{
    const GPtrArray *shapes = level->settings->shapes;
    const SkrovLevelShape *shape = skrov_shapes_get(shapes, index);
    Host host = {level, shape,
                 shape->type != SKROV_SHAPE_TYPE_PAD && is_passage(level, shape, shape->type)};
    SkrovShapeMove move = {skrov_settings_copy(level->settings), skrov_shapes_copy(shapes)};
    for (guint i = 0; i < shapes->len; i++) {
        const SkrovLevelShape *moved = i == index
                                           ? move_host(&host, offset)
                                           : carry(&host, skrov_shapes_get(shapes, i), offset);
        if (moved)
            skrov_shapes_replace(move.shapes, i, moved);
    }
    move_objects(&move, level, &host, offset);
    GArray *signs = move.settings->decor.signs;
    for (guint i = 0; i < signs->len; i++) {
        SkrovPoint *at = &g_array_index(signs, SkrovSign, i).at;
        if (holds(&host, (SkrovShapePoint){at->x, at->y}))
            *at = (SkrovPoint){CLAMP(at->x + offset.x, 0, level->width),
                               CLAMP(at->y + offset.y, 0, level->height)};
    }
    move.moves_spawn = carries_spawn(&host, move.shapes);
    return move;
}

void skrov_shape_move_clear(SkrovShapeMove *move)
{
    skrov_settings_unref(move->settings);
    g_ptr_array_unref(move->shapes);
}

/* NULL if both its ends can stay. */
static const SkrovLevelShape *follow_edge(const SkrovLevel *level, const SkrovLevelShape *tunnel,
                                          const SkrovLevelShape *old,
                                          const SkrovLevelShape *chamber)
{
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    memcpy(points, tunnel->points, tunnel->count * sizeof *points);
    for (size_t i = 0; i < tunnel->count; i += tunnel->count - 1) {
        if (leads_into(old, points[i]) && is_passage(level, tunnel, SKROV_SHAPE_TYPE_TUNNEL))
            points[i] = keep_open(points[i], chamber, points[i], old);
    }
    return memcmp(points, tunnel->points, tunnel->count * sizeof *points) == 0
               ? NULL
               : skrov_shape_new_with_points(tunnel, points, tunnel->count);
}

SkrovShapeMove skrov_shape_move_new_reshaped(const SkrovLevel *level, size_t index,
                                             const SkrovLevelShape *shape)
{
    const SkrovLevelShape *old = skrov_shapes_get(level->settings->shapes, index);
    GPtrArray *shapes = skrov_shapes_copy(level->settings->shapes);
    if (shape->spawn && !old->spawn)
        skrov_shapes_drop_spawn(shapes);
    skrov_shapes_replace(shapes, index, shape);
    bool is_chamber = is_passage(level, old, SKROV_SHAPE_TYPE_AREA) &&
                      is_passage(level, shape, SKROV_SHAPE_TYPE_AREA);
    for (guint i = 0; is_chamber && i < shapes->len; i++) {
        const SkrovLevelShape *other = skrov_shapes_get(shapes, i);
        const SkrovLevelShape *followed =
            other->type == SKROV_SHAPE_TYPE_TUNNEL ? follow_edge(level, other, old, shape) : NULL;
        if (followed)
            skrov_shapes_replace(shapes, i, followed);
    }
    SkrovShapeMove move = {skrov_settings_copy(level->settings), shapes};
    move_objects(&move, level, NULL, (SkrovPoint){0, 0});
    return move;
}
