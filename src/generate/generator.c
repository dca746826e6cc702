#include "generator.h"

#include "analysis/autopilot/autopilot.h"
#include "paint/dress/dress.h"

/* Less than none, since a ship is no box and the bumps of a wall add room. */
#define LEAST_ROOM (-9.0F)
#define MOST_ROOM 60.0F
#define ROOM_OFFSET 16.0F /* makes a room positive, so that two have a ratio */

enum {
    LAYOUTS = 8,
    STEPS = 9,  /* of the search for the room, in one layout */
    AIM = 3,    /* points of difficulty, which leaves the rest of the tolerance to chance */
    BATCH = 24, /* tries at a time */
    MOST_TRIES = 192,
    OTHER_SEED = 7919,
};

/* A level that has been play-tested in full. */
typedef struct {
    SkrovAnalysis *analysis;
    SkrovReplay *landing; /* a pilot's; may be NULL */
    int32_t difficulty;
    double penalty; /* in points of difficulty; within the tolerance if the level will do */
} Candidate;

typedef struct {
    const SkrovOrder *order;
    SkrovProgress *progress; /* for the parts, which each count from 0 to 1 */
    SkrovVariant variant;
    Candidate best;
} Search;

typedef enum {
    TOO_EASY,
    ABOUT_RIGHT,
    TOO_HARD,
    TOO_LONG, /* for the fuel or the time */
} Impression;

static void candidate_clear(Candidate *candidate)
{
    g_clear_pointer(&candidate->analysis, skrov_analysis_unref);
    g_clear_pointer(&candidate->landing, g_byte_array_unref);
}

/* How far an unhurried pilot gets before the fuel or the time begins to matter. */
static float estimate_range(const SkrovRules *rules)
{
    const float speed = 0.5F;
    float burn = rules->fuel_burn * (fabsf(rules->gravity) / fmaxf(rules->thrust, 1e-4F) + 0.1F);
    float ticks = fminf(100 / fmaxf(burn, 1e-4F),
                        (float)(rules->time_limit > 0 ? rules->time_limit : SKROV_LONGEST_TRY));
    return CLAMP(speed * ticks, 200, 1500);
}

static uint32_t count_exhausted(const SkrovResults *results)
{
    uint32_t count = 0;
    for (guint i = 0; i < results->runs->len; i++) {
        const SkrovRun *run = results->runs->pdata[i];
        count += !skrov_run_has_landed(run) &&
                 (run->end.fuel <= 0 || run->end.outcome == SKROV_OUTCOME_TIMEOUT);
    }
    return count;
}

/* Flies a pilot of the ordered skill only until it is clear whether half of its tries land. */
static Impression try_quickly(const Search *search, const SkrovLevel *level)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReach) reach = skrov_reach_new(scene, NULL, search->progress, NULL);
    g_autoptr(SkrovRoute) route =
        reach && reach->goal_reachable ? skrov_route_new(reach, search->progress, NULL) : NULL;
    if (!route)
        return TOO_HARD;
    uint32_t landed = 0;
    uint32_t exhausted = 0;
    for (uint32_t tries = BATCH; tries <= MOST_TRIES; tries += BATCH) {
        g_auto(SkrovResults) results = skrov_results_fly(
            (SkrovBatch){route, OTHER_SEED, tries - BATCH, BATCH, search->progress},
            (float)search->order->difficulty);
        landed += results.landed;
        exhausted += count_exhausted(&results);
        double surplus = landed - tries / 2.0;
        if (fabs(surplus) > 1.1 * sqrt(tries))
            return surplus > 0 ? TOO_EASY : exhausted > tries / 2 ? TOO_LONG : TOO_HARD;
    }
    return ABOUT_RIGHT;
}

/* How far from the order a play-test with some other seed may well end up. Where the share of
 * landings hardly rises with skill, that is far. */
static double estimate_risk(const SkrovPlaytest *playtest, int32_t wanted, SkrovProgress *progress)
{
    const double chance = 2.3 * 0.5 / sqrt(SKROV_PLAYTEST_RUNS);
    SkrovBatch batch = {playtest->route, OTHER_SEED + 1, 0, 3 * SKROV_PLAYTEST_RUNS / 2, progress};
    int32_t skills[] = {MAX(wanted - SKROV_DIFFICULTY_TOLERANCE, 0),
                        MIN(wanted + SKROV_DIFFICULTY_TOLERANCE, 100)};
    double rates[G_N_ELEMENTS(skills)];
    for (size_t i = 0; i < G_N_ELEMENTS(skills); i++) {
        g_auto(SkrovResults) results = skrov_results_fly(batch, (float)skills[i]);
        rates[i] = skrov_results_get_rate(&results);
    }
    double slope = fmax(rates[1] - rates[0], 0.01) / (skills[1] - skills[0]);
    double lowest = fmax(skills[0] + (0.5 - chance - rates[0]) / slope, 0);
    double highest = fmin(skills[0] + (0.5 + chance - rates[0]) / slope, 100);
    return fmax(wanted - lowest, highest - wanted);
}

static const SkrovFinding *find_fault(const SkrovAnalysis *analysis)
{
    const SkrovFinding *gravest = analysis->findings->len > 0 ? analysis->findings->pdata[0] : NULL;
    return gravest && gravest->check->severity != SKROV_SEVERITY_NOTE ? gravest : NULL;
}

/* No layout mends what comes of the ship or the rules. */
static bool has_fault_in_terrain(const SkrovAnalysis *analysis)
{
    static const char *const given[] = {"odd-ship", "game-ignores", NULL};
    for (guint i = 0; i < analysis->findings->len; i++) {
        const SkrovCheck *check = ((const SkrovFinding *)analysis->findings->pdata[i])->check;
        if (check->severity != SKROV_SEVERITY_NOTE && !g_strv_contains(given, check->id))
            return true;
    }
    return false;
}

static void judge(const Search *search, const SkrovPlaytest *playtest, Candidate *candidate)
{
    const SkrovRun *landing =
        skrov_results_find_landing(&playtest->pilots[SKROV_PILOT_EXPERT], 0.5);
    candidate->landing = landing ? skrov_replay_copy(landing->keys) : NULL;
    candidate->difficulty = playtest->difficulty;
    int32_t wanted = search->order->difficulty;
    int32_t miss = ABS(playtest->difficulty - wanted);
    candidate->penalty = miss + AIM;
    if (miss <= SKROV_DIFFICULTY_TOLERANCE) {
        /* However great the risk, it ranks before a level that has missed for certain. */
        double risk = estimate_risk(playtest, wanted, search->progress);
        candidate->penalty = fmax(
            candidate->penalty, fmin(risk, SKROV_DIFFICULTY_TOLERANCE + AIM + risk / (risk + 10)));
    }
    candidate->penalty += (has_fault_in_terrain(candidate->analysis) ? 200 : 0) +
                          (playtest->difficulty == 100 && !landing ? 100 : 0);
}

/* Dresses, checks and play-tests a level, and keeps it if it is the best so far. */
static Impression try_in_full(Search *search, const SkrovLevel *plain)
{
    SkrovDressing look = search->order->settings->look;
    g_autoptr(SkrovLevel) level = look.theme
                                      ? skrov_level_new_dressed(plain, look, search->progress, NULL)
                                      : skrov_level_copy(plain);
    g_autoptr(SkrovScene) scene = level ? skrov_scene_new(level) : NULL;
    Candidate candidate = {scene ? skrov_analysis_new(scene, NULL, search->progress, NULL) : NULL,
                           .difficulty = 100, .penalty = INFINITY};
    g_autoptr(SkrovPlaytest) playtest =
        candidate.analysis && candidate.analysis->reach
            ? skrov_playtest_new(candidate.analysis->reach, SKROV_PLAYTEST_RUNS,
                                 SKROV_PLAYTEST_SEED, search->progress, NULL)
            : NULL;
    if (playtest)
        judge(search, playtest, &candidate);
    int32_t miss = candidate.difficulty - search->order->difficulty;
    if (candidate.penalty < search->best.penalty) {
        candidate_clear(&search->best);
        search->best = candidate;
    } else {
        candidate_clear(&candidate);
    }
    return ABS(miss) <= AIM ? ABOUT_RIGHT : miss < 0 ? TOO_EASY : TOO_HARD;
}

/* Halves the range of rooms, by ratio. Returns the last impression. */
static Impression fit_layout(Search *search)
{
    float tight = LEAST_ROOM;
    float wide = MOST_ROOM;
    Impression impression = TOO_HARD;
    for (int32_t step = 0; step < STEPS && impression != ABOUT_RIGHT &&
                           !skrov_progress_is_cancelled(search->progress);
         step++) {
        search->variant.room = sqrtf((tight + ROOM_OFFSET) * (wide + ROOM_OFFSET)) - ROOM_OFFSET;
        g_autoptr(SkrovLevel) level = skrov_order_draw(search->order, search->variant);
        impression = try_quickly(search, level);
        if (impression == TOO_LONG && search->variant.layout + 1 < LAYOUTS)
            break;
        bool is_last = wide - tight < 0.03F * (tight + ROOM_OFFSET) || step + 1 == STEPS;
        if (impression == ABOUT_RIGHT || is_last)
            impression = try_in_full(search, level);
        if (is_last)
            break;
        *(impression == TOO_EASY ? &wide : &tight) = search->variant.room;
    }
    return impression;
}

static char *describe_shortfall(const SkrovGenerated *generated, const SkrovAnalysis *analysis,
                                int32_t wanted)
{
    if (!generated->proof)
        return g_strdup(_("No level was found that this ship can land in under these rules"));
    if (ABS(generated->difficulty - wanted) > SKROV_DIFFICULTY_TOLERANCE)
        return g_strdup_printf(_("The nearest level that was found has difficulty %d, not %d"),
                               generated->difficulty, wanted);
    return has_fault_in_terrain(analysis) ? g_strdup(find_fault(analysis)->message) : NULL;
}

static SkrovGenerated *prove(const Search *search, GError **error)
{
    const Candidate *best = &search->best;
    SkrovAutopilotRequest request = {best->analysis->scene, best->analysis->reach, .first = true,
                                     .try_first = best->landing, .progress = search->progress};
    g_autoptr(SkrovSolution) solution = skrov_autopilot_solve(&request, error);
    if (!solution)
        return NULL;
    SkrovGenerated *generated = g_new(SkrovGenerated, 1);
    *generated = (SkrovGenerated){
        skrov_level_copy(best->analysis->scene->level),
        solution->verdict == SKROV_VERDICT_LANDED ? skrov_replay_copy(solution->keys) : NULL,
        best->difficulty};
    generated->shortfall = describe_shortfall(generated, best->analysis, search->order->difficulty);
    return generated;
}

SkrovGenerated *skrov_generate(const SkrovOrder *order, SkrovProgress *progress, GError **error)
{
    if (!skrov_order_check(order, error))
        return NULL;
    SkrovProgress part = skrov_progress_quiet(progress);
    Search search = {
        order, &part, {.distance = estimate_range(&order->settings->rules)}, {.penalty = INFINITY}};
    /* The longer the search has gone on, the less choosy it is. */
    for (; search.variant.layout < LAYOUTS &&
           search.best.penalty > SKROV_DIFFICULTY_TOLERANCE - 0.5 + 0.3 * search.variant.layout;
         search.variant.layout++) {
        skrov_progress_report(progress, 1 - 2 / (3 + 2 * (float)search.variant.layout), NULL);
        Impression impression = fit_layout(&search);
        if (impression == TOO_LONG ||
            (impression == TOO_HARD && search.variant.room > MOST_ROOM / 2))
            search.variant.distance *= 0.78F;
    }
    SkrovGenerated *generated = NULL;
    if (skrov_progress_check(progress, error) && search.best.analysis)
        generated = prove(&search, error);
    else if (!skrov_progress_is_cancelled(progress))
        skrov_fail(error, SKROV_ERROR_TOO_LARGE, NULL,
                   _("a level of this size is too large to be play-tested with this ship"));
    candidate_clear(&search.best);
    return generated;
}

void skrov_generated_free(SkrovGenerated *generated)
{
    skrov_level_free(generated->level);
    g_clear_pointer(&generated->proof, g_byte_array_unref);
    g_free(generated->shortfall);
    g_free(generated);
}
