/* The numbers of the present tick, and replays. */
#include "flight/bounce.h"
#include "flight/landing.h"
#include "pages.h"

struct _SkrovFlightPage {
    SkrovPanel parent;
    GtkLabel *state, *contacts;
    GtkInscription *advice;
};

G_DEFINE_FINAL_TYPE(SkrovFlightPage, skrov_flight_page, SKROV_TYPE_PANEL)

static char *describe_state(const SkrovMoment *present)
{
    const SkrovFlight *flight = &present->flight;
    SkrovLandingGauges gauges = skrov_landing_gauges(present->scene, flight);
    const double second = SKROV_TICKS_PER_SECOND;
    return g_strdup_printf(
        _("Position: %.2f; %.2f\nVelocity: %+.1f; %+.1f px/s\nSpeed: %.1f px/s, lands below %.1f\n"
          "Tilt: %+.1f°, limit %.0f°\nTurning: %+.0f°/s"),
        flight->position.x, flight->position.y, second * flight->velocity.x,
        second * flight->velocity.y, second * gauges.speed, second * gauges.speed_limit,
        gauges.tilt, gauges.tilt_limit, second * flight->turn_rate * 180 / G_PI);
}

static char *describe_comparison(SkrovFlightController *controller)
{
    const SkrovTrack *earlier;
    const SkrovTrack *later;
    uint32_t tick;
    if (!skrov_flight_controller_get_comparison(controller, &earlier, &later))
        return NULL;
    if (!skrov_track_find_parting(earlier, later, &tick))
        return g_strdup(_("The edit does not change the path of your last flight."));
    g_autofree char *outcome = skrov_describe_outcome(&later->end);
    return g_strdup_printf(
        _("After the edit, your last flight takes another path after %.2f s. %s"),
        (double)tick / SKROV_TICKS_PER_SECOND, outcome);
}

/* How the last edit changed the last flight, or else the best time, or else how to fly. */
static char *advise(SkrovFlightPage *self, SkrovSession *session)
{
    SkrovFlightController *controller = skrov_session_get_flight_controller(session);
    const SkrovTrack *best = skrov_flight_controller_get_best(controller);
    char *comparison = describe_comparison(controller);
    if (comparison)
        return comparison;
    if (best)
        return g_strdup_printf(_("Your best landing so far: %.2f s"),
                               (double)best->end.ticks / SKROV_TICKS_PER_SECOND);
    return skrov_panel_expand(
        self, skrov_session_get_level(session)->settings->rules.steering == SKROV_STEERING_DRIFT
                  ? _("Press {win.fly} to fly. {steer.up}, {steer.left}, {steer.down} and "
                      "{steer.right} thrust in their directions. Settle slowly on the goal pad.")
                  : _("Press {win.fly} to fly. {steer.up} thrusts; {steer.left} and {steer.right} "
                      "turn. Settle slowly and upright on the goal pad."));
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovFlightPage *self = SKROV_FLIGHT_PAGE(panel);
    const SkrovMoment *present =
        skrov_flight_controller_get_present(skrov_session_get_flight_controller(session));
    skrov_inscription_take(self->advice, advise(self, session));
    skrov_label_take(self->state, present ? describe_state(present) : NULL);
    /* They would only flicker while time runs. */
    char *contacts =
        present && skrov_session_may_edit(session) ? skrov_describe_contacts(present) : NULL;
    skrov_label_take(
        self->contacts,
        contacts ? contacts
                 : skrov_panel_expand(self, _("{win.seek-contact(-1)} and {win.seek-contact(1)} go "
                                              "to a contact, and show why the ship bounced.")));
}

static void skrov_flight_page_class_init(SkrovFlightPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "moment flight settings";
    panel_class->refresh = refresh;

    panel_class->idle_while_hidden = true;

    g_type_ensure(skrov_flight_list_get_type());
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/flight-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightPage, state);
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightPage, contacts);
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightPage, advice);
}

static void skrov_flight_page_init(SkrovFlightPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
