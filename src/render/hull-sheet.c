#include "hull-sheet.h"

#include "pane.h"
#include "text.h"

#include <cairo-svg.h>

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
    skrov_colour_use(cr, SKROV_COLOUR_GROUND);
    cairo_paint(cr);
    for (int32_t i = 0; i < SHEET_COLUMNS * SHEET_ROWS; i++) {
        int32_t degrees = i * 360 / (SHEET_COLUMNS * SHEET_ROWS);
        int32_t row = i / SHEET_COLUMNS;
        SkrovPlace corner = {i % SHEET_COLUMNS * cell, row * (cell + SHEET_CAPTION)};
        g_autoptr(SkrovTurnedHull) turned = skrov_turned_hull_new(hull, skrov_radians(degrees));
        SkrovPlace middle = {corner.x + cell / 2, corner.y + SHEET_CAPTION + cell / 2};
        skrov_pane_draw_hull(
            cr, turned,
            skrov_pane_fit(middle, (SkrovPlace){cell - 6, cell - 6}, (SkrovPoint){side, side}));
        g_autofree char *caption =
            g_strdup_printf("%d°  %d×%d", degrees, turned->extent.width, turned->extent.height);
        skrov_text_draw(cr, (SkrovPlace){corner.x + 8, corner.y + 13}, SKROV_COLOUR_WHITE, caption);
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

bool skrov_hull_sheet_is_svg(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".svg");
}

bool skrov_write_hull_sheet(FILE *file, const char *path, gconstpointer hull, GError **error)
{
    if (skrov_hull_sheet_is_svg(path))
        return write_svg_sheet(file, path, hull, error);
    SkrovPoint size = get_sheet_size(hull);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y);
    draw_sheet(surface, hull);
    return skrov_write_surface(file, path, surface, error);
}
