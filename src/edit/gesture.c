/* The editor's handling of the pointer and the keys that go with it. */
#include "tool.h"

#include <math.h>

static int32_t to_pixel(double place, int32_t grid)
{
    place = fmin(fmax(place, -SKROV_MAX_LEVEL_SIDE), 2 * SKROV_MAX_LEVEL_SIDE);
    return (int32_t)(grid > 1 ? round(place / grid) * grid : floor(place));
}

static const SkrovPointer *track(SkrovEditor *editor, SkrovPointer pointer)
{
    int32_t grid = skrov_tool_get_options(editor).grid;
    pointer.pixel = (SkrovPoint){to_pixel(pointer.x, grid), to_pixel(pointer.y, grid)};
    editor->pointer = pointer;
    editor->hovering = true;
    g_object_notify(G_OBJECT(editor), "pointer");
    return &editor->pointer;
}

static void drag(SkrovEditor *editor)
{
    SkrovGesture *gesture = &editor->gesture;
    if (gesture->tool && gesture->tool->drag)
        gesture->tool->drag(editor, &editor->pointer);
    gesture->last = editor->pointer;
}

void skrov_editor_press(SkrovEditor *editor, SkrovPointer pointer)
{
    SkrovGesture *gesture = &editor->gesture;
    const SkrovPointer *tracked = track(editor, pointer);
    if (!gesture->outlasts_button) {
        skrov_editor_cancel(editor);
        const SkrovTool *tool = pointer.erase ? editor->tool : skrov_editor_get_acting_tool(editor);
        if (tool->edits)
            skrov_document_begin(editor->document, _(tool->label));
        if (skrov_tool_paints_art(tool))
            skrov_editor_prepare_art(editor, tracked->pixel);
        *gesture = (SkrovGesture){tool, *tracked, *tracked};
        g_object_notify(G_OBJECT(editor), "in-gesture");
    }
    if (gesture->tool->press)
        gesture->tool->press(editor, tracked);
    drag(editor);
}

void skrov_editor_move(SkrovEditor *editor, SkrovPointer pointer)
{
    track(editor, pointer);
    drag(editor);
}

void skrov_editor_leave(SkrovEditor *editor)
{
    editor->hovering = false;
    g_object_notify(G_OBJECT(editor), "pointer");
}

static void complete(SkrovEditor *editor)
{
    skrov_editor_end_gesture(editor);
    if (skrov_document_is_editing(editor->document))
        skrov_document_commit(editor->document);
}

void skrov_editor_release(SkrovEditor *editor, SkrovPointer pointer)
{
    const SkrovTool *tool = editor->gesture.tool;
    const SkrovPointer *tracked = track(editor, pointer);
    if (!tool)
        return;
    if (!skrov_point_equal(tracked->pixel, editor->gesture.last.pixel))
        drag(editor);
    if (tool->release)
        tool->release(editor, tracked);
    if (!editor->gesture.outlasts_button)
        complete(editor);
}

bool skrov_editor_finish(SkrovEditor *editor)
{
    const SkrovTool *tool = editor->gesture.tool;
    if (!tool || !tool->finish)
        return false;
    tool->finish(editor);
    complete(editor);
    return true;
}

bool skrov_editor_nudge(SkrovEditor *editor, SkrovPoint offset)
{
    const SkrovTool *tool = skrov_editor_get_acting_tool(editor);
    return editor->gesture.tool || (tool->nudge && tool->nudge(editor, offset));
}
