/* Each key is removed from its JSON object as it is read, so what remains is the unknown keys. */
#include "base/json.h"
#include "settings-file.h"
#include "sprite-file.h"

#include <math.h>

typedef struct {
    const char *path;
    char *folder;
    GHashTable *sprites; /* by name, since many objects share a few */
    GError **error;
} Parser;

/* A JSON object, and how a message names the place, such as "objects[3].". */
typedef struct {
    Parser *parser;
    JsonObject *json;
    const char *prefix;
} Scope;

static bool refuse(const Scope *scope, const char *key, const char *demand)
{
    return skrov_fail(scope->parser->error, SKROV_ERROR_INVALID, scope->parser->path, "“%s%s” %s",
                      scope->prefix, key, demand);
}

/* Finds the key in any case: a "Gravity" that silently did nothing would mislead. The exact
 * spelling wins, and the others go, lest they take over after a save. A null counts as left out. */
static JsonNode *take(const Scope *scope, const char *key)
{
    g_autoptr(JsonNode) node = NULL;
    g_autoptr(GList) names = json_object_get_members(scope->json);
    for (const GList *name = names; name; name = name->next) {
        if (g_ascii_strcasecmp(name->data, key) != 0)
            continue;
        g_autofree char *spelling = g_strdup(name->data);
        if (!node || g_str_equal(spelling, key)) {
            g_clear_pointer(&node, json_node_unref);
            node = json_object_dup_member(scope->json, spelling);
        }
        json_object_remove_member(scope->json, spelling);
    }
    return node && !JSON_NODE_HOLDS_NULL(node) ? g_steal_pointer(&node) : NULL;
}

static char *take_unknown(const Scope *scope)
{
    if (json_object_get_size(scope->json) == 0)
        return NULL;
    g_autofree char *text = skrov_json_format(scope->json, false);
    return g_ref_string_new(text);
}

static bool holds(JsonNode *node, GType type)
{
    return json_node_get_value_type(node) == type;
}

/* NAN for anything but a number. */
static double get_number(JsonNode *node)
{
    double value = NAN;
    return node && skrov_json_get_number(node, &value) ? value : NAN;
}

static bool read_fields(const Scope *scope, const SkrovField *fields, gpointer record)
{
    for (const SkrovField *field = fields; field->key; field++) {
        g_autoptr(JsonNode) node = take(scope, field->key);
        if (!node)
            continue;
        bool whole = field->type == SKROV_FIELD_INTEGER;
        double value = get_number(node);
        if (!(value >= field->min && value <= field->max) || (whole && value != trunc(value))) {
            g_autofree char *demand =
                g_strdup_printf(whole ? _("must be a whole number from %.0f to %.0f")
                                      : _("must be a number from %.0f to %.0f"),
                                field->min, field->max);
            return refuse(scope, field->key, demand);
        }
        skrov_field_set(field, record, value);
    }
    return true;
}

/* Gives the index of the name, or -1 after an error. A key that is left out means the first. */
static int32_t read_choice(const Scope *scope, const char *key, const char *const *names)
{
    g_autoptr(JsonNode) node = take(scope, key);
    if (!node)
        return 0;
    int32_t index =
        holds(node, G_TYPE_STRING) ? skrov_names_find(names, json_node_get_string(node)) : -1;
    if (index < 0) {
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        g_autofree char *demand = g_strdup_printf(_("must be one of: %s"), list);
        refuse(scope, key, demand);
    }
    return index;
}

static bool enter(const Scope *outer, const char *key, JsonNode *node, Scope *inner)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return refuse(outer, key, _("must be an object, in braces"));
    inner->json = json_node_get_object(node);
    return true;
}

static bool read_body(const Scope *outer, const char *key, const SkrovSprite *sprite,
                      SkrovBody *body, char **unknown)
{
    static const char *const shapes[] = {
        [SKROV_SHAPE_HULL] = "hull", [SKROV_SHAPE_BOX] = "box", NULL};
    g_autoptr(JsonNode) node = take(outer, key);
    if (!node)
        return true;
    g_autofree char *prefix = g_strconcat(outer->prefix, key, ".", NULL);
    Scope scope = {outer->parser, .prefix = prefix};
    int32_t shape = enter(outer, key, node, &scope) ? read_choice(&scope, "shape", shapes) : -1;
    if (shape < 0)
        return false;
    *body = (SkrovBody){shape, (float)sprite->width, (float)sprite->height};
    if (!read_fields(&scope, skrov_box_fields, body))
        return false;
    *unknown = take_unknown(&scope);
    return true;
}

/* In "art\tank.png", JSON has taken the backslash and the t for a tab. */
static char *with_slashes(const char *name)
{
    static const char controls[] = "\b\f\n\r\t";
    static const char letters[] = "bfnrt";
    GString *path = g_string_new(NULL);
    for (const char *c = name; *c; c++) {
        const char *control = strchr(controls, *c);
        if (control)
            g_string_append_printf(path, "/%c", letters[control - controls]);
        else
            g_string_append_c(path, *c == '\\' ? '/' : *c);
    }
    return g_string_free(path, FALSE);
}

static char *resolve_sprite(const Parser *parser, const char *name)
{
    if (skrov_path_is_builtin(name))
        return g_strdup(name);
    g_autofree char *path = g_canonicalize_filename(name, parser->folder);
    if (skrov_file_exists(path))
        return g_steal_pointer(&path);
    /* It may have been typed on Windows. */
    g_autofree char *slashed = with_slashes(name);
    g_autofree char *other = g_canonicalize_filename(slashed, parser->folder);
    char *found = skrov_path_find_in_any_case(other);
    return found ? found : g_steal_pointer(&path);
}

/* Borrows the sprite from the parser. */
static const SkrovSprite *read_sprite(const Scope *scope, const char *key, const char *if_left_out,
                                      const char *stand_in)
{
    g_autoptr(JsonNode) node = take(scope, key);
    const char *name = !node                        ? if_left_out
                       : holds(node, G_TYPE_STRING) ? json_node_get_string(node)
                                                    : "";
    if (!*name) {
        refuse(scope, key, _("must be the name of a PNG file, in quotes"));
        return NULL;
    }
    SkrovSprite *sprite = g_hash_table_lookup(scope->parser->sprites, name);
    if (!sprite) {
        g_autofree char *path = resolve_sprite(scope->parser, name);
        sprite = skrov_sprite_load_or_stand_in(path, stand_in);
        g_hash_table_insert(scope->parser->sprites, g_strdup(name), sprite);
    }
    return sprite;
}

static bool read_object(const Scope *scope, SkrovSettings *settings)
{
    const SkrovSprite *sprite =
        read_sprite(scope, "sprite", SKROV_BUILTIN_PREFIX "rock", SKROV_PLACEHOLDER_SPRITE);
    if (!sprite)
        return false;
    SkrovLevelObject *object = skrov_settings_add_object(settings, sprite);
    g_autoptr(JsonNode) repel = take(scope, "repel");
    if (repel && !holds(repel, G_TYPE_BOOLEAN))
        return refuse(scope, "repel", _("must be true or false"));
    object->physics.repel = !repel || json_node_get_boolean(repel);

    if (!read_fields(scope, skrov_object_fields, &object->physics) ||
        !read_body(scope, "body", sprite, &object->physics.body, &object->unknown_in_body))
        return false;
    object->unknown = take_unknown(scope);
    return true;
}

static bool read_objects(const Scope *root, SkrovSettings *settings)
{
    g_autoptr(JsonNode) node = take(root, "objects");
    if (!node)
        return true;
    if (!JSON_NODE_HOLDS_ARRAY(node))
        return refuse(root, "objects", _("must be a list, in square brackets"));
    JsonArray *list = json_node_get_array(node);
    if (json_array_get_length(list) > SKROV_MAX_OBJECTS) {
        return skrov_fail(root->parser->error, SKROV_ERROR_TOO_LARGE, root->parser->path,
                          _("a level may have at most 10,000 objects"));
    }
    for (guint i = 0; i < json_array_get_length(list); i++) {
        g_autofree char *name = g_strdup_printf("objects[%u]", i);
        g_autofree char *prefix = g_strconcat(name, ".", NULL);
        Scope scope = {root->parser, .prefix = prefix};
        if (!enter(root, name, json_array_get_element(list, i), &scope) ||
            !read_object(&scope, settings))
            return false;
    }
    return true;
}

static bool read_rules(const Scope *root, SkrovSettings *settings)
{
    g_autoptr(JsonNode) node = take(root, "rules");
    if (!node)
        return true;
    Scope scope = {root->parser, .prefix = "rules."};
    int32_t preset =
        enter(root, "rules", node, &scope) ? read_choice(&scope, "preset", skrov_preset_names) : -1;
    if (preset < 0)
        return false;
    skrov_settings_set_preset(settings, preset);
    if (!read_fields(&scope, skrov_rule_fields, &settings->rules))
        return false;
    settings->unknown_in_rules = take_unknown(&scope);
    return true;
}

/* Files from before there were medals may use the key for anything, and must still open. So what
 * is not plainly medals stays, as a key that is not known. */
static void read_medals(const Scope *root, SkrovSettings *settings)
{
    g_autoptr(JsonNode) node = take(root, "medals");
    if (!node)
        return;
    g_autoptr(JsonObject) left = json_object_new();
    JsonObject *given = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
    g_autoptr(GList) names = given ? json_object_get_members(given) : NULL;
    for (const GList *name = names; name; name = name->next)
        json_object_set_member(left, name->data, json_object_dup_member(given, name->data));

    Parser quiet = {root->parser->path};
    SkrovMedals medals = {0};
    if (given && read_fields(&(Scope){&quiet, left, ""}, skrov_medal_fields, &medals) &&
        json_object_get_size(left) == 0)
        settings->medals = medals;
    else
        json_object_set_member(root->json, "medals", g_steal_pointer(&node));
}

static bool read_version(const Scope *root)
{
    g_autoptr(JsonNode) node = take(root, "version");
    double version = get_number(node);
    if (version > SKROV_SETTINGS_VERSION) {
        return skrov_fail(root->parser->error, SKROV_ERROR_INVALID, root->parser->path,
                          _("the file has version %g, and this Skrov reads version %d; open it "
                            "with a newer Skrov"),
                          version, SKROV_SETTINGS_VERSION);
    }
    return version == SKROV_SETTINGS_VERSION ||
           refuse(root, "version", _("must be given, as the number 1"));
}

static bool read_ship(const Scope *root, SkrovSettings *settings)
{
    const SkrovSprite *ship = read_sprite(root, "ship", SKROV_DEFAULT_SHIP, SKROV_DEFAULT_SHIP);
    if (!ship)
        return false;
    skrov_settings_set_ship(settings, ship);
    return read_body(root, "ship_body", ship, &settings->ship_body,
                     &settings->unknown_in_ship_body);
}

SkrovSettings *skrov_settings_parse(const char *text, const char *path, GError **error)
{
    g_autoptr(JsonNode) json = skrov_json_parse(text, path, error);
    if (!json)
        return NULL;
    if (!JSON_NODE_HOLDS_OBJECT(json)) {
        skrov_fail(error, SKROV_ERROR_INVALID, path, _("the file must hold one object, in braces"));
        return NULL;
    }

    g_autofree char *absolute = skrov_path_absolute(path);
    g_autofree char *folder = skrov_path_is_builtin(path) ? NULL : g_path_get_dirname(absolute);
    g_autoptr(GHashTable) sprites =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)skrov_sprite_unref);
    Parser parser = {path, folder, sprites, error};
    Scope root = {&parser, json_node_get_object(json), ""};

    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    if (!read_version(&root) || !read_ship(&root, settings) || !read_rules(&root, settings) ||
        !read_objects(&root, settings))
        return NULL;
    read_medals(&root, settings);
    settings->unknown = take_unknown(&root);
    return g_steal_pointer(&settings);
}

SkrovSettings *skrov_settings_load(const char *path, GError **error)
{
    if (!skrov_file_exists(path))
        return skrov_settings_new();
    g_autofree char *text = skrov_file_read_text(path, error);
    return text ? skrov_settings_parse(text, path, error) : NULL;
}
