#pragma once

#include "render/resample.h"

#include <gtk/gtk.h>

/* The view in which all of a level fits a box of `room`, at any zoom that this takes. */
SkrovViewport skrov_thumbnail_fit(const SkrovLevel *level, SkrovPoint room, int32_t scale);

/* The level in that view, with the resampler's look. */
GdkTexture *skrov_thumbnail_new(const SkrovLevel *level, const SkrovViewport *view,
                                SkrovResampler *resampler);

/* The same for one that is drawn only once. Any thread may call it. */
GdkTexture *skrov_thumbnail_new_with_look(const SkrovLevel *level, const SkrovViewport *view,
                                          SkrovLook look);

GdkTexture *skrov_thumbnail_new_for_sprite(const SkrovSprite *sprite);

/* Its top left corner, of at most `side` pixels each way. */
GdkTexture *skrov_thumbnail_new_for_texture(const SkrovTexture *texture, int32_t side);
