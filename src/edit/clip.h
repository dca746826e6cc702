/* A piece of a level, with its art, mask and objects, on its way somewhere else. Immutable. */
#pragma once

#include "level/level.h"
#include "mission/group.h"

typedef struct {
    SkrovLevel *pixels;
    SkrovStencil *shape;       /* of the same size */
    SkrovObjectGroup *objects; /* in the places of `pixels` */
    bool is_picture;           /* from another program */
} SkrovClip;

typedef enum {
    SKROV_FLIP_LEFT_RIGHT,
    SKROV_FLIP_TOP_BOTTOM,
    SKROV_TURN_CLOCKWISE,
    SKROV_TURN_ANTICLOCKWISE,
} SkrovTransform;

/* The selection must not be empty. */
SkrovClip *skrov_clip_new(const SkrovLevel *level, const SkrovStencil *selection);

/* From another program's picture, read as the single form. Clear pixels are left out. */
SkrovClip *skrov_clip_new_from_png(GBytes *png, GError **error);
SkrovClip *skrov_clip_new_transformed(const SkrovClip *clip, SkrovTransform transform);

/* Fit to paste into `level`: in its form and its game's kinds, and with a spawn only if the level
 * has none. Its objects are copies, added to the level's own. Fails if those are too many. */
SkrovClip *skrov_clip_new_for_level(const SkrovClip *clip, const SkrovLevel *level, GError **error);

void skrov_clip_unref(SkrovClip *clip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovClip, skrov_clip_unref)

/* One picture for other programs, clear outside the shape. */
GBytes *skrov_clip_to_png(const SkrovClip *clip, GError **error);
