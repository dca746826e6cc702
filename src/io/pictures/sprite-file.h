/* Sprites in PNG files. */
#pragma once

#include "io/file.h"
#include "level/game/sprite.h"
#include "level/pixels/texture.h"

/* Fails if the image is too large or has no opaque pixel. */
SkrovSprite *skrov_sprite_load(const char *path, GError **error);
SkrovSprite *skrov_sprite_new_from_texture(const SkrovTexture *picture, const char *path,
                                           GError **error);

bool skrov_sprite_save(const SkrovSprite *sprite, const char *path, GError **error);

/* Never fails: a sprite that cannot be used gets a `problem`, and the pixels of `stand_in`. That
 * keeps its path in the settings until the file is back. */
SkrovSprite *skrov_sprite_load_or_stand_in(const char *path, const char *stand_in);

/* ship.png, in any case, in the folder of the file `neighbour`; NULL if there is none. It may be a
 * stand-in. */
SkrovSprite *skrov_sprite_load_ship_beside(const char *neighbour);
