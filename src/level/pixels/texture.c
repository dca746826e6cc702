#include "texture.h"

SkrovTexture *skrov_texture_new(int32_t width, int32_t height)
{
    SkrovTexture *texture =
        g_atomic_rc_box_alloc0(sizeof *texture + sizeof(SkrovPixel) * width * height);
    texture->width = width;
    texture->height = height;
    return texture;
}

SkrovTexture *skrov_texture_ref(const SkrovTexture *texture)
{
    return g_atomic_rc_box_acquire((SkrovTexture *)texture);
}

void skrov_texture_unref(const SkrovTexture *texture)
{
    g_atomic_rc_box_release((SkrovTexture *)texture);
}
