#include "gentle.h"

#include "base/parallel.h"
#include "pilot.h"

enum {
    TRIES_A_ROUND = 24,
    ROUNDS = 16,
    WISHED_ROOM = 20, /* pixels; more makes a landing no better */
};

typedef struct {
    bool took_off;
    bool over_goal;
    bool touched_goal;
    bool rough;
} Watch;

static void on_contact(const SkrovContact *contact, void *data)
{
    Watch *watch = data;
    /* A wide ship overhangs a narrow goal, and rests on the platform round it. */
    bool on_goal = (contact->cell & SKROV_CELL_GOAL) || watch->over_goal;
    watch->touched_goal |= on_goal;
    watch->rough |= (contact->cell & SKROV_CELL_HARMFUL) || (watch->took_off && !on_goal) ||
                    vector_length(contact->velocity_before) > SKROV_GENTLE_SPEED;
}

static void on_hit(const SkrovHit *hit, void *watch)
{
    ((Watch *)watch)->rough = true;
}

static bool is_over_goal(const SkrovScene *scene, SkrovVector at)
{
    int32_t x = (int32_t)at.x;
    int32_t y = (int32_t)at.y;
    int32_t lowest = y + 2 * skrov_hull_get_radius(scene->collider);
    while (y < lowest && !skrov_level_is_solid(scene->level, x, y))
        y++;
    return skrov_level_get_cell(scene->level, x, y) & SKROV_CELL_GOAL;
}

/* Lower is better: quick, far from the walls, and with little bouncing. INFINITY unless gentle. */
static float judge(const SkrovRoute *route, const SkrovRun *run)
{
    const SkrovScene *scene = route->sense->scene;
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    SkrovVector start = flight.position;
    Watch watch = {.rough = !skrov_run_has_landed(run)};
    SkrovObserver observer = {.contact = on_contact, .hit = on_hit, .data = &watch};
    float cost = 0;
    for (guint tick = 0; tick < run->keys->len && !watch.rough; tick++) {
        watch.over_goal = is_over_goal(scene, flight.position);
        skrov_flight_step_full(&flight, objects, scene->world, run->keys->data[tick], &observer);
        watch.took_off |= flight.thrusting || vector_distance(flight.position, start) > WISHED_ROOM;
        watch.rough |=
            flight.touching && watch.touched_goal && !is_over_goal(scene, flight.position);
        float closeness =
            fmaxf(1 - skrov_terrain_sense_get_room(route->sense, flight.position) / WISHED_ROOM, 0);
        cost += 1 + 4 * closeness * closeness + (watch.touched_goal ? 10.0F : 0);
    }
    return watch.rough ? INFINITY : cost;
}

typedef struct {
    const SkrovRoute *route;
    const SkrovProgress *progress;
    uint32_t hold, round;
    SkrovRun *runs[TRIES_A_ROUND];
    float costs[TRIES_A_ROUND];
} Round;

static void fly_try(size_t index, gpointer data)
{
    Round *round = data;
    SkrovSkill skill = skrov_skill_get(100);
    skill.hold = skill.shortest_hold = round->hold;
    skill.timing_error = 0;
    /* Later rounds range from very slow, for narrow places, to fast, for tight limits. */
    skill.pace = 0.95F;
    skill.pace_spread = 0.08F + 0.02F * (float)round->round;
    round->runs[index] = skrov_pilot_fly(
        round->route, skill, round->round * TRIES_A_ROUND + (uint32_t)index, round->progress);
    round->costs[index] = judge(round->route, round->runs[index]);
}

SkrovReplay *skrov_find_gentle_landing(const SkrovReach *reach, uint32_t hold,
                                       const SkrovProgress *progress)
{
    g_autoptr(SkrovRoute) route = skrov_route_new(reach, progress, NULL);
    SkrovReplay *keys = NULL;
    for (uint32_t number = 0;
         route && !keys && number < ROUNDS && !skrov_progress_is_cancelled(progress); number++) {
        Round round = {route, progress, hold, number};
        skrov_loop_run(&(SkrovLoop){fly_try, &round, TRIES_A_ROUND, 4}, NULL, NULL);
        size_t best = 0;
        for (size_t i = 1; i < TRIES_A_ROUND; i++)
            best = round.costs[i] < round.costs[best] ? i : best;
        keys = isfinite(round.costs[best]) ? skrov_replay_copy(round.runs[best]->keys) : NULL;
        for (size_t i = 0; i < TRIES_A_ROUND; i++)
            skrov_run_unref(round.runs[i]);
    }
    return keys;
}
