#include "sample.h"

#include "probe.h"
#include "turned-hull.h"

#include <math.h>

/* Enough to look at every pixel of any move that could still be called flying. */
enum {
    MOST_STEPS = 1024
};

/* A tick's move, cut into steps of at most a pixel. */
typedef struct {
    SkrovVector from, to;
    int32_t steps;
} Move;

static Move move_between(SkrovVector from, SkrovVector to)
{
    float length = fmaxf(fabsf(to.x - from.x), fabsf(to.y - from.y));
    return (Move){from, to, (int32_t)fminf(fmaxf(ceilf(length), 1), MOST_STEPS)};
}

static SkrovPoint move_get_pixel(Move move, int32_t step)
{
    double part = (double)step / move.steps;
    return (SkrovPoint){(int32_t)(move.from.x * (1 - part) + move.to.x * part),
                        (int32_t)(move.from.y * (1 - part) + move.to.y * part)};
}

static bool is_solid(const SkrovScene *scene, SkrovPoint pixel)
{
    return skrov_level_is_solid(scene->level, pixel.x, pixel.y);
}

/* The game tests the outline alone, so a thin wall or a speck can get inside it. */
static bool centre_enters_solid(const SkrovScene *scene, Move move)
{
    SkrovPoint size = skrov_hull_get_size(scene->collider);
    if (!skrov_hull_is_opaque(scene->collider, size.x / 2, size.y / 2) ||
        is_solid(scene, move_get_pixel(move, 0)))
        return false;
    for (int32_t step = 1; step <= move.steps; step++) {
        if (is_solid(scene, move_get_pixel(move, step)))
            return true;
    }
    return false;
}

/* And it tests only where a move ends, so a fast ship can jump what lies between. */
static bool outline_jumps_solid(const SkrovScene *scene, Move move, float rotation)
{
    if (move.steps < 2)
        return false;
    g_autoptr(GArray) points = skrov_hull_dup_turned_points(scene->collider, rotation);
    for (int32_t step = 0; step < move.steps; step++) {
        if (skrov_points_touch_solid(points, scene->level, move_get_pixel(move, step)))
            return step > 0;
    }
    return false;
}

/* Spares a flight that has left the level for good the walk along its ever longer moves. */
static bool misses_level(const SkrovScene *scene, Move move)
{
    const float margin = SKROV_MAX_SPRITE_SIDE;
    return fmaxf(move.from.x, move.to.x) < -margin || fmaxf(move.from.y, move.to.y) < -margin ||
           fminf(move.from.x, move.to.x) > (float)scene->level->width + margin ||
           fminf(move.from.y, move.to.y) > (float)scene->level->height + margin;
}

static bool passes_through(const SkrovScene *scene, const SkrovFlight *before,
                           const SkrovFlight *after)
{
    Move move = move_between(before->position, after->position);
    return !skrov_scene_is_swept(scene) && !misses_level(scene, move) &&
           (centre_enters_solid(scene, move) ||
            (!after->touching && outline_jumps_solid(scene, move, after->rotation)));
}

static bool is_in_terrain(const SkrovScene *scene, const SkrovFlight *flight)
{
    SkrovPoint pixel = {(int32_t)flight->position.x, (int32_t)flight->position.y};
    return !skrov_ship_fits(scene, pixel, flight->rotation);
}

/* A ship that rests on the ground is in it too, but only by a pixel. */
static bool is_wedged(const SkrovScene *scene, const SkrovFlight *flight)
{
    for (int32_t i = 0; i < 9; i++) {
        SkrovPoint near = {(int32_t)flight->position.x + i % 3 - 1,
                           (int32_t)flight->position.y + i / 3 - 1};
        if (skrov_ship_fits(scene, near, flight->rotation))
            return false;
    }
    return true;
}

static SkrovMarks find_marks(const SkrovMoment *moment, const SkrovFlight *before)
{
    const SkrovScene *scene = moment->scene;
    const SkrovFlight *after = &moment->flight;
    bool touched = moment->contacts->len > 0;
    bool stuck = touched && is_in_terrain(scene, before) && is_wedged(scene, after);
    return (touched ? SKROV_MARK_CONTACT : 0) |
           (after->shield < before->shield ? SKROV_MARK_DAMAGE : 0) |
           (moment->hits->len > 0 ? SKROV_MARK_HIT : 0) | (stuck ? SKROV_MARK_STUCK : 0) |
           (passes_through(scene, before, after) ? SKROV_MARK_THROUGH : 0);
}

SkrovFlightSample skrov_flight_sample_take(const SkrovMoment *moment, const SkrovFlight *before)
{
    const SkrovFlight *flight = &moment->flight;
    return (SkrovFlightSample){
        .position = flight->position,
        .rotation = flight->rotation,
        .speed = hypotf(flight->velocity.x, flight->velocity.y),
        .fuel = flight->fuel,
        .shield = flight->shield,
        .marks = before ? find_marks(moment, before) : 0,
    };
}
