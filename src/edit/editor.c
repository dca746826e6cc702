#include "editor.h"

#include "base/signals.h"
#include "io/pictures/sprite-file.h"
#include "level/game/standard.h"
#include "level/shapes/shape-list.h"
#include "paint/kinds.h"
#include "tool.h"

G_DEFINE_FINAL_TYPE(SkrovEditor, skrov_editor, G_TYPE_OBJECT)

enum {
    PROP_TOOL = 1,
    PROP_SWATCH,
    PROP_ART,
    PROP_IN_GESTURE,
    PROP_POINTER,
    PROP_SELECTION,
    PROP_PROBE,
    PROP_PROBE_DEGREES,
    PROP_PINS,
    PROP_OBJECT_SPRITE,
    PROP_CHOSEN_OBJECTS,
    PROP_SHAPE,
    PROP_FIRST_OPTION,
    N_PROPS = PROP_FIRST_OPTION + SKROV_N_OPTIONS,
};

static GParamSpec *properties[N_PROPS];

static void notify(SkrovEditor *editor, guint property)
{
    g_object_notify_by_pspec(G_OBJECT(editor), properties[property]);
}

static gboolean clear_tool_state(gpointer key, gpointer state, gpointer data)
{
    const SkrovTool *tool = key;
    if (tool->clear_state)
        tool->clear_state(state);
    return TRUE;
}

SkrovToolOptions skrov_editor_get_tool_options(const SkrovEditor *editor, const SkrovTool *tool)
{
    const SkrovToolOptions *options =
        tool == editor->tool ? &editor->options : g_hash_table_lookup(editor->other_options, tool);
    return options ? *options : skrov_tool_options_initial();
}

void skrov_editor_set_tool_options(SkrovEditor *editor, const SkrovTool *tool,
                                   SkrovToolOptions options)
{
    if (tool != editor->tool) {
        g_hash_table_insert(editor->other_options, (gpointer)tool,
                            g_memdup2(&options, sizeof options));
        return;
    }
    editor->options = options;
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        notify(editor, PROP_FIRST_OPTION + option);
}

static void swap_tool(SkrovEditor *editor, const SkrovTool *tool)
{
    const SkrovTool *old = editor->tool;
    SkrovToolOptions options = skrov_editor_get_tool_options(editor, tool);
    editor->tool = tool;
    if (old)
        skrov_editor_set_tool_options(editor, old, editor->options);
    skrov_editor_set_tool_options(editor, tool, options);
}

void skrov_editor_set_tool(SkrovEditor *editor, const SkrovTool *tool)
{
    skrov_editor_cancel(editor);
    g_hash_table_foreach_remove(editor->tool_states, clear_tool_state, NULL);
    if (editor->draws_path) {
        editor->draws_path = false;
        notify(editor, PROP_CHOSEN_OBJECTS);
    }
    if (tool != editor->tool)
        swap_tool(editor, tool);
    if (skrov_tool_paints_art(tool))
        editor->painting_tool = tool;
    if (tool->activate)
        tool->activate(editor);
    notify(editor, PROP_TOOL);
}

bool skrov_editor_has_swatch(const SkrovEditor *editor, SkrovKind swatch)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    const SkrovGame *game = skrov_level_get_game(level);
    if (swatch == SKROV_SWATCH_START)
        return !game->problem && skrov_level_find_spawn_kind(level) == SKROV_NO_KIND;
    return swatch != SKROV_KIND_AIR && skrov_game_can_paint(game, level->form, swatch);
}

static bool has_only_harmless_rock(const SkrovLevel *level)
{
    return skrov_level_has_rims(level) && !skrov_level_has_cell(level, SKROV_CELL_HARMFUL);
}

void skrov_editor_reset_swatch(SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    editor->swatch =
        has_only_harmless_rock(level) ? SKROV_KIND_SOLID : skrov_level_find_wall_kind(level);
    notify(editor, PROP_SWATCH);
}

void skrov_editor_set_swatch(SkrovEditor *editor, SkrovKind swatch)
{
    if (!skrov_editor_has_swatch(editor, swatch))
        return;
    editor->swatch = swatch;
    if (editor->art.target == SKROV_TARGET_ART)
        skrov_editor_set_target(editor, SKROV_TARGET_TERRAIN);
    if (skrov_editor_swatch_is_spawn(editor))
        skrov_editor_cancel(editor);
    notify(editor, PROP_SWATCH);

    /* Choosing a swatch means wanting to paint with it. */
    const SkrovTool *tool = editor->tool;
    if (!tool->uses_swatch && !(tool->accepts_swatch && tool->accepts_swatch(editor, swatch)))
        skrov_editor_set_tool(editor, &skrov_tool_brush);
}

void skrov_editor_set_option(SkrovEditor *editor, SkrovOption option, int32_t value)
{
    int32_t old = skrov_tool_options_get(&editor->options, option);
    skrov_tool_options_set(&editor->options, option, value);
    notify(editor, PROP_FIRST_OPTION + option);
    if (editor->tool->option_changed && skrov_tool_options_get(&editor->options, option) != old)
        editor->tool->option_changed(editor, option);
}

void skrov_editor_set_probe(SkrovEditor *editor, SkrovProbePose pose)
{
    editor->probe = pose;
    editor->has_probe = true;
    notify(editor, PROP_PROBE);
    notify(editor, PROP_PROBE_DEGREES);
}

void skrov_editor_show_probe(SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    SkrovPoint middle = {level->width / 2, level->height / 2};
    if (!editor->has_probe)
        skrov_editor_set_probe(
            editor, (SkrovProbePose){level->has_spawn ? skrov_level_get_start(level) : middle,
                                     editor->probe.degrees});
}

void skrov_editor_hide_probe(SkrovEditor *editor)
{
    editor->has_probe = false;
    notify(editor, PROP_PROBE);
}

void skrov_editor_pin_probe(SkrovEditor *editor)
{
    skrov_editor_show_probe(editor);
    g_array_append_val(editor->pins, editor->probe);
    notify(editor, PROP_PINS);
}

void skrov_editor_unpin_probe(SkrovEditor *editor)
{
    g_array_set_size(editor->pins, MAX(editor->pins->len, 1) - 1);
    notify(editor, PROP_PINS);
}

void skrov_editor_set_object_sprite(SkrovEditor *editor, const SkrovSprite *sprite)
{
    g_autoptr(SkrovSprite) old = editor->object_sprite;
    editor->object_sprite = skrov_sprite_ref(sprite);
    if (g_str_equal(sprite->path, SKROV_BUILTIN_PREFIX "miner"))
        editor->object_role = SKROV_ROLE_PICKUP;
    else if (g_strv_contains(skrov_builtin_objects, sprite->path))
        editor->object_role = SKROV_ROLE_HAZARD;
    notify(editor, PROP_OBJECT_SPRITE);
}

void skrov_editor_set_object_role(SkrovEditor *editor, SkrovRole role)
{
    g_autoptr(SkrovSprite) sprite =
        skrov_sprite_load_or_stand_in(skrov_roles[role].sprite, SKROV_PLACEHOLDER_SPRITE);
    editor->object_role = role;
    skrov_editor_set_object_sprite(editor, sprite);
}

void skrov_editor_dismiss(SkrovEditor *editor)
{
    if (editor->tool->subject != SKROV_SUBJECT_PROBE)
        skrov_editor_hide_probe(editor);
    skrov_editor_set_tool(editor, editor->tool);
}

static void forget_missing_objects(SkrovEditor *editor)
{
    const SkrovSettings *settings = skrov_editor_get_level(editor)->settings;
    guint count = settings->objects->len;
    for (guint i = editor->chosen->len; i-- > 0;) {
        if (g_array_index(editor->chosen, guint, i) >= count)
            g_array_remove_index(editor->chosen, i);
    }
    const SkrovPath *path =
        editor->chosen->len == 0
            ? NULL
            : skrov_settings_get_object(
                  settings, g_array_index(editor->chosen, guint, editor->chosen->len - 1))
                  ->physics.path;
    if (!path || editor->chosen_point >= (int32_t)path->count)
        editor->chosen_point = -1;
    editor->draws_path &= editor->chosen->len > 0;
    notify(editor, PROP_CHOSEN_OBJECTS);
}

static void forget_missing_shape(SkrovEditor *editor)
{
    const GPtrArray *shapes = skrov_editor_get_level(editor)->settings->shapes;
    if (editor->shape >= (int32_t)shapes->len)
        editor->shape = -1;
    if (editor->shape < 0 ||
        editor->shape_point >= (int32_t)skrov_shapes_get(shapes, editor->shape)->count)
        editor->shape_point = -1;
    notify(editor, PROP_SHAPE);
}

static void on_document_changed(SkrovEditor *editor, const SkrovChange *change)
{
    /* First, since observers of any property may look at the chosen objects. */
    if (change->what & SKROV_CHANGE_SHAPES)
        forget_missing_shape(editor);
    if (change->what & SKROV_CHANGE_OBJECTS)
        forget_missing_objects(editor);
    /* Someone else has ended the transaction, as an undo or a reload does. */
    if (change->what & SKROV_CHANGE_HISTORY)
        skrov_editor_end_gesture(editor);
    if ((change->what & (SKROV_CHANGE_GAME | SKROV_CHANGE_SIZE)) &&
        !skrov_editor_has_swatch(editor, editor->swatch))
        skrov_editor_reset_swatch(editor);
}

static void on_selection_changed(gpointer editor)
{
    notify(editor, PROP_SELECTION);
}

void skrov_editor_set_document(SkrovEditor *editor, SkrovDocument *document)
{
    g_object_freeze_notify(G_OBJECT(editor));
    skrov_editor_cancel(editor);
    g_clear_pointer(&editor->selection, skrov_selection_free);
    g_set_object(&editor->document, document);
    g_signal_group_set_target(editor->document_signals, document);
    editor->selection = skrov_selection_new(document, on_selection_changed, editor);

    skrov_editor_reset_swatch(editor);
    editor->art.clone_state = SKROV_CLONE_UNSET;
    g_clear_pointer(&editor->art.original, skrov_level_free);
    editor->probe = (SkrovProbePose){0};
    editor->hovering = editor->has_probe = editor->ship_chosen = false;
    g_array_set_size(editor->pins, 0);
    g_array_set_size(editor->chosen, 0);
    editor->chosen_point = editor->shape = editor->shape_point = -1;
    skrov_editor_set_tool(editor, &skrov_tool_brush);
    for (guint property = 1; property < PROP_FIRST_OPTION; property++)
        notify(editor, property);
    g_object_thaw_notify(G_OBJECT(editor));
}

SkrovEditor *skrov_editor_new(SkrovDocument *document)
{
    SkrovEditor *editor = g_object_new(SKROV_TYPE_EDITOR, NULL);
    skrov_editor_set_document(editor, document);
    return editor;
}

static gconstpointer get_pointer_property(const SkrovEditor *editor, guint id)
{
    const gconstpointer values[] = {
        [PROP_TOOL] = editor->tool,
        [PROP_ART] = &editor->art,
        [PROP_POINTER] = editor->hovering ? &editor->pointer : NULL,
        [PROP_SELECTION] = skrov_selection_get(editor->selection),
        [PROP_PROBE] = editor->has_probe ? &editor->probe : NULL,
        [PROP_PINS] = editor->pins,
        [PROP_OBJECT_SPRITE] = editor->object_sprite,
        [PROP_CHOSEN_OBJECTS] = editor->chosen,
    };
    return values[id];
}

static void skrov_editor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const SkrovEditor *editor = SKROV_EDITOR(object);
    if (id >= PROP_FIRST_OPTION && G_VALUE_HOLDS_BOOLEAN(value))
        g_value_set_boolean(value,
                            skrov_tool_options_get(&editor->options, id - PROP_FIRST_OPTION));
    else if (id >= PROP_FIRST_OPTION)
        g_value_set_int(value, skrov_tool_options_get(&editor->options, id - PROP_FIRST_OPTION));
    else if (id == PROP_SWATCH)
        g_value_set_int(value, (int)editor->swatch);
    else if (id == PROP_SHAPE)
        g_value_set_int(value, editor->shape);
    else if (id == PROP_IN_GESTURE)
        g_value_set_boolean(value, editor->gesture.tool != NULL);
    else if (id == PROP_PROBE_DEGREES)
        g_value_set_double(value, editor->probe.degrees);
    else
        g_value_set_pointer(value, (gpointer)get_pointer_property(editor, id));
}

static void skrov_editor_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
    SkrovEditor *editor = SKROV_EDITOR(object);
    if (id == PROP_PROBE_DEGREES) {
        skrov_editor_show_probe(editor);
        skrov_editor_set_probe(editor,
                               (SkrovProbePose){editor->probe.position, g_value_get_double(value)});
    } else {
        skrov_editor_set_option(editor, id - PROP_FIRST_OPTION,
                                G_VALUE_HOLDS_BOOLEAN(value) ? g_value_get_boolean(value)
                                                             : g_value_get_int(value));
    }
}

static void skrov_editor_finalize(GObject *object)
{
    SkrovEditor *editor = SKROV_EDITOR(object);
    g_hash_table_foreach_remove(editor->tool_states, clear_tool_state, NULL);
    g_hash_table_unref(editor->tool_states);
    g_hash_table_unref(editor->other_options);
    g_object_unref(editor->document_signals);
    skrov_selection_free(editor->selection);
    skrov_art_brush_clear(&editor->art);
    skrov_move_run_clear(&editor->shape_moves);
    skrov_sprite_unref(editor->object_sprite);
    g_array_unref(editor->pins);
    g_array_unref(editor->chosen);
    g_object_unref(editor->document);
    G_OBJECT_CLASS(skrov_editor_parent_class)->finalize(object);
}

static GParamSpec *new_option_property(const SkrovOptionInfo *info)
{
    return info->type == SKROV_OPTION_TYPE_SWITCH
               ? g_param_spec_boolean(info->id, NULL, NULL, info->initial, SKROV_PARAM_READWRITE)
               : g_param_spec_int(info->id, NULL, NULL, info->min, info->max, info->initial,
                                  SKROV_PARAM_READWRITE);
}

static void skrov_editor_class_init(SkrovEditorClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = skrov_editor_get_property;
    object_class->set_property = skrov_editor_set_property;
    object_class->finalize = skrov_editor_finalize;

    properties[PROP_TOOL] = skrov_param_spec_new("tool", G_TYPE_POINTER);
    properties[PROP_SWATCH] = skrov_param_spec_new("swatch", G_TYPE_INT);
    properties[PROP_ART] = skrov_param_spec_new("art", G_TYPE_POINTER);
    properties[PROP_IN_GESTURE] = skrov_param_spec_new("in-gesture", G_TYPE_BOOLEAN);
    properties[PROP_POINTER] = skrov_param_spec_new("pointer", G_TYPE_POINTER);
    properties[PROP_SELECTION] = skrov_param_spec_new("selection", G_TYPE_POINTER);
    properties[PROP_PROBE] = skrov_param_spec_new("probe", G_TYPE_POINTER);
    properties[PROP_PINS] = skrov_param_spec_new("pins", G_TYPE_POINTER);
    properties[PROP_OBJECT_SPRITE] = skrov_param_spec_new("object-sprite", G_TYPE_POINTER);
    properties[PROP_CHOSEN_OBJECTS] = skrov_param_spec_new("chosen-objects", G_TYPE_POINTER);
    properties[PROP_SHAPE] = skrov_param_spec_new("shape", G_TYPE_INT);
    properties[PROP_PROBE_DEGREES] =
        g_param_spec_double("probe-degrees", NULL, NULL, -180, 180, 0, SKROV_PARAM_READWRITE);
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        properties[PROP_FIRST_OPTION + option] = new_option_property(&skrov_options[option]);
    g_object_class_install_properties(object_class, N_PROPS, properties);
    skrov_signal_new(class, "refused", G_TYPE_STRING);
}

static void skrov_editor_init(SkrovEditor *editor)
{
    skrov_art_brush_init(&editor->art);
    editor->tool_states = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    editor->pins = g_array_new(FALSE, FALSE, sizeof(SkrovProbePose));
    editor->chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    editor->object_sprite =
        skrov_sprite_load_or_stand_in(SKROV_BUILTIN_PREFIX "rock", SKROV_PLACEHOLDER_SPRITE);
    editor->other_options = g_hash_table_new_full(NULL, NULL, NULL, g_free);

    editor->document_signals = g_signal_group_new(SKROV_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(editor->document_signals, "changed",
                                   G_CALLBACK(on_document_changed), editor);
}
