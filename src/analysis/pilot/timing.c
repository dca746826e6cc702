#include "timing.h"

#define DOUBT 0.06F /* the share by which it knows that its guess of a flight's time may be off */

enum {
    AMPLE_TICKS = 45,  /* to spare, with which it does not wait for more */
    MOST_POINTS = 256, /* that it thinks ahead */
    DEPARTURES = 48,   /* that it compares, through a period */
};

/* A ship that goes along the course as fast as the pilot would take it. */
typedef struct {
    float speed, ticks;
    bool dashes; /* as it does after waiting */
} Pace;

static Pace start_pace(const SkrovCourse *course, int32_t point, float speed, bool dashes)
{
    float lacking = 1 - CLAMP(speed / course->points[point].speed, 0, 1);
    float tilting = (course->is_weightless ? 1.1F : 0.45F) * course->turn_ticks;
    return (Pace){fmaxf(speed, 0),
                  lacking * lacking * tilting + fmaxf(-speed, 0) / (0.3F * course->thrust), dashes};
}

static Pace go_to(Pace pace, const SkrovCourse *course, int32_t point)
{
    float spacing = course->leg->spacing;
    /* Pilots fly a little faster than their courses allow. */
    float most =
        (pace.dashes ? 1.6F : 1.25F) * course->points[MIN(point, course->leg->count - 1)].speed;
    float speed =
        sqrtf(pace.speed * pace.speed + (pace.dashes ? 1.6F : 1) * course->thrust * spacing);
    speed = MIN(speed, MAX(most, 0.97F * pace.speed));
    return (Pace){speed, pace.ticks + 2 * spacing / (pace.speed + speed), pace.dashes};
}

float skrov_timing_estimate_ticks(const SkrovCourse *course, int32_t point)
{
    Pace pace = start_pace(course, 0, 0, false);
    for (int32_t i = 1; i <= point; i++)
        pace = go_to(pace, course, i);
    return pace.ticks;
}

/* The crossings that it must take in one go, and when it would be where. */
typedef struct {
    const SkrovSituation *situation;
    SkrovGlance glance;
    const SkrovCrossing *first, *end;
    float period;              /* the longest of theirs */
    float ticks[MOST_POINTS];  /* from now to each point from the ship's on */
    float clocks[MOST_POINTS]; /* the flight's ticks then, as it reckons them */
} Plan;

/* A crossing that the leg ends in takes some more time to leave. */
static int32_t get_last_point(const SkrovCrossing *crossing, const SkrovLeg *leg)
{
    return crossing->last + (crossing->last + 1 == leg->count ? SKROV_POINTS_IN_A_UNIT : 0);
}

static float get_speed(const SkrovSituation *situation)
{
    return vector_dot(situation->ship.velocity,
                      situation->course->points[situation->point].direction);
}

static void make_plan(Plan *plan, const SkrovTiming *timing)
{
    const SkrovSituation *situation = plan->situation;
    const SkrovCourse *course = situation->course;
    const SkrovCrossing *end = skrov_leg_get_crossing(course->leg, 0) + course->leg->crossings->len;
    int32_t last = 0;
    plan->period = 0;
    for (plan->end = plan->first; plan->end < end && plan->end->entry == plan->first->entry;
         plan->end++) {
        last = MAX(last, get_last_point(plan->end, course->leg));
        plan->period = fmaxf(plan->period, plan->end->period);
    }
    Pace pace = start_pace(course, situation->point, get_speed(situation), timing->waited > 0);
    float now = (float)(plan->glance.flight->ticks + course->skill.delay);
    for (int32_t i = 0; i < MOST_POINTS && situation->point + i <= last; i++) {
        plan->ticks[i] = pace.ticks;
        plan->clocks[i] = now + pace.ticks +
                          timing->error * course->skill.timing_error * (8 + 0.04F * pace.ticks);
        pace = go_to(pace, course, situation->point + i + 1);
    }
}

/* The tick until which switches hold a door open. */
static float find_deadline(const SkrovCrossing *crossing, const SkrovNearObjects *near)
{
    uint64_t channels = near->scene->behaviours[crossing->object].channels;
    float deadline = -1e9F;
    for (guint i = 0; channels && i < near->objects->len; i++) {
        const SkrovBehaviour *other = g_array_index(near->objects, SkrovObject, i).behaviour;
        const SkrovObjectState *state = &g_array_index(near->states, SkrovObjectState, i);
        if (state->done && other->role == SKROV_ROLE_SWITCH && (other->channels & channels))
            deadline =
                fmaxf(deadline,
                      other->ticks > 0 ? (float)state->last_touch + (float)other->ticks : INFINITY);
    }
    return deadline;
}

/* The least ticks to spare in a crossing, if it set off after a delay. */
static float measure_crossing(const Plan *plan, const SkrovCrossing *crossing, float delay)
{
    int32_t here = plan->situation->point;
    int32_t last =
        MIN(get_last_point(crossing, plan->situation->course->leg), here + MOST_POINTS - 1);
    float deadline = find_deadline(crossing, plan->glance.objects);
    float least = INFINITY;
    for (int32_t point = MAX(crossing->first, here); point <= last; point++) {
        float clock = plan->clocks[point - here] + delay;
        float slack =
            skrov_crossing_get_slack(crossing, point, clock) - DOUBT * plan->ticks[point - here];
        least = MIN(least, MAX(slack, deadline - clock));
    }
    return least;
}

static float measure_slack(const Plan *plan, float delay, const SkrovCrossing **worst)
{
    float least = INFINITY;
    *worst = plan->first;
    for (const SkrovCrossing *crossing = plan->first; crossing < plan->end; crossing++) {
        float slack = measure_crossing(plan, crossing, delay);
        *worst = slack < least ? crossing : *worst;
        least = MIN(least, slack);
    }
    return least;
}

/* Whether to wait would give it clearly more than `slack`. */
static bool gains_by_waiting(const Plan *plan, float slack)
{
    /* Several rhythms take longer to fall into step. */
    int32_t count = plan->end - plan->first > 1 ? 3 * DEPARTURES : DEPARTURES;
    float step = plan->period / DEPARTURES;
    float enough = slack + (float)plan->situation->course->skill.glance;
    const SkrovCrossing *worst;
    for (int32_t i = 1; step > 0 && i < count; i++) {
        if (measure_slack(plan, (float)i * step, &worst) > enough)
            return true;
    }
    return false;
}

static float measure_stopping_way(const SkrovSituation *situation)
{
    const SkrovCourse *course = situation->course;
    float speed = fmaxf(get_speed(situation), 0);
    return speed * (course->is_weightless ? 2 : 0.7F) * course->turn_ticks +
           speed * speed / course->thrust;
}

static float measure_way_to(const SkrovSituation *situation, const SkrovCrossing *crossing)
{
    return (float)(crossing->entry - situation->point) * situation->course->leg->spacing;
}

/* The first that it has not entered, if that is near. */
static const SkrovCrossing *find_next(const SkrovTiming *timing, const SkrovSituation *situation)
{
    const SkrovCourse *course = situation->course;
    for (guint i = 0; i < skrov_leg_count_crossings(course->leg); i++) {
        const SkrovCrossing *crossing = skrov_leg_get_crossing(course->leg, i);
        bool is_known = crossing == timing->crossing;
        int32_t grace = is_known && timing->choice != SKROV_TIMING_GO ? 2 : 0;
        if (situation->point < crossing->entry + grace)
            return is_known || measure_way_to(situation, crossing) <
                                   2 * measure_stopping_way(situation) + 3 * course->chart->unit
                       ? crossing
                       : NULL;
    }
    return NULL;
}

static SkrovTimingChoice choose(SkrovTiming *timing, const Plan *plan, float daring)
{
    const SkrovSituation *situation = plan->situation;
    const SkrovCourse *course = situation->course;
    float slack = measure_slack(plan, 0, &timing->worst);
    float spare_way = measure_way_to(situation, plan->first) - measure_stopping_way(situation);
    /* It leaves the choice about a closing door to the last moment, unless that is hopeless. */
    if (timing->worst->period == 0 && slack < -daring) {
        float hope =
            0.3F * plan->ticks[CLAMP(timing->worst->last - situation->point, 0, MOST_POINTS - 1)];
        if (slack < -daring - hope || (spare_way > 0 && spare_way < course->chart->unit))
            return SKROV_TIMING_TOO_LATE;
        if (plan->period == 0)
            return SKROV_TIMING_GO;
    }
    if (timing->choice == SKROV_TIMING_GO && (slack > timing->accepted || spare_way < 0))
        return SKROV_TIMING_GO;
    float margin = 6 * (1 + course->skill.timing_error);
    float ample = margin + AMPLE_TICKS;
    if (slack < ample && gains_by_waiting(plan, slack))
        return SKROV_TIMING_WAIT;
    timing->accepted = fminf(slack - 2 * margin, 0);
    return SKROV_TIMING_GO;
}

void skrov_timing_judge(SkrovTiming *timing, const SkrovSituation *situation, SkrovGlance glance,
                        float daring)
{
    const SkrovCrossing *next = find_next(timing, situation);
    if (next != timing->crossing)
        *timing = (SkrovTiming){next, next, .error = next ? skrov_luck_draw_normal(glance.luck) : 0,
                                .accepted = INFINITY};
    if (!next)
        return;
    Plan plan = {situation, glance, next};
    make_plan(&plan, timing);
    timing->choice = choose(timing, &plan, daring);
    timing->waited += timing->choice == SKROV_TIMING_GO ? 0 : situation->course->skill.glance;
}

float skrov_timing_get_waiting_place(const SkrovTiming *timing, const SkrovCourse *course)
{
    float gap = course->chart->unit * (1.4F + 2 * course->skill.position_error);
    return fmaxf((float)timing->crossing->entry * course->leg->spacing - gap, 0);
}
