/* The instruments over the canvas in flight. */
#include "flight/landing.h"
#include "flight/objectives.h"
#include "panels.h"

#include <math.h>

struct _SkrovGauges {
    SkrovPanel parent;
    GtkLevelBar *fuel, *shield;
    GtkLabel *fuel_label, *shield_label, *time, *speed, *tilt;
    GtkLabel *pickups, *extras, *checkpoints, *score, *next;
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

/* A row that the level has no use for hides, with its title. */
static void show_count(GtkLabel *label, SkrovCount count)
{
    skrov_label_take(
        label, count.total > 0 ? g_strdup_printf(_("%u of %u"), count.done, count.total) : NULL);
    skrov_widget_set_class(GTK_WIDGET(label), "within", count.done == count.total);
}

/* A checkpoint is known by the number in its ring. */
static char *name_waypoint(const SkrovMoment *moment, SkrovWaypoint next)
{
    const SkrovBehaviour *behaviour =
        next.object < 0 ? NULL : &moment->scene->behaviours[next.object];
    return behaviour && behaviour->role == SKROV_ROLE_CHECKPOINT
               ? g_strdup_printf("%s %u", _(skrov_roles[behaviour->role].label),
                                 behaviour->number + 1)
               : skrov_moment_dup_name(moment, next.object);
}

static void show_mission(SkrovGauges *self, const SkrovMoment *present)
{
    SkrovTally tally = skrov_moment_get_tally(present);
    show_count(self->pickups, tally.required);
    show_count(self->extras, tally.optional);
    show_count(self->checkpoints, tally.checkpoints);
    skrov_label_take(self->score,
                     tally.has_score ? g_strdup_printf("%d", present->flight.score) : NULL);
    SkrovWaypoint next;
    skrov_label_take(self->next,
                     skrov_moment_find_next(present, &next) ? name_waypoint(present, next) : NULL);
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
    show_mission(self, present);
}

static void skrov_gauges_class_init(SkrovGaugesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "moment";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/gauges"));
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, fuel);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, shield);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, fuel_label);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, shield_label);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, time);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, speed);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, tilt);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, pickups);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, extras);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, checkpoints);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, score);
    gtk_widget_class_bind_template_child(widget_class, SkrovGauges, next);
}

static void skrov_gauges_init(SkrovGauges *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
