#include "plain-png.h"

#include "base/os/files.h"
#include "fixtures.h"

#include <glib/gstdio.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

static void fail(png_structp png, png_const_charp cause)
{
    g_error("libpng: %s", cause);
}

static void ignore(png_structp png, png_const_charp cause)
{
}

static png_bytep *list_rows(const PlainImage *image)
{
    png_bytep *rows = g_new(png_bytep, image->size.y);
    for (int32_t y = 0; y < image->size.y; y++)
        rows[y] = (png_bytep)(image->pixels + (size_t)y * image->size.x);
    return rows;
}

PlainImage *plain_png_read(const char *path, bool lenient)
{
    FILE *file = skrov_os_open(path, SKROV_OPEN_READ);
    g_assert_nonnull(file);
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, fail, lenient ? ignore : fail);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);

    PlainImage *image = g_new(PlainImage, 1);
    image->size = (SkrovPoint){(int32_t)png_get_image_width(png, info),
                               (int32_t)png_get_image_height(png, info)};
    image->pixels = g_new(SkrovPixel, (size_t)image->size.x * image->size.y);
    g_autofree png_bytep *rows = list_rows(image);
    png_read_image(png, rows);
    png_read_end(png, info);
    png_destroy_read_struct(&png, &info, NULL);
    g_assert_no_errno(fclose(file));
    return image;
}

void plain_image_free(PlainImage *image)
{
    g_free(image->pixels);
    g_free(image);
}

void plain_png_write(const PlainImage *image, const char *path)
{
    FILE *file = g_fopen(path, "wbe");
    g_assert_nonnull(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail, fail);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, image->size.x, image->size.y, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    g_autofree png_bytep *rows = list_rows(image);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    g_assert_no_errno(fclose(file));
}

/* After the signature, each chunk is a length, a name, the contents and a checksum. */
enum {
    FIRST_CHUNK = 8,
    NAME = 4,
    CONTENTS = 8,
    FRAME = 12,
};

/* An offset, or 0. */
static size_t locate(const GByteArray *file, const char *name)
{
    for (size_t at = FIRST_CHUNK; at + FRAME <= file->len;
         at += FRAME + png_get_uint_32(file->data + at)) {
        if (memcmp(file->data + at + NAME, name, 4) == 0)
            return at;
    }
    return 0;
}

static void seal(uint8_t *chunk)
{
    uint32_t size = png_get_uint_32(chunk);
    png_save_uint_32(chunk + CONTENTS + size, crc32(0, chunk + NAME, 4 + size));
}

static void store(const GByteArray *file, const char *path)
{
    g_assert_true(g_file_set_contents_full(path, (const char *)file->data, file->len,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
}

GBytes *plain_png_find_chunk(const char *path, const char *name)
{
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(read_bytes(path));
    size_t at = locate(file, name);
    return at ? g_bytes_new(file->data + at + CONTENTS, png_get_uint_32(file->data + at)) : NULL;
}

void plain_png_insert_chunk(const char *path, const char *before, const char *name, GBytes *data)
{
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(read_bytes(path));
    size_t at = locate(file, before);
    g_assert_cmpuint(at, >, 0);
    size_t size = g_bytes_get_size(data);
    size_t rest = file->len - at;
    g_byte_array_set_size(file, file->len + FRAME + size);

    uint8_t *chunk = file->data + at;
    memmove(chunk + FRAME + size, chunk, rest);
    png_save_uint_32(chunk, size);
    memcpy(chunk + NAME, name, 4);
    memcpy(chunk + CONTENTS, g_bytes_get_data(data, NULL), size);
    seal(chunk);
    store(file, path);
}

void plain_png_claim_size(const char *path, uint32_t width, uint32_t height)
{
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(read_bytes(path));
    uint8_t *header = file->data + FIRST_CHUNK;
    png_save_uint_32(header + CONTENTS, width);
    png_save_uint_32(header + CONTENTS + 4, height);
    seal(header);
    store(file, path);
}

GBytes *plain_png_read_indices(const char *path)
{
    FILE *file = skrov_os_open(path, SKROV_OPEN_READ);
    g_assert_nonnull(file);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    g_assert_cmpint(png_get_color_type(png, info), ==, PNG_COLOR_TYPE_PALETTE);
    GByteArray *indices = g_byte_array_new();
    for (uint32_t y = 0; y < png_get_image_height(png, info); y++)
        g_byte_array_append(indices, png_get_rows(png, info)[y], png_get_image_width(png, info));
    png_destroy_read_struct(&png, &info, NULL);
    g_assert_no_errno(fclose(file));
    return g_byte_array_free_to_bytes(indices);
}

void plain_png_write_indexed(const char *path, SkrovPoint size, const uint8_t *indices,
                             const SkrovPixel *colours, int32_t count)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       size.x,
                       size.y,
                       PNG_FORMAT_RGBA_COLORMAP,
                       .colormap_entries = count};
    g_assert_true(png_image_write_to_file(&image, path, 0, indices, 0, colours));
}
