/* Drops a flat pad on the ground, with room for the ship above it and rock below it. */
#include "edit/tool.h"
#include "paint/kinds.h"

enum {
    PAD_THICKNESS = 4
};

/* The spawn counts, as it usually is a pixel of a pad. */
static bool is_ground(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_level_get_cell(level, x, y) & (SKROV_CELL_SOLID | SKROV_CELL_SPAWN);
}

/* The first row of ground from `y` down, or `limit`. */
static int32_t fall(const SkrovLevel *level, int32_t x, int32_t y, int32_t limit)
{
    while (y < limit && !is_ground(level, x, y))
        y++;
    return y;
}

static SkrovRect find_place(const SkrovEditor *editor, SkrovPoint pixel)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    int32_t x = CLAMP(pixel.x, 0, level->width - 1);
    int32_t y = CLAMP(pixel.y, 0, level->height - 1);
    int32_t surface = y;
    while (surface > 0 && is_ground(level, x, surface - 1) && is_ground(level, x, surface))
        surface--;
    /* Deep in rock that reaches the top there is no surface, so the pad gets a cave of its own. */
    surface = surface == 0 && is_ground(level, x, 0) ? y : fall(level, x, surface, level->height);

    /* On an old pad the new one takes its place, and does not pile up. */
    bool replaces = skrov_level_get_cell(level, x, surface) & (SKROV_CELL_PAD | SKROV_CELL_SPAWN);
    int32_t width = level->settings->ship->width + 2 * editor->options.margin;
    return (SkrovRect){CLAMP(x - width / 2, 0, MAX(level->width - width, 0)),
                       surface - (replaces ? 0 : PAD_THICKNESS), width, PAD_THICKNESS};
}

static void paint_rect(SkrovEditor *editor, SkrovRect rect, SkrovKind swatch)
{
    g_autoptr(SkrovStencil) shape = skrov_tool_new_stencil(editor);
    skrov_stencil_add_rect(shape, rect);
    skrov_tool_paint(editor, shape, swatch);
}

static void clear_above(SkrovEditor *editor, SkrovRect pad)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    int32_t height =
        level->settings->ship->height + level->settings->rules.spawn_gap + editor->options.margin;
    g_autoptr(SkrovStencil) rock = skrov_tool_new_stencil(editor);
    for (int32_t y = pad.y - height; y < pad.y; y++) {
        for (int32_t x = pad.x; x < pad.x + pad.width; x++) {
            if (skrov_level_is_solid(level, x, y))
                skrov_stencil_add_point(rock, x, y);
        }
    }
    skrov_tool_paint(editor, rock, SKROV_KIND_AIR);
}

static void add_support(SkrovEditor *editor, SkrovRect pad)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    int32_t top = pad.y + pad.height;
    g_autoptr(SkrovStencil) props = skrov_tool_new_stencil(editor);
    for (int32_t x = pad.x; x < pad.x + pad.width; x++) {
        int32_t ground = fall(level, x, top, top + pad.width);
        if (is_ground(level, x, ground))
            skrov_stencil_add_rect(props, (SkrovRect){x, top, 1, ground - top});
    }
    skrov_tool_paint(editor, props, skrov_level_find_wall_kind(level));
}

static bool accepts_swatch(const SkrovEditor *editor, SkrovKind swatch)
{
    const SkrovGame *game = skrov_level_get_game(skrov_editor_get_level(editor));
    return swatch < game->kind_count && (game->kinds[swatch].cell & SKROV_CELL_PAD);
}

static SkrovKind choose_pad(const SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (accepts_swatch(editor, editor->swatch))
        return editor->swatch;
    return skrov_game_find_likest(skrov_level_get_game(level), level->form,
                                  SKROV_CELL_SOLID | SKROV_CELL_PAD | SKROV_CELL_GOAL);
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    skrov_document_rewind(editor->document);
    const SkrovLevel *level = skrov_editor_get_level(editor);
    bool had_spawn = level->has_spawn;
    SkrovRect pad = find_place(editor, pointer->pixel);
    clear_above(editor, pad);
    add_support(editor, pad);
    paint_rect(editor, pad, choose_pad(editor));
    if (had_spawn && !level->has_spawn)
        skrov_document_put_spawn(editor->document,
                                 (SkrovPoint){pad.x + pad.width / 2, MAX(pad.y, 0)});
}

static void show_place(const SkrovEditor *editor, const SkrovPreview *preview)
{
    if (editor->hovering && !editor->gesture.tool)
        preview->outline(preview->data, find_place(editor, editor->pointer.pixel));
}

const SkrovTool skrov_tool_pad = {
    .id = "pad",
    .label = N_("Pad stamp"),
    .help = N_("Click above the ground to drop a goal; with the Launch pad swatch, a launch pad."),
    .options = SKROV_HAS(MARGIN) | SKROV_HAS(GRID),
    .paints_only_terrain = true,
    .edits = true,
    .drag = drag,
    .preview = show_place,
    .accepts_swatch = accepts_swatch,
};
