#include "edit/tool.h"

#include <math.h>

typedef struct {
    bool shown;
    SkrovPoint from, to;
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_ruler);
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovPoint from = editor->gesture.start.pixel;
    *get_state(editor) = (State){true, from, skrov_tool_aim(from, pointer)};
}

static void show_reading(const SkrovEditor *editor, const SkrovPreview *preview)
{
    const State *ruler = get_state(editor);
    if (!ruler->shown)
        return;
    double length = hypot(ruler->to.x - ruler->from.x, ruler->to.y - ruler->from.y);
    g_autofree char *text =
        g_strdup_printf(_("%.1f px, %.2f ship widths"), length,
                        length / skrov_editor_get_level(editor)->settings->ship->width);
    preview->measure(preview->data, ruler->from, ruler->to, text);
}

const SkrovTool skrov_tool_ruler = {
    .id = "ruler",
    .label = N_("Ruler"),
    .help = N_("Drag to measure in pixels and ship widths."),
    .options = SKROV_HAS(GRID),
    .state_size = sizeof(State),
    .drag = drag,
    .preview = show_reading,
};
