#include "drawing.h"

#include "paint/art.h"

#include <math.h>

enum {
    MOST_KEPT_SPRITES = 64
};

struct SkrovPainter {
    SkrovResampler *resampler;
    SkrovResampler *carried; /* of a selection that is being dragged; otherwise NULL */
    uint32_t *carried_pixels;
    GHashTable *sprite_surfaces;
};

SkrovPainter *skrov_painter_new(void)
{
    SkrovPainter *painter = g_new0(SkrovPainter, 1);
    painter->resampler = skrov_resampler_new();
    painter->sprite_surfaces = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)skrov_sprite_unref,
                                                     (GDestroyNotify)cairo_surface_destroy);
    return painter;
}

static void forget_carried(SkrovPainter *painter)
{
    g_clear_pointer(&painter->carried, skrov_resampler_free);
    g_clear_pointer(&painter->carried_pixels, g_free);
}

void skrov_painter_free(SkrovPainter *painter)
{
    forget_carried(painter);
    skrov_resampler_free(painter->resampler);
    g_hash_table_unref(painter->sprite_surfaces);
    g_free(painter);
}

static void draw_carried(SkrovPainter *painter, const SkrovDrawing *drawing,
                         const SkrovCarried *carried, SkrovLook look)
{
    SkrovViewport view = *drawing->view;
    view.left -= carried->corner.x * view.zoom;
    view.top -= carried->corner.y * view.zoom;
    size_t width = (size_t)view.width * view.scale;
    if (!painter->carried)
        painter->carried = skrov_resampler_new();
    painter->carried_pixels =
        g_renew(uint32_t, painter->carried_pixels, width * view.height * view.scale);
    SkrovBuffer pixels = {painter->carried_pixels, width};
    skrov_resampler_set_look(painter->carried, look, 0);
    skrov_resampler_draw(painter->carried, carried->clip->pixels, &view, pixels);
    skrov_draw_cutout(drawing,
                      &(SkrovCutout){carried->clip->shape, &view, pixels, SKROV_SELECTION_TINT});
}

SkrovLook skrov_frame_get_look(const SkrovFrame *frame)
{
    if (skrov_frame_shows(frame, &skrov_overlay_player))
        return SKROV_LOOK_PLAYER;
    return skrov_frame_shows(frame, &skrov_overlay_cells) ? SKROV_LOOK_CELLS : frame->look;
}

/* SpaceRace shows its red spawn to the player, but a level for no game in particular need not. */
static void cover_spawn(SkrovDrawing *drawing, SkrovLook look)
{
    const SkrovLevel *level = drawing->frame->level;
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovPoint at = level->spawn;
    if (look != SKROV_LOOK_PLAYER || game->id || !skrov_level_has_rims(level) || !level->has_spawn)
        return;
    SkrovTexel shown = skrov_level_get_picture_texel(level, at.x, at.y);
    if (skrov_texel_equal(shown, skrov_level_get_texel(level, at.x, at.y)))
        return;
    skrov_draw_path_rect(drawing, skrov_rect_between(at, at));
    skrov_colour_fill(drawing->cr, SKROV_RGBA(skrov_game_compose(game, shown)));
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
    uint32_t outside = frame->dark ? 0x1E1E1E : 0xDEDDDA;
    skrov_resampler_set_look(painter->resampler, look, as_player ? 0 : outside);
    SkrovCarried carried;
    bool carries = frame->editor && skrov_selection_get_carried(frame->editor->selection, &carried);
    skrov_resampler_draw(painter->resampler, carries ? carried.beneath : frame->level, view,
                         buffer);

    if (g_hash_table_size(painter->sprite_surfaces) > MOST_KEPT_SPRITES)
        g_hash_table_remove_all(painter->sprite_surfaces);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        (unsigned char *)buffer.pixels, CAIRO_FORMAT_ARGB32, view->width * view->scale,
        view->height * view->scale, (int)(buffer.stride * sizeof *buffer.pixels));
    cairo_surface_set_device_scale(surface, view->scale, view->scale);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

    g_autoptr(SkrovCaptions) captions = skrov_captions_new();
    SkrovDrawing drawing = {frame, view, cr, buffer, painter->sprite_surfaces, captions};
    cover_spawn(&drawing, look);
    if (carries)
        draw_carried(painter, &drawing, &carried, look);
    else
        forget_carried(painter);
    for (size_t i = 0; skrov_overlays[i]; i++) {
        if (skrov_frame_shows(frame, skrov_overlays[i]) &&
            (!as_player || skrov_overlays[i]->in_game))
            skrov_overlays[i]->draw(&drawing);
    }
    if (!frame->wordless)
        skrov_captions_draw(captions, cr, (SkrovPlace){view->width, view->height});
    cairo_surface_flush(surface);
}
