#include "analysis/assessment.h"
#include "analysis/autopilot/autopilot.h"
#include "cli/call.h"
#include "cli/files.h"
#include "cli/output.h"
#include "cli/work.h"
#include "flight/timeline.h"
#include "io/png/writer.h"
#include "paint/art.h"
#include "render/colour.h"
#include "render/picture.h"

#include <math.h>

enum {
    LONGEST_SIDE = SKROV_MAX_LEVEL_SIDE,
    MOST_PIXELS = 8192 * 8192,
    LAST_TICK = -1,
};

typedef struct {
    const SkrovCall *call;
    const char *output;
    const GPtrArray *overlays;
    SkrovFrame frame;
    SkrovReplay *keys; /* NULL for the autopilot's */
    int32_t tick;

    SkrovAssessment *assessment;
    SkrovTimeline *timeline;
} Job;

static void job_clear(Job *job)
{
    g_clear_pointer(&job->timeline, skrov_timeline_free);
    g_clear_pointer(&job->assessment, skrov_assessment_free);

    g_clear_pointer(&job->keys, g_byte_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static char *list_overlays(void)
{
    GString *text = g_string_new(_("Overlays:"));
    for (const SkrovOverlay *const *overlay = skrov_overlays; *overlay; overlay++) {
        if ((*overlay)->id)
            g_string_append_printf(text, "\n  %-9s %s", (*overlay)->id, _((*overlay)->label));
    }
    return g_string_free(text, FALSE);
}

static bool parse_overlays(const SkrovCall *call, GStrv lists, GPtrArray *shown, GError **error)
{
    g_autofree char *all = lists ? g_strjoinv(",", lists) : g_strdup("");
    g_auto(GStrv) ids = g_strsplit(all, ",", -1);
    for (char **id = ids; *id; id++) {
        const SkrovOverlay *overlay = skrov_overlay_find(g_strstrip(*id));
        if (!overlay)
            return skrov_call_fail_usage(call, error, _("“%s” is not an overlay"), *id);
        g_ptr_array_add(shown, (gpointer)overlay);
    }
    return true;
}

static bool check_size(const Job *job, GError **error)
{
    const SkrovViewport *view = &job->frame.view;
    if (MAX(view->width, view->height) > LONGEST_SIDE ||
        (int64_t)view->width * view->height > MOST_PIXELS) {
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, job->output,
                          _("the picture would be %d×%d, but the limit is %d on a side and %d "
                            "pixels in all; use a smaller --zoom"),
                          view->width, view->height, LONGEST_SIDE, MOST_PIXELS);
    }
    return true;
}

static bool shows_any(const Job *job, SkrovOverlayGroup group, const SkrovOverlay *except)
{
    for (guint i = 0; i < job->overlays->len; i++) {
        const SkrovOverlay *overlay = job->overlays->pdata[i];
        if (overlay->group == group && overlay != except)
            return true;
    }
    return false;
}

static bool shows_flight(const Job *job)
{
    return job->keys || job->tick != LAST_TICK || shows_any(job, SKROV_GROUP_FLIGHT, NULL);
}

static bool analyse(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    SkrovAssessmentRequest request = {
        SKROV_ASSESS_CHECKS |
        (shows_any(job, SKROV_GROUP_PLAYTEST, NULL) ? SKROV_ASSESS_FULL_GRADE : 0)};
    bool done = skrov_assessment_run(job->assessment, request, progress, error);
    job->frame.analysis = job->assessment->analysis;
    job->frame.playtest = job->assessment->playtest;
    return done;
}

static bool find_route(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    SkrovAssessment *assessment = job->assessment;
    /* The first landing is the same on every run, and so is its picture. */
    SkrovAssessmentRequest request = {SKROV_ASSESS_PROOF, .search.first = true};
    if (!skrov_assessment_run(assessment, request, progress, error))
        return false;
    job->frame.route = assessment->route;
    job->frame.ghost =
        assessment->solution->verdict == SKROV_VERDICT_LANDED ? assessment->route : NULL;
    return true;
}

static bool fly(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    job->timeline = skrov_timeline_new(job->frame.scene, NULL);
    skrov_timeline_queue(job->timeline, job->keys ? job->keys : job->assessment->solution->keys);
    if (!skrov_timeline_fill(job->timeline, progress, error))
        return false;
    skrov_timeline_seek(job->timeline, job->tick == LAST_TICK ? UINT32_MAX : (uint32_t)job->tick);
    size_t count = 0;
    job->frame.moment = skrov_timeline_get_present(job->timeline);
    job->frame.trail = skrov_timeline_get_samples(job->timeline, &count);
    job->frame.trail_length =
        job->frame.moment->tick - skrov_timeline_get_first_tick(job->timeline) + 1;
    return true;
}

static bool draw(gpointer data, SkrovProgress *progress, GError **error)
{
    const Job *job = data;
    g_autoptr(cairo_surface_t) surface = skrov_frame_draw_surface(&job->frame);
    if (!skrov_cairo_check(cairo_surface_status(surface), job->output, error))
        return false;

    return skrov_progress_report(progress, 0.5F, error) &&
           skrov_call_write(job->call, job->output, skrov_write_surface, surface, error);
}

static bool render(Job *job, GError **error)
{
    bool analyses = shows_any(job, SKROV_GROUP_ANALYSIS, &skrov_overlay_route) ||
                    shows_any(job, SKROV_GROUP_PLAYTEST, NULL);
    bool searches = skrov_frame_shows(&job->frame, &skrov_overlay_route) ||
                    (shows_flight(job) && !job->keys) ||
                    skrov_frame_shows(&job->frame, &skrov_overlay_ghost);
    job->assessment = skrov_assessment_new(job->frame.level);
    job->frame.scene = job->assessment->scene;
    if ((analyses && !skrov_work_run(_("Analysing"), analyse, job, error)) ||
        (searches && !skrov_work_run(_("Searching"), find_route, job, error)) ||
        (shows_flight(job) && !skrov_work_run(_("Flying"), fly, job, error)) ||
        !skrov_work_run(_("Drawing"), draw, job, error))
        return false;

    if (job->assessment->solution && job->assessment->solution->verdict != SKROV_VERDICT_LANDED) {
        g_autofree char *verdict =
            skrov_solution_describe(job->assessment->solution, job->frame.scene);
        skrov_print_error("%s", verdict);
    }
    return true;
}

/* The pixels whose middles lie on the level. */
static int32_t zoomed(int32_t length, double zoom)
{
    return MAX((int32_t)ceil(length * zoom - 0.5), 1);
}

/* The values of --view. */
static const char *const view_names[] = {"player", "art", "terrain", "guide", NULL};
static const SkrovLook view_looks[] = {SKROV_LOOK_PLAYER, SKROV_LOOK_ART, SKROV_LOOK_CELLS};

static bool write_guide(gpointer data, SkrovProgress *progress, GError **error)
{
    const Job *job = data;
    g_autoptr(SkrovLevel) guide = skrov_level_new_guide(job->frame.level);
    return skrov_call_write(job->call, job->output, skrov_png_write,
                            &(SkrovPngJob){guide, .progress = progress}, error);
}

static bool run_render(SkrovCall *call, GError **error)
{
    g_autofree char *output = NULL;
    g_auto(GStrv) overlays = NULL;
    g_autofree char *keys = NULL;
    g_autofree char *tick = NULL;
    g_autofree char *zoom_text = NULL;
    g_autofree char *view_name = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The PNG file to write"), N_("FILE")},
        {"view", 0, 0, G_OPTION_ARG_FILENAME, &view_name,
         N_("Show what the “player” sees, the “art” or the “terrain”; or write a see-through "
            "“guide”"),
         N_("VIEW")},
        {"overlay", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &overlays,
         N_("Draw these overlays, which are listed below"), N_("ID,…")},
        {"keys", 0, 0, G_OPTION_ARG_FILENAME, &keys, N_("Draw this replay’s path and its ship"),
         N_("FILE")},
        {"tick", 0, 0, G_OPTION_ARG_FILENAME, &tick,
         N_("Show the flight at this tick instead of its end"), N_("N")},
        {"zoom", 0, 0, G_OPTION_ARG_FILENAME, &zoom_text,
         N_("Pixels of the picture to one of the level (1 by default)"), N_("N")},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *description = list_overlays();
    call->description = description;
    g_auto(Job) job = {call, .frame.report = true, .tick = LAST_TICK};
    g_autoptr(GPtrArray) shown = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    double zoom = 1;
    int32_t view = -1;
    if (!skrov_call_parse(call, options, error) ||
        !skrov_parse_choice("--view", view_name, view_names, &view, error) ||
        !parse_overlays(call, overlays, shown, error) ||
        !skrov_parse_integer("--tick", tick, 0, SKROV_MAX_REPLAY_TICKS, &job.tick, error) ||
        !skrov_parse_number("--zoom", zoom_text, SKROV_MIN_ZOOM, SKROV_MAX_ZOOM, &zoom, error))
        return false;
    if (!output || !*output)
        return skrov_call_fail_usage(call, error, _("-o FILE is missing"));

    bool is_guide = view == G_N_ELEMENTS(view_looks);
    if (is_guide && (overlays || keys || tick || zoom_text))
        return skrov_call_fail_usage(call, error, _("a guide has no overlays, flight or zoom"));

    job.frame.look = view < 0 || is_guide ? SKROV_LOOK_EDITING : view_looks[view];
    job.output = output;
    if (!skrov_call_load_replay(call, keys, &job.keys, error))
        return false;
    g_autoptr(SkrovLevel) level = skrov_call_load_level(call, call->operands[0], error);
    if (!level)
        return false;
    job.overlays = shown;
    if (shows_flight(&job))
        g_ptr_array_add(shown, (gpointer)&skrov_overlay_trail);
    job.frame.shown = (const SkrovOverlay **)shown->pdata;
    job.frame.level = level;
    job.frame.view =
        (SkrovViewport){zoomed(level->width, zoom), zoomed(level->height, zoom), 1, zoom};
    if (!skrov_call_check_output(call, output, SKROV_FILE_ROLE_OTHER, error) ||
        !(is_guide ? skrov_work_run(_("Drawing"), write_guide, &job, error)
                   : check_size(&job, error) && render(&job, error)))
        return false;
    skrov_warn_unless_named_png(output);
    if (call->json) {
        g_autoptr(JsonObject) json = json_object_new();
        skrov_print_json(json);
    }
    return true;
}

const SkrovCommand skrov_command_render = {
    .name = "render",
    .usage = N_("LEVEL -o FILE"),
    .summary = N_("Draw a level, with overlays and a replay’s path"),
    .flags = SKROV_COMMAND_WRITES | SKROV_COMMAND_TAKES_SETTINGS,
    .run = run_render,
};
