#include "clipboard.h"
#include "edit/mission/mission.h"
#include "edit/sculpting.h"
#include "edit/shapes/chosen.h"
#include "edit/tool.h"
#include "groups.h"

/* For an action that changes the level: a gesture under way gives way to it. */
static SkrovEditor *take_editor(SkrovActions *actions)
{
    skrov_editor_cancel(skrov_actions_get_editor(actions));
    return skrov_actions_get_editor(actions);
}

static SkrovPoint get_middle_of_view(SkrovActions *actions)
{
    SkrovPlace middle =
        skrov_viewport_get_centre(skrov_view_get_viewport(skrov_actions_get_view(actions)));
    return (SkrovPoint){(int32_t)middle.x, (int32_t)middle.y};
}

static void bring_probe_into_view(SkrovActions *actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    SkrovRect visible =
        skrov_viewport_get_visible(skrov_view_get_viewport(skrov_actions_get_view(actions)));
    if (!skrov_rect_contains(visible, editor->probe.position.x, editor->probe.position.y))
        skrov_editor_set_probe(
            editor, (SkrovProbePose){get_middle_of_view(actions), editor->probe.degrees});
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    if (!skrov_editor_cancel(skrov_actions_get_editor(actions)))
        skrov_document_walk(skrov_actions_get_editor(actions)->document, SKROV_UNDO);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_document_walk(take_editor(actions)->document, SKROV_REDO);
}

static void choose_tool(GSimpleAction *action, GVariant *id, gpointer actions)
{
    const SkrovTool *tool = skrov_tool_find(g_variant_get_string(id, NULL));
    if (!tool)
        return;
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    skrov_editor_set_tool(editor, tool);
    /* Otherwise the tool that was just asked for would move the spawn. */
    if (tool->uses_swatch && skrov_editor_swatch_is_spawn(editor))
        skrov_editor_reset_swatch(editor);
    if (tool->subject == SKROV_SUBJECT_PROBE) {
        bring_probe_into_view(actions);
    } else if (tool->subject == SKROV_SUBJECT_OBJECTS) {
        skrov_actions_activate(actions, "show-page", g_variant_new_string("objects"));
    }
}

static bool shows_hull(SkrovActions *actions)
{
    return skrov_flight_controller_get_present(skrov_actions_get_flight_controller(actions))
               ? skrov_view_shows(skrov_actions_get_view(actions), &skrov_overlay_hull)
               : skrov_actions_get_editor(actions)->has_probe;
}

/* That of the ship in flight, and otherwise the probe. */
static void toggle_hull(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    if (skrov_flight_controller_get_present(skrov_actions_get_flight_controller(actions))) {
        skrov_view_set_overlay(skrov_actions_get_view(actions), &skrov_overlay_hull,
                               !shows_hull(actions));
    } else if (!editor->has_probe) {
        skrov_actions_activate(actions, "tool", g_variant_new_string(skrov_tool_probe.id));
    } else {
        if (editor->tool == &skrov_tool_probe)
            skrov_editor_set_tool(editor, editor->painting_tool);
        skrov_editor_hide_probe(editor);
    }
}

static void choose_swatch(GSimpleAction *action, GVariant *index, gpointer actions)
{
    skrov_editor_set_swatch(skrov_actions_get_editor(actions), g_variant_get_int32(index));
}

static bool edits_shape(const SkrovEditor *editor)
{
    return editor->tool->subject == SKROV_SUBJECT_SHAPES && skrov_chosen_shape_get(editor);
}

static void change_size(GSimpleAction *action, GVariant *direction, gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    if (edits_shape(editor)) {
        skrov_chosen_shape_set_width(editor, skrov_chosen_shape_get_width(editor) +
                                                 (g_variant_get_int32(direction) > 0 ? 2 : -2));
        return;
    }
    SkrovOptions has = editor->tool->options;
    SkrovOption option = has & SKROV_HAS(MARGIN)    ? SKROV_OPTION_MARGIN
                         : has & SKROV_HAS(REACH)   ? SKROV_OPTION_REACH
                         : has & SKROV_HAS(AMOUNT)  ? SKROV_OPTION_AMOUNT
                         : has & SKROV_HAS(LETTERS) ? SKROV_OPTION_LETTERS
                                                    : SKROV_OPTION_SIZE;
    int32_t size = skrov_tool_options_get(&editor->options, option);
    int32_t larger = size + 1 + size / 16;
    int32_t smaller = size - 1 - size / 17;
    skrov_editor_set_option(editor, option, g_variant_get_int32(direction) > 0 ? larger : smaller);
}

static bool edits_objects(const SkrovEditor *editor)
{
    return editor->chosen->len > 0 && (editor->tool->subject == SKROV_SUBJECT_OBJECTS ||
                                       !skrov_selection_get(editor->selection));
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = take_editor(actions);
    const SkrovStencil *selected = skrov_selection_get(editor->selection);
    g_autoptr(SkrovObjectGroup) objects = edits_objects(editor) ? skrov_objects_copy(editor) : NULL;
    if (objects)
        skrov_clipboard_put_objects(actions, objects);
    else if (selected)
        skrov_clipboard_put(actions, skrov_editor_get_level(editor), selected);
}

static void delete_whole(SkrovEditor *editor)
{
    if (edits_objects(editor))
        skrov_objects_delete(editor);
    else
        skrov_selection_fill(editor->selection, SKROV_KIND_AIR);
}

static void cut(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    copy(NULL, NULL, actions);
    delete_whole(skrov_actions_get_editor(actions));
}

static SkrovPoint get_paste_place(SkrovActions *actions)
{
    const SkrovEditor *editor = skrov_actions_get_editor(actions);
    return editor->hovering ? editor->pointer.pixel : get_middle_of_view(actions);
}

static void on_clip(SkrovActions *actions, const SkrovClip *clip)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    if (!skrov_session_may_edit(session))
        return;
    skrov_editor_set_tool(editor, &skrov_tool_select);
    g_autoptr(GError) error = NULL;
    if (!skrov_selection_paste(editor->selection, clip, get_paste_place(actions), &error))
        skrov_editor_refuse(editor, error);
    else if (clip->pixels->form == SKROV_FORM_SINGLE &&
             skrov_editor_get_level(editor)->form == SKROV_FORM_MASKED)
        skrov_session_show_hint(
            session, _("Of what was pasted, only black and pads are solid. To "
                       "make all of it solid, press {swatch.5} and then {win.fill-selection}."));
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    g_autoptr(SkrovObjectGroup) objects = skrov_clipboard_dup_objects(actions);
    if (!objects) {
        skrov_clipboard_fetch(actions, on_clip);
        return;
    }
    skrov_actions_activate(actions, "tool", g_variant_new_string(skrov_tool_objects.id));
    skrov_objects_paste(skrov_actions_get_editor(actions), objects, get_paste_place(actions));
}

static void delete_selected(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = take_editor(actions);
    if (editor->tool->remove && editor->tool->remove(editor))
        return;
    if (edits_shape(editor))
        skrov_chosen_shape_delete(editor);
    else if (editor->tool->subject == SKROV_SUBJECT_OBJECTS && editor->chosen_point >= 0)
        skrov_mission_remove_point(editor, editor->chosen_point);
    else
        delete_whole(editor);
}

static void duplicate(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = take_editor(actions);
    if (edits_shape(editor))
        skrov_chosen_shape_duplicate(editor);
    else
        skrov_objects_duplicate(editor);
}

static void add_object(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    skrov_document_begin(editor->document, _("Add an object"));
    skrov_objects_place(editor, get_middle_of_view(actions));
    skrov_document_commit(editor->document);
}

static void choose_role(GSimpleAction *action, GVariant *index, gpointer actions)
{
    int32_t role = g_variant_get_int32(index);
    if (role < 0 || role >= SKROV_N_ROLES)
        return;
    skrov_editor_set_object_role(skrov_actions_get_editor(actions), role);
    skrov_actions_activate(actions, "tool", g_variant_new_string(skrov_tool_objects.id));
}

static void toggle_path_drawing(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    bool draws = !editor->draws_path;
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    skrov_mission_draw_path(editor, draws);
    skrov_actions_focus_canvas(actions);
    if (draws)
        skrov_session_show_hint(skrov_actions_get_session(actions),
                                _("Click each point of the path, and then press {win.escape}"));
}

static void select_all(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = take_editor(actions);
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (editor->tool->subject == SKROV_SUBJECT_OBJECTS)
        skrov_objects_choose_all(editor);
    else
        skrov_selection_set(
            editor->selection,
            skrov_stencil_new_rect(skrov_level_get_size(level), skrov_level_get_bounds(level)));
}

static void select_none(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = take_editor(actions);
    skrov_selection_set(editor->selection, NULL);
    skrov_objects_choose_none(editor);
    skrov_chosen_shape_set(editor, -1, -1);
}

static void fill_selection(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_editor_fill_selection(take_editor(actions));
}

static void transform(GSimpleAction *action, GVariant *name, gpointer actions)
{
    static const char *const names[] = {[SKROV_FLIP_LEFT_RIGHT] = "flip-x",
                                        [SKROV_FLIP_TOP_BOTTOM] = "flip-y",
                                        [SKROV_TURN_CLOCKWISE] = "right",
                                        [SKROV_TURN_ANTICLOCKWISE] = "left",
                                        NULL};
    int32_t index = skrov_names_find(names, g_variant_get_string(name, NULL));
    if (index >= 0)
        skrov_selection_transform(take_editor(actions)->selection, index);
}

static const char *const sculpt_names[] = {[SKROV_SCULPT_GROW] = "grow",
                                           [SKROV_SCULPT_SHRINK] = "shrink",
                                           [SKROV_SCULPT_SMOOTH] = "smooth",
                                           NULL};

static void sculpt_rock(GSimpleAction *action, GVariant *name, gpointer actions)
{
    int32_t how = skrov_names_find(sculpt_names, g_variant_get_string(name, NULL));
    if (how >= 0)
        skrov_editor_sculpt_rock(take_editor(actions), how);
}

static void sculpt_selection(GSimpleAction *action, GVariant *name, gpointer actions)
{
    int32_t how = skrov_names_find(sculpt_names, g_variant_get_string(name, NULL));
    if (how >= 0)
        skrov_editor_sculpt_selection(take_editor(actions), how);
}

static void paint_into_next(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    skrov_editor_set_option(editor, SKROV_OPTION_INTO,
                            (editor->options.into + 1) %
                                (skrov_options[SKROV_OPTION_INTO].max + 1));
}

static void crop(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    const SkrovStencil *selected = skrov_selection_get(take_editor(actions)->selection);
    if (selected)
        skrov_reframe(actions, _("Crop"), skrov_stencil_get_bounds(selected));
}

static void pin_probe(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_editor_pin_probe(skrov_actions_get_editor(actions));
}

static void unpin_probe(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_editor_unpin_probe(skrov_actions_get_editor(actions));
}

/* Each press backs out of one thing. */
static void escape(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    SkrovFlightController *controller = skrov_actions_get_flight_controller(actions);
    skrov_actions_focus_canvas(actions);
    if (skrov_editor_cancel(editor))
        return;
    if (editor->draws_path) {
        skrov_mission_draw_path(editor, false);
    } else if (skrov_flight_controller_get_present(controller)) {
        skrov_flight_controller_stop(controller);
    } else {
        skrov_editor_dismiss(editor);
        skrov_flight_controller_dismiss_comparison(controller);
        select_none(NULL, NULL, actions);
    }
}

static void update(gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    bool may = skrov_session_may_edit(skrov_actions_get_session(actions));
    bool selected = may && skrov_selection_get(editor->selection);
    skrov_actions_enable(actions, "paste select-all add-object", may);
    skrov_actions_enable(actions, "fill-selection transform crop sculpt-rock sculpt-selection",
                         selected);
    skrov_actions_enable(actions, "paint-into", editor->tool->options & SKROV_HAS(INTO));
    skrov_actions_enable(
        actions, "undo",
        may && (editor->gesture.tool || skrov_document_peek(editor->document, SKROV_UNDO)));
    skrov_actions_enable(actions, "redo", may && skrov_document_peek(editor->document, SKROV_REDO));
    skrov_actions_enable(actions, "cut copy", selected || (may && edits_objects(editor)));
    skrov_actions_enable(actions, "delete",
                         selected || (may && (edits_objects(editor) || edits_shape(editor) ||
                                              editor->tool->remove)));
    skrov_actions_enable(actions, "duplicate",
                         may && (editor->chosen->len > 0 || edits_shape(editor)));
    skrov_actions_enable(actions, "draw-path", may && editor->chosen->len > 0);
    skrov_actions_enable(actions, "unpin-probe", editor->pins->len > 0);
    skrov_actions_set_state(actions, "hull", g_variant_new_boolean(shows_hull(actions)));
    skrov_actions_set_state(actions, "role", g_variant_new_int32((int32_t)editor->object_role));
    skrov_actions_set_state(actions, "draw-path", g_variant_new_boolean(editor->draws_path));
    skrov_actions_set_state(actions, "tool", g_variant_new_string(editor->tool->id));
    skrov_actions_set_state(actions, "swatch", g_variant_new_int32((int32_t)editor->swatch));
}

void skrov_edit_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {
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
        {"role", choose_role, "i", "0"},
        {"draw-path", toggle_path_drawing, NULL, "false"},
        {"select-all", select_all},
        {"select-none", select_none},
        {"fill-selection", fill_selection},
        {"transform", transform, "s"},
        {"sculpt-rock", sculpt_rock, "s"},
        {"sculpt-selection", sculpt_selection, "s"},
        {"paint-into", paint_into_next},
        {"crop", crop},
        {"hull", toggle_hull, NULL, "false"},
        {"pin-probe", pin_probe},
        {"unpin-probe", unpin_probe},
        {"escape", escape},
    };
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
    skrov_object_watch(skrov_actions_get_session(actions), "editable undo-label redo-label", update,
                       actions);
    skrov_object_watch(
        skrov_actions_get_editor(actions),
        "tool swatch in-gesture selection probe pins chosen-objects object-sprite shape", update,
        actions);
    skrov_object_watch(skrov_actions_get_view(actions), "overlays", update, actions);
    update(actions);
}
