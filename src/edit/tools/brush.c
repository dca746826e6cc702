/* The freehand tools: the brush, the eraser, and the tunnel, which erases a way for the ship. */
#include "edit/tool.h"

static void stroke(SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovGesture *gesture = &editor->gesture;
    SkrovPoint from = gesture->last.pixel;
    if (gesture->start.constrain) {
        skrov_document_rewind(editor->document);
        from = gesture->start.pixel;
    }
    SkrovPoint to = gesture->start.constrain ? skrov_tool_aim(from, pointer) : pointer->pixel;
    g_autoptr(SkrovStencil) shape = skrov_tool_new_stencil(editor);
    skrov_raster_stroke(shape, gesture->tool->get_tip(editor), from, to);
    skrov_tool_paint(editor, shape, skrov_tool_get_swatch(editor));
}

/* Room to turn right round, even where the rough edge bulges in on a diagonal. */
static SkrovTip get_tunnel_tip(const SkrovEditor *editor)
{
    int32_t radius = skrov_hull_get_radius(skrov_editor_get_level(editor)->settings->ship->hull) +
                     editor->options.margin + (editor->options.rough * 3 + 1) / 2;
    return (SkrovTip){.size = 2 * radius + 1};
}

const SkrovTool skrov_tool_brush = {
    .id = "brush",
    .label = N_("Brush"),
    .help = N_("Drag to paint; the right button erases."),
    .options = SKROV_HAS(SIZE) | SKROV_HAS(SQUARE) | SKROV_PAINT_OPTIONS,
    .uses_swatch = true,
    .edits = true,
    .freehand = true,
    .drag = stroke,
    .get_tip = skrov_tool_get_tip,
    .preview = skrov_tool_preview_tip,
};

const SkrovTool skrov_tool_eraser = {
    .id = "eraser",
    .label = N_("Eraser"),
    .help = N_("Drag to turn anything into air."),
    .options = SKROV_HAS(SIZE) | SKROV_HAS(SQUARE) | SKROV_PAINT_OPTIONS,
    .edits = true,
    .freehand = true,
    .drag = stroke,
    .get_tip = skrov_tool_get_tip,
    .preview = skrov_tool_preview_tip,
};

const SkrovTool skrov_tool_tunnel = {
    .id = "tunnel",
    .label = N_("Tunnel"),
    .help = N_("Drag to carve a passage in which the ship can turn. Pads stay."),
    .options = SKROV_HAS(MARGIN) | SKROV_PAINT_OPTIONS,
    .spares_markers = true,
    .edits = true,
    .freehand = true,
    .drag = stroke,
    .get_tip = get_tunnel_tip,
    .preview = skrov_tool_preview_tip,
};
