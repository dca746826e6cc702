#include "analysis.h"

#include "analysis/checks/common.h"

/* Shares of the progress bar. */
#define AFTER_REACH 0.3F
#define AFTER_SWEEP 0.5F
#define AFTER_PASSAGE 0.7F

static bool fly_alike(const SkrovLevel *a, const SkrovLevel *b)
{
    if ((skrov_settings_compare(a->settings, b->settings) & ~SKROV_SETTINGS_DETAILS) ||
        !skrov_point_equal(skrov_level_get_size(a), skrov_level_get_size(b)))
        return false;
    for (size_t i = 0; i < skrov_level_get_tile_count(a); i++) {
        if (!skrov_level_terrain_equal(a, a->tiles[i], b->tiles[i]))
            return false;
    }
    return true;
}

/* After a change that no flight depends on. */
static bool take_over_reach(SkrovAnalysis *analysis, const SkrovAnalysis *previous)
{
    if (!previous || !fly_alike(analysis->scene->level, previous->scene->level))
        return false;
    analysis->reach = skrov_reach_ref(previous->reach);
    analysis->sweep = skrov_sweep_ref(previous->sweep);
    analysis->passage_map = skrov_passage_map_ref(previous->passage_map);
    return true;
}

static bool find_reach(SkrovAnalysis *analysis, const SkrovAnalysis *previous,
                       SkrovProgress *progress, GError **error)
{
    static const SkrovAnalysis nothing;
    previous = previous ? previous : &nothing;
    SkrovProgress part = skrov_progress_quiet(progress);
    analysis->reach = skrov_reach_new(analysis->scene, previous->reach, &part, error);
    if (!analysis->reach || !skrov_progress_report(progress, AFTER_REACH, error))
        return false;
    analysis->sweep = skrov_sweep_new(analysis->reach, previous->sweep, &part, error);
    if (!analysis->sweep || !skrov_progress_report(progress, AFTER_SWEEP, error))
        return false;
    analysis->passage_map =
        skrov_passage_map_new(analysis->reach, previous->passage_map, &part, error);
    return analysis->passage_map && skrov_progress_report(progress, AFTER_PASSAGE, error);
}

static SkrovNeeds find_available(const SkrovAnalysis *analysis)
{
    const SkrovLevel *level = analysis->scene->level;
    bool starts = level->has_spawn && !skrov_analysis_find(analysis, skrov_check_spawn_blocked.id);
    const SkrovGame *game = skrov_level_get_game(level);
    if (game->problem)
        return 0;
    return (level->form == SKROV_FORM_MASKED ? SKROV_NEEDS_MASK : SKROV_NEEDS_SINGLE_FORM) |
           (starts ? SKROV_NEEDS_START : 0) | (analysis->reach ? SKROV_NEEDS_REACH : 0) |
           (skrov_game_is_standard(game) ? SKROV_NEEDS_STANDARD_COLOURS : SKROV_NEEDS_PROFILE) |
           (game->cells & SKROV_CELL_SPAWN ? SKROV_NEEDS_SPAWN_KIND : 0) |
           (game->cells & SKROV_CELL_GOAL ? SKROV_NEEDS_GOAL_KIND : 0) |

           (skrov_level_is_dressed(level) ? 0 : SKROV_NEEDS_OWN_ART) |
           (game->has_closed_edge ? 0 : SKROV_NEEDS_OPEN_EDGE);
}

static void run_checks(SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    for (const SkrovCheck *const *check = skrov_checks; *check; check++) {
        if (((*check)->needs & ~find_available(analysis)) || skrov_progress_is_cancelled(progress))
            continue;
        SkrovFinding *finding = (*check)->run(analysis, progress);
        if (finding) {
            finding->check = *check;
            g_ptr_array_add(analysis->findings, finding);
        }
    }
}

SkrovAnalysis *skrov_analysis_new(const SkrovScene *scene, const SkrovAnalysis *previous,
                                  SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovAnalysis) analysis = g_atomic_rc_box_new0(SkrovAnalysis);
    analysis->scene = skrov_scene_ref(scene);
    analysis->findings = g_ptr_array_new_with_free_func((GDestroyNotify)skrov_finding_free);
    if (!take_over_reach(analysis, previous) && !find_reach(analysis, previous, progress, error))
        return NULL;
    analysis->passage = skrov_passage_map_get(analysis->passage_map);
    analysis->cache =
        skrov_pixel_cache_new(scene, analysis->sweep, previous ? previous->cache : NULL, progress);
    run_checks(analysis, progress);
    skrov_pixel_cache_finish(analysis->cache);
    return skrov_progress_report(progress, 1, error) ? g_steal_pointer(&analysis) : NULL;
}

SkrovAnalysis *skrov_analysis_ref(const SkrovAnalysis *analysis)
{
    return g_atomic_rc_box_acquire((SkrovAnalysis *)analysis);
}

static void clear_analysis(gpointer data)
{
    const SkrovAnalysis *analysis = data;
    g_ptr_array_unref(analysis->findings);
    if (analysis->cache)
        skrov_pixel_cache_free(analysis->cache);
    if (analysis->passage_map)
        skrov_passage_map_unref((SkrovPassageMap *)analysis->passage_map);
    if (analysis->sweep)
        skrov_sweep_unref((SkrovSweep *)analysis->sweep);
    if (analysis->reach)
        skrov_reach_unref((SkrovReach *)analysis->reach);

    skrov_scene_unref((SkrovScene *)analysis->scene);
}

void skrov_analysis_unref(SkrovAnalysis *analysis)
{
    g_atomic_rc_box_release_full(analysis, clear_analysis);
}

const SkrovFinding *skrov_analysis_find(const SkrovAnalysis *analysis, const char *id)
{
    for (guint i = 0; i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        if (g_str_equal(finding->check->id, id))
            return finding;
    }
    return NULL;
}

size_t skrov_analysis_count(const SkrovAnalysis *analysis, SkrovSeverity severity)
{
    size_t count = 0;
    for (guint i = 0; i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        count += finding->check->severity == severity;
    }
    return count;
}

char *skrov_check_describe_alone(const SkrovCheck *check, const SkrovLevel *level)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(GPtrArray) findings =
        g_ptr_array_new_with_free_func((GDestroyNotify)skrov_finding_free);
    g_autoptr(SkrovPixelCache) cache = skrov_pixel_cache_new(scene, NULL, NULL, NULL);
    const SkrovAnalysis analysis = {.scene = scene, .cache = cache, .findings = findings};
    SkrovFinding *finding =
        check->needs & ~find_available(&analysis) ? NULL : check->run(&analysis, NULL);
    if (!finding)
        return NULL;
    g_ptr_array_add(findings, finding);
    return g_strdup(finding->message);
}

char *skrov_analysis_describe_false_walls(const SkrovScene *scene)
{
    return skrov_check_describe_alone(&skrov_check_looks_solid, scene->level);
}
