/* Time control under the canvas: the transport buttons and the timeline. */
#include "panels.h"
#include "render/plot.h"

/* In the order of the drop-down. */
static const double rates[] = {1, 0.5, 0.25, 0.1};

struct _SkrovFlightBar {
    SkrovPanel parent;
    GtkButton *pause;
    GtkDropDown *rate;
    GtkLabel *tick;
    GtkDrawingArea *timeline;
};

G_DEFINE_FINAL_TYPE(SkrovFlightBar, skrov_flight_bar, SKROV_TYPE_PANEL)

static SkrovFlightController *get_flight_controller(SkrovFlightBar *self)
{
    return skrov_session_get_flight_controller(skrov_panel_get_session(self));
}

static bool get_plot(SkrovFlightBar *self, SkrovPlot *plot)
{
    const SkrovMoment *present = skrov_flight_controller_get_present(get_flight_controller(self));
    if (!present)
        return false;
    const SkrovTimeline *timeline =
        skrov_flight_controller_get_timeline(get_flight_controller(self));
    plot->samples = skrov_timeline_get_samples(timeline, &plot->count);
    plot->present = present->tick - skrov_timeline_get_first_tick(timeline);
    return true;
}

static void draw_timeline(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    SkrovPlot plot;
    if (get_plot(self, &plot))
        skrov_plot_draw(cr, &plot, (SkrovPlace){width, height});
}

static void seek(SkrovFlightBar *self, size_t sample)
{
    uint32_t first = skrov_timeline_get_first_tick(
        skrov_flight_controller_get_timeline(get_flight_controller(self)));
    skrov_flight_controller_seek(get_flight_controller(self), first + (uint32_t)sample);
}

/* Serves for the beginning of a drag as well as for its updates. */
static void on_scrub(SkrovFlightBar *self, double ignored_x, double ignored_y, GtkGesture *gesture)
{
    SkrovPlot plot;
    double x;
    if (get_plot(self, &plot) &&
        gtk_gesture_get_point(gesture, gtk_gesture_get_last_updated_sequence(gesture), &x, NULL))
        seek(self,
             skrov_plot_find_sample(&plot, gtk_widget_get_width(GTK_WIDGET(self->timeline)), x));
}

static gboolean on_key_pressed(SkrovFlightBar *self, guint keyval)
{
    SkrovPlot plot;
    if (!get_plot(self, &plot))
        return FALSE;
    if (keyval == GDK_KEY_Left)
        seek(self, plot.present - MIN(plot.present, SKROV_TICKS_PER_SECOND));
    else if (keyval == GDK_KEY_Right)
        seek(self, MIN(plot.present + SKROV_TICKS_PER_SECOND, plot.count - 1));
    else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
        seek(self, keyval == GDK_KEY_Home ? 0 : plot.count - 1);
    else
        return FALSE;
    return TRUE;
}

static void on_rate_chosen(SkrovFlightBar *self)
{
    double rate = rates[gtk_drop_down_get_selected(self->rate)];
    if (skrov_panel_get_session(self) &&
        rate != skrov_flight_controller_get_rate(get_flight_controller(self)))
        skrov_flight_controller_set_rate(get_flight_controller(self), rate);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovFlightBar *self = SKROV_FLIGHT_BAR(panel);
    SkrovFlightController *controller = get_flight_controller(self);
    const SkrovMoment *present = skrov_flight_controller_get_present(controller);
    gtk_widget_set_visible(GTK_WIDGET(self), present != NULL);
    /* The timeline takes room from the level, so it stays away until it is of use. */
    GtkWidget *timeline = GTK_WIDGET(self->timeline);
    gtk_widget_set_visible(
        timeline, present && (gtk_widget_get_visible(timeline) || skrov_session_may_edit(session) ||
                              skrov_flight_controller_can_take_over(controller)));
    if (!present)
        return;
    bool runs = skrov_flight_controller_get_state(controller) == SKROV_FLIGHT_CONTROLLER_RUNNING;
    const char *icon = runs ? "skrov-pause-symbolic" : "skrov-play-symbolic";
    if (!g_str_equal(icon, gtk_button_get_icon_name(self->pause)))
        gtk_button_set_icon_name(self->pause, icon);
    for (guint i = 0; i < G_N_ELEMENTS(rates); i++) {
        if (rates[i] == skrov_flight_controller_get_rate(controller))
            gtk_drop_down_set_selected(self->rate, i);
    }
    skrov_label_printf(self->tick, _("%.2f s"), (double)present->tick / SKROV_TICKS_PER_SECOND);
    gtk_widget_queue_draw(GTK_WIDGET(self->timeline));
}

static void skrov_flight_bar_class_init(SkrovFlightBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "moment flight";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/flight-bar"));
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightBar, pause);
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightBar, rate);
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightBar, tick);
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightBar, timeline);
    gtk_widget_class_bind_template_callback(widget_class, on_scrub);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_rate_chosen);
}

static void skrov_flight_bar_init(SkrovFlightBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->timeline, draw_timeline, self, NULL);
}
