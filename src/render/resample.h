/* A level's pixels in a view's buffer. Zoomed in, each is an exact block. Zoomed out, a dot shows
 * what matters most among the pixels under it, so that a wall one pixel thick never vanishes. */
#pragma once

#include "level/level.h"
#include "viewport.h"

typedef enum {
    SKROV_LOOK_ART,
    SKROV_LOOK_CELLS,  /* what the game sees */
    SKROV_LOOK_PLAYER, /* what the game draws */
} SkrovLook;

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

/* The colour of a cell under SKROV_LOOK_CELLS. */
uint32_t skrov_cell_get_rgb(SkrovCell cell);

/* `alpha` is `top`'s share, out of 255. */
static inline uint32_t skrov_rgb_blend(uint32_t below, uint32_t top, uint32_t alpha)
{
    alpha += alpha >> 7;
    uint32_t outer = (top & 0xFF00FF) * alpha + (below & 0xFF00FF) * (256 - alpha);
    uint32_t green = (top & 0x00FF00) * alpha + (below & 0x00FF00) * (256 - alpha);
    return (outer >> 8 & 0xFF00FF) | (green >> 8 & 0x00FF00);
}
