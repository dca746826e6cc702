/* The ship against the terrain. */
#include "hull.h"
#include "terrain.h"
#include "world.h"

/* Where the group's points can be when the ship is at (x, y). Truncation keeps numbers in order,
 * so the corners of their box, with a margin for rounding, bound them after it too. */
static Area cover_group(const HullGroup *group, Rotor rotor, int64_t x, int64_t y)
{
    const float margin = 0.01F;
    float c = fabsf(rotor.cos);
    float s = fabsf(rotor.sin);
    SkrovVector half = group->half_size;
    SkrovVector reach = {half.x * c + half.y * s + margin, half.x * s + half.y * c + margin};
    SkrovVector centre = rotor_apply(rotor, group->centre);
    return (Area){x + (int64_t)(centre.x - reach.x), y + (int64_t)(centre.y - reach.y),
                  x + (int64_t)(centre.x + reach.x), y + (int64_t)(centre.y + reach.y)};
}

/* False only if no hull point is on solid. Most ticks end here without rotating a single point. */
static bool may_touch(const SkrovFlight *flight, const SkrovWorld *world, Rotor *rotor)
{
    const SkrovHull *hull = world->ship;
    int64_t x = (int64_t)flight->position.x;
    int64_t y = (int64_t)flight->position.y;
    Area solid = terrain_find_solid(world->terrain, area_around(x, y, hull->radius));
    if (area_is_empty(solid))
        return false;

    *rotor = rotor_from_angle(flight->rotation);
    for (const HullGroup *group = hull->groups; group < hull->groups + hull->group_count; group++) {
        Area near = area_intersect(solid, cover_group(group, *rotor, x, y));
        if (area_is_empty(near) || !terrain_has_solid(world->terrain, near))
            continue;
        for (size_t i = 0; i < group->count; i++) {
            SkrovPoint point = rotor_apply_to_point(*rotor, group->points[i]);
            if (terrain_is_solid(world->terrain, x + point.x, y + point.y))
                return true;
        }
    }
    return false;
}

/* Reflects the velocity off one pixel. The first contact of a tick also takes back the move. */
static SkrovContact bounce(SkrovFlight *flight, const SkrovWorld *world, SkrovPoint pixel,
                           bool first)
{
    const SkrovRules *rules = &world->rules;
    SkrovVector v = flight->velocity;
    SkrovContact contact = {
        .pixel = pixel,
        .cell = skrov_terrain_cell(world->terrain, pixel.x, pixel.y),
        .lever = vector_subtract(flight->position, vector_from_point(pixel)),
        .velocity_before = v,
    };
    if (rules->steering == SKROV_STEERING_TURN)
        contact.spin = (-contact.lever.y * v.x + contact.lever.x * v.y) / rules->spin_divisor;
    if (first)
        flight->position = vector_subtract(flight->position, v);

    SkrovVector toward = vector_subtract(vector_from_point(pixel), flight->position);
    contact.direction = vector_scale(toward, 1 / vector_length(toward));
    contact.push = vector_scale(contact.direction, -(vector_length(v) + rules->separation));
    contact.along = vector_scale(contact.direction, vector_dot(contact.direction, v));

    SkrovVector reflected = vector_subtract(vector_subtract(v, contact.along), contact.along);
    float damping = contact.cell & SKROV_CELL_PAD ? rules->pad_damping : rules->wall_damping;
    contact.velocity_after = flight->velocity = vector_scale(reflected, damping);
    return contact;
}

static bool lands(const SkrovFlight *flight, const SkrovWorld *world, SkrovCell cell)
{
    return (cell & SKROV_CELL_GOAL) &&
           vector_length(flight->velocity) < world->rules.landing_speed &&
           skrov_world_allows_tilt(world, flight->rotation);
}

SkrovOutcome skrov_meet_terrain(SkrovFlight *flight, const SkrovWorld *world,
                                const SkrovObserver *observer)
{
    flight->touching = false;
    flight->harmed = false;
    Rotor rotor;
    if (!may_touch(flight, world, &rotor))
        return SKROV_OUTCOME_FLYING;

    const SkrovHull *hull = world->ship;
    SkrovOutcome outcome = SKROV_OUTCOME_FLYING;
    SkrovVector push = {0, 0};
    float spin = 0;
    uint32_t count = 0;
    for (size_t i = 0; i < hull->count; i++) {
        /* The position moves at the first contact, and the later points move with it. */
        SkrovPoint point = rotor_apply_to_point(rotor, hull->points[i]);
        int64_t x = (int64_t)flight->position.x + point.x;
        int64_t y = (int64_t)flight->position.y + point.y;
        if (!terrain_is_solid(world->terrain, x, y) ||
            skrov_hull_point_is_merged(hull, rotor, hull->points[i], point))
            continue;

        SkrovContact contact =
            bounce(flight, world, (SkrovPoint){(int32_t)x, (int32_t)y}, count++ == 0);
        if (!vector_fits_int(flight->velocity))
            return SKROV_OUTCOME_LOST;
        push = vector_add(push, contact.push);
        spin += contact.spin;
        flight->harmed = contact.cell & SKROV_CELL_HARMFUL;
        if (lands(flight, world, contact.cell))
            outcome = SKROV_OUTCOME_LANDED;
        if (observer && observer->contact)
            observer->contact(&contact, observer->data);
    }

    if (count > 0) {
        flight->touching = true;
        flight->position = vector_add(flight->position, vector_scale(push, 1 / (float)count));
        flight->turn_rate = spin / (float)count;
        flight->rotation += flight->turn_rate;
    }
    return outcome;
}
