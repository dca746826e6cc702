#include "analysis/assessment.h"
#include "analysis/checks/fixes.h"
#include "base/job.h"
#include "cli/call.h"
#include "cli/files.h"
#include "cli/output.h"
#include "cli/work.h"

typedef struct {
    const SkrovLevel *level;
    bool fix;
    SkrovAnalysis *analysis; /* after any fixes */
    SkrovFixes *fixes;
} Job;

static void job_clear(Job *job)
{
    g_clear_pointer(&job->analysis, skrov_analysis_unref);
    g_clear_pointer(&job->fixes, skrov_fixes_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static bool check(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    g_autoptr(SkrovAssessment) assessment =
        skrov_assess(job->level, (SkrovAssessmentRequest){SKROV_ASSESS_CHECKS}, progress, error);
    const SkrovAnalysis *analysis = assessment ? assessment->analysis : NULL;
    job->fixes = analysis && job->fix ? skrov_fix_all(analysis, progress, error) : NULL;
    if (!analysis || (job->fix && !job->fixes))
        return false;
    job->analysis = skrov_analysis_ref(job->fixes ? job->fixes->analysis : analysis);
    return true;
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
    for (guint i = 0; job->fixes && i < job->fixes->applied->len; i++) {
        const SkrovCheck *fixed = job->fixes->applied->pdata[i];
        json_array_add_string_element(json_object_get_array_member(json, "fixed"), fixed->id);
    }
}

static void print_text(const char *name, const Job *job)
{

    for (guint i = 0; job->fixes && i < job->fixes->applied->len; i++) {
        const SkrovCheck *fixed = job->fixes->applied->pdata[i];
        skrov_print(_("%s: fixed: %s [%s]"), name, _(fixed->title), fixed->id);
    }
    for (guint i = 0; i < job->analysis->findings->len; i++) {
        const SkrovFinding *finding = job->analysis->findings->pdata[i];
        skrov_print("%s:%d,%d: %s: %s [%s]", name, finding->x, finding->y,
                    skrov_severity_describe(finding->check->severity), finding->message,
                    finding->check->id);
    }
    if (job->analysis->findings->len == 0)
        skrov_print(_("%s: no findings"), name);
}

static bool save_fixed(const Job *job, const SkrovSettings *settings, SkrovSaveRequest request,
                       GError **error)
{
    g_autoptr(SkrovLevel) level = skrov_level_copy(job->analysis->scene->level);
    /* --ship and --rules say how to check the level, and are no part of the fix. */
    g_autoptr(SkrovSettings) fixed = skrov_settings_copy(level->settings);
    skrov_settings_set_ship(fixed, settings->ship);
    fixed->preset = settings->preset;
    fixed->rules = settings->rules;
    skrov_level_set_settings(level, fixed);
    if (!skrov_save_with_progress(level, request, error))
        return false;
    for (guint i = 0; i < job->fixes->withheld->len; i++) {
        const SkrovCheck *withheld = job->fixes->withheld->pdata[i];
        skrov_print_error(
            _("%s: the fix for %s was left out, because it would make the level unbeatable"),
            request.path, withheld->id);
    }
    return true;
}

/* With an `output`, reports what is left after the fixes. `json` is NULL for text. */
static bool check_level(SkrovCall *call, const char *path, const char *output, JsonObject *json,
                        GError **error)
{
    g_autoptr(SkrovDiskState) disk = output ? skrov_call_load_disk_state(call, path, error)
                                            : skrov_load_with_progress(path, call->game, error);
    if (!disk)
        return false;
    g_autoptr(SkrovLevel) level = skrov_level_copy(disk->level);
    SkrovSaveRequest request = skrov_call_request_save(call, output, disk);
    if (output && !skrov_keep_settings_of_output(level, &request, error))
        return false;
    g_autoptr(SkrovSettings) settings = skrov_settings_ref(level->settings);
    g_auto(Job) job = {level, output != NULL};
    if (!skrov_call_apply_settings(call, level, error) ||
        !skrov_work_run(_("Checking"), check, &job, error) ||
        (output && !save_fixed(&job, settings, request, error)))
        return false;

    g_autofree char *name = skrov_printable(path);
    if (json)
        add_json(json, name, &job);
    else
        print_text(name, &job);
    if (skrov_analysis_count(job.analysis, SKROV_SEVERITY_ERROR) > 0)
        call->status = MAX(call->status, SKROV_EXIT_NEGATIVE);
    return true;
}

/* What tells one level from another, whichever of its files names it. */
static char *identify_level(const SkrovFileSet *files)
{
    GString *identity = g_string_new(NULL);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (!files->paths[part])
            continue;
        g_autofree char *target = skrov_path_follow_links(files->paths[part]);
        g_autofree char *absolute = skrov_path_absolute(target);
        g_string_append_printf(identity, "%s//", absolute);
    }
    return g_string_free(identity, FALSE);
}

/* Each level once, as `*.png` names both files of a pair; by its art if that is among the names. */
static GPtrArray *list_levels(char **paths, const SkrovGame *game)
{
    GPtrArray *levels = g_ptr_array_new();
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **path = paths; *path; path++) {
        g_autoptr(SkrovFileSet) files = skrov_file_set_new_for_game(*path, game);
        g_autofree char *identity =
            skrov_file_exists(*path) ? identify_level(files) : g_strdup(*path);
        gpointer place;
        if (!g_hash_table_lookup_extended(places, identity, NULL, &place)) {
            g_hash_table_insert(places, g_steal_pointer(&identity), GUINT_TO_POINTER(levels->len));
            g_ptr_array_add(levels, *path);
        } else if (g_str_equal(*path, skrov_file_set_get_main(files))) {
            levels->pdata[GPOINTER_TO_UINT(place)] = *path;
        }
    }
    return levels;
}

/* A level that cannot be read does not hide what is wrong with the others. */
static bool check_levels(SkrovCall *call, const char *output, JsonObject *json, GError **error)
{
    g_autoptr(GPtrArray) levels = list_levels(call->operands, call->game);
    bool any_checked = false;
    for (guint i = 0; i < levels->len; i++) {
        g_autoptr(GError) failure = NULL;
        if (check_level(call, levels->pdata[i], output, call->json ? json : NULL, &failure)) {
            any_checked = true;
        } else if (skrov_error_is_cancelled(failure)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return false;
        } else {
            skrov_print_failure(failure);
            call->status = SKROV_EXIT_ERROR;
        }
    }
    if (call->json && any_checked)
        skrov_print_json(json);
    return true;
}

static bool run_check(SkrovCall *call, GError **error)
{
    gboolean fix = FALSE;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"fix", 0, 0, G_OPTION_ARG_NONE, &fix,
         N_("Fix what can be fixed safely, and list the rest")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Where to write the fixed level"),
         N_("LEVEL")},
        G_OPTION_ENTRY_NULL,
    };
    if (!skrov_call_parse(call, options, error))
        return false;
    if (!fix != !(output && *output))
        return skrov_call_fail_usage(call, error, _("--fix and -o LEVEL go together"));
    if (fix && call->operands[1])
        return skrov_call_fail_usage(call, error, _("--fix takes one level at a time"));

    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_array_member(json, "findings", json_array_new());
    if (fix)
        json_object_set_array_member(json, "fixed", json_array_new());
    return check_levels(call, output, json, error);
}

const SkrovCommand skrov_command_check = {
    .name = "check",
    .usage = N_("LEVEL… [--fix -o LEVEL]"),
    .summary = N_("Look for faults in levels"),
    .flags = SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_SAVES | SKROV_COMMAND_TAKES_MANY,
    .run = run_check,
};
