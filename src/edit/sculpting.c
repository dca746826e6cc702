#include "sculpting.h"

/* That of the selecting tool in hand, or else of the plain one. */
static int32_t get_amount(const SkrovEditor *editor)
{
    const SkrovTool *tool =
        editor->tool->options & SKROV_HAS(AMOUNT) ? editor->tool : &skrov_tool_select;
    return skrov_editor_get_tool_options(editor, tool).amount;
}

void skrov_editor_sculpt_selection(SkrovEditor *editor, SkrovSculpt how)
{
    const SkrovStencil *selected = skrov_selection_get(editor->selection);
    if (selected)
        skrov_selection_set(editor->selection,
                            skrov_stencil_new_sculpted(selected, how, get_amount(editor)));
}

void skrov_editor_repaint(SkrovEditor *editor, SkrovRepainting *repainting)
{
    for (SkrovKind kind = 0; kind < SKROV_MAX_KINDS; kind++) {
        SkrovStencil *stencil = repainting->by_kind[kind];
        if (!stencil)
            continue;
        if (skrov_selection_get(editor->selection))
            skrov_stencil_intersect(stencil, skrov_selection_get(editor->selection));
        skrov_document_paint(editor->document, stencil, kind);
        skrov_document_add_to_stroke(editor->document, stencil);
    }
}

void skrov_editor_sculpt_rock(SkrovEditor *editor, SkrovSculpt how)
{
    static const char *const labels[] = {[SKROV_SCULPT_GROW] = N_("Grow the rock"),
                                         [SKROV_SCULPT_SHRINK] = N_("Shrink the rock"),
                                         [SKROV_SCULPT_SMOOTH] = N_("Smooth the rock")};
    skrov_editor_cancel(editor);
    const SkrovStencil *selected = skrov_selection_get(editor->selection);
    if (!selected)
        return;
    g_auto(SkrovRepainting) repainting = {0};
    skrov_level_plan_sculpting(skrov_editor_get_level(editor), selected, how, get_amount(editor),
                               &repainting);
    skrov_document_begin(editor->document, _(labels[how]));
    skrov_editor_repaint(editor, &repainting);
    skrov_document_commit(editor->document);
}
