#include "collider.h"

/* Shapes that only touch do not overlap. */
static const double slack = 1e-6;

/* A hull point, and a solid pixel near it. */
typedef struct {
    SkrovPoint point, pixel;
    double offset[2]; /* from the pixel's middle to the point */
} Pair;

typedef void (*PairFunc)(const Pair *pair, void *data);

Collider skrov_collider_at(const SkrovWorld *world, Rotor rotor)
{
    static const SkrovPoint origin = {0, 0};
    static const HullGroup centre = {.points = &origin, .count = 1};
    /* A point has just enough size not to slip between two corners. */
    if (world->rules.collider == SKROV_COLLIDER_POINT)
        return (Collider){world, &centre, 1, rotor, {0, 0}, 0.5F + SKIN / 4};
    const SkrovHull *hull = world->ship;
    SkrovVector middle = {hull->width % 2 ? 0 : 0.5F, hull->height % 2 ? 0 : 0.5F};
    return (Collider){world,
                      hull->groups,
                      hull->group_count,
                      rotor,
                      rotor_apply(rotor, middle),
                      0.5F + (fabsf(rotor.cos) + fabsf(rotor.sin)) / 2};
}

/* Not floor(), which is a call on plain x86-64. */
static inline int64_t round_down(double value)
{
    int64_t whole = (int64_t)value;
    return whole - (value < (double)whole);
}

static inline Area cover(double x, double y, SkrovVector reach)
{
    return (Area){round_down(x - reach.x), round_down(y - reach.y), round_down(x + reach.x),
                  round_down(y + reach.y)};
}

static bool meets_edge(const SkrovWorld *world, Area area)
{
    return world->rules.edge == SKROV_EDGE_SOLID &&
           (area.left < 0 || area.top < 0 || area.right >= world->terrain->width ||
            area.bottom >= world->terrain->height);
}

/* Covers all that is solid within `reach` of a place. */
static inline Area find_solid(const SkrovWorld *world, SkrovVector place, float reach)
{
    Area area = cover(place.x, place.y, (SkrovVector){reach, reach});
    return meets_edge(world, area) ? area : terrain_find_solid(world->terrain, area);
}

bool skrov_world_may_be_near(const SkrovWorld *world, SkrovVector position, float margin)
{
    return !area_is_empty(find_solid(world, position, collider_reach(world) + margin));
}

static inline bool group_is_near(const Collider *collider, const HullGroup *group,
                                 SkrovVector position, SkrovVector reach, Area solid)
{
    const SkrovTerrain *terrain = collider->world->terrain;
    float c = fabsf(collider->rotor.cos);
    float s = fabsf(collider->rotor.sin);
    SkrovVector half = group->half_size;
    SkrovVector centre = vector_add(rotor_apply(collider->rotor, group->centre), collider->middle);
    Area near = area_intersect(
        solid,
        cover((double)position.x + centre.x, (double)position.y + centre.y,
              (SkrovVector){half.x * c + half.y * s + reach.x, half.x * s + half.y * c + reach.y}));
    if (area_is_empty(near))
        return false;
    Area inside = area_intersect(near, (Area){0, 0, terrain->width - 1, terrain->height - 1});
    return meets_edge(collider->world, near) ||
           (!area_is_empty(inside) && terrain_has_solid(terrain, inside));
}

bool skrov_collider_may_be_near(const Collider *collider, SkrovVector position, float margin)
{
    Area solid = find_solid(collider->world, position, collider_reach(collider->world) + margin);
    float reach = 0.75F + margin;
    for (size_t i = 0; i < collider->group_count; i++) {
        if (group_is_near(collider, &collider->groups[i], position, (SkrovVector){reach, reach},
                          solid))
            return true;
    }
    return false;
}

/* Visits every pair that may touch during a move. */
static inline void visit_pairs(const Collider *collider, SkrovVector from, SkrovVector to,
                               PairFunc visit, void *data)
{
    SkrovVector half_way = vector_scale(vector_subtract(to, from), 0.5F);
    float size = collider->half - 0.5F + 2 * SKIN;
    SkrovVector reach = {fabsf(half_way.x) + size, fabsf(half_way.y) + size};
    SkrovVector centre = vector_add(from, half_way);
    Area solid =
        find_solid(collider->world, centre, collider_reach(collider->world) + reach.x + reach.y);
    for (const HullGroup *group = collider->groups;
         group < collider->groups + collider->group_count; group++) {
        if (!group_is_near(collider, group, centre, reach, solid))
            continue;
        for (size_t i = 0; i < group->count; i++) {
            SkrovVector arm =
                vector_add(rotor_apply(collider->rotor, vector_from_point(group->points[i])),
                           collider->middle);
            double x = (double)from.x + arm.x;
            double y = (double)from.y + arm.y;
            Area near = area_intersect(solid, cover(x + half_way.x, y + half_way.y, reach));
            for (int32_t row = (int32_t)near.top; row <= near.bottom; row++) {
                for (int32_t column = (int32_t)near.left; column <= near.right; column++) {
                    if (world_is_solid(collider->world, column, row))
                        visit(&(Pair){group->points[i],
                                      {column, row},
                                      {x - column - 0.5, y - row - 0.5}},
                              data);
                }
            }
        }
    }
}

/* ---- Moving ---- */

typedef struct {
    const Collider *collider;
    double move[2];
    Touch touch;
    int32_t rank;
} Cast;

/* The axis of the side through which the point enters the grown pixel; -1 if it does not. */
static int32_t find_entry(const Cast *cast, const Pair *pair)
{
    double half = cast->collider->half - slack;
    double enters = -INFINITY;
    double leaves = INFINITY;
    int32_t axis = -1;
    for (int32_t i = 0; i < 2; i++) {
        double speed = fabs(cast->move[i]);
        double ahead = cast->move[i] < 0 ? pair->offset[i] : -pair->offset[i];
        if (speed == 0 && fabs(ahead) >= half)
            return -1;
        if (speed == 0)
            continue;
        double first = (ahead - half) / speed;
        double last = (ahead + half) / speed;
        axis = first > enters ? i : axis;
        enters = first > enters ? first : enters;
        leaves = last < leaves ? last : leaves;
    }
    return enters < leaves && enters <= 1 && leaves > 0 ? axis : -1;
}

/* The same for a point that only ends up touching a side that it moves toward. */
static int32_t find_approach(const Cast *cast, const Pair *pair)
{
    double half = cast->collider->half - slack;
    for (int32_t i = 0; i < 2; i++) {
        double end = pair->offset[i] + cast->move[i];
        if (end * cast->move[i] < 0 && fabs(end) >= half && fabs(end) < half + SKIN &&
            fabs(pair->offset[1 - i] + cast->move[1 - i]) < half - SKIN)
            return i;
    }
    return -1;
}

static void meet(const Pair *pair, void *data)
{
    Cast *cast = data;
    int32_t axis = find_entry(cast, pair);
    axis = axis < 0 ? find_approach(cast, pair) : axis;
    if (axis < 0)
        return;
    double share =
        (fabs(pair->offset[axis]) - cast->collider->half - SKIN / 2) / fabs(cast->move[axis]);
    float time = (float)(share < 0 ? 0 : share > 1 ? 1 : share);
    Touch *touch = &cast->touch;
    if (touch->found && time > touch->time)
        return;
    if (!touch->found || time < touch->time)
        *cast = (Cast){cast->collider, {cast->move[0], cast->move[1]}, {true, time}, -1};

    const SkrovWorld *world = cast->collider->world;
    SkrovPoint at = pair->pixel;
    SkrovCell cell = skrov_terrain_cell(world->terrain, at.x, at.y);
    if (cell & SKROV_CELL_HARMFUL) {
        touch->is_harmful = true;
        touch->harmful_pixel = at;
    }
    /* The middle of a side tells more of the surface than its end. */
    bool is_amid = world_is_solid(world, at.x - axis, at.y - !axis) &&
                   world_is_solid(world, at.x + axis, at.y + !axis);
    int32_t rank = (int32_t)(cell & (SKROV_CELL_PAD | SKROV_CELL_GOAL)) + is_amid;
    if (rank > cast->rank) {
        int32_t outward = cast->move[axis] < 0 ? 1 : -1;
        cast->rank = rank;
        touch->pixel = at;
        touch->point = pair->point;
        touch->face = (SkrovPoint){axis ? 0 : outward, axis ? outward : 0};
        touch->across = (float)(pair->offset[1 - axis] + cast->move[1 - axis] * time);
    }
}

Touch skrov_collider_cast(const Collider *collider, SkrovVector from, SkrovVector to)
{
    Cast cast = {collider, {(double)to.x - from.x, (double)to.y - from.y}};
    visit_pairs(collider, from, to, meet, &cast);
    return cast.touch;
}

/* ---- Getting out ---- */

typedef struct {
    double half, depth;
    SkrovVector way_out; /* of the deepest pair */
} Overlap;

static void measure(const Pair *pair, void *data)
{
    Overlap *overlap = data;
    int32_t axis = fabs(pair->offset[1]) >= fabs(pair->offset[0]);
    double depth = overlap->half - fabs(pair->offset[axis]);
    if (depth > overlap->depth) {
        float push = copysignf((float)depth + SKIN / 4, (float)pair->offset[axis]);
        *overlap = (Overlap){overlap->half, depth, {axis ? 0 : push, axis ? push : 0}};
    }
}

static Overlap find_overlap(const Collider *collider, SkrovVector position)
{
    Overlap overlap = {collider->half - slack};
    visit_pairs(collider, position, position, measure, &overlap);
    return overlap;
}

bool skrov_collider_make_room(const Collider *collider, SkrovVector *position, float most)
{
    enum {
        PUSHES = 4,
        DIRECTIONS = 16
    };
    SkrovVector push = {0, 0};
    for (int32_t i = 0; i <= PUSHES + DIRECTIONS; i++) {
        /* The deepest overlap mostly shows the way. Among ragged pixels it may not. */
        if (i > PUSHES)
            push = rotor_apply(
                skrov_portable_rotor((float)(i - PUSHES - 1) * (float)(2 * PI / DIRECTIONS)),
                (SkrovVector){0, -most});
        Overlap overlap = find_overlap(collider, vector_add(*position, push));
        if (overlap.depth == 0) {
            *position = vector_add(*position, push);
            return true;
        }
        push = vector_add(push, overlap.way_out);
        if (vector_length(push) > most)
            push = vector_scale(push, most / vector_length(push));
    }
    return false;
}
