/* The colours in which a level's pixels are shown. */
#pragma once

#include "level/pixels/tile.h"

typedef enum {
    SKROV_LOOK_EDITING, /* the mask over the art, with the markers showing through */
    SKROV_LOOK_ART,     /* alone */
    SKROV_LOOK_CELLS,   /* what the game sees */
    SKROV_LOOK_PLAYER,  /* what the game draws */
} SkrovLook;

/* 0xIIRRGGBB, where II is how much the pixel matters. */
typedef uint32_t SkrovDot;

/* Fills a whole square. Beyond the level's edge the last pixel is repeated, so that it tints
 * nothing. For editing and under SKROV_LOOK_CELLS, a game's own kinds have their hatchings. */
void skrov_tile_paint(const SkrovTile *tile, const SkrovGame *game, SkrovLook look,
                      SkrovDot dots[SKROV_TILE_PIXELS]);

/* The colour of a kind under SKROV_LOOK_CELLS. */
uint32_t skrov_kind_get_rgb(const SkrovGame *game, SkrovKind kind);

/* `alpha` is `top`'s share, out of 255. */
static inline uint32_t skrov_rgb_blend(uint32_t below, uint32_t top, uint32_t alpha)
{
    alpha += alpha >> 7;
    uint32_t outer = (top & 0xFF00FF) * alpha + (below & 0xFF00FF) * (256 - alpha);
    uint32_t green = (top & 0x00FF00) * alpha + (below & 0x00FF00) * (256 - alpha);
    return (outer >> 8 & 0xFF00FF) | (green >> 8 & 0x00FF00);
}
