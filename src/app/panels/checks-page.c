/* The verdict, and the findings with their fixes. */
#include "analysis/checks/fixes.h"
#include "app/widgets/accessible-names.h"
#include "app/widgets/status-icon.h"
#include "panels.h"
#include "render/overlay.h"

enum {
    PROGRESS_MILLISECONDS = 150
};

struct _SkrovChecksPage {
    SkrovPanel parent;
    GtkImage *verdict_icon;
    GtkLabel *verdict, *change, *passage_label;
    GtkWidget *working, *difficulty, *ways, *hotspots, *medals, *passage, *all_clear;
    GtkProgressBar *progress;
    GtkDropDown *preference;
    GtkBox *findings;
    SkrovAnalysis *listed;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SkrovChecksPage, skrov_checks_page, SKROV_TYPE_PANEL)

static SkrovAnalysisRunner *get_analysis_runner(SkrovChecksPage *self)
{
    return skrov_session_get_analysis_runner(skrov_panel_get_session(self));
}

static void show_area(SkrovChecksPage *self, SkrovRect area, const SkrovOverlay *overlay)
{
    SkrovView *view = skrov_session_get_view(skrov_panel_get_session(self));
    skrov_view_set_overlay(view, overlay, true);
    skrov_view_show_area(view, area);
}

static const SkrovFinding *get_finding(GtkWidget *button)
{
    return g_object_get_data(G_OBJECT(button), "finding");
}

static void on_finding_clicked(GtkWidget *button, SkrovChecksPage *self)
{
    show_area(self, get_finding(button)->bounds, &skrov_overlay_findings);
}

typedef struct {
    SkrovAnalysis *analysis;
    const SkrovCheck *check;
} Fix;

static void fix_free(gpointer data)
{
    skrov_analysis_unref(((Fix *)data)->analysis);
    g_free(data);
}

static gpointer run_fix(gpointer input, SkrovProgress *progress, GError **error)
{
    const Fix *fix = input;
    return skrov_fix_one(fix->analysis, fix->check, progress, error);
}

static void fix_done(gpointer session, gpointer input, gpointer result, const GError *error)
{
    const Fix *fix = input;
    const SkrovAnalysis *fixed = result;
    if (fixed && skrov_level_equal(fix->analysis->scene->level, skrov_session_get_level(session)))
        skrov_document_replace(skrov_session_get_document(session), _(fix->check->fix_label),
                               skrov_level_copy(fixed->scene->level));
    else if (fixed)
        skrov_session_show_notice(session, _("The level was edited meanwhile; please try again"));
}

static void on_fix_clicked(GtkWidget *button, SkrovChecksPage *self)
{
    static const SkrovJobKind kind = {run_fix, fix_done, fix_free,
                                      (GDestroyNotify)skrov_analysis_unref, .is_edit = true};
    SkrovSession *session = skrov_panel_get_session(self);
    /* A stale finding may point at pixels that have since been fixed, or moved. */
    if (skrov_analysis_runner_get_status(get_analysis_runner(self)).analysis_stale ||
        !skrov_session_may_edit(session))
        return;
    Fix *fix = g_new(Fix, 1);
    *fix = (Fix){skrov_analysis_ref(self->listed), get_finding(button)->check};
    skrov_session_run(session, _(fix->check->fix_label), &kind, fix, session);
}

static void on_passage_clicked(SkrovChecksPage *self)
{
    const SkrovPassage *passage = &self->listed->passage;
    show_area(self, skrov_rect_grow(skrov_rect_between(passage->ends[0], passage->ends[1]), 30),
              &skrov_overlay_passage);
}

static void on_search(SkrovChecksPage *self)
{
    skrov_analysis_runner_search(get_analysis_runner(self),
                                 gtk_drop_down_get_selected(self->preference),
                                 3 * SKROV_AUTOPILOT_SECONDS);
}

static void on_preference_chosen(SkrovChecksPage *self)
{
    SkrovPreference chosen = gtk_drop_down_get_selected(self->preference);
    if (skrov_panel_get_session(self) &&
        chosen != skrov_analysis_runner_get_status(get_analysis_runner(self)).preference)
        skrov_analysis_runner_search(get_analysis_runner(self), chosen, 0);
}

static void on_stop(SkrovChecksPage *self)
{
    skrov_playtest_runner_stop(skrov_session_get_playtest_runner(skrov_panel_get_session(self)));
    skrov_analysis_runner_stop(get_analysis_runner(self));
}

static void add_button(SkrovChecksPage *self, GtkWidget *button, const SkrovFinding *finding,
                       GCallback on_clicked)
{
    g_object_set_data(G_OBJECT(button), "finding", (gpointer)finding);
    g_signal_connect(button, "clicked", on_clicked, self);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_box_append(self->findings, button);
}

static void add_finding(SkrovChecksPage *self, const SkrovFinding *finding)
{
    GtkWidget *icon = gtk_image_new();
    skrov_show_status_icon(GTK_IMAGE(icon), skrov_severity_name(finding->check->severity));
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL);
    gtk_grid_attach(GTK_GRID(grid), icon, 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), skrov_label_new(_(finding->check->title), "heading"), 1, 0, 1,
                    1);
    gtk_grid_attach(GTK_GRID(grid), skrov_label_new(finding->message, "caption"), 1, 1, 1, 1);
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", grid, "has-frame", FALSE,
                                  "tooltip-text", _("Zoom to the place"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   finding->message, -1);
    add_button(self, row, finding, G_CALLBACK(on_finding_clicked));
    if (skrov_finding_has_fix(finding)) {
        GtkWidget *fix = g_object_new(GTK_TYPE_BUTTON, "child",
                                      skrov_label_new(_(finding->check->fix_label), NULL),
                                      "margin-start", 30, NULL);
        skrov_widget_name_control(fix);
        add_button(self, fix, finding, G_CALLBACK(on_fix_clicked));
    }
}

static void list(SkrovChecksPage *self, const SkrovAnalysis *analysis)
{
    skrov_box_clear(self->findings);
    g_clear_pointer(&self->listed, skrov_analysis_unref);
    self->listed = analysis ? skrov_analysis_ref(analysis) : NULL;
    for (size_t i = 0; analysis && i < analysis->findings->len; i++)
        add_finding(self, analysis->findings->pdata[i]);
    gtk_widget_set_visible(self->all_clear, analysis && analysis->findings->len == 0);

    bool has_passage = analysis && analysis->passage.kind != SKROV_PASSAGE_NONE;
    gtk_widget_set_visible(self->passage, has_passage);
    if (has_passage) {
        skrov_label_printf(self->passage_label, "%s",
                           analysis->passage.kind == SKROV_PASSAGE_TIGHTEST
                               ? _("Show the tightest place")
                               : _("Show where the way is blocked"));
    }
}

static gboolean on_timer(gpointer data)
{
    SkrovChecksPage *self = data;
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(get_analysis_runner(self));
    gtk_progress_bar_set_fraction(self->progress,
                                  status.job ? skrov_job_get_fraction(status.job) : 0);
    if (status.working)
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovChecksPage *self = SKROV_CHECKS_PAGE(panel);
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(get_analysis_runner(self));
    skrov_show_verdict_icon(self->verdict_icon, status);
    skrov_label_printf(self->verdict, "%s", status.verdict ? status.verdict : _("Checking…"));
    skrov_widget_set_class(GTK_WIDGET(self->verdict), "dim-label", status.solution_stale);
    g_autofree char *change = skrov_analysis_runner_describe_change(get_analysis_runner(self));
    skrov_label_take(self->change,
                     change ? g_strdup_printf(_("Since the last edit: %s"), change) : NULL);
    gtk_widget_set_visible(self->working, status.working);
    gtk_drop_down_set_selected(self->preference, status.preference);
    gtk_widget_set_sensitive(GTK_WIDGET(self->findings), !status.analysis_stale);
    if (status.analysis != self->listed)
        list(self, status.analysis);
    if (status.working && !self->timer)
        self->timer = g_timeout_add(PROGRESS_MILLISECONDS, on_timer, self);
}

static void bind(SkrovPanel *panel, SkrovSession *session)
{
    SkrovChecksPage *self = SKROV_CHECKS_PAGE(panel);
    g_object_set(self->difficulty, "session", session, NULL);
    g_object_set(self->hotspots, "session", session, NULL);
    g_object_set(self->ways, "session", session, NULL);
    g_object_set(self->medals, "session", session, NULL);
}

static void skrov_checks_page_dispose(GObject *object)
{
    SkrovChecksPage *self = SKROV_CHECKS_PAGE(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->listed, skrov_analysis_unref);
    G_OBJECT_CLASS(skrov_checks_page_parent_class)->dispose(object);
}

static void skrov_checks_page_class_init(SkrovChecksPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_checks_page_dispose;
    panel_class->session_properties = "analysis";
    panel_class->refresh = refresh;
    panel_class->bind = bind;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/checks-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, verdict_icon);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, verdict);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, change);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, passage_label);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, working);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, difficulty);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, hotspots);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, ways);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, medals);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, passage);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, all_clear);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, progress);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, preference);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, findings);
    gtk_widget_class_bind_template_callback(widget_class, on_passage_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_search);
    gtk_widget_class_bind_template_callback(widget_class, on_preference_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_stop);
}

static void skrov_checks_page_init(SkrovChecksPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
