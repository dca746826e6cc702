/* The whole level in a corner while the canvas shows only a part. Dragging in it pans. */
#include "app/widgets/thumbnail.h"
#include "panels.h"

static const SkrovPoint room = {168, 120};

struct _SkrovMinimap {
    SkrovPanel parent;
    SkrovResampler *resampler;
    SkrovViewport map;
    GdkTexture *texture; /* NULL after an edit */
};

G_DEFINE_FINAL_TYPE(SkrovMinimap, skrov_minimap, SKROV_TYPE_PANEL)

static void on_level_changed(gpointer observer)
{
    SkrovMinimap *self = observer;
    g_clear_object(&self->texture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void skrov_minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    static const GdkRGBA colours[] = {{0.08F, 0.09F, 0.11F, 0.9F}, {1, 0.91F, 0.29F, 1}};
    SkrovMinimap *self = SKROV_MINIMAP(widget);
    SkrovSession *session = skrov_panel_get_session(self);
    if (!self->texture)
        self->texture =
            skrov_thumbnail_new(skrov_session_get_level(session), &self->map, self->resampler);
    graphene_rect_t whole = GRAPHENE_RECT_INIT(0, 0, self->map.width, self->map.height);
    gtk_snapshot_append_texture(snapshot, self->texture, &whole);

    SkrovRect visible =
        skrov_viewport_get_visible(skrov_view_get_viewport(skrov_session_get_view(session)));
    graphene_rect_t frame = GRAPHENE_RECT_INIT(visible.x, visible.y, visible.width, visible.height);
    graphene_rect_scale(&frame, (float)self->map.zoom, (float)self->map.zoom, &frame);
    graphene_rect_inset(&frame, -3, -3);
    graphene_rect_intersection(&frame, &whole, &frame);
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        GskRoundedRect outline;
        gsk_rounded_rect_init_from_rect(&outline, &frame, 0);
        gtk_snapshot_append_border(snapshot, &outline, (float[]){1, 1, 1, 1},
                                   (GdkRGBA[]){colours[i], colours[i], colours[i], colours[i]});
        graphene_rect_inset(&frame, 1, 1);
    }
}

static void on_drag(SkrovMinimap *self, double ignored_x, double ignored_y, GtkGesture *gesture)
{
    SkrovSession *session = skrov_panel_get_session(self);
    SkrovPlace at;
    if (!gtk_gesture_get_point(gesture, gtk_gesture_get_last_updated_sequence(gesture), &at.x,
                               &at.y))
        return;
    skrov_view_centre_on(skrov_session_get_view(session),
                         skrov_viewport_to_level(&self->map, at.x, at.y));
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    SkrovMinimap *self = SKROV_MINIMAP(panel);
    self->resampler = skrov_resampler_new();
    skrov_object_watch(session, "level", on_level_changed, self);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovMinimap *self = SKROV_MINIMAP(panel);
    const SkrovLevel *level = skrov_session_get_level(session);
    SkrovRect seen = skrov_rect_intersect(
        skrov_viewport_get_visible(skrov_view_get_viewport(skrov_session_get_view(session))),
        skrov_level_get_bounds(level));
    self->map =
        skrov_viewport_new_fitting(level, room, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    gtk_widget_set_size_request(GTK_WIDGET(self), self->map.width, self->map.height);
    bool as_player = skrov_view_shows(skrov_session_get_view(session), &skrov_overlay_player);
    gtk_widget_set_visible(GTK_WIDGET(self), !as_player && (seen.width < level->width * 0.8 ||
                                                            seen.height < level->height * 0.8));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void skrov_minimap_dispose(GObject *object)
{
    SkrovMinimap *self = SKROV_MINIMAP(object);
    g_clear_pointer(&self->resampler, skrov_resampler_free);
    g_clear_object(&self->texture);
    G_OBJECT_CLASS(skrov_minimap_parent_class)->dispose(object);
}

static void skrov_minimap_class_init(SkrovMinimapClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_minimap_dispose;
    widget_class->snapshot = skrov_minimap_snapshot;
    panel_class->session_properties = "document";
    panel_class->view_properties = "viewport";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/minimap"));
    gtk_widget_class_bind_template_callback(widget_class, on_drag);
}

static void skrov_minimap_init(SkrovMinimap *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
