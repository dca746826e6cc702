#include "assessment.h"

#include "start.h"

enum {
    HALVINGS = 5,
    HALVING_TRIES = 32,
    AIMED_BATCH = 24,
    MOST_AIMED_TRIES = 192,
    NO_WAY = 120, /* the quick grade of a level whose goal is cut off */
};

SkrovAssessment *skrov_assessment_new(const SkrovLevel *level)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    return skrov_assessment_new_for_scene(scene, NULL);
}

SkrovAssessment *skrov_assessment_new_for_scene(const SkrovScene *scene,
                                                const SkrovAnalysis *analysis)
{
    SkrovAssessment *assessment = g_new(SkrovAssessment, 1);
    *assessment = (SkrovAssessment){skrov_scene_ref(scene),
                                    analysis ? skrov_reach_ref(analysis->reach) : NULL,
                                    analysis ? skrov_analysis_ref(analysis) : NULL};
    return assessment;
}

void skrov_assessment_free(SkrovAssessment *assessment)
{
    g_clear_pointer(&assessment->playtest, skrov_playtest_unref);
    g_clear_pointer(&assessment->route, skrov_track_unref);
    g_clear_pointer(&assessment->solution, skrov_solution_unref);
    g_clear_pointer(&assessment->analysis, skrov_analysis_unref);
    g_clear_pointer(&assessment->reach, skrov_reach_unref);
    skrov_scene_unref(assessment->scene);
    g_free(assessment);
}

/* Flies a pilot of that skill only until it is clear whether half of its tries land. */
static SkrovQuickGrade compare_with_aim(SkrovTrial trial, float aim)
{
    g_autoptr(SkrovPractice) practice = skrov_practice_new(trial, (SkrovPilot){aim, 1});
    for (uint32_t tries = AIMED_BATCH; tries <= MOST_AIMED_TRIES; tries += AIMED_BATCH) {
        g_auto(SkrovResults) results = skrov_practice_fly(practice, tries);
        double surplus = results.landed - tries / 2.0;
        if (fabs(surplus) > 1.1 * sqrt(tries))
            return (SkrovQuickGrade){surplus > 0 ? aim - 1 : aim + 1};
    }
    return (SkrovQuickGrade){aim};
}

static SkrovQuickGrade grade_quickly(SkrovTrial trial, SkrovAssessmentRequest request)
{
    if (!trial.ways)
        return (SkrovQuickGrade){NO_WAY};
    if (request.has_aim)
        return compare_with_aim(trial, (float)request.aim);

    float skill = 50;
    for (int32_t i = 0;; i++) {
        g_autoptr(SkrovPractice) practice = skrov_practice_new(trial, (SkrovPilot){skill, 1});
        g_auto(SkrovResults) results = skrov_practice_fly(practice, HALVING_TRIES);
        float rate = (float)skrov_results_get_rate(&results);
        if (i + 1 == HALVINGS)
            return (SkrovQuickGrade){skill + 20 * (0.5F - rate)};
        skill += (rate < 0.5F ? 25.0F : -25.0F) / (float)(1 << i);
    }
}

static bool check(SkrovAssessment *self, SkrovAssessmentRequest request, SkrovProgress *progress,
                  GError **error)
{
    self->analysis = skrov_analysis_new(self->scene, request.earlier, progress, error);
    if (self->analysis && !self->reach)
        self->reach = skrov_reach_ref(self->analysis->reach);
    return self->analysis != NULL;
}

static bool prove(SkrovAssessment *self, SkrovAutopilotRequest search, SkrovProgress *progress,
                  GError **error)
{
    search.scene = self->scene;
    search.reach = self->reach;
    search.progress = progress;
    self->solution = skrov_autopilot_solve(&search, error);
    self->route = self->solution
                      ? skrov_track_new(self->scene, NULL, self->solution->keys, progress, error)
                      : NULL;
    return self->route != NULL;
}

static bool grade(SkrovAssessment *self, SkrovAssessmentRequest request, SkrovProgress *progress,
                  GError **error)
{
    if (!self->reach)
        self->reach = skrov_reach_new(self->scene, request.earlier ? request.earlier->reach : NULL,
                                      progress, error);
    if (!self->reach)
        return false;
    uint32_t runs = request.runs ? request.runs : SKROV_PLAYTEST_RUNS;
    uint32_t seed = request.runs ? request.seed : SKROV_PLAYTEST_SEED;
    if (request.parts & SKROV_ASSESS_QUICK_GRADE) {
        g_autoptr(SkrovWays) ways =
            self->reach->goal_reachable ? skrov_ways_new(self->reach, progress, NULL) : NULL;
        self->quick = grade_quickly((SkrovTrial){ways, seed, progress}, request);
    }
    if (!(request.parts & SKROV_ASSESS_FULL_GRADE))
        return skrov_progress_check(progress, error);
    self->playtest = skrov_playtest_new(self->reach, runs, seed, progress, error);
    return self->playtest != NULL;
}

bool skrov_assessment_run(SkrovAssessment *assessment, SkrovAssessmentRequest request,
                          SkrovProgress *progress, GError **error)
{
    SkrovAssessmentParts parts = request.parts;
    return (!(parts & SKROV_ASSESS_CHECKS) || check(assessment, request, progress, error)) &&
           (!(parts & SKROV_ASSESS_PROOF) || prove(assessment, request.search, progress, error)) &&
           (!(parts & (SKROV_ASSESS_QUICK_GRADE | SKROV_ASSESS_FULL_GRADE)) ||
            grade(assessment, request, progress, error));
}

SkrovAssessment *skrov_assess(const SkrovLevel *level, SkrovAssessmentRequest request,
                              SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovAssessment) assessment = skrov_assessment_new(level);
    return skrov_assessment_run(assessment, request, progress, error) ? g_steal_pointer(&assessment)
                                                                      : NULL;
}

char *skrov_analysis_dup_blocker(const SkrovAnalysis *analysis)
{
    static const char *const ids[] = {"no-spawn",      "no-goal",        "opaque-mask",
                                      "spawn-blocked", "missing-sprite", "not-analysed"};
    const SkrovSettings *settings = analysis->scene->level->settings;
    if (!settings->game->problem && !skrov_settings_allow_ending(settings))
        return skrov_start_describe_no_route(analysis->scene);
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        const SkrovFinding *finding = skrov_analysis_find(analysis, ids[i]);
        if (finding)
            return g_strdup(finding->message);
    }
    return skrov_settings_dup_flight_obstacle(settings);
}
