/* Faceted ice under snow, beneath the northern lights. */
#include "drawing.h"

enum {
    TILE = 384
};

static uint32_t shade_facets(float x, float y)
{
    static const SkrovNoise facets = {21, {TILE, TILE}, {12, 6}};
    static const SkrovNoise splinters = {22, {TILE, TILE}, {22, 16}};
    static const SkrovNoise frost = {23, {TILE, TILE}, {12, 48}, 3};
    /* Sheared by a whole tile, so that it still repeats. */
    SkrovNoiseCell facet = skrov_noise_get_cell(&facets, x + y, y);
    SkrovNoiseCell splinter = skrov_noise_get_cell(&splinters, x, y);
    float tone = 0.3F + 0.35F * facet.chance - 0.006F * facet.centre.y - 0.004F * facet.centre.x +
                 0.13F * splinter.chance + 0.14F * (skrov_noise_get(&frost, x, y + x) - 0.5F);
    uint32_t ink = skrov_ink_ramp(0x2C62B4FF, 0x72C0ECFF, 0xEAFCFFFF, tone);
    bool is_lit = facet.facing.x + facet.facing.y < 0;
    return skrov_ink_mix(ink, is_lit ? 0xF2FEFFFF : 0x2A5CA8FF,
                         0.7F * skrov_ease(1.8F, 0.4F, facet.edge));
}

static uint32_t shade_snow(float x, float y)
{
    static const SkrovNoise drifts = {24, {256, 1}, {18, 1}, 2};
    float thickness = 6 + 9 * skrov_noise_get(&drifts, x, 0);
    if (y > thickness)
        return skrov_ink_fade(0x1E3C84A0, skrov_ease(4, 0, y - thickness));
    return skrov_ink_ramp(0xA9C4EEFF, 0xEDF5FFFF, 0xFFFFFFFF, 1.15F * (1 - y / thickness));
}

static uint32_t shade_aurora(float x, float y)
{
    static const SkrovNoise folds = {25, {1280, 1}, {4, 1}, 3};
    static const SkrovNoise rays = {26, {1280, 560}, {70, 1}, 2};
    static const SkrovNoise strength = {27, {1280, 1}, {5, 1}, 1};
    float above = 130 + 170 * skrov_noise_get(&folds, x, 0) - y;
    float height = 70 + 120 * skrov_noise_get(&rays, x, y);
    float glow = (above < 0 ? skrov_ease(-26, 0, above) : skrov_ease(height, 0, above)) *
                 skrov_ease(0, 30, y);
    return skrov_ink_fade(skrov_ink_mix(0x4DF5B0A8, 0xA070F0A8, above / 130),
                          glow * (0.25F + skrov_noise_get(&strength, x, 0)));
}

static void draw_stars(const SkrovPen *pen)
{
    skrov_pen_stars(pen, 260, 0xE8F2FFFF);
}

static void draw_snowfall(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 130; i++) {
        double x = skrov_pen_roll(pen, 3, pen->width - 3);
        skrov_pen_glow(pen, x, skrov_pen_roll(pen, 3, pen->height - 3), 1.6 + i % 3 * 0.6,
                       0xFFFFFFA0);
    }
}

static void draw_icicles(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 80; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double length = 4 + (pen->height - 4) * pow(skrov_pen_roll(pen, 0, 1), 3);
        cairo_move_to(pen->cr, x - 1 - length / 14, 0);
        cairo_line_to(pen->cr, x + 1 + length / 14, 0);
        cairo_line_to(pen->cr, x, length);
        skrov_pen_fill(pen, 0xB4E4FF78);
    }
}

static void draw_crystals(const SkrovPen *pen)
{
    bool is_violet = g_rand_boolean(pen->random);
    skrov_pen_crystals(pen, is_violet ? 0xE0C4FFB0 : 0xB8FBFFB0,
                       is_violet ? 0x9A78E8B0 : 0x4CB8E8B0);
}

static void draw_fir(const SkrovPen *pen)
{
    skrov_pen_fir(pen, 0x2C4C80E0, 0x86A8D8E0);
}

static void draw_bubbles(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 6; i++) {
        double radius = skrov_pen_roll(pen, 1.2, 3.6);
        double x = skrov_pen_roll(pen, 5, pen->width - 5);
        double y = 5 + i * (pen->height - 10) / 5;
        cairo_arc(pen->cr, x, y, radius, 0, 2 * G_PI);
        skrov_pen_stroke(pen, 0xC8F0FF80, 1);
        skrov_pen_disc(pen, x - radius / 3, y - radius / 3, 0.8, 0xFFFFFFC0);
    }
}

static void draw_glint(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    skrov_pen_glow(pen, middle, middle, middle, 0x8CE8FFC0);
    for (int32_t ray = 0; ray < 4; ray++)
        skrov_pen_leaf(pen, (SkrovShoot){middle, middle, ray * G_PI / 2, middle * 0.7, 1.8}, 0,
                       0xFFFFFFFF);
}

/* ---- The ice cave ---- */

static uint32_t shade_rime(float x, float y)
{
    static const SkrovNoise crust = {33, {256, 1}, {44, 1}, 2};
    float thickness = 2 + 5 * skrov_noise_get(&crust, x, 0);
    if (y > thickness)
        return skrov_ink_fade(0xC8F4FF70, skrov_ease(5, 0, y - thickness));
    return skrov_ink_ramp(0x8CD8F4FF, 0xC8F6FFFF, 0xFFFFFFFF, 1 - y / thickness);
}

static void draw_needles(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 46; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double length = 3 + (pen->height - 3) * pow(skrov_pen_roll(pen, 0, 1), 3);
        skrov_pen_crystal(
            pen, (SkrovShoot){x, pen->height + 1, skrov_pen_roll(pen, -0.6, 0.6), length, 3},
            0xB8FBFFA0, 0x4CB8E8A0);
    }
}

static void draw_ice_spires(const SkrovPen *pen)
{
    skrov_pen_dripstones(pen, false, 0x78C8E8C0, 0x3884B8C0);
}

static void draw_ice_fangs(const SkrovPen *pen)
{
    skrov_pen_dripstones(pen, true, 0x78C8E8C0, 0x3884B8C0);
}

static void draw_sparkles(const SkrovPen *pen)
{
    skrov_pen_stars(pen, 40, 0x9CF4FF90);
}

static void draw_interior(SkrovScenery *inside)
{
    static const SkrovCavern cavern = {34, 0x183C58FF, 0x1E607AFF, 0x3A94A2FF, 1.5F, {6, 3}};
    inside->top = skrov_texture_new_shaded(256, 12, shade_rime);
    inside->tufts = skrov_texture_new_strip(352, 12, draw_needles);
    inside->drips = skrov_texture_new_strip(448, 32, draw_icicles);
    inside->halo = SKROV_RGBA(0x70E0F040);
    skrov_scenery_add_layer(inside, (SkrovBackdropLayer){skrov_texture_new_cavern(&cavern), true});
    skrov_scenery_add_layer(
        inside, (SkrovBackdropLayer){skrov_texture_new_drawn(460, 380, draw_sparkles, 3), true});
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){44, 40}, draw_crystals, 4);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){32, 46}, draw_ice_spires,
                                   2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_CEILING, (SkrovPoint){32, 54}, draw_ice_fangs,
                                   3);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){96, 104}, draw_crystals, 4);
    skrov_scenery_draw_decorations(inside, SKROV_ON_CEILING, (SkrovPoint){54, 112}, draw_ice_fangs,
                                   2);
    skrov_scenery_draw_water_life(inside);
}

void skrov_draw_ice_theme(SkrovThemeArt *art)
{
    SkrovScenery *outside = &art->outside;
    static const SkrovRange far = {31, 7, 220, 1, 0x46529AFF, 0x30387AFF, 0x3A4488FF, 0x606CB0FF};
    static const SkrovRange near = {32, 9, 150, 1, 0x384284FF, 0x262C66FF, 0x303874FF, 0x465294FF};
    art->rock = skrov_texture_new_shaded(TILE, TILE, shade_facets);
    outside->top = skrov_texture_new_shaded(256, 19, shade_snow);
    outside->drips = skrov_texture_new_strip(384, 24, draw_icicles);
    art->shade = SKROV_RGBA(0x0C5890B4);
    art->light = SKROV_RGBA(0xF0FEFFC0);
    outside->halo = SKROV_RGBA(0x9CD8FF58);
    skrov_scenery_set_sky(outside, 0x1E2054FF, 0x2C3674FF, 0x4C589CFF);
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_drawn(700, 600, draw_stars, 1), true});
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_soft(1280, 340, shade_aurora), .top = 0});
    skrov_scenery_add_layer(outside,
                            (SkrovBackdropLayer){skrov_texture_new_range(&far), .top = 0.42F});
    skrov_scenery_add_layer(outside,
                            (SkrovBackdropLayer){skrov_texture_new_range(&near), .top = 0.66F});
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_drawn(520, 440, draw_snowfall, 2), true});
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){44, 40}, draw_crystals, 4);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){30, 56}, draw_fir, 3);
    skrov_scenery_draw_decorations(outside, SKROV_IN_ROCK, (SkrovPoint){22, 38}, draw_bubbles, 2);
    skrov_scenery_draw_decorations(outside, SKROV_IN_ROCK, (SkrovPoint){25, 25}, draw_glint, 1);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){58, 116}, draw_fir, 2);
    art->board = SKROV_RGBA(0x24467CFF);
    art->ink = SKROV_RGBA(0xF0FAFFFF);
    draw_interior(&art->inside);
}
