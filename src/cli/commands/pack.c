#include "base/job.h"
#include "cli/call.h"
#include "cli/output.h"
#include "cli/packs.h"
#include "cli/playtest-output.h"
#include "cli/work.h"
#include "export/pack-report.h"

typedef struct {
    const SkrovCall *call;
    const SkrovPack *pack;
    const char *report; /* NULL for none */
    double seconds;
    GPtrArray *summaries;
    GPtrArray *recordings;
    SkrovPilot testers;        /* with a pace of 0 for none */
    SkrovPackTesters *flights; /* NULL for none */
} Job;

static void job_clear(Job *job)
{
    g_clear_pointer(&job->flights, skrov_pack_testers_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

typedef struct {
    SkrovSummaryRequest request;
    SkrovSummary *summary;
} Step;

/* A proof only saves the search, so one that cannot be read is left out. */
static SkrovReplay *load_proof(const SkrovCall *call, const char *level)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(level, call->game);
    g_autofree char *path = skrov_file_set_dup_proof(files);
    SkrovReplay *proof = NULL;
    g_autoptr(GError) error = NULL;
    if (!skrov_path_is_builtin(level) && skrov_path_is_plain_file(path) &&
        !skrov_call_load_replay(call, path, &proof, &error))
        skrov_print_error("%s", error->message);
    return proof;
}

static bool summarise(gpointer data, SkrovProgress *progress, GError **error)
{
    Step *step = data;
    step->summary = skrov_summary_new(&step->request, progress, error);
    return step->summary != NULL;
}

/* Fails only when cancelled. */
static SkrovSummary *judge_level(const Job *job, guint index, GError **error)
{
    const char *name = job->pack->names->pdata[index];
    const char *path = job->pack->paths->pdata[index];
    g_autoptr(GError) failure = NULL;
    g_autoptr(SkrovLevel) level = skrov_call_load_pack_level(job->call, path, &failure);
    if (!level && !skrov_error_is_cancelled(failure))
        return skrov_summary_new_unreadable(name, failure->message);
    if (!level) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    g_autoptr(GByteArray) proof = load_proof(job->call, path);
    g_autofree char *recorded_name = skrov_dup_recorded_name(path);
    Step step = {{name, level, proof, job->seconds, job->report ? SKROV_REPORT_PICTURE_SIDE : 0,
                  job->testers, job->flights ? job->flights->by_level->pdata[index] : NULL,
                  recorded_name}};
    g_autofree char *label = g_strdup_printf(_("Level %u of %u"), index + 1, job->pack->paths->len);
    return skrov_work_run(label, summarise, &step, error) ? step.summary : NULL;
}

static bool learn_from_testers(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    SkrovPackFlights flights = skrov_call_describe_flights(job->call, job->pack, job->recordings);
    g_autoptr(SkrovPackTesters) testers = skrov_pack_testers_new(&flights, progress, error);
    if (!testers || !skrov_pack_testers_check(testers, error))
        return false;
    job->testers = testers->pilot;
    job->flights = g_steal_pointer(&testers);
    return true;
}

/* `report` is NULL for none. */
static bool judge_levels(const Job *job, SkrovPackReport *report, GError **error)
{
    for (guint i = 0; i < job->pack->paths->len; i++) {
        SkrovSummary *summary = judge_level(job, i, error);
        if (!summary)
            return false;
        g_ptr_array_add(job->summaries, summary);
        if (report && !skrov_pack_report_take_picture(report, summary, error))
            return false;
    }
    return true;
}

/* The levels are judged only once the file is known to be writable. */
static bool write_report(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const Job *job = data;
    g_autoptr(SkrovPackReport) report = skrov_pack_report_new(error);
    return report && judge_levels(job, report, error) &&
           skrov_pack_report_write(report, file, job->pack, job->summaries, job->testers, error);
}

/* By their names, so that a level which cannot be read is safe too. */
static bool check_report_path(const Job *job, GError **error)
{
    SkrovOutputGuard *guard = job->call->guard;
    skrov_output_guard_add_file(guard, job->call->operands[0], SKROV_FILE_ROLE_OTHER);
    for (guint i = 0; i < job->pack->paths->len; i++) {
        g_autoptr(SkrovFileSet) files =
            skrov_file_set_new_for_game(job->pack->paths->pdata[i], job->call->game);
        g_autofree char *proof = skrov_file_set_dup_proof(files);
        skrov_output_guard_add_level(guard, files);
        skrov_output_guard_add_file(guard, proof, SKROV_FILE_ROLE_REPLAY);
    }
    return skrov_call_check_output(job->call, job->report, SKROV_FILE_ROLE_OTHER, error);
}

static JsonArray *new_findings(const SkrovSummary *summary)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < summary->remarks->len; i++) {
        const SkrovRemark *remark = &g_array_index(summary->remarks, SkrovRemark, i);
        JsonObject *json = json_object_new();
        json_object_set_string_member(json, "id", remark->id);
        json_object_set_string_member(json, "severity", skrov_severity_name(remark->severity));
        json_object_set_int_member(json, "x", remark->at.x);
        json_object_set_int_member(json, "y", remark->at.y);
        json_object_set_int_member(json, "count", (gint64)remark->count);
        json_object_set_string_member(json, "message", remark->message);
        json_array_add_object_element(list, json);
    }
    return list;
}

static JsonObject *new_testers(const SkrovSummary *summary)
{
    JsonObject *json = json_object_new();
    json_object_set_int_member(json, "runs", summary->testers.tries);
    json_object_set_int_member(json, "landed", summary->testers.landed);
    if (summary->testers.landed > 0)
        json_object_set_int_member(json, "median_ticks", summary->testers.median_ticks);
    else
        json_object_set_null_member(json, "median_ticks");
    return json;
}

static void print_json(const GPtrArray *summaries, SkrovPilot testers)
{
    JsonArray *levels = json_array_new();
    for (guint i = 0; i < summaries->len; i++) {
        const SkrovSummary *summary = summaries->pdata[i];
        JsonObject *json = json_object_new();
        json_object_set_string_member(json, "level", summary->name);
        json_object_set_string_member(json, "outcome", summary->outcome);
        if (summary->difficulty >= 0)
            json_object_set_int_member(json, "difficulty", summary->difficulty);
        else
            json_object_set_null_member(json, "difficulty");
        if (summary->has_medals)
            skrov_json_set_medals(json, &summary->medals);
        else
            json_object_set_null_member(json, "medals");
        json_object_set_array_member(json, "findings", new_findings(summary));
        json_object_set_boolean_member(json, "spike", skrov_summaries_spike_at(summaries, i));
        if (summary->testers.tries > 0)
            json_object_set_object_member(json, "testers", new_testers(summary));
        json_array_add_object_element(levels, json);
    }
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_array_member(root, "levels", levels);
    if (testers.pace > 0)
        skrov_json_set_testers(root, &testers);
    skrov_print_json(root);
}

static void print_text(const GPtrArray *summaries, SkrovPilot testers)
{
    g_autofree char *likeness = skrov_pilot_describe(testers);
    if (testers.pace > 0)
        skrov_print("%s: %s", _("Testers"), likeness);
    for (guint i = 0; i < summaries->len; i++) {
        const SkrovSummary *summary = summaries->pdata[i];
        g_autofree char *rating = skrov_difficulty_format(summary->difficulty);
        if (summary->verdict)
            skrov_print("%s: %s", summary->name, summary->verdict);
        if (summary->difficulty >= 0)
            skrov_print("%s: %s", summary->name, rating);
        g_autofree char *alike = skrov_summary_describe_testers(summary);
        if (alike)
            skrov_print("%s: %s", summary->name, alike);
        if (skrov_summaries_spike_at(summaries, i))
            skrov_print(_("%s: far harder than the levels round it"), summary->name);
        for (guint j = 0; j < summary->remarks->len; j++) {
            const SkrovRemark *remark = &g_array_index(summary->remarks, SkrovRemark, j);
            skrov_print("%s:%d,%d: %s: %s [%s]", summary->name, remark->at.x, remark->at.y,
                        skrov_severity_describe(remark->severity), remark->message, remark->id);
        }
    }
}

static bool run_pack(SkrovCall *call, GError **error)
{
    g_autofree char *report = NULL;
    g_autofree char *seconds = NULL;
    g_auto(GStrv) replays = NULL;
    const GOptionEntry options[] = {
        {"report", 0, 0, G_OPTION_ARG_FILENAME, &report, N_("Write a report, as one HTML page"),
         N_("FILE")},
        {"seconds", 0, 0, G_OPTION_ARG_FILENAME, &seconds,
         N_("The longest search for each level (10 by default)"), N_("N")},
        {"replays", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &replays,
         N_("Also rate by a pilot like the testers in these flights: a file or a folder"),
         N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GPtrArray) summaries =
        g_ptr_array_new_with_free_func((GDestroyNotify)skrov_summary_free);
    g_auto(Job) job = {call, .summaries = summaries};
    if (!skrov_call_parse(call, options, error) ||
        !skrov_parse_number("--seconds", seconds, 0.01, 86400, &job.seconds, error))
        return false;
    if (report && !*report)
        return skrov_call_fail_usage(call, error, _("the name of a file is missing"));
    g_autoptr(SkrovPack) pack = skrov_call_load_pack(call, call->operands[0], error);
    if (!pack)
        return false;
    job.pack = pack;
    job.report = report;
    g_autoptr(GPtrArray) recordings = job.recordings =
        skrov_call_load_recordings(call, replays, error);
    if (!recordings || (report && !check_report_path(&job, error)) ||
        (replays &&
         !skrov_work_run(_("Learning from the testers"), learn_from_testers, &job, error)))
        return false;
    if (report ? !skrov_call_write(call, report, write_report, &job, error)
               : !judge_levels(&job, NULL, error))
        return false;

    (call->json ? print_json : print_text)(summaries, job.testers);
    for (guint i = 0; i < summaries->len; i++) {
        if (!skrov_summary_passes(summaries->pdata[i]))
            call->status = SKROV_EXIT_NEGATIVE;
    }
    return true;
}

const SkrovCommand skrov_command_pack = {
    .name = "pack",
    .usage = N_("PACK"),
    .summary = N_("Check, solve and rate every level of a pack"),
    .flags = SKROV_COMMAND_WRITES | SKROV_COMMAND_TAKES_SETTINGS,
    .run = run_pack,
};
