#include "edit/shapes/chosen.h"
#include "edit/tool.h"
#include "groups.h"

static void bring_into_view(SkrovActions *actions)
{
    const SkrovEditor *editor = skrov_actions_get_editor(actions);
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    SkrovView *view = skrov_actions_get_view(actions);
    if (!shape)
        return;
    SkrovPoint at = skrov_shape_get_point(shape, MAX(editor->shape_point, 0));
    if (!skrov_rect_contains(skrov_viewport_get_visible(skrov_view_get_viewport(view)), at.x, at.y))
        skrov_view_centre_on(view, (SkrovPlace){at.x, at.y});
}

static void next_shape(GSimpleAction *action, GVariant *direction, gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    skrov_editor_set_tool(editor, &skrov_tool_shapes);
    skrov_chosen_shape_step(editor, g_variant_get_int32(direction));
    bring_into_view(actions);
}

static void next_point(GSimpleAction *action, GVariant *direction, gpointer actions)
{
    skrov_chosen_shape_step_point(skrov_actions_get_editor(actions),
                                  g_variant_get_int32(direction));
    bring_into_view(actions);
}

static void add_point(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_chosen_shape_add_point(skrov_actions_get_editor(actions));
}

static void reorder(GSimpleAction *action, GVariant *direction, gpointer actions)
{
    skrov_chosen_shape_reorder(skrov_actions_get_editor(actions), g_variant_get_int32(direction));
}

static void flatten(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_chosen_shape_flatten(skrov_actions_get_editor(actions));
}

static void clear_strokes(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_chosen_shape_clear_strokes(skrov_actions_get_editor(actions));
}

static void update(gpointer actions)
{
    const SkrovEditor *editor = skrov_actions_get_editor(actions);
    bool may = skrov_session_may_edit(skrov_actions_get_session(actions));
    const SkrovLevelShape *shape =
        may && editor->tool == &skrov_tool_shapes ? skrov_chosen_shape_get(editor) : NULL;
    skrov_actions_enable(actions, "next-shape",
                         may && skrov_editor_get_level(editor)->settings->shapes->len > 0);
    skrov_actions_enable(actions, "reorder-shape flatten-shape clear-strokes", shape != NULL);
    skrov_actions_enable(actions, "next-point add-point",
                         shape && shape->type != SKROV_SHAPE_TYPE_PAD);
}

void skrov_shape_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {
        {"next-shape", next_shape, "i"}, {"next-point", next_point, "i"},
        {"add-point", add_point},        {"reorder-shape", reorder, "i"},
        {"flatten-shape", flatten},      {"clear-strokes", clear_strokes},
    };
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
    skrov_object_watch(skrov_actions_get_session(actions), "editable", update, actions);
    skrov_object_watch(skrov_actions_get_editor(actions), "tool shape", update, actions);
    update(actions);
}
