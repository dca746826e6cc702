/* A piece of terrain that stays editable: an area, a tunnel or a pad.
 *
 * A shape never changes. To edit one, copy the struct, change the copy and make a new shape of it.
 */
#pragma once

#include "base/rect.h"
#include "level/settings/fields.h"
#include "level/settings/placement.h"

enum {
    SKROV_MAX_SHAPE_POINTS = 256,
    SKROV_MAX_SHAPE_WIDTH = 2048,
    SKROV_FARTHEST_SHAPE_POINT = 2 * SKROV_MAX_LEVEL_SIDE,
    SKROV_FARTHEST_GRAIN = 1000000,
    SKROV_PAD_THICKNESS = 4,
};

typedef enum {
    SKROV_SHAPE_TYPE_AREA,   /* a polygon, or a closed curve through its points */
    SKROV_SHAPE_TYPE_TUNNEL, /* a line or a curve whose points each have a width */
    SKROV_SHAPE_TYPE_PAD,    /* a level slab; its one point is the middle of its top */
} SkrovShapeType;

/* Which of the terrain under a shape it replaces. */
typedef enum {
    SKROV_FILLS_ALL,
    SKROV_FILLS_AIR, /* what is not solid, as a pool does */
    SKROV_FILLS_ROCK,
} SkrovShapeFill;

/* A point lies on the corner between pixels, so an area from 40 to 50 is 10 pixels wide. */
typedef struct {
    int32_t x, y;
    int32_t width; /* 0 in an area */
} SkrovShapePoint;

typedef struct {
    SkrovShapeType type;
    const char *kind; /* the id of one of the game's kinds */
    const SkrovShapePoint *points;
    size_t count;
    SkrovShapeFill fills;

    /* Of an area or a tunnel. */
    bool smooth;
    int32_t rough, seed;
    SkrovPoint grain; /* where the roughness is anchored, from the first point */

    /* Of a pad. */
    bool spawn;
    int32_t thickness;     /* 0 stands for SKROV_PAD_THICKNESS */
    int32_t room, base;    /* the air that it clears above itself, and the rock that it stands on */
    const char *base_kind; /* NULL for the game's wall */

    const char *unknown; /* keys that this version does not know, as JSON text; or NULL */
} SkrovLevelShape;

/* The numbers that a shape of this type has, in SkrovLevelShape. */
const SkrovField *skrov_shape_type_get_fields(SkrovShapeType type);
size_t skrov_shape_type_get_fewest_points(SkrovShapeType type);

/* Copies all that `model` points to, and brings its numbers within what a file can hold. */
const SkrovLevelShape *skrov_shape_new(const SkrovLevelShape *model);
const SkrovLevelShape *skrov_shape_new_box(const char *kind, SkrovRect box);
const SkrovLevelShape *skrov_shape_new_pad(const char *kind, SkrovRect slab, bool spawn);

/* With other points. A rough edge stays as it was wherever the outline does. */
const SkrovLevelShape *skrov_shape_new_with_points(const SkrovLevelShape *shape,
                                                   const SkrovShapePoint *points, size_t count);

/* A shift moves every pixel of the shape alike. A pad stays level whatever the map. */
const SkrovLevelShape *skrov_shape_new_transformed(const SkrovLevelShape *shape, SkrovAffine map);

const SkrovLevelShape *skrov_shape_ref(const SkrovLevelShape *shape);
void skrov_shape_unref(const SkrovLevelShape *shape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovLevelShape, skrov_shape_unref)

bool skrov_shape_equal(const SkrovLevelShape *a, const SkrovLevelShape *b);

/* The functions below need a shape that was made by one of those above. */

/* A rectangle that holds all its pixels, and perhaps a little more. */
SkrovRect skrov_shape_get_bounds(const SkrovLevelShape *shape);

/* How long its outline is, in pixels, which is what it costs to draw. */
int64_t skrov_shape_get_length(const SkrovLevelShape *shape);

typedef struct SkrovSpans SkrovSpans;

/* Its pixels, with a pad's room and base. They are worked out when they are first asked for. */
const SkrovSpans *skrov_shape_get_spans(const SkrovLevelShape *shape);

static inline SkrovPoint skrov_shape_get_point(const SkrovLevelShape *shape, size_t index)
{
    return (SkrovPoint){shape->points[index].x, shape->points[index].y};
}

/* The pad itself, without its room and its base. */
static inline SkrovRect skrov_shape_get_slab(const SkrovLevelShape *pad)
{
    SkrovShapePoint top = pad->points[0];
    return (SkrovRect){top.x - top.width / 2, top.y, top.width, pad->thickness};
}
