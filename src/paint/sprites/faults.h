/* Recognises pictures that were not drawn to be a hull. They may be larger than a sprite can be. */
#pragma once

#include "level/game/sprite.h"
#include "level/pixels/texture.h"

SkrovTexture *skrov_sprite_to_texture(const SkrovSprite *sprite);

/* 1 unless it is a sheet of several. */
int32_t skrov_sprite_count_frames(const SkrovTexture *sprite);

/* Whether it is opaque all over, with a figure on one colour. */
bool skrov_sprite_find_background(const SkrovTexture *sprite, SkrovPixel *colour);
bool skrov_pixel_is_background(SkrovPixel pixel, SkrovPixel background);

/* The quarter turns clockwise that bring the nose up: 0, unless it is plainly to one side. */
int32_t skrov_sprite_guess_turns(const SkrovTexture *sprite);

static inline bool skrov_sprite_is_opaque(const SkrovTexture *sprite, int32_t x, int32_t y)
{
    return skrov_pixel_keyed_alpha(skrov_texture_get_row(sprite, y)[x]) > SKROV_ALPHA_THRESHOLD;
}
