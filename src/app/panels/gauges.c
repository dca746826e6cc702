/* The instruments over the canvas in flight, and the announcement of how it ended. */
#include "flight/landing.h"
#include "panels.h"

#include <math.h>

enum {
    /* A refused landing stays on show for this long after the touch. */
    REFUSAL_TICKS = 2 * SKROV_TICKS_PER_SECOND
};

struct _SkrovGauges {
    SkrovPanel parent;
    GtkLevelBar *fuel, *shield;
    GtkLabel *fuel_label, *shield_label, *time, *speed, *tilt, *announcement;
    uint32_t refused_at;
    char *refusal;
};

G_DEFINE_FINAL_TYPE(SkrovGauges, skrov_gauges, SKROV_TYPE_PANEL)

static void show_level(GtkLevelBar *bar, GtkLabel *label, int percent)
{
    gtk_level_bar_set_value(bar, percent);
    skrov_label_printf(label, "%d", percent);
}

static void show_limits(SkrovGauges *self, const SkrovMoment *present)
{
    SkrovLandingGauges gauges = skrov_landing_gauges(present->scene, &present->flight);
    skrov_label_printf(self->speed, _("%s %.0f px/s"), gauges.slow_enough ? "✓" : "✕",
                       gauges.speed * SKROV_TICKS_PER_SECOND);
    skrov_label_printf(self->tilt, "%s %.0f°", gauges.upright_enough ? "✓" : "✕",
                       fabsf(gauges.tilt));
    skrov_widget_set_class(GTK_WIDGET(self->speed), "within", gauges.slow_enough);
    skrov_widget_set_class(GTK_WIDGET(self->tilt), "within", gauges.upright_enough);

    double seconds = (double)present->flight.ticks / SKROV_TICKS_PER_SECOND;
    int32_t limit = present->scene->rules->time_limit;
    if (limit > 0)
        skrov_label_printf(self->time, _("%.1f of %.0f s"), seconds,
                           (double)limit / SKROV_TICKS_PER_SECOND);
    else
        skrov_label_printf(self->time, _("%.1f s"), seconds);
}

/* A line, or nothing. */
static char *describe_medal(SkrovSession *session, const SkrovMoment *present)
{
    const SkrovMedals *medals =
        skrov_playtest_runner_get_medals(skrov_session_get_playtest_runner(session));
    g_autofree char *caveat =
        skrov_flight_controller_dup_caveat(skrov_session_get_flight_controller(session));
    if (!medals || caveat || present->flight.outcome != SKROV_OUTCOME_LANDED)
        return g_strdup("");
    const SkrovField *medal = skrov_medals_find(medals, present->flight.ticks);
    g_autofree char *text = medal ? g_strdup_printf(_("Medal: %s"), _(medal->label))
                                  : g_strdup(_("Too slow for a medal"));
    return g_strconcat(text, "\n", NULL);
}

static char *dup_announcement(SkrovGauges *self, const SkrovMoment *present, bool paused)
{
    if (skrov_moment_is_final(present)) {
        g_autofree char *outcome = skrov_describe_outcome(&present->flight);
        g_autofree char *medal = describe_medal(skrov_panel_get_session(self), present);
        bool goes_on = present->flight.outcome == SKROV_OUTCOME_LANDED &&
                       skrov_session_get_next_levels(skrov_panel_get_session(self));
        g_autofree char *hint = skrov_panel_expand(
            self,
            goes_on ? _("Press {win.next-level} for the next level, or {win.restart} to fly again")
                    : _("Press {win.restart} to fly again, or {win.escape} to go back to editing"));
        return g_strconcat(outcome, "\n", medal, hint, NULL);
    }
    /* Every flight begins by settling on the launch pad, which is nobody's attempt to land. */
    char *refusal = present->flight.fuel < 100 || present->scene->rules->fuel_burn == 0 || paused
                        ? skrov_describe_failed_landing(present)
                        : NULL;
    if (refusal || present->tick - self->refused_at > REFUSAL_TICKS || paused) {
        g_free(self->refusal);
        self->refusal = refusal;
        self->refused_at = present->tick;
    }
    if (self->refusal)
        return g_strdup(self->refusal);
    return paused ? skrov_panel_expand(self, _("Paused. Press {win.pause} to continue, or "
                                               "{win.step(-1)} and {win.step(1)} to step"))
                  : NULL;
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovGauges *self = SKROV_GAUGES(panel);
    const SkrovMoment *present =
        skrov_flight_controller_get_present(skrov_session_get_flight_controller(session));
    gtk_widget_set_visible(GTK_WIDGET(self), present != NULL);
    if (!present)
        return;
    show_level(self->fuel, self->fuel_label, skrov_fuel_percent(&present->flight));
    show_level(self->shield, self->shield_label, skrov_shield_percent(&present->flight));
    show_limits(self, present);
    skrov_label_take(self->announcement,
                     dup_announcement(self, present, skrov_session_may_edit(session)));
    skrov_widget_set_class(GTK_WIDGET(self->announcement), "outcome",
                           skrov_moment_is_final(present));
}

static void skrov_gauges_dispose(GObject *object)
{
    SkrovGauges *self = SKROV_GAUGES(object);
    g_clear_pointer(&self->refusal, g_free);
    G_OBJECT_CLASS(skrov_gauges_parent_class)->dispose(object);
}

static void skrov_gauges_class_init(SkrovGaugesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_gauges_dispose;
    panel_class->session_properties = "moment playtest";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/gauges"));
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, fuel);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, shield);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, fuel_label);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, shield_label);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, time);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, speed);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, tilt);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, announcement);
}

static void skrov_gauges_init(SkrovGauges *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
