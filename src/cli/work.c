#include "work.h"

#include "base/os/process.h"
#include "output.h"

/* Also the wait before the first showing, so that quick work prints nothing. */
enum {
    REDRAW_MILLISECONDS = 200
};

typedef struct {
    const char *label;
    SkrovWorkFunc work;
    gpointer data;
    GError **error;
    SkrovProgress progress;
    GMainContext *context;
    _Atomic bool finished;
    bool shown;
} Job;

static gpointer run_job(gpointer data)
{
    Job *job = data;
    bool succeeded = job->work(job->data, &job->progress, job->error);
    job->finished = true;
    g_main_context_wakeup(job->context);
    return succeeded ? job : NULL;
}

static gboolean show_progress(gpointer data)
{
    Job *job = data;
    g_autofree char *line =
        g_strdup_printf(_("%s… %d %%"), job->label, (int)(job->progress.fraction * 100));
    skrov_show_status(line);
    job->shown = true;
    return G_SOURCE_CONTINUE;
}

static gboolean cancel_job(gpointer data)
{
    const Job *job = data;
    g_cancellable_cancel(job->progress.cancellable);
    return G_SOURCE_REMOVE;
}

/* Takes over `source`. */
static void attach(Job *job, GSource *source, GSourceFunc callback)
{
    g_source_set_callback(source, callback, job, NULL);
    g_source_attach(source, job->context);
    g_source_unref(source);
}

bool skrov_work_run(const char *label, SkrovWorkFunc work, gpointer data, GError **error)
{
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Job job = {label, work, data, error, {cancellable}, context};
    attach(&job, skrov_os_interrupt_source_new(), cancel_job);
    if (skrov_os_can_show_status())
        attach(&job, g_timeout_source_new(REDRAW_MILLISECONDS), show_progress);

    GThread *thread = g_thread_new("work", run_job, &job);
    while (!job.finished)
        g_main_context_iteration(context, TRUE);
    if (job.shown)
        skrov_show_status("");
    return g_thread_join(thread) != NULL;
}
