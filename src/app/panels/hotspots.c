/* Where the pilots come to harm, and what can be done with their results. */
#include "app/widgets/accessible-names.h"
#include "panels.h"

enum {
    MOST_LISTED = 3
};

struct _SkrovHotspots {
    SkrovPanel parent;
    GtkWidget *heading;
    GtkBox *list;
    GtkLabel *limits;
};

G_DEFINE_FINAL_TYPE(SkrovHotspots, skrov_hotspots, SKROV_TYPE_PANEL)

static void add_hotspot(SkrovHotspots *self, const SkrovHotspot *hotspot, int32_t index)
{
    g_autofree char *text =
        g_strdup_printf(_("%s at %d, %d: %.0f %% of flights"), skrov_cause_describe(hotspot->cause),
                        hotspot->position.x, hotspot->position.y, MAX(100 * hotspot->share, 1));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", skrov_label_new(text, "caption"),
                                     "focus-on-click", FALSE, "tooltip-text",
                                     _("Zoom there, and watch a flight that came to harm"), NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.watch-hotspot");
    skrov_widget_name_control(button);
    gtk_box_append(self->list, button);
}

static char *describe_limits(const SkrovPlaytest *playtest)
{
    if (!playtest->has_landing)
        return NULL;
    if (skrov_playtest_has_fair_limits(playtest))
        return g_strdup(_("The limits leave no more to spare"));
    return g_strdup_printf(_("Fair limits: %.1f s, and fuel for %.1f s of thrust"),
                           (double)playtest->fair.time_limit / SKROV_TICKS_PER_SECOND,
                           100.0 / playtest->fair.fuel_burn / SKROV_TICKS_PER_SECOND);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovHotspots *self = SKROV_HOTSPOTS(panel);
    const SkrovPlaytest *playtest =
        skrov_playtest_runner_get_status(skrov_session_get_playtest_runner(session)).playtest;
    gtk_widget_set_visible(GTK_WIDGET(self), playtest && playtest->is_rated);
    if (!playtest)
        return;
    skrov_box_clear(self->list);
    for (guint i = 0; i < MIN(playtest->hotspots->len, MOST_LISTED); i++)
        add_hotspot(self, &g_array_index(playtest->hotspots, SkrovHotspot, i), (int32_t)i);
    gtk_widget_set_visible(self->heading, playtest->hotspots->len > 0);
    skrov_label_take(self->limits, describe_limits(playtest));
}

static void skrov_hotspots_class_init(SkrovHotspotsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "playtest";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/hotspots"));
    gtk_widget_class_bind_template_child(widget_class, SkrovHotspots, heading);
    gtk_widget_class_bind_template_child(widget_class, SkrovHotspots, list);
    gtk_widget_class_bind_template_child(widget_class, SkrovHotspots, limits);
}

static void skrov_hotspots_init(SkrovHotspots *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
