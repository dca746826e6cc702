#include "edit/tool.h"

static void release(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (!skrov_level_contains(level, pointer->pixel.x, pointer->pixel.y))
        return;
    if (editor->art.target != SKROV_TARGET_TERRAIN && editor->art.source != SKROV_SOURCE_SWATCH) {
        skrov_editor_pick_art(editor, pointer->pixel);
        skrov_editor_set_tool(editor, editor->painting_tool);
        return;
    }
    SkrovKind swatch = skrov_level_get_kind(level, pointer->pixel.x, pointer->pixel.y);
    if (swatch == SKROV_KIND_AIR)
        skrov_editor_set_tool(editor, &skrov_tool_eraser);
    else
        skrov_editor_set_swatch(editor, swatch);
}

const SkrovTool skrov_tool_picker = {
    .id = "picker",
    .label = N_("Picker"),
    .help = N_("Click a pixel to choose the swatch that paints it; for art, its colour or the "
               "place to clone from."),
    .release = release,
};
