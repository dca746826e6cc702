#include "picture-file.h"

#include "io/file.h"
#include "io/png/reader.h"
#include "level-images.h"

SkrovLevel *skrov_png_load_pair(const char *art, const char *mask_or_null,
                                const SkrovSettings *settings, SkrovProgress *progress,
                                GError **error)
{
    g_auto(SkrovImages) images = {0};
    return skrov_image_open(&images.layers[SKROV_LAYER_ART], art, error) &&
                   (!mask_or_null ||
                    skrov_image_open(&images.layers[SKROV_LAYER_MASK], mask_or_null, error))
               ? skrov_images_read(&images, settings, progress, error)
               : NULL;
}

SkrovLevel *skrov_png_load(const char *path, SkrovProgress *progress, GError **error)
{
    return skrov_png_load_pair(path, NULL, NULL, progress, error);
}

SkrovLevel *skrov_png_decode(GBytes *png, const char *name, GError **error)
{
    g_auto(SkrovImages) images = {0};
    return skrov_image_open_bytes(&images.layers[SKROV_LAYER_ART], png, name, error)
               ? skrov_images_read(&images, NULL, NULL, error)
               : NULL;
}

SkrovLevel *skrov_picture_file_load(const char *path, SkrovProgress *progress, GError **error)
{
    return skrov_picture_file_is_other_format(path) ? skrov_picture_load_other_format(path, error)
                                                    : skrov_png_load(path, progress, error);
}

SkrovTexture *skrov_texture_load_png(const char *path, GError **error)
{
    if (skrov_file_is_special(path)) {
        skrov_fail(error, SKROV_ERROR_IO, path, _("this is not a plain file"));
        return NULL;
    }
    g_autoptr(SkrovPngReader) reader = skrov_png_reader_open(path, SKROV_MAX_TEXTURE_SIDE, error);
    if (!reader)
        return NULL;
    SkrovPoint size = skrov_png_reader_get_size(reader);
    g_autoptr(SkrovTexture) texture = skrov_texture_new(size.x, size.y);
    return skrov_png_reader_read(reader, texture->pixels, size.y, error) ? g_steal_pointer(&texture)
                                                                         : NULL;
}

SkrovTexture *skrov_texture_new_from_picture(const SkrovLevel *picture, const char *name,
                                             GError **error)
{
    if (!skrov_picture_check_sides(skrov_level_get_size(picture), SKROV_MAX_TEXTURE_SIDE, name,
                                   error))
        return NULL;
    SkrovTexture *texture = skrov_texture_new(picture->width, picture->height);
    for (int32_t y = 0; y < picture->height; y++)
        skrov_level_read_row(picture, SKROV_LAYER_ART, y,
                             &texture->pixels[(size_t)y * picture->width]);
    /* Sprites that were made for SpaceRace have its colour key. */
    for (int32_t i = 0; i < picture->width * picture->height; i++)
        texture->pixels[i] = texture->pixels[i] == SKROV_MAGENTA ? SKROV_CLEAR : texture->pixels[i];
    return texture;
}
