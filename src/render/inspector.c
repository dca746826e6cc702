#include "inspector.h"

#include "pane.h"
#include "text.h"

#include <math.h>

static SkrovPane get_pane(const SkrovInspection *inspection, SkrovPlace size, bool right)
{
    const SkrovSprite *sprite = inspection->sprite;
    int32_t side = 2 * skrov_hull_get_radius(inspection->report->hull) + 1;
    SkrovPoint pixels = {MAX(side, sprite->width + 1), MAX(side, sprite->height + 1)};
    return skrov_pane_fit((SkrovPlace){size.x * (right ? 0.75 : 0.25), size.y / 2},
                          (SkrovPlace){size.x / 2, size.y}, pixels);
}

static void draw_ground(cairo_t *cr, SkrovPlace size)
{
    skrov_path_rounded(cr, (SkrovPlace){0, 0}, size, 6);
    skrov_colour_fill(cr, SKROV_COLOUR_GROUND);
}

static void draw_sprite(cairo_t *cr, const SkrovSprite *sprite, SkrovPane pane, double opacity)
{
    g_autoptr(cairo_surface_t) surface = skrov_sprite_to_surface(sprite);
    SkrovPoint centre = {sprite->width / 2, sprite->height / 2};
    cairo_save(cr);
    cairo_translate(cr, pane.origin.x, pane.origin.y);
    cairo_scale(cr, pane.zoom, pane.zoom);
    cairo_rectangle(cr, -centre.x, -centre.y, sprite->width, sprite->height);
    skrov_colour_fill(cr, 0xFFFFFF14);
    cairo_set_source_surface(cr, surface, -centre.x, -centre.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

static void draw_edge(cairo_t *cr, const SkrovInspection *inspection, SkrovPane pane)
{
    const SkrovHull *hull = inspection->report->hull;
    const SkrovPoint *points = skrov_hull_get_points(hull);
    double inset = pane.zoom >= 6 ? floor(pane.zoom / 5) : 0;
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++)
        skrov_pane_add_pixel(cr, pane, points[i], inset);
    skrov_colour_fill(cr, SKROV_COLOUR_SKY);
    const GArray *merged = inspection->turned->merged;
    for (size_t i = 0; i < merged->len; i++)
        skrov_pane_add_pixel(cr, pane, points[g_array_index(merged, size_t, i)], inset);
    skrov_colour_fill(cr, SKROV_COLOUR_WHITE);
    const GArray *strays = inspection->report->strays;
    for (size_t i = 0; i < strays->len; i++)
        skrov_pane_add_pixel(cr, pane, g_array_index(strays, SkrovPoint, i), -3);
    skrov_colour_stroke(cr, SKROV_COLOUR_PINK, 1.5);
}

void skrov_inspector_draw(cairo_t *cr, const SkrovInspection *inspection, SkrovPlace size)
{
    SkrovPane left = get_pane(inspection, size, false);
    SkrovPane right = get_pane(inspection, size, true);
    draw_ground(cr, size);
    draw_sprite(cr, inspection->sprite, left, 0.85);
    draw_edge(cr, inspection, left);
    skrov_pane_draw_pivot(cr, left);
    skrov_pane_draw_hull(cr, inspection->turned, right);
    if (!inspection->pointed)
        return;
    skrov_pane_add_pixel(cr, left, *inspection->pointed, -2);
    skrov_pane_add_pixel(
        cr, right, skrov_rotate_point(*inspection->pointed, inspection->turned->rotation), -2);
    skrov_colour_stroke_outlined(cr, SKROV_COLOUR_YELLOW, 1.5);
}

bool skrov_inspector_find_pixel(const SkrovInspection *inspection, SkrovPlace size, SkrovPlace at,
                                SkrovPoint *pixel)
{
    bool right = at.x > size.x / 2;
    SkrovPane pane = get_pane(inspection, size, right);
    SkrovPoint under = {(int32_t)floor((at.x - pane.origin.x) / pane.zoom),
                        (int32_t)floor((at.y - pane.origin.y) / pane.zoom)};
    const SkrovSprite *sprite = inspection->sprite;
    *pixel = under;
    if (!right) {
        return skrov_rect_contains(
            (SkrovRect){-(sprite->width / 2), -(sprite->height / 2), sprite->width, sprite->height},
            under.x, under.y);
    }
    const SkrovHull *hull = inspection->report->hull;
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++) {
        *pixel = skrov_hull_get_points(hull)[i];
        if (skrov_point_equal(skrov_rotate_point(*pixel, inspection->turned->rotation), under))
            return true;
    }
    return false;
}

char *skrov_inspector_describe_pixel(const SkrovInspection *inspection, SkrovPoint pixel)
{
    const SkrovSprite *sprite = inspection->sprite;
    size_t index =
        (size_t)(pixel.y + sprite->height / 2) * sprite->width + pixel.x + sprite->width / 2;
    uint32_t alpha = skrov_pixel_keyed_alpha(sprite->pixels[index]);
    size_t place;
    if (!skrov_hull_find_place(inspection->report->hull, pixel, &place))
        return g_strdup_printf(_("%d, %d: alpha %u; not in the hull"), pixel.x, pixel.y, alpha);

    bool merged = false;
    for (size_t i = 0; i < inspection->turned->merged->len; i++)
        merged |= g_array_index(inspection->turned->merged, size_t, i) == place;
    SkrovPoint to = skrov_rotate_point(pixel, inspection->turned->rotation);
    return g_strdup_printf(merged ? _("%d, %d: alpha %u; number %zu; merges into %d, %d")
                                  : _("%d, %d: alpha %u; number %zu; goes to %d, %d"),
                           pixel.x, pixel.y, alpha, place + 1, to.x, to.y);
}

void skrov_inspector_draw_sizes(cairo_t *cr, const GArray *sizes, double degrees, SkrovPlace size)
{
    if (sizes->len == 0)
        return;
    const SkrovPoint *all = &g_array_index(sizes, SkrovPoint, 0);
    int32_t least = INT32_MAX;
    int32_t most = 0;
    for (size_t i = 0; i < sizes->len; i++) {
        least = MIN(least, MIN(all[i].x, all[i].y));
        most = MAX(most, MAX(all[i].x, all[i].y));
    }
    const double left = 32;
    const double top = 22;
    SkrovPlace plot = {size.x - left - 8, size.y - top - 8};
    draw_ground(cr, size);
    for (uint32_t heights = 0; heights < 2; heights++) {
        for (size_t i = 0; i <= sizes->len; i++) {
            SkrovPoint at = all[(i + sizes->len / 2) % sizes->len];
            cairo_line_to(cr, left + plot.x * (double)i / sizes->len,
                          top + plot.y * (most - (heights ? at.y : at.x)) / MAX(most - least, 1));
        }
        skrov_colour_stroke(cr, heights ? SKROV_COLOUR_ORANGE : SKROV_COLOUR_SKY, 1.5);
    }
    double mark = left + plot.x * (remainder(degrees, 360) + 180) / 360;
    skrov_path_line(cr, (SkrovPlace){mark, top - 2}, (SkrovPlace){mark, size.y - 4});
    skrov_colour_stroke(cr, SKROV_COLOUR_WHITE, 1);

    g_autofree char *high = g_strdup_printf("%d", most);
    g_autofree char *low = g_strdup_printf("%d", least);
    skrov_text_draw(cr, (SkrovPlace){5, top + 2}, SKROV_COLOUR_GREY, high);
    skrov_text_draw(cr, (SkrovPlace){5, top + plot.y - 2}, SKROV_COLOUR_GREY, low);
    skrov_text_draw(cr, (SkrovPlace){left, 10}, SKROV_COLOUR_SKY, _("Width"));
    skrov_text_draw(cr, (SkrovPlace){left + 10 + skrov_text_measure(cr, _("Width")), 10},
                    SKROV_COLOUR_ORANGE, _("Height"));
    const char *range = "−180° … 180°";
    skrov_text_draw(cr, (SkrovPlace){size.x - 8 - skrov_text_measure(cr, range), 10},
                    SKROV_COLOUR_GREY, range);
}

void skrov_inspector_draw_box(cairo_t *cr, const SkrovSprite *sprite, SkrovBody body,
                              SkrovPlace size)
{
    bool boxed = body.shape == SKROV_SHAPE_BOX;
    SkrovPoint pixels = {MAX(sprite->width, boxed ? (int32_t)body.width : 0) + 2,
                         MAX(sprite->height, boxed ? (int32_t)body.height : 0) + 2};
    SkrovPane pane = skrov_pane_fit((SkrovPlace){size.x / 2, size.y / 2}, size, pixels);
    draw_ground(cr, size);
    draw_sprite(cr, sprite, pane, 1);
    if (boxed) {
        cairo_rectangle(cr,
                        pane.origin.x + (sprite->width % 2 - (double)body.width) / 2 * pane.zoom,
                        pane.origin.y + (sprite->height % 2 - (double)body.height) / 2 * pane.zoom,
                        body.width * pane.zoom, body.height * pane.zoom);
        skrov_colour_stroke_outlined(cr, SKROV_COLOUR_YELLOW, 1.5);
        return;
    }
    for (size_t i = 0; i < skrov_hull_get_count(sprite->hull); i++)
        skrov_pane_add_pixel(cr, pane, skrov_hull_get_points(sprite->hull)[i], 0);
    skrov_colour_fill(cr, SKROV_COLOUR_YELLOW);
}
