/* Carves a way for the ship along the pointer's trail. */
#include "edit/shapes/making.h"
#include "edit/tool.h"
#include "level/shapes/curve.h"

#include <math.h>

typedef struct {
    GPtrArray *others; /* the shapes that the gesture found; NULL if it paints pixels */
    GArray *trail;     /* SkrovPoint: every place that the pointer has passed */
    guint since;       /* the place in the trail of the last point but one */
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    size_t count;
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_tunnel);
}

static void clear_state(gpointer data)
{
    State *state = data;
    g_clear_pointer(&state->others, g_ptr_array_unref);
    g_clear_pointer(&state->trail, g_array_unref);
}

/* Room to turn right round, even where the rough edge bulges in on a diagonal. */
static SkrovTip get_tip(const SkrovEditor *editor)
{
    int32_t radius = skrov_hull_get_radius(skrov_editor_get_level(editor)->settings->ship->hull) +
                     editor->options.margin + (editor->options.rough * 3 + 1) / 2;
    return (SkrovTip){.size = 2 * radius + 1};
}

static SkrovShapePoint get_point(const SkrovEditor *editor, SkrovPoint at)
{
    return (SkrovShapePoint){at.x, at.y, get_tip(editor).size + 1};
}

/* Whether a shape keeps near to the trail from `first` on. The hand's shaking is not followed. */
static bool follows_trail(const SkrovEditor *editor, const SkrovLevelShape *shape, guint first,
                          double slack)
{
    const GArray *trail = get_state(editor)->trail;
    double most = slack * CLAMP(editor->options.margin / 3.0, 1, 8);
    for (guint i = first; i < trail->len; i++) {
        SkrovPoint at = g_array_index(trail, SkrovPoint, i);
        SkrovCurvePoint near = skrov_shape_find_nearest(shape, at.x, at.y);
        if (hypot(near.x - at.x, near.y - at.y) > most)
            return false;
    }
    return true;
}

static SkrovLevelShape get_model(const State *state)
{
    return (SkrovLevelShape){SKROV_SHAPE_TYPE_TUNNEL, .points = state->points,
                             .count = state->count};
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    clear_state(state);
    if (!skrov_tool_makes_shape(editor))
        return;
    SkrovShapePoint start = get_point(editor, pointer->pixel);
    *state = (State){g_ptr_array_ref(skrov_editor_get_level(editor)->settings->shapes),
                     g_array_new(FALSE, FALSE, sizeof(SkrovPoint)),
                     0,
                     {start, start},
                     2};
}

/* The last point follows the pointer, and one is left behind whenever the trail has bent away. */
static void extend(const SkrovEditor *editor, State *state, SkrovPoint to)
{
    SkrovShapePoint *end = &state->points[state->count - 1];
    SkrovShapePoint last = *end;
    *end = get_point(editor, to);
    SkrovLevelShape stretch = {SKROV_SHAPE_TYPE_TUNNEL, .points = end - 1, .count = 2};
    if (!follows_trail(editor, &stretch, state->since, 1)) {
        if (state->count == SKROV_MAX_SHAPE_POINTS) {
            state->count /= 2;
            for (size_t i = 0; i < state->count; i++)
                state->points[i] = state->points[2 * i];
            state->count++;
        }
        state->points[state->count - 1] = last;
        state->points[state->count++] = get_point(editor, to);
        state->since = state->trail->len;
    }
    g_array_append_val(state->trail, to);
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    if (!state->others) {
        skrov_tool_stroke(editor, pointer);
        return;
    }
    if (editor->gesture.start.constrain)
        state->points[1] = get_point(editor, skrov_tool_aim(editor->gesture.start.pixel, pointer));
    else
        extend(editor, state, pointer->pixel);
    skrov_tool_preview_shape(editor, state->others, get_model(state), SKROV_KIND_AIR);
}

static void release(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    if (!state->others)
        return;
    SkrovLevelShape model = get_model(state);
    model.smooth = model.count > 2;
    model.smooth = model.smooth && follows_trail(editor, &model, 0, 1.5);
    skrov_document_rewind(editor->document);
    skrov_tool_put_shape(editor, model, SKROV_KIND_AIR);
    clear_state(state);
}

const SkrovTool skrov_tool_tunnel = {
    .id = "tunnel",
    .label = N_("Tunnel"),
    .help = N_("Drag to carve a passage in which the ship can turn. Pads stay."),
    .options = SKROV_HAS(MARGIN) | SKROV_HAS(AS_SHAPE) | SKROV_PAINT_OPTIONS,
    .spares_markers = true,
    .edits = true,
    .freehand = true,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .press = press,
    .drag = drag,
    .release = release,
    .get_tip = get_tip,
    .preview = skrov_tool_preview_tip,
};
