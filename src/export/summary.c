#include "summary.h"

#include "analysis/autopilot/autopilot.h"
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

static GBytes *draw(SkrovFrame frame, int32_t side)
{
    static const SkrovOverlay *const shown[] = {&skrov_overlay_spawn, &skrov_overlay_objects,
                                                &skrov_overlay_route, &skrov_overlay_heat, NULL};
    if (side == 0)
        return NULL;
    frame.shown = shown;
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

static bool fly(SkrovSummary *summary, const SkrovSummaryRequest *request, SkrovFrame frame,
                SkrovProgress *progress, GError **error)
{
    const SkrovReach *reach = frame.analysis->reach;
    SkrovAutopilotRequest search = {frame.scene,
                                    reach,
                                    .seconds = request->seconds,
                                    .first = true,
                                    .try_first = request->proof,
                                    .progress = progress};
    g_autoptr(SkrovSolution) solution = skrov_autopilot_solve(&search, error);
    g_autoptr(SkrovTrack) route =
        solution ? skrov_track_new(frame.scene, NULL, solution->keys, progress, error) : NULL;
    g_autoptr(SkrovPlaytest) playtest =
        route ? skrov_playtest_new(reach, SKROV_PLAYTEST_RUNS, SKROV_PLAYTEST_SEED, progress, error)
              : NULL;
    if (!playtest)
        return false;

    summary->outcome = skrov_verdict_name(solution->verdict);
    summary->landed = solution->verdict == SKROV_VERDICT_LANDED;
    /* The time of the first landing that was found would say nothing of the level. */
    summary->verdict = summary->landed && !solution->first_flight_only
                           ? g_strdup_printf(_("Beatable by %s"), frame.level->settings->ship->name)
                           : skrov_solution_describe(solution, frame.scene);
    summary->difficulty = playtest->has_goal ? playtest->difficulty : -1;
    summary->has_medals = playtest->has_landing;
    summary->medals = playtest->medals;
    frame.route = route;
    frame.playtest = playtest;
    summary->picture = draw(frame, request->picture_side);
    return true;
}

SkrovSummary *skrov_summary_new(const SkrovSummaryRequest *request, SkrovProgress *progress,
                                GError **error)
{
    const SkrovSettings *settings = request->level->settings;
    g_autoptr(SkrovScene) scene = skrov_scene_new(request->level);
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, progress, error);
    if (!analysis)
        return NULL;
    g_autoptr(SkrovSummary) summary = skrov_summary_new_empty(request->name);
    summary->title = g_strdup(settings->title);
    add_findings(summary, analysis);

    SkrovFrame frame = {request->level, .scene = scene, .analysis = analysis};
    if (!lacks_a_file(analysis))
        return fly(summary, request, frame, progress, error) ? g_steal_pointer(&summary) : NULL;

    summary->picture = draw(frame, request->picture_side);
    return g_steal_pointer(&summary);
}

bool skrov_summary_passes(const SkrovSummary *summary)
{
    /* The gravest comes first. */
    return summary->landed &&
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
