#include "kind-chip.h"

#include "colour.h"
#include "paint/marks.h"

#include <math.h>

/* The marks are drawn in a square of this side, with (0, 0) in its middle. */
#define SIDE 18.0
#define CORNER_RADIUS 4.0

static void draw_spawn(cairo_t *cr)
{
    skrov_path_circle(cr, (SkrovPlace){0, 0}, 4.75);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
    skrov_path_circle(cr, (SkrovPlace){0, 0}, 2);
    cairo_fill(cr);
}

static void draw_chequers(cairo_t *cr)
{
    for (int32_t row = 0; row < 4; row++) {
        for (int32_t column = row % 2; column < 4; column += 2)
            cairo_rectangle(cr, column * 3 - 6, row * 3 - 6, 3, 3);
    }
    cairo_fill(cr);
}

static void draw_drop(cairo_t *cr)
{
    cairo_move_to(cr, 0, -6.5);
    cairo_arc(cr, 0, 1.8, 4.2, -G_PI / 6, G_PI * 7 / 6);
    cairo_fill(cr);
}

static void draw_cross(cairo_t *cr)
{
    cairo_rectangle(cr, -6, -2, 12, 4);
    cairo_rectangle(cr, -2, -6, 4, 12);
    cairo_fill(cr);
}

/* A ship on a slab, since an arrow would be taken for a current. */
static void draw_launch(cairo_t *cr)
{
    cairo_move_to(cr, 0, -6);
    cairo_line_to(cr, 4, 2.5);
    cairo_line_to(cr, 0, 0.5);
    cairo_line_to(cr, -4, 2.5);
    cairo_rectangle(cr, -6, 4, 12, 2);
    cairo_fill(cr);
}

static void draw_arrow(cairo_t *cr, SkrovVector push)
{
    cairo_rotate(cr, atan2f(push.y, push.x));
    skrov_path_line(cr, (SkrovPlace){-5, 0}, (SkrovPlace){5, 0});
    cairo_move_to(cr, 1, -4);
    cairo_line_to(cr, 5, 0);
    cairo_line_to(cr, 1, 4);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void draw_waves(cairo_t *cr)
{
    for (int32_t y = -3; y <= 3; y += 6) {
        cairo_move_to(cr, -5.5, y);
        cairo_rel_curve_to(cr, 4.5, -5, 6.5, 5, 11, 0);
    }
    cairo_set_line_width(cr, 1.7);
    cairo_stroke(cr);
}

static void draw_mark(cairo_t *cr, const SkrovGame *game, SkrovKind kind)
{
    switch (skrov_kind_get_mark(game, kind)) {
    case SKROV_MARK_NONE:
        break;
    case SKROV_MARK_SPAWN:
        draw_spawn(cr);
        break;
    case SKROV_MARK_GOAL:
        draw_chequers(cr);
        break;
    case SKROV_MARK_FUEL:
        draw_drop(cr);
        break;
    case SKROV_MARK_REPAIR:
        draw_cross(cr);
        break;
    case SKROV_MARK_LAUNCH:
        draw_launch(cr);
        break;
    case SKROV_MARK_CURRENT:
        draw_arrow(cr, game->materials[kind].push);
        break;
    case SKROV_MARK_WATER:
        draw_waves(cr);
        break;
    }
}

void skrov_draw_kind_chip(cairo_t *cr, double side, const SkrovGame *game, SkrovKind kind)
{
    SkrovPixel colour = skrov_game_get_kind_colour(game, kind);
    SkrovColour ink = SKROV_RGBA(skrov_mark_choose_ink(colour));
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_scale(cr, side / SIDE, side / SIDE);
    skrov_path_rounded(cr, (SkrovPlace){0, 0}, (SkrovPlace){SIDE, SIDE}, CORNER_RADIUS);
    skrov_colour_fill(cr, SKROV_RGBA(colour));
    /* The edge keeps white air from a light background, and black wall from a dark one. */
    skrov_path_rounded(cr, (SkrovPlace){0.5, 0.5}, (SkrovPlace){SIDE - 1, SIDE - 1},
                       CORNER_RADIUS - 0.5);
    skrov_colour_stroke(cr, skrov_colour_fade(ink, 0.55), 1);

    cairo_translate(cr, SIDE / 2, SIDE / 2);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    skrov_colour_use(cr, ink);
    draw_mark(cr, game, kind);
    cairo_restore(cr);
}
