#include "proposals.h"

#include "analysis/assessment.h"
#include "doors.h"
#include "edit/mission/door-fit.h"
#include "generator.h"
#include "level/pixels/islands.h"
#include "paint/dress/dress.h"
#include "paint/kinds.h"
#include "paint/paint.h"
#include "paint/shapes/draw.h"

enum {
    MOST_PROPOSALS = 4,
    MOST_FINALISTS = 6,
    USUAL_CHANGE = 15, /* points */
    HALVINGS = 5,      /* of the strength */
    MOST_COMBINED = 3,
    LEAST_CHANGE = 2,

    EDGE = 4,   /* pixels of the level's edge that stay, so that it is not opened */
    CRUMB = 40, /* pixels */
};

typedef struct {
    const SkrovAnalysis *analysis;
    const SkrovStencil *area;
    SkrovShift shift;
    int32_t target;
    SkrovProgress *progress;
    const SkrovPlaytest *playtest;
    float quick_rating;
    bool needs_switches;
} Search;

typedef struct {
    SkrovProposal proposal;
    float miss; /* by how much its quick rating falls short of the target; negative if it overshoots
                 */
} Candidate;

static void proposal_free(gpointer proposal)
{
    skrov_level_free(((SkrovProposal *)proposal)->level);
    skrov_stencil_free(((SkrovProposal *)proposal)->changed);
    g_free(proposal);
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

/* Adds the pixels that it changes to `changed`. */
static SkrovLevel *new_painted(const Search *search, const SkrovTweak *tweak, float strength,
                               SkrovStencil *changed)
{
    const SkrovLevel *old = search->analysis->scene->level;
    g_autoptr(SkrovStencil) air = skrov_stencil_new(skrov_level_get_size(old));
    g_autoptr(SkrovStencil) wall = skrov_stencil_copy(air);
    g_autoptr(SkrovStencil) goal = skrov_stencil_copy(air);
    tweak->draw(tweak, old, strength, (SkrovTweakPaint){air, wall, goal});
    confine(search, (SkrovTweakPaint){air, wall, goal});

    SkrovLevel *level = skrov_level_copy(old);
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
    skrov_level_redress(level, changed);
    return level;
}

static SkrovStencil *find_changed_terrain(const SkrovLevel *a, const SkrovLevel *b)
{
    SkrovStencil *changed = skrov_stencil_new(skrov_level_get_size(a));
    for (int32_t i = 0; i < a->columns * a->rows; i++) {
        const SkrovTile *one = a->tiles[i];
        const SkrovTile *other = b->tiles[i];
        SkrovStencilTile tile = {i % a->columns, i / a->columns};
        for (int32_t y = 0; one != other && y < SKROV_TILE_SIZE; y++)
            tile.rows[y] = (one->cells.solid[y] ^ other->cells.solid[y]) |
                           (one->cells.goal[y] ^ other->cells.goal[y]);
        if (one != other)
            skrov_stencil_add_tile(changed, &tile);
    }
    return changed;
}

/* NULL if no shape lies there, or if only paint can keep the change within the area. A change that
 * would open the level's edge is not made. */
static SkrovLevel *new_reshaped(const Search *search, const SkrovTweak *tweak, float strength,
                                SkrovStencil *changed)
{
    const SkrovLevel *old = search->analysis->scene->level;
    if (old->settings->shapes->len == 0 || !skrov_level_shows_its_shapes(old))
        return NULL;
    g_autoptr(GPtrArray) shapes = skrov_shapes_copy(old->settings->shapes);
    if (!tweak->reshape(tweak, old, strength, shapes))
        return NULL;
    g_autoptr(SkrovLevel) level = skrov_level_copy(old);
    skrov_level_set_shapes(level, shapes, NULL);
    g_autoptr(SkrovStencil) terrain = find_changed_terrain(old, level);
    g_autoptr(SkrovStencil) allowed = skrov_stencil_new_rect(
        skrov_level_get_size(old), skrov_rect_grow(skrov_level_get_bounds(old), -EDGE));
    skrov_stencil_intersect(allowed, terrain);
    if (search->area)
        skrov_stencil_intersect(allowed, search->area);
    if (skrov_stencil_count(allowed) < skrov_stencil_count(terrain))
        return search->area ? NULL : skrov_level_copy(old);
    skrov_stencil_add_shifted(changed, terrain, (SkrovPoint){0, 0});
    return g_steal_pointer(&level);
}

/* NULL if it would change nothing. With `is_aimed`, its miss tells only the side. */
static Candidate *new_candidate(const Search *search, const SkrovTweak *tweak, float strength,
                                bool is_aimed)
{
    const SkrovLevel *old = search->analysis->scene->level;
    g_autoptr(SkrovStencil) changed = skrov_stencil_new(skrov_level_get_size(old));
    g_autoptr(SkrovLevel) level = new_reshaped(search, tweak, strength, changed);
    if (!level)
        level = new_painted(search, tweak, strength, changed);
    if (skrov_stencil_count(changed) == 0)
        return NULL;
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_fit_doors(settings, level, old);
    skrov_level_set_settings(level, settings);
    SkrovAssessmentRequest request = {SKROV_ASSESS_QUICK_GRADE, search->analysis,
                                      .has_aim = is_aimed, search->target};
    g_autoptr(SkrovAssessment) assessment = skrov_assess(level, request, search->progress, NULL);
    if (!assessment)
        return NULL;
    Candidate *candidate = g_new(Candidate, 1);
    *candidate =
        (Candidate){{_(tweak->label), skrov_stencil_get_bounds(changed),
                     skrov_stencil_copy(changed), g_steal_pointer(&level)},
                    (float)search->shift * ((float)search->target - assessment->quick.difficulty)};
    return candidate;
}

/* At the strength that meets the target, or else at its strongest. NULL if that does not help. */
static Candidate *try_tweak(const Search *search, const SkrovTweak *tweak)
{
    Candidate *best = new_candidate(search, tweak, 1, false);
    if (best &&
        best->miss > (float)search->shift * ((float)search->target - search->quick_rating) - 1)
        g_clear_pointer(&best, proposal_free);
    float mild = 0;
    float strong = 1;
    for (int32_t i = 0; best && best->miss < 0 && i < HALVINGS; i++) {
        float strength = (mild + strong) / 2;
        Candidate *candidate = new_candidate(search, tweak, strength, true);
        bool is_enough = candidate && candidate->miss <= 0;
        *(is_enough ? &strong : &mild) = strength;
        if (is_enough) {
            proposal_free(best);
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
        /* A new difficulty is bound to want new medals. */
        if (!g_str_equal(check->id, "unfit-medals") && !skrov_analysis_find(before, check->id))
            return true;
    }
    return false;
}

/* Fills in `after`. False if the change is not worth proposing. */
static bool confirm(const Search *search, SkrovProposal *proposal)
{
    g_autoptr(SkrovAssessment) assessment = skrov_assess(
        proposal->level, (SkrovAssessmentRequest){SKROV_ASSESS_CHECKS, search->analysis},
        search->progress, NULL);
    if (!assessment || has_new_fault(assessment->analysis, search->analysis) ||
        (search->needs_switches &&
         !skrov_level_needs_switches(proposal->level, search->progress)) ||
        !skrov_assessment_run(assessment, (SkrovAssessmentRequest){SKROV_ASSESS_FULL_GRADE},
                              search->progress, NULL))
        return false;
    const SkrovPlaytest *playtest = assessment->playtest;
    /* A change that trips up the good pilots is no help, whatever it does for the weak ones. */
    for (SkrovPilotKind pilot = 0; search->shift == SKROV_EASIER && pilot < SKROV_N_PILOTS;
         pilot++) {
        if (skrov_results_get_rate(&playtest->pilots[pilot]) <
            skrov_results_get_rate(&search->playtest->pilots[pilot]) - 0.1)
            return false;
    }
    proposal->after = playtest->difficulty;
    int32_t distance = ABS(search->target - proposal->before);
    return ABS(search->target - proposal->after) <= distance - MIN(LEAST_CHANGE, distance) &&
           (proposal->after < 100 || search->target == 100);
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
    float first = fabsf((*(const Candidate *const *)a)->miss);
    float second = fabsf((*(const Candidate *const *)b)->miss);
    return (first > second) - (first < second);
}

static int32_t get_miss(const SkrovProposal *proposal, int32_t target)
{
    return ABS(proposal->after - target);
}

static int compare_misses(gconstpointer a, gconstpointer b, gpointer target)
{
    return get_miss(*(const SkrovProposal *const *)a, GPOINTER_TO_INT(target)) -
           get_miss(*(const SkrovProposal *const *)b, GPOINTER_TO_INT(target));
}

static GPtrArray *search_tweaks(Search *search, SkrovProgress *progress)
{
    const SkrovPlaytest *playtest = search->playtest;
    g_autoptr(GArray) tweaks =
        skrov_tweaks_list(search->analysis, playtest, search->shift, search->area);
    const float steps = (float)tweaks->len + MOST_FINALISTS;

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
    g_ptr_array_sort_with_data(proposals, compare_misses, GINT_TO_POINTER(search->target));
    return proposals;
}

int32_t skrov_wish_get_target(SkrovWish wish, int32_t difficulty)
{
    /* At 100 a level may be any amount too hard, and a small step would leave it so. */
    int32_t usual = difficulty == 100 && wish.shift == SKROV_EASIER
                        ? 50
                        : difficulty + wish.shift * USUAL_CHANGE;
    return wish.target == SKROV_USUAL_TARGET ? CLAMP(usual, 0, MAX(difficulty, 95)) : wish.target;
}

static GPtrArray *propose_single_changes(const SkrovLevel *level, SkrovWish wish,
                                         SkrovProgress *progress, GError **error)
{
    SkrovProgress part = skrov_progress_quiet(progress);
    SkrovAssessmentRequest request = {SKROV_ASSESS_CHECKS | SKROV_ASSESS_QUICK_GRADE |
                                      SKROV_ASSESS_FULL_GRADE};
    g_autoptr(SkrovAssessment) assessment = skrov_assess(level, request, &part, error);
    if (!assessment)
        return NULL;
    const SkrovPlaytest *playtest = assessment->playtest;
    int32_t target = skrov_wish_get_target(wish, playtest->difficulty);
    if (target == playtest->difficulty) {
        skrov_fail(error, SKROV_ERROR_INVALID, NULL, _("The difficulty is %d already."), target);
        return NULL;
    }
    Search search = {assessment->analysis,
                     wish.area,
                     target < playtest->difficulty ? SKROV_EASIER : SKROV_HARDER,
                     target,
                     &part,
                     playtest,
                     assessment->quick.difficulty,
                     skrov_level_needs_switches(level, &part)};
    g_autoptr(GPtrArray) proposals = search_tweaks(&search, progress);
    return skrov_progress_check(progress, error) ? g_steal_pointer(&proposals) : NULL;
}

/* Makes the best further change on top of `first`. NULL if there is none. */
static SkrovProposal *combine(const SkrovProposal *first, SkrovWish wish, SkrovProgress *progress)
{
    g_autoptr(GPtrArray) further = propose_single_changes(first->level, wish, progress, NULL);
    if (!further || further->len == 0)
        return NULL;
    SkrovProposal *both = g_ptr_array_steal_index(further, 0);
    both->label = _("Several changes");
    both->before = first->before;
    both->bounds = skrov_rect_union(both->bounds, first->bounds);
    skrov_stencil_add_shifted(both->changed, first->changed, (SkrovPoint){0, 0});
    return both;
}

GPtrArray *skrov_propose(const SkrovLevel *level, SkrovWish wish, SkrovProgress *progress,
                         GError **error)
{
    g_autofree char *obstacle = skrov_settings_dup_flight_obstacle(level->settings);
    if (obstacle || !skrov_level_has_ending(level)) {
        skrov_fail(error, SKROV_ERROR_INVALID, NULL, "%s",
                   obstacle ? obstacle : _("A level with no goal has no difficulty"));
        return NULL;
    }
    g_autoptr(GPtrArray) proposals = propose_single_changes(level, wish, progress, error);
    for (int32_t changes = 1; proposals && proposals->len > 0 && changes < MOST_COMBINED;
         changes++) {
        const SkrovProposal *best = proposals->pdata[0];
        wish.target = skrov_wish_get_target(wish, best->before);
        bool falls_short = (wish.target - best->after) * (wish.target - best->before) > 0 &&
                           get_miss(best, wish.target) > SKROV_DIFFICULTY_TOLERANCE;
        SkrovProposal *combined = falls_short ? combine(best, wish, progress) : NULL;
        if (!combined)
            break;
        if (changes > 1)
            g_ptr_array_remove_index(proposals, 0);
        g_ptr_array_insert(proposals, 0, combined);
    }
    return proposals && skrov_progress_check(progress, error) ? g_steal_pointer(&proposals) : NULL;
}
