/* Painting what the player sees, without changing what the game makes of it. */
#pragma once

#include "level/pixels/patch.h"

/* `texel` showing an opaque colour, or one beside it where that colour has a meaning. Harmful wall
 * in the standard colours stays black. `origin` is 0 or SKROV_BY_HAND. */
SkrovTexel skrov_art_put(const SkrovLevel *level, SkrovTexel texel, SkrovPixel colour,
                         uint8_t origin);

/* A texel for a picture that no game reads the terrain from. The red spawn of a dressed level is
 * needed only by those that do, and gives way to its neighbour. */
SkrovTexel skrov_level_get_picture_texel(const SkrovLevel *level, int32_t x, int32_t y);

/* A picture that is laid on a level. */
typedef struct {
    const SkrovTexture *picture;
    SkrovPoint centre;
    int32_t degrees; /* clockwise */
    bool flipped;    /* left to right, before it is turned */
} SkrovStamp;

SkrovRect skrov_stamp_get_bounds(const SkrovStamp *stamp);

/* What it lays on that pixel of the level. */
SkrovPixel skrov_stamp_get_pixel(const SkrovStamp *stamp, int32_t x, int32_t y);

/* Its pixels with at least this alpha, within a level of that size. */
SkrovStencil *skrov_stamp_new_stencil(const SkrovStamp *stamp, SkrovPoint size,
                                      uint8_t least_alpha);

/* What to paint with: the first of these that is not NULL, or else the colour. */
typedef struct {
    const SkrovLevel *level; /* that is painted */
    const SkrovStamp *stamp;
    const SkrovTexture *pattern;
    const SkrovLevel *original; /* to clone from, at `offset` from each pixel */
    SkrovPoint offset;
    SkrovPixel colour;
    bool erases; /* a dressed level gets its theme back instead */
} SkrovArt;

/* Borrows `art`. */
SkrovShader skrov_art_get_shader(const SkrovArt *art);

/* The terrain on a clear ground, for an artist to lay over the art in another program. */
SkrovLevel *skrov_level_new_guide(const SkrovLevel *level);
