#include "analysis/analysis.h"
#include "analysis/assessment.h"
#include "cli/call.h"
#include "cli/output.h"
#include "cli/work.h"
#include "flight/track.h"

static const char *const preference_names[] = {
    [SKROV_PREFER_SAFETY] = "safety",
    [SKROV_PREFER_TIME] = "time",
    [SKROV_PREFER_FUEL] = "fuel",
    [SKROV_PREFER_GENTLE] = "gentle",
    NULL,
};

typedef struct {
    SkrovAutopilotRequest request;
    SkrovSolution *solution;
} Job;

static bool solve(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    g_autoptr(SkrovAssessment) assessment =
        skrov_assessment_new_for_scene(job->request.scene, NULL);
    SkrovAssessmentRequest request = {SKROV_ASSESS_PROOF, .search = job->request};
    if (skrov_assessment_run(assessment, request, progress, error))
        job->solution = g_steal_pointer(&assessment->solution);
    return job->solution != NULL;
}

static void set_object(JsonObject *json, const char *key, const SkrovScene *scene, int32_t object)
{
    g_autofree char *name = object == SKROV_NO_OBJECT
                                ? NULL
                                : skrov_settings_dup_object_name(scene->level->settings, object);
    if (name)
        json_object_set_string_member(json, key, name);
}

static void print_json(const SkrovSolution *solution, const char *sentence)
{
    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_string_member(json, "outcome", skrov_verdict_name(solution->verdict));
    json_object_set_int_member(json, "ticks", solution->flight.ticks);
    skrov_json_set_float(json, "fuel", solution->flight.fuel);
    skrov_json_set_float(json, "shield", solution->flight.shield);
    if (solution->verdict == SKROV_VERDICT_NOT_FOUND) {
        skrov_json_set_float(json, "progress", solution->fraction);
        json_object_set_array_member(json, "furthest", skrov_json_new_point(solution->furthest));
        json_object_set_string_member(json, "stopped_by", skrov_obstacle_name(solution->obstacle));
    }
    json_object_set_int_member(json, "score", solution->flight.score);
    set_object(json, "objective", solution->scene, solution->objective.object);
    set_object(json, "blocker", solution->scene,
               solution->verdict == SKROV_VERDICT_NO_ROUTE ? solution->objective.door
                                                           : solution->blocker);
    json_object_set_string_member(json, "message", sentence);
    skrov_print_json(json);
}

/* Keys that do not land here may still be a landing with another ship, or on the level as it was.
 * So only the autopilot's own failed tries are known to be worthless. */
static bool may_hold_landing(const char *path)
{
    g_autofree char *text = skrov_file_is_special(path) ? NULL : skrov_file_read_text(path, NULL);
    g_autoptr(SkrovReplay) keys = text ? skrov_replay_parse(text, path, NULL) : NULL;
    return keys && keys->len > 0 && !g_str_has_prefix(text, "# not-found\n");
}

static bool keeps_old_keys(const char *path, const SkrovScene *scene)
{
    if (may_hold_landing(path))
        return true;
    /* The level may have been made easier since that try. */
    g_autoptr(SkrovReplay) keys =
        skrov_file_is_special(path) ? NULL : skrov_replay_load(path, NULL);
    g_autoptr(SkrovTrack) track = keys ? skrov_track_new(scene, NULL, keys, NULL, NULL) : NULL;
    return track && track->end.outcome == SKROV_OUTCOME_LANDED;
}

static bool write_keys(const SkrovCall *call, const SkrovSolution *solution,
                       const SkrovScene *scene, const char *path, GError **error)
{
    if (solution->verdict == SKROV_VERDICT_NO_ROUTE ||
        (solution->only_gentle && solution->keys->len == 0))
        return true;
    if (solution->verdict == SKROV_VERDICT_NOT_FOUND && keeps_old_keys(path, scene)) {
        skrov_print_error(_("%s may hold a landing, so it was not replaced with a try that failed"),
                          path);
        return true;
    }
    return skrov_call_write_proof(call, path, solution->keys, skrov_verdict_name(solution->verdict),
                                  error);
}

/* "Beatable" misleads when the route may run through what was meant as wall. */
static void warn_of_false_walls(const SkrovScene *scene)
{
    g_autofree char *message = skrov_analysis_describe_false_walls(scene);
    if (message)
        skrov_print_error("%s", message);
}

static bool run_solve(SkrovCall *call, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *prefer = NULL;
    g_autofree char *seconds = NULL;
    g_autofree char *keys_path = NULL;
    g_autofree char *want = NULL;
    gboolean first = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         N_("Write the keys of the landing, or of the best try"), N_("FILE")},
        {"prefer", 0, 0, G_OPTION_ARG_FILENAME, &prefer,
         N_("What to improve: safety (the default), time, fuel or gentle"), N_("WHAT")},
        {"seconds", 0, 0, G_OPTION_ARG_FILENAME, &seconds,
         N_("Search for at most this long (10 by default)"), N_("N")},
        {"first", 0, 0, G_OPTION_ARG_NONE, &first,
         N_("Stop at the first landing, which is the same on every run")},
        {"keys", 0, 0, G_OPTION_ARG_FILENAME, &keys_path, N_("A replay to try first"), N_("FILE")},
        SKROV_OPTION_WANT(&want),
        G_OPTION_ENTRY_NULL,
    };
    int32_t preference = SKROV_PREFER_SAFETY;
    Job job = {0};
    if (!skrov_call_parse(call, options, error) ||
        !skrov_parse_choice("--prefer", prefer, preference_names, &preference, error) ||
        !skrov_parse_number("--seconds", seconds, 0.001, 86400, &job.request.seconds, error))
        return false;

    g_autoptr(SkrovReplay) keys = NULL;
    if (!skrov_call_load_replay(call, keys_path, &keys, error))
        return false;
    g_autoptr(SkrovLevel) level = skrov_call_load_level(call, call->operands[0], error);
    if (!level || !skrov_call_check_output(call, output, SKROV_FILE_ROLE_REPLAY, error))
        return false;

    g_autoptr(SkrovScene) scene = skrov_call_new_scene(call, level, want, error);
    if (!scene)
        return false;
    job.request.scene = scene;
    job.request.preference = (SkrovPreference)preference;
    job.request.first = first;
    job.request.try_first = keys;
    if (!skrov_work_run(_("Searching"), solve, &job, error))
        return false;

    g_autoptr(SkrovSolution) solution = job.solution;
    g_autofree char *sentence = skrov_solution_describe(solution, scene);
    if (output && !write_keys(call, solution, scene, output, error))
        return false;

    if (call->json)
        print_json(solution, sentence);
    else
        skrov_print("%s", sentence);
    if (solution->verdict == SKROV_VERDICT_LANDED)
        warn_of_false_walls(scene);
    call->status =
        solution->verdict == SKROV_VERDICT_LANDED ? SKROV_EXIT_DONE : SKROV_EXIT_NEGATIVE;
    return true;
}

const SkrovCommand skrov_command_solve = {
    .name = "solve",
    .usage = N_("LEVEL [-o FILE]"),
    .summary = N_("Search for keys that land on the goal"),
    .flags = SKROV_COMMAND_WRITES | SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_NEEDS_OBJECTS |
             SKROV_COMMAND_NEEDS_TERRAIN,
    .run = run_solve,
};
