/* Not in the toolbar: it stands in for any painting tool while the Spawn swatch is chosen. */
#include "edit/tool.h"

typedef struct {
    bool grabbed; /* it moves by as much as the pointer, instead of jumping to it */
    SkrovPoint anchor;
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_spawn);
}

static void put(SkrovEditor *editor, SkrovPoint at)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    /* Rewinding gives the pixels on the way their own colours back, with no guessing. */
    skrov_document_rewind(editor->document);
    skrov_document_put_spawn(editor->document, (SkrovPoint){CLAMP(at.x, 0, level->width - 1),
                                                            CLAMP(at.y, 0, level->height - 1)});
}

void skrov_tool_grab_spawn(SkrovEditor *editor)
{
    editor->gesture.tool = &skrov_tool_spawn;
    *get_state(editor) = (State){true, skrov_editor_get_level(editor)->spawn};
    skrov_document_begin(editor->document, _(skrov_tool_spawn.label));
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    get_state(editor)->grabbed = false;
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const State *state = get_state(editor);
    put(editor, skrov_tool_get_dragged(
                    editor, pointer, state->grabbed ? state->anchor : editor->gesture.start.pixel));
}

static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (!level->has_spawn)
        return false;
    skrov_document_begin(editor->document, _(skrov_tool_spawn.label));
    put(editor, (SkrovPoint){level->spawn.x + offset.x, level->spawn.y + offset.y});
    skrov_document_commit(editor->document);
    return true;
}

const SkrovTool skrov_tool_spawn = {
    .id = "spawn",
    .label = N_("Move spawn"),
    .help = N_("Click or drag to move the spawn; {canvas.left} {canvas.right} {canvas.up} "
               "{canvas.down} nudge it."),
    .edits = true,
    .state_size = sizeof(State),
    .press = press,
    .drag = drag,
    .nudge = nudge,
};
