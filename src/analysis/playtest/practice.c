#include "practice.h"

#include "base/parallel.h"

#define USUAL_THRIFT 0.1F

enum {
    ROUND = 20, /* tries */
    MOST_ROUNDS = 4,
};

/* A way and a manner, with the tries so far. */
typedef struct {
    guint way;
    GPtrArray *courses;
    GPtrArray *runs;
    float patience;      /* the share of failures that the pilot puts up with */
    SkrovLimit pressure; /* that made it leave its usual manner */
} Tactic;

struct SkrovPractice {
    SkrovTrial trial;
    SkrovPilot pilot;
    GPtrArray *tactics;
    Tactic *chosen; /* NULL if there is no way */
};

static void tactic_free(gpointer data)
{
    Tactic *tactic = data;
    g_ptr_array_unref(tactic->courses);
    g_ptr_array_unref(tactic->runs);
    g_free(tactic);
}

typedef struct {
    const SkrovTrial *trial;
    const Tactic *tactic;
    guint first;
} Work;

static void fly_one(size_t index, gpointer data)
{
    const Work *work = data;
    uint32_t number = work->first + (uint32_t)index;
    work->tactic->runs->pdata[number] = skrov_pilot_fly(
        work->tactic->courses, work->trial->seed * 2654435761U + number, work->trial->progress);
}

static void fly_up_to(const SkrovPractice *practice, Tactic *tactic, uint32_t count)
{
    Work work = {&practice->trial, tactic, tactic->runs->len};
    g_ptr_array_set_size(tactic->runs, (gint)MAX(count, work.first));
    skrov_loop_run(&(SkrovLoop){fly_one, &work, tactic->runs->len - work.first, 2}, NULL, NULL);
}

static SkrovResults sum_up(const Tactic *tactic, uint32_t count)
{
    GPtrArray *runs = g_ptr_array_new();
    for (guint i = 0; tactic && i < MIN(count, tactic->runs->len); i++)
        g_ptr_array_add(runs, skrov_run_ref(tactic->runs->pdata[i]));
    return skrov_results_new(runs);
}

static SkrovLimit find_limit(const SkrovRun *run)
{
    if (skrov_run_has_landed(run))
        return SKROV_LIMIT_NONE;
    if (run->end.fuel <= 0 || run->end.outcome == SKROV_OUTCOME_TIMEOUT)
        return run->end.fuel <= 0 ? SKROV_LIMIT_FUEL : SKROV_LIMIT_TIME;
    const SkrovMishap *last = &g_array_index(run->mishaps, SkrovMishap, run->mishaps->len - 1);
    return last->cause == SKROV_CAUSE_OBJECT || last->object ? SKROV_LIMIT_OBJECTS
                                                             : SKROV_LIMIT_WALLS;
}

/* The commonest of the limits from `first` on, unless only a few tries fail by those. */
static SkrovLimit find_commonest_limit(const Tactic *tactic, SkrovLimit first)
{
    guint counts[SKROV_N_LIMITS] = {0};
    for (guint i = 0; i < tactic->runs->len; i++)
        counts[find_limit(tactic->runs->pdata[i])]++;
    SkrovLimit commonest = first;
    guint failures = 0;
    for (SkrovLimit limit = first; limit < SKROV_N_LIMITS; limit++) {
        commonest = counts[limit] > counts[commonest] ? limit : commonest;
        failures += counts[limit];
    }
    return (float)failures > tactic->patience * (float)tactic->runs->len ? commonest
                                                                         : SKROV_LIMIT_NONE;
}

/* Landing comes first: halving the time is worth four landings in a hundred. */
static double get_worth(const Tactic *tactic)
{
    g_auto(SkrovResults) results = sum_up(tactic, UINT32_MAX);
    return results.landed > 0 ? skrov_results_get_rate(&results) - 0.04 * log2(results.median_ticks)
                              : -1;
}

static Tactic *try_tactic(SkrovPractice *practice, guint way, SkrovManner manner,
                          SkrovLimit pressure)
{
    const SkrovWays *ways = practice->trial.ways;
    manner.pace *= practice->pilot.pace;
    Tactic *tactic = g_new(Tactic, 1);
    *tactic = (Tactic){way,
                       skrov_pilot_plan_courses(ways->chart, ways->list->pdata[way],
                                                skrov_skill_get(practice->pilot.skill), manner),
                       g_ptr_array_new_with_free_func((GDestroyNotify)skrov_run_unref),
                       CLAMP(0.32F - practice->pilot.skill / 250, 0.07F, 0.22F), pressure};
    g_ptr_array_add(practice->tactics, tactic);
    fly_up_to(practice, tactic, ROUND);
    return tactic;
}

/* Holding a ship up burns fuel all the time, so there hurrying saves both fuel and time. Without
 * weight, it is speed that takes fuel. */
static void try_under_pressure(SkrovPractice *practice, const Tactic *usual)
{
    static const float hastes[] = {1.35F, 1.8F, 2.4F};
    const SkrovRules *rules = practice->trial.ways->chart->scene->rules;
    SkrovLimit pressure = find_commonest_limit(usual, SKROV_LIMIT_FUEL);
    bool saves_fuel = pressure == SKROV_LIMIT_FUEL;
    bool slows_down = saves_fuel && fabsf(rules->gravity) < 0.05F * rules->thrust;
    const Tactic *last = usual;
    for (size_t i = 0; i < G_N_ELEMENTS(hastes) && find_commonest_limit(last, SKROV_LIMIT_FUEL);
         i++) {
        double worth = get_worth(last);
        SkrovManner manner = {slows_down ? 1 / hastes[i] : hastes[i],
                              saves_fuel ? 0.6F : USUAL_THRIFT};
        last = try_tactic(practice, usual->way, manner, pressure);
        if (get_worth(last) < worth)
            break;
    }
}

static void try_ways(SkrovPractice *practice)
{
    const GPtrArray *ways = practice->trial.ways->list;
    bool needs_fuel = false;
    for (guint way = 0; way < ways->len; way++) {
        uint32_t only = practice->trial.only_ways;
        if (only ? only >> way & 1
                 : needs_fuel || ((const SkrovWay *)ways->pdata[way])->stops == 0) {
            const Tactic *tactic =
                try_tactic(practice, way, (SkrovManner){1, USUAL_THRIFT}, SKROV_LIMIT_NONE);
            needs_fuel |= find_commonest_limit(tactic, SKROV_LIMIT_FUEL) == SKROV_LIMIT_FUEL;
        }
    }
}

/* Hurrying can only mend the tries that run out, so it is not tried where the rest would not do. */
static bool may_gain_by_haste(const Tactic *tactic, const Tactic *best)
{
    guint within_reach = 0;
    for (guint i = 0; i < tactic->runs->len; i++) {
        SkrovLimit limit = find_limit(tactic->runs->pdata[i]);
        within_reach += limit == SKROV_LIMIT_NONE || limit >= SKROV_LIMIT_FUEL;
    }
    g_auto(SkrovResults) results = sum_up(best, UINT32_MAX);
    return (double)within_reach / tactic->runs->len > skrov_results_get_rate(&results) + 0.1;
}

static Tactic *find_best(const SkrovPractice *practice, bool on_any_way, guint way)
{
    Tactic *best = NULL;
    double most = -INFINITY;
    for (guint i = 0; i < practice->tactics->len; i++) {
        Tactic *tactic = practice->tactics->pdata[i];
        if (!on_any_way && tactic->way != way)
            continue;
        double worth = get_worth(tactic);
        if (!best || worth > most) {
            best = tactic;
            most = worth;
        }
    }
    return best;
}

/* Gives more tries to all that chance may have put behind the best. */
static void settle(SkrovPractice *practice)
{
    for (uint32_t round = 2; round <= MOST_ROUNDS; round++) {
        Tactic *best = find_best(practice, true, 0);
        if (practice->tactics->len > 1)
            fly_up_to(practice, best, round * ROUND);
        g_auto(SkrovResults) results = sum_up(best, UINT32_MAX);
        double doubt = get_worth(best) - 1.5 * skrov_results_get_uncertainty(&results);
        for (guint i = 0; results.landed > 0 && results.landed < 0.95 * best->runs->len &&
                          i < practice->tactics->len;
             i++) {
            if (get_worth(practice->tactics->pdata[i]) > doubt)
                fly_up_to(practice, practice->tactics->pdata[i], round * ROUND);
        }
    }
    practice->chosen = find_best(practice, true, 0);
}

SkrovPractice *skrov_practice_new(SkrovTrial trial, SkrovPilot pilot)
{
    SkrovPractice *practice = g_new(SkrovPractice, 1);
    *practice = (SkrovPractice){trial, pilot, g_ptr_array_new_with_free_func(tactic_free)};
    try_ways(practice);
    for (guint i = 0, count = practice->tactics->len; i < count; i++) {
        if (may_gain_by_haste(practice->tactics->pdata[i], find_best(practice, true, 0)))
            try_under_pressure(practice, practice->tactics->pdata[i]);
    }
    if (practice->tactics->len > 0)
        settle(practice);
    return practice;
}

void skrov_practice_free(SkrovPractice *practice)
{
    g_ptr_array_unref(practice->tactics);
    g_free(practice);
}

SkrovResults skrov_practice_fly(SkrovPractice *practice, uint32_t count)
{
    if (practice->chosen) {
        fly_up_to(practice, practice->chosen, count);
        return sum_up(practice->chosen, count);
    }
    g_autoptr(SkrovReplay) no_keys = skrov_replay_new();
    GPtrArray *runs = g_ptr_array_new();
    while (runs->len < count)
        g_ptr_array_add(runs, skrov_run_replay(practice->trial.ways->chart->scene, no_keys, NULL));
    return skrov_results_new(runs);
}

guint skrov_practice_get_way(const SkrovPractice *practice)
{
    return practice->chosen ? practice->chosen->way : 0;
}

SkrovResults skrov_practice_get_results(const SkrovPractice *practice, guint way)
{
    bool is_chosen = practice->chosen && practice->chosen->way == way;
    return sum_up(is_chosen ? practice->chosen : find_best(practice, false, way), UINT32_MAX);
}

bool skrov_practice_is_under_pressure(const SkrovPractice *practice)
{
    return practice->chosen && practice->chosen->pressure;
}

SkrovLimit skrov_practice_get_limit(const SkrovPractice *practice)
{
    const Tactic *chosen = practice->chosen;
    if (!chosen)
        return SKROV_LIMIT_WALLS;
    return chosen->pressure ? chosen->pressure : find_commonest_limit(chosen, SKROV_LIMIT_WALLS);
}

static const struct {
    const char *name, *description;
} limits[] = {
    [SKROV_LIMIT_NONE] = {NULL, N_("Nothing limits it much")},
    [SKROV_LIMIT_WALLS] = {"walls", N_("Limited by the walls")},
    [SKROV_LIMIT_OBJECTS] = {"objects", N_("Limited by the objects")},
    [SKROV_LIMIT_FUEL] = {"fuel", N_("Limited by fuel")},
    [SKROV_LIMIT_TIME] = {"time", N_("Limited by time")},
};

const char *skrov_limit_name(SkrovLimit limit)
{
    return limits[limit].name;
}

const char *skrov_limit_describe(SkrovLimit limit)
{
    return _(limits[limit].description);
}
