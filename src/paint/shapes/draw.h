/* Drawing a level's shapes. Its terrain is the ground, then the shapes in order, then the strokes
 * that were painted over them, and the pixels depend on those three alone.
 *
 * Each function changes the level's pixels and settings, and dresses what it changes. A level that
 * has no history passes NULL for `redraw`. */
#pragma once

#include "level/shapes/shape-list.h"
#include "redraw.h"

/* Makes these the level's shapes, at a cost that follows the pixels which change. The level shares
 * the list, which must not change afterwards. */
void skrov_level_set_shapes(SkrovLevel *level, const GPtrArray *shapes, SkrovRedraw *redraw);

/* Puts a shape on top of the others, and takes the reference to it. Strokes that lie on bare ground
 * become a part of the ground where it passes, so that it shows there. Pads stay above it unless it
 * is solid. Returns its index. */
size_t skrov_level_add_shape(SkrovLevel *level, const SkrovLevelShape *shape, SkrovRedraw *redraw);

/* The pixels of pads within a shape that no pad among the level's shapes accounts for. */
SkrovStencil *skrov_level_find_painted_pads(const SkrovLevel *level, const SkrovLevelShape *shape);

/* Adds a shape that the pixels show already, and takes the reference to it. The ground under it
 * becomes `beneath`. The level must show its other shapes too. */
void skrov_level_adopt_shape(SkrovLevel *level, const SkrovLevelShape *shape, SkrovKind beneath,
                             SkrovRedraw *redraw);

/* Turns a shape into plain pixels. None of them changes. */
void skrov_level_flatten_shape(SkrovLevel *level, size_t index, SkrovRedraw *redraw);

/* Turns every shape that lies wholly within `area`, as far as it is in the level, into plain
 * pixels. */
void skrov_level_flatten_within(SkrovLevel *level, const SkrovStencil *area, SkrovRedraw *redraw);

/* Whether the pixels were drawn with the shapes that the settings have. They were not if someone
 * has edited the settings file, or the layers' file is lost. */
bool skrov_level_shows_its_shapes(const SkrovLevel *level);

/* The pixels of a level of this size that a shape covers. */
SkrovStencil *skrov_shape_new_stencil(const SkrovLevelShape *shape, SkrovPoint size);
