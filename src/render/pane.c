#include "pane.h"

#include <math.h>

SkrovPane skrov_pane_fit(SkrovPlace middle, SkrovPlace room, SkrovPoint pixels)
{
    double zoom = fmax(fmin((room.x - 6) / pixels.x, (room.y - 6) / pixels.y), 0.01);
    zoom = zoom >= 3 ? floor(zoom) : zoom;
    return (SkrovPane){{round(middle.x - zoom / 2), round(middle.y - zoom / 2)}, zoom};
}

void skrov_pane_add_pixel(cairo_t *cr, SkrovPane pane, SkrovPoint pixel, double inset)
{
    cairo_rectangle(cr, pane.origin.x + pixel.x * pane.zoom + inset,
                    pane.origin.y + pixel.y * pane.zoom + inset, fmax(pane.zoom - 2 * inset, 1),
                    fmax(pane.zoom - 2 * inset, 1));
}

static void fill_pixels(cairo_t *cr, SkrovPane pane, const GArray *pixels, SkrovColour colour)
{
    for (size_t i = 0; i < pixels->len; i++)
        skrov_pane_add_pixel(cr, pane, g_array_index(pixels, SkrovPoint, i),
                             pane.zoom >= 6 ? 0.5 : 0);
    skrov_colour_fill(cr, colour);
}

void skrov_pane_draw_pivot(cairo_t *cr, SkrovPane pane)
{
    SkrovPlace at = {pane.origin.x + pane.zoom / 2, pane.origin.y + pane.zoom / 2};
    skrov_path_line(cr, (SkrovPlace){at.x - 5, at.y}, (SkrovPlace){at.x + 5, at.y});
    skrov_path_line(cr, (SkrovPlace){at.x, at.y - 5}, (SkrovPlace){at.x, at.y + 5});
    skrov_colour_stroke_outlined(cr, SKROV_COLOUR_WHITE, 1);
}

void skrov_pane_draw_hull(cairo_t *cr, const SkrovTurnedHull *turned, SkrovPane pane)
{
    SkrovRect extent = turned->extent;
    cairo_rectangle(cr, pane.origin.x + extent.x * pane.zoom, pane.origin.y + extent.y * pane.zoom,
                    extent.width * pane.zoom, extent.height * pane.zoom);
    skrov_colour_fill(cr, 0xFFFFFF14);
    fill_pixels(cr, pane, turned->points, SKROV_COLOUR_SKY);
    fill_pixels(cr, pane, turned->gaps, SKROV_COLOUR_ORANGE);
    skrov_pane_draw_pivot(cr, pane);
}
