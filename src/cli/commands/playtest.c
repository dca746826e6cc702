#include "cli/call.h"
#include "cli/output.h"
#include "cli/playtest-level.h"
#include "cli/playtest-output.h"
#include "cli/playtest-pack.h"
#include "cli/work.h"
#include "io/pack-file.h"

enum {
    MOST_RUNS = 10000
};

typedef struct {
    const SkrovCall *call;
    int32_t runs, seed;
    char *folder, *want;
    GStrv replays;
    const SkrovLevelPlaytest *test;
} Job;

static void job_clear(Job *job)
{
    g_strfreev(job->replays);
    g_free(job->folder);
    g_free(job->want);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static char *dup_run_path(const Job *job, int32_t index)
{
    g_autofree char *name =
        g_strdup_printf("%s-%d.keys", skrov_pilots[index / job->runs].name, index % job->runs + 1);
    return skrov_path_join(job->folder, name);
}

static bool check_run_paths(const Job *job, GError **error)
{
    skrov_output_guard_begin(job->call->guard, job->folder);
    for (int32_t i = 0; i < SKROV_N_PILOTS * job->runs; i++) {
        g_autofree char *path = dup_run_path(job, i);
        /* A name that is not there yet is no input, and cannot become a part of the level. */
        bool exists = skrov_path_exists(path) || skrov_path_is_link(path);
        SkrovOutput output = {path, job->call->command->name};
        if (exists &&
            !skrov_output_guard_add_output(job->call->guard, output, SKROV_FILE_ROLE_OTHER, error))
            return false;
    }
    return skrov_output_guard_end(job->call->guard, error);
}

static bool save_runs(gpointer data, SkrovProgress *progress, GError **error)
{
    const Job *job = data;
    const GPtrArray *runs = job->test->playtest->runs;
    g_autofree char *name = skrov_dup_recorded_name(job->test->path);
    g_autoptr(SkrovOutputSet) files = skrov_output_set_new(job->folder, progress, error);
    if (!files)
        return false;
    for (guint i = 0; i < runs->len; i++) {
        const SkrovRun *run = runs->pdata[i];
        g_autoptr(SkrovRecording) recording =
            skrov_recording_new(job->test->level, name, run->keys, &run->end);
        g_autofree char *text = skrov_recordings_format((const SkrovRecording *[]){recording}, 1);
        g_autofree char *path = dup_run_path(job, (int32_t)i);
        if (!skrov_progress_report(progress, (float)i / (float)runs->len, error) ||
            !skrov_output_set_put(files, (SkrovOutput){path, job->call->command->name},
                                  skrov_write_text, text, error))
            return false;
    }
    return check_run_paths(job, error) && skrov_output_set_commit(files, error);
}

static bool test_level(Job job, GError **error)
{
    const SkrovCall *call = job.call;
    if (call->operands[1])
        return skrov_call_fail_usage(call, error, _("%s is one file too many"), call->operands[1]);
    g_autoptr(SkrovLevel) level = skrov_call_load_level(call, call->operands[0], error);
    g_autoptr(SkrovScene) scene = level ? skrov_call_new_scene(call, level, job.want, error) : NULL;
    g_autoptr(GPtrArray) recordings =
        scene ? skrov_call_load_recordings(call, job.replays, error) : NULL;
    if (!recordings || (job.folder && !check_run_paths(&job, error)))
        return false;
    g_auto(SkrovLevelPlaytest) test = {
        level, call->operands[0], job.runs, job.seed, job.replays ? recordings : NULL, scene};
    job.test = &test;
    if (!skrov_level_playtest_run(&test, _("Play-testing"), error) ||
        (job.folder && !skrov_work_run(_("Saving"), save_runs, &job, error)))
        return false;
    if (call->json) {
        g_autoptr(JsonObject) json = json_object_new();
        skrov_json_add_playtest(json, test.playtest, test.people);
        skrov_print_json(json);
    } else {
        skrov_print_mission_caveat(test.level->settings);
        skrov_print_playtest(test.playtest, test.people);
    }
    return true;
}

static bool test_pack(SkrovCall *call, const Job *job, GError **error)
{
    if (job->folder)
        return skrov_call_fail_usage(
            call, error, _("--save-runs takes one level; name a level of the pack instead"));
    if (job->want)
        return skrov_call_fail_usage(call, error,
                                     _("--want takes one level; name a level of the pack instead"));
    if (call->operands[1] && !job->replays)
        return skrov_call_fail_usage(call, error, _("%s is one file too many"), call->operands[1]);
    /* The shell makes further operands of all but the first file in `--replays *.flights`. */
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    if (job->replays)
        g_strv_builder_addv(paths, (const char **)job->replays);
    g_strv_builder_addv(paths, (const char **)call->operands + 1);
    g_auto(GStrv) replays = job->replays ? g_strv_builder_end(paths) : NULL;
    SkrovPackPlaytestRequest request = {call->operands[0], job->runs, job->seed, replays};
    return skrov_call_playtest_pack(call, &request, error);
}

static bool run_playtest(SkrovCall *call, GError **error)
{
    g_auto(Job) job = {call, .runs = SKROV_PLAYTEST_RUNS, .seed = SKROV_PLAYTEST_SEED};
    g_autofree char *runs = NULL;
    g_autofree char *seed = NULL;
    const GOptionEntry options[] = {
        {"runs", 0, 0, G_OPTION_ARG_FILENAME, &runs, N_("Tries for each pilot (200 by default)"),
         N_("N")},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed,
         N_("The same seed gives the same result (1 by default)"), N_("N")},
        {"save-runs", 0, 0, G_OPTION_ARG_FILENAME, &job.folder,
         N_("Write every try as a replay in this folder"), N_("FOLDER")},
        {"replays", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &job.replays,
         N_("Compare with people’s flights: a replay, a .flights file or a folder"), N_("FILE")},
        SKROV_OPTION_WANT(&job.want),
        G_OPTION_ENTRY_NULL,
    };
    call->description = _("The pilots are a model. The expert’s pace and style are like those of "
                          "one recorded person, but how often people fail has not been measured.");
    if (!skrov_call_parse(call, options, error) ||
        !skrov_parse_integer("--runs", runs, 1, MOST_RUNS, &job.runs, error) ||
        !skrov_parse_integer("--seed", seed, 0, G_MAXINT32, &job.seed, error))
        return false;
    if (job.folder && !*job.folder)
        return skrov_call_fail_usage(call, error, _("the name of a file is missing"));
    return skrov_path_is_pack(call->operands[0]) ? test_pack(call, &job, error)
                                                 : test_level(job, error);
}

const SkrovCommand skrov_command_playtest = {
    .name = "playtest",
    .usage = N_("LEVEL|PACK"),
    .summary = N_("Rate how hard a level or a pack is, with simulated pilots"),
    .flags = SKROV_COMMAND_WRITES | SKROV_COMMAND_TAKES_SETTINGS | SKROV_COMMAND_NEEDS_OBJECTS |
             SKROV_COMMAND_NEEDS_TERRAIN | SKROV_COMMAND_TAKES_MANY,
    .run = run_playtest,
};
