#include "picture-file.h"

#include "io/storage/storage.h"
#include "png/reader.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    const uint8_t *bytes;
    size_t stride;
} Rows;

static SkrovTexel read_texel(int32_t x, int32_t y, gconstpointer data)
{
    const Rows *rows = data;
    const uint8_t *rgba = rows->bytes + y * rows->stride + (size_t)x * 4;
    return (SkrovTexel){skrov_pixel_new(rgba[0], rgba[1], rgba[2], rgba[3]), SKROV_CLEAR};
}

static bool check_sides(SkrovPoint size, int32_t limit, const char *path, GError **error)
{
    return (size.x <= limit && size.y <= limit) ||
           skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                      _("the image is %d×%d, but the limit is %d pixels on a side"), size.x, size.y,
                      limit);
}

static bool check_size(SkrovPoint size, const char *path, GError **error)
{
    return check_sides(size, SKROV_MAX_LEVEL_SIDE, path, error);
}

static SkrovLevel *new_from_pixbuf(GdkPixbuf *pixbuf, const GError *cause, const char *path,
                                   GError **error)
{
    g_autoptr(GdkPixbuf) rgba = pixbuf ? gdk_pixbuf_add_alpha(pixbuf, FALSE, 0, 0, 0) : NULL;
    if (!rgba) {
        skrov_fail(error, SKROV_ERROR_INVALID, path, "%s",
                   cause ? cause->message : g_strerror(ENOMEM));
        return NULL;
    }
    Rows rows = {gdk_pixbuf_read_pixels(rgba), gdk_pixbuf_get_rowstride(rgba)};
    SkrovPoint size = {gdk_pixbuf_get_width(rgba), gdk_pixbuf_get_height(rgba)};
    return skrov_level_new_from_texels(size, SKROV_FORM_SINGLE, read_texel, &rows);
}

static bool find_other_format(const char *path, SkrovPoint *size)
{
    GdkPixbufFormat *format =
        skrov_file_is_special(path) ? NULL : gdk_pixbuf_get_file_info(path, &size->x, &size->y);
    g_autofree char *name = format ? gdk_pixbuf_format_get_name(format) : NULL;
    return name && !g_str_equal(name, "png");
}

bool skrov_picture_file_is_other_format(const char *path)
{
    SkrovPoint size;
    return find_other_format(path, &size);
}

SkrovLevel *skrov_picture_file_load(const char *path, SkrovProgress *progress, GError **error)
{
    SkrovPoint size;
    if (!find_other_format(path, &size))
        return skrov_storage_load_image(path, progress, error);
    if (!check_size(size, path, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbuf) loaded = gdk_pixbuf_new_from_file(path, &cause);
    /* A photograph is often stored on its side. */
    g_autoptr(GdkPixbuf) upright = loaded ? gdk_pixbuf_apply_embedded_orientation(loaded) : NULL;
    return new_from_pixbuf(upright, cause, path, error);
}

/* A size of nothing stops the loader. */
static void on_size_known(GdkPixbufLoader *loader, int width, int height, SkrovPoint *size)
{
    *size = (SkrovPoint){width, height};
    if (!check_size(*size, NULL, NULL))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

SkrovLevel *skrov_picture_decode_jpeg(GBytes *jpeg, const char *name, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("jpeg", &cause);
    if (!loader)
        return new_from_pixbuf(NULL, cause, name, error);
    SkrovPoint size = {0};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_known), &size);
    bool written = gdk_pixbuf_loader_write_bytes(loader, jpeg, &cause);
    bool whole = gdk_pixbuf_loader_close(loader, written ? &cause : NULL) && written;
    if (!check_size(size, name, error))
        return NULL;
    return new_from_pixbuf(whole ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL, cause, name, error);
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
    if (!check_sides(skrov_level_get_size(picture), SKROV_MAX_TEXTURE_SIDE, name, error))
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
