#include "lettering.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
    MARGIN = 5,
    MOST_KEPT = 2 * SKROV_MAX_SIGNS,
};

/* The text is shrunk if the fonts of this machine make it too large for the board. */
static void show_text(cairo_t *cr, PangoFontMap *fonts, const SkrovSign *sign, SkrovRect board)
{
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);

    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("sans-serif bold");
    pango_font_description_set_absolute_size(font, sign->size * PANGO_SCALE);
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_text(layout, sign->text, -1);
    PangoRectangle box;
    pango_layout_get_pixel_extents(layout, NULL, &box);
    double scale = fmin(1, fmin((double)(board.width - 2 * MARGIN) / MAX(box.width, 1),
                                (double)(board.height - MARGIN) / MAX(box.height, 1)));
    cairo_translate(cr, round((board.width - scale * box.width) / 2),
                    round((board.height - scale * box.height) / 2));
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, -box.x, -box.y);
    pango_cairo_show_layout(cr, layout);
}

static SkrovTexture *new_lettering(PangoFontMap *fonts, const SkrovSign *sign)
{
    SkrovRect board = skrov_sign_get_board(sign);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, board.width, board.height);
    cairo_t *cr = cairo_create(surface);
    show_text(cr, fonts, sign, board);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    SkrovTexture *lettering = skrov_texture_new(board.width, board.height);
    const uint8_t *covers = cairo_image_surface_get_data(surface);
    int32_t stride = cairo_image_surface_get_stride(surface);
    for (int32_t y = 0; covers && y < board.height; y++) {
        for (int32_t x = 0; x < board.width; x++)
            lettering->pixels[y * board.width + x] =
                (covers[y * stride + x] * SKROV_LETTERING_SHADES + 127U) / 255;
    }
    cairo_surface_destroy(surface);
    return lettering;
}

/* Pango would load the fonts anew for each thread, and a sign is redrawn at every stroke near it.
 */
SkrovTexture *skrov_sign_dup_lettering(const SkrovSign *sign)
{
    static GMutex lock;
    static PangoFontMap *fonts;
    static GHashTable *kept;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!fonts) {
        fonts = pango_cairo_font_map_new();
        kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                     (GDestroyNotify)skrov_texture_unref);
    }
    g_autofree char *key = g_strdup_printf("%d %s", sign->size, sign->text);
    SkrovTexture *lettering = g_hash_table_lookup(kept, key);
    if (!lettering) {
        if (g_hash_table_size(kept) >= MOST_KEPT)
            g_hash_table_remove_all(kept);
        lettering = new_lettering(fonts, sign);
        g_hash_table_insert(kept, g_steal_pointer(&key), lettering);
    }
    return skrov_texture_ref(lettering);
}
