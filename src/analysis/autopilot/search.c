/* The autopilot makes rounds of tries. Until one lands they grow wider and vary more, and some shun
 * the places where earlier ones stuck. After that they vary the weights of the best landing. Some
 * tries start from a part of the best one so far. The clock only ever ends the search, so a landing
 * can be repeated. */
#include "analysis/playtest/gentle.h"
#include "base/parallel.h"
#include "beam.h"
#include "forecast.h"
#include "refuelling.h"
#include "solution.h"

#include <math.h>

enum {
    SEED = 1,
    FIRST_TRIES = 2, /* in a round until the first landing, whatever the machine */
    MAX_TRIES = 8,
    UNHARMED_ROUNDS = 3, /* before `safety` settles for a landing with damage */
    FIRST_WIDTH = 64,
    MAX_WIDTH = 4096,
    ITINERARIES = 12,
    LEAST_MAP_MILLISECONDS = 250, /* for the reach map, however short the search */
};

typedef struct {
    const SkrovAutopilotRequest *request;
    const SkrovNavGrid *grid;
    const SkrovMissionMap *mission;
    SkrovItinerary *itineraries[ITINERARIES]; /* made when first needed */
    gint64 start;
    SkrovProgress budget;
    GRand *random;
    GArray *dead_ends;
    SkrovSolution *best;             /* a landing, or the try that got furthest, or NULL */
    SkrovSolution *fallback;         /* a landing that the search does not build on, or NULL */
    SkrovSearchWeights weights;      /* the one that found `best` */
    const SkrovItinerary *itinerary; /* and that it flew by */
    uint32_t rounds;
    uint32_t idle_rounds; /* since the first or a better landing */
} Search;

typedef struct {
    SkrovBeamPlan plan;
    SkrovSolution *result;
} Try;

static bool has_landed(const Search *search)
{
    return search->best && search->best->verdict == SKROV_VERDICT_LANDED;
}

/* Long enough to turn right round and to cross a room from rest. */
static uint32_t base_patience(const SkrovRules *rules)
{
    float turning = rules->steering == SKROV_STEERING_TURN ? 4 / MAX(rules->turn_step, 0.004F) : 0;
    return (uint32_t)(100 + turning + sqrtf(400 / MAX(rules->thrust, 0.001F)));
}

/* The last tick up to `limit` before which every hold was long enough. */
static uint32_t find_fork(const SkrovReplay *keys, uint32_t limit)
{
    uint32_t fork = 0;
    uint32_t held = 0;
    for (uint32_t tick = 0; tick < limit; tick++) {
        if (tick > 0 && keys->data[tick] != keys->data[tick - 1]) {
            if (held < SKROV_MIN_HOLD)
                break;
            held = 0;
        }
        if (++held >= SKROV_MIN_HOLD)
            fork = tick + 1;
    }
    return fork;
}

static uint32_t widen(float steps)
{
    return (uint32_t)fminf(FIRST_WIDTH * exp2f(steps), MAX_WIDTH);
}

/* A mission is tried in several orders, and with more and less fuel taken on the way. */
static const SkrovItinerary *obtain_itinerary(Search *search, uint32_t number)
{
    static const float ranges[] = {0.9F, 0.45F, 1.6F, 0.25F, 4, 0.65F};
    const SkrovScene *scene = search->request->scene;
    number = scene->has_roles ? number % ITINERARIES : 0;
    SkrovItineraryStyle style = {scene->has_roles ? skrov_scene_estimate_range(scene) *
                                                        ranges[number % G_N_ELEMENTS(ranges)]
                                                  : 0,
                                 number < 2 ? 0 : number, number % 3 == 1};
    if (!search->itineraries[number])
        search->itineraries[number] = skrov_itinerary_new(search->mission, style, &search->budget);
    return search->itineraries[number] ? search->itineraries[number] : search->itineraries[0];
}

static void plan_exploring(Search *search, SkrovBeamPlan *plan, size_t place)
{
    SkrovSearchWeights usual = skrov_search_weights_default(plan->preference);
    float round = (float)search->rounds;
    plan->width = widen(round / 2.5F);
    plan->unharmed = plan->preference == SKROV_PREFER_SAFETY && search->rounds < UNHARMED_ROUNDS;
    plan->patience += plan->patience * search->rounds / 8;
    if (place > 0)
        plan->itinerary = obtain_itinerary(search, search->rounds + 1);
    if (!search->best) {
        plan->weights = usual;
        if (place > 0) {
            plan->weights.hold = SKROV_MIN_HOLD;
            plan->weights.braking *= 1.3F;
            plan->weights.impact *= 3;
        }
        return;
    }

    bool avoids = place > 0 && search->rounds % 2 == 0;
    plan->dead_ends = avoids ? search->dead_ends : NULL;
    plan->weights = skrov_search_weights_vary(place > 0 ? &usual : &search->weights,
                                              place > 0 ? 1 : 0.5F, search->random);
    /* Most of a long way is usually sound, and the trouble began shortly before its end. */
    if (place == 0 && search->rounds % 2 == 1) {
        uint32_t back = (uint32_t)(g_rand_double_range(search->random, 0.3, 1) * plan->patience);
        uint32_t ticks = search->best->flight.ticks;
        plan->shared_ticks = find_fork(plan->parent, ticks > back ? ticks - back : 0);
        plan->width *= 2;
    }
    /* Saving fuel and accepting damage are far from the usual weights, but all that helps here. */
    if (search->best->obstacle == SKROV_OBSTACLE_FUEL)
        plan->weights.fuel = (float)g_rand_double_range(search->random, 8, 70);
    if (search->rounds % 3 == 2 && !plan->unharmed)
        plan->weights.shield = expf((float)g_rand_double_range(search->random, -2, 3));
}

static void plan_improving(Search *search, SkrovBeamPlan *plan, size_t place)
{
    plan->rival = &search->best->flight;
    /* The weights that found the best landing may be a dead end, so a stalled search ranges wider.
     */
    SkrovSearchWeights usual = skrov_search_weights_default(plan->preference);
    bool afresh = place % 2 == 0 && search->idle_rounds % 2 == 1;
    plan->weights = skrov_search_weights_vary(afresh ? &usual : &search->weights, afresh ? 1 : 0.5F,
                                              search->random);
    if (afresh)
        plan->itinerary = obtain_itinerary(search, search->rounds / 2 + (uint32_t)place);
    plan->width = widen(1.5F + (float)search->idle_rounds / 4);
    if (place % 2 == 1 && search->best->keys->len > 1) {
        int32_t limit = g_rand_int_range(search->random, 0, (int32_t)search->best->keys->len);
        plan->shared_ticks = find_fork(search->best->keys, limit);
        plan->width *= 2;
    }
}

static SkrovBeamPlan make_plan(Search *search, size_t place)
{
    const SkrovAutopilotRequest *request = search->request;
    SkrovBeamPlan plan = {
        .scene = request->scene,
        .grid = search->grid,
        .itinerary = search->itinerary,
        .patience = base_patience(request->scene->rules),
        .preference = request->preference,
        .parent = search->best ? search->best->keys : NULL,
        .progress = request->progress,
        .budget = &search->budget,
    };
    if (has_landed(search))
        plan_improving(search, &plan, place);
    else
        plan_exploring(search, &plan, place);
    plan.patience += skrov_scene_find_longest_wait(request->scene);
    return plan;
}

static bool is_better(const Search *search, const SkrovSolution *solution)
{
    const SkrovSolution *best = search->best;
    bool landed = solution->verdict == SKROV_VERDICT_LANDED;
    if (has_landed(search))
        return landed &&
               skrov_flight_beats(&solution->flight, &best->flight, search->request->preference);
    /* A try that the clock cut short cannot say what is wrong, so it needs a clear lead. */
    float lead = solution->obstacle == SKROV_OBSTACLE_BUDGET ? 0.1F : 0;
    return landed || !best || solution->fraction > best->fraction + lead;
}

/* Returns whether it was taken. */
static bool offer(Search *search, const SkrovSolution *solution)
{
    if (solution->first_flight_only || !is_better(search, solution))
        return false;
    g_clear_pointer(&search->best, skrov_solution_unref);
    search->best = skrov_solution_ref(solution);
    if (has_landed(search)) {
        search->idle_rounds = 0;
        if (search->request->improved)
            search->request->improved(solution, search->request->data);
    }
    return true;
}

static void run_try(size_t index, gpointer data)
{
    Try *tries = data;
    tries[index].result = skrov_beam_search(&tries[index].plan);
}

static bool is_dead_end(SkrovObstacle obstacle)
{
    return obstacle == SKROV_OBSTACLE_TERRAIN || obstacle == SKROV_OBSTACLE_SHIELD ||
           obstacle == SKROV_OBSTACLE_TOUCHDOWN || obstacle == SKROV_OBSTACLE_TOUCH ||
           obstacle == SKROV_OBSTACLE_DOOR || obstacle == SKROV_OBSTACLE_PATROL;
}

static void run_round(Search *search)
{
    size_t count =
        has_landed(search) ? CLAMP(skrov_count_threads(), FIRST_TRIES, MAX_TRIES) : FIRST_TRIES;
    Try tries[MAX_TRIES];
    _Atomic uint32_t time_to_beat = SKROV_MAX_REPLAY_TICKS - SKROV_TICKS_PER_SECOND;
    for (size_t i = 0; i < count; i++) {
        tries[i].plan = make_plan(search, i);
        tries[i].plan.time_to_beat = &time_to_beat;
    }
    skrov_loop_run(&(SkrovLoop){run_try, tries, count, 1}, NULL, NULL);

    search->rounds++;
    search->idle_rounds++;
    for (size_t i = 0; i < count; i++) {
        g_autoptr(SkrovSolution) result = tries[i].result;
        if (offer(search, result) && tries[i].plan.shared_ticks == 0) {
            search->weights = tries[i].plan.weights;
            search->itinerary = tries[i].plan.itinerary;
        }
        if (is_dead_end(result->obstacle))
            g_array_append_val(search->dead_ends, result->furthest);
    }
}

static void try_with_stops(Search *search)
{
    _Atomic uint32_t time_to_beat = SKROV_MAX_REPLAY_TICKS - SKROV_TICKS_PER_SECOND;
    SkrovBeamPlan plan = make_plan(search, 1);
    plan.time_to_beat = &time_to_beat;
    if (search->rounds % 2 == 1)
        plan.weights = skrov_search_weights_default(plan.preference);
    plan.weights.fuel = (float)g_rand_double_range(search->random, 4, 30);
    g_autoptr(SkrovSolution) landing = skrov_beam_search_with_stops(plan);
    if (landing)
        offer(search, landing);
}

static bool is_finished(const Search *search)
{
    const SkrovAutopilotRequest *request = search->request;
    if (!has_landed(search))
        return false;
    /* An unharmed ship is what `safety` asks for, so time alone gets less effort. */
    bool safe = request->preference == SKROV_PREFER_SAFETY && search->best->flight.shield >= 100;
    return request->first || search->idle_rounds >= (safe ? 8 : 24);
}

static SkrovSolution *new_without_keys(const SkrovScene *scene, SkrovVerdict verdict,
                                       SkrovObstacle obstacle)
{
    g_autoptr(SkrovReplay) no_keys = skrov_replay_new();
    SkrovSolution *solution = skrov_solution_new(scene, no_keys, NULL);
    solution->verdict = verdict;
    solution->obstacle = obstacle;
    return solution;
}

static bool keep_searching(Search *search, const SkrovReach *reach, const SkrovProgress *mapping,
                           GError **error)
{
    const SkrovAutopilotRequest *request = search->request;
    g_autoptr(SkrovNavGrid) grid = skrov_nav_grid_new(request->scene, reach, mapping);
    if (skrov_progress_is_cancelled(mapping))
        return true;
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GArray) dead_ends = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    g_autoptr(SkrovMissionMap) mission = skrov_mission_map_new(request->scene, grid, mapping);
    search->grid = grid;
    search->mission = mission;
    search->itinerary = obtain_itinerary(search, 0);
    if (!search->itinerary && !skrov_progress_is_cancelled(mapping))
        search->best =
            new_without_keys(request->scene, SKROV_VERDICT_NOT_FOUND, SKROV_OBSTACLE_TERRAIN);
    search->random = random;
    search->dead_ends = dead_ends;

    for (float spent = 0; search->itinerary && spent < 1 && !is_finished(search);) {
        if (!skrov_progress_report(request->progress, spent, error))
            return false;
        run_round(search);
        if (!has_landed(search) && grid->stops->len > 0 && !request->scene->has_roles)
            try_with_stops(search);
        spent = (float)(g_get_monotonic_time() - search->start) /
                (float)(search->budget.deadline - search->start);
    }
    return true;
}

static void try_given_keys(Search *search)
{
    const SkrovAutopilotRequest *request = search->request;
    g_autoptr(SkrovSolution) given =
        skrov_solution_new(request->scene, request->try_first, request->progress);
    if (given->verdict == SKROV_VERDICT_LANDED && (request->afresh || !offer(search, given)))
        search->fallback = g_steal_pointer(&given);
}

/* NULL if the time runs out. */
static SkrovReach *obtain_reach(const SkrovAutopilotRequest *request, SkrovProgress *mapping)
{
    g_autoptr(SkrovReach) reach = request->reach
                                      ? skrov_reach_ref(request->reach)
                                      : skrov_reach_new(request->scene, NULL, mapping, NULL);
    if (reach && reach->start_blocked)
        return skrov_reach_new_past_blocked_start(reach, mapping, NULL);
    return g_steal_pointer(&reach);
}

static SkrovSolution *find_gentle(const SkrovScene *scene, const SkrovReach *reach,
                                  const SkrovProgress *budget)
{
    g_autoptr(SkrovReplay) keys =
        reach ? skrov_find_gentle_landing(reach, SKROV_MIN_HOLD, budget) : NULL;
    SkrovSolution *solution =
        keys ? skrov_solution_new(scene, keys, NULL)
             : new_without_keys(scene, SKROV_VERDICT_NOT_FOUND, SKROV_OBSTACLE_BUDGET);
    solution->only_gentle = true;
    return solution;
}

static bool solve(Search *search, GError **error)
{
    const SkrovAutopilotRequest *request = search->request;
    if (request->try_first && request->preference != SKROV_PREFER_GENTLE)
        try_given_keys(search);
    if (is_finished(search))
        return true;

    SkrovProgress mapping = {
        search->budget.cancellable,
        .deadline = MAX(search->budget.deadline,
                        search->start + LEAST_MAP_MILLISECONDS * G_TIME_SPAN_MILLISECOND)};
    g_autoptr(SkrovReach) reach = obtain_reach(request, &mapping);
    bool has_way = reach ? reach->goal_reachable : skrov_level_has_ending(request->scene->level);
    if (request->preference == SKROV_PREFER_GENTLE)
        search->best = has_way ? find_gentle(request->scene, reach, &mapping) : NULL;
    else if (has_way && !keep_searching(search, reach, &mapping, error))
        return false;
    if (!search->best) {
        search->best =
            has_way
                ? new_without_keys(request->scene, SKROV_VERDICT_NOT_FOUND, SKROV_OBSTACLE_BUDGET)
                : new_without_keys(request->scene, SKROV_VERDICT_NO_ROUTE, SKROV_OBSTACLE_NONE);
        if (reach && !has_way)
            search->best->objective = skrov_reach_find_cut_off(reach);
    }
    return true;
}

static bool prefers_fallback(const Search *search)
{
    const SkrovSolution *fallback = search->fallback;
    if (!fallback || !has_landed(search))
        return fallback != NULL;
    return !fallback->first_flight_only &&
           !skrov_flight_beats(&search->best->flight, &fallback->flight,
                               search->request->preference);
}

SkrovSolution *skrov_autopilot_solve(const SkrovAutopilotRequest *request, GError **error)
{
    double seconds = request->seconds > 0 ? request->seconds : SKROV_AUTOPILOT_SECONDS;
    gint64 now = g_get_monotonic_time();
    Search search = {
        .request = request,
        .start = now,
        .budget = {request->progress ? request->progress->cancellable : NULL,
                   .deadline = now + (gint64)ceil(seconds * G_USEC_PER_SEC)},
        .weights = skrov_search_weights_default(request->preference),
    };
    bool finished = solve(&search, error) && skrov_progress_check(request->progress, error);
    for (size_t i = 0; i < ITINERARIES; i++)
        g_clear_pointer(&search.itineraries[i], skrov_itinerary_free);
    g_autoptr(SkrovSolution) best = search.best;
    g_autoptr(SkrovSolution) fallback = search.fallback;
    return finished ? skrov_solution_ref(prefers_fallback(&search) ? fallback : best) : NULL;
}
