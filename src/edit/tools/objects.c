#include "edit/objects.h"
#include "edit/tool.h"

#include <math.h>

enum {
    MOST_VERSIONS = 64
};

/* What a gesture holds on to. */
typedef enum {
    GRIP_NONE,
    GRIP_BODY,
    GRIP_VELOCITY,
    GRIP_BOX,
    GRIP_AREA,
} Grip;

typedef struct {
    Grip grip;
    /* The last scatter, which can be made again for as long as its objects stay as they are. */
    SkrovRect area;
    guint first;
    GPtrArray *
        versions; /* SkrovSettings: as the gesture left them, and since, for an undo to return to */
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_objects);
}

static Grip *get_grip(const SkrovEditor *editor)
{
    return &get_state(editor)->grip;
}

static void clear_state(gpointer state)
{
    g_clear_pointer(&((State *)state)->versions, g_ptr_array_unref);
}

static void scatter(SkrovEditor *editor, SkrovRect area)
{
    State *state = get_state(editor);
    clear_state(state);
    skrov_document_rewind(editor->document);
    *state = (State){GRIP_AREA, area, skrov_editor_get_level(editor)->settings->objects->len,
                     g_ptr_array_new_with_free_func((GDestroyNotify)skrov_settings_unref)};
    skrov_objects_scatter(editor, area);
    g_ptr_array_add(state->versions,
                    (gpointer)skrov_settings_ref(skrov_editor_get_level(editor)->settings));
}

static void scatter_again(SkrovEditor *editor, SkrovOption option)
{
    const State *state = get_state(editor);
    if ((option != SKROV_OPTION_COUNT && option != SKROV_OPTION_SEED) || editor->gesture.tool ||
        !state->versions ||
        !g_ptr_array_find(state->versions, skrov_editor_get_level(editor)->settings, NULL))
        return;
    skrov_objects_scatter_again(editor, state->area, state->first);
    if (state->versions->len > MOST_VERSIONS)
        g_ptr_array_remove_index(state->versions, 1);
    g_ptr_array_add(state->versions,
                    (gpointer)skrov_settings_ref(skrov_editor_get_level(editor)->settings));
}

static bool is_on_sprite(const SkrovPointer *pointer, SkrovVector centre, const SkrovSprite *sprite)
{
    return (fabs(pointer->x - centre.x) <= sprite->width / 2.0 &&
            fabs(pointer->y - centre.y) <= sprite->height / 2.0) ||
           skrov_pointer_is_near(pointer, centre.x, centre.y);
}

static Grip find_handle(const SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovPlacedBody box;
    if (skrov_objects_get_current_box(editor, &box) &&
        skrov_pointer_is_near(
            pointer, box.position.x + copysign(box.body.width / 2, pointer->x - box.position.x),
            box.position.y + copysign(box.body.height / 2, pointer->y - box.position.y)))
        return GRIP_BOX;

    const SkrovLevelObject *current = skrov_objects_get_current(editor);
    SkrovVector tip = current ? skrov_object_get_arrow_tip(&current->physics) : (SkrovVector){0};
    return current && skrov_pointer_is_near(pointer, tip.x, tip.y) ? GRIP_VELOCITY : GRIP_NONE;
}

/* Chooses the topmost object under the pointer, or else the ship. */
static bool choose_under(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const SkrovSettings *settings = skrov_editor_get_level(editor)->settings;
    for (guint i = settings->objects->len; i-- > 0;) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (!is_on_sprite(pointer, object->physics.position, object->sprite))
            continue;
        if (!pointer->constrain && !skrov_objects_is_chosen(editor, i))
            skrov_objects_choose_none(editor);
        skrov_objects_choose(editor, i);
        return true;
    }
    SkrovPoint start = skrov_level_get_start(skrov_editor_get_level(editor));
    skrov_objects_choose_none(editor);
    if (is_on_sprite(pointer, (SkrovVector){(float)start.x, (float)start.y}, settings->ship))
        skrov_objects_choose_ship(editor);
    return editor->ship_chosen;
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    Grip *grip = get_grip(editor);
    *grip = GRIP_NONE;
    if (pointer->erase) {
        skrov_objects_choose_none(editor);
        if (choose_under(editor, pointer))
            skrov_objects_delete(editor);
        return;
    }
    *grip = find_handle(editor, pointer);
    if (*grip != GRIP_NONE)
        return;

    if (choose_under(editor, pointer))
        *grip = GRIP_BODY;
    else if (editor->options.scatter)
        *grip = GRIP_AREA;
    else if (skrov_level_contains(skrov_editor_get_level(editor), pointer->pixel.x,
                                  pointer->pixel.y) &&
             skrov_objects_place(editor, pointer->pixel))
        *grip = GRIP_VELOCITY;
}

static void aim_arrow(SkrovObject *object, const SkrovPointer *pointer)
{
    double dx = pointer->x - object->position.x;
    double dy = pointer->y - object->position.y;
    double speed = fmax(hypot(dx, dy) - skrov_hull_get_radius(object->hull), 0) / SKROV_ARROW_TICKS;
    double angle = atan2(dy, dx);
    if (pointer->constrain)
        angle = round(angle / G_PI_4) * G_PI_4;
    /* Hundredths read well in the file, and adding zero turns −0 into 0. */
    object->velocity = (SkrovVector){(float)(round(speed * cos(angle) * 100) / 100 + 0.0),
                                     (float)(round(speed * sin(angle) * 100) / 100 + 0.0)};
    skrov_fields_clamp(skrov_object_fields, object);
}

static void drag_handle(SkrovEditor *editor, const SkrovPointer *pointer)
{
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_editor_get_level(editor)->settings);
    guint count = editor->chosen->len;
    SkrovObject *object =
        count > 0 ? &skrov_objects_get_chosen(editor, settings, count - 1)->physics : NULL;
    SkrovPlacedBody box;
    if (*get_grip(editor) == GRIP_BOX && skrov_objects_get_current_box(editor, &box)) {
        SkrovBody *body = object ? &object->body : &settings->ship_body;
        body->width = (float)round(2 * fabs(pointer->x - box.position.x));
        body->height = (float)round(2 * fabs(pointer->y - box.position.y));
        skrov_fields_clamp(skrov_box_fields, body);
    } else if (object) {
        aim_arrow(object, pointer);
    }
    skrov_document_set_settings(editor->document, settings);
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const SkrovGesture *gesture = &editor->gesture;
    const Grip *grip = get_grip(editor);
    if (*grip == GRIP_NONE || (pointer->x == gesture->last.x && pointer->y == gesture->last.y))
        return;
    if (*grip == GRIP_AREA) {
        scatter(editor, skrov_tool_get_dragged_rect(editor, pointer));
    } else if (*grip == GRIP_BODY) {
        skrov_document_rewind(editor->document);
        skrov_objects_shift(editor, skrov_tool_get_dragged(editor, pointer, (SkrovPoint){0, 0}));
    } else {
        drag_handle(editor, pointer);
    }
}

static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    if (editor->chosen->len == 0)
        return false;
    skrov_document_begin(editor->document, _("Move objects"));
    skrov_objects_shift(editor, offset);
    skrov_document_commit(editor->document);
    return true;
}

static void show_area(const SkrovEditor *editor, const SkrovPreview *preview)
{
    if (editor->gesture.tool && *get_grip(editor) == GRIP_AREA)
        preview->area(preview->data, skrov_tool_get_dragged_rect(editor, &editor->pointer));
}

const SkrovTool skrov_tool_objects = {
    .id = "objects",
    .label = N_("Objects"),
    .help = N_("Click to place an object. Drag it, its arrow or the corners of its box."),
    .options = SKROV_HAS(SCATTER) | SKROV_HAS(COUNT) | SKROV_HAS(SEED) | SKROV_HAS(GRID),
    .subject = SKROV_SUBJECT_OBJECTS,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .edits = true,
    .preview = show_area,
    .press = press,
    .drag = drag,
    .nudge = nudge,
    .option_changed = scatter_again,
};
