#include "journal.h"
#include "png-reader.h"
#include "settings-file.h"
#include "storage.h"

static bool read_layers(SkrovPixel *const layers[SKROV_N_LAYERS], int32_t y, int32_t count,
                        gpointer data, GError **error)
{
    SkrovPngReader *const *readers = data;
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS && readers[layer]; layer++) {
        if (!skrov_png_reader_read(readers[layer], layers[layer], count, error))
            return false;
    }
    return true;
}

static SkrovLevel *read_level(SkrovPngReader *art, SkrovPngReader *mask, SkrovProgress *progress,
                              GError **error)
{
    SkrovPoint size = skrov_png_reader_get_size(art);
    SkrovPngReader *readers[SKROV_N_LAYERS] = {art, mask};
    SkrovLevel *level = skrov_level_new_from_rows(
        size, mask ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE, read_layers, readers, progress, error);
    for (SkrovLayer layer = 0; level && layer < SKROV_N_LAYERS && readers[layer]; layer++)
        skrov_level_set_png_info(level, layer, skrov_png_reader_get_info(readers[layer]));
    return level;
}

/* `mask_path` is NULL in the single form. */
static SkrovLevel *load_images(const char *art_path, const char *mask_path, SkrovProgress *progress,
                               GError **error)
{
    g_autoptr(SkrovPngReader) art = skrov_png_reader_open(art_path, SKROV_MAX_LEVEL_SIDE, error);
    g_autoptr(SkrovPngReader) mask =
        art && mask_path ? skrov_png_reader_open(mask_path, SKROV_MAX_LEVEL_SIDE, error) : NULL;
    if (!art || (mask_path && !mask))
        return NULL;

    SkrovPoint size = skrov_png_reader_get_size(art);
    SkrovPoint mask_size = mask ? skrov_png_reader_get_size(mask) : size;
    if (!skrov_point_equal(size, mask_size)) {
        skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                   _("%s is %d×%d but %s is %d×%d; a mask must be the size of its level"),
                   mask_path, mask_size.x, mask_size.y, art_path, size.x, size.y);
        return NULL;
    }

    return read_level(art, mask, progress, error);
}

SkrovLevel *skrov_storage_load_image(const char *path, SkrovProgress *progress, GError **error)
{
    return load_images(path, NULL, progress, error);
}

SkrovLevel *skrov_storage_decode_image(GBytes *png, const char *name, GError **error)
{
    FILE *file = fmemopen((void *)g_bytes_get_data(png, NULL), g_bytes_get_size(png), "r");
    if (!file) {
        skrov_fail(error, SKROV_ERROR_INVALID, name, _("this is not a PNG image"));
        return NULL;
    }
    g_autoptr(SkrovPngReader) reader =
        skrov_png_reader_new(file, name, SKROV_MAX_LEVEL_SIDE, error);
    return reader ? read_level(reader, NULL, NULL, error) : NULL;
}

static SkrovSettings *load_settings(const char *path, GError **error)
{
    if (!skrov_file_exists(path))
        return skrov_settings_new();
    g_autofree char *text = skrov_file_read_text(path, error);
    return text ? skrov_settings_parse(text, path, error) : NULL;
}

SkrovStored *skrov_storage_load(const char *path, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    g_autoptr(SkrovJournal) journal = skrov_journal_open(files, progress, error);
    if (!journal)
        return NULL;

    const char *art = files->paths[SKROV_PART_ART];
    const char *mask = files->paths[SKROV_PART_MASK];
    g_autoptr(FILE) named = skrov_file_open(path, error);
    if (!named)
        return NULL;
    if (!skrov_file_exists(art)) {
        skrov_fail(error, SKROV_ERROR_IO, path, _("this belongs to the level %s, which is missing"),
                   art);
        return NULL;
    }

    /* Stamped first, so that a change made while the files are read counts as a later one. */
    g_autoptr(SkrovStored) stored = skrov_stored_new(art);
    skrov_take_stamps(files, stored->stamps);
    g_autoptr(SkrovSettings) settings = load_settings(files->paths[SKROV_PART_SETTINGS], error);
    if (!settings)
        return NULL;
    stored->level = load_images(art, skrov_file_exists(mask) ? mask : NULL, progress, error);
    if (!stored->level)
        return NULL;
    skrov_level_set_settings(stored->level, settings);
    return g_steal_pointer(&stored);
}
