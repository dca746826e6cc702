#include "text.h"

#include <math.h>
#include <pango/pangocairo.h>

static PangoLayout *new_layout(cairo_t *cr, const char *text)
{
    PangoLayout *layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("sans-serif 11px");
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

double skrov_text_measure(cairo_t *cr, const char *text)
{
    g_autoptr(PangoLayout) layout = new_layout(cr, text);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

void skrov_text_draw(cairo_t *cr, SkrovPlace at, SkrovColour colour, const char *text)
{
    const double middle_to_baseline = 4;
    g_autoptr(PangoLayout) layout = new_layout(cr, text);
    skrov_colour_use(cr, colour);
    cairo_move_to(cr, round(at.x), round(at.y + middle_to_baseline));
    pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
    cairo_new_path(cr);
}
