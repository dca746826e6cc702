#include "edit/tool.h"

#include <math.h>

typedef struct {
    bool turning;
    SkrovPoint anchor; /* where the hull was when it was taken */
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_probe);
}

static int32_t get_radius(const SkrovEditor *editor)
{
    return skrov_hull_get_radius(skrov_editor_get_level(editor)->settings->ship->hull);
}

static SkrovVector get_handle(const SkrovEditor *editor, double zoom)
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
    SkrovVector handle = get_handle(editor, pointer->zoom);
    bool turns = pointer->erase || skrov_pointer_is_near(pointer, handle.x, handle.y);
    bool on_ship = hypot(pointer->x - at.x, pointer->y - at.y) <= get_radius(editor);
    *get_state(editor) = (State){turns, on_ship ? at : pointer->pixel};
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovProbePose probe = editor->probe;
    const State *state = get_state(editor);
    if (state->turning) {
        double step = pointer->constrain ? 15 : 1;
        double angle =
            atan2(pointer->x - probe.position.x - 0.5, probe.position.y + 0.5 - pointer->y);
        probe.degrees = round(angle * 180 / G_PI / step) * step + 0.0;
    } else {
        probe.position = skrov_tool_get_dragged(editor, pointer, state->anchor);
    }
    skrov_editor_set_probe(editor, probe);
}

static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    skrov_editor_show_probe(editor);
    SkrovPoint at = editor->probe.position;
    skrov_editor_set_probe(
        editor, (SkrovProbePose){{at.x + offset.x, at.y + offset.y}, editor->probe.degrees});
    return true;
}

static void show_handle(const SkrovEditor *editor, const SkrovPreview *preview)
{
    if (editor->has_probe)
        preview->handle(preview->data, get_handle(editor, preview->zoom));
}

const SkrovTool skrov_tool_probe = {
    .id = "probe",
    .label = N_("Hull probe"),
    .help = N_("Drag the hull about; turn it by its handle or with the right button."),
    .subject = SKROV_SUBJECT_PROBE,
    .state_size = sizeof(State),
    .activate = skrov_editor_show_probe,
    .preview = show_handle,
    .press = press,
    .drag = drag,
    .nudge = nudge,
};
