#include "paint/fill.h"
#include "edit/tool.h"

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (!skrov_level_contains(level, pointer->pixel.x, pointer->pixel.y))
        return;
    SkrovMatch match = editor->options.one_colour ? SKROV_MATCH_COLOUR : SKROV_MATCH_CELL;
    g_autoptr(SkrovStencil) area = skrov_match_joined(level, pointer->pixel, match);
    skrov_tool_paint(editor, area, skrov_tool_get_swatch(editor));
}

const SkrovTool skrov_tool_fill = {
    .id = "fill",
    .label = N_("Fill"),
    .help = N_("Click to paint a whole enclosed area."),
    .options = SKROV_HAS(ONE_COLOUR) | SKROV_HAS(INTO) | SKROV_HAS(MIRROR_X) | SKROV_HAS(MIRROR_Y),
    .uses_swatch = true,
    .edits = true,
    .press = press,
};
