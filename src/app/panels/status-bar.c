/* What lies under the pointer, how to use the tool, slow work, the verdict in a word, and the zoom.
 */
#include "edit/tool.h"
#include "level/pixels/colours.h"
#include "panels.h"
#include "session/runners/verdict.h"

#include <math.h>

enum {
    PROGRESS_MILLISECONDS = 100
};

struct _SkrovStatusBar {
    SkrovPanel parent;
    GtkInscription *place, *hint, *verdict;
    GtkLabel *job_label, *zoom;
    GtkWidget *job;
    GtkProgressBar *progress;
    GtkImage *verdict_icon;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SkrovStatusBar, skrov_status_bar, SKROV_TYPE_PANEL)

/* NULL while the pointer is elsewhere. */
static char *describe_place(SkrovSession *session)
{
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovLevel *level = skrov_session_get_level(session);
    SkrovPoint at = {(int32_t)floor(editor->pointer.x), (int32_t)floor(editor->pointer.y)};
    if (!editor->hovering || !skrov_level_contains(level, at.x, at.y) ||
        !skrov_session_may_edit(session))
        return NULL;
    g_autofree char *pixel = skrov_level_describe_pixel(level, at);
    return g_strdup_printf("%d, %d · %s", at.x, at.y, pixel);
}

static const char *find_hint(const SkrovEditor *editor)
{
    const SkrovTool *tool = skrov_editor_get_acting_tool(editor);
    if (tool->subject == SKROV_SUBJECT_PIXELS && tool->edits && !tool->paints_only_terrain &&
        skrov_selection_get(editor->selection))
        return _("Painting stays inside the selection. Press {win.escape} to deselect.");
    if (tool == &skrov_tool_eraser && editor->art.target == SKROV_TARGET_ART)
        return _("Drag to bring back the theme’s art, or a plain backdrop.");
    return _(tool->help);
}

static void show_verdict(gpointer observer)
{
    SkrovStatusBar *self = observer;
    SkrovSession *session = skrov_panel_get_session(self);
    SkrovAnalysisStatus status =
        skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session));
    g_auto(SkrovVerdictText) verdict = skrov_verdict_text_new(status);
    const char *stale = status.working ? _("Checking…") : _("Not checked");
    skrov_inscription_take(
        self->verdict,
        g_strdup(status.solution_stale && status.solution ? stale : verdict.headline));
    skrov_image_show_mark(self->verdict_icon,
                          status.solution_stale && status.solution ? "autopilot" : verdict.mark);
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    skrov_object_watch(session, "analysis", show_verdict, panel);
    show_verdict(panel);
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
    g_autofree char *place = describe_place(session);
    gtk_inscription_set_text(self->place, place);
    skrov_inscription_take(
        self->hint, skrov_session_may_edit(session)
                        ? skrov_panel_expand(self, find_hint(skrov_session_get_editor(session)))
                        : NULL);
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
    panel_class->session_properties = "level job editable";
    panel_class->editor_properties = "pointer tool swatch art selection";
    panel_class->bind = bind_controls;
    panel_class->view_properties = "viewport";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/status-bar"));
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, place);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, hint);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, verdict);
    gtk_widget_class_bind_template_child(widget_class, SkrovStatusBar, job_label);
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
