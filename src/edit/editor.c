#include "io/sprite-file.h"
#include "tool.h"

#include <math.h>

static void end_gesture(SkrovEditor *editor)
{
    editor->gesture.tool = NULL;
    g_array_set_size(editor->gesture.corners, 0);
}

static void on_document_changed(SkrovEditor *editor, SkrovChange change)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    /* Someone else has ended the transaction, as an undo or a reload does. */
    if (change & SKROV_CHANGE_HISTORY)
        end_gesture(editor);
    if (level->form == SKROV_FORM_SINGLE && editor->swatch == SKROV_SWATCH_SOLID)
        editor->swatch = SKROV_SWATCH_WALL;
    for (guint i = editor->chosen->len; (change & SKROV_CHANGE_SETTINGS) && i-- > 0;) {
        if (g_array_index(editor->chosen, guint, i) >= level->settings->objects->len)
            g_array_remove_index(editor->chosen, i);
    }
}

SkrovEditor *skrov_editor_new(SkrovDocument *document)
{
    SkrovEditor *editor = g_new(SkrovEditor, 1);
    *editor = (SkrovEditor){
        .document = g_object_ref(document),
        .tool = &skrov_tool_brush,
        .swatch = SKROV_SWATCH_WALL,
        .gesture.corners = g_array_new(FALSE, FALSE, sizeof(SkrovPoint)),
        .selection = skrov_selection_new(document),
        .pins = g_array_new(FALSE, FALSE, sizeof(SkrovProbePose)),
        .object_sprite =
            skrov_sprite_load_or_stand_in(SKROV_BUILTIN_PREFIX "rock", SKROV_PLACEHOLDER_SPRITE),
        .chosen = g_array_new(FALSE, FALSE, sizeof(guint)),
        .document_handler =
            g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), editor),
    };
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        editor->options[option] = skrov_options[option].initial;
    return editor;
}

void skrov_editor_free(SkrovEditor *editor)
{
    g_signal_handler_disconnect(editor->document, editor->document_handler);
    skrov_selection_free(editor->selection);
    skrov_sprite_unref(editor->object_sprite);
    g_array_unref(editor->gesture.corners);
    g_array_unref(editor->pins);
    g_array_unref(editor->chosen);
    g_object_unref(editor->document);
    g_free(editor);
}

void skrov_editor_show_probe(SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (!editor->has_probe) {
        editor->probe.position = level->has_spawn
                                     ? skrov_level_get_start(level)
                                     : (SkrovPoint){level->width / 2, level->height / 2};
    }
    editor->has_probe = true;
}

void skrov_editor_set_tool(SkrovEditor *editor, const SkrovTool *tool)
{
    skrov_editor_cancel(editor);
    editor->tool = tool;
    editor->has_ruler = false;
    if (tool == &skrov_tool_probe)
        skrov_editor_show_probe(editor);
}

void skrov_editor_set_swatch(SkrovEditor *editor, SkrovSwatch swatch)
{
    if (swatch == SKROV_SWATCH_SOLID && skrov_editor_get_level(editor)->form == SKROV_FORM_SINGLE)
        return;
    if (swatch == SKROV_SWATCH_SPAWN)
        skrov_editor_cancel(editor);
    editor->swatch = swatch;

    /* Choosing a swatch means wanting to paint with it. */
    bool stamps = swatch == SKROV_SWATCH_PAD || swatch == SKROV_SWATCH_GOAL;
    bool fills = skrov_selection_get(editor->selection) && swatch != SKROV_SWATCH_SPAWN &&
                 (editor->tool == &skrov_tool_select || editor->tool == &skrov_tool_wand);
    if (editor->tool == &skrov_tool_pad ? !stamps : !editor->tool->uses_swatch && !fills)
        skrov_editor_set_tool(editor, &skrov_tool_brush);
}

void skrov_editor_set_option(SkrovEditor *editor, SkrovOption option, int32_t value)
{
    editor->options[option] = CLAMP(value, skrov_options[option].min, skrov_options[option].max);
}

const SkrovTool *skrov_editor_get_acting_tool(const SkrovEditor *editor)
{
    bool moves_spawn = editor->tool->uses_swatch && editor->swatch == SKROV_SWATCH_SPAWN;
    return moves_spawn ? &skrov_tool_spawn : editor->tool;
}

static int32_t to_pixel(double place, int32_t grid)
{
    place = fmin(fmax(place, -SKROV_MAX_LEVEL_SIDE), 2 * SKROV_MAX_LEVEL_SIDE);
    return (int32_t)(grid > 1 ? round(place / grid) * grid : floor(place));
}

static const SkrovPointer *track(SkrovEditor *editor, SkrovPointer pointer)
{
    int32_t grid = skrov_tool_get_option(editor, SKROV_OPTION_GRID);
    pointer.pixel = (SkrovPoint){to_pixel(pointer.x, grid), to_pixel(pointer.y, grid)};
    editor->pointer = pointer;
    editor->hovering = true;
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
    if (gesture->corners->len == 0) {
        skrov_editor_cancel(editor);
        const SkrovTool *tool = pointer.erase ? editor->tool : skrov_editor_get_acting_tool(editor);
        if (tool->edits)
            skrov_document_begin(editor->document, _(tool->label));
        *gesture = (SkrovGesture){tool, *tracked, *tracked, .corners = gesture->corners};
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

static void complete(SkrovEditor *editor)
{
    end_gesture(editor);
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
    if (editor->gesture.corners->len == 0)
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

bool skrov_editor_cancel(SkrovEditor *editor)
{
    if (!editor->gesture.tool)
        return false;
    end_gesture(editor);
    skrov_document_cancel(editor->document);
    return true;
}

bool skrov_editor_nudge(SkrovEditor *editor, SkrovPoint offset)
{
    const SkrovTool *tool = skrov_editor_get_acting_tool(editor);
    return editor->gesture.tool || (tool->nudge && tool->nudge(editor, offset));
}
