#include "common.h"

enum {
    TICKS = 30 * SKROV_TICKS_PER_SECOND
};

static SkrovFinding *find_idle_win(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovScene *scene = analysis->scene;
    if (!analysis->reach->goal_reachable)
        return NULL;
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    while (flight.ticks < TICKS && flight.outcome == SKROV_OUTCOME_FLYING &&
           !skrov_progress_is_cancelled(progress)) {
        SkrovFlight before = flight;
        skrov_flight_step_full(&flight, objects, scene->world, SKROV_KEY_NONE, NULL);
        /* A ship at rest in a level where nothing moves will never do anything else. */
        if (scene->object_count == 0 && flight.ticks > 1 &&
            flight.position.x == before.position.x && flight.position.y == before.position.y &&
            flight.velocity.y == before.velocity.y)
            break;
    }
    if (flight.outcome != SKROV_OUTCOME_LANDED)
        return NULL;
    return skrov_finding_set_message(
        skrov_finding_new(skrov_hull_bounds_at(scene->hull, flight.position)),
        _("Left alone, the ship wins the level after %.1f s"),
        (double)flight.ticks / SKROV_TICKS_PER_SECOND);
}

const SkrovCheck skrov_check_goal_at_start = {
    .id = "goal-at-start",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Won by doing nothing"),
    .remedy = N_("Move the goal, or add something to fetch first"),
    .needs = SKROV_NEEDS_START | SKROV_NEEDS_REACH,
    .run = find_idle_win,
};
