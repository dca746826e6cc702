/* Every picture is bright with a dark edge, and so shows on any ground. */
#include "role-art.h"

#include <math.h>

#define EDGE SKROV_COLOUR_DARK

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_path_t, cairo_path_destroy)

SkrovColour skrov_role_get_colour(SkrovRole role)
{
    static const SkrovColour colours[] = {
        [SKROV_ROLE_HAZARD] = SKROV_COLOUR_ORANGE,  [SKROV_ROLE_PICKUP] = SKROV_COLOUR_YELLOW,
        [SKROV_ROLE_CHECKPOINT] = SKROV_COLOUR_SKY, [SKROV_ROLE_SWITCH] = SKROV_COLOUR_ORANGE,
        [SKROV_ROLE_DOOR] = SKROV_COLOUR_ORANGE,    [SKROV_ROLE_BONUS] = SKROV_COLOUR_TEAL,
        [SKROV_ROLE_MARKER] = SKROV_COLOUR_PINK,
    };
    return colours[role];
}

static void fill_with_edge(cairo_t *cr, SkrovColour colour)
{
    skrov_colour_use(cr, colour);
    cairo_fill_preserve(cr);
    skrov_colour_stroke(cr, EDGE, 1.4);
}

static void add_polygon(cairo_t *cr, const SkrovPlace *corners, size_t count)
{
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
}

#define POLYGON(cr, ...)                               \
    add_polygon(cr, (const SkrovPlace[]){__VA_ARGS__}, \
                G_N_ELEMENTS(((const SkrovPlace[]){__VA_ARGS__})))

/* A cut gem. It is drawn 24 units square, as are the switch and the marker. */
static void draw_pickup(cairo_t *cr, const SkrovRoleArt *art)
{
    cairo_scale(cr, art->width / 24, art->height / 24);
    POLYGON(cr, {-6, -10}, {6, -10}, {11, -3}, {0, 11}, {-11, -3});
    g_autoptr(cairo_path_t) outline = cairo_copy_path(cr);
    skrov_colour_fill(cr, 0xFFC21FFF);
    POLYGON(cr, {0, -10}, {4.5, -3}, {0, 11}, {-4.5, -3});
    skrov_colour_fill(cr, SKROV_COLOUR_YELLOW);
    POLYGON(cr, {-6, -10}, {0, -10}, {-4.5, -3}, {-11, -3});
    skrov_colour_fill(cr, 0xFFFBD0FF);
    POLYGON(cr, {4.5, -3}, {11, -3}, {0, 11});
    skrov_colour_fill(cr, 0xE08A00FF);
    skrov_path_line(cr, (SkrovPlace){-11, -3}, (SkrovPlace){11, -3});
    skrov_colour_stroke(cr, 0x8A5200A0, 0.7);
    cairo_append_path(cr, outline);
    skrov_colour_stroke(cr, EDGE, 1.5);
}

/* A ring, which for a finish is chequered. */
static void draw_checkpoint(cairo_t *cr, const SkrovRoleArt *art)
{
    const int32_t parts = 16;
    double band = fmin(fminf(art->width, art->height) / 8, 7);
    SkrovColour colour = art->is_done   ? SKROV_COLOUR_GREY
                         : art->is_next ? SKROV_COLOUR_YELLOW
                                        : SKROV_COLOUR_SKY;
    double opacity = art->is_done ? 0.45 : 1;
    for (int32_t part = -1; part < parts; part += part < 0 ? 1 : art->is_finish ? 2 : 4) {
        double middle = 2 * G_PI * part / parts;
        double half = part < 0 ? G_PI : G_PI / parts * (art->is_finish ? 1 : 0.7);
        cairo_save(cr);
        cairo_scale(cr, art->width / 2 - band * 0.7, art->height / 2 - band * 0.7);
        cairo_arc(cr, 0, 0, 1, middle - half, middle + half);
        cairo_restore(cr);
        if (part >= 0) {
            skrov_colour_stroke(
                cr, skrov_colour_fade(art->is_finish ? EDGE : SKROV_COLOUR_WHITE, opacity), band);
            continue;
        }
        cairo_close_path(cr);
        skrov_colour_use(cr, skrov_colour_fade(colour, art->is_next ? 0.3 : 0.14 * !art->is_done));
        cairo_fill_preserve(cr);
        skrov_colour_use(cr, skrov_colour_fade(EDGE, opacity));
        cairo_set_line_width(cr, band * 1.4);
        cairo_stroke_preserve(cr);
        colour = art->is_finish && !art->is_next ? SKROV_COLOUR_WHITE : colour;
        skrov_colour_stroke(cr, skrov_colour_fade(colour, opacity), band);
    }
}

/* A lever, which is thrown from the left to the right. */
static void draw_switch(cairo_t *cr, const SkrovRoleArt *art)
{
    SkrovColour colour = art->is_done ? SKROV_COLOUR_SKY : SKROV_COLOUR_ORANGE;
    SkrovPlace knob = {art->is_done ? 6 : -6, -6.5};
    cairo_scale(cr, art->width / 24, art->height / 24);
    skrov_path_line(cr, (SkrovPlace){0, 5}, knob);
    skrov_colour_stroke(cr, EDGE, 4.6);
    skrov_path_line(cr, (SkrovPlace){0, 5}, knob);
    skrov_colour_stroke(cr, SKROV_COLOUR_WHITE, 2.2);
    skrov_path_circle(cr, knob, 4.6);
    fill_with_edge(cr, colour);
    skrov_path_circle(cr, (SkrovPlace){knob.x - 1.3, knob.y - 1.4}, 1.2);
    skrov_colour_fill(cr, SKROV_COLOUR_WHITE);
    cairo_arc(cr, 0, 6, 5.5, G_PI, 0);
    fill_with_edge(cr, SKROV_COLOUR_GREY);
    skrov_path_rounded(cr, (SkrovPlace){-11, 5.5}, (SkrovPlace){22, 5.7}, 1.5);
    fill_with_edge(cr, colour);
}

static void draw_stripes(cairo_t *cr, double thickness, double length)
{
    double step = fmax(14, length / 100);
    cairo_save(cr);
    cairo_rectangle(cr, -thickness / 2, -length / 2, thickness, length);
    cairo_clip(cr);
    skrov_colour_use(cr, SKROV_COLOUR_ORANGE);
    cairo_paint(cr);
    for (int32_t i = 0; i * step < length + thickness; i++) {
        double y = i * step - length / 2;
        POLYGON(cr, {-thickness / 2, y}, {thickness / 2, y - thickness},
                {thickness / 2, y - thickness + step * 0.4}, {-thickness / 2, y + step * 0.4});
    }
    skrov_colour_fill(cr, EDGE);
    cairo_restore(cr);
}

/* A striped bar between two posts. Of an open door there are the posts and a dotted line. */
static void draw_door(cairo_t *cr, const SkrovRoleArt *art)
{
    double thickness = fmax(fminf(art->width, art->height) - 1.4, 0.5);
    double length = fmax(fmaxf(art->width, art->height) - 1.4, 0.5);
    double post = fmin(7, length / 5);
    cairo_rotate(cr, art->width > art->height ? G_PI_2 : 0);
    cairo_rectangle(cr, -thickness / 2, -length / 2, thickness, length);
    if (art->is_done) {
        skrov_colour_fill(cr, skrov_colour_fade(SKROV_COLOUR_SKY, 0.14));
        skrov_path_line(cr, (SkrovPlace){0, -length / 2}, (SkrovPlace){0, length / 2});
        skrov_colour_stroke_dashed(cr, SKROV_COLOUR_SKY, 0.8);
    } else {
        cairo_new_path(cr);
        draw_stripes(cr, thickness, length);
        cairo_rectangle(cr, -thickness / 2, -length / 2, thickness, length);
        skrov_colour_stroke(cr, EDGE, 1.4);
    }
    for (int32_t end = 0; end < 2; end++) {
        cairo_rectangle(cr, -thickness / 2, end ? length / 2 - post : -length / 2, thickness, post);
        fill_with_edge(cr, art->is_done ? SKROV_COLOUR_SKY : SKROV_COLOUR_GREY);
    }
}

/* A star in a bracket, which leaves the pad under it in sight. */
static void draw_bonus(cairo_t *cr, const SkrovRoleArt *art)
{
    SkrovColour colour = art->is_done ? SKROV_COLOUR_YELLOW : SKROV_COLOUR_TEAL;
    SkrovPlace corner = {fmax(art->width / 2 - 2, 0), fmax(art->height / 2 - 2, 0)};
    double size = fmin(fmin(corner.x, corner.y), 14);
    cairo_rectangle(cr, -corner.x, -corner.y, 2 * corner.x, 2 * corner.y);
    skrov_colour_fill(cr, skrov_colour_fade(colour, 0.2));
    for (int32_t i = 0; i < 4; i++) {
        SkrovPlace side = {i & 1 ? 1 : -1, i & 2 ? 1 : -1};
        cairo_move_to(cr, side.x * (corner.x - size * 0.6), side.y * corner.y);
        cairo_line_to(cr, side.x * corner.x, side.y * corner.y);
        cairo_line_to(cr, side.x * corner.x, side.y * (corner.y - size * 0.6));
    }
    skrov_colour_use(cr, EDGE);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    skrov_colour_stroke(cr, colour, 2);
    for (int32_t i = 0; i < 10; i++) {
        double radius = size * (i % 2 ? 0.38 : 0.82);
        cairo_line_to(cr, radius * sin(i * G_PI / 5), size * 0.07 - radius * cos(i * G_PI / 5));
    }
    cairo_close_path(cr);
    fill_with_edge(cr, colour);
}

/* A flag on a foot. */
static void draw_marker(cairo_t *cr, const SkrovRoleArt *art)
{
    cairo_scale(cr, art->width / 24, art->height / 24);
    POLYGON(cr, {-6, -10.5}, {11, -4.5}, {-6, 2});
    fill_with_edge(cr, SKROV_COLOUR_PINK);
    skrov_path_rounded(cr, (SkrovPlace){-8.5, -11.2}, (SkrovPlace){3.2, 20}, 1.2);
    fill_with_edge(cr, SKROV_COLOUR_WHITE);
    skrov_path_rounded(cr, (SkrovPlace){-11.2, 7.5}, (SkrovPlace){9, 3.7}, 1.2);
    fill_with_edge(cr, SKROV_COLOUR_GREY);
}

void skrov_role_art_draw(cairo_t *cr, const SkrovRoleArt *art)
{
    static void (*const pictures[])(cairo_t *, const SkrovRoleArt *) = {
        [SKROV_ROLE_PICKUP] = draw_pickup, [SKROV_ROLE_CHECKPOINT] = draw_checkpoint,
        [SKROV_ROLE_SWITCH] = draw_switch, [SKROV_ROLE_DOOR] = draw_door,
        [SKROV_ROLE_BONUS] = draw_bonus,   [SKROV_ROLE_MARKER] = draw_marker,
    };
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    pictures[art->role](cr, art);
    cairo_restore(cr);
}
