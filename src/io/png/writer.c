#include "writer.h"

#include <errno.h>
#include <png.h>
#include <string.h>

enum {
    SMALL_LEVEL_PIXELS = 2048 * 2048, /* up to here size matters more than speed */
    MOST_INDEXED_COLOURS = 256,
};

typedef struct {
    const SkrovPngJob *job;
    const SkrovPngInfo *original;
    const char *path;
    FILE *file;
    png_structp png;
    png_infop header;
    SkrovPixel *row;
    GHashTable *palette; /* pixel to index; NULL if the image is not to be indexed */
    bool opaque;
    bool flat; /* nearly every pixel repeats its left neighbour */
    GError **error;
} Writer;

static void on_error(png_structp png, png_const_charp cause)
{
    Writer *writer = png_get_error_ptr(png);
    skrov_fail(writer->error, SKROV_ERROR_IO, writer->path, "%s: %s", _("cannot write"), cause);
    png_longjmp(png, 1);
}

static void write_bytes(png_structp png, png_bytep data, size_t size)
{
    Writer *writer = png_get_io_ptr(png);
    if (fwrite(data, 1, size, writer->file) != size)
        png_error(png, g_strerror(errno));
}

static void flush_later(png_structp png)
{
}

static void count_colour(Writer *writer, SkrovPixel pixel)
{
    writer->opaque &= skrov_pixel_channels(pixel).alpha == 255;
    if (!writer->palette || g_hash_table_contains(writer->palette, GUINT_TO_POINTER(pixel)))
        return;
    guint index = g_hash_table_size(writer->palette);
    if (index < MOST_INDEXED_COLOURS)
        g_hash_table_insert(writer->palette, GUINT_TO_POINTER(pixel), GUINT_TO_POINTER(index));
    else
        g_clear_pointer(&writer->palette, g_hash_table_unref);
}

static void count_colours(Writer *writer)
{
    const SkrovLevel *level = writer->job->level;
    uint64_t changes = 0;
    writer->opaque = true;
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTile *tile = level->tiles[i];
        SkrovPoint size = tile->uniform ? (SkrovPoint){1, 1} : tile->size;
        for (int32_t y = 0; y < size.y; y++) {
            const SkrovPixel *row = skrov_tile_get_row(tile, writer->job->layer, y);
            count_colour(writer, row[0]);
            for (int32_t x = 1; x < size.x; x++) {
                if (row[x] != row[x - 1]) {
                    count_colour(writer, row[x]);
                    changes++;
                }
            }
        }
    }
    writer->flat = changes < (uint64_t)level->width * level->height / 8;
}

static void set_palette(Writer *writer)
{
    png_color colours[MOST_INDEXED_COLOURS];
    png_byte alphas[MOST_INDEXED_COLOURS];
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, writer->palette);
    for (gpointer pixel, index; g_hash_table_iter_next(&iter, &pixel, &index);) {
        SkrovChannels channels = skrov_pixel_channels(GPOINTER_TO_UINT(pixel));
        colours[GPOINTER_TO_UINT(index)] = (png_color){channels.red, channels.green, channels.blue};
        alphas[GPOINTER_TO_UINT(index)] = channels.alpha;
    }
    int count = (int)g_hash_table_size(writer->palette);
    png_set_PLTE(writer->png, writer->header, colours, count);
    if (!writer->opaque)
        png_set_tRNS(writer->png, writer->header, alphas, count, NULL);
}

static int colour_type(const Writer *writer)
{
    if (writer->palette)
        return PNG_COLOR_TYPE_PALETTE;
    bool had_alpha = writer->original && writer->original->has_alpha;
    return writer->opaque && !had_alpha ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA;
}

/* Filters help painted art, but only cost time and bytes on flat colour. */
static void choose_compression(const Writer *writer)
{
    const SkrovLevel *level = writer->job->level;
    bool small = (int64_t)level->width * level->height <= SMALL_LEVEL_PIXELS;
    int filters = small ? PNG_ALL_FILTERS : PNG_FILTER_SUB;
    png_set_filter(writer->png, PNG_FILTER_TYPE_BASE,
                   writer->flat || writer->palette ? PNG_FILTER_NONE : filters);
    png_set_compression_level(writer->png, !small ? 3 : writer->flat ? 9 : 6);
}

static void write_kept_chunks(const Writer *writer)
{
    const GArray *chunks = writer->original ? writer->original->chunks : NULL;
    for (size_t i = 0; chunks && i < chunks->len; i++) {
        const SkrovPngChunk *chunk = &g_array_index(chunks, SkrovPngChunk, i);
        /* A profile for grey is not allowed in the colour image that is written. */
        if (writer->original->grey && g_str_equal(chunk->name, "iCCP"))
            continue;
        png_write_chunk(writer->png, (png_const_bytep)chunk->name,
                        g_bytes_get_data(chunk->data, NULL), g_bytes_get_size(chunk->data));
    }
}

/* Narrows the row in place to the colour type's own bytes. */
static void pack_row(const Writer *writer, int type)
{
    png_bytep out = (png_bytep)writer->row;
    size_t width = writer->job->level->width;
    if (type == PNG_COLOR_TYPE_RGB) {
        for (size_t x = 0; x < width; x++)
            memmove(out + 3 * x, &writer->row[x], sizeof(SkrovPixel));
    } else if (type == PNG_COLOR_TYPE_PALETTE) {
        SkrovPixel last = ~writer->row[0];
        png_byte index = 0;
        for (size_t x = 0; x < width; x++) {
            if (writer->row[x] != last) {
                last = writer->row[x];
                index =
                    GPOINTER_TO_UINT(g_hash_table_lookup(writer->palette, GUINT_TO_POINTER(last)));
            }
            out[x] = index;
        }
    }
}

static bool write_image(Writer *writer)
{
    if (setjmp(png_jmpbuf(writer->png)))
        return false;

    const SkrovLevel *level = writer->job->level;
    png_set_write_fn(writer->png, writer, write_bytes, flush_later);
    png_set_IHDR(writer->png, writer->header, level->width, level->height, 8, colour_type(writer),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (writer->palette)
        set_palette(writer);
    choose_compression(writer);
    png_write_info_before_PLTE(writer->png, writer->header);
    write_kept_chunks(writer);
    png_write_info(writer->png, writer->header);

    for (int32_t y = 0; y < level->height; y++) {
        float done = (float)y / (float)level->height;
        if (!skrov_progress_report(writer->job->progress, done, writer->error))
            return false;
        skrov_level_read_row(level, writer->job->layer, y, writer->row);
        pack_row(writer, colour_type(writer));
        png_write_row(writer->png, (png_const_bytep)writer->row);
    }
    png_write_end(writer->png, NULL);
    return true;
}

bool skrov_png_write(FILE *file, const char *path, gconstpointer job, GError **error)
{
    Writer writer = {.job = job, .path = path, .file = file, .error = error};
    writer.row = g_new(SkrovPixel, writer.job->level->width);
    writer.original = writer.job->level->png_info[writer.job->layer];
    /* Paint programs open an indexed file in an indexed mode, so only one that was stays so. */
    if (writer.original && writer.original->indexed)
        writer.palette = g_hash_table_new(NULL, NULL);
    count_colours(&writer);

    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &writer, on_error, NULL);
    writer.header = png_create_info_struct(writer.png);
    bool written = writer.header ? write_image(&writer)
                                 : skrov_fail_errno(error, path, _("cannot write"), ENOMEM);
    png_destroy_write_struct(&writer.png, &writer.header);
    g_clear_pointer(&writer.palette, g_hash_table_unref);
    g_free(writer.row);
    return written;
}
