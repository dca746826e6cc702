/* The rows of the keys that say what flies, and how: the ship, the rules and the objects. */
#include "base/hash.h"
#include "keys.h"

static const char *const body_names[] = {"shape", NULL};

static uint64_t mix_fields(uint64_t hash, const SkrovField *fields, gconstpointer record)
{
    for (const SkrovField *field = fields; field->key; field++)
        hash = skrov_hash_mix(hash, (uint64_t)(int64_t)(skrov_field_get(field, record) * 1e9));
    return hash;
}

static uint64_t mix_body(uint64_t hash, const SkrovHull *hull, SkrovBody body)
{
    const SkrovPoint *points = skrov_hull_get_points(hull);
    hash = skrov_hash_mix(hash, skrov_hull_get_size(hull).y);
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++)
        hash = skrov_hash_mix(skrov_hash_mix(hash, (uint32_t)points[i].x), (uint32_t)points[i].y);
    return body.shape == SKROV_SHAPE_BOX ? mix_fields(hash, skrov_box_fields, &body) : hash;
}

/* The sprite is borrowed. NULL after an error. */
static const SkrovSprite *read_sprite(SkrovKeyReading reading, const char *if_left_out,
                                      const char *stand_in)
{
    const char *name = reading.value ? skrov_json_get_text(reading.value) : if_left_out;
    if (name && *name)
        return reading.files->load_sprite(reading.files, name, stand_in);
    skrov_scope_refuse(reading.outer, reading.key, _("must be the name of a PNG file, in quotes"));
    return NULL;
}

static JsonNode *write_sprite(const SkrovSprite *sprite, const SkrovNamedFiles *files)
{
    g_autofree char *name = files->name_sprite(files, sprite);
    return json_node_init_string(json_node_alloc(), name);
}

static bool read_body(SkrovKeyReading reading, const SkrovSprite *sprite, SkrovBody *body,
                      char **unknown)
{
    static const char *const shapes[] = {
        [SKROV_SHAPE_HULL] = "hull", [SKROV_SHAPE_BOX] = "box", NULL};
    if (!reading.value)
        return true;
    g_autofree char *prefix = g_strconcat(reading.outer->prefix, reading.key, ".", NULL);
    SkrovJsonScope scope;
    int32_t shape = SKROV_SHAPE_HULL;
    if (!skrov_scope_enter(reading.outer, reading.key, reading.value, prefix, &scope) ||
        !skrov_scope_read_choice(&scope, "shape", shapes, &shape))
        return false;
    *body = (SkrovBody){shape, (float)sprite->width, (float)sprite->height};
    if (!skrov_scope_read_fields(&scope, skrov_box_fields, body))
        return false;
    *unknown = skrov_scope_take_rest(&scope);
    return true;
}

static JsonNode *write_body(SkrovBody body, const char *unknown)
{
    if (body.shape == SKROV_SHAPE_HULL && !unknown)
        return NULL;
    JsonObject *json = json_object_new();
    json_object_set_string_member(json, "shape", body.shape == SKROV_SHAPE_BOX ? "box" : "hull");
    if (body.shape == SKROV_SHAPE_BOX)
        skrov_json_add_fields(json, skrov_box_fields, &body, NULL);
    skrov_json_add_rest(json, unknown);
    return skrov_json_take_object(json);
}

static bool body_equal(SkrovBody a, SkrovBody b)
{
    return a.shape == b.shape &&
           (a.shape == SKROV_SHAPE_HULL || skrov_fields_equal(skrov_box_fields, &a, &b));
}

/* ---- The ship ---- */

static bool read_ship(SkrovKeyReading reading, SkrovSettings *settings)
{
    const SkrovSprite *ship = read_sprite(reading, settings->ship->path, SKROV_DEFAULT_SHIP);
    if (ship)
        skrov_settings_set_ship(settings, ship);
    return ship != NULL;
}

/* A ship that lies beside the level is named too, since the level may be going elsewhere. */
static JsonNode *write_ship(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    const char *usual = settings->game->ship ? settings->game->ship->path : SKROV_DEFAULT_SHIP;
    return skrov_settings_have_games_ship(settings) && g_str_equal(settings->ship->path, usual)
               ? NULL
               : write_sprite(settings->ship, files);
}

static bool ships_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_sprite_equal(a->ship, b->ship);
}

static uint64_t hash_ship_with_body(uint64_t hash, const SkrovLevel *level)
{
    return mix_body(hash, level->settings->ship->hull, level->settings->ship_body);
}

const SkrovSettingsKey skrov_key_ship = {
    .name = "ship",
    .change = SKROV_SETTINGS_FLIGHT,
    .read = read_ship,
    .write = write_ship,
    .equal = ships_equal,
    .hash = hash_ship_with_body,
};

static bool read_ship_body(SkrovKeyReading reading, SkrovSettings *settings)
{
    return read_body(reading, settings->ship, &settings->ship_body,
                     &settings->unknown_in_ship_body);
}

static JsonNode *write_ship_body(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    return write_body(settings->ship_body, settings->unknown_in_ship_body);
}

static bool ship_bodies_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return body_equal(a->ship_body, b->ship_body);
}

const SkrovSettingsKey skrov_key_ship_body = {
    .name = "ship_body",
    .change = SKROV_SETTINGS_FLIGHT,
    .read = read_ship_body,
    .write = write_ship_body,
    .equal = ship_bodies_equal,
    .inner = {body_names, skrov_box_fields},
    .unknown = offsetof(SkrovSettings, unknown_in_ship_body),
};

/* ---- The rules ---- */

static const char *const rule_names[] = {"preset", NULL};

SkrovKeyNames skrov_rule_names(SkrovPreset preset)
{
    return (SkrovKeyNames){rule_names, skrov_preset_get_fields(preset)};
}

/* Rules that name no preset amend those that the settings have. */
static bool read_rules(SkrovKeyReading reading, SkrovSettings *settings)
{
    SkrovJsonScope scope;
    int32_t preset = -1;
    if (!reading.value)
        return true;
    if (!skrov_scope_enter(reading.outer, reading.key, reading.value, "rules.", &scope) ||
        !skrov_scope_read_choice(&scope, "preset", skrov_preset_names, &preset))
        return false;
    if (preset >= 0)
        skrov_settings_set_preset(settings, preset);
    if (!skrov_scope_read_fields(&scope, skrov_preset_get_fields(settings->preset),
                                 &settings->rules))
        return false;
    settings->unknown_in_rules = skrov_scope_take_rest(&scope);
    return true;
}

JsonObject *skrov_rules_to_json(const SkrovSettings *settings)
{
    JsonObject *json = json_object_new();
    SkrovRules preset = skrov_rules_preset(settings->preset);
    json_object_set_string_member(json, "preset", skrov_preset_names[settings->preset]);
    skrov_json_add_fields(json, skrov_preset_get_fields(settings->preset), &settings->rules,
                          &preset);
    return json;
}

static JsonNode *write_rules(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    if (skrov_settings_have_games_rules(settings) && !settings->unknown_in_rules)
        return NULL;
    JsonObject *json = skrov_rules_to_json(settings);
    skrov_json_add_rest(json, settings->unknown_in_rules);
    return skrov_json_take_object(json);
}

static bool rules_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return a->preset == b->preset &&
           skrov_fields_equal(skrov_preset_get_fields(a->preset), &a->rules, &b->rules);
}

static uint64_t mix_kinds(uint64_t hash, const SkrovLevel *level)
{
    const SkrovGame *game = skrov_level_get_game(level);
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        for (int32_t y = 0; y < level->tiles[i]->size.y; y++) {
            for (SkrovKind kind = 0; kind < game->kind_count; kind++)
                hash = skrov_hash_mix(hash, skrov_tile_match_kind(level->tiles[i], game, kind, y));
        }
    }
    return hash;
}

static uint64_t hash_rules(uint64_t hash, const SkrovLevel *level)
{
    const SkrovSettings *settings = level->settings;
    hash = mix_fields(skrov_hash_mix(hash, settings->rules.steering),
                      skrov_preset_get_fields(settings->preset), &settings->rules);
    return skrov_settings_have_materials(settings)
               ? mix_kinds(skrov_hash_mix(hash, settings->game->material_hash), level)
               : hash;
}

const SkrovSettingsKey skrov_key_rules = {
    .name = "rules",
    .change = SKROV_SETTINGS_FLIGHT,
    .read = read_rules,
    .write = write_rules,
    .equal = rules_equal,
    .hash = hash_rules,
    .inner = {rule_names, skrov_rule_fields},
    .unknown = offsetof(SkrovSettings, unknown_in_rules),
};

/* ---- The objects ---- */

static bool read_object(const SkrovJsonScope *scope, const SkrovNamedFiles *files,
                        SkrovSettings *settings)
{
    g_autoptr(JsonNode) name = skrov_scope_take(scope, "sprite");
    g_autoptr(JsonNode) body = skrov_scope_take(scope, "body");
    const SkrovSprite *sprite = read_sprite((SkrovKeyReading){scope, "sprite", name, files},
                                            SKROV_BUILTIN_PREFIX "rock", SKROV_PLACEHOLDER_SPRITE);
    if (!sprite)
        return false;
    SkrovLevelObject *object = skrov_settings_add_object(settings, sprite);
    object->physics.repel = true;
    if (!skrov_scope_read_flag(scope, "repel", &object->physics.repel) ||
        !skrov_scope_read_fields(scope, skrov_object_fields, &object->physics) ||
        !read_body((SkrovKeyReading){scope, "body", body}, sprite, &object->physics.body,
                   &object->unknown_in_body))
        return false;
    object->unknown = skrov_scope_take_rest(scope);
    return true;
}

static bool read_objects(SkrovKeyReading reading, SkrovSettings *settings)
{
    const SkrovJsonScope *root = reading.outer;
    if (!reading.value)
        return true;
    if (!JSON_NODE_HOLDS_ARRAY(reading.value))
        return skrov_scope_refuse(root, reading.key, _("must be a list, in square brackets"));
    JsonArray *list = json_node_get_array(reading.value);
    if (json_array_get_length(list) > SKROV_MAX_OBJECTS)
        return skrov_fail(root->error, SKROV_ERROR_TOO_LARGE, root->path,
                          _("a level may have at most 10,000 objects"));
    for (guint i = 0; i < json_array_get_length(list); i++) {
        g_autofree char *name = g_strdup_printf("objects[%u]", i);
        g_autofree char *prefix = g_strconcat(name, ".", NULL);
        SkrovJsonScope scope;
        if (!skrov_scope_enter(root, name, json_array_get_element(list, i), prefix, &scope) ||
            !read_object(&scope, reading.files, settings))
            return false;
    }
    return true;
}

JsonObject *skrov_level_object_to_json(const SkrovLevelObject *object, const SkrovNamedFiles *files)
{
    JsonObject *json = json_object_new();
    json_object_set_member(json, "sprite", write_sprite(object->sprite, files));
    skrov_json_add_fields(json, skrov_object_fields, &object->physics, NULL);
    json_object_set_boolean_member(json, "repel", object->physics.repel);
    JsonNode *body = write_body(object->physics.body, object->unknown_in_body);
    if (body)
        json_object_set_member(json, "body", body);
    skrov_json_add_rest(json, object->unknown);
    return json;
}

static JsonNode *write_objects(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    g_autoptr(JsonArray) list = json_array_new();
    for (size_t i = 0; i < settings->objects->len; i++)
        json_array_add_object_element(
            list, skrov_level_object_to_json(skrov_settings_get_object(settings, i), files));
    return settings->objects->len > 0 ? json_node_init_array(json_node_alloc(), list) : NULL;
}

static bool object_equal(const SkrovLevelObject *a, const SkrovLevelObject *b)
{
    return skrov_fields_equal(skrov_object_fields, &a->physics, &b->physics) &&
           a->physics.repel == b->physics.repel && body_equal(a->physics.body, b->physics.body) &&
           skrov_sprite_equal(a->sprite, b->sprite) && g_strcmp0(a->unknown, b->unknown) == 0 &&
           g_strcmp0(a->unknown_in_body, b->unknown_in_body) == 0;
}

static bool objects_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    bool equal = a->objects->len == b->objects->len;
    for (size_t i = 0; equal && i < a->objects->len; i++)
        equal = object_equal(skrov_settings_get_object(a, i), skrov_settings_get_object(b, i));
    return equal;
}

static uint64_t hash_objects(uint64_t hash, const SkrovLevel *level)
{
    for (guint i = 0; i < level->settings->objects->len; i++) {
        const SkrovObject *object = &skrov_settings_get_object(level->settings, i)->physics;
        hash = mix_fields(skrov_hash_mix(hash, object->repel), skrov_object_fields, object);
        hash = mix_body(hash, object->hull, object->body);
    }
    return hash;
}

const SkrovSettingsKey skrov_key_objects = {
    .name = "objects",
    .change = SKROV_SETTINGS_OBJECTS,
    .read = read_objects,
    .write = write_objects,
    .equal = objects_equal,
    .hash = hash_objects,
    .inner = {(const char *const[]){"sprite", "repel", "body", NULL}, skrov_object_fields},
};
