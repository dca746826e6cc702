#include "drawing.h"

#include <math.h>

/* cairo's coordinates are fixed-point, and wrap round beyond a few million. */
static double clamp_coordinate(double coordinate)
{
    return fmin(fmax(coordinate, -2e6), 2e6);
}

static SkrovPlace to_screen(const SkrovDrawing *drawing, double x, double y)
{
    SkrovPlace place = skrov_viewport_to_screen(drawing->view, x, y);
    return (SkrovPlace){clamp_coordinate(place.x), clamp_coordinate(place.y)};
}

SkrovPlace skrov_draw_place(const SkrovDrawing *drawing, SkrovVector vector)
{
    return to_screen(drawing, vector.x, vector.y);
}

SkrovPlace skrov_draw_pixel_place(const SkrovDrawing *drawing, SkrovPoint pixel)
{
    return to_screen(drawing, pixel.x + 0.5, pixel.y + 0.5);
}

bool skrov_draw_is_visible(const SkrovDrawing *drawing, SkrovVector vector, double reach)
{
    SkrovPlace at = skrov_draw_place(drawing, vector);
    reach = reach * drawing->view->zoom + 16;
    return at.x > -reach && at.y > -reach && at.x < drawing->view->width + reach &&
           at.y < drawing->view->height + reach;
}

/* The same edge between device pixels as the resampler's. */
static SkrovPlace pixel_corner(const SkrovDrawing *drawing, double x, double y)
{
    SkrovPlace at = to_screen(drawing, x, y);
    double scale = drawing->view->scale;
    return (SkrovPlace){ceil(at.x * scale - 0.5) / scale, ceil(at.y * scale - 0.5) / scale};
}

void skrov_draw_path_rect(const SkrovDrawing *drawing, SkrovRect rect)
{
    SkrovPlace first = pixel_corner(drawing, rect.x, rect.y);
    SkrovPlace end =
        pixel_corner(drawing, (double)rect.x + rect.width, (double)rect.y + rect.height);
    cairo_rectangle(drawing->cr, first.x, first.y, fmax(end.x - first.x, 1),
                    fmax(end.y - first.y, 1));
}

void skrov_draw_enter_sprite_space(const SkrovDrawing *drawing, SkrovVector pivot, float rotation)
{
    SkrovPlace at = skrov_draw_place(drawing, pivot);
    cairo_save(drawing->cr);
    cairo_translate(drawing->cr, at.x, at.y);
    cairo_rotate(drawing->cr, rotation);
    cairo_scale(drawing->cr, drawing->view->zoom, drawing->view->zoom);
}

void skrov_draw_path_box(const SkrovDrawing *drawing, const SkrovPlacedBody *box)
{
    skrov_draw_enter_sprite_space(drawing, box->position, box->rotation);
    cairo_rectangle(drawing->cr, -box->body.width / 2, -box->body.height / 2, box->body.width,
                    box->body.height);
    cairo_restore(drawing->cr);
}

void skrov_draw_pixels(const SkrovDrawing *drawing, const GArray *pixels, SkrovPoint offset,
                       SkrovColour colour)
{
    for (size_t i = 0; i < pixels->len; i++) {
        SkrovPoint pixel = g_array_index(pixels, SkrovPoint, i);
        skrov_draw_path_rect(drawing, (SkrovRect){pixel.x + offset.x, pixel.y + offset.y, 1, 1});
    }
    skrov_colour_fill(drawing->cr, colour);
}

/* The level's column, or row, under each device pixel; -1 outside the level. */
static int32_t *new_pixel_list(const SkrovViewport *view, int32_t units, double corner,
                               int32_t limit)
{
    int32_t count = units * view->scale;
    int32_t *pixels = g_new0(int32_t, count);
    for (int32_t i = 0; i < count; i++) {
        double pixel = floor((round(corner) * view->scale + i + 0.5) / (view->zoom * view->scale));
        pixels[i] = pixel >= 0 && pixel < limit ? (int32_t)pixel : -1;
    }
    return pixels;
}

/* The device pixels of one row that lie in one column of tiles. */
typedef struct {
    int32_t first, end;
    const SkrovStencilTile *tile;
} Span;

static GArray *list_spans(const int32_t *xs, SkrovRect area)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    for (int32_t x = area.x, end; x < area.x + area.width; x = end) {
        for (end = x + 1; end < area.x + area.width && xs[end] >> 6 == xs[x] >> 6;)
            end++;
        if (xs[x] >= 0)
            g_array_append_vals(spans, &(Span){x, end}, 1);
    }
    return spans;
}

void skrov_draw_cutout(const SkrovDrawing *drawing, const SkrovCutout *cutout)
{
    const SkrovViewport *view = cutout->view;
    SkrovPoint limit = skrov_stencil_get_size(cutout->shape);
    g_autofree int32_t *xs = new_pixel_list(view, view->width, view->left, limit.x);
    g_autofree int32_t *ys = new_pixel_list(view, view->height, view->top, limit.y);
    SkrovPlace first = pixel_corner(drawing, 0, 0);
    SkrovPlace end =
        pixel_corner(drawing, drawing->frame->level->width, drawing->frame->level->height);
    SkrovRect area = skrov_rect_intersect(
        (SkrovRect){0, 0, view->width * view->scale, view->height * view->scale},
        (SkrovRect){(int32_t)(first.x * view->scale), (int32_t)(first.y * view->scale),
                    (int32_t)((end.x - first.x) * view->scale),
                    (int32_t)((end.y - first.y) * view->scale)});
    g_autoptr(GArray) spans = list_spans(xs, area);
    SkrovColour tint = cutout->tint;
    cairo_surface_flush(cairo_get_target(drawing->cr));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const uint32_t *in = cutout->pixels.pixels + y * cutout->pixels.stride;
        uint32_t *out = drawing->buffer.pixels + y * drawing->buffer.stride;
        for (guint i = 0; ys[y] >= 0 && i < spans->len; i++) {
            Span *span = &g_array_index(spans, Span, i);
            if (y == area.y || ys[y] >> 6 != ys[y - 1] >> 6)
                span->tile =
                    skrov_stencil_find_tile(cutout->shape, xs[span->first] >> 6, ys[y] >> 6);
            uint64_t bits = span->tile ? span->tile->rows[ys[y] & 63] : 0;
            for (int32_t x = span->first, last = bits ? span->end : 0; x < last; x++) {
                if (bits == UINT64_MAX || bits >> (xs[x] & 63) & 1)
                    out[x] = skrov_rgb_blend(in[x], tint >> 8, tint & 0xFF) | 0xFF000000;
            }
        }
    }
    cairo_surface_mark_dirty(cairo_get_target(drawing->cr));
}

void skrov_draw_stencil(const SkrovDrawing *drawing, const SkrovStencil *stencil,
                        SkrovColour colour)
{
    skrov_draw_cutout(drawing, &(SkrovCutout){stencil, drawing->view, drawing->buffer, colour});
}

void skrov_draw_tint(const SkrovDrawing *drawing, SkrovTintFunc tint)
{
    const SkrovViewport *view = drawing->view;
    const SkrovLevel *level = drawing->frame->level;
    SkrovPoint size = {view->width * view->scale, view->height * view->scale};
    g_autofree int32_t *xs = new_pixel_list(view, view->width, view->left, level->width);
    g_autofree int32_t *ys = new_pixel_list(view, view->height, view->top, level->height);
    g_autofree SkrovColour *colours = g_new0(SkrovColour, size.x);

    cairo_surface_flush(cairo_get_target(drawing->cr));
    for (int32_t y = 0; y < size.y; y++) {
        bool new_row = y == 0 || ys[y] != ys[y - 1];
        uint32_t *out = drawing->buffer.pixels + y * drawing->buffer.stride;
        for (int32_t x = 0; ys[y] >= 0 && x < size.x; x++) {
            if (new_row && xs[x] >= 0)
                colours[x] = x > 0 && xs[x] == xs[x - 1] ? colours[x - 1]
                                                         : tint(drawing->frame, xs[x], ys[y]);
            if (colours[x] & 0xFF)
                out[x] = skrov_rgb_blend(out[x], colours[x] >> 8, colours[x] & 0xFF) | 0xFF000000;
        }
    }
    cairo_surface_mark_dirty(cairo_get_target(drawing->cr));
}

static void paint_sprite(const SkrovDrawing *drawing, const SkrovSprite *sprite, SkrovPlace pivot,
                         double opacity)
{
    cairo_surface_t *surface = g_hash_table_lookup(drawing->sprite_surfaces, sprite);
    if (!surface) {
        surface = skrov_sprite_to_surface(sprite);
        g_hash_table_insert(drawing->sprite_surfaces, skrov_sprite_ref(sprite), surface);
    }
    cairo_set_source_surface(drawing->cr, surface, -pivot.x, -pivot.y);
    cairo_pattern_set_filter(cairo_get_source(drawing->cr), drawing->view->zoom >= 2
                                                                ? CAIRO_FILTER_NEAREST
                                                                : CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(drawing->cr, opacity);
    cairo_restore(drawing->cr);
}

void skrov_draw_ship(const SkrovDrawing *drawing, SkrovVector position, float rotation,
                     double opacity)
{
    const SkrovSprite *ship = drawing->frame->level->settings->ship;
    if (!skrov_draw_is_visible(drawing, position, ship->width + ship->height))
        return;
    /* The ships of a crowd are fainter, and too many to keep clear of. */
    if (opacity > 0.3)
        skrov_captions_keep_clear(drawing->captions, skrov_draw_place(drawing, position),
                                  MAX(ship->width, ship->height) * drawing->view->zoom / 2);
    SkrovPoint centre = {ship->width / 2, ship->height / 2};
    skrov_draw_enter_sprite_space(drawing, (SkrovVector){position.x + 0.5F, position.y + 0.5F},
                                  rotation);
    paint_sprite(drawing, ship, (SkrovPlace){centre.x + 0.5, centre.y + 0.5}, opacity);
}

void skrov_draw_sprite(const SkrovDrawing *drawing, const SkrovSprite *sprite, SkrovVector centre,
                       float rotation, double opacity)
{
    skrov_draw_enter_sprite_space(drawing, centre, rotation);
    paint_sprite(drawing, sprite, (SkrovPlace){sprite->width / 2.0, sprite->height / 2.0}, opacity);
}

void skrov_draw_label(const SkrovDrawing *drawing, SkrovPlace at, SkrovColour colour,
                      const char *text)
{
    skrov_captions_add_label(drawing->captions, at, colour, text);
}

void skrov_draw_handle(const SkrovDrawing *drawing, SkrovPlace at)
{
    skrov_path_circle(drawing->cr, at, 5);
    skrov_colour_use(drawing->cr, SKROV_COLOUR_WHITE);
    cairo_fill_preserve(drawing->cr);
    skrov_colour_stroke(drawing->cr, SKROV_COLOUR_DARK, 1.5);
}

void skrov_draw_legend_row(const SkrovDrawing *drawing, SkrovColour colour, const char *text)
{
    skrov_captions_add_key(drawing->captions, &colour, 1, text);
}

void skrov_draw_burst(const SkrovDrawing *drawing, SkrovVector centre, double radius, double age)
{
    const int32_t sparks = 14;
    SkrovPlace at = skrov_draw_place(drawing, centre);
    radius = fmax(radius * drawing->view->zoom, 8);
    for (int32_t i = 0; i < sparks; i++) {
        double angle = 2 * G_PI * i / sparks + i % 3 * 0.13;
        double inner = radius * (0.2 + age * (1.2 + i % 4 * 0.25));
        double outer = inner + radius * 0.45 * (1 - age);
        skrov_path_line(drawing->cr,
                        (SkrovPlace){at.x + inner * cos(angle), at.y + inner * sin(angle)},
                        (SkrovPlace){at.x + outer * cos(angle), at.y + outer * sin(angle)});
        SkrovColour colour = i % 2 ? SKROV_COLOUR_ORANGE : SKROV_COLOUR_YELLOW;
        skrov_colour_stroke_outlined(drawing->cr, skrov_colour_fade(colour, 1.5 * (1 - age)), 2.5);
    }
}

void skrov_draw_point_handle(const SkrovDrawing *drawing, SkrovPlace at, bool is_chosen)
{
    if (is_chosen) {
        skrov_path_circle(drawing->cr, at, 8);
        skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_SKY, 2);
    }
    skrov_draw_handle(drawing, at);
}

void skrov_draw_new_point_handle(const SkrovDrawing *drawing, SkrovPlace at)
{
    skrov_path_line(drawing->cr, (SkrovPlace){at.x - 4, at.y}, (SkrovPlace){at.x + 4, at.y});
    skrov_path_line(drawing->cr, (SkrovPlace){at.x, at.y - 4}, (SkrovPlace){at.x, at.y + 4});
    skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_WHITE, 2);
}
