/* Sunlit boulders under turf, before a range of blue mountains. */
#include "drawing.h"

enum {
    TILE = 384
};

static uint32_t shade_boulders(float x, float y)
{
    static const SkrovNoise stones = {1, {TILE, TILE}, {13, 18}};
    static const SkrovNoise bend = {2, {TILE, TILE}, {16, 16}, 2};
    static const SkrovNoise grain = {3, {TILE, TILE}, {96, 128}, 2};
    float bent = 9 * skrov_noise_get(&bend, x, y);
    SkrovNoiseCell stone = skrov_noise_get_cell(&stones, x + bent, y - bent);
    float bevel =
        skrov_ease(5.5F, 0.5F, stone.edge) * (-0.45F * stone.facing.x - 0.9F * stone.facing.y);
    float tone = 0.42F + 0.22F * stone.chance + 0.3F * bevel - 0.008F * stone.centre.y +
                 0.2F * (skrov_noise_get(&grain, x, y) - 0.5F);
    uint32_t middle =
        skrov_ink_mix(0xA5714AFF, 0x8E7763FF, skrov_ease(0.4F, 1, fmodf(stone.chance * 17, 1)));
    return skrov_ink_mix(skrov_ink_ramp(0x452A2AFF, middle, 0xEFCB98FF, tone), 0x331F22FF,
                         skrov_ease(1.5F, 0.3F, stone.edge));
}

static uint32_t shade_turf(float x, float y)
{
    static const SkrovNoise fringe = {4, {256, 1}, {40, 1}, 2};
    float thickness = 5 + 7 * skrov_noise_get(&fringe, x, 0);
    if (y > thickness)
        return skrov_ink_fade(0x26181CB0, skrov_ease(4, 0, y - thickness));
    float tone = 1 - y / thickness + 0.25F * (skrov_noise_at(5, (int32_t)x, (int32_t)y / 3) - 0.5F);
    return skrov_ink_ramp(0x2C6234FF, 0x5FA83CFF, 0xC2E662FF, tone);
}

static uint32_t shade_clouds(float x, float y)
{
    static const SkrovNoise puffs = {6, {1280, 640}, {6, 8}, 4};
    float density = skrov_noise_get(&puffs, x, y);
    float lit = 0.6F + 5 * (skrov_noise_get(&puffs, x + 3, y + 9) - density);
    return skrov_ink_fade(skrov_ink_mix(0xC4D6EEC8, 0xFFFFFFC8, lit),
                          skrov_ease(0.55F, 0.72F, density));
}

static void draw_tufts(const SkrovPen *pen)
{
    skrov_pen_grass(pen, 420, 0x4C9440E0, 0xB2DD5EE0);
}

static void draw_roots(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 34; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double length = skrov_pen_roll(pen, 4, pen->height - 2);
        double sway = skrov_pen_roll(pen, -4, 4);
        cairo_move_to(pen->cr, x, -1);
        cairo_curve_to(pen->cr, x + sway, length / 3, x - sway, length * 2 / 3, x + sway / 2,
                       length);
        skrov_pen_stroke(pen, 0x5A423E90, 1);
    }
}

static void draw_bush(const SkrovPen *pen)
{
    const int32_t leaves = 70;
    for (int32_t i = 0; i < leaves; i++) {
        double angle = skrov_pen_roll(pen, -1.5, 1.5);
        double far = skrov_pen_roll(pen, 0.25, 0.8);
        double y = pen->height - 3 - cos(angle) * far * (pen->height - 4);
        uint32_t ink = skrov_ink_mix(0x4F8E6CD0, 0xA5D27CD0,
                                     (float)(1.1 * (1 - y / pen->height) * i / leaves + 0.1));
        skrov_pen_disc(pen, pen->width / 2 * (1 + sin(angle) * far), y, 3.4 - 2.0 * i / leaves,
                       ink);
    }
}

static void draw_flowers(const SkrovPen *pen)
{
    static const uint32_t petals[] = {0xFFF6E8FF, 0xFFD24CFF, 0xF58AB0FF};
    uint32_t ink = petals[g_rand_int_range(pen->random, 0, G_N_ELEMENTS(petals))];
    for (int32_t i = 0; i < 5; i++) {
        double x = 3 + i * (pen->width - 6) / 4;
        double y = skrov_pen_roll(pen, 3, pen->height - 9);
        cairo_move_to(pen->cr, (x + pen->width / 2) / 2, pen->height);
        cairo_line_to(pen->cr, x, y);
        skrov_pen_stroke(pen, 0x5C9E4AFF, 1);
        skrov_pen_disc(pen, x, y, 2.2, ink);
        skrov_pen_disc(pen, x, y, 0.8, 0xD9822BFF);
    }
}

static void draw_fir(const SkrovPen *pen)
{
    skrov_pen_fir(pen, 0x5F9894E0, 0x8CBBA4E0);
}

static void draw_fossil(const SkrovPen *pen)
{
    const int32_t chambers = 34;
    for (int32_t i = 0; i < chambers; i++) {
        double far = 7.5 * pow(1.065, i - chambers);
        double x = pen->width / 2 + far * cos(i * 0.45);
        double y = pen->height / 2 + far * sin(i * 0.45);
        skrov_pen_disc(pen, x, y, far * 0.5 + 0.7, 0x3A2628FF);
        skrov_pen_disc(pen, x, y, far * 0.5, 0xA88F70FF);
    }
}

static void draw_gold(const SkrovPen *pen)
{
    skrov_pen_gems(pen, 0xFFE596FF, 0xD9922EFF);
}

/* ---- The mine ---- */

#define DRIPSTONE_LIT 0x8A8496E8
#define DRIPSTONE_SHADED 0x5E5C74E8

static uint32_t shade_gravel(float x, float y)
{
    static const SkrovNoise heaps = {14, {256, 1}, {30, 1}, 2};
    float thickness = 3 + 5 * skrov_noise_get(&heaps, x, 0);
    if (y > thickness)
        return skrov_ink_fade(0x26181C90, skrov_ease(3, 0, y - thickness));
    float grain = skrov_noise_at(15, (int32_t)x / 2, (int32_t)y / 2) - 0.5F;
    return skrov_ink_ramp(0x6A5040FF, 0xB4926AFF, 0xECD6A8FF,
                          0.9F - 0.7F * y / thickness + 0.4F * grain);
}

static void draw_rubble(const SkrovPen *pen)
{
    skrov_pen_rubble(pen, 60, 0xA08C7CD0, 0x6A5C60D0);
}

static void draw_fringe(const SkrovPen *pen)
{
    skrov_pen_fringe(pen, 50, 0x8A8496B0, 0x5E5C74B0);
}

static void draw_stalagmites(const SkrovPen *pen)
{
    skrov_pen_dripstones(pen, false, DRIPSTONE_LIT, DRIPSTONE_SHADED);
}

static void draw_stalactites(const SkrovPen *pen)
{
    skrov_pen_dripstones(pen, true, DRIPSTONE_LIT, DRIPSTONE_SHADED);
}

static void draw_mushrooms(const SkrovPen *pen)
{
    skrov_pen_mushrooms(pen, 0x6CF0D8FF);
}

static void draw_amber(const SkrovPen *pen)
{
    skrov_pen_crystals(pen, 0xFFDC8CD0, 0xD9883AD0);
}

static void hang_lantern(const SkrovPen *pen, double x, double top, double y, double glow)
{
    skrov_pen_glow(pen, x, y, glow, 0xFFC468D8);
    skrov_pen_box(pen, x - 0.5, top, 1, y - top, 0x2C2630FF);
    skrov_pen_box(pen, x - 4, y - 6, 8, 12, 0x3A2C2CFF);
    skrov_pen_box(pen, x - 3, y - 4, 6, 8, 0xFFD878FF);
    skrov_pen_box(pen, x - 1, y - 2, 2, 5, 0xFFFCE8FF);
}

static void draw_lantern(const SkrovPen *pen)
{
    hang_lantern(pen, pen->width / 2, 0, pen->height / 2, pen->width / 2);
}

static void draw_timber(const SkrovPen *pen, cairo_rectangle_t beam)
{
    bool stands = beam.height > beam.width;
    skrov_pen_box(pen, beam.x, beam.y, beam.width, beam.height, 0x4A3834FF);
    skrov_pen_box(pen, beam.x, beam.y, beam.width - 2, beam.height - 2, 0x7A5C46FF);
    skrov_pen_box(pen, beam.x, beam.y, stands ? 2 : beam.width, stands ? beam.height : 2,
                  0x9A7856FF);
    for (int32_t i = 0; i < 6; i++) {
        double x = beam.x + skrov_pen_roll(pen, 2, beam.width - (stands ? 3 : 14));
        double y = beam.y + skrov_pen_roll(pen, 2, beam.height - (stands ? 14 : 3));
        skrov_pen_box(pen, x, y, stands ? 1 : 12, stands ? 12 : 1, 0x5C443AFF);
    }
}

static void draw_pit_props(const SkrovPen *pen)
{
    for (int32_t side = 0; side < 2; side++) {
        double x = side ? pen->width - 16 : 8;
        cairo_move_to(pen->cr, x + 4, 30);
        cairo_rel_line_to(pen->cr, side ? -22 : 22, -24);
        skrov_pen_stroke(pen, 0x5C443AFF, 5);
        draw_timber(pen, (cairo_rectangle_t){x, 4, 8, pen->height - 4});
    }
    draw_timber(pen, (cairo_rectangle_t){0, 0, pen->width, 9});
    hang_lantern(pen, pen->width / 2, 9, 38, 38);
}

static void draw_cart(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 14; i++) {
        double x = skrov_pen_roll(pen, 9, pen->width - 9);
        skrov_pen_disc(pen, x, 7 + fabs(x - pen->width / 2) / 4 + i % 3, 3.4,
                       i % 4 ? 0x7C7484FF : 0xF0C458FF);
    }
    cairo_move_to(pen->cr, 4, 11);
    cairo_line_to(pen->cr, pen->width - 4, 11);
    cairo_line_to(pen->cr, pen->width - 8, pen->height - 8);
    cairo_line_to(pen->cr, 8, pen->height - 8);
    skrov_pen_fill(pen, 0x7C5848FF);
    skrov_pen_box(pen, 3, 11, pen->width - 6, 3, 0x9C9098FF);
    for (int32_t wheel = 1; wheel <= 2; wheel++) {
        double x = pen->width * (0.42 * wheel - 0.13);
        skrov_pen_box(pen, x - 1, 14, 2, pen->height - 22, 0x54403CFF);
        skrov_pen_disc(pen, x, pen->height - 7, 4.5, 0x2E2C38FF);
        skrov_pen_disc(pen, x, pen->height - 7, 1.8, 0x9C9098FF);
    }
}

static void draw_interior(SkrovScenery *inside)
{
    static const SkrovCavern cavern = {16, 0x3C4256FF, 0x55657EFF, 0x86A2B4FF, 1, {5, 7}};
    inside->top = skrov_texture_new_shaded(256, 12, shade_gravel);
    inside->tufts = skrov_texture_new_strip(352, 6, draw_rubble);
    inside->drips = skrov_texture_new_strip(432, 24, draw_fringe);
    inside->halo = SKROV_RGBA(0x181A2C70);
    skrov_scenery_add_layer(inside, (SkrovBackdropLayer){skrov_texture_new_cavern(&cavern), true});
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){36, 44}, draw_stalagmites,
                                   2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){40, 34}, draw_mushrooms, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){40, 36}, draw_amber, 1);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){44, 33}, draw_cart, 1);
    skrov_scenery_draw_decorations(inside, SKROV_ON_CEILING, (SkrovPoint){34, 50}, draw_stalactites,
                                   3);
    skrov_scenery_draw_decorations(inside, SKROV_ON_CEILING, (SkrovPoint){56, 56}, draw_lantern, 1);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){84, 88}, draw_pit_props, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){56, 100}, draw_stalagmites,
                                   1);
    skrov_scenery_draw_decorations(inside, SKROV_ON_CEILING, (SkrovPoint){60, 104},
                                   draw_stalactites, 2);
    skrov_scenery_draw_water_life(inside);
}

void skrov_draw_rock_theme(SkrovThemeArt *art)
{
    SkrovScenery *outside = &art->outside;
    static const SkrovRange far = {11, 5, 230, 1, 0xA9BEDFFF, 0x8CA2CEFF, 0xC5DBECFF, 0xFFFFFFFF};
    static const SkrovRange middle = {12, 6, 150, 0.55F, 0x92B6C6FF, 0x7BA0BAFF, 0xB5D5D9FF};
    static const SkrovRange near = {13, 5, 110, 0.1F, 0x92C2A2FF, 0x78AC9CFF, 0xA4CDBAFF};
    art->rock = skrov_texture_new_shaded(TILE, TILE, shade_boulders);
    outside->top = skrov_texture_new_shaded(256, 16, shade_turf);
    outside->tufts = skrov_texture_new_strip(320, 8, draw_tufts);
    outside->drips = skrov_texture_new_strip(400, 18, draw_roots);
    art->shade = SKROV_RGBA(0x291A26C4);
    art->light = SKROV_RGBA(0xFFE2B0A0);
    outside->halo = SKROV_RGBA(0x34487048);
    skrov_scenery_set_sky(outside, 0x4C8EDCFF, 0xA6D2F0FF, 0xF6EBD0FF);
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_soft(1280, 640, shade_clouds), true});
    skrov_scenery_add_layer(outside,
                            (SkrovBackdropLayer){skrov_texture_new_range(&far), .top = 0.28F});
    skrov_scenery_add_layer(outside,
                            (SkrovBackdropLayer){skrov_texture_new_range(&middle), .top = 0.52F});
    skrov_scenery_add_layer(outside,
                            (SkrovBackdropLayer){skrov_texture_new_range(&near), .top = 0.7F});
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){38, 22}, draw_bush, 2);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){22, 20}, draw_flowers, 3);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){30, 56}, draw_fir, 3);
    skrov_scenery_draw_decorations(outside, SKROV_IN_ROCK, (SkrovPoint){26, 26}, draw_fossil, 1);
    skrov_scenery_draw_decorations(outside, SKROV_IN_ROCK, (SkrovPoint){26, 26}, draw_gold, 2);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){58, 116}, draw_fir, 2);
    art->board = SKROV_RGBA(0x6A4630FF);
    art->ink = SKROV_RGBA(0xFFF0CCFF);
    draw_interior(&art->inside);
}
