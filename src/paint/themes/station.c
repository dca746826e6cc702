/* Riveted hull plates and girders, in orbit round a planet. */
#include "drawing.h"

enum {
    TILE = 384,
    BAY = 48, /* plates are cut from squares of this side */
};

static void draw_pipe(const SkrovPen *pen, cairo_rectangle_t plate)
{
    double y = plate.y + plate.height / 2 - 3;
    skrov_pen_box(pen, plate.x + 2, y - 3, plate.width - 4, 12, 0x262C3CFF);
    skrov_pen_box(pen, plate.x + 2, y, plate.width - 4, 6, 0xA8642CFF);
    skrov_pen_box(pen, plate.x + 2, y + 1, plate.width - 4, 2, 0xEEB070FF);
    for (int32_t x = 6; x < plate.width - 6; x += 16)
        skrov_pen_box(pen, plate.x + x, y - 1, 3, 8, 0xB4BECEFF);
}

static void draw_plate(const SkrovPen *pen, cairo_rectangle_t plate)
{
    uint32_t metal = skrov_ink_mix(0x6C7890FF, 0x9EAABEFF, (float)skrov_pen_roll(pen, 0, 1));
    double fitting = skrov_pen_roll(pen, 0, 1);
    metal = fitting > 0.93 ? 0xC8783CFF : metal;
    skrov_pen_box(pen, plate.x, plate.y, plate.width, plate.height, 0x222838FF);
    skrov_pen_box(pen, plate.x, plate.y, plate.width - 1, plate.height - 1,
                  skrov_ink_mix(metal, 0xFFFFFFFF, 0.4F));
    skrov_pen_box(pen, plate.x + 1, plate.y + 1, plate.width - 2, plate.height - 2,
                  skrov_ink_mix(metal, 0x222838FF, 0.4F));
    skrov_pen_box(pen, plate.x + 1, plate.y + 1, plate.width - 3, plate.height - 3, metal);
    if (fitting < 0.16) {
        for (int32_t y = 5; y < plate.height - 6; y += 4) {
            skrov_pen_box(pen, plate.x + 5, plate.y + y, plate.width - 11, 2, 0x2A3042FF);
            skrov_pen_box(pen, plate.x + 5, plate.y + y + 2, plate.width - 11, 1, 0xC4CEDE90);
        }
    } else if (fitting < 0.3 && plate.width > plate.height) {
        draw_pipe(pen, plate);
    } else {
        for (int32_t corner = 0; corner < 4; corner++) {
            double x = plate.x + (corner % 2 ? plate.width - 6 : 3);
            double y = plate.y + (corner >= 2 ? plate.height - 6 : 3);
            skrov_pen_box(pen, x, y, 2, 2, 0x39425AFF);
            skrov_pen_box(pen, x, y, 1, 1, 0xE4EAF4FF);
        }
    }
}

static void draw_plates(const SkrovPen *pen)
{
    for (int32_t y = 0; y < TILE; y += BAY) {
        for (int32_t x = 0; x < TILE; x += BAY) {
            double left = x + (y / BAY % 2 ? BAY / 2.0 : 0);
            double cut = 16 + 8 * g_rand_int_range(pen->random, 0, 3);
            bool is_split = g_rand_boolean(pen->random);
            draw_plate(pen, (cairo_rectangle_t){left, y, BAY, cut});
            draw_plate(pen, (cairo_rectangle_t){left, y + cut, is_split ? cut : BAY, BAY - cut});
            if (is_split)
                draw_plate(pen, (cairo_rectangle_t){left + cut, y + cut, BAY - cut, BAY - cut});
        }
    }
}

static void draw_lights(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 16; i++) {
        double x = 8 * g_rand_int_range(pen->random, 3, TILE / 8 - 3);
        double y = BAY * g_rand_int_range(pen->random, 0, TILE / BAY) + 14;
        uint32_t ink = i % 3 ? 0x5CE4FFFF : 0xFFB648FF;
        skrov_pen_box(pen, x - 9, y - 2, 18, 5, 0x1A2030FF);
        skrov_pen_glow(pen, x, y, 14, skrov_ink_fade(ink, 0.5F));
        for (int32_t lamp = 0; lamp < 3; lamp++)
            skrov_pen_box(pen, x - 7 + 5 * lamp, y - 1, 4, 3, ink);
    }
}

static uint32_t shade_deck(float x, float y)
{
    static const uint32_t rows[] = {0xF0F4FAFF, 0xC0CADAFF, 0x8490A6FF, 0x2A3042FF};
    if (y < 4)
        return rows[(int32_t)y];
    if (y < 7)
        return (int32_t)x % 16 < 11 ? 0x62D8F4FF : 0x2A4058FF;
    return y < 8 ? 0x2A3042FF : skrov_ink_fade(0x10142490, skrov_ease(12, 7, y));
}

static void draw_rail(const SkrovPen *pen)
{
    for (int32_t x = 0; x < pen->width * 0.6; x += 12)
        skrov_pen_box(pen, x, 0, 1, pen->height, 0x8CA0C890);
    skrov_pen_box(pen, 0, 0, 12 * floor(pen->width * 0.05), 1, 0xB4C4E4A0);
    skrov_pen_box(pen, 0, 4, 12 * floor(pen->width * 0.05), 1, 0x8CA0C870);
}

static void draw_cables(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 9; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double span = skrov_pen_roll(pen, 24, 70);
        double sag = skrov_pen_roll(pen, 8, pen->height * 1.2);
        cairo_move_to(pen->cr, x, -1);
        cairo_curve_to(pen->cr, x + span / 5, sag, x + span * 0.8, sag, x + span, -1);
        skrov_pen_stroke(pen, i % 3 ? 0x7C8CB8A0 : 0xD88C58A0, 1.3);
    }
}

static uint32_t shade_nebula(float x, float y)
{
    static const SkrovNoise gas = {71, {1152, 768}, {4, 3}, 5};
    static const SkrovNoise hue = {72, {1152, 768}, {3, 2}, 2};
    uint32_t ink = skrov_ink_mix(0xB0509CA0, 0x38A0C8A0,
                                 skrov_ease(0.35F, 0.65F, skrov_noise_get(&hue, x, y)));
    return skrov_ink_fade(ink, skrov_ease(0.42F, 0.85F, skrov_noise_get(&gas, x, y)));
}

static uint32_t shade_planet(float x, float y)
{
    static const SkrovNoise bands = {73, {1024, 256}, {9, 18}, 3};
    const float radius = 110;
    SkrovVector off = {(x - 130) / radius, (y - 130) / radius};
    float far = sqrtf(off.x * off.x + off.y * off.y);
    if (far >= 1)
        return skrov_ink_fade(0x8CB4F048, skrov_ease(1.16F, 1, far));
    float front = sqrtf(1 - far * far);
    uint32_t ink = skrov_ink_mix(0x5C6CB0FF, 0xB49CC4FF,
                                 skrov_noise_get(&bands, x, y + 24 * off.x - 22 * front));
    ink = skrov_ink_mix(0x2C3060FF, ink,
                        skrov_ease(-0.25F, 0.9F, 0.55F * front - 0.6F * off.x - 0.5F * off.y));
    return skrov_ink_mix(ink, 0x8CB4F048, skrov_ease(0.985F, 1, far));
}

static void draw_stars(const SkrovPen *pen)
{
    skrov_pen_stars(pen, 380, 0xF0F0FFFF);
}

static void draw_truss(const SkrovPen *pen, double length)
{
    const uint32_t steel = 0x5464A058;
    const int32_t depth = 24;
    for (int32_t step = 0; step * depth <= length; step++)
        cairo_line_to(pen->cr, step * depth, step % 2 * depth);
    skrov_pen_stroke(pen, steel, 2);
    skrov_pen_box(pen, 0, -2, length, 4, steel);
    skrov_pen_box(pen, 0, depth - 2, length, 4, steel);
    for (int32_t x = 96; x < length; x += 192)
        skrov_pen_glow(pen, x, 0, 6, 0xFF8C78E0);
}

static void draw_girders(const SkrovPen *pen)
{
    cairo_translate(pen->cr, 0, 200);
    draw_truss(pen, pen->width);
    cairo_translate(pen->cr, 120, -200);
    cairo_rotate(pen->cr, G_PI / 2);
    draw_truss(pen, pen->height);
    cairo_translate(pen->cr, 0, -330);
    draw_truss(pen, pen->height);
}

static void draw_mast(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    double top = skrov_pen_roll(pen, 8, 24);
    skrov_pen_box(pen, middle - 1, top, 2, pen->height, 0x7080B0D0);
    for (int32_t bar = 1; bar <= 3; bar++)
        skrov_pen_box(pen, middle - 2 - bar * 2, top + bar * 6, 4 + bar * 4, 1, 0x7080B0D0);
    skrov_pen_glow(pen, middle, top, 8, 0xFF6C60FF);
    skrov_pen_disc(pen, middle, top, 1.5, 0xFFD8D0FF);
}

static void draw_hologram(const SkrovPen *pen)
{
    skrov_pen_glow(pen, pen->width / 2, 17, 17, 0x50D8FF90);
    skrov_pen_box(pen, pen->width / 2 - 1, 24, 2, pen->height, 0x7080B0D0);
    skrov_pen_box(pen, 6, 9, pen->width - 12, 15, 0x50D8FF48);
    for (int32_t bar = 0; bar < 6; bar++) {
        double height = round(skrov_pen_roll(pen, 2, 11));
        skrov_pen_box(pen, 9 + 3 * bar, 22 - height, 2, height, 0xB0F4FFC8);
    }
}

static void draw_lamp(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    cairo_move_to(pen->cr, middle - 3, 6);
    cairo_line_to(pen->cr, middle + 3, 6);
    cairo_line_to(pen->cr, pen->width, pen->height);
    cairo_line_to(pen->cr, 0, pen->height);
    cairo_save(pen->cr);
    cairo_clip(pen->cr);
    skrov_pen_glow(pen, middle, 4, pen->height - 4, 0xFFE8B0D0);
    cairo_restore(pen->cr);
    skrov_pen_box(pen, middle - 5, 0, 10, 6, 0x8490A6FF);
    skrov_pen_box(pen, middle - 4, 6, 8, 1, 0xFFF8DCFF);
}

static void draw_porthole(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    bool is_fan = g_rand_boolean(pen->random);
    skrov_pen_disc(pen, middle, middle, 13, 0x1A2030FF);
    skrov_pen_disc(pen, middle, middle, 12, 0x66728CFF);
    skrov_pen_disc(pen, middle, middle, 9, is_fan ? 0x161A28FF : 0xE8A850FF);
    for (int32_t blade = 0; is_fan && blade < 5; blade++)
        skrov_pen_leaf(pen, (SkrovShoot){middle, middle, blade * 0.4 * G_PI, 9, 4}, 3, 0x8490A6FF);
    if (!is_fan)
        skrov_pen_glow(pen, middle - 2, middle - 2, middle - 2, 0xFFF0C0D0);
}

static void draw_dish(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    cairo_move_to(pen->cr, middle - 16, pen->height);
    cairo_line_to(pen->cr, middle, middle);
    cairo_line_to(pen->cr, middle + 16, pen->height);
    cairo_move_to(pen->cr, middle - 8, pen->height - 22);
    cairo_line_to(pen->cr, middle + 8, pen->height - 22);
    skrov_pen_stroke(pen, 0x5464A0E0, 3);
    cairo_translate(pen->cr, middle, middle);
    cairo_rotate(pen->cr, skrov_pen_roll(pen, 0.35, 0.7));
    cairo_move_to(pen->cr, -28, -14);
    cairo_line_to(pen->cr, 0, -34);
    cairo_line_to(pen->cr, 28, -14);
    skrov_pen_stroke(pen, 0x7080B0C0, 1);
    cairo_move_to(pen->cr, -32, -15);
    cairo_curve_to(pen->cr, -20, 8, 20, 8, 32, -15);
    skrov_pen_fill(pen, 0x5464A0E0);
    skrov_pen_box(pen, -32, -16, 64, 2, 0x7080B0FF);
    skrov_pen_glow(pen, 0, -34, 7, 0xFF6C60FF);
}
void skrov_draw_station_theme(SkrovThemeArt *art)
{
    SkrovScenery *outside = &art->outside;
    art->rock = skrov_texture_new_strip(TILE, TILE, draw_plates);
    art->glow = skrov_texture_new_drawn(TILE, TILE, draw_lights, 1);
    outside->top = skrov_texture_new_shaded(16, 12, shade_deck);
    outside->tufts = skrov_texture_new_drawn(240, 9, draw_rail, 1);
    outside->drips = skrov_texture_new_strip(420, 20, draw_cables);
    art->shade = SKROV_RGBA(0x12162AB8);
    art->light = SKROV_RGBA(0xF0F8FFA0);
    outside->halo = SKROV_RGBA(0x78A8F050);
    skrov_scenery_set_sky(outside, 0x262852FF, 0x303468FF, 0x2C3C6CFF);
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_soft(1152, 768, shade_nebula), true});
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_drawn(700, 620, draw_stars, 1), true});
    skrov_scenery_add_layer(
        outside,
        (SkrovBackdropLayer){skrov_texture_new_shaded(1100, 262, shade_planet), .top = 0.12F});
    skrov_scenery_add_layer(
        outside, (SkrovBackdropLayer){skrov_texture_new_drawn(864, 576, draw_girders, 1), true});
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){20, 56}, draw_mast, 2);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){36, 38}, draw_hologram, 2);
    skrov_scenery_draw_decorations(outside, SKROV_ON_CEILING, (SkrovPoint){48, 56}, draw_lamp, 1);
    skrov_scenery_draw_decorations(outside, SKROV_IN_ROCK, (SkrovPoint){36, 36}, draw_porthole, 4);
    skrov_scenery_draw_decorations(outside, SKROV_ON_FLOOR, (SkrovPoint){84, 84}, draw_dish, 2);
    art->is_airtight = true;
    art->board = SKROV_RGBA(0x182840FF);
    art->ink = SKROV_RGBA(0x8CECFFFF);
    skrov_draw_station_interior(&art->inside);
    skrov_scenery_draw_decorations(&art->inside, SKROV_ON_FLOOR, (SkrovPoint){36, 38},
                                   draw_hologram, 1);
    skrov_scenery_draw_decorations(&art->inside, SKROV_ON_CEILING, (SkrovPoint){48, 56}, draw_lamp,
                                   1);
}
