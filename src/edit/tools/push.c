#include "paint/push.h"
#include "edit/sculpting.h"

typedef struct {
    SkrovPush *push;
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_push);
}

static void clear_state(gpointer state)
{
    g_clear_pointer(&((State *)state)->push, skrov_push_free);
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    clear_state(get_state(editor));
    get_state(editor)->push =
        skrov_push_new(skrov_editor_get_level(editor), pointer->pixel, editor->options.reach / 2);
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    g_auto(SkrovRepainting) repainting = {0};
    skrov_push_move(get_state(editor)->push, skrov_tool_aim(editor->gesture.start.pixel, pointer),
                    skrov_editor_get_level(editor), &repainting);
    skrov_editor_repaint(editor, &repainting);
}

static void release(SkrovEditor *editor, const SkrovPointer *pointer)
{
    clear_state(get_state(editor));
}

static SkrovTip get_tip(const SkrovEditor *editor)
{
    return (SkrovTip){editor->options.reach};
}

const SkrovTool skrov_tool_push = {
    .id = "push",
    .label = N_("Push"),
    .help = N_("Drag an edge of the rock to push it in or pull it out. Pads stay."),
    .options = SKROV_HAS(REACH),
    .state_size = sizeof(State),
    .paints_only_terrain = true,
    .edits = true,
    .press = press,
    .drag = drag,
    .release = release,
    .get_tip = get_tip,
    .preview = skrov_tool_preview_tip,
    .clear_state = clear_state,
};
