#include "picture.h"

#include "dialogs/prompt.h"

#include <errno.h>

typedef struct {
    char *path;
    SkrovPictureFunc take;
} Request;

static void request_free(gpointer data)
{
    g_free(((Request *)data)->path);
    g_free(data);
}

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

static SkrovLevel *load_other_format(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbuf) loaded = gdk_pixbuf_new_from_file(path, &cause);
    /* A photograph is often stored on its side. */
    g_autoptr(GdkPixbuf) upright = loaded ? gdk_pixbuf_apply_embedded_orientation(loaded) : NULL;
    g_autoptr(GdkPixbuf) rgba = upright ? gdk_pixbuf_add_alpha(upright, FALSE, 0, 0, 0) : NULL;
    if (!rgba) {
        skrov_fail(error, SKROV_ERROR_INVALID, path, "%s",
                   cause ? cause->message : g_strerror(ENOMEM));
        return NULL;
    }
    Rows rows = {gdk_pixbuf_read_pixels(rgba), gdk_pixbuf_get_rowstride(rgba)};
    SkrovPoint size = {gdk_pixbuf_get_width(rgba), gdk_pixbuf_get_height(rgba)};
    return skrov_level_new_from_texels(size, SKROV_FORM_SINGLE, read_texel, &rows);
}

static gpointer load(gpointer input, SkrovProgress *progress, GError **error)
{
    const char *path = ((Request *)input)->path;
    SkrovPoint size;
    GdkPixbufFormat *format = gdk_pixbuf_get_file_info(path, &size.x, &size.y);
    g_autofree char *name = format ? gdk_pixbuf_format_get_name(format) : NULL;
    if (!name || g_str_equal(name, "png"))
        return skrov_storage_load_image(path, progress, error);
    if (size.x > SKROV_MAX_LEVEL_SIDE || size.y > SKROV_MAX_LEVEL_SIDE) {
        skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                   _("the image is %d×%d, but the limit is %d pixels on a side"), size.x, size.y,
                   SKROV_MAX_LEVEL_SIDE);
        return NULL;
    }
    return load_other_format(path, error);
}

static void loaded(gpointer window, gpointer input, gpointer picture, const GError *error)
{
    const Request *request = input;
    g_autofree char *name = skrov_printable_basename(request->path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    if (picture)
        request->take(window, picture, name);
    else
        skrov_report(window, _("The picture could not be opened"), error);
}

void skrov_picture_load(SkrovWindow *window, const char *path, SkrovPictureFunc take)
{
    static const SkrovJobKind kind = {load, loaded, request_free, (GDestroyNotify)skrov_level_free};
    Request *request = g_new(Request, 1);
    *request = (Request){g_strdup(path), take};
    skrov_session_run(skrov_window_get_session(window), _("Reading the picture…"), &kind, request,
                      window);
}
