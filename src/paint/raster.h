/* Shapes as whole pixels, with no anti-aliasing: a colour must be exact for the game to see it. */
#pragma once

#include "level/pixels/stencil.h"

typedef struct {
    int32_t size;
    bool square;
} SkrovTip;

/* The square that holds a dab at this pixel. */
SkrovRect skrov_tip_get_bounds(SkrovTip tip, SkrovPoint at);

/* All that the tip covers on its way between two pixels. */
void skrov_raster_stroke(SkrovStencil *stencil, SkrovTip tip, SkrovPoint from, SkrovPoint to);

void skrov_raster_ellipse(SkrovStencil *stencil, SkrovRect bounds);

/* The inside by the even-odd rule, and the edges. */
void skrov_raster_polygon(SkrovStencil *stencil, const SkrovPoint *corners, size_t count);

enum {
    SKROV_MAX_ROUGHNESS = 32
};

/* A shape with its edge moved by up to `depth` pixels, like rock. The grain belongs to the level
 * and not to the shape, so the dabs of a stroke join without seams. */
SkrovStencil *skrov_raster_roughen(const SkrovStencil *stencil, int32_t depth);
