/* What is said over the canvas in flight: the controls before it, a refused landing, a pause, and
 * how it ended. */
#include "flight/landing.h"
#include "flight/objectives.h"
#include "panels.h"

enum {
    /* A refused landing stays on show for this long after the touch. */
    REFUSAL_TICKS = 2 * SKROV_TICKS_PER_SECOND
};

struct _SkrovAnnouncement {
    SkrovPanel parent;
    GtkLabel *headline, *hint;
    GtkWidget *controls;
    uint32_t refused_at;
    char *refusal;
};

G_DEFINE_FINAL_TYPE(SkrovAnnouncement, skrov_announcement, SKROV_TYPE_PANEL)

static char *describe_end(SkrovSession *session, const SkrovMoment *present)
{
    const SkrovMedals *medals =
        skrov_playtest_runner_get_medals(skrov_session_get_playtest_runner(session));
    g_autofree char *caveat =
        skrov_flight_controller_dup_caveat(skrov_session_get_flight_controller(session));
    g_autofree char *outcome = skrov_describe_end(present);
    if (!medals || caveat || present->flight.outcome != SKROV_OUTCOME_LANDED)
        return g_steal_pointer(&outcome);
    const SkrovField *medal = skrov_medals_find(medals, present->flight.ticks);
    g_autofree char *text = medal ? g_strdup_printf(_("Medal: %s"), _(medal->label))
                                  : g_strdup(_("Too slow for a medal"));
    return g_strjoin("\n", outcome, text, NULL);
}

static char *describe_ways_on(SkrovAnnouncement *self, SkrovSession *session, bool landed)
{
    const char *again =
        landed && skrov_session_get_next_levels(session)
            ? _("Press {win.next-level} for the next level, or {win.restart} to fly again")
            : _("Press {win.restart} to fly again, or {win.escape} to go back to editing");
    GString *text = g_string_new(again);
    if (!landed)
        g_string_append_printf(text, "\n%s",
                               _("Or hold {win.step(-1)} to rewind, paint the level, and press "
                                 "{win.pause} to fly on"));
    if (skrov_session_has_gamepad(session))
        g_string_append_printf(text, "\n%s", _("On the gamepad, LB rewinds and Y restarts"));
    g_autofree char *lines = g_string_free(text, FALSE);
    return skrov_panel_expand(self, lines);
}

static void note_refusal(SkrovAnnouncement *self, const SkrovMoment *present, bool paused)
{
    /* Every flight begins by settling on the launch pad, which is nobody's attempt to land. */
    char *refusal = present->flight.fuel < 100 || present->scene->rules->fuel_burn == 0 || paused
                        ? skrov_describe_failed_landing(present)
                        : NULL;
    refusal = refusal ? refusal : skrov_describe_refused_touch(present);
    if (refusal || present->tick - self->refused_at > REFUSAL_TICKS || paused) {
        g_free(self->refusal);
        self->refusal = refusal;
        self->refused_at = present->tick;
    }
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovAnnouncement *self = SKROV_ANNOUNCEMENT(panel);
    SkrovFlightController *controller = skrov_session_get_flight_controller(session);
    const SkrovMoment *present = skrov_flight_controller_get_present(controller);
    bool waits = skrov_flight_controller_get_state(controller) == SKROV_FLIGHT_CONTROLLER_WAITING;
    char *headline = NULL;
    char *hint = NULL;
    if (!present || waits) {
        g_clear_pointer(&self->refusal, g_free);
        headline =
            waits ? skrov_panel_expand(self, _("Steer to start, or press {win.pause}")) : NULL;
    } else if (skrov_moment_is_final(present)) {
        headline = describe_end(session, present);
        hint = describe_ways_on(self, session, present->flight.outcome == SKROV_OUTCOME_LANDED);
    } else {
        note_refusal(self, present, skrov_session_may_edit(session));
        hint = self->refusal || !skrov_session_may_edit(session)
                   ? g_strdup(self->refusal)
                   : skrov_panel_expand(self, _("Paused. Press {win.pause} to continue, or "
                                                "{win.step(-1)} and {win.step(1)} to step"));
    }
    gtk_widget_set_visible(GTK_WIDGET(self), headline || hint);
    gtk_widget_set_visible(self->controls, waits);
    skrov_label_take(self->headline, headline);
    skrov_label_take(self->hint, hint);
}

static void skrov_announcement_dispose(GObject *object)
{
    g_clear_pointer(&SKROV_ANNOUNCEMENT(object)->refusal, g_free);
    G_OBJECT_CLASS(skrov_announcement_parent_class)->dispose(object);
}

static void skrov_announcement_class_init(SkrovAnnouncementClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_announcement_dispose;
    panel_class->session_properties = "moment playtest gamepad";

    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/announcement"));
    gtk_widget_class_bind_template_child(widget_class, SkrovAnnouncement, headline);
    gtk_widget_class_bind_template_child(widget_class, SkrovAnnouncement, hint);
    gtk_widget_class_bind_template_child(widget_class, SkrovAnnouncement, controls);
}

static void skrov_announcement_init(SkrovAnnouncement *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
