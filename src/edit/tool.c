#include "tool.h"

#include "level/shapes/shape.h"

#include <math.h>

const SkrovTool *const skrov_tools[] = {
    &skrov_tool_brush,
    &skrov_tool_eraser,
    &skrov_tool_push,
    &skrov_tool_fill,
    &skrov_tool_tunnel,
    &skrov_tool_chamber,
    &skrov_tool_pad,
    &skrov_tool_shapes,
    &skrov_tool_line,
    &skrov_tool_rectangle,
    &skrov_tool_ellipse,
    &skrov_tool_polygon,
    &skrov_tool_stamp,
    &skrov_tool_picker,
    &skrov_tool_select,
    &skrov_tool_lasso,
    &skrov_tool_wand,
    &skrov_tool_ruler,
    &skrov_tool_probe,
    &skrov_tool_objects,
    &skrov_tool_sign,
    &skrov_tool_zone,
    NULL,
};

const SkrovTool *skrov_tool_find(const char *id)
{
    const SkrovTool *const *tool = skrov_tools;
    while (*tool && !g_str_equal((*tool)->id, id))
        tool++;
    return *tool;
}

bool skrov_pointer_is_near(const SkrovPointer *pointer, double x, double y)
{
    return hypot(pointer->x - x, pointer->y - y) * pointer->zoom <= SKROV_HANDLE_REACH;
}

SkrovToolOptions skrov_tool_get_options(const SkrovEditor *editor)
{
    SkrovToolOptions options = {0};
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++) {
        if (editor->tool->options & 1U << option)
            skrov_tool_options_set(&options, option,
                                   skrov_tool_options_get(&editor->options, option));
    }
    return options;
}

gpointer skrov_tool_get_state(const SkrovEditor *editor, const SkrovTool *tool)
{
    gpointer state = g_hash_table_lookup(editor->tool_states, tool);
    if (!state) {
        state = g_malloc0(tool->state_size);
        g_hash_table_insert(editor->tool_states, (gpointer)tool, state);
    }
    return state;
}

void skrov_tool_preview_tip(const SkrovEditor *editor, const SkrovPreview *preview)
{
    if (editor->hovering)
        preview->tip(preview->data, editor->tool->get_tip(editor), editor->pointer.pixel);
    const SkrovArtBrush *art = &editor->art;
    if (art->target == SKROV_TARGET_TERRAIN || art->source != SKROV_SOURCE_CLONE)
        return;
    SkrovPoint at = editor->pointer.pixel;
    if (art->clone_state == SKROV_CLONE_PICKED)
        preview->tip(preview->data, editor->tool->get_tip(editor), art->clone);
    else if (art->clone_state == SKROV_CLONE_ALIGNED && editor->hovering)
        preview->tip(preview->data, editor->tool->get_tip(editor),
                     (SkrovPoint){at.x + art->clone.x, at.y + art->clone.y});
}

SkrovTip skrov_tool_get_tip(const SkrovEditor *editor)
{
    return (SkrovTip){editor->options.size, skrov_tool_get_options(editor).square};
}

SkrovStencil *skrov_tool_new_stencil(const SkrovEditor *editor)
{
    return skrov_stencil_new(skrov_level_get_size(skrov_editor_get_level(editor)));
}

SkrovKind skrov_tool_get_swatch(const SkrovEditor *editor)
{
    return editor->gesture.start.erase || !editor->tool->uses_swatch ? SKROV_KIND_AIR
                                                                     : editor->swatch;
}

static uint64_t list_markers(const SkrovTerrainTile *cells, size_t y)
{
    return cells->pad[y] | cells->spawn[y];
}

static uint64_t list_all_but_air(const SkrovTerrainTile *cells, size_t y)
{
    return cells->solid[y] | cells->spawn[y];
}

static uint64_t list_all_but_rock(const SkrovTerrainTile *cells, size_t y)
{
    return ~cells->solid[y] | list_markers(cells, y);
}

static void leave_out(SkrovStencil *stencil, const SkrovLevel *level,
                      uint64_t (*list)(const SkrovTerrainTile *, size_t))
{
    g_autoptr(SkrovStencil) unwanted = skrov_stencil_new(skrov_level_get_size(level));
    for (size_t i = 0; i < skrov_stencil_get_tile_count(stencil); i++) {
        SkrovStencilTile tile = *skrov_stencil_get_tile(stencil, i);
        const SkrovTerrainTile *cells = &skrov_level_get_tile(level, tile.column, tile.row)->cells;
        for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
            tile.rows[y] = list(cells, y);
        skrov_stencil_add_tile(unwanted, &tile);
    }
    skrov_stencil_subtract(stencil, unwanted);
}

void skrov_tool_leave_out_markers(SkrovStencil *stencil, const SkrovLevel *level)
{
    leave_out(stencil, level, list_markers);
}

void skrov_tool_restrict(const SkrovEditor *editor, SkrovStencil *stencil)
{
    const SkrovStencil *selected = skrov_selection_get(editor->selection);
    int32_t into = skrov_tool_get_options(editor).into;
    if (selected)
        skrov_stencil_intersect(stencil, selected);
    if (into != SKROV_FILLS_ALL)
        leave_out(stencil, skrov_editor_get_level(editor),
                  into == SKROV_FILLS_AIR ? list_all_but_air : list_all_but_rock);
}

void skrov_tool_paint(SkrovEditor *editor, const SkrovStencil *shape, SkrovKind swatch)
{
    int32_t depth = skrov_tool_get_options(editor).rough;
    g_autoptr(SkrovStencil) stencil =
        depth > 0 ? skrov_raster_roughen(shape, depth) : skrov_stencil_copy(shape);
    skrov_stencil_mirror(stencil, skrov_tool_get_options(editor).mirror_x,
                         skrov_tool_get_options(editor).mirror_y);
    skrov_tool_restrict(editor, stencil);
    if (editor->tool->spares_markers)
        skrov_tool_leave_out_markers(stencil, skrov_editor_get_level(editor));
    skrov_editor_paint(editor, stencil, swatch);
    /* A fill of all the rock would leave no shape any room to move in. */
    if (editor->art.target != SKROV_TARGET_ART && editor->tool != &skrov_tool_fill)
        skrov_document_add_to_stroke(editor->document, stencil);
}

static int32_t with_sign_of(int32_t length, int32_t direction)
{
    return direction < 0 ? -length : length;
}

static SkrovPoint diagonal(SkrovPoint from, SkrovPoint to)
{
    int32_t length = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
    return (SkrovPoint){from.x + with_sign_of(length, to.x - from.x),
                        from.y + with_sign_of(length, to.y - from.y)};
}

SkrovPoint skrov_tool_aim(SkrovPoint from, const SkrovPointer *pointer)
{
    SkrovPoint to = pointer->pixel;
    if (!pointer->constrain)
        return to;
    double slope = tan(G_PI / 8);
    if (ABS(to.y - from.y) < ABS(to.x - from.x) * slope)
        return (SkrovPoint){to.x, from.y};
    if (ABS(to.x - from.x) < ABS(to.y - from.y) * slope)
        return (SkrovPoint){from.x, to.y};
    return diagonal(from, to);
}

SkrovRect skrov_tool_get_dragged_rect(const SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovPoint from = editor->gesture.start.pixel;
    SkrovRect rect = skrov_rect_between(from, pointer->constrain ? diagonal(from, pointer->pixel)
                                                                 : pointer->pixel);
    /* Snapped corners are lines of the grid, not pixels, so that rectangles tile. */
    if (skrov_tool_get_options(editor).grid > 1) {
        rect.width--;
        rect.height--;
    }
    return rect;
}

SkrovPoint skrov_tool_get_dragged(const SkrovEditor *editor, const SkrovPointer *pointer,
                                  SkrovPoint anchor)
{
    const SkrovGesture *gesture = &editor->gesture;
    SkrovPoint to = skrov_tool_aim(gesture->start.pixel, pointer);
    return (SkrovPoint){anchor.x + to.x - gesture->start.pixel.x,
                        anchor.y + to.y - gesture->start.pixel.y};
}
