#include "agenda.h"

#include "analysis/ways/bodies.h"
#include "analysis/ways/stops.h"

#define SPURT 2.4F /* the eagerness with which it makes a dash */

enum {
    MOST_RETURNS = 2,
    DARING_TICKS = 15, /* that it gains with each return */
    PATIENT_PERIODS = 6,
};

static const SkrovCourse *get_course(const GPtrArray *courses, guint leg)
{
    return courses->pdata[leg];
}

static void begin_leg(SkrovAgenda *agenda, SkrovSituation *situation, guint leg, uint32_t now)
{
    *agenda = (SkrovAgenda){agenda->courses, leg, now, .late_for = agenda->late_for,
                            .returns = agenda->returns};
    situation->course = get_course(agenda->courses, leg);
}

void skrov_agenda_go_on(SkrovAgenda *agenda, SkrovSituation *situation, uint32_t now)
{
    begin_leg(agenda, situation, agenda->leg + 1, now);
    situation->point = 0;
}

static float measure_way_left(const SkrovSituation *situation)
{
    return skrov_leg_get_length(situation->course->leg) -
           skrov_course_measure_gone(situation->course, situation->point, situation->ship.position);
}

/* From the end of this leg to the next fuel, for a ship that is at speed already. */
static float estimate_fuel_needed(const SkrovAgenda *agenda)
{
    float fuel = 0;
    for (guint leg = agenda->leg + 1; leg < agenda->courses->len; leg++) {
        const SkrovCourse *course = get_course(agenda->courses, leg);
        fuel += 0.5F * skrov_leg_estimate_fuel(course->chart, course->leg);
        if (course->leg->is_for_fuel)
            break;
    }
    return fuel;
}

static bool is_done(const SkrovAgenda *agenda, const SkrovLeg *leg, SkrovGlance glance)
{
    if (leg->objective == SKROV_NO_OBJECT || agenda->leg + 1 == agenda->courses->len)
        return false;
    SkrovObjectState state = skrov_near_objects_get_state(glance.objects, leg->objective);
    return skrov_stage_is_done(&(SkrovStage){SKROV_STAGE_TOUCH, leg->objective},
                               glance.objects->scene, agenda->since, glance.flight, &state) ||
           (leg->is_for_fuel && agenda->has_missed &&
            glance.flight->fuel > estimate_fuel_needed(agenda));
}

/* Where there is little room, it keeps to a leg until the next one is beside it. */
static bool may_go_on(const SkrovAgenda *agenda, const SkrovSituation *situation)
{
    const SkrovLegPoint *next = get_course(agenda->courses, agenda->leg + 1)->leg->points;
    SkrovVector off = vector_subtract(situation->ship.position, next->position);
    float left = measure_way_left(situation);
    return left < situation->course->leg->spacing ||
           (left < 1.5F * situation->course->chart->unit &&
            fabsf(vector_dot(off, vector_normal(next->direction))) < 0.5F * next->room);
}

static void go_back(SkrovAgenda *agenda, SkrovSituation *situation, uint32_t now)
{
    begin_leg(agenda, situation, agenda->leg - 1, now);
    const SkrovLeg *leg = situation->course->leg;
    situation->point = skrov_leg_find_nearest(leg, leg->count - 1, situation->ship.position);
    if ((int32_t)agenda->leg == agenda->late_for->switch_leg) {
        agenda->late_for = NULL;
        agenda->has_missed = true;
    }
}

bool skrov_agenda_choose_leg(SkrovAgenda *agenda, SkrovSituation *situation, SkrovGlance glance)
{
    guint before = agenda->leg;
    if (agenda->late_for && situation->point <= 2)
        go_back(agenda, situation, glance.flight->ticks);
    while (!agenda->late_for && is_done(agenda, situation->course->leg, glance) &&
           may_go_on(agenda, situation)) {
        skrov_agenda_go_on(agenda, situation, glance.flight->ticks);
        situation->point =
            skrov_leg_find_nearest(situation->course->leg, 0, situation->ship.position);
    }
    return agenda->leg != before;
}

/* Returns whether it is waiting for the objective to come. */
static bool aim_at_objective(SkrovAgenda *agenda, SkrovSituation *situation, SkrovGlance glance)
{
    const SkrovCourse *course = situation->course;
    const SkrovObject *objective = &course->chart->scene->objects[course->leg->objective];
    agenda->has_missed |= measure_way_left(situation) < -course->leg->pad_reach;
    situation->hovers = (agenda->has_missed || skrov_course_ends_hovering(course)) &&
                        !is_done(agenda, course->leg, glance);
    situation->passes = !situation->hovers;
    situation->end = skrov_leg_get_length(course->leg);
    return situation->hovers && objective->path &&
           glance.flight->ticks - agenda->since <
               course->points[0].ticks_left + 2 * skrov_path_get_period(objective->path);
}

static bool is_in_crossing(const SkrovSituation *situation)
{
    const SkrovLeg *leg = situation->course->leg;
    bool is_inside = false;
    for (guint i = 0; i < skrov_leg_count_crossings(leg); i++) {
        const SkrovCrossing *crossing = skrov_leg_get_crossing(leg, i);
        is_inside |= situation->point >= crossing->entry && situation->point <= crossing->last;
    }
    return is_inside;
}

/* It cannot if the door has shut behind it. */
static bool can_reach_switch(const SkrovAgenda *agenda, const SkrovCrossing *door)
{
    for (guint leg = door->switch_leg + 1; leg <= agenda->leg; leg++) {
        const SkrovLeg *flown = get_course(agenda->courses, leg)->leg;
        for (guint i = 0;
             i < skrov_leg_count_crossings(flown) && skrov_leg_get_crossing(flown, i) != door;
             i++) {
            if (skrov_leg_get_crossing(flown, i)->object == door->object)
                return false;
        }
    }
    return true;
}

bool skrov_agenda_choose_end(SkrovAgenda *agenda, SkrovSituation *situation, SkrovGlance glance)
{
    const SkrovCourse *course = situation->course;
    SkrovTiming *timing = &agenda->timing;
    if (!agenda->late_for) {
        skrov_timing_judge(timing, situation, glance, (float)(DARING_TICKS * agenda->returns));
        if (timing->choice == SKROV_TIMING_TOO_LATE && can_reach_switch(agenda, timing->worst)) {
            agenda->late_for = timing->worst;
            agenda->returns++;
        }
    }
    if ((!timing->worst || timing->choice == SKROV_TIMING_GO) && !agenda->late_for) {
        if (timing->waited > 0 || is_in_crossing(situation))
            situation->eagerness = SPURT;
        if (situation->point < course->haste.points)
            situation->eagerness = fmaxf(situation->eagerness, 1 + 1.5F * course->haste.gain);
        return course->leg->objective != SKROV_NO_OBJECT &&
               aim_at_objective(agenda, situation, glance);
    }
    situation->lands = false;
    situation->hovers = true;
    if (agenda->late_for) {
        situation->end = 0;
        return (float)(glance.flight->ticks - agenda->since) < 4 * course->points[0].ticks_left;
    }
    situation->waits = true;
    situation->end = skrov_timing_get_waiting_place(timing, course);
    return (float)timing->waited < PATIENT_PERIODS * timing->worst->period;
}

bool skrov_agenda_is_hopeless(const SkrovAgenda *agenda)
{
    return agenda->returns > MOST_RETURNS;
}

void skrov_agenda_explain(const SkrovAgenda *agenda, const SkrovSituation *situation,
                          SkrovMishap *mishap)
{
    const SkrovCourse *course = situation->course;
    const SkrovObject *objects = course->chart->scene->objects;
    const SkrovCrossing *crossing = agenda->timing.worst;
    /* It may have meant to go, but shied at a patrol each time. */
    if (crossing && (agenda->timing.choice != SKROV_TIMING_GO || objects[crossing->object].path)) {
        mishap->object = &objects[crossing->object];
        mishap->cause = mishap->object->behaviour ? SKROV_CAUSE_DOOR : SKROV_CAUSE_OBJECT;
        mishap->position = course->points[crossing->first].position;
    } else if (course->leg->objective != SKROV_NO_OBJECT &&
               measure_way_left(situation) < 2 * course->chart->unit) {
        mishap->object = &objects[course->leg->objective];
        mishap->cause = SKROV_CAUSE_MISSED;
    }
}
