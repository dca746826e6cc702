#include "edit/tool.h"

#include "edit/shapes/making.h"

typedef struct {
    GArray *corners; /* SkrovPoint; NULL before the first press */
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_polygon);
}

/* False if there are too few corners for a shape, or too many. */
static bool put_shape(SkrovEditor *editor, const SkrovPoint *corners, size_t count)
{
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    if (count < skrov_shape_type_get_fewest_points(SKROV_SHAPE_TYPE_AREA) ||
        count > G_N_ELEMENTS(points))
        return false;
    for (size_t i = 0; i < count; i++)
        points[i] = (SkrovShapePoint){corners[i].x, corners[i].y};
    skrov_document_rewind(editor->document);
    skrov_tool_put_shape(editor,
                         (SkrovLevelShape){SKROV_SHAPE_TYPE_AREA, .points = points, .count = count},
                         skrov_tool_get_swatch(editor));
    return true;
}

/* Paints the corners so far, and `next` after them if it is not NULL. */
static void draw(SkrovEditor *editor, const SkrovPoint *next)
{
    g_autoptr(GArray) all = g_array_copy(get_state(editor)->corners);
    if (next)
        g_array_append_vals(all, next, 1);
    const SkrovPoint *corners = &g_array_index(all, SkrovPoint, 0);

    if (skrov_tool_makes_shape(editor) && put_shape(editor, corners, all->len))
        return;
    g_autoptr(SkrovStencil) shape = skrov_tool_new_stencil(editor);
    if (editor->options.filled) {
        skrov_raster_polygon(shape, corners, all->len);
    } else {
        for (size_t i = 0; i < all->len; i++)
            skrov_raster_stroke(shape, skrov_tool_get_tip(editor), corners[i],
                                corners[(i + 1) % all->len]);
    }
    skrov_document_rewind(editor->document);
    skrov_tool_paint(editor, shape, skrov_tool_get_swatch(editor));
}

static SkrovPoint get_corner(const SkrovEditor *editor, size_t index)
{
    return g_array_index(get_state(editor)->corners, SkrovPoint, index);
}

static SkrovPoint aim(const SkrovEditor *editor, const SkrovPointer *pointer)
{
    guint count = get_state(editor)->corners->len;
    return count > 0 ? skrov_tool_aim(get_corner(editor, count - 1), pointer) : pointer->pixel;
}

static bool is_on_corner(const SkrovEditor *editor, const SkrovPointer *pointer, size_t index)
{
    SkrovPoint corner = get_corner(editor, index);
    return skrov_point_equal(corner, pointer->pixel) ||
           skrov_pointer_is_near(pointer, corner.x + 0.5, corner.y + 0.5);
}

static void clear_state(gpointer state)
{
    g_clear_pointer(&((State *)state)->corners, g_array_unref);
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    if (!editor->gesture.outlasts_button) {
        clear_state(state);
        state->corners = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
        editor->gesture.outlasts_button = true;
    }
    GArray *corners = state->corners;
    SkrovPoint corner = aim(editor, pointer);
    /* The second click of a double click is on the last corner. */
    if (corners->len >= 3 && (is_on_corner(editor, pointer, 0) ||
                              skrov_point_equal(corner, get_corner(editor, corners->len - 1))))
        skrov_editor_finish(editor);
    else
        g_array_append_val(corners, corner);
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    SkrovPoint next = aim(editor, pointer);
    draw(editor, &next);
}

static void finish(SkrovEditor *editor)
{
    draw(editor, NULL);
}

static void show_corners(const SkrovEditor *editor, const SkrovPreview *preview)
{
    for (size_t i = 0; editor->gesture.outlasts_button && i < get_state(editor)->corners->len;
         i++) {
        SkrovPoint corner = get_corner(editor, i);
        preview->handle(preview->data,
                        (SkrovVector){(float)corner.x + 0.5F, (float)corner.y + 0.5F});
    }
}

const SkrovTool skrov_tool_polygon = {
    .id = "polygon",
    .label = N_("Polygon"),
    .help = N_("Click the corners; close with {canvas.press}, a double click or the first corner."),
    .options = SKROV_HAS(SIZE) | SKROV_HAS(FILLED) | SKROV_HAS(AS_SHAPE) | SKROV_PAINT_OPTIONS,
    .uses_swatch = true,
    .edits = true,
    .press = press,
    .drag = drag,
    .finish = finish,
    .preview = show_corners,
    .state_size = sizeof(State),
    .clear_state = clear_state,
};
