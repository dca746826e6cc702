#include "actions.h"
#include "clipboard.h"
#include "edit/objects.h"
#include "edit/tool.h"

/* For an action that changes the level: a gesture under way gives way to it. */
static SkrovEditor *take_editor(SkrovWindow *window)
{
    skrov_editor_cancel(skrov_window_get_editor(window));
    return skrov_window_get_editor(window);
}

static void tell(SkrovWindow *window)
{
    skrov_session_tell(skrov_window_get_session(window), SKROV_NEWS_EDITOR);
}

static SkrovPoint get_middle_of_view(SkrovWindow *window)
{
    const SkrovView *view = skrov_session_get_view(skrov_window_get_session(window));
    SkrovPlace middle = skrov_viewport_get_centre(&view->port);
    return (SkrovPoint){(int32_t)middle.x, (int32_t)middle.y};
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    if (!skrov_editor_cancel(skrov_window_get_editor(window)))
        skrov_document_walk(skrov_window_get_editor(window)->document, SKROV_UNDO);
    tell(window);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_document_walk(take_editor(window)->document, SKROV_REDO);
}

static void choose_tool(GSimpleAction *action, GVariant *id, gpointer window)
{
    const SkrovTool *tool = skrov_tool_find(g_variant_get_string(id, NULL));
    if (!tool)
        return;
    SkrovEditor *editor = skrov_window_get_editor(window);
    skrov_editor_set_tool(editor, tool);
    /* Otherwise the tool that was just asked for would move the spawn. */
    if (tool->uses_swatch && editor->swatch == SKROV_SWATCH_SPAWN)
        skrov_editor_set_swatch(editor, SKROV_SWATCH_WALL);
    const SkrovViewport *port = &skrov_session_get_view(skrov_window_get_session(window))->port;
    SkrovPoint *probe = &editor->probe.position;
    if (tool == &skrov_tool_probe &&
        !skrov_rect_contains(skrov_viewport_get_visible(port), probe->x, probe->y))
        *probe = get_middle_of_view(window);
    if (tool == &skrov_tool_probe || tool == &skrov_tool_objects)
        skrov_window_show_page(window, tool == &skrov_tool_probe ? "ship" : "objects");
    tell(window);
}

static void choose_swatch(GSimpleAction *action, GVariant *index, gpointer window)
{
    int32_t swatch = g_variant_get_int32(index);
    if (swatch >= 0 && swatch < SKROV_SWATCH_AIR)
        skrov_editor_set_swatch(skrov_window_get_editor(window), swatch);
    tell(window);
}

static void change_size(GSimpleAction *action, GVariant *direction, gpointer window)
{
    SkrovEditor *editor = skrov_window_get_editor(window);
    SkrovOption option =
        editor->tool->options & SKROV_HAS(MARGIN) ? SKROV_OPTION_MARGIN : SKROV_OPTION_SIZE;
    int32_t size = editor->options[option];
    int32_t larger = size + 1 + size / 16;
    int32_t smaller = size - 1 - size / 17;
    skrov_editor_set_option(editor, option, g_variant_get_int32(direction) > 0 ? larger : smaller);
    tell(window);
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(SkrovClip) clip = skrov_selection_copy(take_editor(window)->selection);
    if (clip)
        skrov_clipboard_put(window, clip);
}

static void cut(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    copy(NULL, NULL, window);
    skrov_selection_fill(skrov_window_get_editor(window)->selection, SKROV_SWATCH_AIR);
}

static void on_clip(SkrovWindow *window, const SkrovClip *clip)
{
    SkrovSession *session = skrov_window_get_session(window);
    SkrovEditor *editor = skrov_window_get_editor(window);
    if (!skrov_session_may_edit(session))
        return;
    skrov_editor_set_tool(editor, &skrov_tool_select);
    skrov_selection_paste(editor->selection, clip,
                          editor->hovering ? editor->pointer.pixel : get_middle_of_view(window));
    if (clip->pixels->form == SKROV_FORM_SINGLE &&
        skrov_editor_get_level(editor)->form == SKROV_FORM_MASKED)
        skrov_session_notify(session, _("Of what was pasted, only black and pads are solid. To "
                                        "make all of it solid, press 5 and then Ctrl+F."));
    tell(window);
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_clipboard_fetch(window, on_clip);
}

static bool edits_objects(const SkrovEditor *editor)
{
    return editor->chosen->len > 0 &&
           (editor->tool == &skrov_tool_objects || !skrov_selection_get(editor->selection));
}

static void delete_selected(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovEditor *editor = take_editor(window);
    if (edits_objects(editor))
        skrov_objects_delete(editor);
    else
        skrov_selection_fill(editor->selection, SKROV_SWATCH_AIR);
}

static void say_if_full(SkrovWindow *window, bool added)
{
    if (!added)
        skrov_session_notify(skrov_window_get_session(window),
                             _("A level may have at most 10,000 objects"));
}

static void duplicate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    say_if_full(window, skrov_objects_duplicate(take_editor(window)));
}

static void add_object(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovEditor *editor = skrov_window_get_editor(window);
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    skrov_document_begin(editor->document, _("Add an object"));
    bool added = skrov_objects_place(editor, get_middle_of_view(window));
    skrov_document_commit(editor->document);
    say_if_full(window, added);
}

static void select_all(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovEditor *editor = take_editor(window);
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (editor->tool == &skrov_tool_objects)
        skrov_objects_choose_all(editor);
    else
        skrov_selection_set(
            editor->selection,
            skrov_stencil_new_rect(skrov_level_get_size(level), skrov_level_get_bounds(level)));
    tell(window);
}

static void select_none(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovEditor *editor = take_editor(window);
    skrov_selection_set(editor->selection, NULL);
    skrov_objects_choose_none(editor);
    tell(window);
}

static void fill_selection(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovEditor *editor = take_editor(window);
    skrov_selection_fill(editor->selection, editor->swatch);
}

static void transform(GSimpleAction *action, GVariant *name, gpointer window)
{
    static const char *const names[] = {[SKROV_FLIP_LEFT_RIGHT] = "flip-x",
                                        [SKROV_FLIP_TOP_BOTTOM] = "flip-y",
                                        [SKROV_TURN_CLOCKWISE] = "right",
                                        [SKROV_TURN_ANTICLOCKWISE] = "left",
                                        NULL};
    int32_t index = skrov_names_find(names, g_variant_get_string(name, NULL));
    if (index >= 0)
        skrov_selection_transform(take_editor(window)->selection, index);
}

static void crop(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_selection_crop(take_editor(window)->selection);
}

static void pin_probe(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovEditor *editor = skrov_window_get_editor(window);
    skrov_editor_show_probe(editor);
    g_array_append_val(editor->pins, editor->probe);
    tell(window);
}

static void unpin_probe(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    GArray *pins = skrov_window_get_editor(window)->pins;
    g_array_set_size(pins, pins->len - 1);
    tell(window);
}

/* Each press backs out of one thing. */
static void escape(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    SkrovEditor *editor = skrov_window_get_editor(window);
    SkrovFlightController *controller = skrov_window_get_flight_controller(window);
    skrov_window_focus_canvas(window);
    if (skrov_editor_cancel(editor)) {
        tell(window);
    } else if (skrov_flight_controller_get_present(controller)) {
        skrov_flight_controller_stop(controller);
    } else {
        editor->has_ruler = false;
        skrov_flight_controller_dismiss_comparison(controller);
        editor->has_probe &= editor->tool == &skrov_tool_probe;
        select_none(NULL, NULL, window);
    }
}

static void update(gpointer window, SkrovNews news)
{
    SkrovEditor *editor = skrov_window_get_editor(window);
    bool may = skrov_session_may_edit(skrov_window_get_session(window));
    bool selected = may && skrov_selection_get(editor->selection);
    skrov_action_enable(window, "paste select-all add-object", may);
    skrov_action_enable(window, "cut copy fill-selection transform crop", selected);
    skrov_action_enable(
        window, "undo",
        may && (editor->gesture.tool || skrov_document_peek(editor->document, SKROV_UNDO)));
    skrov_action_enable(window, "redo", may && skrov_document_peek(editor->document, SKROV_REDO));
    skrov_action_enable(window, "delete", selected || (may && edits_objects(editor)));
    skrov_action_enable(window, "duplicate", may && editor->chosen->len > 0);
    skrov_action_enable(window, "unpin-probe", editor->pins->len > 0);
    skrov_action_set_state(window, "tool", g_variant_new_string(editor->tool->id));
    skrov_action_set_state(window, "swatch", g_variant_new_int32((int32_t)editor->swatch));
}

void skrov_edit_actions_install(SkrovWindow *window)
{
    static const GActionEntry actions[] = {
        {"undo", undo},
        {"redo", redo},
        {"tool", choose_tool, "s", "''"},
        {"swatch", choose_swatch, "i", "0"},
        {"brush-size", change_size, "i"},
        {"cut", cut},
        {"copy", copy},
        {"paste", paste},
        {"delete", delete_selected},
        {"duplicate", duplicate},
        {"add-object", add_object},
        {"select-all", select_all},
        {"select-none", select_none},
        {"fill-selection", fill_selection},
        {"transform", transform, "s"},
        {"crop", crop},
        {"pin-probe", pin_probe},
        {"unpin-probe", unpin_probe},
        {"escape", escape},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    skrov_session_observe(skrov_window_get_session(window), SKROV_NEWS_EDITOR | SKROV_NEWS_FLIGHT,
                          update, window);
}
