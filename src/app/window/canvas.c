/* The visible part is resampled into a buffer of the canvas's own size and handed to GTK as one
 * texture, since GTK would blur a scaled one. */
#include "canvas.h"

#include "app/widgets/widgets.h"
#include "session/view/canvas-frame.h"

#include <math.h>

enum {
    KEPT_BUFFERS = 3
};

/* GTK holds a frame's texture for a while, and says when it is done by releasing the bytes. */
typedef struct {
    bool in_use;
    size_t count;
    uint32_t pixels[];
} Buffer;

struct _SkrovCanvas {
    GtkWidget parent;
    SkrovSession *session;
    SkrovPainter *painter;
    Buffer *buffers[KEPT_BUFFERS];
    GtkScrollbar *across, *down;
    guint ticker, resize_idle;
    graphene_point_t corner; /* in the window */
};

G_DEFINE_FINAL_TYPE(SkrovCanvas, skrov_canvas, GTK_TYPE_WIDGET)

static void release_buffer(gpointer buffer)
{
    ((Buffer *)buffer)->in_use = false;
    g_rc_box_release(buffer);
}

static Buffer *claim_buffer(SkrovCanvas *self, size_t count)
{
    Buffer **slot = self->buffers;
    while (*slot && (*slot)->in_use && slot < self->buffers + KEPT_BUFFERS - 1)
        slot++;
    if (!*slot || (*slot)->in_use || (*slot)->count != count) {
        g_clear_pointer(slot, g_rc_box_release);
        *slot = g_rc_box_alloc(sizeof(Buffer) + count * sizeof(uint32_t));
        (*slot)->count = count;
    }
    (*slot)->in_use = true;
    return g_rc_box_acquire(*slot);
}

static void skrov_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SkrovCanvas *self = SKROV_CANVAS(widget);
    SkrovFrame frame = skrov_session_get_frame(self->session);
    frame.dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    SkrovPoint size = {frame.view.width * frame.view.scale, frame.view.height * frame.view.scale};

    Buffer *buffer = claim_buffer(self, (size_t)size.x * size.y);
    skrov_painter_draw(self->painter, &frame, (SkrovBuffer){buffer->pixels, size.x});
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(
        buffer->pixels, buffer->count * sizeof(uint32_t), release_buffer, buffer);
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(size.x, size.y, GDK_MEMORY_DEFAULT,
                                                           bytes, size.x * sizeof(uint32_t));
    gtk_snapshot_append_texture(snapshot, texture,
                                &GRAPHENE_RECT_INIT(0, 0, frame.view.width, frame.view.height));
}

static gboolean thaw_view(gpointer data)
{
    SkrovCanvas *self = data;
    self->resize_idle = 0;
    g_object_thaw_notify(G_OBJECT(skrov_session_get_view(self->session)));
    return G_SOURCE_REMOVE;
}

static void skrov_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SkrovCanvas *self = SKROV_CANVAS(widget);
    SkrovView *view = skrov_session_get_view(self->session);
    graphene_point_t old_corner = self->corner;
    if (!gtk_widget_compute_point(widget, GTK_WIDGET(gtk_widget_get_root(widget)),
                                  graphene_point_zero(), &self->corner))
        self->corner = old_corner;
    const SkrovViewport *port = skrov_view_get_viewport(view);
    int scale = gtk_widget_get_scale_factor(widget);
    if (width < 1 || height < 1 ||
        (width == port->width && height == port->height && scale == port->scale))
        return;

    /* Other widgets must not change in the middle of a layout. */
    if (!self->resize_idle) {
        g_object_freeze_notify(G_OBJECT(view));
        self->resize_idle = g_idle_add(thaw_view, self);
    }
    /* In a stroke the level stays under the pointer, or a banner that appears would bend it. */
    bool in_stroke = skrov_session_get_editor(self->session)->gesture.tool;
    SkrovPlace shift = {self->corner.x - old_corner.x, self->corner.y - old_corner.y};
    skrov_view_set_scale(view, scale);
    skrov_view_set_size(view, (SkrovPoint){width, height}, in_stroke ? &shift : NULL);
}

static void on_scrolled(SkrovCanvas *self)
{
    skrov_view_pan_to(skrov_session_get_view(self->session),
                      gtk_adjustment_get_value(gtk_scrollbar_get_adjustment(self->across)),
                      gtk_adjustment_get_value(gtk_scrollbar_get_adjustment(self->down)));
}

static void show_range(SkrovCanvas *self, GtkScrollbar *bar, double corner, double page,
                       double level)
{
    /* It shows only while part of the level is out of sight that way. */
    gtk_widget_set_visible(GTK_WIDGET(bar), corner > 1 || corner + page < level - 1);
    GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment(bar);
    g_signal_handlers_block_by_func(adjustment, on_scrolled, self);
    gtk_adjustment_configure(adjustment, corner, fmin(-page / 2, corner),
                             fmax(level + page / 2, corner + page), page / 10, page * 0.9, page);
    g_signal_handlers_unblock_by_func(adjustment, on_scrolled, self);
}

static void update_scrollbars(gpointer data)
{
    SkrovCanvas *self = data;
    const SkrovViewport *port = skrov_view_get_viewport(skrov_session_get_view(self->session));
    const SkrovLevel *level = skrov_session_get_level(self->session);
    show_range(self, self->across, port->left, port->width, level->width * port->zoom);
    show_range(self, self->down, port->top, port->height, level->height * port->zoom);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SkrovSession *session = SKROV_CANVAS(widget)->session;
    int64_t now = gdk_frame_clock_get_frame_time(clock);
    skrov_flight_controller_advance(skrov_session_get_flight_controller(session), now);
    skrov_view_advance(skrov_session_get_view(session), now);
    return G_SOURCE_CONTINUE;
}

static void update_tick_callback(gpointer data)
{
    SkrovCanvas *self = data;
    SkrovFlightController *controller = skrov_session_get_flight_controller(self->session);
    bool runs = skrov_flight_controller_get_state(controller) == SKROV_FLIGHT_CONTROLLER_RUNNING ||
                skrov_view_is_gliding(skrov_session_get_view(self->session));
    if (runs && !self->ticker) {
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    } else if (!runs && self->ticker) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
        self->ticker = 0;
    }
}

void skrov_canvas_attach(SkrovCanvas *self, SkrovSession *session, GtkScrollbar *across,
                         GtkScrollbar *down)
{
    self->session = g_object_ref(session);
    self->across = g_object_ref(across);
    self->down = g_object_ref(down);
    g_signal_connect_object(gtk_scrollbar_get_adjustment(across), "value-changed",
                            G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_scrollbar_get_adjustment(down), "value-changed",
                            G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
    skrov_object_watch(session, "editable", update_tick_callback, self);
    skrov_object_watch(skrov_session_get_view(session), "viewport", update_scrollbars, self);
    skrov_object_watch(skrov_session_get_view(session), "viewport", update_tick_callback, self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_resize), NULL);

    const gpointer shown[] = {session, skrov_session_get_editor(session),
                              skrov_session_get_view(session)};
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
        g_signal_connect_object(shown[i], "notify", G_CALLBACK(gtk_widget_queue_draw), self,
                                G_CONNECT_SWAPPED);
}

static void skrov_canvas_finalize(GObject *object)
{
    SkrovCanvas *self = SKROV_CANVAS(object);
    g_clear_handle_id(&self->resize_idle, g_source_remove);
    for (size_t i = 0; i < KEPT_BUFFERS; i++)
        g_clear_pointer(&self->buffers[i], g_rc_box_release);
    skrov_painter_free(self->painter);
    g_clear_object(&self->across);
    g_clear_object(&self->down);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(skrov_canvas_parent_class)->finalize(object);
}

static void skrov_canvas_class_init(SkrovCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_canvas_finalize;
    widget_class->snapshot = skrov_canvas_snapshot;
    widget_class->size_allocate = skrov_canvas_size_allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void skrov_canvas_init(SkrovCanvas *self)
{
    self->painter = skrov_painter_new();
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("The level"), -1);
}
