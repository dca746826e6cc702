/* Growing, shrinking and smoothing, by the option "amount". Neither does anything without a
 * selection. */
#pragma once

#include "paint/sculpt.h"
#include "tool.h"

/* Changes which pixels are selected, and none of the level's. */
void skrov_editor_sculpt_selection(SkrovEditor *editor, SkrovSculpt how);

/* Changes the rock within the selection, as one undo step. */
void skrov_editor_sculpt_rock(SkrovEditor *editor, SkrovSculpt how);

/* Paints the terrain within the selection, if there is one, in an open transaction. */
void skrov_editor_repaint(SkrovEditor *editor, SkrovRepainting *repainting);
