#include "chosen.h"

#include "attachments.h"
#include "edit/mission/door-fit.h"
#include "level/shapes/curve.h"
#include "level/shapes/spans.h"
#include "paint/shapes/draw.h"
#include "paint/shapes/strokes.h"

#include <math.h>

static const GPtrArray *get_shapes(const SkrovEditor *editor)
{
    return skrov_editor_get_level(editor)->settings->shapes;
}

const SkrovLevelShape *skrov_chosen_shape_get(const SkrovEditor *editor)
{
    const GPtrArray *shapes = get_shapes(editor);
    return editor->shape >= 0 && editor->shape < (int32_t)shapes->len
               ? skrov_shapes_get(shapes, editor->shape)
               : NULL;
}

void skrov_chosen_shape_set(SkrovEditor *editor, int32_t index, int32_t point)
{
    editor->shape = index;
    editor->shape_point = point;
    skrov_document_continue_run(editor->document, false);
    g_object_notify(G_OBJECT(editor), "shape");
}

/* -1 is a stop on the way round, at which nothing is chosen. */
static int32_t step(int32_t index, int32_t direction, int32_t count)
{
    return (index + 1 + (direction > 0 ? 1 : count)) % (count + 1) - 1;
}

void skrov_chosen_shape_step(SkrovEditor *editor, int32_t direction)
{
    skrov_editor_cancel(editor);
    skrov_chosen_shape_set(editor, step(editor->shape, direction, (int32_t)get_shapes(editor)->len),
                           -1);
}

void skrov_chosen_shape_step_point(SkrovEditor *editor, int32_t direction)
{
    skrov_editor_cancel(editor);
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    if (shape && shape->type != SKROV_SHAPE_TYPE_PAD)
        skrov_chosen_shape_set(editor, editor->shape,
                               step(editor->shape_point, direction, (int32_t)shape->count));
}

/* ---- Within a transaction ---- */

static void refuse(SkrovEditor *editor, const char *reason)
{
    skrov_editor_refuse(editor, &(GError){.message = (char *)reason});
}

static bool check(SkrovEditor *editor, const GPtrArray *shapes)
{
    const char *problem = skrov_level_get_game(skrov_editor_get_level(editor))->problem;
    g_autoptr(GError) error = NULL;
    if (!problem && skrov_shapes_check_limits(shapes, NULL, &error))
        return true;
    refuse(editor, problem ? problem : error->message);
    return false;
}

bool skrov_editor_draw_shapes(SkrovEditor *editor, GPtrArray *shapes)
{
    g_autoptr(GPtrArray) taken = shapes;
    bool fits = check(editor, taken);
    if (fits)
        skrov_document_set_shapes(editor->document, taken);
    return fits;
}

/* Gives the level the objects and the signs of `moved`, with doors that fit its present walls. */
static void put_objects(SkrovEditor *editor, const SkrovLevel *start, SkrovSettings *moved)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    skrov_settings_set_shapes(moved, level->settings->shapes, level->settings->layers);
    moved->has_start = level->settings->has_start;
    moved->start = level->settings->start;
    skrov_settings_fit_doors(moved, level, start);
    if (skrov_change_between_settings(level->settings, moved))
        skrov_document_set_settings(editor->document, moved);
}

void skrov_chosen_shape_move(SkrovEditor *editor, const SkrovLevel *start, SkrovPoint offset)
{
    SkrovDocument *document = editor->document;
    SkrovPoint total = skrov_move_run_extend(&editor->shape_moves, start, editor->shape, offset);
    const SkrovLevel *origin = editor->shape_moves.origin;
    g_auto(SkrovShapeMove) move = skrov_shape_move_new(origin, editor->shape, total);
    if (!check(editor, move.shapes))
        return;
    /* Shapes leave no trace on their way, but a spawn that is a plain pixel would. */
    if (move.moves_spawn)
        skrov_document_rewind(document);
    if (move.moves_spawn && (offset.x || offset.y))
        skrov_document_put_spawn(document, (SkrovPoint){-1, -1});
    skrov_document_set_shapes(document, move.shapes);
    if (move.moves_spawn && (offset.x || offset.y))
        skrov_document_put_spawn(
            document, (SkrovPoint){CLAMP(origin->spawn.x + total.x, 0, start->width - 1),
                                   CLAMP(origin->spawn.y + total.y, 0, start->height - 1)});
    put_objects(editor, origin, move.settings);
    skrov_move_run_arrive(&editor->shape_moves, skrov_editor_get_level(editor), total);
}

void skrov_chosen_shape_replace(SkrovEditor *editor, const SkrovLevel *start,
                                const SkrovLevelShape *shape)
{
    g_auto(SkrovShapeMove) move = skrov_shape_move_new_reshaped(start, editor->shape, shape);
    if (skrov_editor_draw_shapes(editor, g_ptr_array_ref(move.shapes)))
        put_objects(editor, start, move.settings);
}

static void replace(SkrovEditor *editor, const SkrovLevelShape *shape)
{
    g_autoptr(SkrovLevel) start = skrov_level_copy(skrov_editor_get_level(editor));
    skrov_chosen_shape_replace(editor, start, shape);
}

static void set_points(SkrovEditor *editor, const SkrovShapePoint *points, size_t count)
{
    replace(editor, skrov_shape_new_with_points(skrov_chosen_shape_get(editor), points, count));
}

bool skrov_chosen_shape_insert_point(SkrovEditor *editor, size_t index, SkrovShapePoint point)
{
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    size_t count = shape->count;
    if (count == SKROV_MAX_SHAPE_POINTS) {
        refuse(editor, _("a shape may have at most 256 points"));
        return false;
    }
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    for (size_t i = 0; i < count; i++)
        points[i + (i > index)] = shape->points[i];
    points[index + 1] = point;
    set_points(editor, points, count + 1);
    if (skrov_chosen_shape_get(editor)->count == count)
        return false;
    skrov_chosen_shape_set(editor, editor->shape, (int32_t)index + 1);
    return true;
}

void skrov_chosen_shape_remove_point(SkrovEditor *editor, size_t index)
{
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    if (shape->count == skrov_shape_type_get_fewest_points(shape->type)) {
        refuse(editor, _("the shape needs all the points that it has"));
        return;
    }
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    for (size_t i = 0; i + 1 < shape->count; i++)
        points[i] = shape->points[i + (i >= index)];
    set_points(editor, points, shape->count - 1);
    /* The neighbour is chosen, so that pressing Delete once too often does not take the shape. */
    skrov_chosen_shape_set(editor, editor->shape, MAX((int32_t)index - 1, 0));
}

void skrov_chosen_shape_remove(SkrovEditor *editor)
{
    GPtrArray *shapes = skrov_shapes_copy(get_shapes(editor));
    g_ptr_array_remove_index(shapes, editor->shape);
    skrov_chosen_shape_set(editor, -1, -1);
    skrov_editor_draw_shapes(editor, shapes);
}

/* ---- Whole undo steps ---- */

/* Returns the chosen shape; or NULL, and then no transaction is begun. */
static const SkrovLevelShape *begin(SkrovEditor *editor, const char *label)
{
    skrov_editor_cancel(editor);
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    if (!shape || !check(editor, get_shapes(editor)))
        return NULL;
    skrov_document_begin(editor->document, label);
    return shape;
}

void skrov_chosen_shape_change(SkrovEditor *editor, const char *label, const SkrovLevelShape *model)
{
    g_autoptr(SkrovLevelShape) shape = (SkrovLevelShape *)skrov_shape_new(model);
    if (!begin(editor, label))
        return;
    replace(editor, skrov_shape_ref(shape));
    skrov_document_commit_in_run(editor->document);
}

int32_t skrov_chosen_shape_get_width(const SkrovEditor *editor)
{
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    int32_t least = shape ? shape->points[MAX(editor->shape_point, 0)].width : 0;
    for (size_t i = 0; shape && editor->shape_point < 0 && i < shape->count; i++)
        least = MIN(least, shape->points[i].width);
    return least;
}

void skrov_chosen_shape_set_width(SkrovEditor *editor, int32_t width)
{
    const SkrovLevelShape *shape = skrov_chosen_shape_get(editor);
    if (!shape)
        return;
    int32_t more = CLAMP(width, 1, SKROV_MAX_SHAPE_WIDTH) - skrov_chosen_shape_get_width(editor);
    SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
    for (size_t i = 0; i < shape->count; i++) {
        points[i] = shape->points[i];
        points[i].width += editor->shape_point < 0 || editor->shape_point == (int32_t)i ? more : 0;
    }
    SkrovLevelShape model = *shape;
    model.points = points;
    skrov_chosen_shape_change(editor, _("Change the width"), &model);
}

void skrov_chosen_shape_nudge(SkrovEditor *editor, SkrovPoint offset)
{
    const SkrovLevelShape *shape =
        begin(editor, editor->shape_point < 0 ? _("Move the shape") : _("Move the point"));
    if (!shape)
        return;
    if (editor->shape_point < 0) {
        g_autoptr(SkrovLevel) start = skrov_level_copy(skrov_editor_get_level(editor));
        skrov_chosen_shape_move(editor, start, offset);
    } else {
        SkrovShapePoint points[SKROV_MAX_SHAPE_POINTS];
        memcpy(points, shape->points, shape->count * sizeof *points);
        points[editor->shape_point].x += offset.x;
        points[editor->shape_point].y += offset.y;
        set_points(editor, points, shape->count);
    }
    skrov_document_commit_in_run(editor->document);
}

void skrov_chosen_shape_add_point(SkrovEditor *editor)
{
    const SkrovLevelShape *shape = begin(editor, _("Add a point"));
    if (!shape)
        return;
    if (shape->type != SKROV_SHAPE_TYPE_PAD) {
        size_t last = shape->count - (shape->type == SKROV_SHAPE_TYPE_TUNNEL ? 2 : 1);
        size_t index = MIN((size_t)MAX(editor->shape_point, 0), last);
        skrov_chosen_shape_insert_point(editor, index, skrov_shape_find_halfway(shape, index));
    }
    skrov_document_commit(editor->document);
}

void skrov_chosen_shape_delete(SkrovEditor *editor)
{
    if (!begin(editor, editor->shape_point < 0 ? _("Delete the shape") : _("Remove the point")))
        return;
    if (editor->shape_point < 0)
        skrov_chosen_shape_remove(editor);
    else
        skrov_chosen_shape_remove_point(editor, editor->shape_point);
    skrov_document_commit(editor->document);
}

void skrov_chosen_shape_duplicate(SkrovEditor *editor)
{
    const int32_t aside = 24;
    const SkrovLevelShape *shape = begin(editor, _("Duplicate the shape"));
    if (!shape)
        return;
    SkrovLevelShape model = *shape;
    model.spawn = false;
    GPtrArray *shapes = skrov_shapes_copy(get_shapes(editor));
    int32_t index = editor->shape + 1;
    g_ptr_array_insert(
        shapes, index,
        (gpointer)skrov_shape_new_transformed(&model, skrov_affine_shift(aside, aside)));
    bool is_drawn = skrov_editor_draw_shapes(editor, shapes);
    skrov_document_commit(editor->document);
    if (is_drawn)
        skrov_chosen_shape_set(editor, index, -1);
}

void skrov_chosen_shape_reorder(SkrovEditor *editor, int32_t direction)
{
    const SkrovLevelShape *shape =
        begin(editor, direction > 0 ? _("Raise the shape") : _("Lower the shape"));
    if (!shape)
        return;
    const SkrovLevel *level = skrov_editor_get_level(editor);
    g_autoptr(SkrovStencil) own = skrov_shape_new_stencil(shape, skrov_level_get_size(level));
    GPtrArray *shapes = skrov_shapes_copy(get_shapes(editor));
    int32_t way = direction > 0 ? 1 : -1;
    int32_t index = editor->shape;
    while (index + way >= 0 && index + way < (int32_t)shapes->len) {
        index += way;
        if (skrov_shape_overlaps(skrov_shapes_get(shapes, index), own))
            break;
    }
    g_ptr_array_insert(shapes, index, g_ptr_array_steal_index(shapes, editor->shape));
    skrov_editor_draw_shapes(editor, shapes);
    skrov_document_commit(editor->document);
    skrov_chosen_shape_set(editor, index, -1);
}

static void flatten(SkrovLevel *level, gpointer index, SkrovRedraw *redraw)
{
    skrov_level_flatten_shape(level, GPOINTER_TO_INT(index), redraw);
}

void skrov_chosen_shape_flatten(SkrovEditor *editor)
{
    if (!begin(editor, _("Turn into pixels")))
        return;
    int32_t index = editor->shape;
    skrov_chosen_shape_set(editor, -1, -1);
    skrov_document_redraw(editor->document, flatten, GINT_TO_POINTER(index));
    skrov_document_commit(editor->document);
}

static void clear_strokes(SkrovLevel *level, gpointer shape, SkrovRedraw *redraw)
{
    g_autoptr(SkrovStencil) pixels = skrov_shape_new_stencil(shape, skrov_level_get_size(level));
    skrov_level_clear_strokes(level, pixels, redraw);
}

void skrov_chosen_shape_clear_strokes(SkrovEditor *editor)
{
    const SkrovLevelShape *shape = begin(editor, _("Clear the strokes over it"));
    if (!shape)
        return;
    skrov_document_redraw(editor->document, clear_strokes, (gpointer)shape);
    skrov_document_commit(editor->document);
}
