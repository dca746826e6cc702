/* A small picture to paint with: a theme's tile, a pattern or a stamp. Immutable once it is shared.
 */
#pragma once

#include "pixel.h"

enum {
    SKROV_MAX_TEXTURE_SIDE = 2048
};

typedef struct {
    int32_t width, height;
    SkrovPixel pixels[];
} SkrovTexture;

/* All clear. */
SkrovTexture *skrov_texture_new(int32_t width, int32_t height);
SkrovTexture *skrov_texture_ref(const SkrovTexture *texture);
void skrov_texture_unref(const SkrovTexture *texture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovTexture, skrov_texture_unref)

/* A place in something that repeats for ever. */
static inline int32_t skrov_wrap(int32_t place, int32_t period)
{
    int32_t rest = place % period;
    return rest < 0 ? rest + period : rest;
}

static inline const SkrovPixel *skrov_texture_get_row(const SkrovTexture *texture, int32_t y)
{
    return &texture->pixels[(size_t)y * texture->width];
}

/* The texture repeats both ways. */
static inline SkrovPixel skrov_texture_get(const SkrovTexture *texture, int32_t x, int32_t y)
{
    return skrov_texture_get_row(texture,
                                 skrov_wrap(y, texture->height))[skrov_wrap(x, texture->width)];
}
