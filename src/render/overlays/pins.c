/* The numbered pins that show where a level's concerns are. */
#include "pins.h"

#include "render/drawing.h"
#include "render/text.h"

enum {
    NEEDLE = 24 /* from the place to the middle of the head */
};

SkrovPin skrov_pin_new(const SkrovConcern *concern)
{
    static const SkrovColour by_severity[] = {[SKROV_SEVERITY_ERROR] = 0xFF8A80FF,
                                              [SKROV_SEVERITY_WARNING] = 0xF8D838FF,
                                              [SKROV_SEVERITY_NOTE] = SKROV_COLOUR_SKY};
    SkrovColour colour = concern->hotspot
                             ? SKROV_COLOUR_WHITE
                             : by_severity[concern->finding ? concern->finding->check->severity
                                                            : SKROV_SEVERITY_WARNING];
    return (SkrovPin){concern->number, colour};
}

void skrov_pin_draw_head(cairo_t *cr, SkrovPlace centre, SkrovPin pin)
{
    skrov_path_circle(cr, centre, SKROV_PIN_RADIUS);
    skrov_colour_fill(cr, SKROV_COLOUR_DARK);
    skrov_path_circle(cr, centre, SKROV_PIN_RADIUS - 1.5);
    skrov_colour_fill(cr, pin.colour);
    g_autofree char *text = pin.number ? g_strdup_printf("%d", pin.number) : g_strdup("!");
    skrov_text_draw(cr, (SkrovPlace){centre.x - skrov_text_measure(cr, text) / 2, centre.y},
                    SKROV_COLOUR_DARK, text);
}

/* Above its place, unless the view's edge or an earlier head is there. */
static SkrovPlace place_head(const SkrovViewport *view, SkrovPlace at, GArray *taken)
{
    const int32_t side = 2 * SKROV_PIN_RADIUS;
    SkrovRect wanted = {(int32_t)at.x - side / 2,
                        (int32_t)at.y - side / 2 + (at.y < NEEDLE + side / 2.0 ? NEEDLE : -NEEDLE),
                        side, side};
    SkrovRect head =
        skrov_find_clear_place(wanted, (SkrovRect){0, 0, view->width, view->height}, taken);
    g_array_append_val(taken, head);
    return (SkrovPlace){head.x + side / 2.0, head.y + side / 2.0};
}

typedef struct {
    SkrovPin pin;
    int32_t concern;
    SkrovPlace point, head; /* on the screen */
} PlacedPin;

static GArray *place_pins(const SkrovFrame *frame)
{
    GArray *pins = g_array_new(FALSE, FALSE, sizeof(PlacedPin));
    if (skrov_frame_is_for_pilot(frame) || !frame->analysis ||
        !skrov_point_equal(skrov_level_get_size(frame->level),
                           skrov_level_get_size(frame->analysis->scene->level)))
        return pins;
    const SkrovViewport *view = &frame->view;
    g_autoptr(GArray) concerns =
        skrov_concerns_list(frame->analysis, frame->solution, frame->playtest);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(SkrovRect));
    for (guint i = 0; i < concerns->len; i++) {
        const SkrovConcern *concern = &g_array_index(concerns, SkrovConcern, i);
        SkrovPlace at =
            skrov_viewport_to_screen(view, concern->place.x + 0.5, concern->place.y + 0.5);
        if (!concern->number || at.x < 0 || at.y < 0 || at.x > view->width || at.y > view->height)
            continue;
        PlacedPin placed = {skrov_pin_new(concern), (int32_t)i, at, place_head(view, at, taken)};
        g_array_append_val(pins, placed);
    }
    return pins;
}

int32_t skrov_frame_find_pin(const SkrovFrame *frame, SkrovPlace on_screen)
{
    g_autoptr(GArray) pins = place_pins(frame);
    for (guint i = 0; skrov_frame_shows(frame, &skrov_overlay_pins) && i < pins->len; i++) {
        const PlacedPin *placed = &g_array_index(pins, PlacedPin, i);
        if (hypot(placed->head.x - on_screen.x, placed->head.y - on_screen.y) <= SKROV_PIN_RADIUS)
            return placed->concern;
    }
    return -1;
}

/* The needles come first, so that none crosses a number. */
static void draw_pins(SkrovDrawing *drawing)
{
    g_autoptr(GArray) pins = place_pins(drawing->frame);
    const PlacedPin *placed = (const PlacedPin *)pins->data;
    for (guint i = 0; i < pins->len; i++) {
        skrov_path_line(drawing->cr, placed[i].point, placed[i].head);
        skrov_colour_stroke_outlined(drawing->cr, placed[i].pin.colour, 2);
    }
    for (guint i = 0; i < pins->len; i++) {
        skrov_pin_draw_head(drawing->cr, placed[i].head, placed[i].pin);
        skrov_captions_keep_clear(drawing->captions, placed[i].head, SKROV_PIN_RADIUS);
    }
}

const SkrovOverlay skrov_overlay_pins = {
    .id = "pins",
    .label = N_("Pins on findings and trouble spots"),
    .group = SKROV_GROUP_PLAYTEST,
    .initially_shown = true,
    .draw = draw_pins,
};
