#include "base/json.h"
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
        if (!defaults || !skrov_field_equal(field, record, defaults))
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

static char *dup_sprite_name(const SkrovSprite *sprite, const char *settings_path)
{
    if (skrov_path_is_builtin(sprite->path))
        return g_strdup(sprite->path);
    g_autofree char *folder = g_path_get_dirname(settings_path);
    g_autofree char *relative = skrov_path_relative(folder, sprite->path);
    return g_strconcat(skrov_path_is_builtin(relative) ? "./" : "", relative, NULL);
}

static void add_sprite(JsonObject *json, const char *key, const SkrovSprite *sprite,
                       const char *path)
{
    g_autofree char *name = dup_sprite_name(sprite, path);
    json_object_set_string_member(json, key, name);
}

static void add_rules(JsonObject *root, const SkrovSettings *settings)
{
    g_autoptr(JsonObject) json = json_object_new();
    SkrovRules preset = skrov_rules_preset(settings->preset);
    json_object_set_string_member(json, "preset", skrov_preset_names[settings->preset]);
    add_fields(json, skrov_rule_fields, &settings->rules, &preset);
    add_unknown(json, settings->unknown_in_rules);
    if (settings->preset != SKROV_PRESET_SPACERACE || json_object_get_size(json) > 1)
        json_object_set_object_member(root, "rules", g_steal_pointer(&json));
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

char *skrov_settings_format(const SkrovSettings *settings, const char *path)
{
    g_autofree char *absolute = skrov_path_absolute(path);
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_int_member(root, "version", SKROV_SETTINGS_VERSION);
    if (!g_str_equal(settings->ship->path, SKROV_DEFAULT_SHIP))
        add_sprite(root, "ship", settings->ship, absolute);
    add_rules(root, settings);
    add_body(root, "ship_body", settings->ship_body, settings->unknown_in_ship_body);
    add_medals(root, &settings->medals);
    add_objects(root, settings, absolute);
    add_unknown(root, settings->unknown);
    return json_object_get_size(root) > 1 ? skrov_json_format(root, true) : NULL;
}

bool skrov_settings_check_paths(const SkrovSettings *settings, const char *path, GError **error)
{
    g_autofree char *absolute = skrov_path_absolute(path);
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    for (size_t i = 0; i < sprites->len; i++) {
        g_autofree char *name = dup_sprite_name(sprites->pdata[i], absolute);
        if (!g_utf8_validate(name, -1, NULL)) {
            return skrov_fail(error, SKROV_ERROR_INVALID, path,
                              _("the name %s is not UTF-8 and cannot be stored; rename the file"),
                              name);
        }
    }
    return true;
}
