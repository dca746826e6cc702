#include "proposals.h"

#include "level/islands.h"
#include "paint/dress/dress.h"
#include "paint/kinds.h"
#include "paint/paint.h"

enum {
    MOST_PROPOSALS = 4,
    MOST_FINALISTS = 6,
    AMPLE_CHANGE = 12, /* points; a stronger form of the tweak is then not tried */
    LEAST_CHANGE = 2,
    HARDEST = 96,
    QUICK_TRIES = 32,
    QUICK_HALVINGS = 5,
    EDGE = 4,   /* pixels of the level's edge that stay, so that it is not opened */
    CRUMB = 40, /* pixels */
};

typedef struct {
    const SkrovAnalysis *analysis;
    const SkrovStencil *area;
    SkrovShift shift;
    SkrovProgress *progress;
    const SkrovPlaytest *playtest;
    float quick_rating;
} Search;

typedef struct {
    SkrovProposal proposal;
    float promise; /* the change in the quick rating, positive the wanted way */
} Candidate;

static void proposal_free(gpointer proposal)
{
    skrov_level_free(((SkrovProposal *)proposal)->level);
    skrov_stencil_free(((SkrovProposal *)proposal)->changed);
    g_free(proposal);
}

/* Like the difficulty, from a tenth of the tries. It goes on below 0 and above 100, where levels
 * still differ in how often the clumsiest or the best pilot lands. */
static float rate_quickly(const SkrovReach *reach, SkrovProgress *progress)
{
    g_autoptr(SkrovRoute) route =
        reach && reach->goal_reachable ? skrov_route_new(reach, progress, NULL) : NULL;
    float skill = 50;
    for (int32_t i = 0; route; i++) {
        float step = 25.0F / (float)(1 << i);
        g_auto(SkrovResults) results = skrov_results_fly(
            (SkrovBatch){route, SKROV_PLAYTEST_SEED, 0, QUICK_TRIES, progress}, skill);
        float rate = (float)skrov_results_get_rate(&results);
        if (i + 1 == QUICK_HALVINGS)
            return skill + 20 * (0.5F - rate);
        skill += rate < 0.5F ? step : -step;
    }
    return 120;
}

static bool is_crumb(const SkrovIsland *island, gconstpointer within)
{
    SkrovRect bounds = skrov_island_get_bounds(island);
    SkrovRect inside = skrov_rect_intersect(bounds, *(const SkrovRect *)within);
    return island->area <= CRUMB && inside.width == bounds.width && inside.height == bounds.height;
}

/* Takes along what the digging would leave loose. */
static void add_crumbs(SkrovStencil *air, const SkrovStencil *solid)
{
    SkrovRect within = skrov_stencil_get_bounds(air);
    g_autoptr(SkrovStencil) left =
        skrov_stencil_new_rect(skrov_stencil_get_size(air), skrov_rect_grow(within, 1));
    skrov_stencil_intersect(left, solid);
    skrov_stencil_subtract(left, air);
    skrov_keep_islands(left, is_crumb, &within, air, NULL);
}

/* Leaves in each stencil only what may change, and would. */
static void confine(const Search *search, SkrovTweakPaint paint)
{
    const SkrovLevel *level = search->analysis->scene->level;
    g_autoptr(SkrovStencil) solid = skrov_level_find_cells(level, SKROV_CELL_SOLID);
    g_autoptr(SkrovStencil) pads = skrov_level_find_cells(level, SKROV_CELL_PAD);
    g_autoptr(SkrovStencil) goal = skrov_level_find_cells(level, SKROV_CELL_GOAL);
    g_autoptr(SkrovStencil) spawns = skrov_level_find_spawns(level);
    g_autoptr(SkrovStencil) inside = skrov_stencil_new_rect(
        skrov_level_get_size(level), skrov_rect_grow(skrov_level_get_bounds(level), -EDGE));
    add_crumbs(paint.air, solid);
    skrov_stencil_intersect(paint.air, solid);
    skrov_stencil_intersect(paint.air, inside);
    skrov_stencil_subtract(paint.air, pads);
    skrov_stencil_subtract(paint.goal, pads);
    skrov_stencil_subtract(solid, goal);
    skrov_stencil_subtract(paint.wall, solid);
    SkrovStencil *const all[] = {paint.air, paint.wall, paint.goal};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        skrov_stencil_subtract(all[i], spawns);
        if (search->area)
            skrov_stencil_intersect(all[i], search->area);
    }
}

/* NULL if it would change nothing. */
static Candidate *new_candidate(const Search *search, const SkrovTweak *tweak, int32_t strength)
{
    const SkrovLevel *old = search->analysis->scene->level;
    g_autoptr(SkrovStencil) air = skrov_stencil_new(skrov_level_get_size(old));
    g_autoptr(SkrovStencil) wall = skrov_stencil_copy(air);
    g_autoptr(SkrovStencil) goal = skrov_stencil_copy(air);
    g_autoptr(SkrovStencil) changed = skrov_stencil_copy(air);
    tweak->draw(tweak, old, strength, (SkrovTweakPaint){air, wall, goal});
    confine(search, (SkrovTweakPaint){air, wall, goal});

    g_autoptr(SkrovLevel) level = skrov_level_copy(old);
    const SkrovStencil *const stencils[] = {air, wall, goal};
    const SkrovGame *game = skrov_level_get_game(level);
    const SkrovKind kinds[] = {
        skrov_game_find_likest(game, level->form, SKROV_CELL_AIR),
        skrov_level_find_wall_kind(level),
        skrov_game_find_likest(game, level->form,
                               SKROV_CELL_SOLID | SKROV_CELL_PAD | SKROV_CELL_GOAL)};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        skrov_level_paint(level, stencils[i], kinds[i]);
        skrov_stencil_add_shifted(changed, stencils[i], (SkrovPoint){0, 0});
    }
    if (skrov_stencil_count(changed) == 0)
        return NULL;
    skrov_level_redress(level, changed);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReach) reach =
        skrov_reach_new(scene, search->analysis->reach, search->progress, NULL);
    float rating = rate_quickly(reach, search->progress);
    if (search->shift == SKROV_HARDER && rating > HARDEST)
        return NULL;
    Candidate *candidate = g_new(Candidate, 1);
    *candidate = (Candidate){{_(tweak->label), skrov_stencil_get_bounds(changed),
                              skrov_stencil_copy(changed), g_steal_pointer(&level)},
                             (float)search->shift * (rating - search->quick_rating)};
    return candidate;
}

/* The mildest form that does enough, or else the one that does most. May be NULL. */
static Candidate *try_tweak(const Search *search, const SkrovTweak *tweak)
{
    /* Below 0 a level gets harder without its rating showing it. */
    float ample =
        AMPLE_CHANGE + (search->shift == SKROV_HARDER ? fmaxf(-search->quick_rating, 0) : 0);
    /* Above 100 likewise. */
    if (search->shift == SKROV_EASIER && search->quick_rating > 100)
        ample = search->quick_rating - 60;
    Candidate *best = NULL;
    for (int32_t strength = 0;
         strength < SKROV_TWEAK_STRENGTHS && !(best && best->promise >= ample); strength++) {
        Candidate *candidate = new_candidate(search, tweak, strength);
        if (candidate && candidate->promise > (best ? best->promise + 1 : 1)) {
            g_clear_pointer(&best, proposal_free);
            best = g_steal_pointer(&candidate);
        }
        g_clear_pointer(&candidate, proposal_free);
    }
    return best;
}

static bool has_new_fault(const SkrovAnalysis *after, const SkrovAnalysis *before)
{
    for (guint i = 0; i < after->findings->len; i++) {
        const SkrovCheck *check = ((const SkrovFinding *)after->findings->pdata[i])->check;
        if (check->severity != SKROV_SEVERITY_NOTE && !skrov_analysis_find(before, check->id))
            return true;
    }
    return false;
}

/* Fills in `after`. False if the change is not worth proposing. */
static bool confirm(const Search *search, SkrovProposal *proposal)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(proposal->level);
    g_autoptr(SkrovAnalysis) analysis =
        skrov_analysis_new(scene, search->analysis, search->progress, NULL);
    g_autoptr(SkrovPlaytest) playtest =
        analysis && !has_new_fault(analysis, search->analysis)
            ? skrov_playtest_new(analysis->reach, SKROV_PLAYTEST_RUNS, SKROV_PLAYTEST_SEED,
                                 search->progress, NULL)
            : NULL;
    if (!playtest)
        return false;
    /* A change that trips up the good pilots is no help, whatever it does for the weak ones. */
    for (SkrovPilotKind pilot = 0; search->shift == SKROV_EASIER && pilot < SKROV_N_PILOTS;
         pilot++) {
        if (skrov_results_get_rate(&playtest->pilots[pilot]) <
            skrov_results_get_rate(&search->playtest->pilots[pilot]) - 0.1)
            return false;
    }
    proposal->after = playtest->difficulty;
    return search->shift * (proposal->after - proposal->before) >=
               MIN(LEAST_CHANGE, MAX(proposal->before, 1)) &&
           proposal->after < 100;
}

/* Whether most of what it changes is changed by one of these already. */
static bool repeats(const SkrovProposal *proposal, const GPtrArray *proposals)
{
    g_autoptr(SkrovStencil) own = skrov_stencil_copy(proposal->changed);
    for (guint i = 0; i < proposals->len; i++)
        skrov_stencil_subtract(own, ((const SkrovProposal *)proposals->pdata[i])->changed);
    return 2 * skrov_stencil_count(own) < skrov_stencil_count(proposal->changed);
}

static int compare_promises(gconstpointer a, gconstpointer b)
{
    float first = (*(const Candidate *const *)a)->promise;
    float second = (*(const Candidate *const *)b)->promise;
    return (first < second) - (first > second);
}

static int compare_changes(gconstpointer a, gconstpointer b)
{
    const SkrovProposal *first = *(const SkrovProposal *const *)a;
    const SkrovProposal *second = *(const SkrovProposal *const *)b;
    return ABS(second->after - second->before) - ABS(first->after - first->before);
}

static GPtrArray *search_tweaks(Search *search, SkrovProgress *progress)
{
    const SkrovPlaytest *playtest = search->playtest;
    g_autoptr(GArray) tweaks =
        skrov_tweaks_list(search->analysis, playtest, search->shift, search->area);
    const float steps = (float)tweaks->len + MOST_FINALISTS;
    search->quick_rating = rate_quickly(playtest->reach, search->progress);
    g_autoptr(GPtrArray) candidates = g_ptr_array_new_with_free_func(proposal_free);
    for (guint i = 0; i < tweaks->len && skrov_progress_report(progress, (float)i / steps, NULL);
         i++) {
        Candidate *candidate = try_tweak(search, &g_array_index(tweaks, SkrovTweak, i));
        if (candidate)
            g_ptr_array_add(candidates, candidate);
    }
    g_ptr_array_sort(candidates, compare_promises);

    GPtrArray *proposals = g_ptr_array_new_with_free_func(proposal_free);
    for (guint i = 0;
         i < MOST_FINALISTS && candidates->len > 0 && proposals->len < MOST_PROPOSALS &&
         skrov_progress_report(progress, (float)(tweaks->len + i) / steps, NULL);
         i++) {
        SkrovProposal *proposal = g_ptr_array_steal_index(candidates, 0);
        proposal->before = playtest->difficulty;
        if (!repeats(proposal, proposals) && confirm(search, proposal))
            g_ptr_array_add(proposals, proposal);
        else
            proposal_free(proposal);
    }
    g_ptr_array_sort(proposals, compare_changes);
    return proposals;
}

GPtrArray *skrov_propose(const SkrovLevel *level, SkrovShift shift, const SkrovStencil *area,
                         SkrovProgress *progress, GError **error)
{
    SkrovProgress part = skrov_progress_quiet(progress);
    g_autofree char *obstacle = skrov_settings_dup_flight_obstacle(level->settings);
    if (obstacle || !skrov_level_has_cell(level, SKROV_CELL_GOAL)) {
        skrov_fail(error, SKROV_ERROR_INVALID, NULL, "%s",
                   obstacle ? obstacle : _("A level with no goal has no difficulty"));
        return NULL;
    }
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, &part, error);

    g_autoptr(SkrovPlaytest) playtest =
        analysis ? skrov_playtest_new(analysis->reach, SKROV_PLAYTEST_RUNS, SKROV_PLAYTEST_SEED,
                                      &part, error)
                 : NULL;
    if (!playtest)
        return NULL;
    if (shift == SKROV_EASIER && playtest->difficulty == 0) {
        skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                   _("The difficulty is 0 already: the clumsiest pilot lands most of its tries."));
        return NULL;
    }
    g_autoptr(GPtrArray) proposals =
        search_tweaks(&(Search){analysis, area, shift, &part, playtest}, progress);
    return skrov_progress_check(progress, error) ? g_steal_pointer(&proposals) : NULL;
}
