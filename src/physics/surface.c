/* The normal of a surface that is made of pixels. A slope is a flight of steps, whose own sides
 * would stop a ship that should slide, so the slope is read from the steps on both sides. */
#include "collider.h"

enum {
    LONGEST_WALK = 32, /* pixels each way; a slope with longer steps is level */
    MOST_STEPS = 3,    /* each way, so that a curve is followed closely */
    SHIP_WINDOW = 3,   /* pixels round a hull point, from which the hull's own normal is read */
};

typedef struct {
    int32_t rise;  /* in steps of one pixel, all up or all down */
    int32_t first; /* the distance to the first of them */
    int32_t run;   /* and to the last */
} Walk;

static bool is_surface(const SkrovWorld *world, SkrovPoint at, SkrovPoint up, int32_t height)
{
    at = (SkrovPoint){at.x + up.x * height, at.y + up.y * height};
    return world_is_solid(world, at.x, at.y) && !world_is_solid(world, at.x + up.x, at.y + up.y);
}

/* Follows the surface until it turns back, or meets a wall or a drop. */
static Walk walk(const SkrovWorld *world, SkrovPoint at, SkrovPoint up, SkrovPoint onward)
{
    Walk walk = {0};
    for (int32_t distance = 1;
         distance <= LONGEST_WALK && walk.rise * walk.rise < MOST_STEPS * MOST_STEPS; distance++) {
        at = (SkrovPoint){at.x + onward.x, at.y + onward.y};
        if (is_surface(world, at, up, walk.rise))
            continue;
        int32_t step = is_surface(world, at, up, walk.rise + 1) ? 1 : -1;
        if (step * walk.rise < 0 || !is_surface(world, at, up, walk.rise + step))
            break;
        walk = (Walk){walk.rise + step, walk.first ? walk.first : distance, distance};
    }
    return walk;
}

/* Looks for a slope that faces within 45° of `up`. */
static bool find_slope(const SkrovWorld *world, const Touch *touch, SkrovPoint up,
                       SkrovVector *normal)
{
    SkrovPoint face = touch->face;
    bool is_riser = up.x != face.x;
    SkrovPoint back = is_riser ? face : (SkrovPoint){up.y, up.x};
    SkrovPoint onward = {-back.x, -back.y};
    if (!is_surface(world, touch->pixel, up, 0))
        return false;
    Walk behind = walk(world, touch->pixel, up, back);
    Walk ahead = walk(world, touch->pixel, up, onward);
    /* A tread is level unless it lies between a step down and a step up. A riser is always taken
     * for a part of the ground, so that a skimming ship rides over it. */
    if (is_riser ? behind.rise >= 0 || behind.first != 1 : behind.rise * ahead.rise >= 0)
        return false;
    if (behind.rise * ahead.rise > 0)
        ahead = (Walk){0};
    int32_t rise = ahead.rise - behind.rise;
    int32_t run = behind.run + ahead.run - 1;
    float slope = run > 0 ? (float)(rise > 0 ? rise - 1 : rise + 1) / (float)run : 0;
    *normal = vector_add(vector_from_point(up), vector_scale(vector_from_point(back), slope));
    return true;
}

/* Points into the ship. */
static SkrovVector find_hull_normal(const Collider *collider, SkrovPoint point)
{
    const SkrovHull *hull = collider->world->ship;
    SkrovPoint sum = {0, 0};
    for (int32_t dy = -SHIP_WINDOW; dy <= SHIP_WINDOW; dy++) {
        for (int32_t dx = -SHIP_WINDOW; dx <= SHIP_WINDOW; dx++) {
            if (dx * dx + dy * dy <= SHIP_WINDOW * (SHIP_WINDOW + 1) &&
                skrov_hull_is_opaque(hull, point.x + hull->width / 2 + dx,
                                     point.y + hull->height / 2 + dy))
                sum = (SkrovPoint){sum.x + dx, sum.y + dy};
        }
    }
    return rotor_apply(collider->rotor, vector_from_point(sum));
}

/* A corner of the terrain has no normal of its own, so the side of the ship that meets it counts.
 */
static bool find_corner(const Collider *collider, const Touch *touch, SkrovPoint side,
                        SkrovVector *normal)
{
    const SkrovWorld *world = collider->world;
    SkrovPoint at = touch->pixel;
    /* Neither is the end of a tread a corner, nor a wall's end that the ship is well onto. */
    if (world->rules.collider == SKROV_COLLIDER_POINT ||
        world_is_solid(world, at.x + side.x, at.y + side.y) ||
        world_is_solid(world, at.x + side.x - touch->face.x, at.y + side.y - touch->face.y))
        return false;
    *normal = find_hull_normal(collider, touch->point);
    return vector_dot(*normal, vector_from_point(side)) > 0 &&
           vector_dot(*normal, vector_from_point(touch->face)) >= 0;
}

SkrovVector skrov_touch_find_normal(const Touch *touch, const Collider *collider)
{
    const SkrovWorld *world = collider->world;
    SkrovPoint face = touch->face;
    SkrovPoint side = {face.y, face.x};
    SkrovPoint other_side = {-side.x, -side.y};
    SkrovVector normal;
    if (find_slope(world, touch, face, &normal) || find_slope(world, touch, side, &normal) ||
        find_slope(world, touch, other_side, &normal) ||
        find_corner(collider, touch, side, &normal) ||
        find_corner(collider, touch, other_side, &normal))
        return vector_scale(normal, 1 / vector_length(normal));
    return vector_from_point(face);
}
