#include "plain-writer.h"

#include <errno.h>
#include <png.h>

static void on_error(png_structp png, png_const_charp message)
{
    png_longjmp(png, 1);
}

static bool write_image(png_structp png, png_infop info, const SkrovPlainPng *image,
                        SkrovPixel *row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, image->size.x, image->size.y, 8,
                 image->is_opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);

    if (image->is_opaque)
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int32_t y = 0; y < image->size.y; y++) {
        if (skrov_progress_is_cancelled(image->progress))
            return false;
        image->read_row(y, row, image->data);
        png_write_row(png, (png_const_bytep)row);
    }
    png_write_end(png, NULL);
    return true;
}

bool skrov_png_write_plain(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const SkrovPlainPng *image = data;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    g_autofree SkrovPixel *row = g_new(SkrovPixel, image->size.x);
    png_init_io(png, file);
    bool written = info && write_image(png, info, image, row);
    int number = errno;
    png_destroy_write_struct(&png, &info);
    return written || (skrov_progress_check(image->progress, error) &&
                       skrov_fail_errno(error, path, _("cannot write"), number));
}
