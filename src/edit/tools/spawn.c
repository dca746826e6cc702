/* Not in the toolbar: it stands in for any painting tool while the Spawn swatch is chosen. */
#include "edit/tool.h"

static void put(SkrovEditor *editor, SkrovPoint at)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    /* Rewinding gives the pixels on the way their own colours back, with no guessing. */
    skrov_document_rewind(editor->document);
    skrov_document_put_spawn(editor->document, (SkrovPoint){CLAMP(at.x, 0, level->width - 1),
                                                            CLAMP(at.y, 0, level->height - 1)});
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    put(editor, editor->gesture.grip == SKROV_GRIP_SPAWN
                    ? skrov_tool_get_dragged_anchor(editor, pointer)
                    : skrov_tool_aim(editor->gesture.start.pixel, pointer));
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
    .help = N_("Click or drag to move the spawn; the arrow keys nudge it."),
    .edits = true,
    .drag = drag,
    .nudge = nudge,
};
