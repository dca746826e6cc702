/* The shapes of a level while it is drawn, and the random choices that they come from.
 *
 * The generator draws one layout many times, with more or less room, so few choices may depend on
 * `room`. A layout must also be the same on every system. So it uses no function of libm that may
 * be off in the last bit, and makes one random choice in an expression, as C gives them no order.
 */
#pragma once

#include "analysis/ways/geometry.h"
#include "generate/mission-kind.h"
#include "level/level.h"
#include "level/shapes/shape-list.h"

enum {
    SKROV_SKETCH_FRAME = 6, /* the thickness of the wall round a level in the open air */
    SKROV_MOST_SKETCH_POINTS = 64,
};

typedef struct {
    SkrovVector centre, half;
} SkrovBox;

typedef struct {
    const SkrovLevel *model; /* has the game and the rules */
    SkrovMissionKind mission;
    SkrovExtras extras;
    SkrovVector size;
    SkrovVector ship; /* half its width and height */
    float unit;       /* the ship's longer side, but enough for a small ship to manoeuvre in */
    float headroom;   /* that the ship needs above a pad */
    float room;       /* pixels on each side of the ship, at the tightest places of the way */
    float respite;    /* ticks for which the guards of the way leave it free; 0 if it has none */
    float distance;   /* about how long the way may be */
    bool is_underground, is_built; /* see SkrovStyle */
    uint64_t seed;
    int32_t grain; /* another number gives other rough edges */

    GRand *random;
    GPtrArray *shapes;
    GArray *lanes;
} SkrovSketch;

/* Fills in the last three members, or frees them. */
void skrov_sketch_begin(SkrovSketch *sketch);
void skrov_sketch_clear(SkrovSketch *sketch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovSketch, skrov_sketch_clear)

/* Makes the choices that follow independent of those before. */
void skrov_sketch_turn_to(SkrovSketch *sketch, const char *subject, int32_t number);
float skrov_sketch_pick(SkrovSketch *sketch, float least, float most);
/* A vector whose parts are each picked between two bounds. */
SkrovVector skrov_sketch_pick_vector(SkrovSketch *sketch, float least, float most);
int32_t skrov_sketch_pick_index(SkrovSketch *sketch, size_t count);
bool skrov_sketch_chance(SkrovSketch *sketch, float chance);
/* -1 or 1. */
float skrov_sketch_pick_side(SkrovSketch *sketch);
/* Whether the level is to have an extra, which has this chance unless the order decides. */
bool skrov_sketch_wants(SkrovSketch *sketch, SkrovExtra extra, float chance);

typedef struct {
    SkrovShapePoint points[SKROV_MOST_SKETCH_POINTS];
    size_t count;
} SkrovPolyline;

/* Leaves out a point that lies on the one before. */
void skrov_polyline_add(SkrovPolyline *line, SkrovVector at, float width);

/* The corners of an area, in hundredths of a box's half size from its centre; zeros end them. */
typedef struct {
    int8_t corners[14][2];
} SkrovSilhouette;

/* It may be mirrored, and unless the style is built its corners stray a little. */
SkrovPolyline skrov_sketch_fit(SkrovSketch *sketch, const SkrovSilhouette *silhouette,
                               SkrovBox box);

typedef struct {
    SkrovCell cell; /* it gets the game's kind that is most like this */
    bool smooth;    /* this and the next count only if the style is not built */
    int32_t rough;
} SkrovPen;

#define SKROV_CELL_ROCK (SKROV_CELL_SOLID | SKROV_CELL_HARMFUL)

const char *skrov_sketch_get_kind(const SkrovSketch *sketch, SkrovCell cell);
void skrov_sketch_area(SkrovSketch *sketch, SkrovPen pen, const SkrovPolyline *line);
void skrov_sketch_tunnel(SkrovSketch *sketch, SkrovPen pen, const SkrovPolyline *line);

/* By the shapes so far. All is rock beyond the level's edges. */
bool skrov_sketch_is_rock(const SkrovSketch *sketch, SkrovVector at);
/* How far it is to rock in a direction, up to `most`. */
float skrov_sketch_look(const SkrovSketch *sketch, SkrovVector from, SkrovVector direction,
                        float most);
/* How far it is to rock in the worst of twelve directions, up to `most`. */
float skrov_sketch_look_round(const SkrovSketch *sketch, SkrovVector from, float most);

/* A line with a margin round it. */
typedef struct {
    SkrovVector from, to;
    float radius;
} SkrovLane;

/* Obstacles and scenery stay out of a lane that is reserved. */
void skrov_sketch_reserve(SkrovSketch *sketch, SkrovLane lane);
bool skrov_sketch_is_free(const SkrovSketch *sketch, SkrovLane lane);

/* Half the ship's size along a direction. */
static inline float skrov_sketch_measure_ship(const SkrovSketch *sketch, SkrovVector direction)
{
    return vector_length((SkrovVector){direction.x * sketch->ship.x, direction.y * sketch->ship.y});
}

/* The point that lies these shares of the box's half size from its centre. */
static inline SkrovVector skrov_box_get_point(SkrovBox box, float x, float y)
{
    return (SkrovVector){box.centre.x + x * box.half.x, box.centre.y + y * box.half.y};
}

/* Half the box's size along one of the axes. */
static inline float skrov_box_measure(SkrovBox box, SkrovVector axis)
{
    return fabsf(vector_dot(box.half, axis));
}

static inline SkrovBox skrov_box_between(SkrovVector least, SkrovVector most)
{
    return (SkrovBox){vector_scale(vector_add(least, most), 0.5F),
                      vector_scale(vector_subtract(most, least), 0.5F)};
}

static inline SkrovBox skrov_box_grow(SkrovBox box, float by)
{
    return (SkrovBox){box.centre, {fmaxf(box.half.x + by, 0), fmaxf(box.half.y + by, 0)}};
}

/* The point of the box that is nearest to `at`. */
static inline SkrovVector skrov_box_clamp(SkrovBox box, SkrovVector at)
{
    return (SkrovVector){CLAMP(at.x, box.centre.x - box.half.x, box.centre.x + box.half.x),
                         CLAMP(at.y, box.centre.y - box.half.y, box.centre.y + box.half.y)};
}
