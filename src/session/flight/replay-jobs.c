#include "replay-jobs.h"

#include "io/flights/pasted.h"
#include "io/journal/draft.h"

typedef struct {
    char *path;
    SkrovTimeline *timeline;
    SkrovDoneFunc done;
    gpointer owner;
    GPtrArray *skipped; /* sentences about damaged files; or NULL */
    char *level_path;   /* beside which pasted flights are kept; may be NULL */
} ReplayJob;

static void replay_job_free(gpointer data)
{
    ReplayJob *job = data;
    g_free(job->path);
    g_free(job->level_path);
    g_clear_pointer(&job->skipped, g_ptr_array_unref);
    g_clear_pointer(&job->timeline, skrov_timeline_free);
    g_free(job);
}

static gpointer load(gpointer input, SkrovProgress *progress, GError **error)
{
    ReplayJob *job = input;
    g_autoptr(SkrovReplay) keys = skrov_replay_load(job->path, error);
    if (!keys)
        return NULL;
    skrov_timeline_queue(job->timeline, keys);
    return skrov_timeline_fill(job->timeline, progress, error) ? g_steal_pointer(&keys) : NULL;
}

static void loaded(gpointer session, gpointer input, gpointer keys, const GError *error)
{
    ReplayJob *job = input;
    if (keys) {
        skrov_session_note_input(session, SKROV_FILE_ROLE_REPLAY, job->path);
        skrov_editor_cancel(skrov_session_get_editor(session));
        skrov_flight_controller_play(skrov_session_get_flight_controller(session),
                                     g_steal_pointer(&job->timeline));
    }
    job->done(job->owner, error);
}

void skrov_session_play_replay(SkrovSession *session, const char *path, SkrovDoneFunc done,
                               gpointer owner)
{
    static const SkrovJobKind kind = {load, loaded, replay_job_free,
                                      (GDestroyNotify)g_byte_array_unref};
    ReplayJob *job = g_new(ReplayJob, 1);
    *job = (ReplayJob){g_strdup(path), skrov_timeline_new(skrov_session_get_scene(session), NULL),
                       done, owner};
    skrov_session_run(session, _("Loading the replay…"), &kind, job, session);
}

static gpointer write_trace(gpointer input, SkrovProgress *progress, GError **error)
{
    const ReplayJob *job = input;
    g_autofree char *trace = skrov_timeline_dup_trace(job->timeline, progress);
    bool written = skrov_progress_check(progress, error) &&
                   skrov_file_replace(job->path, skrov_write_text, trace, error);
    return written ? g_steal_pointer(&trace) : NULL;
}

static void trace_written(gpointer session, gpointer input, gpointer trace, const GError *error)
{
    const ReplayJob *job = input;
    job->done(job->owner, error);
}

void skrov_session_export_trace(SkrovSession *session, const char *path, SkrovDoneFunc done,
                                gpointer owner)
{
    static const SkrovJobKind kind = {write_trace, trace_written, replay_job_free, g_free};
    const SkrovTimeline *flight =
        skrov_flight_controller_get_timeline(skrov_session_get_flight_controller(session));
    ReplayJob *job = g_new(ReplayJob, 1);
    *job = (ReplayJob){g_strdup(path), skrov_timeline_copy(flight), done, owner};
    skrov_session_run(session, _("Saving the trace…"), &kind, job, session);
}

static gpointer load_flights(gpointer input, SkrovProgress *progress, GError **error)
{
    const ReplayJob *job = input;
    g_autoptr(GPtrArray) recordings = skrov_recordings_new();
    g_autofree char *name = job->level_path ? skrov_dup_recorded_name(job->level_path) : NULL;
    g_autofree char *kept = skrov_flights_keep_pasted(job->path, job->level_path, name);
    return skrov_recordings_load(recordings, kept ? kept : job->path, job->skipped, progress, error)
               ? g_steal_pointer(&recordings)
               : NULL;
}

static void flights_loaded(gpointer session, gpointer input, gpointer recordings,
                           const GError *error)
{
    const ReplayJob *job = input;
    if (recordings)
        skrov_playtest_runner_add_testers(skrov_session_get_playtest_runner(session), recordings);
    g_autoptr(GError) damage = NULL;
    if (recordings && job->skipped->len > 0) {
        g_autofree char *lines = skrov_printable_lines(job->skipped);
        damage = g_error_new_literal(SKROV_ERROR, SKROV_ERROR_INVALID, lines);
    }
    job->done(job->owner, error ? error : damage);
}

void skrov_session_load_flights(SkrovSession *session, const char *path, SkrovDoneFunc done,
                                gpointer owner)
{
    static const SkrovJobKind kind = {load_flights, flights_loaded, replay_job_free,
                                      (GDestroyNotify)g_ptr_array_unref};
    ReplayJob *job = g_new(ReplayJob, 1);
    const SkrovDiskState *disk = skrov_document_get_disk_state(skrov_session_get_document(session));
    *job = (ReplayJob){g_strdup(path),
                       NULL,
                       done,
                       owner,
                       g_ptr_array_new_with_free_func(g_free),
                       disk ? g_strdup(disk->path) : NULL};
    skrov_session_run(session, _("Loading the flights…"), &kind, job, session);
}
