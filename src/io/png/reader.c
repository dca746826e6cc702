#include "reader.h"

#include "by-hand.h"

#include <errno.h>
#include <png.h>
#include <string.h>

enum {
    SIGNATURE_BYTES = 8,
    MOST_CHUNK_BYTES = 64 << 20, /* of all the kept chunks together */
};

struct SkrovPngReader {
    char *path;
    FILE *file;
    GBytes *bytes; /* that the file lies in, or NULL */
    png_structp png;
    png_infop header;
    SkrovPoint size;
    int32_t next_row;
    size_t pixel_bytes;  /* as libpng gives them: an index, or RGBA */
    uint8_t *interlaced; /* the whole image: no row of an interlaced one is ready before that */
    SkrovPngInfo *info;
    size_t chunk_bytes;
    GError *failure;
};

/* libpng is told to treat these as unknown. They then reach us raw, even if it finds them wrong. */
static const png_byte kept_chunks[][5] = {"gAMA", "cHRM", "sRGB", "iCCP", "cICP", "mDCV", "cLLI",
                                          "pHYs", "oFFs", "sCAL", "tEXt", "zTXt", "iTXt", "eXIf"};

/* The same for an animation, which only some builds of libpng know. */
static const png_byte animation_chunks[][5] = {"acTL", "fcTL", "fdAT"};

static void on_error(png_structp png, png_const_charp cause)
{
    SkrovPngReader *reader = png_get_error_ptr(png);
    if (!reader->failure) {
        skrov_fail(&reader->failure, SKROV_ERROR_INVALID, reader->path,
                   _("the PNG image is damaged (%s)"), cause);
    }
    png_longjmp(png, 1);
}

/* Warnings are about chunks that do not affect the pixels. */
static void on_warning(png_structp png, png_const_charp cause)
{
}

static void read_bytes(png_structp png, png_bytep data, size_t size)
{
    SkrovPngReader *reader = png_get_io_ptr(png);
    if (fread(data, 1, size, reader->file) == size)
        return;
    int number = errno;
    if (ferror(reader->file)) {
        skrov_fail_errno(&reader->failure, reader->path, _("cannot read"), number);
    } else {
        skrov_fail(&reader->failure, SKROV_ERROR_INVALID, reader->path,
                   _("the file is truncated: it ends in the middle of the image"));
    }
    png_error(png, "");
}

static int keep_chunk(png_structp png, png_unknown_chunkp chunk)
{
    SkrovPngReader *reader = png_get_user_chunk_ptr(png);
    reader->info->animated |= memcmp(chunk->name, animation_chunks[0], 4) == 0;
    if (memcmp(chunk->name, SKROV_BY_HAND_CHUNK, 4) == 0 && !reader->info->by_hand)
        reader->info->by_hand = g_bytes_new(chunk->data, chunk->size);
    for (size_t i = 0; i < G_N_ELEMENTS(kept_chunks); i++) {
        if (memcmp(chunk->name, kept_chunks[i], 4) != 0)
            continue;
        reader->chunk_bytes += chunk->size + sizeof(SkrovPngChunk);
        if (reader->chunk_bytes > MOST_CHUNK_BYTES) {
            skrov_fail(&reader->failure, SKROV_ERROR_TOO_LARGE, reader->path,
                       _("the image carries more than 64 MiB of text and colour profiles"));
            return -1;
        }
        SkrovPngChunk kept = {.data = g_bytes_new(chunk->data, chunk->size)};
        memcpy(kept.name, chunk->name, 4);
        g_array_append_val(reader->info->chunks, kept);
    }
    /* Left unhandled, a critical chunk that nobody knows stops libpng. */
    return g_ascii_islower(chunk->name[0]);
}

static bool check_signature(SkrovPngReader *reader, GError **error)
{
    static const struct {
        const char *start, *format;
    } others[] = {{"\xFF\xD8\xFF", "JPEG"}, {"GIF8", "GIF"}, {"BM", "BMP"},
                  {"RIFF", "WebP"},         {"II*", "TIFF"}, {"8BPS", "PSD"}};

    png_byte start[SIGNATURE_BYTES] = {0};
    size_t size = fread(start, 1, sizeof start, reader->file);
    if (size == 0)
        return skrov_fail(error, SKROV_ERROR_INVALID, reader->path, _("the file is empty"));
    if (png_sig_cmp(start, 0, size) == 0)
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (memcmp(start, others[i].start, strlen(others[i].start)) == 0) {
            return skrov_fail(error, SKROV_ERROR_INVALID, reader->path,
                              _("this is a %s image, not a PNG; export it as PNG"),
                              others[i].format);
        }
    }
    return skrov_fail(error, SKROV_ERROR_INVALID, reader->path, _("this is not a PNG image"));
}

static bool pass_on_failure(SkrovPngReader *reader, GError **error)
{
    g_propagate_error(error, g_steal_pointer(&reader->failure));
    return false;
}

static void read_palette(SkrovPngReader *reader)
{
    SkrovPalette *palette = &reader->info->palette;
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    png_get_PLTE(reader->png, reader->header, &colours, &palette->count);
    png_get_tRNS(reader->png, reader->header, &alphas, &palette->alpha_count, NULL);
    palette->depth = png_get_bit_depth(reader->png, reader->header);
    for (int32_t i = 0; i < SKROV_PALETTE_SIZE; i++) {
        png_color colour = i < palette->count ? colours[i] : (png_color){0};
        palette->colours[i] = skrov_pixel_new(colour.red, colour.green, colour.blue,
                                              i < palette->alpha_count ? alphas[i] : 0xFF);
    }
}

static void choose_transforms(SkrovPngReader *reader, png_byte type)
{
    reader->pixel_bytes = type == PNG_COLOR_TYPE_PALETTE ? 1 : sizeof(SkrovPixel);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        read_palette(reader);
        png_set_packing(reader->png);
        return;
    }
    png_set_expand(reader->png);
    png_set_scale_16(reader->png);
    png_set_gray_to_rgb(reader->png);
    png_set_add_alpha(reader->png, 0xFF, PNG_FILLER_AFTER);
}

static bool read_header(SkrovPngReader *reader, int32_t longest_side, GError **error)
{
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png)))
        return pass_on_failure(reader, error);

    png_set_read_fn(png, reader, read_bytes);
    png_set_sig_bytes(png, SIGNATURE_BYTES);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_malloc_max(png, MOST_CHUNK_BYTES);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, kept_chunks[0],
                                G_N_ELEMENTS(kept_chunks));
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, animation_chunks[0],
                                G_N_ELEMENTS(animation_chunks));
    png_set_read_user_chunk_fn(png, reader, keep_chunk);
    png_read_info(png, reader->header);

    reader->size = (SkrovPoint){(int32_t)png_get_image_width(png, reader->header),
                                (int32_t)png_get_image_height(png, reader->header)};
    if (reader->size.x > longest_side || reader->size.y > longest_side) {
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, reader->path,
                          _("the image is %d×%d, but the limit is %d pixels on a side"),
                          reader->size.x, reader->size.y, longest_side);
    }
    png_byte type = png_get_color_type(png, reader->header);
    reader->info->deep = png_get_bit_depth(png, reader->header) == 16;
    reader->info->grey = !(type & PNG_COLOR_MASK_COLOR);

    reader->info->has_alpha = type & PNG_COLOR_MASK_ALPHA;

    choose_transforms(reader, type);
    png_set_interlace_handling(png);
    png_read_update_info(png, reader->header);
    return true;
}

/* Takes over the file. */
static SkrovPngReader *new_reader(FILE *file, const char *path, int32_t longest_side,
                                  GError **error)
{
    g_autoptr(SkrovPngReader) reader = g_new0(SkrovPngReader, 1);
    reader->path = g_strdup(path);
    reader->file = file;
    reader->info = skrov_png_info_new();
    reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, on_error, on_warning);
    reader->header = png_create_info_struct(reader->png);
    if (!reader->header) {
        skrov_fail_errno(error, path, _("cannot read"), ENOMEM);
        return NULL;
    }
    if (!check_signature(reader, error) || !read_header(reader, longest_side, error))
        return NULL;
    return g_steal_pointer(&reader);
}

SkrovPngReader *skrov_png_reader_open(const char *path, int32_t longest_side, GError **error)
{
    FILE *file = skrov_file_open(path, error);
    return file ? new_reader(file, path, longest_side, error) : NULL;
}

SkrovPngReader *skrov_png_reader_new_for_bytes(GBytes *png, const char *name, int32_t longest_side,
                                               GError **error)
{
    FILE *file = skrov_os_open_bytes(png);
    if (!file) {
        skrov_fail(error, SKROV_ERROR_INVALID, name, _("this is not a PNG image"));
        return NULL;
    }
    SkrovPngReader *reader = new_reader(file, name, longest_side, error);
    if (reader)
        reader->bytes = g_bytes_ref(png);
    return reader;
}

void skrov_png_reader_free(SkrovPngReader *reader)
{
    png_destroy_read_struct(&reader->png, &reader->header, NULL);
    skrov_png_info_unref(reader->info);
    (void)fclose(reader->file);
    g_clear_pointer(&reader->bytes, g_bytes_unref);
    g_free(reader->interlaced);
    g_free(reader->path);
    g_free(reader);
}

SkrovPoint skrov_png_reader_get_size(const SkrovPngReader *reader)
{
    return reader->size;
}

const SkrovPngInfo *skrov_png_reader_get_info(const SkrovPngReader *reader)
{
    return reader->info;
}

static void read_rows(SkrovPngReader *reader, uint8_t *rows, int32_t count)
{
    for (int32_t y = 0; y < count; y++)
        png_read_row(reader->png, rows + reader->pixel_bytes * y * reader->size.x, NULL);
}

static void read_interlaced_rows(SkrovPngReader *reader, uint8_t *rows, int32_t count)
{
    size_t row_bytes = reader->pixel_bytes * reader->size.x;
    if (!reader->interlaced) {
        reader->interlaced = g_try_malloc0_n(reader->size.y, row_bytes);
        if (!reader->interlaced) {
            skrov_fail_errno(&reader->failure, reader->path, _("cannot read"), ENOMEM);
            png_error(reader->png, "");
        }
        for (int32_t pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            read_rows(reader, reader->interlaced, reader->size.y);
    }
    memcpy(rows, reader->interlaced + reader->next_row * row_bytes, count * row_bytes);
}

static bool read_samples(SkrovPngReader *reader, uint8_t *rows, int32_t count, GError **error)
{
    if (setjmp(png_jmpbuf(reader->png)))
        return pass_on_failure(reader, error);

    if (png_get_interlace_type(reader->png, reader->header) == PNG_INTERLACE_NONE)
        read_rows(reader, rows, count);
    else
        read_interlaced_rows(reader, rows, count);
    reader->next_row += count;
    if (reader->next_row == reader->size.y)
        png_read_end(reader->png, reader->header);
    return true;
}

bool skrov_png_reader_read_indexed(SkrovPngReader *reader, SkrovPixel *rows, uint8_t *indices,
                                   int32_t count, GError **error)
{
    if (!read_samples(reader, indices, count, error))
        return false;
    const SkrovPixel *colours = reader->info->palette.colours;
    for (size_t i = 0; i < (size_t)count * reader->size.x; i++)
        rows[i] = colours[indices[i]];
    return true;
}

bool skrov_png_reader_read(SkrovPngReader *reader, SkrovPixel *rows, int32_t count, GError **error)
{
    if (reader->pixel_bytes == sizeof *rows)
        return read_samples(reader, (uint8_t *)rows, count, error);
    g_autofree uint8_t *indices = g_malloc0_n(count, reader->size.x);
    return skrov_png_reader_read_indexed(reader, rows, indices, count, error);
}
