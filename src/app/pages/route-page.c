/* Which landing the autopilot looks for, and the maps of where the ship fits. */
#include "pages.h"

struct _SkrovRoutePage {
    SkrovPanel parent;
    AdwComboRow *preference;
    AdwPreferencesRow *passage;
    GtkWidget *stop;
    GtkInscription *change;
};

G_DEFINE_FINAL_TYPE(SkrovRoutePage, skrov_route_page, SKROV_TYPE_PANEL)

static SkrovAnalysisRunner *get_runner(SkrovRoutePage *self)
{
    return skrov_session_get_analysis_runner(skrov_panel_get_session(self));
}

static void on_passage_clicked(SkrovRoutePage *self)
{
    const SkrovPassage *passage =
        &skrov_analysis_runner_get_status(get_runner(self)).analysis->passage;
    SkrovView *view = skrov_session_get_view(skrov_panel_get_session(self));
    skrov_view_set_overlay(view, &skrov_overlay_passage, true);
    skrov_view_show_area(
        view, skrov_rect_grow(skrov_rect_between(passage->ends[0], passage->ends[1]), 30));
}

static void on_preference_chosen(SkrovRoutePage *self)
{
    SkrovPreference chosen = adw_combo_row_get_selected(self->preference);
    if (skrov_panel_get_session(self) &&
        chosen != skrov_analysis_runner_get_status(get_runner(self)).preference)
        skrov_analysis_runner_search(get_runner(self), chosen, 0);
}

static void on_stop(SkrovRoutePage *self)
{
    skrov_playtest_runner_stop(skrov_session_get_playtest_runner(skrov_panel_get_session(self)));
    skrov_analysis_runner_stop(get_runner(self));
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovRoutePage *self = SKROV_ROUTE_PAGE(panel);
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(get_runner(self));
    adw_combo_row_set_selected(self->preference, status.preference);
    gtk_widget_set_sensitive(self->stop, status.working);
    g_autofree char *change = skrov_analysis_runner_describe_change(get_runner(self));
    skrov_inscription_take(self->change, status.working ? g_strdup(_("Still searching…"))
                                         : change
                                             ? g_strdup_printf(_("Since the last edit: %s"), change)
                                             : NULL);

    SkrovPassageKind kind = status.analysis ? status.analysis->passage.kind : SKROV_PASSAGE_NONE;
    gtk_widget_set_sensitive(GTK_WIDGET(self->passage), kind != SKROV_PASSAGE_NONE);
    adw_preferences_row_set_title(self->passage,
                                  kind == SKROV_PASSAGE_TIGHTEST || kind == SKROV_PASSAGE_NONE
                                      ? _("Show the tightest place")
                                      : _("Show where the way is blocked"));
}

static void skrov_route_page_class_init(SkrovRoutePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "analysis";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/route-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovRoutePage, preference);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoutePage, passage);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoutePage, stop);
    gtk_widget_class_bind_template_child(widget_class, SkrovRoutePage, change);
    gtk_widget_class_bind_template_callback(widget_class, on_passage_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_preference_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_stop);
}

static void skrov_route_page_init(SkrovRoutePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
