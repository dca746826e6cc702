/* Going through some pixels of a level with all three layers at hand. For this folder only.
 *
 * Nothing tells the layers when pixels are painted. Instead, before a pixel is drawn anew, it is
 * compared with what the layers give: any difference was made by hand, and is kept. So every tool,
 * every fix and every other program paints over shapes without knowing of them. */
#pragma once

#include "level/shapes/layers.h"
#include "redraw.h"
#include "tops.h"

typedef struct {
    const SkrovLevel *level;
    SkrovPoint at;
    SkrovPixel air;
    SkrovTop before, after;
    SkrovKeptPixel ground, art;
    SkrovTexel shown; /* without what a theme has drawn */
} SkrovLayeredPixel;

typedef struct {
    /* Changes `ground`, `art` and `shown` as it likes. One call may answer for a run of pixels. */
    void (*step)(SkrovLayeredPixel *pixel);
    const SkrovStencil *area;
    const GPtrArray *after; /* NULL for the shapes that are drawn now */
    bool skips_unchanged;   /* pixels on which both lists put the same */
} SkrovPass;

/* Gives the level its new pixels, dressed, and its new layers. Their `drawn` stays as it was. */
void skrov_pass_run(const SkrovPass *pass, SkrovLevel *level, SkrovRedraw *redraw_or_null);

/* The level's layers, or empty ones, to change and to give back with skrov_level_set_layers(). */
SkrovLayers *skrov_level_copy_layers(const SkrovLevel *level);

/* Shades and dresses. */
void skrov_redraw_shade(SkrovRedraw *redraw_or_null, SkrovLevel *level, const SkrovStencil *stencil,
                        const SkrovShader *shader);
