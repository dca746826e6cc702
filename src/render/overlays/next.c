/* The arrows to what comes next in a mission: one by the ship, and one at the thing itself, or at
 * the edge of the view if that is out of sight. */
#include "flight/objectives.h"
#include "level/settings/placement.h"
#include "render/drawing.h"

enum {
    EDGE_MARGIN = 16,
    GAP = 14, /* between an arrow and the ship or the object */
};

static void draw_arrow(cairo_t *cr, SkrovPlace at, double angle)
{
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, angle);
    cairo_move_to(cr, 9, 0);
    cairo_line_to(cr, -7, 8);
    cairo_line_to(cr, -3, 0);
    cairo_line_to(cr, -7, -8);
    cairo_close_path(cr);
    cairo_restore(cr);
    skrov_colour_use(cr, SKROV_COLOUR_YELLOW);
    cairo_fill_preserve(cr);
    skrov_colour_stroke(cr, SKROV_COLOUR_DARK, 1.5);
}

static SkrovPlace move_inside(const SkrovViewport *view, SkrovPlace place)
{
    return (SkrovPlace){fmax(fmin(place.x, view->width - EDGE_MARGIN), EDGE_MARGIN),
                        fmax(fmin(place.y, view->height - EDGE_MARGIN), EDGE_MARGIN)};
}

static void draw_next(SkrovDrawing *drawing)
{
    const SkrovMoment *moment = drawing->frame->moment;
    SkrovWaypoint next;
    if (!skrov_frame_is_for_pilot(drawing->frame) || !skrov_moment_find_next(moment, &next))
        return;
    double zoom = drawing->view->zoom;
    SkrovPlace ship = skrov_draw_place(drawing, moment->flight.position);
    SkrovPlace target = skrov_draw_place(drawing, next.place);
    double angle = atan2(target.y - ship.y, target.x - ship.x);
    double orbit = skrov_hull_get_radius(moment->scene->hull) * zoom + GAP;
    if (hypot(target.x - ship.x, target.y - ship.y) < 2 * orbit)
        return;
    draw_arrow(drawing->cr, (SkrovPlace){ship.x + orbit * cos(angle), ship.y + orbit * sin(angle)},
               angle);

    SkrovPlace edge = move_inside(drawing->view, target);
    if (hypot(target.x - edge.x, target.y - edge.y) > EDGE_MARGIN) {
        g_autofree char *name = skrov_moment_dup_name(moment, next.object);
        draw_arrow(drawing->cr, edge, atan2(target.y - edge.y, target.x - edge.x));
        skrov_captions_keep_clear(drawing->captions, edge, 10);
        skrov_draw_label(drawing, edge, SKROV_COLOUR_YELLOW, name);
        return;
    }
    double height =
        next.object < 0
            ? 0
            : skrov_level_object_get_size(
                  skrov_settings_get_object(moment->scene->level->settings, next.object))
                  .y;
    draw_arrow(drawing->cr, (SkrovPlace){target.x, target.y - height * zoom / 2 - GAP}, G_PI_2);
}

const SkrovOverlay skrov_overlay_next = {.in_game = true, .draw = draw_next};
