#include "job.h"

struct SkrovJob {
    const SkrovJobKind *kind;
    gpointer input, owner;
    SkrovJob **slot; /* NULL once abandoned */
    SkrovProgress progress;
    gpointer result;
    GError *error;
    /* Changed by each thread as it lets go of the job and takes it up. GTask orders them already,
     * but with locks that ThreadSanitizer cannot see. */
    _Atomic uint32_t handovers;
};

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    SkrovJob *job = data;
    job->handovers++;
    job->result = job->kind->work(job->input, &job->progress, &job->error);
    job->handovers++;
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *task, gpointer data)
{
    SkrovJob *job = data;
    job->handovers++;
    if (job->slot) {
        *job->slot = NULL;
        job->kind->done(job->owner, job->input, job->result, job->error);
    }
    if (job->result && job->kind->free_result)
        job->kind->free_result(job->result);
    job->kind->free_input(job->input);
    g_clear_error(&job->error);
    g_object_unref(job->progress.cancellable);
    g_free(job);
}

void skrov_job_start(SkrovJob **slot, const SkrovJobKind *kind, gpointer input, gpointer owner)
{
    skrov_job_abandon(slot);
    SkrovJob *job = *slot = g_new0(SkrovJob, 1);
    job->kind = kind;
    job->input = input;
    job->owner = owner;
    job->slot = slot;
    job->progress.cancellable = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
    g_task_set_task_data(task, job, NULL);
    job->handovers++;
    g_task_run_in_thread(task, run);
}

void skrov_job_abandon(SkrovJob **slot)
{
    SkrovJob *job = g_steal_pointer(slot);
    if (job) {
        job->slot = NULL;
        skrov_job_cancel(job);
    }
}

void skrov_job_cancel(SkrovJob *job)
{
    g_cancellable_cancel(job->progress.cancellable);
}

float skrov_job_get_fraction(const SkrovJob *job)
{
    return job->progress.fraction;
}
