#include "level/games.h"
#include "paint/themes/themes.h"
#include "rules-json.h"
#include "settings-file.h"

static void copy_member(JsonObject *from, const char *name, JsonNode *value, gpointer into)
{
    if (!json_object_has_member(into, name))
        json_object_set_member(into, name, json_node_copy(value));
}

static void add_unknown(JsonObject *json, const char *unknown)
{
    g_autoptr(JsonNode) members = unknown ? skrov_json_parse(unknown, NULL, NULL) : NULL;
    if (members)
        json_object_foreach_member(json_node_get_object(members), copy_member, json);
}

/* With `defaults`, leaves out the fields that equal them. */
static void add_fields(JsonObject *json, const SkrovField *fields, gconstpointer record,
                       gconstpointer defaults)
{
    for (const SkrovField *field = fields; field->key; field++) {
        if (defaults && skrov_field_equal(field, record, defaults))
            continue;
        if (field->names)
            json_object_set_string_member(json, field->key,
                                          field->names[(size_t)skrov_field_get(field, record)]);
        else
            json_object_set_double_member(json, field->key, skrov_field_get(field, record));
    }
}

static void add_body(JsonObject *parent, const char *key, SkrovBody body, const char *unknown)
{
    if (body.shape == SKROV_SHAPE_HULL && !unknown)
        return;
    JsonObject *json = json_object_new();
    json_object_set_string_member(json, "shape", body.shape == SKROV_SHAPE_BOX ? "box" : "hull");
    if (body.shape == SKROV_SHAPE_BOX)
        add_fields(json, skrov_box_fields, &body, NULL);
    add_unknown(json, unknown);
    json_object_set_object_member(parent, key, json);
}

static void add_sprite(JsonObject *json, const char *key, const SkrovSprite *sprite,
                       const char *path)
{
    g_autofree char *name = skrov_format_typed_name(sprite->path, path);
    json_object_set_string_member(json, key, name);
}

JsonObject *skrov_rules_to_json(const SkrovSettings *settings)
{
    JsonObject *json = json_object_new();
    SkrovRules preset = skrov_rules_preset(settings->preset);
    json_object_set_string_member(json, "preset", skrov_preset_names[settings->preset]);
    add_fields(json, skrov_preset_get_fields(settings->preset), &settings->rules, &preset);
    return json;
}

static void add_rules(JsonObject *root, const SkrovSettings *settings)
{
    if (skrov_settings_have_games_rules(settings) && !settings->unknown_in_rules)
        return;
    JsonObject *json = skrov_rules_to_json(settings);
    add_unknown(json, settings->unknown_in_rules);
    json_object_set_object_member(root, "rules", json);
}

static void add_game(JsonObject *root, const SkrovGame *game, const char *path)
{
    g_autofree char *name =
        game->built_in ? g_strdup(game->id) : skrov_format_typed_name(game->id, path);
    /* A profile in a file called "luola" is not that game. */
    g_autoptr(SkrovGame) namesake = game->built_in ? NULL : skrov_game_new_builtin(name);
    g_autofree char *plain = g_strconcat(namesake ? "./" : "", name, NULL);
    json_object_set_string_member(root, "game", plain);
}

static void add_look(JsonObject *root, const SkrovSettings *settings, const char *path)
{
    const SkrovTheme *theme = settings->look.theme;
    g_autofree char *name =
        theme->draw ? g_strdup(theme->id) : skrov_format_typed_name(theme->id, path);
    /* A folder called "rock" is not that theme. */
    g_autofree char *plain =
        g_strconcat(!theme->draw && skrov_theme_find_builtin(name) ? "./" : "", name, NULL);
    JsonObject *json = json_object_new();
    json_object_set_string_member(json, "theme", plain);
    json_object_set_int_member(json, "seed", settings->look.seed);
    if (settings->look.rim != SKROV_DEFAULT_RIM)
        json_object_set_int_member(json, "rim", settings->look.rim);
    add_unknown(json, settings->unknown_in_look);
    json_object_set_object_member(root, "look", json);
}

static void add_medals(JsonObject *root, const SkrovMedals *medals)
{
    g_autoptr(JsonObject) json = json_object_new();
    add_fields(json, skrov_medal_fields, medals, &(SkrovMedals){0});
    if (json_object_get_size(json) > 0)
        json_object_set_object_member(root, "medals", g_steal_pointer(&json));
}

static void add_objects(JsonObject *root, const SkrovSettings *settings, const char *path)
{
    if (settings->objects->len == 0)
        return;
    JsonArray *list = json_array_new();
    for (size_t i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        JsonObject *json = json_object_new();
        add_sprite(json, "sprite", object->sprite, path);
        add_fields(json, skrov_object_fields, &object->physics, NULL);
        json_object_set_boolean_member(json, "repel", object->physics.repel);
        add_body(json, "body", object->physics.body, object->unknown_in_body);
        add_unknown(json, object->unknown);
        json_array_add_object_element(list, json);
    }
    json_object_set_array_member(root, "objects", list);
}

static char *format(const SkrovSettings *settings, const char *path, bool with_game)
{
    bool names_swept = settings->preset == SKROV_PRESET_SWEPT &&
                       (!skrov_settings_have_games_rules(settings) || settings->unknown_in_rules);
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_int_member(root, "version", with_game || names_swept ? 2 : 1);
    if (with_game)
        add_game(root, settings->game, path);
    if (settings->title)
        json_object_set_string_member(root, "title", settings->title);
    if (!skrov_settings_have_games_ship(settings))
        add_sprite(root, "ship", settings->ship, path);
    add_rules(root, settings);
    add_body(root, "ship_body", settings->ship_body, settings->unknown_in_ship_body);
    if (settings->has_start)
        json_object_set_array_member(root, "start", skrov_json_new_point(settings->start));
    if (settings->look.theme)
        add_look(root, settings, path);
    add_medals(root, &settings->medals);
    add_objects(root, settings, path);
    add_unknown(root, settings->unknown);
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
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    for (size_t i = 0; i < sprites->len; i++) {
        if (!check_path(((const SkrovSprite *)sprites->pdata[i])->path, path, error))
            return false;
    }
    const SkrovTheme *theme = settings->look.theme;
    return (settings->game->built_in || check_path(settings->game->id, path, error)) &&
           (!theme || theme->draw || check_path(theme->id, path, error));
}
