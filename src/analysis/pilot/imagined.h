/* How the ships of the look-ahead move, a lane for each gesture. */
#pragma once

#include "lanes.h"
#include "look-ahead.h"

#define TURN (2 * (float)G_PI)

typedef struct {
    Lanes start, end, sign, until;
} Presses;

/* A SkrovCoursePoint for each lane. */
typedef struct {
    Vectors position, direction;
    Lanes speed, ticks_left, margin, per_margin;
    Vectors pull;
    Lanes drag, per_speed;
} Points;

typedef struct {
    Presses hands[SKROV_N_HANDS];
    Vectors position, velocity;
    Lanes turns; /* its rotation, in whole turns */
    Lanes spin_end;
    Lanes dodge; /* by how much it would rather be to one side, to pass the hazards */
    Lanes cost;

    Lanes index; /* of its nearest point of the course */
    Points point;
    Lanes along, across; /* pixels from that point */
} Ships;

typedef struct {
    float from, to; /* ticks */
    float weight;   /* of what happens in it */
    int32_t number;
} Step;

static inline Lanes get_way_left(const Ships *ships, const SkrovSituation *situation)
{
    return situation->end - ships->index * situation->course->leg->spacing - ships->along;
}

/* By how much the ship's velocity differs from one that keeps it on course, or brings it back. */
static inline Vectors find_error(const Ships *ships, const SkrovSituation *situation)
{
    SkrovVector response = situation->course->response;
    Vectors direction = ships->point.direction;
    Lanes speed = ships->point.speed;
    if (!situation->lands && !situation->passes)
        speed = lanes_between(get_way_left(ships, situation) * (0.65F / response.x), -0.5F * speed,
                              speed);
    if (situation->passes)
        speed = lanes_choose(get_way_left(ships, situation) < 0, speed * situation->course->onward,
                             speed);
    Lanes most = 0.79F * ships->point.speed + situation->course->chart->unit / 400;
    Lanes off = ships->across - 1.6F * ships->dodge;
    Vectors back = {lanes_between(off * direction.y * (0.16F / response.x), -most, most),
                    lanes_between(off * direction.x * (-0.5F / response.y), -most, most)};
    return vectors_subtract((Vectors){speed * direction.x + back.x, speed * direction.y + back.y},
                            ships->velocity);
}

/* The share of the engine's thrust along each axis that would soon mend that. */
static inline Vectors find_push(const Ships *ships, const SkrovSituation *situation)
{
    SkrovVector response = situation->course->response;
    Vectors error = find_error(ships, situation);
    Vectors felt =
        vectors_subtract(ships->point.pull, vectors_scale(ships->velocity, ships->point.drag));
    return vectors_scale(
        (Vectors){error.x * (1 / response.x) - felt.x, error.y * (1 / response.y) - felt.y},
        lanes_all(1 / situation->thrust));
}

typedef struct {
    Lanes ticks;  /* for which a key is held within a step, with its sign */
    Lanes moment; /* the sum of those ticks' distances from the end of the step */
} Held;

static inline Held hold(const Presses *press, Step step)
{
    Lanes first = lanes_clamp(press->start, step.from, step.to);
    Lanes last = lanes_clamp(press->end, step.from, step.to);
    Lanes ticks = (last - first) * press->sign;
    return (Held){ticks, ticks * (step.to + 0.5F - (first + last) * 0.5F)};
}

/* After the gesture, the engine is taken to give just the share of its thrust that is needed. */
static inline Held hold_and_throttle(const Presses *press, Step step, Lanes share)
{
    Held held = hold(press, step);
    Lanes free = step.to - lanes_clamp(press->until, step.from, step.to);
    return (Held){held.ticks + share * free, held.moment + share * free * (free + 1) * 0.5F};
}

static inline void move_along_axis(Lanes *position, Lanes *velocity, Lanes pull, Lanes drag,
                                   Held push, float ticks)
{
    Lanes moved = (*velocity * ticks + pull * (ticks * (ticks + 1) / 2) + push.moment) /
                  (1 + drag * (ticks / 2));
    *position += moved;
    *velocity += pull * ticks + push.ticks - drag * moved;
}

static inline Held scale_held(Held held, Lanes factor)
{
    return (Held){held.ticks * factor, held.moment * factor};
}

static inline void move(Ships *ships, const SkrovSituation *situation, Step step)
{
    const SkrovRules *rules = situation->course->chart->scene->rules;
    const Presses *turning = &ships->hands[SKROV_HAND_TURN];
    const Presses *burning = &ships->hands[SKROV_HAND_BURN];
    float ticks = step.to - step.from;
    float thrust = situation->thrust;
    Vectors push = find_push(ships, situation);
    Held right;
    Held down;
    if (rules->steering == SKROV_STEERING_DRIFT) {
        right = hold_and_throttle(turning, step, lanes_clamp(push.x, -1, 1));
        down = hold_and_throttle(burning, step, lanes_clamp(-push.y, -1, 1));
        ships->cost += situation->course->manner.thrift *
                       lanes_max(lanes_abs(right.ticks), lanes_abs(down.ticks));
        right = scale_held(right, lanes_all(thrust));
        down = scale_held(down, lanes_all(-thrust));
    } else {
        Held turn = scale_held(hold(turning, step), lanes_all(rules->turn_step / TURN));
        Lanes spun = (lanes_clamp(ships->spin_end, step.from, step.to) - step.from) *
                     (situation->ship.spin / TURN);
        Lanes midway = ships->turns + turn.moment * (1 / ticks) + spun * 0.5F;
        Vectors nose = {lanes_sine(midway), lanes_sine(midway - 0.25F)};
        Held burn = hold_and_throttle(burning, step, lanes_clamp(vectors_dot(push, nose), 0, 1));
        ships->turns += turn.ticks + spun;
        ships->cost += situation->course->manner.thrift * burn.ticks;
        right = scale_held(burn, nose.x * thrust);
        down = scale_held(burn, nose.y * thrust);
    }
    move_along_axis(&ships->position.x, &ships->velocity.x, ships->point.pull.x, ships->point.drag,
                    right, ticks);
    move_along_axis(&ships->position.y, &ships->velocity.y, ships->point.pull.y, ships->point.drag,
                    down, ticks);
    if (rules->max_speed > 0)
        ships->velocity = vectors_scale(
            ships->velocity, rules->max_speed / lanes_max(vectors_length(ships->velocity),
                                                          lanes_all(rules->max_speed)));
}

static inline void read_course(Ships *ships, const SkrovCourse *course)
{
    IntLanes offsets = lanes_truncate(ships->index) * (int32_t)sizeof(SkrovCoursePoint);
    FourLanes place = lanes_gather(&course->points->position, offsets);
    FourLanes pace = lanes_gather(&course->points->speed, offsets);
    FourLanes medium = lanes_gather(&course->points->pull, offsets);
    ships->point =
        (Points){{place.a, place.b},   {place.c, place.d}, pace.a,  pace.b, pace.c, pace.d,
                 {medium.a, medium.b}, medium.c,           medium.d};
    Vectors off = vectors_subtract(ships->position, ships->point.position);
    Lanes along = vectors_dot(off, ships->point.direction);
    Lanes across = vectors_across(off, ships->point.direction);
    /* Round the outside of a bend, and in a wall, it is off the point's normal too. */
    Lanes astray =
        lanes_where((ships->index < (float)course->leg->count - 1) &
                        (ships->index >= (float)course->leg->starts_in_flight),
                    along - lanes_clamp(along, -course->leg->spacing, course->leg->spacing));
    ships->across = lanes_with_sign(vectors_length((Vectors){across, astray}), across);
    ships->along = along - astray;
}

/* Among `count` cells from `first` on. */
static inline IntLanes find_cells(Lanes pixels, int32_t shift, int32_t first, int32_t count)
{
    return lanes_truncate(lanes_clamp(pixels * (1 / (float)(1 << shift)), (float)first,
                                      (float)(first + count - 1))) -
           first;
}

/* A ship cannot have got much further along the course than it has moved, so it passes no wall. */
static inline void follow_course(Ships *ships, const SkrovCourse *course, Step step)
{
    const SkrovNavGrid *grid = course->chart->grid;
    SkrovRect area = course->leg->cells;
    IntLanes cells =
        find_cells(ships->position.y - (float)grid->origin.y, grid->shift, area.y, area.height) *
            area.width +
        find_cells(ships->position.x - (float)grid->origin.x, grid->shift, area.x, area.width);
    IntLanes nearest = {0};
#pragma GCC unroll 8
    for (int32_t lane = 0; lane < LANES; lane++)
        nearest[lane] = course->leg->nearest[cells[lane]];
    Lanes moved =
        (lanes_abs(ships->velocity.x) + lanes_abs(ships->velocity.y)) * (step.to - step.from);
    Lanes most = lanes_round(moved * (1.6F / course->leg->spacing)) + 3;
    ships->index += lanes_between(
        lanes_where(nearest >= 0, lanes_from_ints(nearest) - ships->index), -most, most);
    read_course(ships, course);
}

static inline void start_ships(Ships *ships, const SkrovSituation *situation,
                               const SkrovGesture *gestures)
{
    for (SkrovHand hand = 0; hand < SKROV_N_HANDS; hand++) {
        Presses *presses = &ships->hands[hand];
        for (int32_t lane = 0; lane < LANES; lane++) {
            SkrovPress press = gestures[lane].hands[hand];
            presses->start[lane] = press.start;
            presses->end[lane] = press.start + fabsf(press.ticks);
            presses->sign[lane] = copysignf(1, press.ticks);
            presses->until[lane] = press.until;
        }
    }
    const Presses *turning = &ships->hands[SKROV_HAND_TURN];
    ships->spin_end = lanes_choose(turning->end > turning->start, turning->start, turning->until);
    ships->position = vectors_all(situation->ship.position);
    ships->velocity = vectors_all(situation->ship.velocity);
    ships->turns = lanes_all(situation->ship.rotation / TURN);
    ships->index = lanes_all((float)situation->point);
    ships->cost = ships->dodge = lanes_all(0);
    read_course(ships, situation->course);
}
