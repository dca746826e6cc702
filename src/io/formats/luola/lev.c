#include "lev.h"

#include "config.h"
#include "io/profile/game-file.h"
#include "io/profile/game-kinds.h"
#include "level/game/games.h"
#include "level/pixels/colours.h"

#include <math.h>

enum {
    MOST_TEXT_BYTES = 1 << 20
};

const SkrovLevImageNames skrov_lev_images[] = {
    [SKROV_LEV_COLLISION] = {"collisionmap", "COLLISION"},
    [SKROV_LEV_ARTWORK] = {"artwork", "ARTWORK"},
    [SKROV_LEV_THUMBNAIL] = {"thumbnail", "THUMBNAIL"},
};

void skrov_lev_free(SkrovLev *lev)
{
    g_clear_pointer(&lev->bytes, g_bytes_unref);
    g_clear_pointer(&lev->items, g_array_unref);
    g_string_free(lev->text, TRUE);
    g_free(lev);
}

static bool read_text(SkrovLev *lev, GBytes *bytes, const char *path, GError **error)
{
    size_t size = bytes ? g_bytes_get_size(bytes) : 0;
    const char *data = size ? g_bytes_get_data(bytes, NULL) : "";
    if (size > MOST_TEXT_BYTES)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                          _("the text of a level may be at most 1 MiB"));
    if (memchr(data, 0, size))
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("this is not UTF-8 text; save it as UTF-8"));
    g_string_append_len(lev->text, data, (gssize)size);
    return true;
}

static SkrovLev *new_empty(void)
{
    SkrovLev *lev = g_new0(SkrovLev, 1);
    lev->text = g_string_new(NULL);
    return lev;
}

SkrovLev *skrov_lev_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(SkrovLev) lev = new_empty();
    lev->bytes = g_bytes_ref(bytes);
    const SkrovLevImageNames *needed = &skrov_lev_images[SKROV_LEV_COLLISION];
    if (skrov_is_archive(bytes)) {
        lev->items = skrov_archive_parse(bytes, path, error);
        if (!lev->items || !read_text(lev, skrov_archive_get(lev->items, "CONFIG"), path, error))
            return NULL;
        if (skrov_archive_get(lev->items, needed->item))
            return g_steal_pointer(&lev);
        skrov_fail(error, SKROV_ERROR_INVALID, path, _("the archive has no item %s"), needed->item);
        return NULL;
    }
    if (!read_text(lev, bytes, path, error))
        return NULL;
    g_autofree char *name = skrov_config_dup_value(lev->text->str, "main", needed->key);
    if (name)
        return g_steal_pointer(&lev);
    skrov_fail(error, SKROV_ERROR_INVALID, path,
               _("the block [main] must have a line like “collisionmap = map.png”"));
    return NULL;
}

SkrovLev *skrov_lev_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = skrov_file_read(path, SKROV_MAX_ARCHIVE_BYTES,
                                              _("a .lev file may be at most 256 MiB"), error);
    return bytes ? skrov_lev_parse(bytes, path, error) : NULL;
}

GBytes *skrov_lev_format(SkrovLev *lev)
{
    g_autoptr(GBytes) text = g_bytes_new(lev->text->str, lev->text->len);
    if (!lev->items)
        return g_steal_pointer(&text);
    if (lev->text->len > 0)
        skrov_archive_set(lev->items, "CONFIG", text);
    return skrov_archive_format(lev->items);
}

char *skrov_lev_dup_path(const char *name, const char *lev_path)
{
    while (g_str_has_prefix(name, "./"))
        name += 2;
    g_autofree char *folder = g_path_get_dirname(lev_path);
    bool is_whole =
        g_path_is_absolute(name) || (g_str_equal(folder, ".") && !skrov_path_is_builtin(name));
    return is_whole ? g_strdup(name) : skrov_path_join(folder, name);
}

char *skrov_lev_dup_image_name(const SkrovLev *lev, SkrovLevImage image)
{
    return lev->items ? NULL
                      : skrov_config_dup_value(lev->text->str, "main", skrov_lev_images[image].key);
}

/* The file that was meant is found even where the game cuts its name short, so that the level
 * opens and can be mended. */
static const char *choose_reading(const SkrovConfigEntry *entry, const char *lev_path)
{
    g_autofree char *meant = skrov_lev_dup_path(entry->typed, lev_path);
    g_autofree char *cut = skrov_lev_dup_path(entry->value, lev_path);
    return !skrov_file_exists(meant) && skrov_path_is_plain_file(cut) ? entry->value : entry->typed;
}

char *skrov_lev_dup_image_path(const SkrovLev *lev, SkrovLevImage image, const char *path)
{
    g_autoptr(GArray) entries = skrov_config_parse(lev->items ? "" : lev->text->str);
    const SkrovConfigEntry *entry = skrov_config_find(entries, "main", skrov_lev_images[image].key);
    return entry && entry->typed && *entry->typed
               ? skrov_lev_dup_path(choose_reading(entry, path), path)
               : NULL;
}

void skrov_lev_set_image(SkrovLev *lev, SkrovLevImage image, const char *name_or_null)
{
    g_autofree char *kept = name_or_null && (uint8_t)*name_or_null > INT8_MAX
                                ? g_strconcat("./", name_or_null, NULL)
                                : g_strdup(name_or_null);
    skrov_config_set(lev->text, "main", skrov_lev_images[image].key, kept);
}

void skrov_lev_set_name(SkrovLev *lev, const char *name)
{
    g_autofree char *line = skrov_printable(name);
    g_autofree char *old = skrov_config_dup_value(lev->text->str, "main", "name");
    if (g_strcmp0(line, old) != 0)
        skrov_config_set(lev->text, "main", "name", line);
}

/* An image's name of which the game would drop the first letters; NULL if there is none. */
static const char *find_cut_name(const GArray *entries, const char *path)
{
    for (SkrovLevImage image = 0; image < SKROV_LEV_THUMBNAIL; image++) {
        const SkrovConfigEntry *entry =
            skrov_config_find(entries, "main", skrov_lev_images[image].key);
        if (entry && entry->typed && !g_str_equal(choose_reading(entry, path), entry->value))
            return entry->typed;
    }
    return NULL;
}

static bool read_palette_line(const SkrovConfigEntry *entry, SkrovGame *game, const char *path,
                              GError **error)
{
    uint8_t first = 0;
    uint8_t last = UINT8_MAX;
    SkrovKind kind = entry->value ? skrov_game_find_kind(game, entry->value) : SKROV_KIND_AIR;
    g_autofree char *key = skrov_printable(entry->key ? entry->key : "");
    if (entry->key && !(entry->value && skrov_parse_index_range(entry->key, &first, &last))) {
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("line %u: “%s” in [palette] must be an index from 0 to 255 or a range, "
                            "with a kind, like “19-255 = ground”"),
                          entry->line, key);
    }
    if (kind == SKROV_NO_KIND ||
        (entry->value && !g_str_equal(game->kinds[kind].id, entry->value))) {
        g_autoptr(GString) ids = g_string_new(game->kinds[0].id);
        for (SkrovKind other = 1; other < game->kind_count; other++)
            g_string_append_printf(ids, ", %s", game->kinds[other].id);
        g_autofree char *value = skrov_printable(entry->value);
        return skrov_fail(error, SKROV_ERROR_INVALID, path,
                          _("line %u: “%s” in [palette] is “%s”, which is not one of %s"),
                          entry->line, key, value, ids->str);
    }
    for (int32_t index = first; index <= last; index++)
        game->kind_of_index[index] = (int16_t)kind;
    return true;
}

/* The first index that means it. */
static void choose_painted_indices(SkrovGame *game)
{
    for (SkrovKind kind = 0; kind < game->kind_count; kind++)
        game->kinds[kind].index = -1;
    for (int32_t index = SKROV_PALETTE_SIZE; index-- > 0;)
        game->kinds[game->kind_of_index[index]].index = index;
}

static double read_scale(const SkrovLev *lev, const char *key)
{
    g_autofree char *text = skrov_config_dup_value(lev->text->str, "main", key);
    double scale = text ? g_ascii_strtod(text, NULL) : 1;
    return scale >= 0.01 && scale <= 100 ? scale : 1;
}

/* The game scales a level before it looks at its size. */
static void scale_sizes(const SkrovLev *lev, SkrovGame *game)
{
    double down = read_scale(lev, "zoom");
    double across = down * read_scale(lev, "aspect");
    game->view = game->min_size =
        (SkrovPoint){(int32_t)ceil(game->view.x / across), (int32_t)ceil(game->view.y / down)};
}

static SkrovGame *new_unfinished_game(const SkrovLev *lev, const char *path, GError **error)
{
    g_autoptr(SkrovGame) game = skrov_game_new_builtin(SKROV_LUOLA);
    game->own_file = lev->bytes ? g_bytes_ref(lev->bytes) : NULL;
    g_autoptr(GArray) entries = skrov_config_parse(lev->text->str);
    for (guint i = 0; i < entries->len; i++) {
        const SkrovConfigEntry *entry = &g_array_index(entries, SkrovConfigEntry, i);
        if (g_str_equal(entry->block, "palette") && !read_palette_line(entry, game, path, error))
            return NULL;
    }
    game->cut_name =
        path && !lev->items ? skrov_game_keep(game, find_cut_name(entries, path)) : NULL;
    scale_sizes(lev, game);
    choose_painted_indices(game);
    return g_steal_pointer(&game);
}

SkrovGame *skrov_lev_new_game(const SkrovLev *lev, const char *path, GError **error)
{
    SkrovGame *game = new_unfinished_game(lev, path, error);
    return game ? skrov_game_finish(game) : NULL;
}

void skrov_lev_make_room_for_kinds(SkrovLevel *level)
{
    const SkrovGame *old = skrov_level_get_game(level);
    SkrovKind lacking = 0;
    while (lacking < old->kind_count && old->kinds[lacking].index >= 0)
        lacking++;
    if (lacking == old->kind_count)
        return;

    uint32_t counts[SKROV_PALETTE_SIZE];
    skrov_level_count_entries(level, skrov_form_last_layer(level->form), counts);
    g_autoptr(SkrovLev) lev = skrov_lev_parse(old->own_file, NULL, NULL);
    g_autoptr(SkrovGame) game = new_unfinished_game(lev, NULL, NULL);
    game->cut_name = skrov_game_keep(game, old->cut_name);
    /* From the top, where the image's palette is least likely to have colours of its own. */
    for (int32_t index = SKROV_PALETTE_SIZE; index-- > 0 && lacking < game->kind_count;) {
        if (counts[index] > 0 || game->kinds[game->kind_of_index[index]].index == index)
            continue;
        game->kind_of_index[index] = (int16_t)lacking;
        game->kinds[lacking].index = index;
        while (lacking < game->kind_count && game->kinds[lacking].index >= 0)
            lacking++;
    }
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_game(settings, skrov_game_finish(game));
    skrov_level_set_settings(level, settings);
}

static void add_palette_lines(SkrovLev *lev, const SkrovLevel *level)
{
    const SkrovGame *game = skrov_level_get_game(level);
    g_autoptr(SkrovGame) stated = skrov_lev_new_game(lev, NULL, NULL);
    if (stated->meaning == game->meaning)
        return;
    uint32_t counts[SKROV_PALETTE_SIZE];
    skrov_level_count_entries(level, skrov_form_last_layer(level->form), counts);
    for (int32_t index = 0; index < SKROV_PALETTE_SIZE; index++) {
        if (counts[index] == 0 || game->kind_of_index[index] == stated->kind_of_index[index])
            continue;
        /* An older line for this index might stand before a range that overrules it. */
        g_autofree char *key = g_strdup_printf("%d", index);
        skrov_config_set(lev->text, "palette", key, NULL);
        skrov_config_set(lev->text, "palette", key, game->kinds[game->kind_of_index[index]].id);
    }
}

SkrovLev *skrov_lev_new_for_level(const SkrovLevel *level, const char *name)
{
    GBytes *source = skrov_level_get_game(level)->own_file;
    SkrovLev *lev = source ? skrov_lev_parse(source, NULL, NULL) : new_empty();
    if (source) {
        add_palette_lines(lev, level);
    } else {
        g_autofree char *line = skrov_printable(name);
        g_string_printf(lev->text, "[main]\nname = %s\n[end]\n", line);
    }
    return lev;
}

void skrov_lev_mend_names(SkrovLevel *level)
{
    g_autoptr(SkrovLev) typed = skrov_lev_new_for_level(level, "");
    for (SkrovLevImage image = 0; image < SKROV_N_LEV_IMAGES; image++) {
        g_autofree char *name = skrov_lev_dup_image_name(typed, image);
        if (name && (uint8_t)*name > INT8_MAX)
            skrov_lev_set_image(typed, image, name);
    }
    g_autoptr(GBytes) bytes = skrov_lev_format(typed);
    g_autoptr(SkrovLev) lev = skrov_lev_parse(bytes, NULL, NULL);
    g_autoptr(SkrovGame) game = skrov_lev_new_game(lev, NULL, NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_game(settings, game);
    skrov_level_set_settings(level, settings);
    skrov_lev_make_room_for_kinds(level);
}
