/* Marks areas of a level as inside or outside, whatever their terrain. */
#include "edit/decor.h"
#include "freehand.h"

typedef struct {
    guint chosen; /* one more than its index; 0 for none */
    bool is_held;
    SkrovZone held; /* as it was at the press */
    SkrovFreehand outline;
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_zone);
}

static const SkrovDecor *get_decor(const SkrovEditor *editor)
{
    return &skrov_editor_get_level(editor)->settings->decor;
}

const SkrovZone *skrov_editor_get_zone(const SkrovEditor *editor)
{
    guint chosen = editor->tool == &skrov_tool_zone ? get_state(editor)->chosen : 0;
    return chosen > 0 && chosen <= get_decor(editor)->zones->len
               ? skrov_decor_get_zone(get_decor(editor), chosen - 1)
               : NULL;
}

/* With the chosen zone replaced, added or, for NULL, removed. */
static SkrovSettings *new_settings(const SkrovEditor *editor, const SkrovZone *zone)
{
    SkrovSettings *settings = skrov_settings_copy(skrov_editor_get_level(editor)->settings);
    GArray *zones = settings->decor.zones;
    guint index = get_state(editor)->chosen - 1;
    if (index < zones->len)
        g_array_remove_index(zones, index);
    if (zone)
        g_array_insert_vals(zones, index, zone, 1);
    return settings;
}

/* As an undo step of its own. */
static void put(SkrovEditor *editor, const SkrovZone *zone)
{
    g_autoptr(SkrovSettings) settings = new_settings(editor, zone);
    skrov_editor_end_gesture(editor);
    skrov_document_begin(editor->document, _(skrov_tool_zone.label));
    skrov_document_set_settings(editor->document, settings);
    skrov_document_commit(editor->document);
}

static void change(SkrovEditor *editor, const char *label, const SkrovZone *zone)
{
    g_autoptr(SkrovSettings) settings = new_settings(editor, zone);
    skrov_document_change_settings(editor->document, label, settings);
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    const SkrovZone *chosen = skrov_editor_get_zone(editor);
    skrov_freehand_clear(&state->outline);
    state->is_held = chosen && !pointer->erase && !pointer->constrain &&
                     skrov_zone_contains(chosen, pointer->pixel);
    if (state->is_held)
        state->held = *chosen;
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    SkrovPoint from = editor->gesture.start.pixel;
    if (state->is_held)
        return;
    if (editor->gesture.start.constrain) {
        skrov_freehand_clear(&state->outline);
        skrov_freehand_add(&state->outline, (SkrovPoint){from.x, pointer->pixel.y});
        skrov_freehand_add(&state->outline, from);
        skrov_freehand_add(&state->outline, (SkrovPoint){pointer->pixel.x, from.y});
    }
    skrov_freehand_add(&state->outline, pointer->pixel);
}

static SkrovZone get_dragged(const SkrovEditor *editor)
{
    SkrovZone zone = get_state(editor)->held;
    SkrovPoint offset = skrov_tool_get_dragged(editor, &editor->pointer, (SkrovPoint){0, 0});
    skrov_zone_transform(&zone, skrov_affine_shift(offset.x, offset.y));
    return zone;
}

static void add_outlined(SkrovEditor *editor)
{
    State *state = get_state(editor);
    g_autoptr(GError) error = NULL;
    if (get_decor(editor)->zones->len == SKROV_MAX_ZONES) {
        skrov_fail(&error, SKROV_ERROR_TOO_LARGE, NULL, _("a level may have at most %d zones"),
                   SKROV_MAX_ZONES);
        skrov_editor_refuse(editor, error);
        return;
    }
    skrov_freehand_simplify(&state->outline, SKROV_MAX_ZONE_POINTS);
    SkrovZone zone = {editor->options.outside == editor->gesture.start.erase,
                      (int32_t)state->outline.points->len};
    memcpy(zone.points, state->outline.points->data, zone.count * sizeof *zone.points);
    state->chosen = get_decor(editor)->zones->len + 1;
    put(editor, &zone);
    state->chosen = 0;
}

static void click(SkrovEditor *editor, SkrovPoint at)
{
    State *state = get_state(editor);
    state->chosen = get_decor(editor)->zones->len;
    while (state->chosen > 0 && !skrov_zone_contains(skrov_editor_get_zone(editor), at))
        state->chosen--;
    if (state->chosen && editor->gesture.start.erase) {
        put(editor, NULL);
        state->chosen = 0;
    } else if (state->chosen) {
        skrov_editor_set_option(editor, SKROV_OPTION_OUTSIDE,
                                !skrov_editor_get_zone(editor)->is_inside);
    }
}

/* A zone may be as large as the level, so it is redrawn only when it is let go. */
static void release(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    if (state->is_held) {
        SkrovZone zone = get_dragged(editor);
        put(editor, &zone);
    } else if (skrov_freehand_has_area(&state->outline)) {
        add_outlined(editor);
    } else {
        click(editor, pointer->pixel);
    }
    g_object_notify(G_OBJECT(editor), "art");
}

static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    if (!skrov_editor_get_zone(editor))
        return false;
    SkrovZone zone = *skrov_editor_get_zone(editor);
    skrov_zone_transform(&zone, skrov_affine_shift(offset.x, offset.y));
    change(editor, _("Move a zone"), &zone);
    return true;
}

static bool remove_chosen(SkrovEditor *editor)
{
    if (!skrov_editor_get_zone(editor))
        return false;
    put(editor, NULL);
    get_state(editor)->chosen = 0;
    return true;
}

static void option_changed(SkrovEditor *editor, SkrovOption option)
{
    if (option != SKROV_OPTION_OUTSIDE || editor->gesture.tool || !skrov_editor_get_zone(editor))
        return;
    SkrovZone zone = *skrov_editor_get_zone(editor);
    zone.is_inside = !editor->options.outside;
    change(editor, _("Change a zone"), &zone);
}

static void show_zones(const SkrovEditor *editor, const SkrovPreview *preview)
{
    const State *state = get_state(editor);
    bool is_dragged = editor->gesture.tool && state->is_held;
    for (guint i = 0; i < get_decor(editor)->zones->len; i++) {
        bool is_chosen = i + 1 == state->chosen;
        SkrovZone zone = is_chosen && is_dragged ? get_dragged(editor)
                                                 : *skrov_decor_get_zone(get_decor(editor), i);
        skrov_preview_polygon(preview, zone.points, zone.count);
        if (is_chosen)
            preview->outline(preview->data, skrov_zone_get_bounds(&zone));
    }
    if (editor->gesture.tool)
        skrov_freehand_preview(&state->outline, preview);
}

static void clear_state(gpointer state)
{
    skrov_freehand_clear(&((State *)state)->outline);
}

const SkrovTool skrov_tool_zone = {
    .id = "zone",
    .label = N_("Inside or outside"),
    .help = N_("Draw round an area to make it inside, or with the right button outside. Shift "
               "draws a rectangle."),
    .options = SKROV_HAS(OUTSIDE) | SKROV_HAS(GRID),
    .state_size = sizeof(State),

    .freehand = true,
    .press = press,
    .drag = drag,
    .release = release,
    .nudge = nudge,
    .remove = remove_chosen,
    .option_changed = option_changed,
    .preview = show_zones,
    .clear_state = clear_state,
};
