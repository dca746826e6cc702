#include "solution.h"

#include "analysis/start.h"
#include "flight/landing.h"
#include "level/settings/ignored-mission.h"

static SkrovFlight fly_from(SkrovFlight flight, const SkrovScene *scene, const SkrovReplay *keys,
                            uint32_t ticks, SkrovObjectState *objects,
                            const SkrovProgress *progress)
{
    while (flight.ticks < ticks && flight.outcome == SKROV_OUTCOME_FLYING &&
           !skrov_progress_is_cancelled(progress))
        skrov_flight_step_full(&flight, objects, scene->world, keys->data[flight.ticks], NULL);
    return flight;
}

SkrovFlight skrov_fly_keys(const SkrovScene *scene, const SkrovReplay *keys, uint32_t ticks,
                           SkrovObjectState *objects, const SkrovProgress *progress)
{
    return fly_from(skrov_flight_start(scene->world), scene, keys, ticks, objects, progress);
}

/* The game does not forget the last contact of the flight before. */
static SkrovFlight start_after_contact(const SkrovScene *scene, bool harmful)
{
    SkrovFlight flight = skrov_flight_start(scene->world);
    flight.touching = true;
    flight.harmed = harmful;
    return flight;
}

static float shield_after_first_tick(const SkrovScene *scene, SkrovKeys keys)
{
    SkrovFlight flight = start_after_contact(scene, true);
    skrov_flight_step(&flight, scene->world, keys);
    return flight.shield;
}

static bool can_survive_carried_crash(const SkrovScene *scene)
{
    return shield_after_first_tick(scene, SKROV_KEY_NONE) > 0 ||
           shield_after_first_tick(scene, SKROV_KEY_W) > 0;
}

float skrov_carried_damage(const SkrovScene *scene, SkrovKeys keys)
{
    return !skrov_scene_is_swept(scene) && can_survive_carried_crash(scene)
               ? 100 - shield_after_first_tick(scene, keys)
               : 0;
}

static bool lands_after_contact(const SkrovScene *scene, const SkrovReplay *keys, bool harmful,
                                const SkrovProgress *progress)
{
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight =
        fly_from(start_after_contact(scene, harmful), scene, keys, keys->len, objects, progress);
    return skrov_scene_is_won(scene, &flight, objects) && flight.ticks == keys->len;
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
    solution->scene = skrov_scene_ref(scene);
    solution->blocker = SKROV_NO_OBJECT;
    solution->objective = (SkrovCutOff){SKROV_NO_OBJECT, SKROV_NO_OBJECT, SKROV_NO_OBJECT};
    if (skrov_scene_is_won(scene, &solution->flight, objects)) {
        g_byte_array_set_size(solution->keys, solution->flight.ticks);
        solution->verdict = SKROV_VERDICT_LANDED;
        solution->fraction = 1;
        solution->first_flight_only =
            !lands_after_contact(scene, solution->keys, false, progress) ||
            (can_survive_carried_crash(scene) &&
             !lands_after_contact(scene, solution->keys, true, progress));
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
    skrov_scene_unref((SkrovScene *)solution->scene);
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
        [SKROV_OBSTACLE_TOUCH] = "touch",
        [SKROV_OBSTACLE_DOOR] = "door",
        [SKROV_OBSTACLE_PATROL] = "patrol",
    };
    return names[obstacle];
}

static char *describe_landing(const SkrovFlight *flight, const char *ship)
{
    double seconds = (double)flight->ticks / SKROV_TICKS_PER_SECOND;
    int fuel = 100 - skrov_fuel_percent(flight);
    int damage = 100 - skrov_shield_percent(flight);
    if (damage == 0)
        return g_strdup_printf(_("Beatable by %s in %.1f s, using %d %% of the fuel"), ship,
                               seconds, fuel);
    return g_strdup_printf(
        _("Beatable by %s in %.1f s, using %d %% of the fuel and losing %d %% of the shield"), ship,
        seconds, fuel, damage);
}

static char *describe_cause(const SkrovSolution *solution)
{
    static const char *const endings[] = {
        [SKROV_OBSTACLE_NONE] = N_("It stopped there."),
        [SKROV_OBSTACLE_TERRAIN] = N_("It found no way onward."),
        [SKROV_OBSTACLE_SHIELD] = N_("It lost its shield."),
        [SKROV_OBSTACLE_FUEL] = N_("It ran out of fuel."),
        [SKROV_OBSTACLE_TIME_LIMIT] = N_("It met the time limit."),
        [SKROV_OBSTACLE_TOUCHDOWN] = N_("It could not settle on the goal."),
        [SKROV_OBSTACLE_BUDGET] = N_("It was still under way when the search ended."),
        [SKROV_OBSTACLE_TOUCH] = N_("It came near, but could not touch it as it must."),
    };
    if (solution->blocker == SKROV_NO_OBJECT)
        return g_strdup(_(endings[solution->obstacle]));
    g_autofree char *name =
        skrov_settings_dup_object_name(solution->scene->level->settings, solution->blocker);
    return g_strdup_printf(solution->obstacle == SKROV_OBSTACLE_DOOR
                               ? _("It did not get through the door “%s” in time.")
                               : _("It did not get past the patrol “%s”."),
                           name);
}

char *skrov_solution_describe_obstacle(const SkrovSolution *solution)
{
    g_autofree char *cause = describe_cause(solution);
    if (solution->objective.object == SKROV_NO_OBJECT)
        return g_steal_pointer(&cause);
    g_autofree char *name = skrov_settings_dup_object_name(solution->scene->level->settings,
                                                           solution->objective.object);
    /* Translators: the last %s is a whole sentence, such as “It ran out of fuel.” */
    return g_strdup_printf(_("It was on its way to “%s”. %s"), name, cause);
}

static char *describe_try(const SkrovSolution *solution, const char *ship)
{
    g_autofree char *obstacle = skrov_solution_describe_obstacle(solution);
    /* Translators: the last %s is a whole sentence, such as “It ran out of fuel.” */
    return g_strdup_printf(
        _("No landing found for %s yet: the best try made %d %% of the way, to %d, %d. %s"), ship,
        (int)(solution->fraction * 100), solution->furthest.x, solution->furthest.y, obstacle);
}

static char *describe(const SkrovSolution *solution, const SkrovScene *scene)
{
    const char *ship = scene->level->settings->ship->name;
    g_autofree char *blocked = skrov_start_describe_overlap(scene);
    if (solution->verdict == SKROV_VERDICT_NO_ROUTE)
        return skrov_start_describe_cut_off(scene, solution->objective);
    if (solution->verdict == SKROV_VERDICT_NOT_FOUND && solution->only_gentle)
        return g_strdup_printf(
            _("No gentle landing was found for %s, though there may be a rougher one"), ship);
    g_autofree char *result = solution->verdict == SKROV_VERDICT_LANDED
                                  ? describe_landing(&solution->flight, ship)
                                  : describe_try(solution, ship);
    const char *caveat = solution->first_flight_only
                             ? _("These keys land only on the first flight after the game starts")
                             : NULL;
    return g_strjoin(". ", result, caveat ? caveat : blocked, caveat ? blocked : NULL, NULL);
}

char *skrov_solution_describe(const SkrovSolution *solution, const SkrovScene *scene)
{
    return skrov_settings_qualify_verdict(scene->level->settings, describe(solution, scene));
}
