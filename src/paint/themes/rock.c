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

void skrov_draw_rock_theme(SkrovThemeArt *art)
{
    static const SkrovRange far = {11, 5, 230, 1, 0xA9BEDFFF, 0x8CA2CEFF, 0xC5DBECFF, 0xFFFFFFFF};
    static const SkrovRange middle = {12, 6, 150, 0.55F, 0x92B6C6FF, 0x7BA0BAFF, 0xB5D5D9FF};
    static const SkrovRange near = {13, 5, 110, 0.1F, 0x92C2A2FF, 0x78AC9CFF, 0xA4CDBAFF};
    art->rock = skrov_texture_new_shaded(TILE, TILE, shade_boulders);
    art->top = skrov_texture_new_shaded(256, 16, shade_turf);
    art->tufts = skrov_texture_new_strip(320, 8, draw_tufts);
    art->drips = skrov_texture_new_strip(400, 18, draw_roots);
    art->shade = SKROV_RGBA(0x291A26C4);
    art->light = SKROV_RGBA(0xFFE2B0A0);
    art->halo = SKROV_RGBA(0x34487048);
    skrov_theme_art_set_sky(art, 0x4C8EDCFF, 0xA6D2F0FF, 0xF6EBD0FF);
    skrov_theme_art_add_layer(
        art, (SkrovBackdropLayer){skrov_texture_new_soft(1280, 640, shade_clouds), true});
    skrov_theme_art_add_layer(art,
                              (SkrovBackdropLayer){skrov_texture_new_range(&far), .top = 0.28F});
    skrov_theme_art_add_layer(art,
                              (SkrovBackdropLayer){skrov_texture_new_range(&middle), .top = 0.52F});
    skrov_theme_art_add_layer(art,
                              (SkrovBackdropLayer){skrov_texture_new_range(&near), .top = 0.7F});
    skrov_theme_art_draw_decorations(art, SKROV_ON_FLOOR, (SkrovPoint){38, 22}, draw_bush, 2);
    skrov_theme_art_draw_decorations(art, SKROV_ON_FLOOR, (SkrovPoint){22, 20}, draw_flowers, 3);
    skrov_theme_art_draw_decorations(art, SKROV_ON_FLOOR, (SkrovPoint){30, 56}, draw_fir, 3);
    skrov_theme_art_draw_decorations(art, SKROV_IN_ROCK, (SkrovPoint){26, 26}, draw_fossil, 1);
    skrov_theme_art_draw_decorations(art, SKROV_IN_ROCK, (SkrovPoint){26, 26}, draw_gold, 2);
}
