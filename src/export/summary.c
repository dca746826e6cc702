#include "summary.h"

#include "analysis/assessment.h"
#include "analysis/playtest/people.h"
#include "analysis/start.h"
#include "level/settings/ignored-mission.h"
#include "render/picture.h"

enum {

    SPIKE = 15, /* points of difficulty */
};

static void clear_remark(gpointer remark)
{
    g_free(((SkrovRemark *)remark)->message);
}

SkrovSummary *skrov_summary_new_empty(const char *name)
{
    SkrovSummary *summary = g_new(SkrovSummary, 1);
    *summary = (SkrovSummary){skrov_printable(name), .outcome = "not-flown", .difficulty = -1,
                              .needs_landing = true,
                              .remarks = g_array_new(FALSE, FALSE, sizeof(SkrovRemark))};
    g_array_set_clear_func(summary->remarks, clear_remark);
    return summary;
}

void skrov_summary_free(SkrovSummary *summary)
{
    g_free(summary->name);
    g_free(summary->title);
    g_free(summary->verdict);
    g_array_unref(summary->remarks);
    g_clear_pointer(&summary->picture, g_bytes_unref);
    g_free(summary);
}

SkrovSummary *skrov_summary_new_unreadable(const char *name, const char *why)
{
    SkrovSummary *summary = skrov_summary_new_empty(name);
    SkrovRemark remark = {"unreadable", SKROV_SEVERITY_ERROR, .count = 1, skrov_printable(why)};
    g_array_append_val(summary->remarks, remark);
    return summary;
}

static void add_findings(SkrovSummary *summary, const SkrovAnalysis *analysis)
{
    for (guint i = 0; i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        SkrovRemark remark = {finding->check->id,
                              finding->check->severity,
                              {finding->x, finding->y},
                              finding->count,
                              g_strdup(finding->message)};
        g_array_append_val(summary->remarks, remark);
    }
}

static bool is_sealed(const SkrovAnalysis *analysis)
{
    return analysis->passage.kind != SKROV_PASSAGE_NONE &&
           analysis->passage.kind != SKROV_PASSAGE_TIGHTEST;
}

static void add_blockage(SkrovSummary *summary, const SkrovAnalysis *analysis)
{
    const SkrovPoint *ends = analysis->passage.ends;
    const SkrovLevel *level = analysis->scene->level;
    summary->blockage.exists = is_sealed(analysis);
    summary->blockage.place =
        (SkrovVector){(float)(ends[0].x + ends[1].x + 1) / 2 / (float)level->width,
                      (float)(ends[0].y + ends[1].y + 1) / 2 / (float)level->height};
}

static GBytes *draw(SkrovFrame frame, int32_t side)
{
    static const SkrovOverlay *const of_sealed[] = {&skrov_overlay_spawn, &skrov_overlay_reach,
                                                    &skrov_overlay_objects, NULL};
    static const SkrovOverlay *const shown[] = {&skrov_overlay_spawn, &skrov_overlay_objects,
                                                &skrov_overlay_route, &skrov_overlay_heat, NULL};
    if (side == 0)
        return NULL;
    frame.shown = is_sealed(frame.analysis) ? of_sealed : shown;
    frame.wordless = side < SKROV_REPORT_PICTURE_SIDE;
    side = MIN(side, MAX(frame.level->width, frame.level->height));
    frame.view = skrov_viewport_new_fitting(frame.level, (SkrovPoint){side, side}, 1);
    return skrov_frame_draw_png(&frame);
}

/* A flight with a stand-in would prove nothing. The findings say why. */
static bool lacks_a_file(const SkrovAnalysis *analysis)
{
    return analysis->scene->level->settings->game->problem ||
           skrov_analysis_find(analysis, "missing-sprite");
}

static void add_flights(SkrovSummary *summary, const SkrovAssessment *assessment)
{
    const SkrovSettings *settings = assessment->scene->level->settings;
    const SkrovSolution *solution = assessment->solution;
    const SkrovPlaytest *playtest = assessment->playtest;
    summary->outcome = skrov_verdict_name(solution->verdict);
    summary->landed = solution->verdict == SKROV_VERDICT_LANDED;
    /* The time of the first landing that was found would say nothing of the level. */
    summary->verdict =
        summary->landed && !solution->first_flight_only
            ? skrov_settings_qualify_verdict(
                  settings, g_strdup_printf(_("Beatable by %s"), settings->ship->name))
            : skrov_solution_describe(solution, assessment->scene);
    summary->difficulty = playtest->is_rated ? playtest->difficulty : -1;
    summary->has_medals = playtest->has_landing;
    summary->medals = playtest->medals;
}

static void add_testers(SkrovSummary *summary, const SkrovPlaytest *playtest, SkrovPilot pilot,
                        const SkrovProgress *progress)
{
    g_auto(SkrovResults) results = skrov_playtest_fly(playtest, pilot, progress);
    summary->testers.tries = results.runs->len;
    summary->testers.landed = results.landed;
    summary->testers.median_ticks = results.median_ticks;
}

static void add_testers_flights(SkrovSummary *summary, const SkrovScene *scene,
                                const SkrovSummaryRequest *request, const SkrovProgress *progress)
{
    g_autoptr(SkrovPeople) people =
        skrov_people_replay(scene, request->flights, request->recorded_name, progress);
    summary->flights.tries = people->results.runs->len;
    summary->flights.landed = people->results.landed;
    summary->flights.median_ticks = people->results.median_ticks;
    summary->flights.flagged = people->flagged;
}

SkrovSummary *skrov_summary_new(const SkrovSummaryRequest *request, SkrovProgress *progress,
                                GError **error)
{
    const SkrovSettings *settings = request->level->settings;
    g_autoptr(SkrovAssessment) assessment = skrov_assess(
        request->level, (SkrovAssessmentRequest){SKROV_ASSESS_CHECKS}, progress, error);
    if (!assessment)
        return NULL;
    g_autoptr(SkrovSummary) summary = skrov_summary_new_empty(request->name);
    summary->title = g_strdup(settings->title);
    summary->own_medals = settings->medals;
    add_findings(summary, assessment->analysis);
    add_blockage(summary, assessment->analysis);

    summary->needs_landing = settings->game->problem || skrov_settings_allow_ending(settings);
    if (!summary->needs_landing) {
        summary->verdict = skrov_start_describe_no_route(assessment->scene);
    } else if (!lacks_a_file(assessment->analysis)) {
        SkrovAssessmentRequest flights = {
            SKROV_ASSESS_PROOF | SKROV_ASSESS_FULL_GRADE,
            .search = {.seconds = request->seconds, .first = true, .try_first = request->proof}};
        if (!skrov_assessment_run(assessment, flights, progress, error))
            return NULL;
        add_flights(summary, assessment);
        if (request->testers.pace > 0 && assessment->playtest->is_rated)
            add_testers(summary, assessment->playtest, request->testers, progress);
        if (request->flights)
            add_testers_flights(summary, assessment->scene, request, progress);
        if (!skrov_progress_check(progress, error))
            return NULL;
    }
    summary->picture = draw(
        (SkrovFrame){request->level, .scene = assessment->scene, .analysis = assessment->analysis,
                     .route = assessment->route, .playtest = assessment->playtest},
        request->picture_side);
    return g_steal_pointer(&summary);
}

const SkrovMedals *skrov_summary_get_medals(const SkrovSummary *summary)
{
    const SkrovMedals *own = &summary->own_medals;
    if (skrov_medals_are_set(own))
        return own;
    return summary->has_medals ? &summary->medals : NULL;
}

char *skrov_summary_describe_testers(const SkrovSummary *summary)
{
    if (summary->testers.landed == 0)
        return summary->testers.tries > 0 ? g_strdup(_("Like your testers: none land")) : NULL;
    return g_strdup_printf(_("Like your testers: %.0f %% land, in %.1f s"),
                           MAX(100.0 * summary->testers.landed / summary->testers.tries, 1),
                           (double)summary->testers.median_ticks / SKROV_TICKS_PER_SECOND);
}

bool skrov_summary_passes(const SkrovSummary *summary)
{
    /* The gravest comes first. */
    return (summary->landed || !summary->needs_landing) &&
           (summary->remarks->len == 0 ||
            g_array_index(summary->remarks, SkrovRemark, 0).severity != SKROV_SEVERITY_ERROR);
}

/* Of the nearest rated level that way; negative if there is none. */
static int32_t find_next_difficulty(const GPtrArray *summaries, guint index, int32_t step)
{
    for (int32_t i = (int32_t)index + step; i >= 0 && i < (int32_t)summaries->len; i += step) {
        const SkrovSummary *summary = summaries->pdata[i];
        if (summary->difficulty >= 0)
            return summary->difficulty;
    }
    return -1;
}

bool skrov_summaries_spike_at(const GPtrArray *summaries, guint index)
{
    const SkrovSummary *summary = summaries->pdata[index];
    int32_t next = find_next_difficulty(summaries, index, 1);
    /* The last level may well be the hardest by far. */
    return next >= 0 &&
           summary->difficulty >= MAX(next, find_next_difficulty(summaries, index, -1)) + SPIKE;
}
