#include "edit/tool.h"

#include <math.h>

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    editor->has_ruler = true;
    editor->ruler[0] = editor->gesture.start.pixel;
    editor->ruler[1] = skrov_tool_aim(editor->ruler[0], pointer);
}

char *skrov_ruler_describe(const SkrovEditor *editor)
{
    double length =
        hypot(editor->ruler[1].x - editor->ruler[0].x, editor->ruler[1].y - editor->ruler[0].y);
    return g_strdup_printf(_("%.1f px, %.2f ship widths"), length,
                           length / skrov_editor_get_level(editor)->settings->ship->width);
}

const SkrovTool skrov_tool_ruler = {
    .id = "ruler",
    .label = N_("Ruler"),
    .help = N_("Drag to measure in pixels and ship widths."),
    .key = 'n',
    .options = SKROV_HAS(GRID),
    .drag = drag,
};
