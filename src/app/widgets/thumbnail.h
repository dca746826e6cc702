#pragma once

#include "render/picture.h"

#include <adwaita.h>

/* The level in that view, with the resampler's look. */
GdkTexture *skrov_thumbnail_new(const SkrovLevel *level, const SkrovViewport *view,
                                SkrovResampler *resampler);

/* A thumbnail that is drawn only once. Any thread may call it. */
GdkTexture *skrov_thumbnail_new_with_look(const SkrovLevel *level, const SkrovViewport *view,
                                          SkrovLook look);

GdkTexture *skrov_thumbnail_new_for_sprite(const SkrovSprite *sprite);

/* Its top left corner, of at most `side` pixels each way. */
GdkTexture *skrov_thumbnail_new_for_texture(const SkrovTexture *texture, int32_t side);
/* With its overlays. Any thread may call it. */
GdkTexture *skrov_thumbnail_new_for_frame(const SkrovFrame *frame);
