/* A level's pixels in a view's buffer. Zoomed in, each is an exact block. Zoomed out, a dot shows
 * what matters most among the pixels under it, so that a wall one pixel thick never vanishes. */
#pragma once

#include "level/level.h"
#include "look.h"
#include "viewport.h"

/* Rows of 0x..RRGGBB, the viewport's size times its scale. */
typedef struct {
    uint32_t *pixels;
    size_t stride; /* in pixels */
} SkrovBuffer;

/* Keeps reduced copies of the tiles that it has drawn. Tiles never change, so those never go
 * stale: an edit only brings new tiles. */
typedef struct SkrovResampler SkrovResampler;

SkrovResampler *skrov_resampler_new(void);
void skrov_resampler_free(SkrovResampler *resampler);

void skrov_resampler_set_look(SkrovResampler *resampler, SkrovLook look, uint32_t outside_rgb);
void skrov_resampler_draw(SkrovResampler *resampler, const SkrovLevel *level,
                          const SkrovViewport *view, SkrovBuffer buffer);
