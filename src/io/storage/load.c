#include "io/png/reader.h"
#include "io/settings-file.h"
#include "journal.h"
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

/* A level's files, opened at one moment. */
typedef struct {
    SkrovPngReader *art, *mask;
    char *settings; /* the text; NULL if there is no such file */
} Sources;

static void sources_clear(Sources *sources)
{
    g_clear_pointer(&sources->art, skrov_png_reader_free);
    g_clear_pointer(&sources->mask, skrov_png_reader_free);
    g_free(sources->settings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sources, sources_clear)

static bool open_images(Sources *sources, const char *art, const char *mask, GError **error)
{
    sources->art = skrov_png_reader_open(art, SKROV_MAX_LEVEL_SIDE, error);
    if (!sources->art || !mask)
        return sources->art != NULL;
    sources->mask = skrov_png_reader_open(mask, SKROV_MAX_LEVEL_SIDE, error);
    if (!sources->mask)
        return false;
    SkrovPoint size = skrov_png_reader_get_size(sources->art);
    SkrovPoint mask_size = skrov_png_reader_get_size(sources->mask);
    return skrov_point_equal(size, mask_size) ||
           skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                      _("%s is %d×%d but %s is %d×%d; a mask must be the size of its level"), mask,
                      mask_size.x, mask_size.y, art, size.x, size.y);
}

SkrovLevel *skrov_storage_load_image(const char *path, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovPngReader) reader = skrov_png_reader_open(path, SKROV_MAX_LEVEL_SIDE, error);
    return reader ? read_level(reader, NULL, progress, error) : NULL;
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

/* `named` is the file that the user asked for. */
static bool check_existence(const char *named, const char *art, GError **error)
{
    if (skrov_file_exists(art) && skrov_file_exists(named))
        return true;
    g_autoptr(FILE) file = skrov_file_open(named, error);
    return file && skrov_fail(error, SKROV_ERROR_IO, named,
                              _("this belongs to the level %s, which is missing"), art);
}

static bool open_sources(Sources *sources, const SkrovFileSet *files, const char *named,
                         SkrovDiskState *disk, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovJournal) journal = skrov_journal_open_to_read(files, progress, error);
    if (!journal)
        return false;
    disk->notice = skrov_journal_dup_notice(journal);
    /* Stamped first, so that a change made while the files are read counts as a later one. */
    skrov_file_set_get_versions(files, disk->versions);

    g_autofree char *art = skrov_journal_dup_source(journal, SKROV_PART_ART);
    g_autofree char *mask = skrov_journal_dup_source(journal, SKROV_PART_MASK);
    g_autofree char *settings = skrov_journal_dup_source(journal, SKROV_PART_SETTINGS);
    if (!check_existence(named, art, error))
        return false;
    sources->settings = settings ? skrov_file_read_text(settings, error) : NULL;
    return (!settings || sources->settings) && open_images(sources, art, mask, error);
}

static SkrovLevel *read_sources(const Sources *sources, const SkrovFileSet *files,
                                SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovSettings) settings =
        sources->settings
            ? skrov_settings_parse(sources->settings, files->paths[SKROV_PART_SETTINGS], error)
            : skrov_settings_new();
    SkrovLevel *level = settings ? read_level(sources->art, sources->mask, progress, error) : NULL;
    if (level)
        skrov_level_set_settings(level, settings);
    return level;
}

SkrovDiskState *skrov_storage_load(const char *path, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(path);
    g_autoptr(SkrovDiskState) disk = skrov_disk_state_new(files->paths[SKROV_PART_ART]);
    g_auto(Sources) sources = {0};
    if (open_sources(&sources, files, path, disk, progress, error))
        disk->level = read_sources(&sources, files, progress, error);
    if (disk->level)
        return g_steal_pointer(&disk);
    if (disk->notice)
        g_prefix_error(error, "%s. ", disk->notice);
    return NULL;
}
