#include "thumbnail.h"

#include "level/game/standard.h"
#include "widgets.h"

GdkTexture *skrov_thumbnail_new(const SkrovLevel *level, const SkrovViewport *view,
                                SkrovResampler *resampler)
{
    SkrovPoint size = {view->width * view->scale, view->height * view->scale};
    SkrovBuffer buffer = {g_new(uint32_t, (size_t)size.x * size.y), size.x};
    skrov_resampler_draw(resampler, level, view, buffer);
    return skrov_gdk_texture_new(buffer.pixels, size.x, size.y);
}

GdkTexture *skrov_thumbnail_new_with_look(const SkrovLevel *level, const SkrovViewport *view,
                                          SkrovLook look)
{
    SkrovResampler *resampler = skrov_resampler_new();
    skrov_resampler_set_look(resampler, look, 0);
    GdkTexture *texture = skrov_thumbnail_new(level, view, resampler);
    skrov_resampler_free(resampler);
    return texture;
}

GdkTexture *skrov_thumbnail_new_for_sprite(const SkrovSprite *sprite)
{
    size_t count = (size_t)sprite->width * sprite->height;
    SkrovPixel *pixels = g_new(SkrovPixel, count);
    for (size_t i = 0; i < count; i++)
        pixels[i] = skrov_texel_flatten((SkrovTexel){sprite->pixels[i], SKROV_CLEAR});
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, count * sizeof *pixels);
    return gdk_memory_texture_new(sprite->width, sprite->height, GDK_MEMORY_R8G8B8A8, bytes,
                                  sprite->width * sizeof *pixels);
}

GdkTexture *skrov_thumbnail_new_for_texture(const SkrovTexture *texture, int32_t side)
{
    size_t stride = texture->width * sizeof(SkrovPixel);
    int32_t height = MIN(texture->height, side);
    g_autoptr(GBytes) bytes = g_bytes_new(texture->pixels, height * stride);
    return gdk_memory_texture_new(MIN(texture->width, side), height, GDK_MEMORY_R8G8B8A8, bytes,
                                  stride);
}

GdkTexture *skrov_thumbnail_new_for_frame(const SkrovFrame *frame)
{
    SkrovPoint size = {frame->view.width * frame->view.scale,
                       frame->view.height * frame->view.scale};
    SkrovBuffer buffer = {g_new(uint32_t, (size_t)size.x * size.y), size.x};
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    skrov_painter_draw(painter, frame, buffer);
    return skrov_gdk_texture_new(buffer.pixels, size.x, size.y);
}
