#include "game-file.h"
#include "level/games.h"
#include "paint/themes/themes.h"
#include "rules-json.h"
#include "settings-file.h"
#include "sprite-file.h"
#include "theme-file.h"

/* Many objects share a few sprites, so each name is loaded once. */
typedef struct {
    const char *folder;
    GHashTable *by_name;
} Sprites;

static bool read_body(const SkrovJsonScope *outer, const char *key, const SkrovSprite *sprite,
                      SkrovBody *body, char **unknown)
{
    static const char *const shapes[] = {
        [SKROV_SHAPE_HULL] = "hull", [SKROV_SHAPE_BOX] = "box", NULL};
    g_autoptr(JsonNode) node = skrov_scope_take(outer, key);
    if (!node)
        return true;
    g_autofree char *prefix = g_strconcat(outer->prefix, key, ".", NULL);
    SkrovJsonScope scope;
    int32_t shape = SKROV_SHAPE_HULL;
    if (!skrov_scope_enter(outer, key, node, prefix, &scope) ||
        !skrov_scope_read_choice(&scope, "shape", shapes, &shape))
        return false;
    *body = (SkrovBody){shape, (float)sprite->width, (float)sprite->height};
    if (!skrov_scope_read_fields(&scope, skrov_box_fields, body))
        return false;
    *unknown = skrov_scope_take_rest(&scope);
    return true;
}

/* Borrows the sprite from `sprites`. */
static const SkrovSprite *read_sprite(const SkrovJsonScope *scope, const char *key,
                                      const Sprites *sprites, const char *if_left_out,
                                      const char *stand_in)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, key);
    const char *name = node ? skrov_json_get_text(node) : if_left_out;
    if (!name || !*name) {
        skrov_scope_refuse(scope, key, _("must be the name of a PNG file, in quotes"));
        return NULL;
    }
    SkrovSprite *sprite = g_hash_table_lookup(sprites->by_name, name);
    if (!sprite) {
        g_autofree char *path = skrov_resolve_typed_name(name, sprites->folder);
        sprite = skrov_sprite_load_or_stand_in(path, stand_in);
        g_hash_table_insert(sprites->by_name, g_strdup(name), sprite);
    }
    return sprite;
}

static bool read_object(const SkrovJsonScope *scope, const Sprites *sprites,
                        SkrovSettings *settings)
{
    const SkrovSprite *sprite = read_sprite(scope, "sprite", sprites, SKROV_BUILTIN_PREFIX "rock",
                                            SKROV_PLACEHOLDER_SPRITE);
    if (!sprite)
        return false;
    SkrovLevelObject *object = skrov_settings_add_object(settings, sprite);
    object->physics.repel = true;
    if (!skrov_scope_read_flag(scope, "repel", &object->physics.repel) ||
        !skrov_scope_read_fields(scope, skrov_object_fields, &object->physics) ||
        !read_body(scope, "body", sprite, &object->physics.body, &object->unknown_in_body))
        return false;
    object->unknown = skrov_scope_take_rest(scope);
    return true;
}

static bool read_objects(const SkrovJsonScope *root, const Sprites *sprites,
                         SkrovSettings *settings)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, "objects");
    if (!node)
        return true;
    if (!JSON_NODE_HOLDS_ARRAY(node))
        return skrov_scope_refuse(root, "objects", _("must be a list, in square brackets"));
    JsonArray *list = json_node_get_array(node);
    if (json_array_get_length(list) > SKROV_MAX_OBJECTS) {
        return skrov_fail(root->error, SKROV_ERROR_TOO_LARGE, root->path,
                          _("a level may have at most 10,000 objects"));
    }
    for (guint i = 0; i < json_array_get_length(list); i++) {
        g_autofree char *name = g_strdup_printf("objects[%u]", i);
        g_autofree char *prefix = g_strconcat(name, ".", NULL);
        SkrovJsonScope scope;
        if (!skrov_scope_enter(root, name, json_array_get_element(list, i), prefix, &scope) ||
            !read_object(&scope, sprites, settings))
            return false;
    }
    return true;
}

static bool read_ship(const SkrovJsonScope *root, const Sprites *sprites, SkrovSettings *settings)
{
    const SkrovSprite *ship =
        read_sprite(root, "ship", sprites, settings->ship->path, SKROV_DEFAULT_SHIP);
    if (!ship)
        return false;
    skrov_settings_set_ship(settings, ship);
    return read_body(root, "ship_body", ship, &settings->ship_body,
                     &settings->unknown_in_ship_body);
}

static char *dup_folder(const char *path)
{
    g_autofree char *absolute = skrov_path_absolute(path);
    return skrov_path_is_builtin(path) ? NULL : g_path_get_dirname(absolute);
}

/* For reading, which takes the keys out; NULL unless the node is an object. */
static JsonObject *copy_object(JsonNode *node)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return NULL;
    JsonObject *copy = json_object_new();
    g_autoptr(GList) names = json_object_get_members(json_node_get_object(node));
    for (const GList *name = names; name; name = name->next)
        json_object_set_member(copy, name->data,
                               json_object_dup_member(json_node_get_object(node), name->data));
    return copy;
}

static bool read_medals(JsonNode *node, const char *path, SkrovSettings *settings)
{
    g_autoptr(JsonObject) left = copy_object(node);
    SkrovMedals medals = {0};
    if (!left ||
        !skrov_scope_read_fields(&(SkrovJsonScope){.json = left, ""}, skrov_medal_fields,
                                 &medals) ||
        json_object_get_size(left) > 0)
        return false;
    settings->medals = medals;
    return true;
}

static bool read_whole_number(const SkrovJsonScope *scope, const char *key, int32_t least,
                              int32_t most, int32_t *value)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, key);
    double number = *value;
    if (node && !(skrov_json_get_number(node, &number) && number >= least && number <= most &&
                  number == (int32_t)number))
        return false;
    *value = (int32_t)number;
    return true;
}

static bool read_look(JsonNode *node, const char *path, SkrovSettings *settings)
{
    g_autoptr(JsonObject) left = copy_object(node);
    SkrovJsonScope scope = {.json = left, ""};
    g_autofree char *name = NULL;
    SkrovDressing look = {.seed = 1, SKROV_DEFAULT_RIM};
    if (!left || !skrov_scope_read_text(&scope, "theme", &name) || !name)
        return false;
    /* A slip in these must not lose the look, which is what tells a wall's inside from rock. */
    if (!read_whole_number(&scope, "seed", 0, INT32_MAX, &look.seed))
        look.seed = 1;
    if (!read_whole_number(&scope, "rim", 0, INT32_MAX, &look.rim))
        look.rim = SKROV_DEFAULT_RIM;
    look.rim = CLAMP(look.rim, 1, SKROV_MAX_RIM);
    g_autofree char *folder = dup_folder(path);
    g_autofree char *file =
        skrov_theme_find_builtin(name) ? NULL : skrov_resolve_typed_name(name, folder);
    look.theme = file ? skrov_theme_load_or_stand_in(file) : skrov_theme_load(name, NULL);
    settings->look = look;
    settings->unknown_in_look = skrov_scope_take_rest(&scope);
    return true;
}

static bool read_title(JsonNode *node, const char *path, SkrovSettings *settings)
{
    const char *title = skrov_json_get_text(node);
    settings->title = title ? g_ref_string_new(title) : NULL;
    return title != NULL;
}

static bool read_start(JsonNode *node, const char *path, SkrovSettings *settings)
{
    settings->has_start =
        skrov_json_get_point(node, -SKROV_MAX_LEVEL_SIDE, SKROV_MAX_LEVEL_SIDE, &settings->start);
    return settings->has_start;
}

/* A file from before Skrov knew these keys may use them for anything, and must still open. So what
 * does not make sense stays, as a key that is not known. */
static void read_later_keys(const SkrovJsonScope *root, SkrovSettings *settings)
{
    static const struct {
        const char *key;
        bool (*read)(JsonNode *node, const char *path, SkrovSettings *settings);
    } keys[] = {
        {"medals", read_medals}, {"title", read_title}, {"start", read_start}, {"look", read_look}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(JsonNode) node = skrov_scope_take(root, keys[i].key);
        if (node && !keys[i].read(node, root->path, settings))
            json_object_set_member(root->json, keys[i].key, g_steal_pointer(&node));
    }
}

/* In version 1 the key is such a later one too. NULL after an error. */
static SkrovGame *read_game(const SkrovJsonScope *root)
{
    int32_t version = skrov_scope_read_version(root, SKROV_NEWEST_SETTINGS_VERSION);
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

SkrovSettings *skrov_settings_parse_for_game(const char *text, const char *path,
                                             const SkrovGame *game, GError **error)
{
    g_autoptr(JsonObject) json = skrov_json_parse_object(text, path, error);
    SkrovJsonScope root = {path, error, json, ""};
    g_autoptr(SkrovGame) named = json ? read_game(&root) : NULL;
    if (!named)
        return NULL;

    g_autofree char *folder = dup_folder(path);
    g_autoptr(GHashTable) by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)skrov_sprite_unref);
    Sprites sprites = {folder, by_name};
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game ? game : named);
    if (!read_ship(&root, &sprites, settings) || !skrov_scope_read_rules(&root, settings) ||
        !read_objects(&root, &sprites, settings))
        return NULL;
    read_later_keys(&root, settings);
    settings->unknown = skrov_scope_take_rest(&root);
    return g_steal_pointer(&settings);
}

SkrovSettings *skrov_settings_parse(const char *text, const char *path, GError **error)
{
    return skrov_settings_parse_for_game(text, path, NULL, error);
}

SkrovSettings *skrov_settings_load_for_game(const char *path, const SkrovGame *game, GError **error)
{
    if (!skrov_file_exists(path))
        return skrov_settings_new_for_game(game ? game : skrov_no_game());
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
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? skrov_file_read_text(path, NULL) : NULL;
    g_autofree char *lower = text ? g_ascii_strdown(text, -1) : NULL;
    g_autoptr(JsonObject) json =
        lower && strstr(lower, "game") ? skrov_json_parse_object(text, path, NULL) : NULL;
    return json ? read_game(&(SkrovJsonScope){path, NULL, json, ""}) : NULL;
}
