/* The shape that the editor has chosen, and what can be done to it. */
#pragma once

#include "edit/editor.h"
#include "level/shapes/shape-list.h"

/* NULL if there is none. */
const SkrovLevelShape *skrov_chosen_shape_get(const SkrovEditor *editor);

/* -1 is no shape, or no point. */
void skrov_chosen_shape_set(SkrovEditor *editor, int32_t index, int32_t point);

/* Goes on to the next or the previous shape, or point of the chosen one, and round at the end. */
void skrov_chosen_shape_step(SkrovEditor *editor, int32_t direction);
void skrov_chosen_shape_step_point(SkrovEditor *editor, int32_t direction);

/* ---- Within a transaction ---- */

/* Takes the list. It is refused, and false returned, if it is past a limit or cannot be drawn. */
bool skrov_editor_draw_shapes(SkrovEditor *editor, GPtrArray *shapes);

/* Each works from `start`, which is the level as the transaction found it, and so may be repeated
 * while something is dragged. Replacing takes the shape. */
void skrov_chosen_shape_move(SkrovEditor *editor, const SkrovLevel *start, SkrovPoint offset);
void skrov_chosen_shape_replace(SkrovEditor *editor, const SkrovLevel *start,
                                const SkrovLevelShape *shape);

/* Puts a point after the one at `index`, and chooses it. False if it was refused. */
bool skrov_chosen_shape_insert_point(SkrovEditor *editor, size_t index, SkrovShapePoint point);
void skrov_chosen_shape_remove_point(SkrovEditor *editor, size_t index);
void skrov_chosen_shape_remove(SkrovEditor *editor);

/* ---- Whole undo steps, which do nothing if no shape is chosen ---- */

/* Gives it the properties of `model`, which is a changed copy of it. */
void skrov_chosen_shape_change(SkrovEditor *editor, const char *label,
                               const SkrovLevelShape *model);

/* Of the chosen point, or else of them all, which then keep their differences. */
int32_t skrov_chosen_shape_get_width(const SkrovEditor *editor);
void skrov_chosen_shape_set_width(SkrovEditor *editor, int32_t width);

/* Moves the chosen point, or else the shape. */
void skrov_chosen_shape_nudge(SkrovEditor *editor, SkrovPoint offset);

/* Adds one halfway from the chosen point to the next. */
void skrov_chosen_shape_add_point(SkrovEditor *editor);

/* Deletes the chosen point, or else the shape. */
void skrov_chosen_shape_delete(SkrovEditor *editor);
void skrov_chosen_shape_duplicate(SkrovEditor *editor);

/* Takes it past the next shape that it overlaps: up for 1, and down for -1. */
void skrov_chosen_shape_reorder(SkrovEditor *editor, int32_t direction);

/* Turns it into plain pixels. */
void skrov_chosen_shape_flatten(SkrovEditor *editor);

/* Takes away the strokes that hide it. */
void skrov_chosen_shape_clear_strokes(SkrovEditor *editor);
