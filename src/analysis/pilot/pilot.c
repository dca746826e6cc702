#include "pilot.h"

#include "agenda.h"
#include "gesture.h"
#include "senses.h"

enum {
    /* Ticks without getting any further. */
    STUCK_TICKS = 3 * SKROV_TICKS_PER_SECOND,    /* before it backs off from what it is touching */
    STRANDED_TICKS = 3 * SKROV_TICKS_PER_SECOND, /* before it gives up with no fuel */
    GIVE_UP_TICKS = 20 * SKROV_TICKS_PER_SECOND,
    LANDING_HORIZONS = 28, /* of its look-ahead, before it gives up at the goal */

    MOST_RETREATS = 2, /* from one place on the way */
    FORETHOUGHT = 12,  /* ticks before a gesture ends, at which it thinks of the next */
};

typedef struct {
    SkrovAgenda agenda;
    SkrovLuck luck;
    SkrovEyes eyes;
    SkrovFingers fingers;

    /* These are of the tick at which what it decides now takes effect. */
    SkrovSituation situation;
    SkrovGesture gesture;
    SkrovBelief surprise; /* the sum of what has turned out otherwise since it last thought anew */

    int32_t furthest;       /* point of the course */
    uint32_t idle_ticks;    /* since it got there */
    uint32_t stuck_ticks;   /* of those, since it first touched something */
    uint32_t retreat_until; /* tick */
    uint32_t retreats;      /* since it got further */
    uint32_t next_glance;
    bool has_touched; /* since its last glance */
    float fuel;       /* at its last glance */
} Pilot;

static bool is_at_end(const Pilot *pilot)
{
    return pilot->situation.point + SKROV_APPROACH_POINTS >= pilot->situation.course->leg->count;
}

static bool is_on_last_leg(const Pilot *pilot)
{
    return pilot->agenda.leg + 1 == pilot->agenda.courses->len;
}

static void note_new_leg(Pilot *pilot)
{
    pilot->furthest = pilot->situation.point;
    pilot->idle_ticks = pilot->stuck_ticks = pilot->retreat_until = 0;
}

static void note_progress(Pilot *pilot, const SkrovFlight *flight)
{
    const SkrovCourse *course = pilot->situation.course;
    SkrovSituation *situation = &pilot->situation;
    bool is_at_stop = !is_on_last_leg(pilot) && course->leg->objective == SKROV_NO_OBJECT &&
                      is_at_end(pilot) && !pilot->agenda.late_for;
    bool refuels = is_at_stop && flight->fuel > pilot->fuel;
    pilot->fuel = flight->fuel;
    pilot->idle_ticks += course->skill.glance;
    pilot->stuck_ticks += pilot->has_touched || pilot->stuck_ticks > 0 ? course->skill.glance : 0;
    if (situation->point > pilot->furthest || refuels) {
        pilot->furthest = MAX(situation->point, pilot->furthest);
        pilot->idle_ticks = pilot->stuck_ticks = pilot->retreats = 0;
    }
    if (is_at_stop && (flight->fuel > 97 || pilot->idle_ticks > 2 * STUCK_TICKS)) {
        skrov_agenda_go_on(&pilot->agenda, situation, flight->ticks);
        note_new_leg(pilot);
    } else if (pilot->stuck_ticks > STUCK_TICKS + (uint32_t)course->turn_ticks) {
        pilot->stuck_ticks = 0;
        pilot->retreats++;
        pilot->retreat_until = flight->ticks + (uint32_t)(0.7F * course->horizon);
        situation->end =
            (float)MAX(situation->point - SKROV_POINTS_IN_A_UNIT, 0) * course->leg->spacing;
    }
}

static void choose_end(Pilot *pilot, const SkrovFlight *flight)
{
    const SkrovCourse *course = pilot->situation.course;
    SkrovSituation *situation = &pilot->situation;
    situation->eagerness = fminf(1 + (float)pilot->idle_ticks / 270, 1.6F);
    situation->lands = course->leg->ends_on_pad && flight->ticks >= pilot->retreat_until;
    situation->passes = situation->hovers = situation->waits = false;
    if (flight->ticks < pilot->retreat_until)
        return;
    /* A pad that has not been touched where it was thought to be is a little further. */
    situation->end = skrov_leg_get_length(course->leg) + 1;
    float gone = skrov_course_measure_gone(course, situation->point, situation->ship.position);
    if (situation->lands && is_at_end(pilot))
        situation->end = pilot->has_touched ? gone : fmaxf(situation->end, gone + 0.5F);
    situation->has_bounced |= is_at_end(pilot) && pilot->has_touched && is_on_last_leg(pilot);
    /* If the ship did not settle last time, it may on the other edge of its foot. */
    float side = (float)(pilot->retreats % 3 == 1) - (float)(pilot->retreats % 3 == 2);
    situation->landing_tilt =
        side * 0.4F * skrov_radians(fmin(course->chart->scene->rules->landing_tilt, 20));
}

static void mind_mission(Pilot *pilot, SkrovGlance glance)
{
    if (glance.flight->ticks >= pilot->retreat_until &&
        skrov_agenda_choose_end(&pilot->agenda, &pilot->situation, glance) &&
        glance.flight->fuel > 0) {
        pilot->furthest = pilot->situation.point;
        pilot->idle_ticks = pilot->stuck_ticks = 0;
    }
}

static void look(Pilot *pilot, const SkrovFlight *flight)
{
    SkrovSituation *situation = &pilot->situation;
    const SkrovCourse *course = situation->course;
    uint32_t acting = flight->ticks + course->skill.delay;
    bool is_resting = (pilot->has_touched || flight->ticks == 0) &&
                      (situation->point < SKROV_APPROACH_POINTS || is_at_end(pilot));
    SkrovBelief expected = skrov_belief_foresee(
        situation->ship, situation, &pilot->fingers,
        (SkrovStretch){acting - MIN(course->skill.glance, flight->ticks), acting});
    skrov_eyes_drift(&pilot->eyes, course->skill.glance, &pilot->luck);
    SkrovBelief ship =
        skrov_belief_foresee(skrov_eyes_see(&pilot->eyes, situation, flight), situation,
                             &pilot->fingers, (SkrovStretch){flight->ticks, acting, is_resting});
    SkrovBelief *surprise = &pilot->surprise;
    surprise->position =
        vector_add(surprise->position, vector_subtract(ship.position, expected.position));
    surprise->velocity =
        vector_add(surprise->velocity, vector_subtract(ship.velocity, expected.velocity));
    surprise->rotation += ship.rotation - expected.rotation;

    const SkrovNavGrid *grid = course->chart->grid;
    int32_t nearest =
        skrov_leg_get_nearest(course->leg, grid, skrov_nav_grid_find_cell(grid, ship.position));
    situation->ship = ship;
    situation->point = skrov_leg_find_nearest(course->leg, nearest < 0 ? situation->point : nearest,
                                              ship.position);
}

/* Whether the ship has strayed so far from what it expected that it would matter. */
static bool is_surprised(const Pilot *pilot)
{
    const SkrovCourse *course = pilot->situation.course;
    const SkrovBelief *surprise = &pilot->surprise;
    float stray =
        vector_length(vector_along(surprise->position, surprise->velocity, course->horizon / 3));
    return stray * course->points[pilot->situation.point].per_margin > 0.1F ||
           fabsf(surprise->rotation) > 0.3F;
}

static void think(Pilot *pilot, uint32_t now, bool has_new_aim)
{
    SkrovSituation *situation = &pilot->situation;
    const SkrovSkill *skill = &situation->course->skill;
    uint32_t acting = now + skill->delay;
    bool thinks_anew = has_new_aim || is_surprised(pilot);
    for (SkrovHand hand = 0; hand < SKROV_N_HANDS; hand++) {
        situation->held[hand] = skrov_fingers_get_meant(&pilot->fingers, hand, acting - 1);
        uint32_t released = situation->held[hand] ? acting : pilot->fingers.changed[hand];
        situation->rested[hand] = (float)(MAX(released + skill->rest, acting) - acting);
        if (thinks_anew || pilot->gesture.hands[hand].until < (float)(skill->glance + FORETHOUGHT))
            skrov_gesture_choose(&pilot->gesture, hand, situation, skrov_luck_draw(&pilot->luck));
    }
    if (thinks_anew)
        pilot->surprise = (SkrovBelief){0};
}

static bool gives_up(const Pilot *pilot, const SkrovFlight *flight)
{
    const SkrovCourse *course = pilot->situation.course;
    bool has_arrived = pilot->furthest + SKROV_APPROACH_POINTS >= course->leg->count;
    if ((!has_arrived && pilot->retreats > MOST_RETREATS) ||
        skrov_agenda_is_hopeless(&pilot->agenda))
        return true;
    return pilot->idle_ticks >= (flight->fuel <= 0 ? STRANDED_TICKS
                                 : has_arrived     ? LANDING_HORIZONS * (uint32_t)course->horizon
                                                   : GIVE_UP_TICKS);
}

static void take_glance(Pilot *pilot, SkrovGlance glance)
{
    SkrovSituation *situation = &pilot->situation;
    bool hovered = situation->hovers;
    look(pilot, glance.flight);
    bool has_new_leg = skrov_agenda_choose_leg(&pilot->agenda, situation, glance);
    if (has_new_leg)
        note_new_leg(pilot);
    note_progress(pilot, glance.flight);
    choose_end(pilot, glance.flight);
    mind_mission(pilot, glance);
    skrov_situation_notice_hazards(situation, glance.objects, pilot->idle_ticks >= STUCK_TICKS);
    think(pilot, glance.flight->ticks, has_new_leg || hovered != situation->hovers);
}

static bool next_keys(gpointer data, const SkrovFlight *flight, const SkrovNearObjects *objects,
                      SkrovKeys *keys)
{
    Pilot *pilot = data;
    const SkrovSkill *skill = &pilot->situation.course->skill;
    pilot->has_touched |= flight->touching;
    if (flight->ticks == pilot->next_glance) {
        take_glance(pilot, (SkrovGlance){flight, objects, &pilot->luck});
        pilot->has_touched = false;
        pilot->next_glance += skill->glance;
    }
    for (SkrovHand hand = 0; hand < SKROV_N_HANDS; hand++)
        skrov_fingers_tell(&pilot->fingers, skill, hand,
                           skrov_press_advance(&pilot->gesture.hands[hand]), flight->ticks,
                           &pilot->luck);
    *keys = skrov_fingers_press(&pilot->fingers, skill, flight->ticks);
    return !gives_up(pilot, flight);
}

SkrovRun *skrov_pilot_fly(const GPtrArray *courses, uint32_t seed, const SkrovProgress *progress)
{
    const SkrovCourse *course = courses->pdata[0];
    const SkrovScene *scene = course->chart->scene;
    float tilt = scene->rules->landing_tilt;
    Pilot pilot = {
        {courses},
        .luck = skrov_hash_mix(1, seed),
        .fuel = 100,
        .situation = {course, .landing_range = tilt < 180 ? fmaxf(tilt, 2) / 360 : INFINITY}};
    skrov_eyes_drift(&pilot.eyes, UINT32_MAX, &pilot.luck);
    pilot.situation.thrust = course->thrust * (1 + 0.4F * course->skill.speed_error *
                                                       skrov_luck_draw_normal(&pilot.luck));
    SkrovRun *run = skrov_run_record(scene, next_keys, &pilot, progress);
    SkrovMishap *last = run->mishaps->len > 0
                            ? &g_array_index(run->mishaps, SkrovMishap, run->mishaps->len - 1)
                            : NULL;
    if (last && last->cause == SKROV_CAUSE_STUCK)
        skrov_agenda_explain(&pilot.agenda, &pilot.situation, last);
    return run;
}
