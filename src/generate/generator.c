#include "generator.h"

#include "analysis/assessment.h"
#include "doors.h"
#include "layout/layout.h"
#include "paint/dress/dress.h"
#include "paint/dress/rim.h"

/* Less than none, since a ship is no box and the bumps of a wall add room. */
#define LEAST_ROOM (-8.0F)
#define MOST_ROOM 44.0F
#define ROOM_OFFSET 16.0F /* makes a room positive, so that two have a ratio */

enum {
    LAYOUTS = 8,
    MOST_SKETCHES = 40, /* layouts that are drawn, to find those that are worth a search */
    GRAINS = 5,
    STEPS = 9, /* of the search for the room, in one layout */
    AIM = 3,   /* points of difficulty, which leaves the rest of the tolerance to chance */

    OTHER_SEED = 7919,
};

/* A level that has been play-tested in full. */
typedef struct {
    SkrovAnalysis *analysis;
    SkrovReplay *landing; /* a pilot's; may be NULL */
    int32_t difficulty;
    bool has_way_round;
    int32_t penalty; /* in points of difficulty; within the tolerance if the level will do */
} Candidate;

typedef struct {
    const SkrovOrder *order;
    SkrovProgress *progress; /* for the parts, which each count from 0 to 1 */
    SkrovVariant variant;
    Candidate best;
    int32_t layouts, playtests; /* that have been tried */
} Search;

typedef enum {
    TOO_EASY,
    ABOUT_RIGHT,
    TOO_HARD,

} Impression;

static void candidate_clear(Candidate *candidate)
{
    g_clear_pointer(&candidate->analysis, skrov_analysis_unref);
    g_clear_pointer(&candidate->landing, g_byte_array_unref);
}

/* How far an unhurried pilot gets before the fuel or the time begins to matter. */
static float estimate_range(const SkrovRules *rules)
{
    const float speed = 0.6F;
    float burn = rules->fuel_burn * (fabsf(rules->gravity) / fmaxf(rules->thrust, 1e-4F) + 0.1F);
    float ticks = fminf(100 / fmaxf(burn, 1e-4F),
                        rules->time_limit > 0 ? (float)rules->time_limit : INFINITY);
    return CLAMP(speed * ticks, 200, 1500);
}

/* An easy level is a short one, rather than one whose tunnels are so wide that they merge. */
static float choose_distance(const SkrovOrder *order)
{
    return estimate_range(&order->settings->rules) * fminf(0.5F + (float)order->difficulty / 60, 1);
}

static Impression try_quickly(const Search *search, const SkrovLevel *level)
{
    int32_t aim = search->order->difficulty;
    SkrovAssessmentRequest request = {SKROV_ASSESS_QUICK_GRADE, .runs = SKROV_PLAYTEST_RUNS,
                                      OTHER_SEED, .has_aim = true, aim};
    g_autoptr(SkrovAssessment) assessment = skrov_assess(level, request, search->progress, NULL);
    if (!assessment || assessment->quick.difficulty > (float)aim)
        return TOO_HARD;
    return assessment->quick.difficulty < (float)aim ? TOO_EASY : ABOUT_RIGHT;
}

/* The gravest finding that another layout could mend, unlike what comes of the ship or the rules;
 * or NULL. */
static const SkrovFinding *find_fault(const SkrovAnalysis *analysis)
{
    static const char *const given[] = {"odd-ship", "game-ignores", NULL};
    for (guint i = 0; i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        if (!g_strv_contains(given, finding->check->id))
            return finding;
    }
    return NULL;
}

/* Whether a flight can finish a mission of doors without a switch. */
static bool has_way_round(const Search *search, const SkrovLevel *level)
{
    return search->order->mission == SKROV_MISSION_DOORS &&
           !skrov_level_needs_switches(level, search->progress);
}

static void judge(const Search *search, const SkrovPlaytest *playtest, Candidate *candidate)
{
    const SkrovLevel *level = candidate->analysis->scene->level;
    const SkrovRun *landing =
        skrov_results_find_landing(&playtest->pilots[SKROV_PILOT_EXPERT], 0.5);
    candidate->landing = landing ? skrov_replay_copy(landing->keys) : NULL;
    candidate->difficulty = playtest->difficulty;
    candidate->has_way_round = has_way_round(search, level);
    candidate->penalty = ABS(playtest->difficulty - search->order->difficulty) + AIM;
    candidate->penalty += (find_fault(candidate->analysis) || candidate->has_way_round ? 200 : 0) +
                          (playtest->difficulty == 100 && !landing ? 100 : 0) +
                          (skrov_level_has_crumbs(level) ? 4 : 0);
}

/* Tries other rough edges and a little more or less room, until no crumbs are left. */
static SkrovLevel *draw_cleanly(const Search *search, bool *is_clean)
{
    static const float nudges[GRAINS] = {0, 0, 0.5F, -0.5F, 1};
    SkrovLevel *level = NULL;
    *is_clean = false;
    for (int32_t grain = 0; grain < GRAINS && !*is_clean; grain++) {
        SkrovVariant variant = search->variant;
        variant.grain = grain;
        variant.room += nudges[grain];
        g_clear_pointer(&level, skrov_level_free);
        level = skrov_order_draw(search->order, variant);
        *is_clean = !skrov_level_has_crumbs(level);
    }
    return level;
}

/* Whether the layout is sound, at a glance that costs far less than a search. */
static bool looks_sound(Search *search)
{
    bool is_clean;
    search->variant.room = 10;
    g_autoptr(SkrovLevel) level = draw_cleanly(search, &is_clean);
    if (!is_clean || has_way_round(search, level))
        return false;
    g_autoptr(SkrovAssessment) assessment =
        skrov_assess(level, (SkrovAssessmentRequest){SKROV_ASSESS_CHECKS}, search->progress, NULL);
    return assessment && !find_fault(assessment->analysis);
}

/* The longer the search has gone on, the less choosy it is. */
static bool is_content(const Search *search)
{
    return search->best.penalty <
           SKROV_DIFFICULTY_TOLERANCE + MIN(MAX(search->playtests, search->layouts) / 2, AIM + 1);
}

/* Dresses, checks and play-tests a level, and keeps it if it is the best so far. */
static Impression try_in_full(Search *search, const SkrovLevel *plain)
{
    SkrovDressing look = search->order->settings->look;
    look.rim = skrov_level_choose_rim(plain);
    g_autoptr(SkrovLevel) level = look.theme
                                      ? skrov_level_new_dressed(plain, look, search->progress, NULL)
                                      : skrov_level_copy(plain);
    SkrovAssessmentRequest request = {SKROV_ASSESS_CHECKS | SKROV_ASSESS_FULL_GRADE};
    g_autoptr(SkrovAssessment) assessment =
        level ? skrov_assess(level, request, search->progress, NULL) : NULL;
    Candidate candidate = {assessment ? skrov_analysis_ref(assessment->analysis) : NULL,
                           .difficulty = 100, .penalty = INT32_MAX};
    if (assessment)
        judge(search, assessment->playtest, &candidate);

    int32_t miss = candidate.difficulty - search->order->difficulty;
    if (candidate.penalty < search->best.penalty) {
        candidate_clear(&search->best);
        search->best = candidate;
    } else {
        candidate_clear(&candidate);
    }
    search->playtests++;
    return ABS(miss) <= AIM + 1 || is_content(search) ? ABOUT_RIGHT
           : miss < 0                                 ? TOO_EASY
                                                      : TOO_HARD;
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
        bool is_clean;
        g_autoptr(SkrovLevel) level = draw_cleanly(search, &is_clean);
        impression = try_quickly(search, level);

        bool is_last = wide - tight < 0.06F * (tight + ROOM_OFFSET) || step + 1 == STEPS;
        /* Where the difficulty jumps past the aim, another layout is likely to do better. */
        bool jumps = tight > LEAST_ROOM && wide < MOST_ROOM && search->layouts < LAYOUTS / 2;
        if (impression == ABOUT_RIGHT || (is_last && !jumps))
            impression = try_in_full(search, level);
        if (is_last)
            break;
        *(impression == TOO_EASY ? &wide : &tight) = search->variant.room;
    }
    return impression;
}

static char *describe_shortfall(const SkrovGenerated *generated, const Candidate *best,
                                int32_t wanted)
{
    if (!generated->proof)
        return g_strdup(_("No level was found that this ship can land in under these rules"));
    if (ABS(generated->difficulty - wanted) > SKROV_DIFFICULTY_TOLERANCE)
        return g_strdup_printf(_("The nearest level that was found has difficulty %d, not %d"),
                               generated->difficulty, wanted);
    if (best->has_way_round)
        return g_strdup(_("No level was found whose doors cannot be flown round"));
    const SkrovFinding *fault = find_fault(best->analysis);
    return fault ? g_strdup(fault->message) : NULL;
}

static SkrovGenerated *prove(const Search *search, GError **error)
{
    const Candidate *best = &search->best;
    g_autoptr(SkrovAssessment) assessment =
        skrov_assessment_new_for_scene(best->analysis->scene, best->analysis);
    SkrovAssessmentRequest request = {SKROV_ASSESS_PROOF,
                                      .search = {.first = true, .try_first = best->landing}};
    if (!skrov_assessment_run(assessment, request, search->progress, error))
        return NULL;
    const SkrovSolution *solution = assessment->solution;
    SkrovGenerated *generated = g_new(SkrovGenerated, 1);
    *generated = (SkrovGenerated){
        skrov_level_copy(best->analysis->scene->level),
        solution->verdict == SKROV_VERDICT_LANDED ? skrov_replay_copy(solution->keys) : NULL,
        best->difficulty};
    generated->shortfall = describe_shortfall(generated, best, search->order->difficulty);
    return generated;
}

SkrovGenerated *skrov_generate(const SkrovOrder *order, SkrovProgress *progress, GError **error)
{
    if (!skrov_order_check(order, error))
        return NULL;
    SkrovProgress part = skrov_progress_quiet(progress);
    Search search = {order, &part, {.distance = choose_distance(order)}, {.penalty = INT32_MAX}};
    for (; search.layouts < LAYOUTS && !is_content(&search);
         search.layouts++, search.variant.layout++) {
        skrov_progress_report(progress, 1 - 2 / (3 + 2 * (float)search.layouts), NULL);
        while (search.variant.layout < MOST_SKETCHES && !skrov_progress_is_cancelled(progress) &&
               !looks_sound(&search))
            search.variant.layout++;
        Impression impression = fit_layout(&search);
        /* With that much room, it is too long for the fuel or the time. */
        if (impression == TOO_HARD && search.variant.room > MOST_ROOM / 2)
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
