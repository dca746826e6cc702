/* How the painting tools leave shapes instead of pixels. */
#pragma once

#include "edit/editor.h"
#include "level/shapes/shape-list.h"

/* Whether the tool in hand makes a shape, as things are set. What only pixels can do, such as art
 * or keeping within a selection, is painted. */
bool skrov_tool_makes_shape(const SkrovEditor *editor);

/* Adds a shape and its mirror images within a transaction, and chooses it. It has the outline of
 * `model`, this kind, and the roughness that the options ask for. */
void skrov_tool_put_shape(SkrovEditor *editor, SkrovLevelShape model, SkrovKind kind);

/* Shows such a shape on top of `others`, at the cost only of what differs from the last one. */
void skrov_tool_preview_shape(SkrovEditor *editor, const GPtrArray *others, SkrovLevelShape model,
                              SkrovKind kind);

/* Makes a shape of the painted pad at this pixel, if that is a plain slab. No pixel changes. It
 * becomes the last of the shapes. */
void skrov_editor_adopt_pad(SkrovEditor *editor, SkrovPoint pixel);
