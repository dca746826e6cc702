#include "writer.h"

#include "by-hand.h"
#include "io/journal/draft.h"
#include "palette-plan.h"

#include <errno.h>
#include <png.h>
#include <string.h>

enum {
    SMALL_LEVEL_PIXELS = 2048 * 2048, /* up to here size matters more than speed */
};

typedef struct {
    const SkrovPngJob *job;
    const SkrovPngInfo *original;
    const char *path;
    FILE *file;
    png_structp png;
    png_infop header;
    SkrovPixel *row;
    const SkrovPalette *palette; /* NULL if the image is not to be indexed */
    GBytes *by_hand;             /* may be NULL */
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

static void survey_colours(Writer *writer)
{
    const SkrovLevel *level = writer->job->level;
    uint64_t changes = 0;
    writer->opaque = true;
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTile *tile = level->tiles[i];
        SkrovPoint size = tile->uniform ? (SkrovPoint){1, 1} : tile->size;
        for (int32_t y = 0; y < size.y; y++) {
            const SkrovPixel *row = skrov_tile_get_row(tile, writer->job->layer, y);
            SkrovPixel common = row[0];
            for (int32_t x = 1; x < size.x; x++) {
                common &= row[x];
                changes += row[x] != row[x - 1];
            }
            writer->opaque &= skrov_pixel_channels(common).alpha == 0xFF;
        }
    }
    writer->flat = changes < (uint64_t)level->width * level->height / 8;
}

static void set_palette(Writer *writer)
{
    const SkrovPalette *palette = writer->palette;
    png_color colours[SKROV_PALETTE_SIZE];
    png_byte alphas[SKROV_PALETTE_SIZE];
    for (int32_t i = 0; i < palette->count; i++) {
        SkrovChannels channels = skrov_pixel_channels(palette->colours[i]);
        colours[i] = (png_color){channels.red, channels.green, channels.blue};
        alphas[i] = channels.alpha;
    }
    png_set_PLTE(writer->png, writer->header, colours, palette->count);
    if (palette->alpha_count > 0)
        png_set_tRNS(writer->png, writer->header, alphas, palette->alpha_count, NULL);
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
    if (writer->by_hand)
        png_write_chunk(writer->png, (png_const_bytep)SKROV_BY_HAND_CHUNK,
                        g_bytes_get_data(writer->by_hand, NULL), g_bytes_get_size(writer->by_hand));
}

static void read_index_row(const Writer *writer, int32_t y, png_bytep out)
{
    const SkrovLevel *level = writer->job->level;
    SkrovLayer layer = writer->job->layer;
    for (int32_t column = 0; column < level->columns; column++, out += SKROV_TILE_SIZE) {
        const SkrovTile *tile = skrov_level_get_tile(level, column, y >> 6);
        const SkrovPixel *pixels = skrov_tile_get_row(tile, layer, y & 63);
        const uint8_t *indices = skrov_tile_get_index_row(tile, layer, y & 63);
        memcpy(out, indices, tile->size.x);
        for (int32_t x = 0, end; !skrov_level_is_read_by_index(level, layer) && x < tile->size.x;
             x = end) {
            end = skrov_tile_find_run_end(tile, layer, x, y & 63);
            memset(out + x, skrov_palette_find(writer->palette, pixels[x], indices[x]), end - x);
        }
    }
}

/* In the colour type's own bytes. */
static void read_row(const Writer *writer, int32_t y)
{
    png_bytep out = (png_bytep)writer->row;
    const SkrovLevel *level = writer->job->level;
    if (writer->palette) {
        read_index_row(writer, y, out);
        return;
    }
    skrov_level_read_row(level, writer->job->layer, y, writer->row);
    size_t narrowed = colour_type(writer) == PNG_COLOR_TYPE_RGB ? level->width : 0;
    for (size_t x = 0; x < narrowed; x++)
        memmove(out + 3 * x, &writer->row[x], sizeof(SkrovPixel));
}

static bool write_image(Writer *writer)
{
    if (setjmp(png_jmpbuf(writer->png)))
        return false;

    const SkrovLevel *level = writer->job->level;
    png_set_write_fn(writer->png, writer, write_bytes, flush_later);
    png_set_IHDR(writer->png, writer->header, level->width, level->height,
                 writer->palette ? writer->palette->depth : 8, colour_type(writer),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (writer->palette)
        set_palette(writer);
    choose_compression(writer);
    png_write_info_before_PLTE(writer->png, writer->header);
    write_kept_chunks(writer);
    png_write_info(writer->png, writer->header);
    png_set_packing(writer->png);

    for (int32_t y = 0; y < level->height; y++) {
        float done = (float)y / (float)level->height;
        if (!skrov_progress_report(writer->job->progress, done, writer->error))
            return false;
        read_row(writer, y);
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
    SkrovPalette palette;
    SkrovPaletteFate fate = skrov_plan_palette(writer.job->level, writer.job->layer, &palette);
    if (fate == SKROV_PALETTE_KEPT || fate == SKROV_PALETTE_RECYCLED)
        writer.palette = &palette;
    survey_colours(&writer);
    bool is_dressed =
        writer.job->layer == SKROV_LAYER_ART && skrov_level_is_dressed(writer.job->level);
    g_autoptr(GBytes) by_hand = writer.by_hand =
        is_dressed && !writer.palette ? skrov_by_hand_encode(writer.job->level) : NULL;

    writer.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &writer, on_error, NULL);
    writer.header = png_create_info_struct(writer.png);
    bool written = writer.header ? write_image(&writer)
                                 : skrov_fail_errno(error, path, _("cannot write"), ENOMEM);
    png_destroy_write_struct(&writer.png, &writer.header);

    g_free(writer.row);
    return written;
}

GBytes *skrov_png_encode(const SkrovPngJob *job, const char *name, GError **error)
{
    return skrov_write_to_memory(skrov_png_write, job, name, error);
}
