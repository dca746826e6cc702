/* Selecting by rectangle, freehand and by colour. With each, dragging the selection moves it. */
#include "edit/tool.h"
#include "freehand.h"
#include "paint/fill.h"

#include <math.h>

static SkrovPoint unsnapped(const SkrovPointer *pointer)
{
    return (SkrovPoint){(int32_t)floor(pointer->x), (int32_t)floor(pointer->y)};
}

/* Takes the stencil. Shift adds it to the selection, and the right button takes it away. */
static void combine(SkrovEditor *editor, SkrovStencil *stencil)
{
    const SkrovPointer *start = &editor->gesture.start;
    const SkrovStencil *old = skrov_selection_get(editor->selection);
    if (start->erase) {
        g_autoptr(SkrovStencil) unwanted = stencil;
        stencil = old ? skrov_stencil_copy(old) : NULL;
        if (stencil)
            skrov_stencil_subtract(stencil, unwanted);
    } else if (old && start->constrain) {
        skrov_stencil_add_shifted(stencil, old, (SkrovPoint){0, 0});
    }
    skrov_selection_set(editor->selection, stencil);
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    const SkrovStencil *selected = skrov_selection_get(editor->selection);
    SkrovPoint at = unsnapped(pointer);
    if (pointer->constrain || pointer->erase)
        return;

    if (selected && skrov_stencil_contains(selected, at.x, at.y)) {
        skrov_selection_begin_move(editor->selection);
    } else if (level->has_spawn &&
               skrov_pointer_is_near(pointer, level->spawn.x + 0.5, level->spawn.y + 0.5)) {
        skrov_tool_grab_spawn(editor);
    }
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    if (skrov_selection_is_moving(editor->selection))
        skrov_selection_update_move(editor->selection,
                                    skrov_tool_get_dragged(editor, pointer, (SkrovPoint){0, 0}));
}

static SkrovRect get_rect(const SkrovEditor *editor)
{
    /* Shift that was held from the start adds, and does not also ask for a square. */
    SkrovPointer pointer = editor->pointer;
    pointer.constrain &= !editor->gesture.start.constrain;
    return skrov_tool_get_dragged_rect(editor, &pointer);
}

static void release_rectangle(SkrovEditor *editor, const SkrovPointer *pointer)
{
    if (skrov_selection_is_moving(editor->selection)) {
        skrov_selection_end_move(editor->selection);
        return;
    }
    SkrovStencil *stencil = skrov_tool_new_stencil(editor);
    if (!skrov_point_equal(pointer->pixel, editor->gesture.start.pixel))
        skrov_stencil_add_rect(stencil, get_rect(editor));
    combine(editor, stencil);
}

static void release_wand(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    SkrovPoint seed = editor->gesture.start.pixel;
    SkrovMatch match = editor->options.by_cell ? SKROV_MATCH_CELL : SKROV_MATCH_COLOUR;
    if (skrov_selection_is_moving(editor->selection))
        skrov_selection_end_move(editor->selection);
    else if (!skrov_level_contains(level, seed.x, seed.y))
        combine(editor, skrov_tool_new_stencil(editor));
    else if (editor->options.joined)
        combine(editor, skrov_match_joined(level, seed, match));
    else
        combine(editor, skrov_match_everywhere(level, seed, match));
}

static SkrovFreehand *get_lasso(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_lasso);
}

static void clear_lasso(gpointer lasso)
{
    skrov_freehand_clear(lasso);
}

static void press_lasso(SkrovEditor *editor, const SkrovPointer *pointer)
{
    skrov_freehand_clear(get_lasso(editor));
    press(editor, pointer);
}

static void drag_lasso(SkrovEditor *editor, const SkrovPointer *pointer)
{
    drag(editor, pointer);
    if (!skrov_selection_is_moving(editor->selection))
        skrov_freehand_add(get_lasso(editor), pointer->pixel);
}

static void release_lasso(SkrovEditor *editor, const SkrovPointer *pointer)
{
    if (skrov_selection_is_moving(editor->selection)) {
        skrov_selection_end_move(editor->selection);
        return;
    }
    const SkrovFreehand *lasso = get_lasso(editor);
    SkrovStencil *stencil = skrov_tool_new_stencil(editor);
    if (skrov_freehand_has_area(lasso))
        skrov_raster_polygon(stencil, &g_array_index(lasso->points, SkrovPoint, 0),
                             lasso->points->len);
    combine(editor, stencil);
}

static void show_lasso(const SkrovEditor *editor, const SkrovPreview *preview)
{
    if (editor->gesture.tool)
        skrov_freehand_preview(get_lasso(editor), preview);
}

static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    bool selected = skrov_selection_get(editor->selection);
    skrov_selection_nudge(editor->selection, offset);
    return selected;
}

static void show_rectangle(const SkrovEditor *editor, const SkrovPreview *preview)
{
    /* A gesture that edits is moving the selection or the spawn. */
    if (editor->gesture.tool && !skrov_document_is_editing(editor->document))
        preview->area(preview->data, get_rect(editor));
}

/* The selection can be filled with it. */
static bool accepts_swatch(const SkrovEditor *editor, SkrovKind swatch)
{
    return skrov_selection_get(editor->selection) && !skrov_editor_swatch_is_spawn(editor);
}

const SkrovTool skrov_tool_select = {
    .id = "select",
    .label = N_("Select"),
    .help = N_("Drag a rectangle, then drag it to move it. Shift adds; the right button removes."),
    .options = SKROV_HAS(GRID) | SKROV_HAS(AMOUNT),
    .subject = SKROV_SUBJECT_SELECTION,
    .accepts_swatch = accepts_swatch,
    .press = press,
    .drag = drag,
    .release = release_rectangle,
    .preview = show_rectangle,
    .nudge = nudge,
};

const SkrovTool skrov_tool_lasso = {
    .id = "lasso",
    .label = N_("Lasso"),
    .help =
        N_("Draw round an area, then drag it to move it. Shift adds; the right button removes."),
    .options = SKROV_HAS(AMOUNT),
    .subject = SKROV_SUBJECT_SELECTION,
    .state_size = sizeof(SkrovFreehand),
    .freehand = true,
    .accepts_swatch = accepts_swatch,
    .press = press_lasso,
    .drag = drag_lasso,
    .release = release_lasso,
    .preview = show_lasso,
    .nudge = nudge,
    .clear_state = clear_lasso,
};

const SkrovTool skrov_tool_wand = {
    .id = "wand",
    .label = N_("Select by colour"),
    .help = N_("Click to select the pixels like that one. Shift adds; the right button removes."),
    .options = SKROV_HAS(BY_CELL) | SKROV_HAS(JOINED) | SKROV_HAS(AMOUNT),
    .subject = SKROV_SUBJECT_SELECTION,
    .accepts_swatch = accepts_swatch,
    .press = press,
    .drag = drag,
    .release = release_wand,
    .nudge = nudge,
};
