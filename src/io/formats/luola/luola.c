/* Luola's name.lev, as a row in the table of formats. */
#include "luola.h"

#include "config.h"
#include "io/storage/save-plan.h"
#include "level/game/games.h"

static SkrovFileSet *find_files(const char *path, const SkrovGame *game)
{
    return skrov_luola_claim(path);
}

static bool open_archive(SkrovLevelSources *sources, const SkrovLev *lev, GError **error)
{
    const char *path = sources->files->paths[SKROV_PART_OWN_FILE];
    const char *art_item = skrov_lev_images[SKROV_LEV_ARTWORK].item;
    const char *terrain_item = skrov_lev_images[SKROV_LEV_COLLISION].item;
    GBytes *art = skrov_archive_get(lev->items, art_item);
    g_autofree char *art_name = g_strdup_printf("%s (%s)", path, art_item);
    g_autofree char *terrain_name = g_strdup_printf("%s (%s)", path, terrain_item);
    SkrovImage *layers = sources->images.layers;
    return (!art || skrov_image_open_art_bytes(&layers[SKROV_LAYER_ART], art, art_name, error)) &&
           skrov_image_open_bytes(&layers[art ? SKROV_LAYER_MASK : SKROV_LAYER_ART],
                                  skrov_archive_get(lev->items, terrain_item), terrain_name, error);
}

static bool open_layer(SkrovLevelSources *sources, SkrovLayer layer, GError **error)
{
    const SkrovFileSet *files = sources->files;
    if (!files->paths[layer])
        return true;
    g_autofree char *source = skrov_journal_dup_source(sources->journal, files->paths[layer]);
    const char *path = source ? source : files->paths[layer];
    SkrovImage *image = &sources->images.layers[layer];
    bool is_art = layer == SKROV_LAYER_ART && files->paths[SKROV_PART_MASK];
    if (skrov_file_is_special(path))
        skrov_fail(error, SKROV_ERROR_IO, path, _("this is not a plain file"));
    else if (is_art ? skrov_image_open_art(image, path, error)
                    : skrov_image_open(image, path, error))
        return true;
    g_autofree char *lev = skrov_printable(files->paths[SKROV_PART_OWN_FILE]);
    g_prefix_error(error, "%s: %s: ", lev,
                   skrov_lev_images[is_art ? SKROV_LEV_ARTWORK : SKROV_LEV_COLLISION].key);
    return false;
}

static bool open_level(SkrovLevelSources *sources, GError **error)
{
    g_autoptr(SkrovFileSet) named = sources->files;
    const char *path = named->paths[SKROV_PART_OWN_FILE];
    g_autofree char *source = skrov_journal_dup_source(sources->journal, path);
    g_autoptr(SkrovLev) lev = skrov_lev_load(source ? source : path, error);
    sources->files = skrov_luola_new_file_set(path, lev);
    if (!lev)
        return false;
    for (SkrovPart part = 0; part < SKROV_PART_OWN_FILE; part++)
        sources->versions[part] = skrov_file_version_get(sources->files->paths[part]);

    if (!(lev->items ? open_archive(sources, lev, error)
                     : open_layer(sources, SKROV_LAYER_ART, error) &&
                           open_layer(sources, SKROV_LAYER_MASK, error)))
        return false;
    if (sources->given_game && sources->given_game->layout != SKROV_LAYOUT_LUOLA)
        return true;
    sources->own_game = skrov_lev_new_game(lev, path, error);
    return sources->own_game != NULL;
}

/* A .lev's own palette block has no place in any other file. */
static bool needs_lev(const SkrovGame *game)
{
    g_autoptr(SkrovGame) plain =
        game->own_file ? skrov_game_finish(skrov_game_new_builtin(SKROV_LUOLA)) : NULL;
    return plain && plain->meaning != game->meaning;
}

static bool check_fit(const SkrovSavePlan *plan, GError **error)
{
    const char *path = plan->request->path;
    if (plan->own_file)
        return true;
    if (plan->files->layout == SKROV_LAYOUT_LUOLA)
        return skrov_fail(
            error, SKROV_ERROR_INVALID, path,
            _("only a level for Luola can be saved as a .lev; choose that game first"));
    return !needs_lev(skrov_level_get_game(plan->level)) ||
           skrov_fail(
               error, SKROV_ERROR_INVALID, path,
               _("the level has a [palette] block of its own, so its name must end in .lev"));
}

static GBytes *format_copy(const SkrovLevel *level)
{
    g_autoptr(SkrovLev) lev = skrov_lev_new_for_level(level, NULL);
    return skrov_lev_format(lev);
}

static SkrovGame *load_copy(const char *copy, const char *original, GError **error)
{
    g_autoptr(SkrovLev) lev = skrov_lev_load(copy, error);
    return lev ? skrov_lev_new_game(lev, original, error) : NULL;
}

static bool rename_music(const char *copy, const char *original, SkrovAttachmentFunc rename,
                         gpointer data, GError **error)
{
    g_autoptr(SkrovLev) lev = skrov_lev_load(copy, error);
    if (!lev)
        return false;
    g_autoptr(GArray) entries = skrov_config_parse(lev->text->str);
    for (guint i = entries->len; i-- > 0;) {
        const SkrovConfigEntry *entry = &g_array_index(entries, SkrovConfigEntry, i);
        if (!g_str_equal(entry->block, "main") || g_strcmp0(entry->key, "music") != 0 ||
            !entry->typed)
            continue;
        g_autofree char *path = skrov_lev_dup_path(entry->typed, original);
        const char *name = NULL;
        if (!rename(entry->typed, path, &name, data, error))
            return false;
        if (name)
            skrov_config_replace(lev->text, entry, name);
    }
    g_autoptr(GBytes) bytes = skrov_lev_format(lev);
    return skrov_file_replace(copy, skrov_write_bytes, bytes, error);
}

static const SkrovOwnFile lev_file = {
    .game = SKROV_LUOLA,
    .label = N_("Luola levels"),
    .claim = skrov_luola_claim,
    .complete = skrov_lev_make_room_for_kinds,
    .plan_files = skrov_luola_plan_files,
    .plan_steps = skrov_luola_plan_steps,
    .check_steps = skrov_luola_check_steps,
    .format_part = skrov_luola_format_part,
    .free_own_file = (GDestroyNotify)skrov_lev_free,
    .format_copy = format_copy,
    .load_copy = load_copy,
    .rename_attachments = rename_music,
    .mend_names = skrov_lev_mend_names,
};

const SkrovLevelFormat skrov_format_luola = {
    .ending = SKROV_LEV_ENDING,
    .own_file = &lev_file,
    .find = find_files,
    .open = open_level,
    .check_fit = check_fit,
};
