#include "fixes.h"

#include "analysis/autopilot/autopilot.h"
#include "paint/dress/dress.h"

enum {
    MOST_PASSES = 1000, /* in case two fixes undo each other */
    SECONDS_BEFORE = 5,
    SECONDS_AFTER = 10,
};

SkrovAnalysis *skrov_fix_one(const SkrovAnalysis *analysis, const SkrovCheck *check,
                             SkrovProgress *progress, GError **error)
{
    SkrovAnalysis *current = skrov_analysis_ref(analysis);
    for (uint32_t pass = 0; current && pass < MOST_PASSES; pass++) {
        const SkrovFinding *finding = skrov_analysis_find(current, check->id);
        if (!finding || !skrov_finding_has_fix(finding))
            break;
        g_autoptr(SkrovLevel) level = skrov_level_copy(current->scene->level);
        check->fix(level, finding);
        skrov_level_redress(level, finding->pixels);
        if (skrov_level_equal(level, current->scene->level))
            break;
        g_autoptr(SkrovScene) scene = skrov_scene_new(level);
        g_autoptr(SkrovAnalysis) previous = current;
        current = skrov_analysis_new(scene, previous, progress, error);
    }
    return current;
}

typedef struct {
    SkrovFixes *fixes;
    GPtrArray *spent;       /* checks whose fix has nothing to give as the level is now */
    SkrovSolution *landing; /* the search on the level as it is now, once it has been made */
    SkrovProgress *progress;
} Fixer;

static SkrovSolution *search(const Fixer *fixer, const SkrovAnalysis *analysis, double seconds)
{
    SkrovAutopilotRequest request = {analysis->scene,
                                     analysis->reach,
                                     .seconds = seconds,
                                     .first = true,
                                     .try_first = fixer->landing ? fixer->landing->keys : NULL,
                                     .progress = fixer->progress};
    return skrov_autopilot_solve(&request, NULL);
}

static bool has_landed(const SkrovSolution *solution)
{
    return solution && solution->verdict == SKROV_VERDICT_LANDED;
}

static bool has_errors(const SkrovAnalysis *analysis)
{
    return skrov_analysis_count(analysis, SKROV_SEVERITY_ERROR) > 0;
}

/* A way that is still open may have become too long for the fuel, so the level is flown too. */
static bool stays_beatable(Fixer *fixer, const SkrovAnalysis *after)
{
    const SkrovAnalysis *before = fixer->fixes->analysis;
    if (has_errors(after) && !has_errors(before))
        return false;
    if (!fixer->landing && before->scene->level->has_spawn)
        fixer->landing = search(fixer, before, SECONDS_BEFORE);
    SkrovSolution *landing =
        has_landed(fixer->landing) ? search(fixer, after, SECONDS_AFTER) : NULL;
    if (has_landed(fixer->landing) && !has_landed(landing)) {
        g_clear_pointer(&landing, skrov_solution_unref);
        return false;
    }
    g_clear_pointer(&fixer->landing, skrov_solution_unref);
    fixer->landing = landing;
    return true;
}

static const SkrovCheck *find_next(const Fixer *fixer)
{
    const GPtrArray *findings = fixer->fixes->analysis->findings;
    for (guint i = 0; i < findings->len; i++) {
        const SkrovFinding *finding = findings->pdata[i];
        if (skrov_finding_has_fix(finding) && !finding->may_be_meant &&
            !g_ptr_array_find(fixer->spent, finding->check, NULL))
            return finding->check;
    }
    return NULL;
}

static void try_fix(Fixer *fixer, const SkrovCheck *check)
{
    SkrovFixes *fixes = fixer->fixes;
    g_autoptr(SkrovAnalysis) after = skrov_fix_one(fixes->analysis, check, fixer->progress, NULL);
    if (after && after != fixes->analysis) {
        if (stays_beatable(fixer, after)) {
            skrov_analysis_unref(fixes->analysis);
            fixes->analysis = g_steal_pointer(&after);
            if (!g_ptr_array_find(fixes->applied, check, NULL))
                g_ptr_array_add(fixes->applied, (gpointer)check);
            /* One fix can bring another fault to light, or make a harmful fix harmless. */
            g_ptr_array_set_size(fixer->spent, 0);
            g_ptr_array_set_size(fixes->withheld, 0);
        } else {
            g_ptr_array_add(fixes->withheld, (gpointer)check);
        }
    }
    g_ptr_array_add(fixer->spent, (gpointer)check);
}

SkrovFixes *skrov_fix_all(const SkrovAnalysis *analysis, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovFixes) fixes = g_new(SkrovFixes, 1);
    *fixes = (SkrovFixes){skrov_analysis_ref(analysis), g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(GPtrArray) spent = g_ptr_array_new();
    Fixer fixer = {fixes, spent, .progress = progress};
    for (uint32_t pass = 0;
         pass < MOST_PASSES && find_next(&fixer) && !skrov_progress_is_cancelled(progress); pass++)
        try_fix(&fixer, find_next(&fixer));
    g_clear_pointer(&fixer.landing, skrov_solution_unref);
    return skrov_progress_check(progress, error) ? g_steal_pointer(&fixes) : NULL;
}

void skrov_fixes_free(SkrovFixes *fixes)
{
    skrov_analysis_unref(fixes->analysis);
    g_ptr_array_unref(fixes->applied);
    g_ptr_array_unref(fixes->withheld);
    g_free(fixes);
}
