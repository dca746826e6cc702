#include "collider.h"

/* Shapes that only touch do not overlap. */
static const double slack = 1e-6;

enum {
    WINDOW_SIDE = 32
}; /* room for a turned group of the hull on the longest cast */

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
__attribute__((always_inline)) static inline Area find_solid(const SkrovWorld *world,
                                                             SkrovVector place, float reach)
{
    Area area = cover(place.x, place.y, (SkrovVector){reach, reach});
    return meets_edge(world, area) ? area : terrain_find_solid(world->terrain, area);
}

bool skrov_world_may_be_near(const SkrovWorld *world, SkrovVector position, float margin)
{
    return !area_is_empty(find_solid(world, position, collider_reach(world) + margin));
}

/* The surroundings of a ship, and how far its pixels reach into them. */
typedef struct {
    const Collider *collider;
    Area solid;
    SkrovPoint origin;     /* a pixel above and left of all that, so that truncation rounds down */
    SkrovVector ship;      /* from there, like the next two */
    SkrovVector low, high; /* the corners of `solid` */
    SkrovVector reach;
} Surroundings;

static inline float find_furthest(const Collider *collider, SkrovVector reach)
{
    return collider_reach(collider->world) + (reach.x > reach.y ? reach.x : reach.y);
}

static inline Surroundings look_round(const Collider *collider, SkrovVector position,
                                      SkrovVector reach, Area solid)
{
    float furthest = find_furthest(collider, reach);
    SkrovPoint origin = {(int32_t)(position.x - 2 * furthest) - 2,
                         (int32_t)(position.y - 2 * furthest) - 2};
    return (Surroundings){
        collider,
        solid,
        origin,
        vector_add(vector_subtract(position, vector_from_point(origin)), collider->middle),
        {(float)(solid.left - origin.x), (float)(solid.top - origin.y)},
        {(float)(solid.right + 1 - origin.x), (float)(solid.bottom + 1 - origin.y)},
        reach};
}

static inline bool has_solid(const SkrovWorld *world, Area area)
{
    if (area_is_empty(area))
        return false;
    Area inside =
        area_intersect(area, (Area){0, 0, world->terrain->width - 1, world->terrain->height - 1});
    return meets_edge(world, area) ||
           (!area_is_empty(inside) && terrain_has_solid(world->terrain, inside));
}

/* What the group reaches of the solid area. */
static inline Area cover_group(const Surroundings *round, const HullGroup *group)
{
    Rotor rotor = round->collider->rotor;
    SkrovVector half = group->half_size;
    SkrovVector centre = vector_add(round->ship, rotor_apply(rotor, group->centre));
    SkrovVector reach = {half.x * fabsf(rotor.cos) + half.y * fabsf(rotor.sin) + round->reach.x,
                         half.x * fabsf(rotor.sin) + half.y * fabsf(rotor.cos) + round->reach.y};
    SkrovVector low = vector_subtract(centre, reach);
    SkrovVector high = vector_add(centre, reach);
    if (high.x < round->low.x || high.y < round->low.y || low.x > round->high.x ||
        low.y > round->high.y)
        return (Area){0, 0, -1, -1};
    SkrovPoint origin = round->origin;
    return area_intersect(round->solid,
                          (Area){origin.x + (int32_t)low.x, origin.y + (int32_t)low.y,
                                 origin.x + (int32_t)high.x, origin.y + (int32_t)high.y});
}

bool skrov_collider_may_be_near(const Collider *collider, SkrovVector position, SkrovVector margin)
{
    float size = collider->half - 0.5F + 2 * SKIN;
    SkrovVector reach = {size + margin.x, size + margin.y};
    Area solid = find_solid(collider->world, position, find_furthest(collider, reach));
    if (area_is_empty(solid))
        return false;
    Surroundings round = look_round(collider, position, reach, solid);
    for (size_t i = 0; i < collider->group_count; i++) {
        if (has_solid(collider->world, cover_group(&round, &collider->groups[i])))
            return true;
    }
    return false;
}

/* 64 pixels from (x, y) on, of which the first is bit 0. */
static inline uint64_t read_row(const SkrovWorld *world, int64_t x, int64_t y)
{
    const SkrovTerrain *terrain = world->terrain;
    uint64_t outside = world->rules.edge == SKROV_EDGE_SOLID ? UINT64_MAX : 0;
    uint64_t words[2] = {outside, outside};
    for (int64_t i = 0; i < 2 && y >= 0 && y < terrain->height; i++) {
        int64_t column = (x >> 6) + i;
        int64_t inside = terrain->width - column * SKROV_TILE_SIZE;
        if (column >= 0 && inside > 0)
            words[i] = terrain->tiles[(y >> 6) * terrain->columns + column]->solid[y & 63] |
                       (inside < SKROV_TILE_SIZE ? outside << inside : 0);
    }
    return words[0] >> (x & 63) | words[1] << 1 << (63 - (x & 63));
}

/* The terrain round a group, with a border so that no look-up needs a check. */
typedef struct {
    SkrovPoint corner;
    uint64_t rows[WINDOW_SIDE];
} Window;

static inline void visit_point(const Window *window, Pair pair, SkrovVector low, SkrovVector high,
                               PairFunc visit, void *data)
{
    uint64_t columns = (UINT64_C(2) << (int32_t)high.x) - (UINT64_C(1) << (int32_t)low.x);
    for (int32_t y = (int32_t)low.y; y <= (int32_t)high.y; y++) {
        for (uint64_t bits = window->rows[y] & columns; bits; bits &= bits - 1) {
            SkrovPoint pixel = {window->corner.x + __builtin_ctzll(bits), window->corner.y + y};
            visit(&(Pair){pair.point,
                          pixel,
                          {pair.offset[0] - pixel.x - 0.5, pair.offset[1] - pixel.y - 0.5}},
                  data);
        }
    }
}

/* Visits every pair that may touch during a move. */
static void visit_pairs(const Collider *collider, SkrovVector from, SkrovVector to, PairFunc visit,
                        void *data)
{
    SkrovVector half_way = vector_scale(vector_subtract(to, from), 0.5F);
    float size = collider->half - 0.5F + 2 * SKIN;
    SkrovVector reach = {fminf(fabsf(half_way.x), LONGEST_CAST) + size,
                         fminf(fabsf(half_way.y), LONGEST_CAST) + size};
    SkrovVector middle = vector_add(from, half_way);
    Surroundings round =
        look_round(collider, middle, reach,
                   find_solid(collider->world, middle, find_furthest(collider, reach)));
    for (const HullGroup *group = collider->groups;
         group < collider->groups + collider->group_count; group++) {
        Area near = cover_group(&round, group);
        if (!has_solid(collider->world, near))
            continue;
        SkrovVector centre = vector_add(round.ship, rotor_apply(collider->rotor, group->centre));
        SkrovPoint corner = {(int32_t)centre.x - WINDOW_SIDE / 2,
                             (int32_t)centre.y - WINDOW_SIDE / 2};
        Window window = {{round.origin.x + corner.x, round.origin.y + corner.y}};
        for (int64_t y = near.top; y <= near.bottom; y++)
            window.rows[y - window.corner.y] = read_row(collider->world, window.corner.x, y);
        SkrovVector ship = vector_subtract(round.ship, vector_from_point(corner));
        for (size_t i = 0; i < group->count; i++) {
            SkrovVector arm = rotor_apply(collider->rotor, vector_from_point(group->points[i]));
            SkrovVector at = vector_add(ship, arm);
            arm = vector_add(arm, collider->middle);
            visit_point(&window,
                        (Pair){group->points[i],
                               .offset = {(double)from.x + arm.x, (double)from.y + arm.y}},
                        vector_subtract(at, reach), vector_add(at, reach), visit, data);
        }
    }
}

/* ---- Moving ---- */

typedef struct {
    const Collider *collider;
    double move[2];
    Touch touch;
    int32_t rank;
    bool starts_inside;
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
    double half = cast->collider->half - slack;
    cast->starts_inside |= fabs(pair->offset[0]) < half && fabs(pair->offset[1]) < half;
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
    if (!touch->found || time < touch->time) {
        *touch = (Touch){true, time};
        cast->rank = -1;
    }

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
    return cast.starts_inside ? (Touch){.found = true, .starts_inside = true} : cast.touch;
}

/* ---- Getting out ---- */

typedef struct {
    double half, depth;
    SkrovVector offset, way_out; /* of the deepest pair */
} Overlap;

static void measure(const Pair *pair, void *data)
{
    Overlap *overlap = data;
    int32_t axis = fabs(pair->offset[1]) >= fabs(pair->offset[0]);
    double depth = overlap->half - fabs(pair->offset[axis]);
    if (depth > overlap->depth) {
        float push = copysignf((float)depth + SKIN / 4, (float)pair->offset[axis]);
        *overlap = (Overlap){overlap->half,
                             depth,
                             {(float)pair->offset[0], (float)pair->offset[1]},
                             {axis ? 0 : push, axis ? push : 0}};
    }
}

static Overlap find_overlap(const Collider *collider, SkrovVector position)
{
    Overlap overlap = {collider->half - slack};
    visit_pairs(collider, position, position, measure, &overlap);
    return overlap;
}

static bool hits_any(const SkrovVector *obstacles, int32_t count, SkrovVector push, float half)
{
    for (int32_t i = 0; i < count; i++) {
        if (fabsf(obstacles[i].x + push.x) < half && fabsf(obstacles[i].y + push.y) < half)
            return true;
    }
    return false;
}

bool skrov_collider_make_room(const Collider *collider, SkrovVector *position, float most)
{
    enum {
        PUSHES = 4,
        DIRECTIONS = 16
    };
    /* The pairs that have been in the way spare most tries a look at the terrain. */
    SkrovVector obstacles[PUSHES + DIRECTIONS];
    int32_t count = 0;
    SkrovVector push = {0, 0};
    for (int32_t i = 0; i < PUSHES + DIRECTIONS; i++) {
        /* The deepest overlap mostly shows the way. Among ragged pixels it may not. */
        if (i >= PUSHES)
            push = rotor_apply(
                skrov_portable_rotor((float)(i - PUSHES) * (float)(2 * PI / DIRECTIONS)),
                (SkrovVector){0, -most});
        if (hits_any(obstacles, count, push, collider->half))
            continue;
        Overlap overlap = find_overlap(collider, vector_add(*position, push));
        if (overlap.depth == 0) {
            *position = vector_add(*position, push);
            return true;
        }
        obstacles[count++] = vector_subtract(overlap.offset, push);
        push = vector_add(push, overlap.way_out);
        if (vector_length(push) > most)
            push = vector_scale(push, most / vector_length(push));
    }
    return false;
}
