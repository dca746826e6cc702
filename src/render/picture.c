#include "picture.h"

#include <math.h>

SkrovViewport skrov_viewport_new_fitting(const SkrovLevel *level, SkrovPoint room, int32_t scale)
{
    double zoom = fmin((double)room.x / level->width, (double)room.y / level->height);
    return (SkrovViewport){MAX((int32_t)(level->width * zoom), 1),
                           MAX((int32_t)(level->height * zoom), 1), scale, zoom};
}

cairo_surface_t *skrov_frame_draw_surface(const SkrovFrame *frame)
{
    const SkrovViewport *view = &frame->view;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, view->width * view->scale, view->height * view->scale);
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS)
        return surface;
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    skrov_painter_draw(painter, frame,
                       (SkrovBuffer){(uint32_t *)cairo_image_surface_get_data(surface),
                                     cairo_image_surface_get_stride(surface) / sizeof(uint32_t)});
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned int size)
{
    g_byte_array_append(bytes, data, size);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *skrov_frame_draw_png(const SkrovFrame *frame)
{
    g_autoptr(cairo_surface_t) surface = skrov_frame_draw_surface(frame);
    GByteArray *png = g_byte_array_new();
    cairo_surface_write_to_png_stream(surface, append_bytes, png);
    return g_byte_array_free_to_bytes(png);
}
