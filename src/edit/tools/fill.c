#include "edit/match.h"
#include "edit/tool.h"

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (!skrov_level_contains(level, pointer->pixel.x, pointer->pixel.y))
        return;
    /* Painted art has no areas of one colour. */
    bool by_cell = editor->options[SKROV_OPTION_BY_CELL] || level->form == SKROV_FORM_MASKED;
    SkrovMatch match = by_cell ? SKROV_MATCH_CELL : SKROV_MATCH_COLOUR;
    g_autoptr(SkrovStencil) area = skrov_match_joined(level, pointer->pixel, match);
    skrov_tool_paint(editor, area, skrov_tool_get_swatch(editor));
}

const SkrovTool skrov_tool_fill = {
    .id = "fill",
    .label = N_("Fill"),
    .help = N_("Click to paint a whole enclosed area."),
    .key = 'g',
    .options = SKROV_HAS(BY_CELL) | SKROV_HAS(MIRROR_X) | SKROV_HAS(MIRROR_Y),
    .uses_swatch = true,
    .edits = true,
    .press = press,
};
