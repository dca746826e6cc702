/* Overlays that need only the level. */
#include "level/game/standard.h"
#include "render/drawing.h"

#include <math.h>

/* Which kinds there are, as far as a coarse look at the view tells. */
static void find_visible_kinds(const SkrovDrawing *drawing, bool seen[SKROV_MAX_KINDS])
{
    const int32_t samples = 160;
    const SkrovLevel *level = drawing->frame->level;
    SkrovRect area = skrov_rect_intersect(skrov_viewport_get_visible(drawing->view),
                                          skrov_level_get_bounds(level));
    for (int32_t y = area.y; y < area.y + area.height; y += area.height / samples + 1) {
        for (int32_t x = area.x; x < area.x + area.width; x += area.width / samples + 1)
            seen[skrov_level_get_kind(level, x, y)] = true;
    }
}

/* The colours themselves are the resampler's. */
static void draw_cells(SkrovDrawing *drawing)
{
    const uint32_t few_kinds = 8;
    const uint32_t most_rows = 20;
    const SkrovGame *game = skrov_level_get_game(drawing->frame->level);
    bool seen[SKROV_MAX_KINDS] = {0};
    bool lists_all = game->kind_count <= (int32_t)few_kinds;
    if (!lists_all)
        find_visible_kinds(drawing, seen);
    uint32_t rows = 0;
    for (SkrovKind kind = 0; kind < game->kind_count && rows < most_rows; kind++) {
        SkrovCell cell = game->kinds[kind].cell;
        if (!(lists_all || seen[kind]) || cell == SKROV_CELL_SPAWN)
            continue;
        rows++;
        skrov_draw_legend_row(drawing, skrov_kind_get_rgb(game, kind) << 8,
                              skrov_game_is_standard(game) ? skrov_cell_describe(cell)
                                                           : skrov_game_get_kind_label(game, kind));
    }
}

static SkrovColour reference_colour(const SkrovFrame *frame, int32_t x, int32_t y)
{
    const SkrovLevel *picture = frame->reference;
    double step = fmax((double)picture->width / frame->level->width,
                       (double)picture->height / frame->level->height);
    step /= frame->tracing.scale;
    x = (int32_t)floor((x + 0.5 - frame->tracing.x) * step);
    y = (int32_t)floor((y + 0.5 - frame->tracing.y) * step);
    if (!skrov_level_contains(picture, x, y))
        return 0;
    return skrov_colour_fade(SKROV_RGBA(skrov_level_get_texel(picture, x, y).art),
                             frame->tracing.opacity);
}

static void draw_reference(SkrovDrawing *drawing)
{
    if (drawing->frame->reference && drawing->frame->tracing.scale > 0)
        skrov_draw_tint(drawing, reference_colour);
}

static bool is_solid(const SkrovLevel *level, SkrovPoint at)
{
    return skrov_level_get_tile(level, at.x >> 6, at.y >> 6)->cells.solid[at.y & 63] >>
               (at.x & 63) &
           1;
}

/* Between two kinds that are both solid or both not, as water and air are. */
static SkrovColour kind_edge_colour(const SkrovLevel *level, SkrovPoint here, SkrovPoint there)
{
    SkrovTexel a = skrov_level_get_texel(level, here.x, here.y);
    SkrovTexel b = skrov_level_get_texel(level, there.x, there.y);
    if (a.mask == b.mask && a.indices[SKROV_LAYER_MASK] == b.indices[SKROV_LAYER_MASK])
        return 0;
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovKind kind = skrov_game_get_kind(game, level->form, a);
    return kind > skrov_game_get_kind(game, level->form, b)
               ? skrov_kind_get_rgb(game, kind) << 8 | 0xE0
               : 0;
}

/* Light on the solid side and dark on the other, so that one of them shows on any art. */
static SkrovColour outline_colour(const SkrovFrame *frame, int32_t x, int32_t y)
{
    const SkrovLevel *level = frame->level;
    /* Zoomed out, the next pixel that shows is several away. */
    int32_t step = (int32_t)(1 / frame->view.zoom + 0.99);
    const SkrovPoint here = {x, y};
    const SkrovPoint sides[] = {{MAX(x - step, 0), y},
                                {MIN(x + step, level->width - 1), y},
                                {x, MAX(y - step, 0)},
                                {x, MIN(y + step, level->height - 1)}};
    /* A theme draws the edges itself. */
    if (frame->look == SKROV_LOOK_EDITING && skrov_level_is_dressed(level) &&
        skrov_level_get_texel(level, x, y).indices[SKROV_LAYER_ART] != SKROV_BY_HAND)
        return 0;
    bool solid = is_solid(level, here);
    bool is_standard = skrov_level_is_standard(level);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (is_solid(level, sides[i]) == solid)
            continue;
        if (is_standard && skrov_pixel_is_marker(skrov_level_get_texel(level, x, y).art))
            return 0;
        return solid ? 0x7DF9FFA0 : 0x00203080;
    }
    SkrovColour colour = 0;
    for (size_t i = 0; !is_standard && !colour && i < G_N_ELEMENTS(sides); i++)
        colour = kind_edge_colour(level, here, sides[i]);
    return colour;
}

/* Erasing clears only the mask, and leaves the same rock in the art: nothing would seem to happen.
 */
static void draw_outline(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    if (frame->level->form == SKROV_FORM_MASKED && !skrov_frame_is_for_pilot(frame) &&
        frame->look != SKROV_LOOK_PLAYER && skrov_frame_get_look(frame) != SKROV_LOOK_CELLS)
        skrov_draw_tint(drawing, outline_colour);
}

static void draw_lines(SkrovDrawing *drawing, int32_t spacing, SkrovColour colour)
{
    const double closest = 6;
    SkrovRect area = skrov_rect_intersect(skrov_viewport_get_visible(drawing->view),
                                          skrov_level_get_bounds(drawing->frame->level));
    if (spacing * drawing->view->zoom < closest)
        return;
    for (int32_t x = area.x - area.x % spacing; x < area.x + area.width; x += spacing)
        skrov_draw_path_rect(drawing, (SkrovRect){x, area.y, 0, area.height});
    skrov_colour_fill(drawing->cr, colour);
    for (int32_t y = area.y - area.y % spacing; y < area.y + area.height; y += spacing)
        skrov_draw_path_rect(drawing, (SkrovRect){area.x, y, area.width, 0});
    skrov_colour_fill(drawing->cr, colour);
}

static void draw_grid(SkrovDrawing *drawing)
{
    const SkrovEditor *editor = drawing->frame->editor;
    draw_lines(drawing, 1, 0x80808050);
    if (editor && editor->options.grid > 1)
        draw_lines(drawing, editor->options.grid, skrov_colour_fade(SKROV_COLOUR_BLUE, 0.4));
}

static void draw_spawn(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    if (!frame->level->has_spawn || skrov_frame_is_for_pilot(frame))
        return;
    SkrovPoint start = skrov_level_get_start(frame->level);
    skrov_draw_ship(drawing, (SkrovVector){(float)start.x, (float)start.y}, 0, 0.8);
    skrov_path_circle(drawing->cr, skrov_draw_pixel_place(drawing, frame->level->spawn),
                      5 + drawing->view->zoom * 0.7);
    skrov_colour_use(drawing->cr, SKROV_COLOUR_WHITE);
    cairo_set_line_width(drawing->cr, 4);
    cairo_stroke_preserve(drawing->cr);
    skrov_colour_stroke(drawing->cr, 0xE01010FF, 2);
}

const SkrovOverlay skrov_overlay_cells = {
    .id = "cells",
    .label = N_("What the game sees"),
    .draw = draw_cells,
};

const SkrovOverlay skrov_overlay_reference = {.draw = draw_reference};

const SkrovOverlay skrov_overlay_outline = {
    .id = "outline",
    .label = N_("Outline of the mask"),
    .initially_shown = true,
    .draw = draw_outline,
};

const SkrovOverlay skrov_overlay_grid = {
    .id = "grid",
    .label = N_("Pixel grid, when zoomed in"),
    .initially_shown = true,
    .draw = draw_grid,
};

const SkrovOverlay skrov_overlay_spawn = {
    .id = "spawn",
    .label = N_("Spawn and starting ship"),
    .initially_shown = true,
    .draw = draw_spawn,
};
