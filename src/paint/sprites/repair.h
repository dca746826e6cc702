/* Makes a ship of a picture that has a background, is a sheet of frames or points the wrong way. */
#pragma once

#include "level/pixels/texture.h"

#include <stdbool.h>

typedef struct {
    bool has_background;
    SkrovPixel background;
    int32_t columns, rows; /* of frames; each at least 1 */
    int32_t frame;         /* from 0, by rows */
    int32_t turns;         /* quarters, clockwise */
} SkrovSpriteRepair;

SkrovSpriteRepair skrov_sprite_repair_suggest(const SkrovTexture *picture);

/* Values that the picture has no room for are taken as the nearest that it has. */
SkrovTexture *skrov_sprite_repair_apply(const SkrovSpriteRepair *repair,
                                        const SkrovTexture *picture);

/* Whether the suggestion would change anything. */
bool skrov_sprite_needs_repair(const SkrovTexture *picture);
