/* The decks of the station: warm, lit panels between ribs, with pipes, hatches and screens. */
#include "drawing.h"

enum {
    BAY = 128, /* from one rib to the next */
    DECK = 192,
    WIDTH = 7 * BAY,
    HEIGHT = 3 * DECK,
};

#define PANEL 0x8E8A78FF
#define PANEL_LIT 0xA6A18CFF
#define PANEL_SHADED 0x747264FF
#define RECESS 0x62645CFF

static void draw_panel(const SkrovPen *pen, cairo_rectangle_t box, uint32_t ink)
{
    skrov_pen_box(pen, box.x, box.y, box.width, box.height, skrov_ink_mix(ink, 0x303430FF, 0.28F));
    skrov_pen_box(pen, box.x, box.y, box.width - 1, box.height - 1,
                  skrov_ink_mix(ink, 0xFFF8E0FF, 0.16F));
    skrov_pen_box(pen, box.x + 1, box.y + 1, box.width - 2, box.height - 2, ink);
}

static void draw_screen(const SkrovPen *pen, double x, double y)
{
    draw_panel(pen, (cairo_rectangle_t){x - 32, y - 22, 64, 44}, PANEL_SHADED);
    skrov_pen_box(pen, x - 28, y - 18, 56, 36, 0x48706CFF);
    double phase = skrov_pen_roll(pen, 0, 6);
    for (int32_t i = -24; i <= 24; i += 2)
        cairo_line_to(pen->cr, x + i, y - 4 + 8 * sin(i / 5.0 + phase) * cos(i / 17.0));
    skrov_pen_stroke(pen, 0x98DCC4FF, 1.4);
    for (int32_t i = 0; i < 4; i++)
        skrov_pen_box(pen, x - 24 + 13 * i, y + 10, skrov_pen_roll(pen, 4, 11), 3, 0x7CB4A4FF);
}

static void draw_hatch(const SkrovPen *pen, double x, double y)
{
    skrov_pen_disc(pen, x + 1, y + 2, 35, PANEL_SHADED);
    skrov_pen_disc(pen, x, y, 34, PANEL_LIT);
    skrov_pen_disc(pen, x, y, 28, RECESS);
    skrov_pen_disc(pen, x, y, 26, 0x848474FF);
    for (int32_t i = 0; i < 12; i++)
        skrov_pen_disc(pen, x + 31 * cos(i * G_PI / 6), y + 31 * sin(i * G_PI / 6), 1.2,
                       PANEL_SHADED);
    cairo_arc(pen->cr, x, y, 11, 0, 2 * G_PI);
    for (int32_t i = 0; i < 3; i++) {
        cairo_move_to(pen->cr, x, y);
        cairo_rel_line_to(pen->cr, 11 * sin(i * 2.094), -11 * cos(i * 2.094));
    }
    skrov_pen_stroke(pen, 0xB48458FF, 2.5);
}

static void draw_grille(const SkrovPen *pen, double x, double y)
{
    draw_panel(pen, (cairo_rectangle_t){x - 28, y - 20, 56, 40}, 0x848070FF);
    for (int32_t i = -14; i < 16; i += 5)
        skrov_pen_box(pen, x - 23, y + i, 46, 2, RECESS);
}

static void draw_lockers(const SkrovPen *pen, double x, double y)
{
    for (int32_t left = -39; left < 39; left += 26) {
        draw_panel(pen, (cairo_rectangle_t){x + left, y - 34, 26, 72}, 0x7C8C84FF);
        for (int32_t i = 0; i < 3; i++)
            skrov_pen_box(pen, x + left + 6, y - 27 + 3 * i, 14, 1, RECESS);
        skrov_pen_box(pen, x + left + 19, y, 2, 7, PANEL_LIT);
    }
}

static void draw_bay(const SkrovPen *pen, double x, double y)
{
    static void (*const fittings[])(const SkrovPen *, double, double) = {
        draw_screen, draw_hatch, draw_grille, draw_lockers, NULL, NULL};
    draw_panel(pen, (cairo_rectangle_t){x, y, BAY, 136},
               skrov_ink_mix(PANEL, 0x98927EFF, (float)skrov_pen_roll(pen, 0, 1)));
    for (int32_t left = 0; left < BAY; left += BAY / 2)
        draw_panel(pen, (cairo_rectangle_t){x + left, y + 146, BAY / 2.0, DECK - 146}, 0x788078FF);
    skrov_pen_box(pen, x, y + 136, BAY, 10, 0xB08454FF);
    int32_t choice = g_rand_int_range(pen->random, 0, G_N_ELEMENTS(fittings));
    if (fittings[choice])
        fittings[choice](pen, x + BAY / 2.0, y + 88);
    skrov_pen_glow(pen, x + BAY / 2.0, y + 40, 58, 0xFFF0C068);
    skrov_pen_box(pen, x + 42, y + 32, 44, 6, PANEL_SHADED);
    skrov_pen_box(pen, x + 44, y + 34, 40, 3, 0xF0E8C8FF);
}

static void draw_decks(const SkrovPen *pen)
{
    for (int32_t y = 0; y < HEIGHT; y += DECK) {
        for (int32_t x = 0; x < WIDTH; x += BAY)
            draw_bay(pen, x, y);
        skrov_pen_box(pen, 0, y, WIDTH, 22, RECESS);
        for (int32_t pipe = 0; pipe < 2; pipe++) {
            skrov_pen_box(pen, 0, y + 3 + 9 * pipe, WIDTH, 7, pipe ? 0x6C8884FF : 0x8C8070FF);
            skrov_pen_box(pen, 0, y + 4 + 9 * pipe, WIDTH, 2, pipe ? 0x88A49CFF : PANEL_LIT);
        }
    }
    for (int32_t x = 0; x <= WIDTH; x += BAY) {
        skrov_pen_box(pen, x + 6, 0, 4, HEIGHT, 0x30343030);
        for (int32_t y = 0; y < HEIGHT; y += DECK / 2)
            draw_panel(pen, (cairo_rectangle_t){x - 6, y, 12, DECK / 2.0}, 0x828274FF);
        for (int32_t y = 12; y < HEIGHT; y += 24)
            skrov_pen_disc(pen, x, y, 2, RECESS);
    }
}

static uint32_t shade_tread(float x, float y)
{
    if (y < 2)
        return y < 1 ? 0xF0F4FAFF : 0xB4BECEFF;
    if (y < 7)
        return (int32_t)(x + y) % 16 < 3 ? 0x2A3042FF : 0x56607AFF;
    return y < 8 ? 0x2A3042FF : skrov_ink_fade(0x10142490, skrov_ease(12, 7, y));
}

static void draw_conduit(const SkrovPen *pen)
{
    skrov_pen_box(pen, 0, 3, pen->width, 4, 0x586068D0);
    skrov_pen_box(pen, 0, 3, pen->width, 1, 0xB4BCC0D0);
    skrov_pen_box(pen, 4, 0, 3, 8, 0x484E58E0);
}

static void draw_crate(const SkrovPen *pen, cairo_rectangle_t box, uint32_t ink)
{
    skrov_pen_box(pen, box.x - 1, box.y - 1, box.width + 2, box.height + 1, 0x40444CC0);
    draw_panel(pen, box, ink);
    for (int32_t x = 4; x < box.width - 3; x += 5)
        skrov_pen_box(pen, box.x + x, box.y + 3, 1, box.height - 6,
                      skrov_ink_mix(ink, 0x202830FF, 0.3F));
}

static void draw_crates(const SkrovPen *pen)
{
    static const uint32_t inks[] = {0xC07C48FF, 0x588CA0FF, 0x90A05CFF};
    int32_t first = g_rand_int_range(pen->random, 0, 3);
    double side = floor(pen->width / 2 - 2);
    double height = floor(pen->height / 2 - 1);
    for (int32_t i = 0; i < 3; i++) {
        double x = i < 2 ? 1 + i * (side + 1) : skrov_pen_roll(pen, 3, side - 2);
        draw_crate(pen,
                   (cairo_rectangle_t){floor(x), pen->height - (i < 2 ? height : 2 * height), side,
                                       height},
                   inks[(first + i) % 3]);
    }
}

static void draw_tank(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    uint32_t glow = g_rand_boolean(pen->random) ? 0x70E8B0FF : 0x68D0F8FF;
    skrov_pen_glow(pen, middle, pen->height / 2, middle, skrov_ink_fade(glow, 0.8F));
    skrov_pen_box(pen, middle - 17, 14, 34, pen->height - 28,
                  skrov_ink_mix(glow, 0x305058FF, 0.5F));
    skrov_pen_box(pen, middle - 9, 14, 18, pen->height - 28,
                  skrov_ink_mix(glow, 0x305058FF, 0.25F));
    skrov_pen_box(pen, middle - 14, 14, 2, pen->height - 28, 0xFFFFFF80);
    for (int32_t i = 0; i < 9; i++) {
        double x = middle + skrov_pen_roll(pen, -11, 11);
        skrov_pen_disc(pen, x, 20 + i * (pen->height - 42) / 8, 1 + i % 3 * 0.5, 0xF0FFFFB0);
    }
    draw_panel(pen, (cairo_rectangle_t){middle - 10, 0, 20, 6}, 0x5C6470FF);
    draw_panel(pen, (cairo_rectangle_t){middle - 21, 5, 42, 11}, 0x6C7684FF);
    draw_panel(pen, (cairo_rectangle_t){middle - 23, pen->height - 17, 46, 17}, 0x6C7684FF);
    for (int32_t i = -1; i <= 1; i++)
        skrov_pen_box(pen, middle - 2 + 8 * i, pen->height - 12, 4, 3, i ? glow : 0xFFB648FF);
}

static void draw_crane(const SkrovPen *pen)
{
    double middle = pen->width / 2;
    draw_panel(pen, (cairo_rectangle_t){middle - 16, 0, 32, 12}, 0xC89C48FF);
    cairo_move_to(pen->cr, middle, 12);
    cairo_line_to(pen->cr, middle, pen->height - 36);
    cairo_line_to(pen->cr, 5, pen->height - 22);
    cairo_move_to(pen->cr, middle, pen->height - 36);
    cairo_line_to(pen->cr, pen->width - 5, pen->height - 22);
    skrov_pen_stroke(pen, 0x484E58FF, 1.4);
    draw_crate(pen, (cairo_rectangle_t){2, pen->height - 22, pen->width - 4, 21}, 0x7C949CFF);
}

void skrov_draw_station_interior(SkrovScenery *inside)
{
    inside->top = skrov_texture_new_shaded(16, 12, shade_tread);
    inside->drips = skrov_texture_new_drawn(40, 8, draw_conduit, 1);
    inside->halo = SKROV_RGBA(0x24283070);
    skrov_scenery_add_layer(
        inside, (SkrovBackdropLayer){skrov_texture_new_drawn(WIDTH, HEIGHT, draw_decks, 1), true});
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){42, 32}, draw_crates, 3);
    skrov_scenery_draw_decorations(inside, SKROV_ON_FLOOR, (SkrovPoint){68, 88}, draw_tank, 3);
    skrov_scenery_draw_decorations(inside, SKROV_ON_CEILING, (SkrovPoint){40, 76}, draw_crane, 1);
}
