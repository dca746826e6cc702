/* Columns of basalt with fire in their cracks, in the glare of volcanoes. */
#include "drawing.h"

enum {
    TILE = 384
};

static SkrovNoiseCell find_column(float x, float y)
{
    static const SkrovNoise columns = {51, {TILE, TILE}, {20, 9}};
    static const SkrovNoise bend = {52, {TILE, TILE}, {32, 32}, 1};
    return skrov_noise_get_cell(&columns, x + 3 * skrov_noise_get(&bend, x, y), y);
}

static uint32_t shade_basalt(float x, float y)
{
    static const SkrovNoise grain = {53, {TILE, TILE}, {128, 32}, 2};
    SkrovNoiseCell column = find_column(x, y);
    float bevel =
        skrov_ease(3.5F, 1, column.edge) * (-0.6F * column.facing.x - 0.8F * column.facing.y);
    float tone = 0.32F + 0.25F * column.chance + 0.28F * bevel - 0.012F * column.centre.x +
                 0.2F * (skrov_noise_get(&grain, x, y) - 0.5F);
    return skrov_ink_mix(skrov_ink_ramp(0x241C28FF, 0x52465AFF, 0xA08C98FF, tone), 0x1A121AFF,
                         skrov_ease(1.3F, 0.3F, column.edge));
}

static uint32_t shade_cracks(float x, float y)
{
    static const SkrovNoise veins = {54, {3 * TILE, 2 * TILE}, {8, 5}, 2};
    float heat = skrov_ease(0.075F, 0, fabsf(skrov_noise_get(&veins, x, y) - 0.42F));
    if (heat <= 0)
        return 0;
    float edge = find_column(x, y).edge;
    float core = heat * skrov_ease(0.6F + 1.6F * heat, 0.2F, edge);
    return skrov_ink_fade(skrov_ink_ramp(0xC8281CFF, 0xFF7A1EFF, 0xFFE27AFF, core),
                          fmaxf(1.5F * core, 0.42F * heat * skrov_ease(8, 0, edge)));
}

static uint32_t shade_ash(float x, float y)
{
    static const SkrovNoise heaps = {55, {256, 1}, {28, 1}, 2};
    float thickness = 3 + 6 * skrov_noise_get(&heaps, x, 0);
    float speck = skrov_noise_at(56, (int32_t)x, (int32_t)y);
    if (y > thickness)
        return skrov_ink_fade(0x140C14B0, skrov_ease(3, 0, y - thickness));
    return speck > 0.965F ? 0xFFA238FF
                          : skrov_ink_ramp(0x54484EFF, 0x94868AFF, 0xE0CCC0FF,
                                           0.9F - 0.8F * y / thickness + 0.3F * (speck - 0.5F));
}

static uint32_t shade_smoke(float x, float y)
{
    static const SkrovNoise billows = {57, {1024, 640}, {6, 6}, 4};
    float density = skrov_noise_get(&billows, x, y);
    float lit = 0.35F + 6 * (density - skrov_noise_get(&billows, x, y + 10));
    return skrov_ink_fade(skrov_ink_mix(0x5C2430A8, 0xE8743CA8, lit),
                          skrov_ease(0.48F, 0.7F, density));
}

static void draw_embers(const SkrovPen *pen)
{
    skrov_pen_stars(pen, 120, 0xFFCC66FF);
}

static void draw_drips(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 24; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double length = 3 + (pen->height - 9) * pow(skrov_pen_roll(pen, 0, 1), 2);
        skrov_pen_glow(pen, x, length, 6, 0xFFB04090);
        skrov_pen_leaf(pen, (SkrovShoot){x, length + 2, 0, length + 5, 2}, 0, 0xFFB84CC8);
    }
}

static void draw_vent(const SkrovPen *pen)
{
    for (int32_t puff = 0; puff < 9; puff++) {
        double x = pen->width / 2 + skrov_pen_roll(pen, -0.7, 0.7) * puff;
        skrov_pen_glow(pen, x, pen->height - 12 - puff * 4, 5 + puff * 0.7, 0x48283468);
    }
    skrov_pen_glow(pen, pen->width / 2, pen->height - 6, 16, 0xFFC050E0);
    for (int32_t flame = 0; flame < 5; flame++) {
        double length = skrov_pen_roll(pen, 9, 15) - 2 * ABS(flame - 2);
        skrov_pen_leaf(
            pen, (SkrovShoot){pen->width / 2 + (flame - 2) * 2, pen->height - 1, 0, length + 3, 3},
            skrov_pen_roll(pen, -2, 2), flame % 2 ? 0xFFE890C0 : 0xFF9A38C0);
    }
}

static void draw_dead_tree(const SkrovPen *pen)
{
    const uint32_t bark = 0x6A2A30D0;
    double lean = skrov_pen_roll(pen, -5, 5);
    skrov_pen_leaf(pen, (SkrovShoot){pen->width / 2, pen->height + 8, 0, pen->height + 6, 3.4},
                   lean, bark);
    for (int32_t bough = 0; bough < 5; bough++) {
        double side = bough % 2 ? 1 : -1;
        skrov_pen_leaf(pen,
                       (SkrovShoot){pen->width / 2, pen->height * (0.72 - 0.1 * bough),
                                    side * skrov_pen_roll(pen, 0.8, 1.2), 17 - 2 * bough, 1.7},
                       -5 * side, bark);
    }
}

static void draw_rubies(const SkrovPen *pen)
{
    skrov_pen_gems(pen, 0xFFA8A0FF, 0xE0304CFF);
}

/* ---- The magma chamber ---- */

static uint32_t shade_slag(float x, float y)
{
    static const SkrovNoise heat = {63, {256, 1}, {14, 1}, 2};
    float hot = skrov_ease(0.4F, 0.75F, skrov_noise_get(&heat, x, 0));
    uint32_t ink = skrov_ink_mix(0x8C7078FF, skrov_ink_mix(0xFFC858FF, 0xE04820FF, y / 4), hot);
    return skrov_ink_fade(ink, skrov_ease(4 + 4 * hot, 1, y));
}

static void draw_cinders(const SkrovPen *pen)
{
    skrov_pen_rubble(pen, 50, 0x8C5450D0, 0x4A2C38D0);
}

static void draw_spires(const SkrovPen *pen)
{
    skrov_pen_dripstones(pen, false, 0xB0583CE0, 0x6C3034E0);
}

static void draw_fangs(const SkrovPen *pen)
{
    skrov_pen_dripstones(pen, true, 0xB0583CE0, 0x6C3034E0);
}

static void draw_garnets(const SkrovPen *pen)
{
    skrov_pen_crystals(pen, 0xFFB878D0, 0xE8503CD0);
}

static void draw_basalt_columns(const SkrovPen *pen)
{
    static const int32_t order[] = {2, 3, 1, 4, 0, 5};
    double width = floor(pen->width / 6);
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        double x = order[i] * width;
        double top = pen->height * (0.13 * (double)i + skrov_pen_roll(pen, 0.02, 0.12));
        skrov_pen_box(pen, x, top, width, pen->height, 0x4C2430FF);
        skrov_pen_box(pen, x, top, width * 0.6, pen->height, 0x74383AFF);
        skrov_pen_box(pen, x, top, 1, pen->height, 0xB8603EFF);
        skrov_pen_box(pen, x, top, width, 3, 0xC87448FF);
        for (int32_t y = 14 + order[i] * 3; top + y < pen->height; y += 23)
            skrov_pen_box(pen, x + 1, top + y, width - 1, 1, i % 3 ? 0x3C1C28FF : 0xFF8C30FF);
    }
}

static void draw_interior(SkrovScenery *inside)
{
    static const SkrovCavern cavern = {64, 0x58242CFF, 0x8C362CFF, 0xD8662EFF, 1.1F, {9, 3}};
    inside->top = skrov_texture_new_shaded(256, 9, shade_slag);
    inside->tufts = skrov_texture_new_strip(352, 6, draw_cinders);
    inside->drips = skrov_texture_new_strip(352, 30, draw_drips);
    inside->halo = SKROV_RGBA(0xFF702C60);
    skrov_scenery_add_layer(inside, (SkrovBackdropLayer){skrov_texture_new_cavern(&cavern), true});
    skrov_scenery_add_layer(
        inside, (SkrovBackdropLayer){skrov_texture_new_drawn(640, 560, draw_embers, 2), true});
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){36, 56}, draw_vent, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){34, 44}, draw_spires, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){40, 36}, draw_garnets, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_CEILING, (SkrovPoint){34, 50}, draw_fangs, 3);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){72, 92},
                                   draw_basalt_columns, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_CEILING, (SkrovPoint){58, 104}, draw_fangs, 2);
    skrov_scenery_draw_water_life(inside);
}

void skrov_draw_lava_theme(SkrovThemeArt *art)
{
    SkrovScenery *outside = &art->outside;
    static const SkrovRange far = {61,         4,          240,        0.8F,
                                   0xA8443AFF, 0x8A3438FF, 0xDC703CFF, 0xC85C3CFF};
    static const SkrovRange near = {62, 13, 170, 1, 0x8C3634FF, 0x722A32FF, 0xC85A36FF};
    art->rock = skrov_texture_new_shaded(TILE, TILE, shade_basalt);
    art->glow = skrov_texture_new_shaded(3 * TILE, 2 * TILE, shade_cracks);
    outside->top = skrov_texture_new_shaded(256, 12, shade_ash);
    outside->drips = skrov_texture_new_strip(416, 26, draw_drips);
    art->shade = SKROV_RGBA(0x1A0E18B8);
    art->light = SKROV_RGBA(0xFFB080A8);
    outside->halo = SKROV_RGBA(0xFF9A4060);
    skrov_scenery_set_sky(outside, 0x642838FF, 0xB8483AFF, 0xF09A48FF);
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_soft(1024, 640, shade_smoke), true});
    skrov_scenery_add_layer(outside,
                            (SkrovBackdropLayer){skrov_texture_new_range(&far), .top = 0.3F});
    skrov_scenery_add_layer(outside,
                            (SkrovBackdropLayer){skrov_texture_new_range(&near), .top = 0.6F});
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_drawn(560, 480, draw_embers, 1), true});
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){36, 56}, draw_vent, 2);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){36, 46}, draw_dead_tree,
                                   3);
    skrov_scenery_draw_decorations(outside, SKROV_IN_ROCK, (SkrovPoint){28, 28}, draw_rubies, 2);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){72, 80},
                                   draw_basalt_columns, 1);
    art->board = SKROV_RGBA(0x382430FF);
    art->ink = SKROV_RGBA(0xFFD078FF);
    draw_interior(&art->inside);
}
