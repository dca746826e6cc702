#include "edit/objects.h"
#include "edit/mission/handles.h"
#include "edit/mission/mission.h"
#include "edit/mission/names.h"
#include "edit/mission/path.h"
#include "edit/mission/snap.h"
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
    GRIP_POINT,
    GRIP_LINK,
    GRIP_NEW_DOOR, /* which a drag draws from end to end */
} Grip;

typedef struct {
    Grip grip;
    SkrovSettings *pressed; /* as the press left them; each move starts again from these */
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
    g_clear_pointer(&((State *)state)->pressed, skrov_settings_unref);
}

static void scatter(SkrovEditor *editor, SkrovRect area)
{
    State *state = get_state(editor);
    clear_state(state);
    skrov_document_rewind(editor->document);
    *state = (State){GRIP_AREA, NULL, area, skrov_editor_get_level(editor)->settings->objects->len,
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

static const SkrovSettings *get_settings(const SkrovEditor *editor)
{
    return skrov_editor_get_level(editor)->settings;
}

static bool is_over(const SkrovPointer *pointer, SkrovVector centre, SkrovVector size)
{
    /* A thin door must not be hard to hit. */
    double least = SKROV_HANDLE_REACH / pointer->zoom;
    return fabs(pointer->x - centre.x) <= fmax(size.x / 2.0, least) &&
           fabs(pointer->y - centre.y) <= fmax(size.y / 2.0, least);
}

/* The index of the topmost object under the pointer, or -1. */
static int32_t find_under(const SkrovSettings *settings, const SkrovPointer *pointer,
                          bool only_doors)
{
    for (int32_t i = (int32_t)settings->objects->len; i-- > 0;) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        SkrovRole role = object->behaviour.role;
        SkrovBody body = object->physics.body;
        bool in_box =
            role != SKROV_ROLE_HAZARD && body.shape == SKROV_SHAPE_BOX &&
            is_over(pointer, object->physics.position, (SkrovVector){body.width, body.height});
        if ((!only_doors || role == SKROV_ROLE_DOOR) &&
            (in_box ||
             is_over(pointer, object->physics.position, skrov_level_object_get_size(object))))
            return i;
    }
    return -1;
}

/* Chooses the topmost object under the pointer, or else the ship. */
static bool choose_under(SkrovEditor *editor, const SkrovPointer *pointer)
{
    int32_t index = find_under(get_settings(editor), pointer, false);
    if (index < 0 || (!pointer->constrain && !skrov_objects_is_chosen(editor, index)))
        skrov_objects_choose_none(editor);
    SkrovPoint start = skrov_level_get_start(skrov_editor_get_level(editor));
    const SkrovSprite *ship = get_settings(editor)->ship;
    if (index >= 0)
        skrov_objects_choose(editor, index);
    else if (is_over(pointer, (SkrovVector){(float)start.x, (float)start.y},
                     (SkrovVector){(float)ship->width, (float)ship->height}))
        skrov_objects_choose_ship(editor);
    return index >= 0 || editor->ship_chosen;
}

static SkrovLevelObject *get_current(const SkrovEditor *editor, const SkrovSettings *settings)
{
    return skrov_settings_get_object(settings, skrov_objects_get_current_index(editor));
}

/* Where a point of the current path goes for this pointer. Shift lines it up with the one before.
 */
static SkrovVector aim_point(const SkrovEditor *editor, const SkrovPointer *pointer, size_t index)
{
    SkrovVector from = skrov_path_get_point(skrov_objects_get_current(editor), MAX(index, 1) - 1);
    SkrovPoint to = index > 0
                        ? skrov_tool_aim((SkrovPoint){(int32_t)from.x, (int32_t)from.y}, pointer)
                        : pointer->pixel;
    return (SkrovVector){(float)to.x, (float)to.y};
}

static Grip insert_point(SkrovEditor *editor, size_t index, SkrovVector at)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    g_autoptr(GError) error = NULL;
    if (!skrov_path_insert_point(get_current(editor, settings), index, at, &error)) {
        skrov_editor_refuse(editor, error);
        return GRIP_NONE;
    }
    skrov_settings_name_object(settings, skrov_objects_get_current_index(editor));
    skrov_document_set_settings(editor->document, settings);
    skrov_mission_choose_point(editor, (int32_t)index);
    return GRIP_POINT;
}

static Grip take_handle(SkrovEditor *editor, SkrovHandle handle)
{
    static const Grip grips[] = {[SKROV_HANDLE_POINT] = GRIP_POINT,
                                 [SKROV_HANDLE_LINK] = GRIP_LINK,
                                 [SKROV_HANDLE_VELOCITY] = GRIP_VELOCITY,
                                 [SKROV_HANDLE_CORNER] = GRIP_BOX};
    if (handle.kind == SKROV_HANDLE_NEW_POINT)
        return insert_point(editor, handle.index, handle.at);
    skrov_mission_choose_point(editor,
                               handle.kind == SKROV_HANDLE_POINT ? (int32_t)handle.index : -1);
    return grips[handle.kind];
}

static void erase(SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovHandle handle;
    if (editor->draws_path) {
        skrov_mission_draw_path(editor, false);
    } else if (skrov_handles_find(editor, pointer, &handle) && handle.kind == SKROV_HANDLE_POINT) {
        skrov_mission_remove_point(editor, handle.index);
    } else {
        skrov_objects_choose_none(editor);
        if (choose_under(editor, pointer))
            skrov_objects_delete(editor);
    }
}

static Grip take_hold(SkrovEditor *editor, const SkrovPointer *pointer)
{
    /* Of an object that has just been placed. */
    static const Grip grips[SKROV_N_ROLES] = {[SKROV_ROLE_HAZARD] = GRIP_VELOCITY,
                                              [SKROV_ROLE_SWITCH] = GRIP_LINK,
                                              [SKROV_ROLE_DOOR] = GRIP_NEW_DOOR};
    SkrovHandle handle;
    if (editor->draws_path) {
        size_t end = skrov_path_count_points(skrov_objects_get_current(editor));
        return insert_point(editor, end, aim_point(editor, pointer, end));
    }
    if (skrov_handles_find(editor, pointer, &handle))
        return take_handle(editor, handle);
    if (choose_under(editor, pointer))
        return GRIP_BODY;
    if (editor->options.scatter)
        return GRIP_AREA;
    if (!skrov_level_contains(skrov_editor_get_level(editor), pointer->pixel.x, pointer->pixel.y) ||
        !skrov_objects_place(editor, pointer->pixel))
        return GRIP_NONE;
    return grips[editor->object_role] != GRIP_NONE ? grips[editor->object_role] : GRIP_BODY;
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    state->grip = GRIP_NONE;
    if (pointer->erase)
        erase(editor, pointer);
    else
        state->grip = take_hold(editor, pointer);
    g_clear_pointer(&state->pressed, skrov_settings_unref);
    state->pressed = skrov_settings_ref(get_settings(editor));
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

static void drag_corner(const SkrovEditor *editor, SkrovSettings *settings,
                        const SkrovPointer *pointer)
{
    SkrovPlacedBody box;
    skrov_objects_get_current_box(editor, &box);
    SkrovBody *body =
        editor->ship_chosen ? &settings->ship_body : &get_current(editor, settings)->physics.body;
    body->width = (float)round(2 * fabs(pointer->x - box.position.x));
    body->height = (float)round(2 * fabs(pointer->y - box.position.y));
    skrov_fields_clamp(skrov_box_fields, body);
}

/* Links the current switch to the door under the pointer. False if there is none. */
static bool drag_link(SkrovEditor *editor, SkrovSettings *settings, const SkrovPointer *pointer)
{
    int32_t index = find_under(settings, pointer, true);
    if (index < 0)
        return false;
    skrov_settings_name_object(settings, index);
    SkrovLevelObject *object = get_current(editor, settings);
    const SkrovLevelObject *door = skrov_settings_get_object(settings, index);
    bool unlinks = *get_grip(editor) == GRIP_LINK && skrov_level_object_opens(object, door);
    g_autoptr(GError) error = NULL;
    if (!skrov_switch_set_link(object, door->id, !unlinks, &error))
        skrov_editor_refuse(editor, error);
    return true;
}

static bool spans_passage(const SkrovLevel *level, const SkrovObject *door)
{
    const float slack = 4;
    SkrovRect box;
    return door->body.shape == SKROV_SHAPE_BOX && !door->path &&
           skrov_snap_door(
               level, (SkrovPoint){(int32_t)door->position.x, (int32_t)door->position.y}, &box) &&
           fabsf((float)box.width - door->body.width) +
                   fabsf((float)box.height - door->body.height) <=
               slack;
}

/* Moves a door that spanned its passage so that it spans the one under the pointer. */
static bool drag_door(const SkrovLevel *level, SkrovLevelObject *door, SkrovPoint pointer,
                      SkrovPoint offset)
{
    const SkrovObject *physics = &door->physics;
    /* So that it does not jump by the place across its thickness at which it was taken. */
    SkrovPoint at = physics->body.width < physics->body.height
                        ? (SkrovPoint){(int32_t)physics->position.x + offset.x, pointer.y}
                        : (SkrovPoint){pointer.x, (int32_t)physics->position.y + offset.y};
    SkrovRect box;
    if (!spans_passage(level, physics) || !skrov_snap_door(level, at, &box))
        return false;
    skrov_level_object_fill(door, box);
    return true;
}

/* A switch that is dropped on a door stays where it was. Shift leaves that out, and a door's
 * snapping. */
static void drag_bodies(SkrovEditor *editor, SkrovSettings *settings, const SkrovPointer *pointer)
{
    SkrovLevelObject *only =
        editor->chosen->len == 1 && !pointer->constrain ? get_current(editor, settings) : NULL;
    SkrovPoint offset = skrov_tool_get_dragged(editor, pointer, (SkrovPoint){0, 0});
    if (only && only->behaviour.role == SKROV_ROLE_SWITCH &&
        find_under(settings, &editor->gesture.start, true) < 0 &&
        drag_link(editor, settings, pointer))
        return;
    if (only && only->behaviour.role == SKROV_ROLE_DOOR &&
        drag_door(skrov_editor_get_level(editor), only, pointer->pixel, offset))
        return;
    for (guint i = 0; i < editor->chosen->len; i++)
        skrov_level_object_transform(skrov_objects_get_chosen(editor, settings, i),
                                     skrov_affine_shift(offset.x, offset.y));
}

static void drag_new_door(SkrovLevelObject *door, SkrovPoint from, const SkrovPointer *pointer)
{
    SkrovRect box = skrov_rect_between(from, pointer->pixel);
    if (MAX(box.width, box.height) * pointer->zoom < 2 * SKROV_HANDLE_REACH)
        return;
    skrov_level_object_fill(door, box.width > box.height
                                      ? (SkrovRect){box.x, from.y - SKROV_DOOR_THICKNESS / 2,
                                                    box.width, SKROV_DOOR_THICKNESS}
                                      : (SkrovRect){from.x - SKROV_DOOR_THICKNESS / 2, box.y,
                                                    SKROV_DOOR_THICKNESS, box.height});
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const SkrovGesture *gesture = &editor->gesture;
    Grip grip = *get_grip(editor);
    if (grip == GRIP_NONE || (pointer->x == gesture->last.x && pointer->y == gesture->last.y))
        return;
    if (grip == GRIP_AREA) {
        scatter(editor, skrov_tool_get_dragged_rect(editor, pointer));
        return;
    }
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_state(editor)->pressed);
    if (grip == GRIP_BODY)
        drag_bodies(editor, settings, pointer);
    else if (grip == GRIP_BOX)
        drag_corner(editor, settings, pointer);
    else if (editor->chosen->len == 0)
        return;
    else if (grip == GRIP_LINK)
        drag_link(editor, settings, pointer);
    else if (grip == GRIP_NEW_DOOR)
        drag_new_door(get_current(editor, settings), gesture->start.pixel, pointer);
    else if (grip == GRIP_VELOCITY)
        aim_arrow(&get_current(editor, settings)->physics, pointer);
    else if (editor->chosen_point >= 0)
        skrov_path_move_point(get_current(editor, settings), editor->chosen_point,
                              aim_point(editor, pointer, editor->chosen_point));
    skrov_document_set_settings(editor->document, settings);
}

static void nudge_point(SkrovEditor *editor, SkrovPoint offset)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    SkrovLevelObject *object = get_current(editor, settings);
    SkrovVector at = skrov_path_get_point(object, editor->chosen_point);
    skrov_path_move_point(object, editor->chosen_point,
                          (SkrovVector){at.x + (float)offset.x, at.y + (float)offset.y});
    skrov_document_set_settings(editor->document, settings);
}

/* While a path is drawn, the arrows move the pointer. */
static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    if (editor->chosen->len == 0 || editor->draws_path)
        return false;
    skrov_document_begin(editor->document, _("Move objects"));
    if (editor->chosen_point >= 0)
        nudge_point(editor, offset);
    else
        skrov_objects_shift(editor, offset);
    skrov_document_commit(editor->document);
    return true;
}

static bool would_place(const SkrovEditor *editor)
{
    SkrovHandle handle;
    return !editor->options.scatter &&
           find_under(get_settings(editor), &editor->pointer, false) < 0 &&
           !skrov_handles_find(editor, &editor->pointer, &handle);
}

static void show_intent(const SkrovEditor *editor, const SkrovPreview *preview)
{
    const SkrovPointer *pointer = &editor->pointer;
    const SkrovLevelObject *current = skrov_objects_get_current(editor);
    SkrovRect box;
    if (editor->gesture.tool) {
        if (*get_grip(editor) == GRIP_AREA)
            preview->area(preview->data, skrov_tool_get_dragged_rect(editor, pointer));
        else if (*get_grip(editor) == GRIP_LINK && current)
            preview->line(preview->data, current->physics.position,
                          (SkrovVector){(float)pointer->x, (float)pointer->y});
    } else if (editor->hovering && editor->draws_path) {
        size_t end = skrov_path_count_points(current);
        preview->line(preview->data, skrov_path_get_point(current, end - 1),
                      aim_point(editor, pointer, end));
    } else if (editor->hovering && skrov_objects_snap_new(editor, pointer->pixel, &box) &&
               would_place(editor)) {
        preview->outline(preview->data, box);
    }
}

const SkrovTool skrov_tool_objects = {
    .id = "objects",
    .label = N_("Objects"),
    .help = N_(
        "Click to place an object. Drag it or its handles. Drag a switch to a door to link them."),
    .options = SKROV_HAS(SCATTER) | SKROV_HAS(COUNT) | SKROV_HAS(SEED) | SKROV_HAS(GRID),
    .subject = SKROV_SUBJECT_OBJECTS,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .edits = true,
    .preview = show_intent,
    .press = press,
    .drag = drag,
    .nudge = nudge,
    .option_changed = scatter_again,
};
