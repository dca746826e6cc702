#include "overlay-layout.h"

#include "flight/objectives.h"

#include <math.h>

#define MOVED "skrov-moved"

enum {
    GAP = 6,
    CORNER_WIDTH = 196, /* what the gauges, the legend or the minimap may take on each side */
    LEAST_WIDTH = 340,
    CLEARANCE = 40,
    PAUSED_CLEARANCE = 130, /* for the arrows of a contact */
};

static GdkRectangle find_usual_place(GtkWidget *child, SkrovPoint room, bool flying)
{
    GtkAlign across = gtk_widget_get_halign(child);
    int most =
        flying && across == GTK_ALIGN_CENTER ? MAX(room.x - 2 * CORNER_WIDTH, LEAST_WIDTH) : room.x;
    int least;
    GdkRectangle place;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL, NULL);
    place.width = MAX(least, MIN(place.width, MIN(most, room.x - 2 * GAP)));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                       NULL);
    place.x = across == GTK_ALIGN_START ? GAP
              : across == GTK_ALIGN_END ? room.x - place.width - GAP
                                        : (room.x - place.width) / 2;
    place.y = gtk_widget_get_valign(child) == GTK_ALIGN_START ? GAP : room.y - place.height - GAP;
    return place;
}

static double measure_distance(GdkRectangle place, SkrovPlace to)
{
    return hypot(fmax(fmax(place.x - to.x, to.x - place.x - place.width), 0),
                 fmax(fmax(place.y - to.y, to.y - place.y - place.height), 0));
}

static GdkRectangle avoid_ship(GtkWidget *child, GdkRectangle usual, SkrovPoint room,
                               SkrovSession *session)
{
    const SkrovMoment *present =
        skrov_flight_controller_get_present(skrov_session_get_flight_controller(session));
    const SkrovViewport *port = skrov_view_get_viewport(skrov_session_get_view(session));
    const SkrovSprite *sprite = skrov_session_get_level(session)->settings->ship;
    SkrovPlace ship =
        skrov_viewport_to_screen(port, present->flight.position.x, present->flight.position.y);
    double reach = MAX(sprite->width, sprite->height) * port->zoom / 2 +
                   (skrov_session_may_edit(session) ? PAUSED_CLEARANCE : CLEARANCE);
    /* Further to come back than to leave, or it would flicker. */
    if (g_object_get_data(G_OBJECT(child), MOVED))
        reach += 2 * CLEARANCE;

    GdkRectangle other = usual;
    /* The corner above the minimap is the legend's. */
    if (gtk_widget_get_halign(child) == GTK_ALIGN_END)
        other.x = room.x - usual.x - usual.width;
    else
        other.y = room.y - usual.y - usual.height;
    double distance = measure_distance(usual, ship);
    SkrovWaypoint next;
    bool hides_next = skrov_moment_find_next(present, &next) &&
                      measure_distance(usual, skrov_viewport_to_screen(port, next.place.x,
                                                                       next.place.y)) < CLEARANCE;
    if (hides_next && distance >= reach && measure_distance(other, ship) <= reach)
        other = (GdkRectangle){room.x - usual.x - usual.width, usual.y, usual.width, usual.height};
    bool moves = (distance < reach && measure_distance(other, ship) > distance) ||
                 (hides_next && measure_distance(other, ship) > reach);
    g_object_set_data(G_OBJECT(child), MOVED, GINT_TO_POINTER(moves));
    return moves ? other : usual;
}

/* Stacks it on an earlier child that is in its way. */
static void avoid_siblings(GtkOverlay *overlay, GtkWidget *child, GdkRectangle *place, int height)
{
    for (GtkWidget *other = gtk_widget_get_next_sibling(gtk_overlay_get_child(overlay));
         other != child; other = gtk_widget_get_next_sibling(other)) {
        graphene_rect_t bounds;
        if (!gtk_widget_get_visible(other) ||
            !gtk_widget_compute_bounds(other, GTK_WIDGET(overlay), &bounds))
            continue;
        GdkRectangle taken = {(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                              (int)bounds.size.height};
        if (gdk_rectangle_intersect(place, &taken, NULL))
            place->y = taken.y + taken.height / 2 < height / 2 ? taken.y + taken.height + GAP
                                                               : taken.y - place->height - GAP;
    }
}

static gboolean place_child(GtkOverlay *overlay, GtkWidget *child, GdkRectangle *place,
                            SkrovSession *session)
{
    SkrovPoint room = {gtk_widget_get_width(GTK_WIDGET(overlay)),
                       gtk_widget_get_height(GTK_WIDGET(overlay))};
    bool flying = skrov_flight_controller_get_present(skrov_session_get_flight_controller(session));
    *place = find_usual_place(child, room, flying);
    if (flying)
        *place = avoid_ship(child, *place, room, session);
    avoid_siblings(overlay, child, place, room.y);
    return TRUE;
}

static void on_ship_moved(gpointer overlay)
{
    gtk_widget_queue_allocate(overlay);
}

void skrov_overlay_layout_install(GtkOverlay *overlay, SkrovSession *session)
{
    g_signal_connect_object(overlay, "get-child-position", G_CALLBACK(place_child), session, 0);
    skrov_object_watch(session, "moment", on_ship_moved, overlay);
    skrov_object_watch(skrov_session_get_view(session), "viewport", on_ship_moved, overlay);
}
