#include "settings-file.h"

#include "io/pictures/sprite-file.h"
#include "io/pictures/theme-file.h"
#include "io/profile/game-file.h"
#include "level/game/games.h"
#include "level/settings/table.h"
#include "paint/themes/themes.h"
#include "typed-name.h"

static char *dup_folder(const char *path)
{
    g_autofree char *absolute = skrov_path_absolute(path);
    return skrov_path_is_builtin(path) ? NULL : g_path_get_dirname(absolute);
}

static const SkrovSprite *load_sprite(const SkrovNamedFiles *files, const char *name,
                                      const char *stand_in)
{
    SkrovSprite *sprite = g_hash_table_lookup(files->sprites, name);
    if (!sprite) {
        g_autofree char *folder = dup_folder(files->path);
        g_autofree char *path = skrov_resolve_typed_name(name, folder);
        sprite = skrov_sprite_load_or_stand_in(path, stand_in);
        g_hash_table_insert(files->sprites, g_strdup(name), sprite);
    }
    return sprite;
}

static SkrovTheme *load_theme(const SkrovNamedFiles *files, const char *name)
{
    g_autofree char *folder = dup_folder(files->path);
    g_autofree char *file =
        skrov_theme_find_builtin(name) ? NULL : skrov_resolve_typed_name(name, folder);
    return file ? skrov_theme_load_or_stand_in(file) : skrov_theme_load(name, NULL);
}

static char *name_sprite(const SkrovNamedFiles *files, const SkrovSprite *sprite)
{
    return skrov_format_typed_name(sprite->path, files->path);
}

static char *name_theme(const SkrovNamedFiles *files, const SkrovTheme *theme)
{
    g_autofree char *name =
        theme->draw ? g_strdup(theme->id) : skrov_format_typed_name(theme->id, files->path);
    /* A folder called "rock" is not that theme. */
    return g_strconcat(!theme->draw && skrov_theme_find_builtin(name) ? "./" : "", name, NULL);
}

SkrovNamedFiles skrov_named_files_at(const char *path)
{
    return (SkrovNamedFiles){load_sprite, load_theme, name_sprite, name_theme, path};
}

/* ---- Reading ---- */

/* In version 1 the key may be anything, and then stays as one that is not known. NULL after an
 * error. */
static SkrovGame *read_game(const SkrovJsonScope *root, int32_t *stated_version)
{
    guint keys = json_object_get_size(root->json);
    int32_t version = skrov_scope_read_version(root, SKROV_NEWEST_SETTINGS_VERSION);
    *stated_version = json_object_get_size(root->json) < keys ? version : 0;
    if (version == 0)
        return NULL;
    g_autoptr(JsonNode) node = skrov_scope_take(root, "game");
    const char *name = skrov_json_get_text(node);
    SkrovGame *builtin = name ? skrov_game_new_builtin(name) : NULL;
    if (builtin)
        return skrov_game_finish(builtin);
    if (name && *name && (version > 1 || skrov_path_ends_with(name, SKROV_GAME_ENDING))) {
        g_autofree char *folder = dup_folder(root->path);
        g_autofree char *path = skrov_resolve_typed_name(name, folder);
        return skrov_game_load_or_stand_in(path);
    }
    if (node && version > 1) {
        skrov_scope_refuse(root, "game",
                           _("must be the name of a game or of its profile, in quotes"));
        return NULL;
    }
    if (node)
        json_object_set_member(root->json, "game", g_steal_pointer(&node));
    return skrov_game_ref(skrov_no_game());
}

void skrov_settings_look_for_ship(SkrovSettings *settings, const char *path)
{
    g_autoptr(SkrovSprite) ship = skrov_sprite_load_ship_beside(path);
    skrov_settings_set_ship_beside(settings, ship);
}

SkrovSettings *skrov_settings_new_at(const char *path, const SkrovGame *game)
{
    SkrovSettings *settings = skrov_settings_new_for_game(game ? game : skrov_no_game());
    skrov_settings_look_for_ship(settings, path);
    return settings;
}

SkrovSettings *skrov_settings_parse_for_game(const char *text, const char *path,
                                             const SkrovGame *game, GError **error)
{
    g_autoptr(JsonObject) json = skrov_json_parse_object(text, path, error);
    SkrovJsonScope root = {path, error, json, ""};
    SkrovNamedFiles files = skrov_named_files_at(path);
    g_autoptr(SkrovGame) named = json ? read_game(&root, &files.version) : NULL;
    if (!named)
        return NULL;

    g_autoptr(GHashTable) sprites =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)skrov_sprite_unref);
    files.sprites = sprites;
    g_autoptr(SkrovSettings) settings = skrov_settings_new_at(path, game ? game : named);
    return skrov_settings_read_keys(settings, &root, &files) ? g_steal_pointer(&settings) : NULL;
}

SkrovSettings *skrov_settings_load_for_game(const char *path, const SkrovGame *game, GError **error)
{
    if (!skrov_file_exists(path))
        return skrov_settings_new_at(path, game);
    g_autofree char *text = skrov_file_read_text(path, error);
    return text ? skrov_settings_parse_for_game(text, path, game, error) : NULL;
}

SkrovSettings *skrov_settings_load(const char *path, GError **error)
{
    return skrov_settings_load_for_game(path, NULL, error);
}

SkrovGame *skrov_settings_peek_game(const char *path)
{
    g_autofree char *text =
        skrov_path_is_plain_file(path) ? skrov_file_read_text(path, NULL) : NULL;
    g_autofree char *lower = text ? g_ascii_strdown(text, -1) : NULL;
    g_autoptr(JsonObject) json =
        lower && strstr(lower, "game") ? skrov_json_parse_object(text, path, NULL) : NULL;
    return json ? read_game(&(SkrovJsonScope){path, NULL, json, ""}, &(int32_t){0}) : NULL;
}

/* ---- Writing ---- */

static void add_game(JsonObject *root, const SkrovGame *game, const char *path)
{
    g_autofree char *name =
        game->built_in ? g_strdup(game->id) : skrov_format_typed_name(game->id, path);
    /* A profile in a file called "luola" is not that game. */
    g_autoptr(SkrovGame) namesake = game->built_in ? NULL : skrov_game_new_builtin(name);
    g_autofree char *plain = g_strconcat(namesake ? "./" : "", name, NULL);
    json_object_set_string_member(root, "game", plain);
}

static char *format(const SkrovSettings *settings, const char *path, bool with_game)
{
    bool names_swept = settings->preset == SKROV_PRESET_SWEPT &&
                       (!skrov_settings_have_games_rules(settings) || settings->unknown_in_rules);
    g_autoptr(JsonObject) root = json_object_new();
    SkrovNamedFiles files = skrov_named_files_at(path);
    bool needs_3 = skrov_settings_have_mission(settings) || settings->shapes->len > 0 ||
                   skrov_settings_have_new_look(settings);
    files.version = needs_3 ? 3 : with_game || names_swept ? 2 : 1;
    json_object_set_int_member(root, "version", files.version);
    if (with_game)
        add_game(root, settings->game, path);
    skrov_settings_write_keys(settings, root, &files);
    return json_object_get_size(root) > 1 ? skrov_json_format(root, true) : NULL;
}

char *skrov_settings_format(const SkrovSettings *settings, const char *path)
{
    return format(settings, path, settings->game->id != NULL);
}

char *skrov_settings_format_without_game(const SkrovSettings *settings, const char *path)
{
    return format(settings, path, false);
}

static bool check_path(const char *named, const char *path, GError **error)
{
    g_autofree char *name = skrov_format_typed_name(named, path);
    return g_utf8_validate(name, -1, NULL) ||
           skrov_fail(error, SKROV_ERROR_INVALID, path,
                      _("the name %s is not UTF-8 and cannot be stored; rename the file"), name);
}

bool skrov_settings_check_paths(const SkrovSettings *settings, const char *path, GError **error)
{
    if (!skrov_settings_check_limits(settings, path, error))
        return false;
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    for (size_t i = 0; i < sprites->len; i++) {
        if (!check_path(((const SkrovSprite *)sprites->pdata[i])->path, path, error))
            return false;
    }
    const SkrovTheme *theme = settings->look.theme;
    return (settings->game->built_in || check_path(settings->game->id, path, error)) &&
           (!theme || theme->draw || check_path(theme->id, path, error));
}
