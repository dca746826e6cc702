/* What is painted over a level's shapes by hand. Painting needs none of this to be safe: see
 * pass.h. */
#pragma once

#include "level/shapes/shape.h"
#include "redraw.h"

/* Whether a shape lies under any of these pixels. */
bool skrov_level_has_shape_under(const SkrovLevel *level, const SkrovStencil *pixels);

/* Keeps pixels that have been painted on top of all shapes, even those that lie on bare ground now.
 * It does nothing in a level without layers, and changes no pixel. */
void skrov_level_pin_stroke(SkrovLevel *level, const SkrovStencil *stroke);

/* Takes away the strokes that hide these pixels of the shapes. Art stays. */
void skrov_level_clear_strokes(SkrovLevel *level, const SkrovStencil *pixels, SkrovRedraw *redraw);

/* A level taken apart, so that each part can be moved or scaled. */
typedef struct {
    SkrovLevel *ground;   /* plain pixels, with no shapes */
    SkrovStencil *pinned; /* where strokes lie on top */
    SkrovStencil *art;    /* where art that was painted over a shape shows */
} SkrovLevelParts;

/* The level must have layers. */
SkrovLevelParts skrov_level_take_apart(const SkrovLevel *level);
void skrov_level_parts_clear(SkrovLevelParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovLevelParts, skrov_level_parts_clear)
