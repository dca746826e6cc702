#include "export-run.h"

#include "app/forms/prompt.h"

/* Counted, since a question takes it over from the job that has ended. */
typedef struct {
    SkrovExportHost host;
    SkrovExportRequest *request;
} Run;

static void run_clear(gpointer run)
{
    skrov_export_request_free(((Run *)run)->request);
}

static void run_release(gpointer run)
{
    g_atomic_rc_box_release_full(run, run_clear);
}

static void start(Run *run);

static void on_answered(gpointer owner, SkrovAnswer answer, gpointer data)
{
    Run *run = data;
    if (answer != SKROV_ANSWER_YES) {
        run->host.done(owner, run->request, NULL);
        return;
    }
    const GPtrArray *foreign = skrov_output_guard_get_foreign(run->request->guard);
    for (guint i = 0; i < foreign->len; i++)
        skrov_output_guard_allow(run->request->guard, foreign->pdata[i]);
    start(g_atomic_rc_box_acquire(run));
}

static void ask(Run *run)
{
    const GPtrArray *foreign = skrov_output_guard_get_foreign(run->request->guard);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < foreign->len; i++)
        g_ptr_array_add(names, g_path_get_basename(foreign->pdata[i]));
    g_autofree char *list = skrov_printable_list(names, 0);
    g_autofree char *body = g_strdup_printf(
        ngettext("%s is not as Skrov exported it. What it holds now will be lost.",
                 "%s are not as Skrov exported them. What they hold now will be lost.",
                 foreign->len),
        list);
    skrov_ask(run->host.window,
              &(SkrovQuestion){ngettext("Replace this file?", "Replace these files?", foreign->len),
                               body, .yes = _("_Replace"), .yes_destroys = true,
                               .answered = on_answered, run->host.owner,
                               g_atomic_rc_box_acquire(run), run_release});
}

static gpointer write_files(gpointer run, SkrovProgress *progress, GError **error)
{
    return skrov_export_write(((Run *)run)->request, progress, error);
}

static void written(gpointer owner, gpointer input, gpointer plan, const GError *error)
{
    Run *run = input;
    if (g_error_matches(error, SKROV_ERROR, SKROV_ERROR_FOREIGN_FILE)) {
        ask(run);
        return;
    }
    if (error)
        skrov_report(run->host.window, _("The export failed"), error);
    run->host.done(owner, run->request, plan);
}

static void start(Run *run)
{
    /* It counts as an edit, so that a second one, or closing the window, waits for it. */
    static const SkrovJobKind kind = {write_files, written, run_release,
                                      (GDestroyNotify)skrov_export_plan_free, .is_edit = true};
    run->host.start(run->host.owner, &kind, run);
}

void skrov_run_export(SkrovExportHost host, SkrovExportRequest *request)
{
    Run *run = g_atomic_rc_box_new(Run);
    *run = (Run){host, request};
    start(run);
}

bool skrov_show_export_warnings(GtkWindow *window, const SkrovExportPlan *plan)
{
    g_autofree char *text = skrov_printable_lines(plan->warnings);
    if (*text)
        skrov_show_message(window, _("Exported, with warnings"), text);
    return *text;
}
