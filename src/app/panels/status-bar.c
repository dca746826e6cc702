/* The pointer's place and what the game sees there, slow work, the verdict and the zoom. */
#include "app/widgets/status-icon.h"
#include "level/pixels/colours.h"
#include "panels.h"

#include <math.h>

enum {
    PROGRESS_MILLISECONDS = 100
};

struct _SkrovStatusBar {
    SkrovPanel parent;
    GtkLabel *place, *job_label, *verdict, *zoom;
    GtkWidget *job;
    GtkProgressBar *progress;
    GtkImage *verdict_icon;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SkrovStatusBar, skrov_status_bar, SKROV_TYPE_PANEL)

static void show_place(SkrovStatusBar *self, SkrovSession *session)
{
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovLevel *level = skrov_session_get_level(session);
    SkrovPoint at = {(int32_t)floor(editor->pointer.x), (int32_t)floor(editor->pointer.y)};
    if (!editor->hovering || !skrov_level_contains(level, at.x, at.y) ||
        !skrov_session_may_edit(session)) {
        const SkrovGame *game = skrov_level_get_game(level);
        const char *form = level->form == SKROV_FORM_MASKED ? _("masked form") : _("single form");
        skrov_label_printf(self->place, "%d×%d · %s", level->width, level->height,
                           game->id ? game->name : form);
        return;
    }
    g_autofree char *pixel = skrov_level_describe_pixel(level, at);
    skrov_label_printf(self->place, "%d, %d · %s", at.x, at.y, pixel);
}

static char *describe_verdict(SkrovAnalysisRunner *runner)
{
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(runner);
    if (!status.verdict)
        return g_strdup(status.working ? _("Checking…") : _("Not checked"));
    if (status.solution_stale)
        return g_strdup_printf(status.working ? _("Checking… Before the edit: %s")
                                              : _("Out of date: %s"),
                               status.verdict);

    GString *text = g_string_new(status.verdict);
    g_autofree char *change = skrov_analysis_runner_describe_change(runner);
    if (change)
        g_string_append_printf(text, " · %s", change);
    size_t warnings =
        status.analysis ? skrov_analysis_count(status.analysis, SKROV_SEVERITY_WARNING) : 0;
    const SkrovFinding *refusal =
        status.analysis ? skrov_analysis_find(status.analysis, "game-cannot-load") : NULL;
    if (refusal && !g_str_equal(refusal->message, status.verdict))
        g_string_append_printf(text, " · %s", _(refusal->check->title));
    if (warnings > 0) {
        g_string_append(text, " · ");
        g_string_append_printf(text, ngettext("%zu warning", "%zu warnings", warnings), warnings);
    }
    if (status.working)
        g_string_append_printf(text, " · %s", _("Still searching…"));
    return g_string_free(text, FALSE);
}

static void show_verdict(SkrovStatusBar *self, SkrovAnalysisRunner *runner)
{
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(runner);
    skrov_label_take(self->verdict, describe_verdict(runner));
    skrov_show_verdict_icon(self->verdict_icon, status);
    skrov_widget_set_class(GTK_WIDGET(self->verdict), "dim-label", status.solution_stale);
}

static gboolean on_timer(gpointer data)
{
    SkrovStatusBar *self = data;
    const char *label;
    SkrovJob *job = skrov_session_get_job(skrov_panel_get_session(self), &label);
    gtk_widget_set_visible(self->job, job != NULL);
    if (!job) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    skrov_label_printf(self->job_label, "%s", label);
    if (skrov_job_get_fraction(job) > 0)
        gtk_progress_bar_set_fraction(self->progress, skrov_job_get_fraction(job));
    else
        gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
}

static void on_cancel(SkrovStatusBar *self)
{
    const char *label;
    SkrovJob *job = skrov_session_get_job(skrov_panel_get_session(self), &label);
    if (job)
        skrov_job_cancel(job);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovStatusBar *self = SKROV_STATUS_BAR(panel);
    show_place(self, session);
    show_verdict(self, skrov_session_get_analysis_runner(session));
    double percent = 100 * skrov_view_get_viewport(skrov_session_get_view(session))->zoom;
    skrov_label_printf(self->zoom, "%.*f %%", percent < 10, percent);
    /* Work that is over by the first look never shows. */
    const char *label;
    if (!self->timer && skrov_session_get_job(session, &label))
        self->timer = g_timeout_add(PROGRESS_MILLISECONDS, on_timer, self);
}

static void skrov_status_bar_dispose(GObject *object)
{
    SkrovStatusBar *self = SKROV_STATUS_BAR(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    G_OBJECT_CLASS(skrov_status_bar_parent_class)->dispose(object);
}

static void skrov_status_bar_class_init(SkrovStatusBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_status_bar_dispose;
    panel_class->session_properties = "level analysis job editable";
    panel_class->editor_properties = "pointer";
    panel_class->view_properties = "viewport";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/status-bar"));
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, place);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, job_label);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, verdict);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, zoom);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, job);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, progress);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, verdict_icon);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
}

static void skrov_status_bar_init(SkrovStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
