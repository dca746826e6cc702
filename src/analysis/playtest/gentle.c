#include "gentle.h"

#include "analysis/pilot/pilot.h"
#include "base/parallel.h"

enum {
    TRIES_A_ROUND = 24,
    ROUNDS = 16,
    SETTLING_TICKS = 25,
    WOBBLY = 100000, /* the cost of a landing that takes longer to settle; it is kept only for want
                        of a better */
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
static float judge(const SkrovChart *chart, const SkrovRun *run)
{
    const SkrovScene *scene = chart->scene;
    const float wished_room = 0.6F * chart->unit;
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    SkrovVector start = flight.position;
    Watch watch = {.rough = !skrov_run_has_landed(run)};
    SkrovObserver observer = {.contact = on_contact, .hit = on_hit, .data = &watch};
    float cost = 0;
    uint32_t settling = 0;
    for (guint tick = 0; tick < run->keys->len && !watch.rough; tick++) {
        watch.over_goal = is_over_goal(scene, flight.position);
        skrov_flight_step_full(&flight, objects, scene->world, run->keys->data[tick], &observer);
        watch.took_off |= flight.thrusting || vector_distance(flight.position, start) > wished_room;
        /* Until the mission is done, a goal is only a pad to take off from. */
        watch.touched_goal &= flight.missing == 0;
        watch.rough |=
            flight.touching && watch.touched_goal && !is_over_goal(scene, flight.position);
        float closeness = fmaxf(1 - skrov_chart_get_room(chart, flight.position) / wished_room, 0);
        cost += 1 + 4 * closeness * closeness;
        settling += watch.touched_goal;
    }
    return watch.rough ? INFINITY
                       : cost + (float)(10 * settling + (settling > SETTLING_TICKS ? WOBBLY : 0));
}

typedef struct {
    const SkrovWays *ways;
    const SkrovProgress *progress;
    uint32_t hold, round;
    SkrovRun *runs[TRIES_A_ROUND];
    float costs[TRIES_A_ROUND];
} Round;

static void fly_try(size_t index, gpointer data)
{
    Round *round = data;
    SkrovSkill skill = skrov_skill_get(100);
    skill.shortest_hold = round->hold;
    skill.rest = MAX(skill.rest, round->hold);
    skill.timing_error = 0;
    /* Later rounds range from very slow, for narrow places, to fast, for tight limits. */
    float spread = 0.2F + 0.06F * (float)round->round;
    SkrovManner manner = {0.75F * expf(spread * (2 * (float)index / TRIES_A_ROUND - 1)), 0.1F,
                          index % 2};
    const GPtrArray *ways = round->ways->list;
    g_autoptr(GPtrArray) courses = skrov_pilot_plan_courses(
        round->ways->chart, ways->pdata[round->round % ways->len], skill, manner);
    round->runs[index] =
        skrov_pilot_fly(courses, round->round * TRIES_A_ROUND + (uint32_t)index, round->progress);
    round->costs[index] = judge(round->ways->chart, round->runs[index]);
}

SkrovReplay *skrov_find_gentle_landing(const SkrovReach *reach, uint32_t hold,
                                       const SkrovProgress *progress)
{
    g_autoptr(SkrovWays) ways = skrov_ways_new(reach, progress, NULL);
    SkrovReplay *keys = NULL;
    float least = INFINITY;
    for (uint32_t number = 0; ways && ways->list->len > 0 && least > WOBBLY && number < ROUNDS &&
                              !skrov_progress_is_cancelled(progress);
         number++) {
        Round round = {ways, progress, hold, number};
        skrov_loop_run(&(SkrovLoop){fly_try, &round, TRIES_A_ROUND, 4}, NULL, NULL);
        for (size_t i = 0; i < TRIES_A_ROUND; i++) {
            if (round.costs[i] < least) {
                g_clear_pointer(&keys, g_byte_array_unref);
                keys = skrov_replay_copy(round.runs[i]->keys);
                least = round.costs[i];
            }
            skrov_run_unref(round.runs[i]);
        }
    }
    return keys;
}
