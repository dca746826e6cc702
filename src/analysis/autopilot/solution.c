#include "solution.h"

#include <math.h>

SkrovFlight skrov_fly_keys(const SkrovScene *scene, const SkrovReplay *keys, uint32_t ticks,
                           SkrovObjectState *objects, const SkrovProgress *progress)
{
    SkrovFlight flight = skrov_flight_start(scene->world);
    while (flight.ticks < ticks && flight.outcome == SKROV_OUTCOME_FLYING &&
           !skrov_progress_is_cancelled(progress))
        skrov_flight_step_full(&flight, objects, scene->world, keys->data[flight.ticks], NULL);
    return flight;
}

SkrovSolution *skrov_solution_new(const SkrovScene *scene, const SkrovReplay *keys,
                                  const SkrovProgress *progress)
{
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovSolution *solution = g_atomic_rc_box_new0(SkrovSolution);
    solution->flight = skrov_fly_keys(scene, keys, keys->len, objects, progress);
    solution->furthest =
        (SkrovPoint){(int32_t)solution->flight.position.x, (int32_t)solution->flight.position.y};
    solution->keys = skrov_replay_copy(keys);
    solution->verdict = SKROV_VERDICT_NOT_FOUND;
    if (solution->flight.outcome == SKROV_OUTCOME_LANDED) {
        g_byte_array_set_size(solution->keys, solution->flight.ticks);
        solution->verdict = SKROV_VERDICT_LANDED;
        solution->fraction = 1;
    }
    return solution;
}

SkrovSolution *skrov_solution_ref(const SkrovSolution *solution)
{
    return g_atomic_rc_box_acquire((SkrovSolution *)solution);
}

static void clear_solution(gpointer data)
{
    const SkrovSolution *solution = data;
    g_byte_array_unref(solution->keys);
}

void skrov_solution_unref(SkrovSolution *solution)
{
    g_atomic_rc_box_release_full(solution, clear_solution);
}

bool skrov_flight_beats(const SkrovFlight *flight, const SkrovFlight *landing,
                        SkrovPreference preference)
{
    if (preference == SKROV_PREFER_SAFETY && flight->shield != landing->shield)
        return flight->shield > landing->shield;
    if (preference == SKROV_PREFER_FUEL && flight->fuel != landing->fuel)
        return flight->fuel > landing->fuel;
    if (flight->ticks != landing->ticks)
        return flight->ticks < landing->ticks;
    return flight->shield > landing->shield;
}

const char *skrov_verdict_name(SkrovVerdict verdict)
{
    static const char *const names[] = {
        [SKROV_VERDICT_LANDED] = "landed",
        [SKROV_VERDICT_NO_ROUTE] = "no-route",
        [SKROV_VERDICT_NOT_FOUND] = "not-found",
    };
    return names[verdict];
}

const char *skrov_obstacle_name(SkrovObstacle obstacle)
{
    static const char *const names[] = {
        [SKROV_OBSTACLE_NONE] = "none",
        [SKROV_OBSTACLE_TERRAIN] = "terrain",
        [SKROV_OBSTACLE_SHIELD] = "shield",
        [SKROV_OBSTACLE_FUEL] = "fuel",
        [SKROV_OBSTACLE_TIME_LIMIT] = "time-limit",
        [SKROV_OBSTACLE_TOUCHDOWN] = "touchdown",
        [SKROV_OBSTACLE_BUDGET] = "budget",
    };
    return names[obstacle];
}

static char *describe_landing(const SkrovFlight *flight, const char *ship)
{
    double seconds = (double)flight->ticks / SKROV_TICKS_PER_SECOND;
    int fuel = (int)lroundf(100 - flight->fuel);
    int damage = (int)ceilf(100 - flight->shield);
    if (damage == 0)
        return g_strdup_printf(_("Beatable by %s in %.1f s, using %d %% of the fuel"), ship,
                               seconds, fuel);
    return g_strdup_printf(
        _("Beatable by %s in %.1f s, using %d %% of the fuel and losing %d %% of the shield"), ship,
        seconds, fuel, damage);
}

static char *describe_try(const SkrovSolution *solution, const char *ship)
{
    static const char *const endings[] = {
        [SKROV_OBSTACLE_NONE] = N_("stopped"),
        [SKROV_OBSTACLE_TERRAIN] = N_("found no way onward"),
        [SKROV_OBSTACLE_SHIELD] = N_("lost its shield"),
        [SKROV_OBSTACLE_FUEL] = N_("ran out of fuel"),
        [SKROV_OBSTACLE_TIME_LIMIT] = N_("met the time limit"),
        [SKROV_OBSTACLE_TOUCHDOWN] = N_("could not settle on the goal"),
        [SKROV_OBSTACLE_BUDGET] = N_("was under way when the search ended"),
    };
    /* Translators: the last %s is an ending such as “ran out of fuel”. */
    return g_strdup_printf(_("No landing found for %s yet: the best try made %d %% of the way, to "
                             "%d, %d, and %s"),
                           ship, (int)(solution->fraction * 100), solution->furthest.x,
                           solution->furthest.y, _(endings[solution->obstacle]));
}

char *skrov_solution_describe(const SkrovSolution *solution, const SkrovScene *scene)
{
    const char *ship = scene->level->settings->ship->name;
    if (solution->verdict == SKROV_VERDICT_LANDED)
        return describe_landing(&solution->flight, ship);
    if (solution->verdict == SKROV_VERDICT_NOT_FOUND)
        return describe_try(solution, ship);
    return g_strdup_printf(_("No way to a goal is clear of terrain for %s"), ship);
}
