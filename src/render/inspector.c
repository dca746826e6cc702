#include "inspector.h"

#include "level/draft.h"

#include <cairo-svg.h>
#include <math.h>

#define GROUND 0x20232BFFU

/* A magnified view of pixels round a pivot. */
typedef struct {
    SkrovPlace origin; /* the top left corner of the pivot's pixel */
    double zoom;
} Pane;

static Pane make_pane(SkrovPlace middle, SkrovPlace room, SkrovPoint pixels)
{
    double zoom = fmax(fmin((room.x - 6) / pixels.x, (room.y - 6) / pixels.y), 0.01);
    zoom = zoom >= 3 ? floor(zoom) : zoom;
    return (Pane){{round(middle.x - zoom / 2), round(middle.y - zoom / 2)}, zoom};
}

static Pane get_pane(const SkrovInspection *inspection, SkrovPlace size, bool right)
{
    const SkrovSprite *sprite = inspection->sprite;
    int32_t side = 2 * skrov_hull_get_radius(inspection->study->hull) + 1;
    SkrovPoint pixels = {MAX(side, sprite->width + 1), MAX(side, sprite->height + 1)};
    return make_pane((SkrovPlace){size.x * (right ? 0.75 : 0.25), size.y / 2},
                     (SkrovPlace){size.x / 2, size.y}, pixels);
}

static void add_pixel(cairo_t *cr, Pane pane, SkrovPoint pixel, double inset)
{
    cairo_rectangle(cr, pane.origin.x + pixel.x * pane.zoom + inset,
                    pane.origin.y + pixel.y * pane.zoom + inset, fmax(pane.zoom - 2 * inset, 1),
                    fmax(pane.zoom - 2 * inset, 1));
}

static void fill_pixels(cairo_t *cr, Pane pane, const GArray *pixels, SkrovInk ink)
{
    for (size_t i = 0; i < pixels->len; i++)
        add_pixel(cr, pane, g_array_index(pixels, SkrovPoint, i), pane.zoom >= 6 ? 0.5 : 0);
    skrov_ink_fill(cr, ink);
}

static void draw_pivot(cairo_t *cr, Pane pane)
{
    SkrovPlace at = {pane.origin.x + pane.zoom / 2, pane.origin.y + pane.zoom / 2};
    skrov_path_line(cr, (SkrovPlace){at.x - 5, at.y}, (SkrovPlace){at.x + 5, at.y});
    skrov_path_line(cr, (SkrovPlace){at.x, at.y - 5}, (SkrovPlace){at.x, at.y + 5});
    skrov_ink_stroke_outlined(cr, SKROV_INK_WHITE, 1);
}

static void draw_ground(cairo_t *cr, SkrovPlace size)
{
    skrov_path_rounded(cr, (SkrovPlace){0, 0}, size, 6);
    skrov_ink_fill(cr, GROUND);
}

static void draw_sprite(cairo_t *cr, const SkrovSprite *sprite, Pane pane, double opacity)
{
    g_autoptr(cairo_surface_t) surface = skrov_sprite_to_surface(sprite);
    SkrovPoint centre = {sprite->width / 2, sprite->height / 2};
    cairo_save(cr);
    cairo_translate(cr, pane.origin.x, pane.origin.y);
    cairo_scale(cr, pane.zoom, pane.zoom);
    cairo_rectangle(cr, -centre.x, -centre.y, sprite->width, sprite->height);
    skrov_ink_fill(cr, 0xFFFFFF14);
    cairo_set_source_surface(cr, surface, -centre.x, -centre.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

static void draw_edge(cairo_t *cr, const SkrovInspection *inspection, Pane pane)
{
    const SkrovHull *hull = inspection->study->hull;
    const SkrovPoint *points = skrov_hull_get_points(hull);
    double inset = pane.zoom >= 6 ? floor(pane.zoom / 5) : 0;
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++)
        add_pixel(cr, pane, points[i], inset);
    skrov_ink_fill(cr, SKROV_INK_SKY);
    const GArray *merged = inspection->turned->merged;
    for (size_t i = 0; i < merged->len; i++)
        add_pixel(cr, pane, points[g_array_index(merged, size_t, i)], inset);
    skrov_ink_fill(cr, SKROV_INK_WHITE);
    const GArray *strays = inspection->study->strays;
    for (size_t i = 0; i < strays->len; i++)
        add_pixel(cr, pane, g_array_index(strays, SkrovPoint, i), -3);
    skrov_ink_stroke(cr, SKROV_INK_PINK, 1.5);
}

static void draw_turned(cairo_t *cr, const SkrovTurnedHull *turned, Pane pane)
{
    SkrovRect extent = turned->extent;
    cairo_rectangle(cr, pane.origin.x + extent.x * pane.zoom, pane.origin.y + extent.y * pane.zoom,
                    extent.width * pane.zoom, extent.height * pane.zoom);
    skrov_ink_fill(cr, 0xFFFFFF14);
    fill_pixels(cr, pane, turned->points, SKROV_INK_SKY);
    fill_pixels(cr, pane, turned->gaps, SKROV_INK_ORANGE);
    draw_pivot(cr, pane);
}

void skrov_inspector_draw(cairo_t *cr, const SkrovInspection *inspection, SkrovPlace size)
{
    Pane left = get_pane(inspection, size, false);
    Pane right = get_pane(inspection, size, true);
    draw_ground(cr, size);
    draw_sprite(cr, inspection->sprite, left, 0.85);
    draw_edge(cr, inspection, left);
    draw_pivot(cr, left);
    draw_turned(cr, inspection->turned, right);
    if (!inspection->pointed)
        return;
    add_pixel(cr, left, *inspection->pointed, -2);
    add_pixel(cr, right, skrov_rotate_point(*inspection->pointed, inspection->turned->rotation),
              -2);
    skrov_ink_stroke_outlined(cr, SKROV_INK_YELLOW, 1.5);
}

bool skrov_inspector_find_pixel(const SkrovInspection *inspection, SkrovPlace size, SkrovPlace at,
                                SkrovPoint *pixel)
{
    bool right = at.x > size.x / 2;
    Pane pane = get_pane(inspection, size, right);
    SkrovPoint under = {(int32_t)floor((at.x - pane.origin.x) / pane.zoom),
                        (int32_t)floor((at.y - pane.origin.y) / pane.zoom)};
    const SkrovSprite *sprite = inspection->sprite;
    *pixel = under;
    if (!right) {
        return skrov_rect_contains(
            (SkrovRect){-(sprite->width / 2), -(sprite->height / 2), sprite->width, sprite->height},
            under.x, under.y);
    }
    const SkrovHull *hull = inspection->study->hull;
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
    if (!skrov_hull_find_place(inspection->study->hull, pixel, &place))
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
        skrov_ink_stroke(cr, heights ? SKROV_INK_ORANGE : SKROV_INK_SKY, 1.5);
    }
    double mark = left + plot.x * (remainder(degrees, 360) + 180) / 360;
    skrov_path_line(cr, (SkrovPlace){mark, top - 2}, (SkrovPlace){mark, size.y - 4});
    skrov_ink_stroke(cr, SKROV_INK_WHITE, 1);

    g_autofree char *high = g_strdup_printf("%d", most);
    g_autofree char *low = g_strdup_printf("%d", least);
    skrov_text_draw(cr, (SkrovPlace){5, top + 2}, SKROV_INK_GREY, high);
    skrov_text_draw(cr, (SkrovPlace){5, top + plot.y - 2}, SKROV_INK_GREY, low);
    skrov_text_draw(cr, (SkrovPlace){left, 10}, SKROV_INK_SKY, _("Width"));
    skrov_text_draw(cr, (SkrovPlace){left + 10 + skrov_text_measure(cr, _("Width")), 10},
                    SKROV_INK_ORANGE, _("Height"));
    const char *range = "−180° … 180°";
    skrov_text_draw(cr, (SkrovPlace){size.x - 8 - skrov_text_measure(cr, range), 10},
                    SKROV_INK_GREY, range);
}

void skrov_inspector_draw_box(cairo_t *cr, const SkrovSprite *sprite, SkrovBody body,
                              SkrovPlace size)
{
    bool boxed = body.shape == SKROV_SHAPE_BOX;
    SkrovPoint pixels = {MAX(sprite->width, boxed ? (int32_t)body.width : 0) + 2,
                         MAX(sprite->height, boxed ? (int32_t)body.height : 0) + 2};
    Pane pane = make_pane((SkrovPlace){size.x / 2, size.y / 2}, size, pixels);
    draw_ground(cr, size);
    draw_sprite(cr, sprite, pane, 1);
    if (boxed) {
        cairo_rectangle(cr,
                        pane.origin.x + (sprite->width % 2 - (double)body.width) / 2 * pane.zoom,
                        pane.origin.y + (sprite->height % 2 - (double)body.height) / 2 * pane.zoom,
                        body.width * pane.zoom, body.height * pane.zoom);
        skrov_ink_stroke_outlined(cr, SKROV_INK_YELLOW, 1.5);
        return;
    }
    for (size_t i = 0; i < skrov_hull_get_count(sprite->hull); i++)
        add_pixel(cr, pane, skrov_hull_get_points(sprite->hull)[i], 0);
    skrov_ink_fill(cr, SKROV_INK_YELLOW);
}

enum {
    SHEET_COLUMNS = 6,
    SHEET_ROWS = 4,
    SHEET_CAPTION = 20,
};

static int32_t get_sheet_cell(const SkrovHull *hull)
{
    int32_t side = 2 * skrov_hull_get_radius(hull) + 1;
    return side * MAX(240 / side, 1) + 12;
}

static void draw_sheet(cairo_surface_t *surface, const SkrovHull *hull)
{
    g_autoptr(cairo_t) cr = cairo_create(surface);
    double cell = get_sheet_cell(hull);
    int32_t side = 2 * skrov_hull_get_radius(hull) + 1;
    skrov_ink_use(cr, GROUND);
    cairo_paint(cr);
    for (int32_t i = 0; i < SHEET_COLUMNS * SHEET_ROWS; i++) {
        int32_t degrees = i * 360 / (SHEET_COLUMNS * SHEET_ROWS);
        int32_t row = i / SHEET_COLUMNS;
        SkrovPlace corner = {i % SHEET_COLUMNS * cell, row * (cell + SHEET_CAPTION)};
        g_autoptr(SkrovTurnedHull) turned = skrov_turned_hull_new(hull, skrov_radians(degrees));
        SkrovPlace middle = {corner.x + cell / 2, corner.y + SHEET_CAPTION + cell / 2};
        draw_turned(cr, turned,
                    make_pane(middle, (SkrovPlace){cell - 6, cell - 6}, (SkrovPoint){side, side}));
        g_autofree char *caption =
            g_strdup_printf("%d°  %d×%d", degrees, turned->extent.width, turned->extent.height);
        skrov_text_draw(cr, (SkrovPlace){corner.x + 8, corner.y + 13}, SKROV_INK_WHITE, caption);
    }
}

static SkrovPoint get_sheet_size(const SkrovHull *hull)
{
    int32_t cell = get_sheet_cell(hull);
    return (SkrovPoint){SHEET_COLUMNS * cell, SHEET_ROWS * (cell + SHEET_CAPTION)};
}

static bool write_svg_sheet(FILE *file, const char *path, gconstpointer hull, GError **error)
{
    SkrovPoint size = get_sheet_size(hull);
    g_autoptr(cairo_surface_t) surface =
        cairo_svg_surface_create_for_stream(skrov_cairo_write, file, size.x, size.y);
    draw_sheet(surface, hull);
    cairo_surface_finish(surface);
    return skrov_cairo_check(cairo_surface_status(surface), path, error);
}

bool skrov_inspector_write_sheet(const SkrovHull *hull, const char *path, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(lower, ".svg"))
        return skrov_file_replace(path, write_svg_sheet, hull, error);
    SkrovPoint size = get_sheet_size(hull);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y);
    draw_sheet(surface, hull);
    return skrov_file_replace(path, skrov_write_surface, surface, error);
}
