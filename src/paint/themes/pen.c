#include "drawing.h"

double skrov_pen_roll(const SkrovPen *pen, double from, double to)
{
    return g_rand_double_range(pen->random, from, to);
}

static double get_channel(uint32_t ink, uint32_t shift)
{
    return (ink >> shift & 0xFF) / 255.0;
}

void skrov_pen_use(const SkrovPen *pen, uint32_t ink)
{
    cairo_set_source_rgba(pen->cr, get_channel(ink, 24), get_channel(ink, 16), get_channel(ink, 8),
                          get_channel(ink, 0));
}

void skrov_pen_fill(const SkrovPen *pen, uint32_t ink)
{
    skrov_pen_use(pen, ink);
    cairo_fill(pen->cr);
}

void skrov_pen_stroke(const SkrovPen *pen, uint32_t ink, double width)
{
    skrov_pen_use(pen, ink);
    cairo_set_line_width(pen->cr, width);
    cairo_stroke(pen->cr);
}

void skrov_pen_disc(const SkrovPen *pen, double x, double y, double radius, uint32_t ink)
{
    cairo_arc(pen->cr, x, y, radius, 0, 2 * G_PI);
    skrov_pen_fill(pen, ink);
}

void skrov_pen_box(const SkrovPen *pen, double x, double y, double width, double height,
                   uint32_t ink)
{
    cairo_rectangle(pen->cr, round(x), round(y), round(width), round(height));
    skrov_pen_fill(pen, ink);
}

void skrov_pen_glow(const SkrovPen *pen, double x, double y, double radius, uint32_t ink)
{
    const int32_t stops = 4;
    cairo_pattern_t *pattern = cairo_pattern_create_radial(x, y, 0, x, y, radius);
    for (int32_t i = 0; i <= stops; i++) {
        double rest = 1 - (double)i / stops;
        cairo_pattern_add_color_stop_rgba(pattern, 1 - rest, get_channel(ink, 24),
                                          get_channel(ink, 16), get_channel(ink, 8),
                                          get_channel(ink, 0) * rest * rest);
    }
    cairo_set_source(pen->cr, pattern);
    cairo_rectangle(pen->cr, floor(x - radius), floor(y - radius), ceil(2 * radius + 1),
                    ceil(2 * radius + 1));
    cairo_fill(pen->cr);
    cairo_pattern_destroy(pattern);
}

static void enter(const SkrovPen *pen, SkrovShoot shoot)
{
    cairo_save(pen->cr);
    cairo_translate(pen->cr, shoot.x, shoot.y);
    cairo_rotate(pen->cr, shoot.angle);
}

void skrov_pen_leaf(const SkrovPen *pen, SkrovShoot shoot, double bend, uint32_t ink)
{
    enter(pen, shoot);
    cairo_move_to(pen->cr, 0, 0);
    cairo_curve_to(pen->cr, -shoot.width, -shoot.length / 3, -shoot.width / 2, -shoot.length * 0.7,
                   bend, -shoot.length);
    cairo_curve_to(pen->cr, shoot.width / 2, -shoot.length * 0.7, shoot.width, -shoot.length / 3, 0,
                   0);
    skrov_pen_fill(pen, ink);
    cairo_restore(pen->cr);
}

void skrov_pen_crystal(const SkrovPen *pen, SkrovShoot shoot, uint32_t lit, uint32_t shaded)
{
    enter(pen, shoot);
    for (int32_t side = -1; side <= 1; side += 2) {
        cairo_move_to(pen->cr, -0.3 * side, 0);
        cairo_line_to(pen->cr, side * shoot.width * 0.3, 0);
        cairo_line_to(pen->cr, side * shoot.width / 2, shoot.width * 0.8 - shoot.length);
        cairo_line_to(pen->cr, 0, -shoot.length);
        skrov_pen_fill(pen, side < 0 ? lit : shaded);
    }
    cairo_restore(pen->cr);
}

void skrov_pen_crystals(const SkrovPen *pen, uint32_t lit, uint32_t shaded)
{
    static const double angles[] = {-0.95, 0.9, -0.45, 0.5, 0.05};
    skrov_pen_glow(pen, pen->width / 2, pen->height * 0.68, MIN(pen->width / 2, pen->height * 0.68),
                   skrov_ink_fade(lit, 0.8F));
    for (size_t i = 0; i < G_N_ELEMENTS(angles); i++) {
        double length = pen->height * skrov_pen_roll(pen, 0.5, 0.7) * (1 - 0.4 * fabs(angles[i]));
        skrov_pen_crystal(pen,
                          (SkrovShoot){pen->width / 2 + 4 * angles[i], pen->height - 1, angles[i],
                                       length, length / 3.6},
                          lit, shaded);
    }
}

void skrov_pen_gems(const SkrovPen *pen, uint32_t lit, uint32_t shaded)
{
    double middle = pen->width / 2;
    skrov_pen_glow(pen, middle, middle, middle, skrov_ink_fade(shaded, 0.85F));
    double angle = skrov_pen_roll(pen, -1.2, -0.4);
    for (int32_t i = 0; i < 3; i++) {
        double length = middle * skrov_pen_roll(pen, 0.45, 0.8);
        skrov_pen_crystal(pen,
                          (SkrovShoot){middle, middle + 4, angle + i * 0.85, length, length / 2},
                          lit, shaded);
    }
}

void skrov_pen_stars(const SkrovPen *pen, int32_t count, uint32_t ink)
{
    for (int32_t i = 0; i < count; i++) {
        double x = floor(skrov_pen_roll(pen, 6, pen->width - 6));
        double y = floor(skrov_pen_roll(pen, 6, pen->height - 6));
        skrov_pen_box(pen, x, y, 1, 1, skrov_ink_fade(ink, (float)skrov_pen_roll(pen, 0.25, 1)));
        if (i % 9 == 0)
            skrov_pen_glow(pen, x + 0.5, y + 0.5, 4, ink);
    }
}

void skrov_pen_fir(const SkrovPen *pen, uint32_t needles, uint32_t light)
{
    const int32_t tiers = 6;
    double middle = pen->width / 2;
    double height = pen->height * skrov_pen_roll(pen, 0.65, 1);
    skrov_pen_box(pen, middle - 1, pen->height - 10, 2, 10, needles);
    for (int32_t tier = 0; tier < tiers; tier++) {
        double y = pen->height - 7 - tier * (height - 9) / (tiers + 0.6);
        double half = (middle - 1) * height / pen->height * (tiers - tier) / tiers;
        for (int32_t pass = 0; pass < 2; pass++) {
            cairo_move_to(pen->cr, middle, y - height / 4.4);
            cairo_line_to(pen->cr, middle - half, y);
            cairo_line_to(pen->cr, pass ? middle - half / 6 : middle + half, pass ? y - 3 : y);
            skrov_pen_fill(pen, pass ? light : needles);
        }
    }
}

void skrov_pen_grass(const SkrovPen *pen, int32_t count, uint32_t dark, uint32_t light)
{
    for (int32_t i = 0; i < count; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double clump =
            0.55 + 0.45 * sin(x * 14 * G_PI / pen->width) * sin(x * 6 * G_PI / pen->width);
        double length = pen->height * clump * skrov_pen_roll(pen, 0.5, 1.1);
        double lean = skrov_pen_roll(pen, -0.4, 0.4);
        skrov_pen_leaf(pen, (SkrovShoot){x, pen->height + 1, lean, length + 1, 1.5}, 4 * lean,
                       skrov_ink_mix(dark, light, (float)i / (float)count));
    }
}
