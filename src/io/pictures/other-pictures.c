#include "other-pictures.h"

#include "io/file.h"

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

bool skrov_picture_check_sides(SkrovPoint size, int32_t limit, const char *path, GError **error)
{
    return (size.x <= limit && size.y <= limit) ||
           skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                      _("the image is %d×%d, but the limit is %d pixels on a side"), size.x, size.y,
                      limit);
}

static bool check_size(SkrovPoint size, const char *path, GError **error)
{
    return skrov_picture_check_sides(size, SKROV_MAX_LEVEL_SIDE, path, error);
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
    g_autofree char *native = skrov_os_export_path(path);
    GdkPixbufFormat *format =
        skrov_file_is_special(path) ? NULL : gdk_pixbuf_get_file_info(native, &size->x, &size->y);
    g_autofree char *name = format ? gdk_pixbuf_format_get_name(format) : NULL;
    return name && !g_str_equal(name, "png");
}

bool skrov_picture_file_is_other_format(const char *path)
{
    SkrovPoint size;
    return find_other_format(path, &size);
}

SkrovLevel *skrov_picture_load_other_format(const char *path, GError **error)
{
    SkrovPoint size = {0};
    find_other_format(path, &size);
    if (!check_size(size, path, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autofree char *native = skrov_os_export_path(path);
    g_autoptr(GdkPixbuf) loaded = gdk_pixbuf_new_from_file(native, &cause);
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
