/* The ship in flight. */
#include "flight/turned-hull.h"
#include "render/drawing.h"

#include <math.h>

/* `heading` is the way of the thrust, clockwise from up, and `rim` how far behind the ship's
 * centre the flame starts. */
static void draw_flame(const SkrovDrawing *drawing, double heading, double rim)
{
    static const SkrovColour layers[] = {0xFF7A1FE0, SKROV_COLOUR_YELLOW};
    const SkrovMoment *moment = drawing->frame->moment;
    cairo_t *cr = drawing->cr;
    SkrovPlace at = skrov_draw_place(drawing, moment->flight.position);
    double width = fmax(skrov_hull_get_size(moment->scene->hull).x * 0.17, 2);
    double length = width * (3.4 + 0.35 * (moment->tick * 7 % 5));

    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, heading);
    cairo_scale(cr, drawing->view->zoom, drawing->view->zoom);
    cairo_translate(cr, 0, rim);
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        cairo_move_to(cr, -width, 0);
        cairo_curve_to(cr, -width, length * 0.5, 0, length * 0.7, 0, length);
        cairo_curve_to(cr, 0, length * 0.7, width, length * 0.5, width, 0);
        skrov_colour_fill(cr, layers[i]);
        cairo_scale(cr, 0.55, 0.6);
    }
    cairo_restore(cr);
}

/* The engine sits where the sprite's middle column ends. */
static int32_t find_engine(const SkrovHull *hull)
{
    SkrovPoint size = skrov_hull_get_size(hull);
    int32_t y = size.y - 1;
    while (y > size.y / 2 && !skrov_hull_is_opaque(hull, size.x / 2, y))
        y--;
    return y - size.y / 2;
}

static void draw_flames(const SkrovDrawing *drawing)
{
    const SkrovMoment *moment = drawing->frame->moment;
    const SkrovHull *hull = moment->scene->hull;
    if (moment->scene->rules->steering == SKROV_STEERING_TURN) {
        draw_flame(drawing, moment->flight.rotation, find_engine(hull));
        return;
    }
    /* W, A, S and D are the bits of SkrovKeys, and go round anticlockwise. */
    SkrovPoint size = skrov_hull_get_size(hull);
    for (uint32_t key = 0; key < 4; key++) {
        if (moment->flight.keys & 1U << key)
            draw_flame(drawing, -G_PI_2 * key,
                       key == 0 ? find_engine(hull) : (key % 2 ? size.x : size.y) / 2.2);
    }
}

static void draw_ship(SkrovDrawing *drawing)
{
    const SkrovMoment *moment = drawing->frame->moment;
    if (!moment)
        return;
    const SkrovFlight *flight = &moment->flight;
    bool wrecked = flight->outcome == SKROV_OUTCOME_CRASHED;
    if (flight->thrusting && !skrov_moment_is_final(moment))
        draw_flames(drawing);
    /* The game tests the hull from the truncated position, which is half a pixel off on average. */
    SkrovVector at = {flight->position.x - 0.5F, flight->position.y - 0.5F};
    skrov_draw_ship(drawing, at, flight->rotation, wrecked ? 0.6 : 1);
    if (wrecked)
        skrov_draw_burst(drawing, flight->position, skrov_hull_get_radius(moment->scene->hull),
                         0.35);
}

static void draw_hull(SkrovDrawing *drawing)
{
    const SkrovMoment *moment = drawing->frame->moment;
    if (!moment || !skrov_draw_is_visible(drawing, moment->flight.position, SKROV_MAX_SPRITE_SIDE))
        return;
    g_autoptr(GArray) points =
        skrov_hull_dup_turned_points(moment->scene->collider, moment->flight.rotation);
    SkrovVector at = moment->flight.position;
    /* No sky is this colour, and few ships are. */
    skrov_draw_pixels(drawing, points, (SkrovPoint){(int32_t)at.x, (int32_t)at.y}, 0xFF2BD6FF);
}

const SkrovOverlay skrov_overlay_ship = {.in_game = true, .draw = draw_ship};

const SkrovOverlay skrov_overlay_hull = {
    .id = "hull",
    .label = N_("The ship’s hull"),
    .group = SKROV_GROUP_FLIGHT,
    .draw = draw_hull,
};
