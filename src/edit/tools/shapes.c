/* Chooses a shape, and drags it, its points or its widths. */
#include "edit/shapes/chosen.h"
#include "edit/shapes/handles.h"
#include "edit/shapes/making.h"
#include "edit/tool.h"
#include "level/shapes/curve.h"
#include "paint/shapes/tops.h"

#include <math.h>

enum {
    LEAST_DRAG =
        3 /* pixels of the screen, so that a click which chooses a shape does not move it */
};

typedef struct {
    SkrovLevel *start; /* each move is worked out from this; NULL if nothing is held */
    bool has_handle, has_moved;
    SkrovShapeHandle handle;
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_shapes);
}

static void clear_state(gpointer state)
{
    g_clear_pointer(&((State *)state)->start, skrov_level_free);
}

/* A pad is thin, so one a little above or below the pointer counts too. */
static void adopt_pad_near(SkrovEditor *editor, const SkrovPointer *pointer)
{
    int32_t reach = MIN((int32_t)(SKROV_HANDLE_REACH / pointer->zoom), 64);
    for (int32_t i = 0; i <= 2 * reach; i++) {
        SkrovPoint at = {(int32_t)floor(pointer->x),
                         (int32_t)floor(pointer->y) + (i % 2 ? -(i + 1) / 2 : i / 2)};
        SkrovCell cell = skrov_level_get_cell(skrov_editor_get_level(editor), at.x, at.y);
        if ((cell & SKROV_CELL_PAD) && !(cell & SKROV_CELL_SPAWN)) {
            skrov_editor_adopt_pad(editor, at);
            return;
        }
    }
}

static bool choose_under(SkrovEditor *editor, const SkrovPointer *pointer)
{
    adopt_pad_near(editor, pointer);
    skrov_chosen_shape_set(editor,
                           skrov_level_find_shape_at(skrov_editor_get_level(editor), pointer), -1);
    return editor->shape >= 0;
}

static bool take_handle(SkrovEditor *editor, SkrovShapeHandle *handle)
{
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    if (handle->kind != SKROV_SHAPE_HANDLE_NEW_POINT) {
        skrov_document_name_step(editor->document, handle->kind == SKROV_SHAPE_HANDLE_POINT
                                                       ? _("Move the point")
                                                       : _("Change the width"));
        skrov_chosen_shape_set(editor, editor->shape,
                               shape->type == SKROV_SHAPE_TYPE_PAD ? -1 : (int32_t)handle->index);
        return true;
    }
    skrov_document_name_step(editor->document, _("Add a point"));
    size_t before = handle->index;
    *handle = (SkrovShapeHandle){SKROV_SHAPE_HANDLE_POINT, before + 1, handle->at};
    return skrov_chosen_shape_insert_point(editor, before, skrov_shape_find_halfway(shape, before));
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    clear_state(state);
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    state->has_moved = false;
    state->has_handle = shape && skrov_shape_find_handle(shape, pointer, &state->handle);
    if (pointer->erase) {
        skrov_document_name_step(editor->document, _("Remove the point"));
        if (state->has_handle && state->handle.kind == SKROV_SHAPE_HANDLE_POINT)
            skrov_chosen_shape_remove_point(editor, state->handle.index);
        return;
    }
    if (!(state->has_handle ? take_handle(editor, &state->handle) : choose_under(editor, pointer)))
        return;
    if (!state->has_handle)
        skrov_document_name_step(editor->document, _("Move the shape"));
    state->start = skrov_level_copy(skrov_editor_get_level(editor));
}

static void drag_handle(SkrovEditor *editor, const State *state, const SkrovPointer *pointer)
{
    const SkrovLevelShape *shape = skrov_shapes_get(state->start->settings->shapes, editor->shape);
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    memcpy(points, shape->points, shape->count * sizeof *points);
    SkrovShapePoint *point = &points[state->handle.index];
    if (state->handle.kind == SKROV_SHAPE_HANDLE_POINT) {
        SkrovPoint to =
            skrov_tool_get_options(editor).grid > 1
                ? pointer->pixel
                : skrov_tool_get_dragged(editor, pointer, (SkrovPoint){point->x, point->y});
        *point = (SkrovShapePoint){to.x, to.y, point->width};
    } else {
        SkrovVector across = skrov_shape_get_across(shape, state->handle.index);
        double side = copysign(2, (state->handle.at.x - (float)point->x) * across.x +
                                      (state->handle.at.y - (float)point->y) * across.y);
        const SkrovPointer *from = &editor->gesture.start;
        double more =
            side * ((pointer->x - from->x) * across.x + (pointer->y - from->y) * across.y);
        for (size_t i = 0; i < shape->count; i++) {
            if (pointer->constrain || i == state->handle.index)
                points[i].width +=
                    (int32_t)lround(CLAMP(more, -SKROV_MAX_SHAPE_WIDTH, SKROV_MAX_SHAPE_WIDTH));
        }
    }
    skrov_chosen_shape_replace(editor, state->start,
                               skrov_shape_new_with_points(shape, points, shape->count));
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    const SkrovPointer *from = &editor->gesture.start;
    state->has_moved |=
        hypot(pointer->x - from->x, pointer->y - from->y) * pointer->zoom >= LEAST_DRAG;
    if (!state->start || !state->has_moved || editor->shape < 0)
        return;
    if (state->has_handle)
        drag_handle(editor, state, pointer);
    else
        skrov_chosen_shape_move(editor, state->start,
                                skrov_tool_get_dragged(editor, pointer, (SkrovPoint){0, 0}));
}

static void release(SkrovEditor *editor, const SkrovPointer *pointer)
{
    clear_state(get_state(editor));
}

static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    skrov_chosen_shape_nudge(editor, offset);
    return editor->shape >= 0;
}

static void show_room(const SkrovEditor *editor, const SkrovPreview *preview)
{
    const State *state = get_state(editor);
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (!editor->gesture.tool || !state->start || !state->has_handle ||
        state->handle.kind != SKROV_SHAPE_HANDLE_WIDTH || !shape ||
        !(shape->type == SKROV_SHAPE_TYPE_PAD || skrov_level_is_hollow_shape(level, shape)))
        return;
    SkrovShapeRoom room = skrov_shape_measure_room(level, shape, state->handle.index);
    g_autofree char *text =
        skrov_shape_room_describe(room, shape->points[state->handle.index].width);
    preview->ship(preview->data, room.ship, room.spare >= 0, text);
}

const SkrovTool skrov_tool_shapes = {
    .id = "shapes",
    .label = N_("Reshape"),
    .help = N_("Click a shape, then drag it or its handles. The right button removes a point."),
    .options = SKROV_HAS(GRID),
    .subject = SKROV_SUBJECT_SHAPES,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .edits = true,
    .press = press,
    .drag = drag,
    .release = release,
    .nudge = nudge,
    .preview = show_room,
};
