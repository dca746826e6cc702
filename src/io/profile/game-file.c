#include "game-file.h"

#include "game-kinds.h"
#include "io/journal/draft.h"
#include "io/pictures/sprite-file.h"
#include "io/typed-name.h"
#include "level/game/games.h"
#include "level/settings/keys.h"

static bool read_pattern(const SkrovJsonScope *scope, const char *key, char **pattern)
{
    if (!skrov_scope_read_text(scope, key, pattern))
        return false;
    if (!*pattern)
        return true;
    g_autoptr(GString) rest = g_string_new(g_strdelimit(*pattern, "\\", '/'));
    g_string_replace(rest, SKROV_NAME_FIELD, "", 1);
    return (skrov_path_is_png(*pattern) && !strpbrk(rest->str, "{}")) ||
           skrov_scope_refuse(scope, key,
                              _("must be the name of a PNG file, like \"{name}-solid.png\""));
}

static bool read_files(const SkrovJsonScope *root, SkrovGame *game)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, "files");
    g_autofree char *art = NULL;
    g_autofree char *terrain = g_strdup(SKROV_NAME_FIELD ".png");
    SkrovJsonScope scope;
    if (node && !(skrov_scope_enter(root, "files", node, "files.", &scope) &&
                  read_pattern(&scope, "art", &art) && read_pattern(&scope, "terrain", &terrain) &&
                  skrov_scope_check_spelling(&scope, (const char *[]){"art", "terrain", NULL})))
        return false;
    if (art && skrov_names_match(art, terrain))
        return skrov_scope_refuse(root, "files.art", _("must be another file than the terrain"));
    if (art && !strstr(art, SKROV_NAME_FIELD) != !strstr(terrain, SKROV_NAME_FIELD))
        return skrov_scope_refuse(root, "files", _("must have {name} in both names or in neither"));

    SkrovForm form = art ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
    game->layout = SKROV_LAYOUT_PATTERNS;
    game->forms = SKROV_IN_FORM(form);
    game->patterns[SKROV_LAYER_ART] = skrov_game_keep(game, art);
    game->patterns[skrov_form_last_layer(form)] = skrov_game_keep(game, terrain);
    return true;
}

static bool read_size(const SkrovJsonScope *root, const char *key, SkrovPoint *size)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, key);
    return !node || skrov_json_get_point(node, 1, 1000000, size) ||
           skrov_scope_refuse(root, key,
                              _("must be a width and a height in pixels, like [640, 360]"));
}

static bool read_sizes(const SkrovJsonScope *root, SkrovGame *game)
{
    if (!read_size(root, "view", &game->view) || !read_size(root, "min_size", &game->min_size) ||
        !read_size(root, "max_size", &game->max_size))
        return false;
    return (game->min_size.x <= game->max_size.x && game->min_size.y <= game->max_size.y) ||
           skrov_scope_refuse(root, "min_size", _("must be no larger than “max_size”"));
}

static bool read_ship(const SkrovJsonScope *root, SkrovGame *game)
{
    g_autofree char *name = NULL;
    if (!skrov_scope_read_text(root, "ship", &name))
        return false;
    g_autofree char *folder = g_path_get_dirname(game->id);
    g_autofree char *path = name ? skrov_resolve_typed_name(name, folder) : NULL;
    game->ship = path ? skrov_sprite_load_or_stand_in(path, SKROV_DEFAULT_SHIP) : NULL;
    return true;
}

static bool read_rules(const SkrovJsonScope *root, SkrovGame *game)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    guint keys = json_object_get_size(root->json);
    g_autoptr(JsonNode) value = skrov_scope_take(root, skrov_key_rules.name);
    if (!skrov_key_rules.read((SkrovKeyReading){root, skrov_key_rules.name, value}, settings))
        return false;
    game->has_own_rules = json_object_get_size(root->json) < keys;
    game->preset = settings->preset;
    game->rules = settings->rules;

    if (!settings->unknown_in_rules)
        return true;

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "preset");
    for (const SkrovField *field = skrov_preset_get_fields(game->preset); field->key; field++)
        g_strv_builder_add(builder, field->key);
    g_auto(GStrv) known = g_strv_builder_end(builder);
    g_autoptr(JsonObject) rest = skrov_json_parse_object(settings->unknown_in_rules, NULL, NULL);
    return skrov_scope_check_spelling(&(SkrovJsonScope){root->path, root->error, rest, "rules."},
                                      (const char *const *)known);
}

/* Named after its file, until it says otherwise. */
static SkrovGame *new_for_file(const char *path)
{
    SkrovGame *game = skrov_game_new();
    g_autofree char *absolute = skrov_path_absolute(path);
    g_autofree char *name = skrov_printable_basename(path);
    if (skrov_path_ends_with(name, SKROV_GAME_ENDING) && strlen(name) > strlen(SKROV_GAME_ENDING))
        name[strlen(name) - strlen(SKROV_GAME_ENDING)] = '\0';
    game->id = skrov_game_keep(game, absolute);
    game->name = skrov_game_keep(game, name);
    return game;
}

SkrovGame *skrov_game_parse(const char *text, const char *path, GError **error)
{
    static const char *const known[] = {"name", "files",    "other",    "ship",           "rules",
                                        "view", "min_size", "max_size", "reads_settings", NULL};
    g_autoptr(JsonObject) json = skrov_json_parse_object(text, path, error);
    SkrovJsonScope root = {path, error, json, ""};
    g_autoptr(SkrovGame) game = new_for_file(path);
    g_autofree char *name = g_strdup(game->name);
    if (!json || !skrov_scope_read_version(&root, 1) ||
        !skrov_scope_read_text(&root, "name", &name) || !read_files(&root, game) ||
        !skrov_scope_read_kinds(&root, game) || !read_sizes(&root, game) ||
        !read_ship(&root, game) || !read_rules(&root, game) ||
        !skrov_scope_read_flag(&root, "reads_settings", &game->reads_settings) ||
        !skrov_scope_check_spelling(&root, known))
        return NULL;
    g_autofree char *shown = skrov_printable(name);
    game->name = skrov_game_keep(game, shown);
    return skrov_game_finish(g_steal_pointer(&game));
}

static SkrovGame *load_profile(const char *path, GError **error)
{
    if (skrov_file_is_special(path)) {
        skrov_fail(error, SKROV_ERROR_IO, path, _("this is not a plain file"));
        return NULL;
    }
    /* Taken first, so that a change during the reading is noticed later. */
    SkrovFileVersion version = skrov_file_version_get(path);
    g_autofree char *text = skrov_file_read_text(path, error);
    SkrovGame *game = text ? skrov_game_parse(text, path, error) : NULL;
    if (game)
        game->version = version;
    return game;
}

SkrovGame *skrov_game_load(const char *name, GError **error)
{
    SkrovGame *builtin = skrov_game_new_builtin(name);
    if (builtin)
        return skrov_game_finish(builtin);
    if (skrov_file_exists(name) || strpbrk(name, "./"))
        return load_profile(name, error);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (const SkrovBuiltinGame *row = skrov_builtin_games; row->id; row++)
        g_string_append_printf(ids, "%s%s", ids->len ? ", " : "", row->id);
    skrov_fail(error, SKROV_ERROR_INVALID, name,
               _("there is no such game; name a profile’s file, or one of %s"), ids->str);
    return NULL;
}

SkrovGame *skrov_game_load_or_stand_in(const char *path)
{
    SkrovFileVersion version = skrov_file_version_get(path);
    g_autoptr(GError) error = NULL;
    SkrovGame *game = load_profile(path, &error);
    if (game)
        return game;
    game = new_for_file(path);
    game->version = version;
    game->problem = skrov_game_keep(game, error->message);
    game->layout = SKROV_LAYOUT_PATTERNS;
    game->patterns[SKROV_LAYER_ART] = SKROV_NAME_FIELD ".png";
    game->reading = SKROV_READ_COLOUR;
    game->reads_settings = true;
    game->kinds[game->kind_count++] = (SkrovKindInfo){"unknown", _("Unknown"), .index = -1};
    return skrov_game_finish(game);
}

SkrovGame *skrov_game_save_rules(const SkrovSettings *settings, GError **error)
{
    const char *path = settings->game->id;
    if (!skrov_file_version_equal(skrov_file_version_get(path), settings->game->version)) {
        skrov_fail(error, SKROV_ERROR_CHANGED_ON_DISK, path,
                   _("another program has changed the file; nothing was saved"));
        return NULL;
    }
    g_autofree char *old = skrov_file_read_text(path, error);
    g_autoptr(JsonObject) json = old ? skrov_json_parse_object(old, path, error) : NULL;
    if (!json)
        return NULL;
    json_object_set_object_member(json, "rules", skrov_rules_to_json(settings));
    g_autofree char *text = skrov_json_format(json, true);
    return skrov_file_replace(path, skrov_write_text, text, error) ? load_profile(path, error)
                                                                   : NULL;
}
