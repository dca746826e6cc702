/* The brush and the eraser. */
#include "edit/tool.h"

void skrov_tool_stroke(SkrovEditor *editor, const SkrovPointer *pointer)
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

const SkrovTool skrov_tool_brush = {
    .id = "brush",
    .label = N_("Brush"),
    .help = N_("Drag to paint; the right button erases."),
    .options = SKROV_HAS(SIZE) | SKROV_HAS(SQUARE) | SKROV_PAINT_OPTIONS,
    .uses_swatch = true,
    .edits = true,
    .freehand = true,
    .drag = skrov_tool_stroke,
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
    .drag = skrov_tool_stroke,
    .get_tip = skrov_tool_get_tip,
    .preview = skrov_tool_preview_tip,
};
