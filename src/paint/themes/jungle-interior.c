/* The halls of the ruin: carved walls and corbelled arches, by the light of braziers. */
#include "drawing.h"

enum {
    BAY = 192, /* from one pillar to the next */
    STOREY = 256,
    WIDTH = 4 * BAY,
    HEIGHT = 2 * STOREY,
};

#define WALL 0x6A583EFF
#define WALL_LIT 0x86704CFF
#define WALL_SHADED 0x50442FFF

static void draw_blocks(const SkrovPen *pen)
{
    skrov_pen_box(pen, 0, 0, WIDTH, HEIGHT, 0x5C4C38FF);
    for (int32_t y = 0; y < HEIGHT; y += 32) {
        for (int32_t x = y % 64 ? -32 : 0; x < WIDTH; x += 64) {
            float tone = skrov_noise_at(48, skrov_wrap(x, WIDTH), y);
            skrov_pen_box(pen, x, y, 63, 31, skrov_ink_mix(0x64533BFF, 0x725E42FF, tone));
            skrov_pen_box(pen, x, y, 63, 1, 0x86704C80);
        }
    }
}

static void draw_archway(const SkrovPen *pen, double middle, double floor)
{
    for (int32_t depth = 0; depth < 4; depth++) {
        uint32_t ink =
            depth == 0 ? WALL_LIT : skrov_ink_mix(0x4A4632FF, 0x2E4438FF, (float)(depth - 1) / 2);
        double half = 54 - (depth == 0 ? 0 : 9 * depth - 5);
        double top = floor - 132 + (depth == 0 ? 0 : 9 * depth - 5);
        for (int32_t step = 0; step < 4; step++)
            skrov_pen_box(pen, middle - half + 9 * step, top - 12 * step, 2 * half - 18 * step,
                          floor - top + 12 * step, ink);
    }
    skrov_pen_glow(pen, middle, floor - 44, 44, 0x58B88C60);
}

static void draw_sun(const SkrovPen *pen, double x, double y)
{
    for (int32_t ray = 0; ray < 16; ray++)
        skrov_pen_leaf(pen, (SkrovShoot){x, y, ray * G_PI / 8, ray % 2 ? 46 : 56, 13}, 0,
                       ray % 2 ? WALL_SHADED : WALL_LIT);
    skrov_pen_disc(pen, x + 1, y + 1, 29, WALL_SHADED);
    skrov_pen_disc(pen, x, y, 27, WALL_LIT);
    skrov_pen_disc(pen, x, y, 21, WALL);
    skrov_pen_box(pen, x - 13, y - 8, 9, 4, WALL_SHADED);
    skrov_pen_box(pen, x + 4, y - 8, 9, 4, WALL_SHADED);
    skrov_pen_box(pen, x - 7, y + 7, 14, 5, WALL_SHADED);
}

static void draw_pillar(const SkrovPen *pen, double x, double top)
{
    skrov_pen_box(pen, x + 14, top, 7, STOREY, 0x30281C48);
    skrov_pen_box(pen, x - 14, top, 28, STOREY, 0x786444FF);
    for (int32_t flute = 0; flute < 4; flute++)
        skrov_pen_box(pen, x - 10 + 7 * flute, top, 2, STOREY, flute < 2 ? WALL : WALL_SHADED);
    for (int32_t step = 0; step < 3; step++) {
        uint32_t ink = step % 2 ? WALL : WALL_LIT;
        skrov_pen_box(pen, x - 24 + 4 * step, top + 24 + 6 * step, 48 - 8 * step, 6, ink);
        skrov_pen_box(pen, x - 24 + 4 * step, top + STOREY - 6 - 6 * step, 48 - 8 * step, 6, ink);
    }
}

static void draw_frieze(const SkrovPen *pen, double top)
{
    skrov_pen_box(pen, 0, top + 24, WIDTH, 5, 0x30281C48);
    skrov_pen_box(pen, 0, top, WIDTH, 24, 0x5A5A3EFF);
    skrov_pen_box(pen, 0, top, WIDTH, 2, WALL_LIT);
    skrov_pen_box(pen, 0, top + 22, WIDTH, 2, WALL_LIT);
    static const SkrovPoint turns[] = {{0, 18},  {4, 18},  {4, 6},   {18, 6},
                                       {18, 13}, {11, 13}, {11, 18}, {24, 18}};
    for (int32_t x = 0; x < WIDTH; x += 24) {
        for (size_t i = 0; i < G_N_ELEMENTS(turns); i++)
            cairo_line_to(pen->cr, x + turns[i].x, top + turns[i].y);
    }
    skrov_pen_stroke(pen, 0x7C7850FF, 2);
}

static void draw_halls(const SkrovPen *pen)
{
    draw_blocks(pen);
    for (int32_t top = 0; top < HEIGHT; top += STOREY) {
        for (int32_t bay = 0; bay < WIDTH / BAY; bay++) {
            if ((bay + 2 * top / STOREY) % 4 == 1)
                draw_sun(pen, (bay + 0.5) * BAY, top + 136);
            else if ((bay + top / STOREY) % 3 != 2)
                draw_archway(pen, (bay + 0.5) * BAY, top + STOREY);
        }
        for (int32_t x = 0; x <= WIDTH; x += BAY)
            draw_pillar(pen, x, top);
        draw_frieze(pen, top);
    }
}

static uint32_t shade_damp(float x, float y)
{
    static const SkrovNoise stains = {49, {640, 704}, {5, 4}, 4};
    return skrov_ink_fade(0x28503C90, skrov_ease(0.42F, 0.8F, skrov_noise_get(&stains, x, y)));
}

static uint32_t shade_paving(float x, float y)
{
    if (y >= 7)
        return skrov_ink_fade(0x141C14A0, skrov_ease(11, 6, y));
    float tone = 0.95F - y / 10 + 0.25F * (skrov_noise_at(50, (int32_t)x / 16, 0) - 0.5F);
    return (int32_t)x % 16 == 0 ? 0x3A3E34FF
                                : skrov_ink_ramp(0x5C5C44FF, 0xB0A474FF, 0xF0E4B0FF, tone);
}

static void draw_rubble(const SkrovPen *pen)
{
    skrov_pen_rubble(pen, 30, 0xB0A474C0, 0x6C6848C0);
}

static void draw_roots(const SkrovPen *pen)
{
    for (int32_t i = 0; i < 46; i++) {
        double x = skrov_pen_roll(pen, 0, pen->width);
        double length = 8 + (pen->height - 8) * pow(skrov_pen_roll(pen, 0, 1), 2);
        skrov_pen_leaf(pen, (SkrovShoot){x, -length / 3, G_PI, length * 4 / 3, 2.2},
                       skrov_pen_roll(pen, -6, 6), i % 3 ? 0x382C20C0 : 0x58884CC0);
    }
}

static void draw_brazier(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    double bowl = pen->height - 22;
    skrov_pen_glow(pen, middle, bowl - 6, middle, 0xFFC060F0);
    for (int32_t flame = 0; flame < 5; flame++)
        skrov_pen_leaf(pen,
                       (SkrovShoot){middle + (flame - 2) * 2.4, bowl + 2, 0,
                                    skrov_pen_roll(pen, 14, 19) - 3 * ABS(flame - 2), 3.4},
                       skrov_pen_roll(pen, -2, 2), flame % 2 ? 0xFFF0A0F0 : 0xFF9A38F0);
    cairo_arc(pen->cr, middle, bowl, 8, 0, G_PI);
    skrov_pen_fill(pen, 0x443424FF);
    skrov_pen_box(pen, middle - 2, bowl + 6, 4, 16, 0x443424FF);
    skrov_pen_box(pen, middle - 6, pen->height - 6, 12, 6, 0x443424FF);
    skrov_pen_box(pen, middle - 9, bowl, 18, 2, 0xD0A050FF);
}

static void draw_urn(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    skrov_pen_disc(pen, middle, pen->height - 11, 9.5, 0x8C5034FF);
    skrov_pen_disc(pen, middle - 1.5, pen->height - 12, 7.5, 0xB87044FF);
    skrov_pen_box(pen, middle - 4, pen->height - 25, 8, 6, 0xA0603CFF);
    skrov_pen_box(pen, middle - 6, pen->height - 26, 12, 2, 0xD08C54FF);
    skrov_pen_box(pen, middle - 9, pen->height - 14, 18, 3, 0x48A890FF);
}

static void draw_mushrooms(const SkrovPen *pen)
{
    skrov_pen_mushrooms(pen, 0x8CF8B8FF);
}

static void draw_idol(const SkrovPen *pen)
{
    const uint32_t stone = 0x8C8C68FF;
    const uint32_t dark = 0x545C44FF;
    double middle = pen->width / 2;
    for (int32_t plume = -3; plume <= 3; plume++)
        skrov_pen_leaf(pen, (SkrovShoot){middle, 42, plume * 0.3, 41 - ABS(plume), 11}, 0,
                       plume % 2 ? 0x4C8468FF : 0x68A078FF);
    skrov_pen_box(pen, middle - 28, 42, 56, 18, dark);
    skrov_pen_box(pen, middle - 21, 28, 42, pen->height - 28, dark);
    skrov_pen_box(pen, middle - 21, 28, 37, pen->height - 28, stone);
    skrov_pen_box(pen, middle - 23, 28, 46, 7, 0xC0A050FF);
    skrov_pen_box(pen, middle - 4, 42, 8, 18, 0xA8A47CFF);
    skrov_pen_box(pen, middle - 6, 59, 12, 2, dark);
    skrov_pen_box(pen, middle - 11, 66, 22, 6, 0x38402EFF);
    skrov_pen_box(pen, middle - 27, pen->height - 12, 54, 12, 0x70745AFF);
    skrov_pen_box(pen, middle - 27, pen->height - 12, 54, 2, 0xA8A47CFF);
    for (int32_t side = -1; side <= 1; side += 2) {
        skrov_pen_box(pen, middle + side * 11 - 6, 42, 12, 7, 0x38402EFF);
        skrov_pen_glow(pen, middle + side * 11, 46, 11, 0x50F0C0C0);
        skrov_pen_box(pen, middle + side * 11 - 3, 44, 6, 3, 0xB8FFE4FF);
    }
}

void skrov_draw_jungle_interior(SkrovScenery *inside)
{
    inside->top = skrov_texture_new_shaded(256, 11, shade_paving);
    inside->tufts = skrov_texture_new_strip(368, 5, draw_rubble);
    inside->drips = skrov_texture_new_strip(416, 32, draw_roots);
    inside->halo = SKROV_RGBA(0x1C180C78);
    skrov_scenery_add_layer(
        inside, (SkrovBackdropLayer){skrov_texture_new_drawn(WIDTH, HEIGHT, draw_halls, 1), true});
    skrov_scenery_add_layer(
        inside, (SkrovBackdropLayer){skrov_texture_new_soft(640, 704, shade_damp), true});
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){56, 56}, draw_brazier, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){22, 28}, draw_urn, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){36, 30}, draw_mushrooms, 2);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){68, 94}, draw_idol, 1);
    skrov_scenery_draw_water_life(inside);
}
