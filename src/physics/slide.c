/* The pixels decide where the ship can be, and the smooth surface that they stand for decides how
 * its velocity changes. Where the two disagree, the ship goes round the pixel in its way. */
#include "slide.h"

enum {
    MOST_TOUCHES = 6
}; /* in a tick, and more for each pixel of speed */

static const float least_speed = 1e-4F; /* below which friction stops the ship */

/* A ship that starts a little inside the terrain, as by a corner of a pixel, is let out. */
static const float longest_release = 1;

static const SkrovMaterial *get_material(const Slide *slide, SkrovPoint pixel)
{
    return skrov_world_get_material(slide->collider->world, vector_from_point(pixel));
}

/* Makes as much of a move as there is room for. The touch's time is of the whole move. */
static Touch advance(const Slide *slide, SkrovVector move)
{
    SkrovVector *position = &slide->flight->position;
    SkrovVector start = *position;
    float length = vector_length(move);
    for (float done = 0; done < 1;) {
        /* Open space is crossed in long strides. */
        float stride = (1 - done) * length;
        while (stride > LONGEST_CAST &&
               skrov_world_may_be_near(slide->collider->world, *position, stride + 1))
            stride /= 2;
        float next =
            stride < (1 - done) * length ? fmaxf(done + stride / length, nextafterf(done, 1)) : 1;
        SkrovVector to = vector_add(start, vector_scale(move, next));
        Touch touch = stride > LONGEST_CAST ? (Touch){0}
                                            : skrov_collider_cast(slide->collider, *position, to);
        if (touch.found) {
            /* The stop is rounded to floats, which could put it inside another pixel. */
            SkrovVector stop =
                vector_add(*position, vector_scale(vector_subtract(to, *position), touch.time));
            if (touch.time > 0 && skrov_collider_make_room(slide->collider, &stop, SKIN))
                *position = stop;
            touch.time = done + (next - done) * touch.time;
            return touch;
        }
        *position = to;
        done = next;
    }
    return (Touch){.time = 1};
}

static void take_damage(Slide *slide, const Touch *touch, float speed)
{
    float excess = speed - slide->collider->world->rules.safe_speed;
    float damage =
        touch->is_harmful && excess > 0 ? get_material(slide, touch->harmful_pixel)->damage : 0;
    if (damage != 0) {
        slide->damage += damage < 0 ? 100 : damage * excess;
        slide->flight->harmed = true;
    }
}

/* What friction leaves of the velocity along a surface. A ship that drives along a wall touches it
 * in every tick, and would be held fast however lightly it did, so then the `pressure` counts. */
static SkrovVector rub(SkrovVector along, float friction, float pressure)
{
    const float grip = 25;
    float speed = vector_length(along);
    float share =
        friction < 1 && grip * pressure < speed ? friction * grip * pressure / speed : friction;
    return friction > 0 && speed * (1 - share) < least_speed ? (SkrovVector){0, 0}
                                                             : vector_scale(along, 1 - share);
}

static void collide(Slide *slide, const Touch *touch, SkrovVector normal)
{
    const SkrovWorld *world = slide->collider->world;
    const SkrovMaterial *material = get_material(slide, touch->pixel);
    SkrovFlight *flight = slide->flight;
    SkrovVector before = flight->velocity;
    float speed = vector_length(before);
    float into = -vector_dot(before, normal);

    /* Each bounce gains up to a tick's weight, so it must lose more than that if it is to end. */
    float weight = vector_length(slide->acceleration);
    bool settles = into * fmaxf(1 - material->bounce, 0.1F) <= 1.5F * weight;
    float rebound = into * material->bounce;
    if (material->bounce < 1)
        rebound = fminf(rebound, into - 1.5F * weight);
    SkrovVector after =
        vector_add(rub(vector_add(before, vector_scale(normal, into)), material->friction,
                       settles && flight->thrusting ? into : INFINITY),
                   vector_scale(normal, settles ? 0 : rebound));
    if (vector_length(after) > speed)
        after = vector_scale(after, (1 - 0x1p-22F) * speed / vector_length(after));
    flight->velocity = after;
    if (into > 1.01F * weight)
        take_damage(slide, touch, into);

    SkrovCell cell =
        skrov_terrain_cell(world->terrain, touch->pixel.x, touch->pixel.y) | SKROV_CELL_SOLID;
    slide->lands |= (cell & SKROV_CELL_GOAL) && speed <= world->rules.landing_speed &&
                    skrov_world_allows_tilt(world, flight->rotation);
    if (slide->observer && slide->observer->contact)
        slide->observer->contact(
            &(SkrovContact){touch->pixel, cell,
                            vector_subtract(flight->position, vector_from_point(touch->pixel)),
                            vector_scale(normal, -1), before, after, vector_scale(normal, -into)},
            slide->observer->data);
}

/* Follows the pixel's side outward, at the ship's own speed, for at most `ticks`. Returns the time
 * that it took, which is 0 if there is no way round. */
static float go_round(const Slide *slide, const Touch *touch, SkrovVector normal, float ticks)
{
    bool is_wall = touch->face.x != 0;
    float outward = is_wall ? normal.y : normal.x;
    float speed = vector_length(slide->flight->velocity);
    float sign = copysignf(1, outward);
    float distance =
        fminf(fmaxf(slide->collider->half - sign * touch->across, 0) + 2 * SKIN, speed * ticks);
    if (outward == 0 || distance == 0)
        return 0;
    SkrovVector move = {is_wall ? 0 : sign * distance, is_wall ? sign * distance : 0};
    float share = advance(slide, move).time;
    return share < 0.01F ? 0 : fminf(share * distance / speed, ticks);
}

void skrov_slide(Slide *slide)
{
    SkrovFlight *flight = slide->flight;
    int32_t touches = MOST_TOUCHES + 2 * (int32_t)fminf(vector_length(flight->velocity), 1000);
    SkrovVector start = flight->position;
    for (float ticks = 1; ticks > 0 && touches-- > 0;) {
        Touch touch = advance(slide, vector_scale(flight->velocity, ticks));
        if (!touch.found)
            return;
        if (touch.starts_inside &&
            skrov_collider_make_room(slide->collider, &flight->position, longest_release))
            continue;
        if (touch.starts_inside) {
            flight->velocity = (SkrovVector){0, 0};
            flight->touching = true;
            return;
        }
        ticks *= 1 - touch.time;
        flight->touching = true;
        slide->ground = get_material(slide, touch.pixel);
        SkrovVector normal = skrov_touch_find_normal(&touch, slide->collider);
        bool is_impact =
            vector_dot(flight->velocity, normal) < -1e-5F * vector_length(flight->velocity);
        float detour = is_impact || touches == 0 ? 0 : go_round(slide, &touch, normal, ticks);
        /* With no way round, or wedged between two surfaces, the pixel's own side stops the ship.
         */
        if (is_impact && touches > 0)
            collide(slide, &touch, normal);
        else if (detour == 0 && ticks > 0)
            collide(slide, &touch, vector_from_point(touch.face));
        ticks -= detour;
        /* Only rules out of their ranges make it NaN or huge. */
        float speed = vector_length(flight->velocity);
        if (!(speed > 0 && speed < FURTHEST))
            return;
    }
    /* Wedged: it has used up its touches without getting anywhere. */
    if (touches < 0 && vector_length(vector_subtract(flight->position, start)) < SKIN)
        flight->velocity = (SkrovVector){0, 0};
}
