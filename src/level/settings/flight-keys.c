/* The rows of the keys that say what flies, and how: the ship and the rules. */
#include "flight-keys.h"
#include "base/hash.h"

static const char *const body_names[] = {"shape", NULL};

uint64_t skrov_key_mix_fields(uint64_t hash, const SkrovField *fields, gconstpointer record)
{
    for (const SkrovField *field = fields; field->key; field++)
        hash = skrov_hash_mix(hash, (uint64_t)(int64_t)(skrov_field_get(field, record) * 1e9));
    return hash;
}

uint64_t skrov_key_mix_body(uint64_t hash, const SkrovHull *hull, SkrovBody body)
{
    const SkrovPoint *points = skrov_hull_get_points(hull);
    hash = skrov_hash_mix(hash, skrov_hull_get_size(hull).y);
    for (size_t i = 0; i < skrov_hull_get_count(hull); i++)
        hash = skrov_hash_mix(skrov_hash_mix(hash, (uint32_t)points[i].x), (uint32_t)points[i].y);
    return body.shape == SKROV_SHAPE_BOX ? skrov_key_mix_fields(hash, skrov_box_fields, &body)
                                         : hash;
}

const SkrovSprite *skrov_key_read_sprite(SkrovKeyReading reading, const char *if_left_out,
                                         const char *stand_in)
{
    const char *name = reading.value ? skrov_json_get_text(reading.value) : if_left_out;
    if (name && *name)
        return reading.files->load_sprite(reading.files, name, stand_in);
    skrov_scope_refuse(reading.outer, reading.key, _("must be the name of a PNG file, in quotes"));
    return NULL;
}

JsonNode *skrov_key_write_sprite(const SkrovSprite *sprite, const SkrovNamedFiles *files)
{
    g_autofree char *name = files->name_sprite(files, sprite);
    return json_node_init_string(json_node_alloc(), name);
}

bool skrov_key_read_body(SkrovKeyReading reading, const SkrovSprite *sprite, SkrovBody *body,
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

JsonNode *skrov_key_write_body(SkrovBody body, const char *unknown)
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

/* ---- The ship ---- */

static bool read_ship(SkrovKeyReading reading, SkrovSettings *settings)
{
    const SkrovSprite *ship =
        skrov_key_read_sprite(reading, settings->ship->path, SKROV_DEFAULT_SHIP);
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
               : skrov_key_write_sprite(settings->ship, files);
}

static bool ships_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_sprite_equal(a->ship, b->ship);
}

static uint64_t hash_ship_with_body(uint64_t hash, const SkrovLevel *level)
{
    return skrov_key_mix_body(hash, level->settings->ship->hull, level->settings->ship_body);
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
    return skrov_key_read_body(reading, settings->ship, &settings->ship_body,
                               &settings->unknown_in_ship_body);
}

static JsonNode *write_ship_body(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    return skrov_key_write_body(settings->ship_body, settings->unknown_in_ship_body);
}

static bool ship_bodies_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_body_equal(a->ship_body, b->ship_body);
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
    hash = skrov_key_mix_fields(skrov_hash_mix(hash, settings->rules.steering),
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
