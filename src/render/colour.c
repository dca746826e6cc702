#include "colour.h"

#include <errno.h>
#include <math.h>

void skrov_colour_use(cairo_t *cr, SkrovColour colour)
{
    cairo_set_source_rgba(cr, (colour >> 24) / 255.0, (colour >> 16 & 0xFF) / 255.0,
                          (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
}

void skrov_colour_fill(cairo_t *cr, SkrovColour colour)
{
    skrov_colour_use(cr, colour);
    cairo_fill(cr);
}

void skrov_colour_stroke(cairo_t *cr, SkrovColour colour, double width)
{
    skrov_colour_use(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void skrov_colour_stroke_outlined(cairo_t *cr, SkrovColour colour, double width)
{
    skrov_colour_use(cr, skrov_colour_fade(SKROV_COLOUR_DARK, 0.7 * (colour & 0xFF) / 255));
    cairo_set_line_width(cr, width + 2);
    cairo_stroke_preserve(cr);
    skrov_colour_stroke(cr, colour, width);
}

void skrov_colour_stroke_dashed(cairo_t *cr, SkrovColour colour, double width)
{
    cairo_set_dash(cr, (double[]){5, 6}, 2, 0);
    skrov_colour_stroke_outlined(cr, colour, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

void skrov_path_line(cairo_t *cr, SkrovPlace from, SkrovPlace to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void skrov_path_arrow(cairo_t *cr, SkrovPlace from, SkrovPlace to)
{
    double head = fmin(hypot(to.x - from.x, to.y - from.y) / 2, 8);
    double angle = atan2(from.y - to.y, from.x - to.x);
    skrov_path_line(cr, from, to);
    cairo_move_to(cr, to.x + head * cos(angle - 0.5), to.y + head * sin(angle - 0.5));
    cairo_line_to(cr, to.x, to.y);
    cairo_line_to(cr, to.x + head * cos(angle + 0.5), to.y + head * sin(angle + 0.5));
}

void skrov_path_circle(cairo_t *cr, SkrovPlace centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void skrov_path_rounded(cairo_t *cr, SkrovPlace corner, SkrovPlace size, double radius)
{
    double left = corner.x + radius;
    double top = corner.y + radius;
    double right = corner.x + size.x - radius;
    double bottom = corner.y + size.y - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, top, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

cairo_surface_t *skrov_sprite_to_surface(const SkrovSprite *sprite)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sprite->width, sprite->height);
    uint32_t *out = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int32_t i = 0; out && i < sprite->width * sprite->height; i++) {
        SkrovChannels colour = skrov_pixel_channels(sprite->pixels[i]);
        uint32_t alpha = skrov_pixel_keyed_alpha(sprite->pixels[i]);
        out[i] = alpha << 24 | colour.red * alpha / 255 << 16 | colour.green * alpha / 255 << 8 |
                 colour.blue * alpha / 255;
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

cairo_status_t skrov_cairo_write(void *file, const unsigned char *data, unsigned int size)
{
    return fwrite(data, 1, size, file) == size ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

bool skrov_cairo_check(cairo_status_t status, const char *path, GError **error)
{
    int number = status == CAIRO_STATUS_WRITE_ERROR ? errno : ENOMEM;
    return status == CAIRO_STATUS_SUCCESS ||
           skrov_fail_errno(error, path, _("cannot write"), number);
}

bool skrov_write_surface(FILE *file, const char *path, gconstpointer surface, GError **error)
{
    return skrov_cairo_check(
        cairo_surface_write_to_png_stream((cairo_surface_t *)surface, skrov_cairo_write, file),
        path, error);
}
