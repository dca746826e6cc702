#include "level-images.h"

#include "io/file.h"
#include "io/png/by-hand.h"
#include "other-pictures.h"
#include "paint/dress/dress.h"

#define JPEG_MARK "\xFF\xD8"

enum {
    MOST_JPEG_BYTES = 256 << 20
};

void skrov_images_clear(SkrovImages *images)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        g_free(images->layers[layer].name);
        g_clear_pointer(&images->layers[layer].png, skrov_png_reader_free);
        g_clear_pointer(&images->layers[layer].jpeg, g_bytes_unref);
    }
}

bool skrov_image_open(SkrovImage *image, const char *path, GError **error)
{
    *image = (SkrovImage){g_strdup(path), skrov_png_reader_open(path, SKROV_MAX_LEVEL_SIDE, error)};
    return image->png != NULL;
}

bool skrov_image_open_bytes(SkrovImage *image, GBytes *bytes, const char *name, GError **error)
{
    *image = (SkrovImage){g_strdup(name),
                          skrov_png_reader_new_for_bytes(bytes, name, SKROV_MAX_LEVEL_SIDE, error)};
    return image->png != NULL;
}

bool skrov_image_open_art(SkrovImage *image, const char *path, GError **error)
{
    g_autoptr(FILE) file =
        skrov_path_is_plain_file(path) ? skrov_os_open(path, SKROV_OPEN_READ) : NULL;
    char start[sizeof JPEG_MARK] = "";
    if (!file || fread(start, strlen(JPEG_MARK), 1, file) != 1 || !g_str_equal(start, JPEG_MARK))
        return skrov_image_open(image, path, error);
    image->name = g_strdup(path);
    image->jpeg =
        skrov_file_read(path, MOST_JPEG_BYTES, _("a JPEG image may be at most 256 MiB"), error);
    return image->jpeg != NULL;
}

bool skrov_image_open_art_bytes(SkrovImage *image, GBytes *bytes, const char *name, GError **error)
{
    if (g_bytes_get_size(bytes) < strlen(JPEG_MARK) ||
        memcmp(g_bytes_get_data(bytes, NULL), JPEG_MARK, strlen(JPEG_MARK)) != 0)
        return skrov_image_open_bytes(image, bytes, name, error);
    *image = (SkrovImage){g_strdup(name), .jpeg = g_bytes_ref(bytes)};
    return true;
}

typedef struct {
    SkrovPngReader *png;
    const SkrovLevel *picture; /* instead */
    bool renumbers;
    uint8_t numbers[SKROV_PALETTE_SIZE];
} LayerSource;

typedef struct {
    LayerSource layers[SKROV_N_LAYERS];
    int32_t width;
} Rows;

/* Where the colour decides, the first entry of each colour has the index 0: see SkrovTexel. Returns
 * whether any other is left. */
static bool number_duplicates(LayerSource *source, const SkrovPalette *palette)
{
    for (int32_t i = 0; i < palette->count; i++) {
        if (skrov_palette_find(palette, palette->colours[i], 0) != i) {
            source->numbers[i] = (uint8_t)i;
            source->renumbers = true;
        }
    }
    return source->renumbers;
}

static bool read_rows(const SkrovTexels *texels, int32_t y, int32_t count, gpointer data,
                      GError **error)
{
    const Rows *rows = data;
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS && texels->pixels[layer]; layer++) {
        const LayerSource *source = &rows->layers[layer];
        SkrovPixel *pixels = texels->pixels[layer];
        uint8_t *indices = texels->indices[layer];
        for (int32_t i = 0; source->picture && i < count; i++)
            skrov_level_read_row(source->picture, SKROV_LAYER_ART, y + i,
                                 pixels + (size_t)i * rows->width);
        if (source->png &&
            !(indices ? skrov_png_reader_read_indexed(source->png, pixels, indices, count, error)
                      : skrov_png_reader_read(source->png, pixels, count, error)))
            return false;
        for (size_t i = 0; indices && source->renumbers && i < (size_t)count * rows->width; i++)
            indices[i] = source->numbers[indices[i]];
    }
    return true;
}

static bool check_sizes(const SkrovImages *images, SkrovPoint size, GError **error)
{
    const SkrovImage *mask = &images->layers[SKROV_LAYER_MASK];
    SkrovPoint mask_size = mask->png ? skrov_png_reader_get_size(mask->png) : size;
    return skrov_point_equal(size, mask_size) ||
           skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                      _("%s is %d×%d but %s is %d×%d; a mask must be the size of its level"),
                      mask->name, mask_size.x, mask_size.y, images->layers[SKROV_LAYER_ART].name,
                      size.x, size.y);
}

/* Art that another program has saved no longer says what was painted by hand. */
static void recall_art_by_hand(SkrovLevel *level)
{
    /* Its indices now tell what is by hand, and no palette holds all that the theme may draw. */
    if (skrov_level_get_palette(level, SKROV_LAYER_ART))
        skrov_level_set_png_info(level, SKROV_LAYER_ART, NULL);
    const SkrovPngInfo *info = level->png_info[SKROV_LAYER_ART];
    if (info && info->by_hand && skrov_by_hand_apply(level, info->by_hand))
        skrov_level_find_mask_by_hand(level);
    else
        skrov_level_find_art_by_hand(level);
}

SkrovLevel *skrov_images_read(const SkrovImages *images, const SkrovSettings *settings,
                              SkrovProgress *progress, GError **error)
{
    const SkrovImage *art = &images->layers[SKROV_LAYER_ART];
    g_autoptr(SkrovLevel) picture =
        art->jpeg ? skrov_picture_decode_jpeg(art->jpeg, art->name, error) : NULL;
    if (art->jpeg && !picture)
        return NULL;
    SkrovPoint size = picture ? skrov_level_get_size(picture) : skrov_png_reader_get_size(art->png);
    if (!check_sizes(images, size, error))
        return NULL;

    SkrovForm form = images->layers[SKROV_LAYER_MASK].png ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
    Rows rows = {{{.picture = picture}}, size.x};
    SkrovLevelSource source = {size, form, .settings = settings, read_rows, &rows};
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        SkrovPngReader *png = rows.layers[layer].png = images->layers[layer].png;
        const SkrovPalette *palette = png ? &skrov_png_reader_get_info(png)->palette : NULL;
        bool by_index = settings && settings->game->reading == SKROV_READ_INDEX &&
                        layer == skrov_form_last_layer(form);
        bool is_dressed = layer == SKROV_LAYER_ART && settings && settings->look.theme && !by_index;
        source.has_indices[layer] = palette && palette->count > 0 && !is_dressed &&
                                    (by_index || number_duplicates(&rows.layers[layer], palette));
        /* An image with no indices is given some by its colours, once it has been read. */
        if (by_index && !source.has_indices[layer])
            source.settings = NULL;
    }
    SkrovLevel *level = skrov_level_new_from_rows(&source, progress, error);
    for (SkrovLayer layer = 0; level && layer < SKROV_N_LAYERS; layer++) {
        if (images->layers[layer].png)
            skrov_level_set_png_info(level, layer,
                                     skrov_png_reader_get_info(images->layers[layer].png));
    }
    if (level && settings)
        skrov_level_set_settings(level, settings);
    if (level && skrov_level_is_dressed(level))
        recall_art_by_hand(level);
    return level;
}
