/* Drops a flat pad on the ground, with room for the ship above it and rock below it. */
#include "edit/shapes/chosen.h"
#include "edit/shapes/making.h"
#include "edit/tool.h"
#include "paint/kinds.h"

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
                       surface - (replaces ? 0 : SKROV_PAD_THICKNESS), width, SKROV_PAD_THICKNESS};
}

/* The air that the ship needs above the pad, or 0 if it is there already. */
static int32_t measure_room(const SkrovEditor *editor, SkrovRect pad)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    int32_t height =
        level->settings->ship->height + level->settings->rules.spawn_gap + editor->options.margin;
    for (int32_t i = 0; i < pad.width * height; i++) {
        if (skrov_level_is_solid(level, pad.x + i % pad.width, pad.y - 1 - i / pad.width))
            return height;
    }
    return 0;
}

/* The rock that it takes to reach the ground, wherever that is near. */
static int32_t measure_base(const SkrovLevel *level, SkrovRect pad)
{
    int32_t top = pad.y + pad.height;
    int32_t depth = 0;
    for (int32_t x = pad.x; x < pad.x + pad.width; x++) {
        int32_t ground = fall(level, x, top, top + pad.width);
        depth = is_ground(level, x, ground) ? MAX(depth, ground - top) : depth;
    }
    return depth;
}

/* Takes out the pads that the new one is to replace, and returns whether one carried the spawn. */
static bool remove_pads_under(SkrovEditor *editor, SkrovRect slab)
{
    const GPtrArray *old = skrov_editor_get_level(editor)->settings->shapes;
    g_autoptr(GPtrArray) shapes = skrov_shapes_copy(old);
    bool had_spawn = false;
    for (guint i = shapes->len; i-- > 0;) {
        const SkrovLevelShape *pad = skrov_shapes_get(shapes, i);
        if (pad->type == SKROV_SHAPE_TYPE_PAD &&
            skrov_rect_contains(skrov_shape_get_slab(pad), slab.x + slab.width / 2, slab.y)) {
            had_spawn |= pad->spawn;
            g_ptr_array_remove_index(shapes, i);
        }
    }
    if (shapes->len < old->len)
        skrov_document_set_shapes(editor->document, shapes);
    return had_spawn;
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
    if (skrov_level_get_game(level)->problem)
        return;
    SkrovRect slab = find_place(editor, pointer->pixel);
    slab.y = MAX(slab.y, 0);
    bool spawn = remove_pads_under(editor, slab);
    SkrovShapePoint top = {slab.x + slab.width / 2, slab.y, slab.width};
    skrov_tool_put_shape(editor,
                         (SkrovLevelShape){SKROV_SHAPE_TYPE_PAD, .points = &top, .count = 1,
                                           .spawn = spawn, .room = measure_room(editor, slab),
                                           .base = measure_base(level, slab)},
                         choose_pad(editor));
}

static void show_place(const SkrovEditor *editor, const SkrovPreview *preview)
{
    if (editor->hovering && !editor->gesture.tool)
        preview->outline(preview->data, find_place(editor, editor->pointer.pixel));
}

const SkrovTool skrov_tool_pad = {
    .id = "pad",
    .label = N_("Pad stamp"),
    .help = N_("Click above the ground to drop the pad of the chosen swatch, or else a goal."),
    .options = SKROV_HAS(MARGIN) | SKROV_HAS(GRID),
    .paints_only_terrain = true,
    .edits = true,
    .drag = drag,
    .preview = show_place,
    .accepts_swatch = accepts_swatch,
};
