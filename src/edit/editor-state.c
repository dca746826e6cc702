/* What the editor, its gestures and its brush all ask of it, or do to it. */
#include "tool.h"

bool skrov_editor_swatch_is_spawn(const SkrovEditor *editor)
{
    const SkrovGame *game = skrov_level_get_game(skrov_editor_get_level(editor));
    return editor->swatch == SKROV_SWATCH_START ||
           (game->kinds[editor->swatch].cell & SKROV_CELL_SPAWN);
}

const SkrovTool *skrov_editor_get_acting_tool(const SkrovEditor *editor)
{
    bool moves_spawn = editor->tool->uses_swatch && skrov_editor_swatch_is_spawn(editor) &&
                       editor->art.target != SKROV_TARGET_ART;
    return moves_spawn ? &skrov_tool_spawn : editor->tool;
}

void skrov_editor_end_gesture(SkrovEditor *editor)
{
    if (!editor->gesture.tool)
        return;
    editor->gesture.tool = NULL;
    editor->gesture.outlasts_button = false;
    g_object_notify(G_OBJECT(editor), "in-gesture");
}

bool skrov_editor_cancel(SkrovEditor *editor)
{
    if (!editor->gesture.tool)
        return false;
    skrov_editor_end_gesture(editor);
    skrov_document_cancel(editor->document);
    return true;
}

void skrov_editor_refuse(SkrovEditor *editor, const GError *reason)
{
    g_autofree char *sentence = g_strdup_printf(_("That cannot be done: %s"), reason->message);
    g_signal_emit_by_name(editor, "refused", sentence);
}
