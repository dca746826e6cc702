#include "edit/tool.h"

#include <math.h>

static int32_t get_radius(const SkrovEditor *editor)
{
    return skrov_hull_get_radius(skrov_editor_get_level(editor)->settings->ship->hull);
}

SkrovVector skrov_probe_get_handle(const SkrovEditor *editor, double zoom)
{
    double reach = get_radius(editor) + 3.5 * SKROV_HANDLE_REACH / zoom;
    double angle = editor->probe.degrees * G_PI / 180;
    return (SkrovVector){(float)(editor->probe.position.x + 0.5 + reach * sin(angle)),
                         (float)(editor->probe.position.y + 0.5 - reach * cos(angle))};
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    skrov_editor_show_probe(editor);
    SkrovPoint at = editor->probe.position;
    SkrovVector handle = skrov_probe_get_handle(editor, pointer->zoom);
    bool turns = pointer->erase || skrov_pointer_is_near(pointer, handle.x, handle.y);
    bool on_ship = hypot(pointer->x - at.x, pointer->y - at.y) <= get_radius(editor);
    editor->gesture.grip = turns ? SKROV_GRIP_ANGLE : SKROV_GRIP_BODY;
    editor->gesture.anchor = on_ship ? at : pointer->pixel;
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovProbePose *probe = &editor->probe;
    if (editor->gesture.grip == SKROV_GRIP_BODY) {
        probe->position = skrov_tool_get_dragged_anchor(editor, pointer);
        return;
    }
    double step = pointer->constrain ? 15 : 1;
    double angle =
        atan2(pointer->x - probe->position.x - 0.5, probe->position.y + 0.5 - pointer->y);
    probe->degrees = round(angle * 180 / G_PI / step) * step + 0.0;
}

static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    skrov_editor_show_probe(editor);
    editor->probe.position.x += offset.x;
    editor->probe.position.y += offset.y;
    return true;
}

const SkrovTool skrov_tool_probe = {
    .id = "probe",
    .label = N_("Hull probe"),
    .help = N_("Drag the hull about; turn it by its handle or with the right button."),
    .key = 'h',
    .press = press,
    .drag = drag,
    .nudge = nudge,
};
