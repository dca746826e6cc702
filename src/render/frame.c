#include "drawing.h"
#include "text.h"

#include <math.h>

enum {
    MOST_KEPT_SPRITES = 64
};

struct SkrovPainter {
    SkrovResampler *resampler;
    GHashTable *sprite_surfaces;
};

SkrovPainter *skrov_painter_new(void)
{
    SkrovPainter *painter = g_new(SkrovPainter, 1);
    painter->resampler = skrov_resampler_new();
    painter->sprite_surfaces = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)skrov_sprite_unref,
                                                     (GDestroyNotify)cairo_surface_destroy);
    return painter;
}

void skrov_painter_free(SkrovPainter *painter)
{
    skrov_resampler_free(painter->resampler);
    g_hash_table_unref(painter->sprite_surfaces);
    g_free(painter);
}

static void draw_legend(const SkrovDrawing *drawing)
{
    const double row_height = 16;
    const GArray *rows = drawing->legend;
    if (rows->len == 0 || drawing->frame->wordless)
        return;
    double width = 0;
    for (size_t i = 0; i < rows->len; i++)
        width = fmax(width,
                     skrov_text_measure(drawing->cr, g_array_index(rows, SkrovLegendRow, i).text));

    SkrovPlace size = {width + 34, rows->len * row_height + 8};
    SkrovPlace corner = {drawing->view->width - size.x - 6, 6};
    skrov_path_rounded(drawing->cr, corner, size, 6);
    skrov_colour_fill(drawing->cr, skrov_colour_fade(SKROV_COLOUR_DARK, 0.78));
    for (size_t i = 0; i < rows->len; i++) {
        const SkrovLegendRow *row = &g_array_index(rows, SkrovLegendRow, i);
        double y = corner.y + 4 + ((double)i + 0.5) * row_height;
        cairo_rectangle(drawing->cr, round(corner.x) + 8.5, y - 4.5, 11, 9);
        skrov_colour_use(drawing->cr, row->colour | 0xFF);
        cairo_fill_preserve(drawing->cr);
        skrov_colour_stroke(drawing->cr, skrov_colour_fade(SKROV_COLOUR_WHITE, 0.6), 1);
        skrov_text_draw(drawing->cr, (SkrovPlace){corner.x + 26, y}, SKROV_COLOUR_WHITE, row->text);
    }
}

SkrovLook skrov_frame_get_look(const SkrovFrame *frame)
{
    if (skrov_frame_shows(frame, &skrov_overlay_player))
        return SKROV_LOOK_PLAYER;
    return skrov_frame_shows(frame, &skrov_overlay_cells) ? SKROV_LOOK_CELLS : frame->look;
}

void skrov_painter_draw(SkrovPainter *painter, const SkrovFrame *frame, SkrovBuffer buffer)
{
    const SkrovViewport *view = &frame->view;
    SkrovLook look = skrov_frame_get_look(frame);
    /* A theme draws the pads so that they are known without their markers. */
    if (look == SKROV_LOOK_EDITING && skrov_level_is_dressed(frame->level))
        look = SKROV_LOOK_PLAYER;
    bool as_player =
        skrov_frame_shows(frame, &skrov_overlay_player) && skrov_frame_is_for_pilot(frame);
    uint32_t outside = frame->dark ? 0x3A3D45 : 0xB9BDC6;
    skrov_resampler_set_look(painter->resampler, look, as_player ? 0 : outside);
    skrov_resampler_draw(painter->resampler, frame->level, view, buffer);

    if (g_hash_table_size(painter->sprite_surfaces) > MOST_KEPT_SPRITES)
        g_hash_table_remove_all(painter->sprite_surfaces);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        (unsigned char *)buffer.pixels, CAIRO_FORMAT_ARGB32, view->width * view->scale,
        view->height * view->scale, (int)(buffer.stride * sizeof *buffer.pixels));
    cairo_surface_set_device_scale(surface, view->scale, view->scale);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

    g_autoptr(GArray) legend = g_array_new(FALSE, FALSE, sizeof(SkrovLegendRow));
    SkrovDrawing drawing = {frame, view, cr, buffer, painter->sprite_surfaces, legend};
    for (size_t i = 0; skrov_overlays[i]; i++) {
        if (skrov_frame_shows(frame, skrov_overlays[i]) &&
            (!as_player || skrov_overlays[i]->in_game))
            skrov_overlays[i]->draw(&drawing);
    }
    draw_legend(&drawing);
    cairo_surface_flush(surface);
}
