/* The hull inspector, on the Ship page and in its own window. Its angle is the probe's. */
#include "render/inspector.h"
#include "pages.h"

#include <math.h>

enum {
    PLOTTED_ANGLES = 120,
    SWEEP_DEGREES_A_SECOND = 30,
};

struct _SkrovInspector {
    SkrovPanel parent;
    GtkDrawingArea *picture, *plot;
    GtkLabel *pointed_label, *figures, *warnings;
    GtkAdjustment *angle;
    SkrovNumberRow *threshold;
    GtkToggleButton *sweep;

    SkrovSprite *sprite;
    uint8_t report_threshold;
    SkrovHullReport *report;
    SkrovTurnedHull *turned;
    GArray *sizes;
    bool points;
    SkrovPoint pointed;

    guint sweeper;
    gint64 sweep_began;
    double sweep_from;
};

G_DEFINE_FINAL_TYPE(SkrovInspector, skrov_inspector, SKROV_TYPE_PANEL)

static SkrovInspection get_inspection(SkrovInspector *self)
{
    return (SkrovInspection){self->sprite, self->report, self->turned,
                             self->points ? &self->pointed : NULL};
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    SkrovInspection inspection = get_inspection(data);
    if (inspection.turned)
        skrov_inspector_draw(cr, &inspection, (SkrovPlace){width, height});
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    SkrovInspector *self = data;
    if (self->sizes)
        skrov_inspector_draw_sizes(cr, self->sizes, gtk_adjustment_get_value(self->angle),
                                   (SkrovPlace){width, height});
}

static void forget_report(SkrovInspector *self)
{
    g_clear_pointer(&self->turned, skrov_turned_hull_free);
    g_clear_pointer(&self->report, skrov_hull_report_free);
    g_clear_pointer(&self->sprite, skrov_sprite_unref);
    g_clear_pointer(&self->sizes, g_array_unref);
    self->points = false;
}

static void update_report(SkrovInspector *self, const SkrovSprite *sprite, uint8_t threshold)
{
    forget_report(self);
    self->sprite = skrov_sprite_ref(sprite);
    self->report_threshold = threshold;
    self->report = skrov_hull_report_new(sprite, threshold);
    self->sizes = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(SkrovPoint)), PLOTTED_ANGLES);
    skrov_hull_measure_sizes(self->report->hull, &g_array_index(self->sizes, SkrovPoint, 0),
                             PLOTTED_ANGLES);

    g_autofree char *warnings = g_strjoinv("\n", self->report->warnings);
    const char *trial = threshold == SKROV_ALPHA_THRESHOLD
                            ? ""
                            : _("This is only a preview. The game always uses the threshold 20.");
    skrov_label_take(self->warnings,
                     g_strconcat(trial, *trial && *warnings ? "\n" : "", warnings, NULL));
}

static void show_pointed(SkrovInspector *self)
{
    SkrovInspection inspection = get_inspection(self);
    g_autofree char *text =
        self->points ? skrov_inspector_describe_pixel(&inspection, self->pointed) : NULL;
    skrov_label_printf(
        self->pointed_label, "%s",
        text ? text
             : _("Blue is the hull. Turning merges some pixels (white) and opens gaps (orange)."));
    gtk_widget_queue_draw(GTK_WIDGET(self->picture));
}

static void turn(SkrovInspector *self, float rotation)
{
    g_clear_pointer(&self->turned, skrov_turned_hull_free);
    self->turned = skrov_turned_hull_new(self->report->hull, rotation);
    skrov_label_printf(self->figures,
                       _("Sprite: %d×%d · Pixels: %zu\nOpaque: %zu · Edge: %zu\nRotated: %u · "
                         "Merged: %u · Gaps: %u\nExtent: %d×%d"),
                       self->sprite->width, self->sprite->height, self->report->sprite_pixels,
                       self->report->opaque_pixels, self->report->edge_pixels,
                       self->turned->points->len, self->turned->merged->len,
                       self->turned->gaps->len, self->turned->extent.width,
                       self->turned->extent.height);
    show_pointed(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->plot));
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    SkrovInspector *self = SKROV_INSPECTOR(panel);
    g_object_bind_property(skrov_session_get_editor(session), "probe-degrees", self->angle, "value",
                           SKROV_BIND_BOTH_WAYS);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovInspector *self = SKROV_INSPECTOR(panel);
    const SkrovSprite *ship = skrov_session_get_level(session)->settings->ship;
    uint8_t threshold = (uint8_t)skrov_number_row_get_int(self->threshold);
    double degrees = skrov_session_get_editor(session)->probe.degrees;
    if (ship != self->sprite || threshold != self->report_threshold)
        update_report(self, ship, threshold);
    if (!self->turned || self->turned->rotation != skrov_radians(degrees))
        turn(self, skrov_radians(degrees));
}

static void on_threshold_changed(SkrovInspector *self)
{
    skrov_panel_refresh(self);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SkrovInspector *self = SKROV_INSPECTOR(widget);
    double seconds =
        (double)(gdk_frame_clock_get_frame_time(clock) - self->sweep_began) / G_USEC_PER_SEC;
    gtk_adjustment_set_value(
        self->angle, remainder(round(self->sweep_from + seconds * SWEEP_DEGREES_A_SECOND), 360));
    return G_SOURCE_CONTINUE;
}

static void on_sweep_toggled(SkrovInspector *self)
{
    if (self->sweeper)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->sweeper);
    self->sweeper = gtk_toggle_button_get_active(self->sweep)
                        ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL)
                        : 0;
    self->sweep_began = g_get_monotonic_time();
    self->sweep_from = gtk_adjustment_get_value(self->angle);
}

static void on_motion(SkrovInspector *self, double x, double y)
{
    SkrovInspection inspection = get_inspection(self);
    if (!inspection.turned)
        return;
    self->points =
        skrov_inspector_find_pixel(&inspection, skrov_widget_get_size(GTK_WIDGET(self->picture)),
                                   (SkrovPlace){x, y}, &self->pointed);
    show_pointed(self);
}

static void on_leave(SkrovInspector *self)
{
    self->points = false;
    show_pointed(self);
}

/* Left and Right walk the hull in its order. */
static gboolean on_key_pressed(SkrovInspector *self, guint keyval)
{
    size_t count = skrov_hull_get_count(self->report->hull);
    if ((keyval != GDK_KEY_Left && keyval != GDK_KEY_Right) || count == 0)
        return FALSE;
    size_t place = 0;
    if (self->points && skrov_hull_find_place(self->report->hull, self->pointed, &place))
        place = (place + (keyval == GDK_KEY_Right ? 1 : count - 1)) % count;
    self->points = true;
    self->pointed = skrov_hull_get_points(self->report->hull)[place];
    show_pointed(self);
    return TRUE;
}

static void skrov_inspector_dispose(GObject *object)
{
    SkrovInspector *self = SKROV_INSPECTOR(object);
    forget_report(self);
    G_OBJECT_CLASS(skrov_inspector_parent_class)->dispose(object);
}

static void skrov_inspector_class_init(SkrovInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_inspector_dispose;
    panel_class->session_properties = "settings";
    panel_class->editor_properties = "probe-degrees";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/inspector"));
    gtk_widget_class_bind_template_child(widget_class, SkrovInspector, picture);
    gtk_widget_class_bind_template_child(widget_class, SkrovInspector, plot);
    gtk_widget_class_bind_template_child(widget_class, SkrovInspector, pointed_label);
    gtk_widget_class_bind_template_child(widget_class, SkrovInspector, figures);
    gtk_widget_class_bind_template_child(widget_class, SkrovInspector, warnings);
    gtk_widget_class_bind_template_child(widget_class, SkrovInspector, angle);
    gtk_widget_class_bind_template_child(widget_class, SkrovInspector, threshold);
    gtk_widget_class_bind_template_child(widget_class, SkrovInspector, sweep);
    gtk_widget_class_bind_template_callback(widget_class, on_threshold_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_sweep_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void skrov_inspector_init(SkrovInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->picture, draw_picture, self, NULL);
    gtk_drawing_area_set_draw_func(self->plot, draw_plot, self, NULL);
}
