#include "captions.h"

#include "text.h"

#include <math.h>
#include <string.h>

enum {
    LABEL_HEIGHT = 18,
    KEY_HEIGHT = 16,
    GAP = 2,
    LONGEST_MOVE = 160,
    LONGEST_UNMARKED_MOVE = 20, /* further, and a line leads back */
};

typedef struct {
    char *text;
    SkrovColour colours[SKROV_MAX_KEY_COLOURS];
    size_t colour_count;
    SkrovPlace at;
} Caption;

struct SkrovCaptions {
    GArray *labels, *keys; /* Caption */
    GArray *taken;         /* SkrovRect */
};

static void clear_caption(gpointer caption)
{
    g_free(((Caption *)caption)->text);
}

static GArray *new_list(void)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Caption));
    g_array_set_clear_func(list, clear_caption);
    return list;
}

SkrovCaptions *skrov_captions_new(void)
{
    SkrovCaptions *captions = g_new(SkrovCaptions, 1);
    *captions =
        (SkrovCaptions){new_list(), new_list(), g_array_new(FALSE, FALSE, sizeof(SkrovRect))};
    return captions;
}

void skrov_captions_free(SkrovCaptions *captions)
{
    g_array_unref(captions->labels);
    g_array_unref(captions->keys);
    g_array_unref(captions->taken);
    g_free(captions);
}

void skrov_captions_add_label(SkrovCaptions *captions, SkrovPlace at, SkrovColour colour,
                              const char *text)
{
    Caption label = {g_strdup(text), {colour}, 1, at};
    g_array_append_val(captions->labels, label);
}

void skrov_captions_keep_clear(SkrovCaptions *captions, SkrovPlace centre, double radius)
{
    SkrovRect area =
        skrov_rect_grow((SkrovRect){(int32_t)centre.x, (int32_t)centre.y, 1, 1}, (int32_t)radius);
    g_array_append_val(captions->taken, area);
}

void skrov_captions_add_key(SkrovCaptions *captions, const SkrovColour *colours, size_t count,
                            const char *text)
{
    for (guint i = 0; i < captions->keys->len; i++) {
        const Caption *key = &g_array_index(captions->keys, Caption, i);
        if (g_str_equal(key->text, text) && key->colours[0] == colours[0])
            return;
    }
    Caption key = {g_strdup(text), .colour_count = MIN(count, SKROV_MAX_KEY_COLOURS)};
    memcpy(key.colours, colours, key.colour_count * sizeof *colours);
    g_array_append_val(captions->keys, key);
}

static SkrovRect move_inside(SkrovRect rect, SkrovRect room)
{
    rect.x = MAX(MIN(rect.x, room.x + room.width - rect.width), room.x);
    rect.y = MAX(MIN(rect.y, room.y + room.height - rect.height), room.y);
    return rect;
}

static bool is_clear(SkrovRect rect, const GArray *taken)
{
    for (guint i = 0; i < taken->len; i++) {
        if (!skrov_rect_is_empty(skrov_rect_intersect(skrov_rect_grow(rect, GAP),
                                                      g_array_index(taken, SkrovRect, i))))
            return false;
    }
    return true;
}

SkrovRect skrov_find_clear_place(SkrovRect wanted, SkrovRect room, const GArray *taken)
{
    static const SkrovPoint ways[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    wanted = move_inside(wanted, room);
    for (int32_t distance = 0; distance <= LONGEST_MOVE; distance += GAP) {
        for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
            SkrovRect moved = move_inside((SkrovRect){wanted.x + distance * ways[i].x,
                                                      wanted.y + distance * ways[i].y, wanted.width,
                                                      wanted.height},
                                          room);
            if (is_clear(moved, taken))
                return moved;
        }
    }
    return wanted;
}

static void draw_tag(SkrovCaptions *captions, cairo_t *cr, SkrovRect area, double opacity)
{
    skrov_path_rounded(cr, (SkrovPlace){area.x, area.y}, (SkrovPlace){area.width, area.height}, 5);
    skrov_colour_fill(cr, skrov_colour_fade(SKROV_COLOUR_DARK, opacity));
    g_array_append_val(captions->taken, area);
}

static double get_swatch_width(const Caption *key)
{
    return key->colour_count == 1 ? 11 : 7 * (double)key->colour_count;
}

static void draw_key(cairo_t *cr, const Caption *key, SkrovPlace start)
{
    double width = get_swatch_width(key);
    for (size_t i = 0; i < key->colour_count; i++) {
        double skipped = width * (double)i / (double)key->colour_count;
        cairo_rectangle(cr, start.x + skipped, start.y - 4.5, width - skipped, 9);
        skrov_colour_fill(cr, key->colours[i] | 0xFF);
    }
    cairo_rectangle(cr, start.x, start.y - 4.5, width, 9);
    skrov_colour_stroke(cr, skrov_colour_fade(SKROV_COLOUR_WHITE, 0.6), 1);
    skrov_text_draw(cr, (SkrovPlace){start.x + width + 6.5, start.y}, SKROV_COLOUR_WHITE,
                    key->text);
}

static void draw_legend(SkrovCaptions *captions, cairo_t *cr, SkrovRect view)
{
    const int32_t margin = 6;
    const GArray *keys = captions->keys;
    double width = 0;
    for (guint i = 0; i < keys->len; i++) {
        const Caption *key = &g_array_index(keys, Caption, i);
        width = fmax(width, get_swatch_width(key) + skrov_text_measure(cr, key->text));
    }
    SkrovRect area = {view.width, 0, (int32_t)width + 23, (int32_t)keys->len * KEY_HEIGHT + 8};
    SkrovRect room = skrov_rect_grow(view, -margin);
    area = move_inside(area, room);
    SkrovRect below = move_inside((SkrovRect){area.x, view.height, area.width, area.height}, room);
    if (!is_clear(area, captions->taken) && is_clear(below, captions->taken))
        area = below;
    draw_tag(captions, cr, area, 0.78);
    for (guint i = 0; i < keys->len; i++)
        draw_key(cr, &g_array_index(keys, Caption, i),
                 (SkrovPlace){area.x + 8.5, area.y + 4 + (i + 0.5) * KEY_HEIGHT});
}

static void draw_label(SkrovCaptions *captions, cairo_t *cr, const Caption *label, SkrovRect view)
{
    int32_t width = (int32_t)skrov_text_measure(cr, label->text) + 12;
    SkrovPlace at = label->at;
    if (at.x < -width || at.y < -40 || at.x > view.width + width || at.y > view.height + 40)
        return;
    SkrovRect wanted =
        move_inside((SkrovRect){(int32_t)at.x - width / 2, (int32_t)at.y - LABEL_HEIGHT / 2, width,
                                LABEL_HEIGHT},
                    skrov_rect_grow(view, -GAP));
    SkrovRect area = skrov_find_clear_place(wanted, skrov_rect_grow(view, -GAP), captions->taken);
    if (ABS(area.y - wanted.y) > LONGEST_UNMARKED_MOVE || ABS(area.x - wanted.x) > width / 2) {
        skrov_path_line(cr, at,
                        (SkrovPlace){CLAMP(at.x, area.x, area.x + area.width),
                                     CLAMP(at.y, area.y, area.y + area.height)});
        skrov_colour_stroke_outlined(cr, skrov_colour_fade(label->colours[0], 0.7), 1);
    }
    draw_tag(captions, cr, area, 0.85);
    skrov_text_draw(cr, (SkrovPlace){area.x + 6, area.y + LABEL_HEIGHT / 2.0}, label->colours[0],
                    label->text);
}

void skrov_captions_draw(SkrovCaptions *captions, cairo_t *cr, SkrovPlace view_size)
{
    SkrovRect view = {0, 0, (int32_t)view_size.x, (int32_t)view_size.y};
    if (captions->keys->len > 0)
        draw_legend(captions, cr, view);
    for (guint i = 0; i < captions->labels->len; i++)
        draw_label(captions, cr, &g_array_index(captions->labels, Caption, i), view);
}
