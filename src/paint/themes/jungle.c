/* The mossy masonry of a ruin, deep in a misty forest. */
#include "drawing.h"

enum {
    TILE = 384,
    COURSE = 16, /* the height of a row of blocks */
};

static uint32_t shade_masonry(float x, float y)
{
    static const SkrovNoise wear = {41, {TILE, TILE}, {48, 48}, 2};
    static const SkrovNoise moss = {42, {TILE, TILE}, {7, 9}, 4};
    float worn = skrov_noise_get(&wear, x, y) - 0.5F;
    int32_t course = (int32_t)y / COURSE;
    int32_t length = skrov_noise_at(43, course, 0) < 0.5F ? 24 : 32 + 16 * (course % 2);
    int32_t along = ((int32_t)x + (int32_t)(skrov_noise_at(44, course, 0) * TILE)) % TILE;
    float left = (float)(along % length) + 3 * worn;
    float top = (float)((int32_t)y % COURSE) + 3 * worn;
    float near = fminf(left, top);
    float far = fminf((float)length - left, COURSE - top);
    float tone = 0.38F + 0.26F * skrov_noise_at(45, along / length, course) + 0.22F * worn +
                 0.24F * skrov_ease(4, 1.5F, near) - 0.24F * skrov_ease(4.5F, 1, far);
    float green = skrov_ease(0.52F, 0.6F, skrov_noise_get(&moss, x, y) + 0.1F * worn);
    uint32_t ink = skrov_ink_mix(
        skrov_ink_ramp(0x3A3E34FF, 0x94906CFF, 0xE4DAA8FF, tone),
        skrov_ink_ramp(0x1E4428FF, 0x548C38FF, 0xAAD060FF, tone + 0.3F * worn), green);
    return skrov_ink_mix(ink, 0x1C2820FF,
                         skrov_ease(1.3F, 0.3F, fminf(near, far)) * (1 - 0.6F * green));
}

static void draw_undergrowth(const SkrovPen *pen)
{
    const int32_t leaves = 520;
    skrov_pen_box(pen, 0, 0, pen->width, 6, 0x27602CFF);
    for (int32_t i = 0; i < leaves; i++) {
        float front = (float)i / (float)leaves;
        double x = skrov_pen_roll(pen, 0, pen->width);
        double angle = G_PI + skrov_pen_roll(pen, -0.9, 0.9);
        double length = skrov_pen_roll(pen, 5, 11);
        skrov_pen_leaf(pen, (SkrovShoot){x, 8 - 11 * front, angle, length, 3.6}, 0,
                       skrov_ink_ramp(0x143A24FF, 0x3C9438FF, 0xB4E45AFF, front));
    }
}

static void draw_tufts(const SkrovPen *pen)
{
    skrov_pen_grass(pen, 300, 0x2F7C48D8, 0x8ED054D8);
}

static void draw_vine(const SkrovPen *pen, double x, double length, uint32_t ink)
{
    double phase = skrov_pen_roll(pen, 0, 6);
    for (int32_t y = 0; y < length; y += 2)
        cairo_line_to(pen->cr, x + 1.5 * sin(y / 6.0 + phase), y);
    skrov_pen_stroke(pen, ink, 1);
    for (int32_t y = 3; y < length; y += 4)
        skrov_pen_leaf(
            pen, (SkrovShoot){x + 1.5 * sin(y / 6.0 + phase), y, y % 8 == 3 ? 2.1 : -2.1, 5, 2.4},
            0, ink);
}

static void draw_creepers(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 44; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        draw_vine(pen, x, 4 + (pen->height - 9) * pow(skrov_pen_roll(pen, 0, 1), 2),
                  i % 2 ? 0x2A6E48B8 : 0x4C9A4CB8);
    }
}

static void draw_liana(const SkrovPen *pen)
{
    double length = pen->height * skrov_pen_roll(pen, 0.6, 0.85);
    draw_vine(pen, pen->width / 2, length, 0x3C8A50D0);
    skrov_pen_glow(pen, pen->width / 2, length, 8, 0xFFA0C8B0);
    skrov_pen_disc(pen, pen->width / 2, length, 2, 0xFFC4DCFF);
}

static void draw_trunks(const SkrovPen *pen, int32_t count, double width, uint32_t ink)
{
    for (int32_t i = 0; i < count; i++) {
        double x = (i + skrov_pen_roll(pen, 0, 0.7)) * pen->width / count;
        double phase = skrov_pen_roll(pen, 0, 6);
        for (int32_t y = 0; y <= pen->height; y += 16)
            cairo_line_to(pen->cr, x + 14 * sin(2 * G_PI * y / pen->height + phase), y);
        skrov_pen_stroke(pen, ink, width * skrov_pen_roll(pen, 0.6, 1.3));
        for (int32_t bough = 0; bough < 3; bough++) {
            double y = skrov_pen_roll(pen, 0, pen->height);
            double from = x + 14 * sin(2 * G_PI * y / pen->height + phase);
            double reach = skrov_pen_roll(pen, 1.6, 3) * (width + 8) * ((i + bough) % 2 ? 1 : -1);
            cairo_move_to(pen->cr, from, y);
            cairo_curve_to(pen->cr, from + reach / 3, y - 26, from + reach * 0.7, y - 30,
                           from + reach, y - 38);
            skrov_pen_stroke(pen, ink, width / 5);
            for (int32_t leaf = 0; leaf < 9; leaf++)
                skrov_pen_leaf(pen,
                               (SkrovShoot){from + reach, y - 38, leaf * 0.55 - 2.2, width + 14,
                                            width / 5 + 4},
                               (leaf - 4) * 3, ink);
        }
    }
}

static void draw_far_trees(const SkrovPen *pen)
{
    draw_trunks(pen, 9, 13, 0x62A888FF);
}

static void draw_near_trees(const SkrovPen *pen)
{
    draw_trunks(pen, 5, 27, 0x448A74FF);
}

static uint32_t shade_sunbeams(float x, float y)
{
    static const SkrovNoise beams = {46, {1024, 1}, {11, 1}, 2};
    static const SkrovNoise mist = {47, {1024, 1024}, {3, 5}, 2};
    float beam = skrov_ease(0.5F, 0.8F, skrov_noise_get(&beams, x - y, 0));
    return skrov_ink_fade(0xE6F8B4FF, (0.12F + 0.5F * beam) * skrov_noise_get(&mist, x, y));
}

static void draw_fern(const SkrovPen *pen)
{
    for (int32_t frond = 0; frond < 7; frond++) {
        double angle = (frond - 3) * 0.3 + skrov_pen_roll(pen, -0.08, 0.08);
        double x = pen->width / 2;
        double y = pen->height - 2;
        uint32_t ink = frond % 2 ? 0x2C7C4CE0 : 0x5CAC50E0;
        for (int32_t step = 0; step < 10; step++) {
            x += 2.7 * sin(angle);
            y -= 2.7 * cos(angle);
            angle *= 1.085;
            skrov_pen_leaf(pen, (SkrovShoot){x, y, angle - 1.1, 6 - step * 0.4, 1.7}, 0, ink);
            skrov_pen_leaf(pen, (SkrovShoot){x, y, angle + 1.1, 6 - step * 0.4, 1.7}, 0, ink);
        }
    }
}

static void draw_toadstools(const SkrovPen *pen)
{
    skrov_pen_glow(pen, pen->width / 2, pen->height * 0.6, pen->width / 2, 0xFFC878A0);
    for (int32_t i = 0; i < 3; i++) {
        double x = pen->width / 2 + (i - 1) * 7;
        double y = pen->height - skrov_pen_roll(pen, 8, 12) - (i == 1 ? 5 : 0);
        skrov_pen_box(pen, x - 1, y, 2, pen->height - y, 0xF4E6C4FF);
        cairo_arc(pen->cr, x, y, i == 1 ? 5 : 3.6, G_PI, 0);
        skrov_pen_fill(pen, 0xF2803CFF);
        skrov_pen_disc(pen, x - 1, y - 2, 0.9, 0xFFF4D8FF);
    }
}

static void draw_glyph(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    skrov_pen_box(pen, middle - 12, middle - 12, 24, 24, 0x16221CFF);
    skrov_pen_box(pen, middle - 11, middle - 11, 22, 22, 0x465440FF);
    skrov_pen_glow(pen, middle, middle, middle, 0x50F0C090);
    int32_t turn = g_rand_int_range(pen->random, 0, 4);
    cairo_move_to(pen->cr, middle, middle);
    for (int32_t leg = 0; leg < 7; leg++) {
        double length = 4 * (1 + floor(leg / 2.0));
        cairo_rel_line_to(pen->cr, round(length * cos((leg + turn) * G_PI / 2)),
                          round(length * sin((leg + turn) * G_PI / 2)));
    }
    skrov_pen_stroke(pen, 0x9CFCD8FF, 2);
}

void skrov_draw_jungle_theme(SkrovThemeArt *art)
{
    SkrovScenery *outside = &art->outside;
    art->rock = skrov_texture_new_shaded(TILE, TILE, shade_masonry);
    outside->top = skrov_texture_new_strip(320, 20, draw_undergrowth);
    outside->tufts = skrov_texture_new_strip(288, 12, draw_tufts);
    outside->drips = skrov_texture_new_strip(448, 34, draw_creepers);
    art->shade = SKROV_RGBA(0x0C201CCC);
    art->light = SKROV_RGBA(0xF6F4B490);
    outside->halo = SKROV_RGBA(0x123C3460);
    skrov_scenery_set_sky(outside, 0xA8D8A0FF, 0x7CBC94FF, 0x5CA088FF);
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_tile(760, 544, draw_far_trees), true});
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_tile(1100, 704, draw_near_trees), true});
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_soft(1024, 1024, shade_sunbeams), true});
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){56, 36}, draw_fern, 3);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){34, 30}, draw_toadstools,
                                   2);
    skrov_scenery_draw_decorations(outside, SKROV_ON_CEILING, (SkrovPoint){18, 56}, draw_liana, 3);
    skrov_scenery_draw_decorations(outside, SKROV_IN_ROCK, (SkrovPoint){40, 40}, draw_glyph, 3);
    art->board = SKROV_RGBA(0x34503CFF);
    art->ink = SKROV_RGBA(0xF4F0C0FF);
    skrov_draw_jungle_interior(&art->inside);
}
