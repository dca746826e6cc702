#include "shape.h"

#include "base/error.h"
#include "curve.h"
#include "spans.h"

#include <math.h>

/* A shape, and what follows from it. */
typedef struct {
    SkrovLevelShape shape;
    SkrovRect bounds;
    int64_t length;
    SkrovSpans *spans; /* set once, by whichever thread needs them first */
    SkrovShapePoint points[];
} Made;

#define WHOLE(member, min, max) offsetof(SkrovLevelShape, member), min, max, 1, SKROV_FIELD_INTEGER

static const SkrovField edge_fields[] = {
    {"rough", N_("Rough"), N_("px"), N_("How many pixels the edge wanders, like rock; 0 is smooth"),
     WHOLE(rough, 0, 32)},
    {"seed", N_("Seed"), NULL, N_("Another number gives another rough edge"),
     WHOLE(seed, 0, INT32_MAX)},
    {0},
};

static const SkrovField pad_fields[] = {
    {"thickness", N_("Thickness"), N_("px"), N_("How thick the pad is"), WHOLE(thickness, 1, 256)},
    {"room", N_("Room above"), N_("px"), N_("How much air the pad clears above itself"),
     WHOLE(room, 0, 2048)},
    {"base", N_("Rock below"), N_("px"),
     N_("How deep the rock is that the pad brings under itself"), WHOLE(base, 0, 2048)},
    {0},
};

const SkrovField *skrov_shape_type_get_fields(SkrovShapeType type)
{
    return type == SKROV_SHAPE_TYPE_PAD ? pad_fields : edge_fields;
}

size_t skrov_shape_type_get_fewest_points(SkrovShapeType type)
{
    static const size_t fewest[] = {
        [SKROV_SHAPE_TYPE_AREA] = 3, [SKROV_SHAPE_TYPE_TUNNEL] = 2, [SKROV_SHAPE_TYPE_PAD] = 1};
    return fewest[type];
}

static int32_t limit(double value, int32_t most)
{
    return (int32_t)CLAMP(floor(value + 0.5), -most, most);
}

/* What a type has no use for is zero, so that shapes which look the same are equal. */
static void normalise(SkrovLevelShape *shape)
{
    if (shape->type == SKROV_SHAPE_TYPE_PAD) {
        shape->smooth = false;
        shape->rough = shape->seed = 0;
        shape->thickness = shape->thickness ? shape->thickness : SKROV_PAD_THICKNESS;
    } else {
        shape->spawn = false;
        shape->thickness = shape->room = shape->base = 0;
    }
    for (const SkrovField *field = skrov_shape_type_get_fields(shape->type); field->key; field++)
        skrov_field_set(field, shape, skrov_field_get(field, shape));
    shape->grain = shape->rough ? (SkrovPoint){limit(shape->grain.x, SKROV_FARTHEST_GRAIN),
                                               limit(shape->grain.y, SKROV_FARTHEST_GRAIN)}
                                : (SkrovPoint){0};
}

static void measure(Made *made)
{
    const SkrovLevelShape *shape = &made->shape;
    if (shape->type == SKROV_SHAPE_TYPE_PAD) {
        SkrovRect slab = skrov_shape_get_slab(shape);
        made->bounds = (SkrovRect){slab.x, slab.y - shape->room, slab.width,
                                   shape->room + slab.height + shape->base};
        made->length = 2 * (int64_t)(made->bounds.width + made->bounds.height);
        return;
    }
    g_autoptr(GArray) curve = skrov_shape_new_curve(shape, (SkrovPoint){0});
    for (guint i = 0; i < curve->len; i++) {
        SkrovCurvePoint point = g_array_index(curve, SkrovCurvePoint, i);
        SkrovRect pixel = {(int32_t)floor(point.x), (int32_t)floor(point.y), 1, 1};
        made->bounds = skrov_rect_union(
            made->bounds, skrov_rect_grow(pixel, (int32_t)point.width / 2 + shape->rough + 2));
    }
    made->length = skrov_shape_measure_outline(shape);
}

const SkrovLevelShape *skrov_shape_new(const SkrovLevelShape *model)
{
    g_assert(model->count >= skrov_shape_type_get_fewest_points(model->type) &&
             model->count <= SKROV_MAX_SHAPE_POINTS);
    Made *made = g_atomic_rc_box_alloc0(sizeof *made + model->count * sizeof *made->points);
    made->shape = *model;
    made->shape.kind = g_strdup(model->kind);
    made->shape.base_kind = model->type == SKROV_SHAPE_TYPE_PAD ? g_strdup(model->base_kind) : NULL;
    made->shape.unknown = g_strdup(model->unknown);
    made->shape.points = made->points;
    for (size_t i = 0; i < model->count; i++) {
        SkrovShapePoint point = model->points[i];
        made->points[i] = (SkrovShapePoint){
            limit(point.x, SKROV_FARTHEST_SHAPE_POINT), limit(point.y, SKROV_FARTHEST_SHAPE_POINT),
            model->type == SKROV_SHAPE_TYPE_AREA ? 0
                                                 : CLAMP(point.width, 1, SKROV_MAX_SHAPE_WIDTH)};
    }
    normalise(&made->shape);
    measure(made);
    return &made->shape;
}

const SkrovLevelShape *skrov_shape_new_box(const char *kind, SkrovRect box)
{
    int32_t right = box.x + box.width;
    int32_t bottom = box.y + box.height;
    SkrovShapePoint corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    return skrov_shape_new(
        &(SkrovLevelShape){SKROV_SHAPE_TYPE_AREA, kind, corners, G_N_ELEMENTS(corners)});
}

const SkrovLevelShape *skrov_shape_new_pad(const char *kind, SkrovRect slab, bool spawn)
{
    SkrovShapePoint top = {slab.x + slab.width / 2, slab.y, slab.width};
    return skrov_shape_new(&(SkrovLevelShape){SKROV_SHAPE_TYPE_PAD, kind, &top, 1, .spawn = spawn,
                                              .thickness = slab.height});
}

const SkrovLevelShape *skrov_shape_new_with_points(const SkrovLevelShape *shape,
                                                   const SkrovShapePoint *points, size_t count)
{
    SkrovLevelShape model = *shape;
    model.points = points;
    model.count = count;
    model.grain.x += shape->points[0].x - points[0].x;
    model.grain.y += shape->points[0].y - points[0].y;
    return skrov_shape_new(&model);
}

static int32_t scale(int32_t length, double factor)
{
    return length ? MAX(limit(length * factor, SKROV_FARTHEST_SHAPE_POINT), 1) : 0;
}

const SkrovLevelShape *skrov_shape_new_transformed(const SkrovLevelShape *shape, SkrovAffine map)
{
    double across = fabs(map.xx) + fabs(map.xy);
    double down = fabs(map.yx) + fabs(map.yy);
    double both = sqrt(across * down);
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    for (size_t i = 0; i < shape->count; i++) {
        SkrovShapePoint point = shape->points[i];
        points[i] = (SkrovShapePoint){
            limit(map.xx * point.x + map.xy * point.y + map.dx, SKROV_FARTHEST_SHAPE_POINT),
            limit(map.yx * point.x + map.yy * point.y + map.dy, SKROV_FARTHEST_SHAPE_POINT),
            scale(point.width, shape->type == SKROV_SHAPE_TYPE_PAD ? across : both)};
    }
    SkrovLevelShape model = *shape;
    model.points = points;
    model.rough = scale(shape->rough, both);
    model.thickness = scale(shape->thickness, down);
    model.room = scale(shape->room, down);
    model.base = scale(shape->base, down);
    return skrov_shape_new(&model);
}

const SkrovLevelShape *skrov_shape_ref(const SkrovLevelShape *shape)
{
    return g_atomic_rc_box_acquire((SkrovLevelShape *)shape);
}

static void clear_made(gpointer data)
{
    Made *made = data;
    g_free((char *)made->shape.kind);
    g_free((char *)made->shape.base_kind);
    g_free((char *)made->shape.unknown);
    g_clear_pointer(&made->spans, skrov_spans_free);
}

void skrov_shape_unref(const SkrovLevelShape *shape)
{
    g_atomic_rc_box_release_full((SkrovLevelShape *)shape, clear_made);
}

bool skrov_shape_equal(const SkrovLevelShape *a, const SkrovLevelShape *b)
{
    return a == b ||
           (a->type == b->type && a->count == b->count && a->fills == b->fills &&
            a->smooth == b->smooth && a->spawn == b->spawn && g_str_equal(a->kind, b->kind) &&
            g_strcmp0(a->base_kind, b->base_kind) == 0 &&
            memcmp(a->points, b->points, a->count * sizeof *a->points) == 0 &&
            skrov_fields_equal(skrov_shape_type_get_fields(a->type), a, b) &&
            skrov_point_equal(a->grain, b->grain) && g_strcmp0(a->unknown, b->unknown) == 0);
}

SkrovRect skrov_shape_get_bounds(const SkrovLevelShape *shape)
{
    return ((const Made *)shape)->bounds;
}

int64_t skrov_shape_get_length(const SkrovLevelShape *shape)
{
    return ((const Made *)shape)->length;
}

const SkrovSpans *skrov_shape_get_spans(const SkrovLevelShape *shape)
{
    Made *made = (Made *)shape;
    if (!g_atomic_pointer_get(&made->spans)) {
        SkrovSpans *spans = skrov_spans_new(shape, made->bounds);
        if (!g_atomic_pointer_compare_and_exchange(&made->spans, NULL, spans))
            skrov_spans_free(spans);
    }
    return g_atomic_pointer_get(&made->spans);
}
