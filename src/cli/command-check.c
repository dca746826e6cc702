#include "analysis/analysis.h"
#include "call.h"
#include "files.h"
#include "output.h"
#include "work.h"

typedef struct {
    SkrovLevel *level;
    bool fix;
    GPtrArray *fixed; /* SkrovCheck */
    SkrovAnalysis *analysis;
} Job;

static bool analyse(Job *job, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(job->level);
    g_autoptr(SkrovAnalysis) previous = job->analysis;
    job->analysis = skrov_analysis_new(scene, previous, progress, error);
    return job->analysis != NULL;
}

/* One cure can bring another fault to light, as when a snapped colour gives the ship a start. */
static const SkrovFinding *find_curable(const Job *job)
{
    for (guint i = 0; i < job->analysis->findings->len; i++) {
        const SkrovFinding *finding = job->analysis->findings->pdata[i];
        if (finding->check->fix && !g_ptr_array_find(job->fixed, finding->check, NULL))
            return finding;
    }
    return NULL;
}

static bool check(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    while (analyse(job, progress, error)) {
        const SkrovFinding *finding = job->fix ? find_curable(job) : NULL;
        if (!finding)
            return true;
        finding->check->fix(job->level, finding);
        g_ptr_array_add(job->fixed, (gpointer)finding->check);
    }
    return false;
}

static void add_json(JsonObject *json, const char *name, const Job *job)
{
    for (guint i = 0; i < job->analysis->findings->len; i++) {
        const SkrovFinding *finding = job->analysis->findings->pdata[i];
        JsonObject *object = json_object_new();
        json_object_set_string_member(object, "level", name);
        json_object_set_string_member(object, "id", finding->check->id);
        json_object_set_string_member(object, "severity",
                                      skrov_severity_name(finding->check->severity));
        json_object_set_int_member(object, "x", finding->x);
        json_object_set_int_member(object, "y", finding->y);
        json_object_set_int_member(object, "count", (gint64)finding->count);
        json_object_set_string_member(object, "message", finding->message);
        json_array_add_object_element(json_object_get_array_member(json, "findings"), object);
    }
    for (guint i = 0; i < job->fixed->len; i++) {
        const SkrovCheck *fixed = job->fixed->pdata[i];
        json_array_add_string_element(json_object_get_array_member(json, "fixed"), fixed->id);
    }
}

static void print_text(const char *name, const Job *job)
{
    static const char *const severities[] = {
        [SKROV_SEVERITY_ERROR] = N_("error"),
        [SKROV_SEVERITY_WARNING] = N_("warning"),
        [SKROV_SEVERITY_NOTE] = N_("note"),
    };
    for (guint i = 0; i < job->fixed->len; i++) {
        const SkrovCheck *fixed = job->fixed->pdata[i];
        skrov_print(_("%s: fixed: %s [%s]"), name, _(fixed->title), fixed->id);
    }
    for (guint i = 0; i < job->analysis->findings->len; i++) {
        const SkrovFinding *finding = job->analysis->findings->pdata[i];
        skrov_print("%s:%d,%d: %s: %s [%s]", name, finding->x, finding->y,
                    _(severities[finding->check->severity]), finding->message, finding->check->id);
    }
    if (job->analysis->findings->len == 0)
        skrov_print(_("%s: no findings"), name);
}

/* With an `output`, reports what is left after the fixes. `json` is NULL for text. */
static bool check_level(SkrovCall *call, const char *path, const char *output, JsonObject *json,
                        GError **error)
{
    g_autoptr(SkrovStored) stored = skrov_load_with_progress(path, error);
    if (!stored)
        return false;
    g_autoptr(SkrovLevel) level = skrov_level_copy(stored->level);
    g_autoptr(GPtrArray) fixed = g_ptr_array_new();
    Job job = {level, output != NULL, fixed};
    if (!skrov_call_apply_settings(call, level, error) ||
        !skrov_work_run(_("Checking"), check, &job, error))
        return false;
    g_autoptr(SkrovAnalysis) analysis = job.analysis;

    /* --ship and --rules say how to check the level, and are no part of the fix. */
    skrov_level_set_settings(level, stored->level->settings);
    if (output && !skrov_save_with_progress(level, output, stored, error))
        return false;

    g_autofree char *name = skrov_printable(path);
    if (analysis->too_large)
        skrov_complain(_("%s: %s; the checks that need one were left out"), name,
                       analysis->too_large);
    if (json)
        add_json(json, name, &job);
    else
        print_text(name, &job);
    if (skrov_analysis_count(analysis, SKROV_SEVERITY_ERROR) > 0)
        call->status = SKROV_EXIT_NEGATIVE;
    return true;
}

static bool run_check(SkrovCall *call, GError **error)
{
    gboolean fix = FALSE;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"fix", 0, 0, G_OPTION_ARG_NONE, &fix, N_("Cure what has a plain cure, and list the rest")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Where to write the fixed level"),
         N_("LEVEL")},
        G_OPTION_ENTRY_NULL,
    };
    if (!skrov_call_parse(call, options, error))
        return false;
    if (!fix != !output)
        return skrov_call_fail_usage(call, error, _("--fix and -o LEVEL go together"));
    if (fix && call->operands[1])
        return skrov_call_fail_usage(call, error, _("--fix takes one level at a time"));

    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_array_member(json, "findings", json_array_new());
    if (fix)
        json_object_set_array_member(json, "fixed", json_array_new());
    for (char **path = call->operands; *path; path++) {
        if (!check_level(call, *path, output, call->json ? json : NULL, error))
            return false;
    }
    if (call->json)
        skrov_print_json(json);
    return true;
}

const SkrovCommand skrov_command_check = {
    .name = "check",
    .usage = N_("LEVEL… [--fix -o LEVEL]"),
    .summary = N_("Look for faults in levels"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_TAKES_MANY,
    .run = run_check,
};
