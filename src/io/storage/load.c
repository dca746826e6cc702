#include "io/level-images.h"
#include "io/samples.h"
#include "io/settings-file.h"
#include "io/sprite-file.h"
#include "journal.h"
#include "layouts.h"
#include "level/games.h"
#include "storage.h"

/* A level's files, opened at one moment. */
typedef struct {
    SkrovFileSet *files;
    SkrovLev *lev; /* may be NULL */
    SkrovImages images;
    char *settings; /* the text; NULL if there is no such file */
} Sources;

static void sources_clear(Sources *sources)
{
    g_clear_pointer(&sources->files, skrov_file_set_free);
    g_clear_pointer(&sources->lev, skrov_lev_free);
    skrov_images_clear(&sources->images);
    g_free(sources->settings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sources, sources_clear)

SkrovLevel *skrov_storage_load_images(const char *art, const char *mask_or_null,
                                      const SkrovSettings *settings, SkrovProgress *progress,
                                      GError **error)
{
    g_auto(SkrovImages) images = {0};
    return skrov_image_open(&images.layers[SKROV_LAYER_ART], art, error) &&
                   (!mask_or_null ||
                    skrov_image_open(&images.layers[SKROV_LAYER_MASK], mask_or_null, error))
               ? skrov_images_read(&images, settings, progress, error)
               : NULL;
}

SkrovLevel *skrov_storage_load_image(const char *path, SkrovProgress *progress, GError **error)
{
    return skrov_storage_load_images(path, NULL, NULL, progress, error);
}

SkrovLevel *skrov_storage_decode_image(GBytes *png, const char *name, GError **error)
{
    g_auto(SkrovImages) images = {0};
    return skrov_image_open_bytes(&images.layers[SKROV_LAYER_ART], png, name, error)
               ? skrov_images_read(&images, NULL, NULL, error)
               : NULL;
}

/* `named` is the file that the user asked for. */
static bool check_named(const SkrovFileSet *files, const SkrovJournal *journal, const char *named,
                        GError **error)
{
    const char *path = skrov_file_set_get_main(files);
    g_autofree char *source = skrov_journal_dup_source(journal, path);
    bool is_file = !files->game || !g_file_test(named, G_FILE_TEST_IS_DIR);
    bool is_whole = source || files->main == SKROV_PART_SETTINGS;
    if (is_file && !(is_whole && skrov_file_exists(named))) {
        g_autoptr(FILE) file = skrov_file_open(named, error);
        if (!file)
            return false;
    }
    if (is_file && files->game && skrov_file_set_find_part(files, named) == SKROV_N_PARTS &&
        !skrov_path_ends_with(named, SKROV_SETTINGS_ENDING)) {
        return skrov_fail(error, SKROV_ERROR_INVALID, named,
                          _("no file of a level has such a name in %s; its terrain is called “%s”"),
                          files->game->name,
                          files->game->patterns[files->paths[SKROV_PART_MASK] ? SKROV_LAYER_MASK
                                                                              : SKROV_LAYER_ART]);
    }
    return is_whole || skrov_fail(error, SKROV_ERROR_IO, named,
                                  _("this belongs to the level %s, which is missing"), path);
}

static bool open_archive(Sources *sources, GError **error)
{
    const char *path = sources->files->paths[SKROV_PART_LEV];
    const char *art_item = skrov_lev_images[SKROV_LEV_ARTWORK].item;
    const char *terrain_item = skrov_lev_images[SKROV_LEV_COLLISION].item;
    GBytes *art = skrov_archive_get(sources->lev->items, art_item);
    g_autofree char *art_name = g_strdup_printf("%s (%s)", path, art_item);
    g_autofree char *terrain_name = g_strdup_printf("%s (%s)", path, terrain_item);
    SkrovImage *layers = sources->images.layers;
    return (!art || skrov_image_open_art_bytes(&layers[SKROV_LAYER_ART], art, art_name, error)) &&
           skrov_image_open_bytes(&layers[art ? SKROV_LAYER_MASK : SKROV_LAYER_ART],
                                  skrov_archive_get(sources->lev->items, terrain_item),
                                  terrain_name, error);
}

static bool open_layer(Sources *sources, const SkrovJournal *journal, SkrovLayer layer,
                       GError **error)
{
    const SkrovFileSet *files = sources->files;
    g_autofree char *source = skrov_journal_dup_source(journal, files->paths[layer]);
    if (!files->paths[layer] || (!source && files->layout == SKROV_LAYOUT_STANDARD))
        return true;
    const char *path = source ? source : files->paths[layer];
    SkrovImage *image = &sources->images.layers[layer];
    if (files->game && layer == SKROV_LAYER_MASK &&
        skrov_paths_same_place(files->paths[layer], files->paths[SKROV_PART_ART]))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this would be both the art and the terrain in %s; name the level by "
                            "its other image"),
                          files->game->name);
    if (!sources->lev && skrov_image_open(image, path, error))
        return true;
    if (!sources->lev) {
        g_autofree char *profile = files->game && !files->game->problem && !source
                                       ? skrov_printable(files->game->id)
                                       : NULL;
        if (profile)
            g_prefix_error(error, "%s: files.%s: ", profile,
                           layer == SKROV_LAYER_ART && files->paths[SKROV_PART_MASK] ? "art"
                                                                                     : "terrain");
        return false;
    }

    bool is_art = layer == SKROV_LAYER_ART && files->paths[SKROV_PART_MASK];
    if (skrov_file_is_special(path))
        skrov_fail(error, SKROV_ERROR_IO, path, _("this is not a plain file"));
    else if (is_art ? skrov_image_open_art(image, path, error)
                    : skrov_image_open(image, path, error))
        return true;
    g_autofree char *lev = skrov_printable(files->paths[SKROV_PART_LEV]);
    g_prefix_error(error, "%s: %s: ", lev,
                   skrov_lev_images[is_art ? SKROV_LEV_ARTWORK : SKROV_LEV_COLLISION].key);
    return false;
}

static bool read_lev(Sources *sources, const SkrovJournal *journal, GError **error)
{
    g_autoptr(SkrovFileSet) named = g_steal_pointer(&sources->files);
    const char *path = named->paths[SKROV_PART_LEV];
    g_autofree char *source = skrov_journal_dup_source(journal, path);
    sources->lev = skrov_lev_load(source ? source : path, error);
    sources->files = skrov_file_set_new_for_lev(path, sources->lev);
    return sources->lev != NULL;
}

static SkrovDiskState *open_sources(Sources *sources, const char *named, const SkrovGame *game,
                                    SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovFileSet) first = skrov_file_set_new_for_game(named, game);
    g_autoptr(SkrovJournal) journal = skrov_journal_open_to_read(first, progress, error);
    if (!journal)
        return NULL;
    /* A save that was finished just now may have changed which files there are. */
    sources->files = skrov_file_set_new_for_game(named, game);
    /* Versions are taken first, so that a change made while the files are read is a later one. */
    SkrovFileVersion lev = skrov_file_version_get(sources->files->paths[SKROV_PART_LEV]);
    if (!check_named(sources->files, journal, named, error) ||
        (sources->files->layout == SKROV_LAYOUT_LEV && !read_lev(sources, journal, error)))
        return NULL;
    g_autoptr(SkrovDiskState) disk = skrov_disk_state_new(sources->files);
    disk->notice = skrov_journal_dup_notice(journal);
    skrov_file_set_get_versions(sources->files, disk->versions);
    disk->versions[SKROV_PART_LEV] = lev;

    g_autofree char *settings =
        skrov_journal_dup_source(journal, sources->files->paths[SKROV_PART_SETTINGS]);
    sources->settings = settings ? skrov_file_read_text(settings, error) : NULL;
    if (settings && !sources->settings)
        return NULL;
    bool opened = sources->lev && sources->lev->items
                      ? open_archive(sources, error)
                      : open_layer(sources, journal, SKROV_LAYER_ART, error) &&
                            open_layer(sources, journal, SKROV_LAYER_MASK, error);
    return opened ? g_steal_pointer(&disk) : NULL;
}

static SkrovSettings *read_settings(const Sources *sources, const SkrovGame *given, GError **error)
{
    const SkrovFileSet *files = sources->files;
    bool lev_decides = sources->lev && (!given || given->layout == SKROV_LAYOUT_LEV);
    g_autoptr(SkrovGame) own =
        lev_decides ? skrov_lev_new_game(sources->lev, files->paths[SKROV_PART_LEV], error) : NULL;
    if (lev_decides && !own)
        return NULL;
    const SkrovGame *game = own ? own : given;
    game = game ? game : files->game;
    SkrovSettings *settings =
        sources->settings ? skrov_settings_parse_for_game(
                                sources->settings, files->paths[SKROV_PART_SETTINGS], game, error)
                          : skrov_settings_new_for_game(game ? game : skrov_no_game());
    if (settings)
        settings->ship_beside = skrov_sprite_load_ship_beside(skrov_file_set_get_main(files));
    return settings;
}

SkrovDiskState *skrov_storage_load_as(const char *path, const SkrovGame *game,
                                      SkrovProgress *progress, GError **error)
{
    const SkrovSample *sample = skrov_sample_find(path);
    g_auto(Sources) sources = {0};
    g_autoptr(SkrovDiskState) disk =
        open_sources(&sources, sample ? sample->plain_path : path, game, progress, error);
    g_autoptr(SkrovSettings) settings = disk ? read_settings(&sources, game, error) : NULL;
    if (!settings)
        return NULL;
    disk->given_game = game ? skrov_game_ref(game) : NULL;
    disk->level = skrov_images_read(&sources.images, settings, progress, error);
    if (disk->level && settings->game->lev)
        skrov_lev_make_room_for_kinds(disk->level);
    if (disk->level && sample) {
        g_autoptr(SkrovLevel) plain = disk->level;
        disk->level = skrov_sample_dress(sample, plain, progress, error);
    }
    return disk->level ? g_steal_pointer(&disk) : NULL;
}

SkrovDiskState *skrov_storage_load(const char *path, SkrovProgress *progress, GError **error)
{
    return skrov_storage_load_as(path, NULL, progress, error);
}

static bool lies_below(const SkrovDiskState *disk, const SkrovGame *game)
{
    g_autofree char *folder = g_path_get_dirname(game->id);
    return g_str_has_prefix(disk->path, folder) && disk->path[strlen(folder)] == '/';
}

SkrovDiskState *skrov_storage_load_guessing(const char *path, const GPtrArray *games,
                                            SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovDiskState) plain = skrov_storage_load(path, progress, error);
    bool is_level =
        !plain || skrov_level_get_game(plain->level)->id ||
        plain->level->form == SKROV_FORM_MASKED ||
        (plain->level->has_spawn && skrov_level_has_cell(plain->level, SKROV_CELL_GOAL));
    for (guint i = 0; !is_level && i < games->len; i++) {
        const SkrovGame *game = games->pdata[i];
        g_autoptr(SkrovDiskState) disk = !game->built_in && lies_below(plain, game)
                                             ? skrov_storage_load_as(path, game, progress, NULL)
                                             : NULL;
        if (disk && !skrov_level_lacks_palette(disk->level) &&
            skrov_level_has_cell(disk->level, SKROV_CELL_SOLID))
            return g_steal_pointer(&disk);
    }
    return g_steal_pointer(&plain);
}
