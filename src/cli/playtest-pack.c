#include "playtest-pack.h"

#include "base/job.h"
#include "output.h"
#include "packs.h"
#include "playtest-level.h"
#include "playtest-output.h"
#include "work.h"

typedef struct {
    SkrovCall *call;
    const SkrovPackPlaytestRequest *request;
    SkrovPack *pack;
    GPtrArray *recordings;
    SkrovPackTesters *testers; /* NULL without --replays */
    JsonArray *levels;         /* NULL without --json */
} Job;

static void job_clear(Job *job)
{
    g_clear_pointer(&job->levels, json_array_unref);
    g_clear_pointer(&job->testers, skrov_pack_testers_free);
    g_clear_pointer(&job->recordings, g_ptr_array_unref);
    g_clear_pointer(&job->pack, skrov_pack_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static bool learn_from_testers(gpointer data, SkrovProgress *progress, GError **error)
{
    Job *job = data;
    SkrovPackFlights flights = skrov_call_describe_flights(job->call, job->pack, job->recordings);
    job->testers = skrov_pack_testers_new(&flights, progress, error);
    return job->testers != NULL;
}

static void print_heading(const Job *job, guint index)
{
    if (index > 0)
        skrov_print("%s", "");
    skrov_print(_("Level %u of %u: %s"), index + 1, job->pack->names->len,
                (const char *)job->pack->names->pdata[index]);
}

static JsonObject *add_level(const Job *job, guint index)
{
    JsonObject *json = json_object_new();
    json_object_set_string_member(json, "level", job->pack->names->pdata[index]);
    json_array_add_object_element(job->levels, json);
    return json;
}

static void report_unreadable(const Job *job, guint index, const GError *failure)
{
    g_autofree char *message = skrov_printable(failure->message);
    job->call->status = SKROV_EXIT_NEGATIVE;
    if (job->levels) {
        json_object_set_string_member(add_level(job, index), "error", message);
    } else {
        print_heading(job, index);
        skrov_print("%s", message);
    }
}

/* Fails only when cancelled. */
static bool test_level(const Job *job, guint index, GError **error)
{
    const char *path = job->pack->paths->pdata[index];
    g_autoptr(GError) failure = NULL;
    g_autoptr(SkrovLevel) level = skrov_call_load_pack_level(job->call, path, &failure);
    if (!level && skrov_error_is_cancelled(failure)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    if (!level) {
        report_unreadable(job, index, failure);
        return true;
    }
    g_auto(SkrovLevelPlaytest) test = {level, path, job->request->runs, job->request->seed,
                                       job->testers ? job->testers->by_level->pdata[index] : NULL};
    g_autofree char *label = g_strdup_printf(_("Level %u of %u"), index + 1, job->pack->paths->len);
    if (!skrov_level_playtest_run(&test, label, error))
        return false;
    if (job->levels) {
        skrov_json_add_playtest(add_level(job, index), test.playtest, test.people);
    } else {
        print_heading(job, index);
        bool is_unflown = test.people && test.people->recordings->len == 0;
        skrov_print_playtest(test.playtest, is_unflown ? NULL : test.people);
        if (is_unflown)
            skrov_print("%s", _("No tester has flown this level"));
    }
    return true;
}

static void print_json(const Job *job)
{
    g_autoptr(JsonObject) json = json_object_new();
    json_object_set_array_member(json, "levels", json_array_ref(job->levels));
    if (job->testers) {
        skrov_json_set_testers(json, job->testers->has_pilot ? &job->testers->pilot : NULL);
        json_object_set_int_member(json, "skipped", job->testers->skipped);
    }
    skrov_print_json(json);
}

static void print_testers(const SkrovPackTesters *testers)
{
    g_autofree char *likeness = testers->has_pilot ? skrov_pilot_describe(testers->pilot) : NULL;
    skrov_print("\n%s", _("Testers, over the whole pack"));
    skrov_print("%s", likeness ? likeness : _("No flight counts, so no pilot can be fitted"));
    if (testers->skipped > 0)
        skrov_print(_("Flights that belong to no level of this pack: %u"), testers->skipped);
}

bool skrov_call_playtest_pack(SkrovCall *call, const SkrovPackPlaytestRequest *request,
                              GError **error)
{
    g_auto(Job) job = {call, request, skrov_call_load_pack(call, request->path, error)};
    job.recordings = job.pack ? skrov_call_load_recordings(call, request->replays, error) : NULL;
    if (!job.recordings || (request->replays && !skrov_work_run(_("Learning from the testers"),
                                                                learn_from_testers, &job, error)))
        return false;
    job.levels = call->json ? json_array_new() : NULL;
    for (guint i = 0; i < job.pack->paths->len; i++) {
        if (!test_level(&job, i, error))
            return false;
    }
    if (call->json)
        print_json(&job);
    else if (job.testers)
        print_testers(job.testers);
    return true;
}
