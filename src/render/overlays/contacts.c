/* Why the ship did that: the forces of a tick's contacts, and the repulsions of objects. */
#include "flight/bounce.h"
#include "render/drawing.h"

#include <math.h>

/* Speeds are a few pixels a tick at most, so the longest arrow is stretched to this many units. */
static const double longest_arrow = 72;

static double length(SkrovVector v)
{
    return hypot((double)v.x, (double)v.y);
}

static void draw_vector(SkrovDrawing *drawing, SkrovPlace from, SkrovVector v, double stretch,
                        SkrovColour colour)
{
    skrov_path_arrow(drawing->cr, from,
                     (SkrovPlace){from.x + v.x * stretch, from.y + v.y * stretch});
    skrov_colour_stroke_outlined(drawing->cr, colour, 2);
}

static void draw_spin(SkrovDrawing *drawing, SkrovPlace centre, double spin)
{
    double radius =
        skrov_hull_get_radius(drawing->frame->moment->scene->hull) * drawing->view->zoom + 10;
    double sweep = CLAMP(spin * 40, -2.5, 2.5);
    if (fabs(sweep) < 0.01)
        return;
    double end = sweep + copysign(0.15, sweep) - G_PI_2;
    double before = end - copysign(fmin(16 / radius, 0.15), sweep);
    cairo_arc(drawing->cr, centre.x, centre.y, radius, fmin(-G_PI_2, end), fmax(-G_PI_2, end));
    skrov_path_arrow(drawing->cr,
                     (SkrovPlace){centre.x + radius * cos(before), centre.y + radius * sin(before)},
                     (SkrovPlace){centre.x + radius * cos(end), centre.y + radius * sin(end)});
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_PINK, 2);
}

static void draw_touches(SkrovDrawing *drawing, const SkrovContact *contacts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        SkrovPoint pixel = contacts[i].pixel;
        SkrovVector centre = {(float)pixel.x + contacts[i].lever.x,
                              (float)pixel.y + contacts[i].lever.y};
        skrov_path_line(drawing->cr, skrov_draw_place(drawing, centre),
                        skrov_draw_pixel_place(drawing, pixel));
    }
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_GREY, 1);
    for (size_t i = 0; i < count; i++) {
        skrov_draw_path_rect(drawing, (SkrovRect){contacts[i].pixel.x, contacts[i].pixel.y, 1, 1});
        skrov_colour_use(drawing->cr, SKROV_COLOUR_RED);
        cairo_fill_preserve(drawing->cr);
        skrov_colour_stroke(drawing->cr, SKROV_COLOUR_RED, 2);
    }
}

/* The velocity is split at the first contact, which meets it whole. */
static void draw_bounce(SkrovDrawing *drawing, const SkrovMoment *moment)
{
    const SkrovContact *first = &g_array_index(moment->contacts, SkrovContact, 0);
    SkrovBounce bounce = skrov_bounce_sum(moment->contacts);
    draw_touches(drawing, first, moment->contacts->len);

    double stretch = longest_arrow / fmax(fmax(length(bounce.before), length(bounce.push)), 1e-6);
    SkrovPlace centre = skrov_draw_place(drawing, moment->flight.position);
    SkrovPlace pixel = skrov_draw_pixel_place(drawing, first->pixel);
    draw_vector(drawing, pixel, bounce.along, stretch, SKROV_COLOUR_ORANGE);
    draw_vector(drawing, pixel, bounce.across, stretch, SKROV_COLOUR_BLUE);
    draw_vector(drawing, pixel, bounce.before, stretch, SKROV_COLOUR_WHITE);
    draw_vector(drawing, centre, bounce.push, stretch, SKROV_COLOUR_TEAL);
    draw_vector(drawing, centre, bounce.after, stretch, SKROV_COLOUR_YELLOW);
    draw_spin(drawing, centre, bounce.spin);

    skrov_draw_legend_row(drawing, SKROV_COLOUR_RED, _("touching pixel"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_GREY, _("lever"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_WHITE, _("velocity before"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_ORANGE, _("its part along the contact"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_BLUE, _("its part across"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_YELLOW, _("velocity after"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_TEAL, _("push"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_PINK, _("spin"));
}

/* The swept model answers along the normal of the surface that the pixels stand for. */
static void draw_impact(SkrovDrawing *drawing, const SkrovMoment *moment)
{
    const SkrovContact *first = &g_array_index(moment->contacts, SkrovContact, 0);
    SkrovBounce bounce = skrov_bounce_sum(moment->contacts);
    SkrovPlace pixel = skrov_draw_pixel_place(drawing, first->pixel);
    SkrovPlace half = {-first->direction.y * longest_arrow, first->direction.x * longest_arrow};
    skrov_path_line(drawing->cr, (SkrovPlace){pixel.x - half.x, pixel.y - half.y},
                    (SkrovPlace){pixel.x + half.x, pixel.y + half.y});
    skrov_colour_stroke_dashed(drawing->cr, SKROV_COLOUR_PINK, 2);
    double stretch = longest_arrow / fmax(length(bounce.before), 1e-6);
    draw_vector(drawing, pixel, bounce.along, stretch, SKROV_COLOUR_ORANGE);
    draw_vector(drawing, pixel, bounce.across, stretch, SKROV_COLOUR_BLUE);
    draw_vector(drawing, pixel, bounce.before, stretch, SKROV_COLOUR_WHITE);
    draw_vector(drawing, pixel, bounce.after, stretch, SKROV_COLOUR_YELLOW);

    skrov_draw_legend_row(drawing, SKROV_COLOUR_PINK, _("the surface (dashed)"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_WHITE, _("velocity before"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_ORANGE, _("its part into the surface"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_BLUE, _("its part along the surface"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_YELLOW, _("velocity after"));
}

static void draw_repulsions(SkrovDrawing *drawing)
{
    const SkrovMoment *moment = drawing->frame->moment;
    const GArray *hits =
        moment && moment->hits->len > 0 ? moment->hits : drawing->frame->recent_hits;
    bool any = false;
    for (size_t i = 0; hits && i < hits->len; i++) {
        const SkrovHit *hit = &g_array_index(hits, SkrovHit, i);
        if (!hit->repelled)
            continue;
        SkrovPlace ship = skrov_draw_place(drawing, hit->ship_position);
        SkrovPlace object = skrov_draw_place(drawing, hit->object_position);
        double stretch = longest_arrow / fmax(length(hit->ship_velocity), 1e-6);
        skrov_path_line(drawing->cr, ship, object);
        skrov_colour_stroke_dashed(drawing->cr, SKROV_COLOUR_WHITE, 1.5);
        draw_vector(drawing, ship, hit->ship_velocity, stretch, SKROV_COLOUR_YELLOW);
        draw_vector(drawing, object, hit->object_velocity, stretch, SKROV_COLOUR_SKY);
        any = true;
    }
    if (any) {
        skrov_draw_legend_row(drawing, SKROV_COLOUR_WHITE, _("line of centres (dashed)"));
        skrov_draw_legend_row(drawing, SKROV_COLOUR_YELLOW, _("the ship’s new velocity"));
        skrov_draw_legend_row(drawing, SKROV_COLOUR_SKY, _("the object’s new velocity"));
    }
}

static void draw_contacts(SkrovDrawing *drawing)
{
    const SkrovMoment *moment = drawing->frame->moment;
    if (moment && moment->contacts->len > 0)
        (skrov_scene_is_swept(moment->scene) ? draw_impact : draw_bounce)(drawing, moment);
}

const SkrovOverlay skrov_overlay_contacts = {
    .id = "contacts",
    .label = N_("Contacts, also while not paused"),
    .group = SKROV_GROUP_FLIGHT,
    .shown_when_paused = true,
    .draw = draw_contacts,
};

const SkrovOverlay skrov_overlay_repulsions = {
    .id = "repulsions",
    .label = N_("Repulsions"),
    .group = SKROV_GROUP_FLIGHT,
    .initially_shown = true,
    .draw = draw_repulsions,
};
