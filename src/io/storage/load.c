#include "io/formats/format.h"
#include "io/samples.h"
#include "io/settings-file.h"
#include "layers-file.h"
#include "storage.h"

static void sources_clear(SkrovLevelSources *sources)
{
    g_clear_pointer(&sources->files, skrov_file_set_free);
    g_clear_pointer(&sources->own_game, skrov_game_unref);
    skrov_images_clear(&sources->images);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovLevelSources, sources_clear)

/* `named` is the file that the user asked for. */
static bool check_named(const SkrovFileSet *files, const SkrovJournal *journal, const char *named,
                        GError **error)
{
    const char *path = skrov_file_set_get_main(files);
    g_autofree char *source = skrov_journal_dup_source(journal, path);
    bool is_file = !files->game || !skrov_path_is_folder(named);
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

/* The files besides the images, read at the same moment. Each is NULL if there is no such file. */
typedef struct {
    char *settings;
    GBytes *layers;
} Companions;

static void companions_clear(Companions *companions)
{
    g_free(companions->settings);
    g_bytes_unref(companions->layers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Companions, companions_clear)

static bool read_companions(Companions *companions, const SkrovLevelSources *sources,
                            GError **error)
{
    char *const *paths = sources->files->paths;
    g_autofree char *settings =
        skrov_journal_dup_source(sources->journal, paths[SKROV_PART_SETTINGS]);
    g_autofree char *layers = skrov_journal_dup_source(sources->journal, paths[SKROV_PART_LAYERS]);
    return (!settings || (companions->settings = skrov_file_read_text(settings, error))) &&
           (!layers || (companions->layers = skrov_layers_file_read(layers, error)));
}

/* Layers that cannot be used do not keep the level from opening, since the images hold all of it.
 */
static bool add_layers(SkrovDiskState *disk, GBytes *layers, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (!layers ||
        skrov_layers_file_parse(disk->level, layers, disk->files->paths[SKROV_PART_LAYERS], &cause))
        return true;
    if (cause->code != SKROV_ERROR_INVALID) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    if (!disk->notice)
        disk->notice = g_strdup_printf(_("%s. The level opens as its images show it, but what lay "
                                         "under its shapes is not known"),
                                       cause->message);
    return true;
}

static SkrovDiskState *open_sources(SkrovLevelSources *sources, const char *named,
                                    Companions *companions, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovFileSet) first = skrov_file_set_new_for_game(named, sources->given_game);
    g_autoptr(SkrovJournal) journal = skrov_journal_open_to_read(first, progress, error);
    if (!journal)
        return NULL;
    /* A save that was finished just now may have changed which files there are. */
    sources->files = skrov_file_set_new_for_game(named, sources->given_game);
    sources->journal = journal;
    /* Versions are taken first, so that a change made while the files are read is a later one. */
    skrov_file_set_get_versions(sources->files, sources->versions);
    if (!check_named(sources->files, journal, named, error) ||
        !skrov_file_set_get_format(sources->files)->open(sources, error) ||
        !read_companions(companions, sources, error))
        return NULL;

    SkrovDiskState *disk = skrov_disk_state_new(sources->files);
    disk->notice = skrov_journal_dup_notice(journal);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        disk->versions[part] = sources->versions[part];
    return disk;
}

static SkrovSettings *read_settings(const SkrovLevelSources *sources, const char *text,
                                    GError **error)
{
    const SkrovGame *game = sources->own_game ? sources->own_game : sources->given_game;
    game = game ? game : sources->files->game;
    const char *path = sources->files->paths[SKROV_PART_SETTINGS];
    return text ? skrov_settings_parse_for_game(text, path, game, error)
                : skrov_settings_new_at(path, game);
}

SkrovDiskState *skrov_storage_load_as(const char *path, const SkrovGame *game,
                                      SkrovProgress *progress, GError **error)
{
    const SkrovSample *sample = skrov_sample_find(path);
    g_auto(SkrovLevelSources) sources = {.given_game = game};
    g_auto(Companions) companions = {0};
    g_autoptr(SkrovDiskState) disk =
        open_sources(&sources, sample ? sample->plain_path : path, &companions, progress, error);
    g_autoptr(SkrovSettings) settings =
        disk ? read_settings(&sources, companions.settings, error) : NULL;
    if (!settings)
        return NULL;
    disk->given_game = game ? skrov_game_ref(game) : NULL;
    disk->level = skrov_images_read(&sources.images, settings, progress, error);
    if (disk->level && settings->game->own_file)
        skrov_game_get_format(settings->game)->own_file->complete(disk->level);
    if (disk->level && !add_layers(disk, companions.layers, error))
        return NULL;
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
