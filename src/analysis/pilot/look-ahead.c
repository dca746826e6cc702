/* This file is compiled once for each kind of processor, with LOOK_AHEAD as the function's name. */
#include "imagined.h"

enum {
    GROUPS = SKROV_OPTIONS / LANES
};

/* What a pilot would give to avoid each fault, in ticks for a tick of it. */
static const struct {
    float wall, hazard, haste, retreat, straying;
    float tilt, miss, skid, bounce; /* on the pad; a skid counts once */
    float trespass;                 /* past the place where it waits */
} dislikes = {12, 42, 1.0F, 6.5F, 0.6F, 0.49F, 6.4F, 23, 1, 10};

/* How far into its margin each ship is; at 1 it hits the wall. */
static inline Lanes measure_danger(const Ships *ships, const SkrovLeg *leg)
{
    Lanes tilt = lanes_clamp((lanes_wrap(ships->turns - 0.5F) + 0.5F) * (float)SKROV_TILTS, 0,
                             SKROV_TILTS - 0.001F);
    IntLanes below = lanes_truncate(tilt);
    FourLanes spans = lanes_gather(leg->points->spans,
                                   lanes_truncate(ships->index) * (int32_t)sizeof(SkrovLegPoint) +
                                       below * (int32_t)sizeof(SkrovSpan));
    Lanes share = tilt - lanes_from_ints(below);
    Lanes least = spans.a + (spans.c - spans.a) * share;
    Lanes most = spans.b + (spans.d - spans.b) * share;
    return lanes_above_zero(lanes_max(least - ships->across, ships->across - most) +
                            ships->point.margin) *
           ships->point.per_margin;
}

/* Also chooses the side on which to pass those that lie ahead. */
static inline Lanes weigh_hazards(Ships *ships, const SkrovSituation *situation, Step step)
{
    const SkrovCourse *course = situation->course;
    float margin = course->chart->unit * (0.45F + 2 * course->skill.position_error);
    Lanes risk = ships->dodge = lanes_all(0);
    for (int32_t i = 0; i < situation->hazard_count; i++) {
        const SkrovHazard *hazard = &situation->hazards[i];
        Vectors off = vectors_subtract(ships->position, vectors_all(hazard->places[step.number]));
        Lanes gap = vectors_length(off) - hazard->radius;
        Lanes beside = vectors_across(off, ships->point.direction);
        IntLanes is_ahead =
            (vectors_dot(off, ships->point.direction) < hazard->radius) & (gap < 3.3F * margin);
        ships->dodge += lanes_with_sign(
            lanes_where(is_ahead, lanes_above_zero(hazard->radius + margin - lanes_abs(beside))),
            beside);
        risk += lanes_square(lanes_above_zero(1 - gap * (1 / margin)));
    }
    return risk;
}

/* The pad stops a ship that has got `beyond` it. Returns the cost of how it arrives. */
static inline Lanes touch_down(Ships *ships, const SkrovSituation *situation, Lanes beyond,
                               Step step)
{
    float ticks = step.to - step.from;
    IntLanes touches = beyond > 0;
    Vectors direction = ships->point.direction;
    Lanes skid = vectors_across(ships->velocity, direction) * ships->point.per_speed;
    Lanes tilt = lanes_abs(lanes_wrap(ships->turns - situation->landing_tilt / TURN)) /
                 situation->landing_range;
    Lanes faults = dislikes.skid / ticks * lanes_square(skid) + dislikes.tilt * lanes_square(tilt);
    Lanes rested =
        lanes_min(beyond / lanes_max(vectors_dot(ships->velocity, direction), lanes_all(1e-4F)),
                  lanes_all(ticks));
    Lanes reward = 0.53F * situation->eagerness * rested * lanes_clamp(2 - tilt, 0, 1);

    const SkrovScene *scene = situation->course->chart->scene;
    if (situation->has_bounced &&
        (situation->course->is_weightless || scene->rules->gravity == 0)) {
        float gentle =
            scene->rules->landing_speed * (skrov_scene_is_swept(scene) ? 0.7F : 2) + 1e-4F;
        faults +=
            dislikes.bounce * lanes_clamp(vectors_length(ships->velocity) * (1 / gentle) - 1, 0, 3);
    }

    /* With nothing to hold it down, it would bounce off before it could be put right. */
    Presses *turning = &ships->hands[SKROV_HAND_TURN];
    if (situation->course->is_weightless)
        turning->end = lanes_choose(touches, turning->start, turning->end);
    ships->position = vectors_subtract(ships->position, vectors_scale(direction, beyond));
    ships->along -= beyond;
    ships->velocity = vectors_scale(ships->velocity, lanes_where(~touches, lanes_all(1)));
    return lanes_where(touches, step.weight * faults - reward);
}

static inline void weigh_step(Ships *ships, const SkrovSituation *situation, Step step)
{
    const SkrovCourse *course = situation->course;
    const Points *point = &ships->point;
    Lanes haste =
        lanes_above_zero(vectors_length(ships->velocity) - point->speed) * point->per_speed;
    Lanes retreat =
        lanes_above_zero(-vectors_dot(ships->velocity, point->direction)) * point->per_speed;
    ships->cost +=
        step.weight * (dislikes.wall * lanes_square(measure_danger(ships, course->leg)) +
                       dislikes.hazard * weigh_hazards(ships, situation, step) +
                       dislikes.haste * course->caution * lanes_square(haste) +
                       dislikes.retreat * (float)(situation->lands || situation->passes) * retreat +
                       dislikes.straying * lanes_abs(ships->across) * point->per_margin);
    Lanes way_left = get_way_left(ships, situation);
    if (situation->waits)
        ships->cost += step.weight * dislikes.trespass *
                       lanes_square(lanes_above_zero(-way_left) * (1 / course->chart->unit));
    if (!situation->lands && !situation->passes && !situation->hovers)
        return;
    /* It comes through a funnel that ends well inside the pad or the objective, or lines it up for
     * what it waits for. */
    float reach = situation->waits ? 0.6F * course->chart->unit : course->leg->pad_reach;
    Lanes miss =
        lanes_above_zero(lanes_abs(ships->across) - 0.6F * (reach + lanes_above_zero(way_left)));
    ships->cost += step.weight * dislikes.miss * lanes_square(miss * (1 / reach));
    Lanes beyond = lanes_above_zero(-way_left);
    if (situation->lands && lanes_any(beyond > 0))
        ships->cost += touch_down(ships, situation, beyond, step);
}

static inline float get_ticks_after_end(const SkrovSituation *situation)
{
    const SkrovLeg *leg = situation->course->leg;
    int32_t index = CLAMP((int32_t)(situation->end / leg->spacing + 0.5F), 0, leg->count - 1);
    const SkrovCoursePoint *point = &situation->course->points[index];
    return point->ticks_left - (situation->end - (float)index * leg->spacing) / point->speed;
}

/* What is left to do after the last step: to get to the right velocity, and to the end. */
static inline Lanes weigh_rest(const Ships *ships, const SkrovSituation *situation)
{
    const Points *point = &ships->point;
    Lanes way_left = get_way_left(ships, situation);
    Lanes to_last = point->ticks_left - ships->along / point->speed;
    /* By the speed here alone, a far place would seem further off from within a narrow. */
    Lanes ticks = situation->lands || situation->passes ? to_last
                  : situation->hovers ? lanes_abs(to_last - get_ticks_after_end(situation))
                                      : lanes_abs(way_left) / point->speed;
    /* To shoot past an objective is a loss, unless the way goes on in that direction. */
    if (situation->passes)
        ticks +=
            lanes_above_zero(-way_left) * 1.5F * (1 - situation->course->onward) / point->speed;
    Vectors error = find_error(ships, situation);
    Lanes mending =
        vectors_dot(error, error) * point->per_speed *
        (2.9F / situation->thrust + 0.25F * situation->course->turn_ticks * point->per_speed);
    bool stays_in_flight = situation->passes || situation->hovers;
    return ticks * situation->eagerness +
           (stays_in_flight ? mending : lanes_where(way_left > 0.1F, mending));
}

__attribute__((flatten)) void LOOK_AHEAD(const SkrovSituation *situation,
                                         const SkrovGesture gestures[SKROV_OPTIONS],
                                         float costs[SKROV_OPTIONS])
{
    Ships groups[GROUPS];
    for (int32_t i = 0; i < GROUPS; i++)
        start_ships(&groups[i], situation, &gestures[i * LANES]);
    for (Step step = {0}; step.number < SKROV_LOOK_STEPS; step.number++) {
        step.from = step.to;
        float share = skrov_look_ahead_get_time(step.number);
        step.to = share * situation->course->horizon;
        /* What lies further ahead can still be put right. */
        step.weight = (step.to - step.from) / (1 + 3.1F * share * share);
        /* Each part waits for the one before, so the processor overlaps the groups instead. */
        for (int32_t i = 0; i < GROUPS; i++)
            move(&groups[i], situation, step);
        for (int32_t i = 0; i < GROUPS; i++)
            follow_course(&groups[i], situation->course, step);
        for (int32_t i = 0; i < GROUPS; i++)
            weigh_step(&groups[i], situation, step);
    }
    for (int32_t i = 0; i < GROUPS; i++) {
        Lanes total = groups[i].cost + weigh_rest(&groups[i], situation);
        memcpy(&costs[i * LANES], &total, sizeof total);
    }
}
