/* The distinct ways to the goal, and how each pilot fares on them. */
#include "panels.h"

struct _SkrovWayList {
    SkrovPanel parent;
    GtkBox *list;
};

G_DEFINE_FINAL_TYPE(SkrovWayList, skrov_way_list, SKROV_TYPE_PANEL)

static char *describe_results(const SkrovResults *results)
{
    if (results->landed == 0)
        return g_strdup(results->runs->len > 0 ? _("never lands") : _("does not need it"));
    return g_strdup_printf(
        _("%.0f %% land, %.1f s, %.0f %% fuel left"), 100 * skrov_results_get_rate(results),
        (double)results->median_ticks / SKROV_TICKS_PER_SECOND, results->median_fuel);
}

static char *describe_takers(const SkrovWayReport *report)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
        if (report->is_taken[pilot])
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   _(skrov_pilots[pilot].label));
    }
    return names->len ? g_strdup_printf(_("Taken by: %s"), names->str)
                      : g_strdup(_("No pilot takes it"));
}

static void add_way(SkrovWayList *self, const SkrovPlaytest *playtest, guint index)
{
    const SkrovWayReport *report = &g_array_index(playtest->reports, SkrovWayReport, index);
    g_autofree char *title = skrov_playtest_describe_way(playtest, index);
    g_autofree char *takers = describe_takers(report);
    GtkBox *lines = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 1));
    gtk_box_append(lines, skrov_label_new(title, "caption-heading"));
    gtk_box_append(lines, skrov_label_new(takers, "caption"));
    for (SkrovPilotKind pilot = 0; report->runs->len > 0 && pilot < SKROV_N_PILOTS; pilot++) {
        g_autofree char *results = describe_results(&report->pilots[pilot]);
        g_autofree char *text = g_strdup_printf("%s: %s", _(skrov_pilots[pilot].label), results);
        GtkWidget *label = skrov_label_new(text, "caption");
        skrov_widget_set_class(label, "dim-label", !report->is_taken[pilot]);
        gtk_box_append(lines, label);
    }
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", lines, "focus-on-click", FALSE,
                     "tooltip-text", _("Show the paths of the tries on this way"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, takers, -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", (int32_t)index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.show-way");
    gtk_box_append(self->list, button);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovWayList *self = SKROV_WAY_LIST(panel);
    SkrovPlaytestStatus status =
        skrov_playtest_runner_get_status(skrov_session_get_playtest_runner(session));
    guint count = status.playtest && status.playtest->is_rated ? status.playtest->reports->len : 0;
    gtk_widget_set_visible(GTK_WIDGET(self), count > 1);
    skrov_widget_set_class(GTK_WIDGET(self), "dim-label", status.stale);
    skrov_box_clear(self->list);
    for (guint i = 0; i < count; i++)
        add_way(self, status.playtest, i);
}

static void skrov_way_list_class_init(SkrovWayListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "playtest";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/way-list"));
    gtk_widget_class_bind_template_child(widget_class, SkrovWayList, list);
}

static void skrov_way_list_init(SkrovWayList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
