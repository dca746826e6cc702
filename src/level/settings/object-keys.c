/* The row of the key `objects`, and the keys of each object. */
#include "base/hash.h"
#include "flight-keys.h"

enum {
    MISSIONS_VERSION = 3,
    FURTHEST = 1000000,
};

#define COMMON_NAMES "id", "role", "sprite", "repel", "body", "path", "type", "fields"

SkrovKeyNames skrov_object_names(SkrovRole role)
{
    static const char *const names[SKROV_N_ROLES][14] = {
        [SKROV_ROLE_HAZARD] = {COMMON_NAMES},
        [SKROV_ROLE_PICKUP] = {COMMON_NAMES, "required", "score", "fuel", "shield", "max_speed"},
        [SKROV_ROLE_CHECKPOINT] = {COMMON_NAMES, "finish"},
        [SKROV_ROLE_SWITCH] = {COMMON_NAMES, "opens", "ticks"},
        [SKROV_ROLE_DOOR] = {COMMON_NAMES, "cycle", "phase"},
        [SKROV_ROLE_BONUS] = {COMMON_NAMES, "score"},
        [SKROV_ROLE_MARKER] = {COMMON_NAMES},
    };
    return (SkrovKeyNames){names[role], skrov_object_fields};
}

const SkrovKeyNames skrov_path_names = {(const char *const[]){"points", "repeat", NULL},
                                        skrov_path_fields};

static const char *const repeat_names[] = {"return", "loop", NULL};

/* A door's `open` and `shut` are one key. */
static const SkrovField *get_file_fields(SkrovRole role)
{
    return skrov_roles[role].fields + (role == SKROV_ROLE_DOOR ? 2 : 0);
}

/* ---- Reading ---- */

typedef bool (*ValueReader)(const SkrovJsonScope *scope, JsonNode *value, SkrovLevelObject *object);

static bool read_id(const SkrovJsonScope *scope, JsonNode *value, SkrovLevelObject *object)
{
    const char *id = skrov_json_get_text(value);
    if (!id || !*id)
        return skrov_scope_refuse(scope, "id", _("must be a name, in quotes"));
    skrov_text_set(&object->id, id);
    return true;
}

static bool read_type(const SkrovJsonScope *scope, JsonNode *value, SkrovLevelObject *object)
{
    skrov_text_set(&object->type, skrov_json_get_text(value));
    return object->type || skrov_scope_refuse(scope, "type", _("must be a name, in quotes"));
}

static bool read_own_fields(const SkrovJsonScope *scope, JsonNode *value, SkrovLevelObject *object)
{
    bool is_plain = JSON_NODE_HOLDS_OBJECT(value);
    g_autoptr(JsonObject) given = json_object_new();
    g_autoptr(GList) names = is_plain ? json_object_get_members(json_node_get_object(value)) : NULL;
    for (const GList *name = names; name; name = name->next) {
        JsonNode *field = json_object_get_member(json_node_get_object(value), name->data);
        /* Here as elsewhere, null is the same as leaving a key out. */
        is_plain &= JSON_NODE_HOLDS_VALUE(field) || JSON_NODE_HOLDS_NULL(field);
        if (JSON_NODE_HOLDS_VALUE(field))
            json_object_set_member(given, name->data, json_node_copy(field));
    }
    if (!is_plain)
        return skrov_scope_refuse(
            scope, "fields",
            _("must give each name a number, a text, true or false, in curly brackets"));
    g_autofree char *text =
        json_object_get_size(given) > 0 ? skrov_json_format(given, false) : NULL;
    skrov_text_set(&object->fields, text);
    return true;
}

static bool read_role(const SkrovJsonScope *scope, JsonNode *value, SkrovLevelObject *object)
{
    g_autofree char *name = g_strdup(skrov_json_get_text(value));
    for (SkrovRole role = 0; name && (int)role < SKROV_N_ROLES; role++) {
        if (g_ascii_strcasecmp(g_strstrip(name), skrov_roles[role].name) == 0) {
            object->behaviour = skrov_behaviour_default(role);
            return true;
        }
    }
    return skrov_scope_refuse(
        scope, "role", _("must be hazard, pickup, checkpoint, switch, door, bonus or marker"));
}

static bool get_pair(JsonNode *node, double *first, double *second)
{
    JsonArray *pair = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    return pair && json_array_get_length(pair) == 2 &&
           skrov_json_get_number(json_array_get_element(pair, 0), first) &&
           skrov_json_get_number(json_array_get_element(pair, 1), second) &&
           ABS(*first) <= FURTHEST && ABS(*second) <= FURTHEST;
}

static bool read_points(const SkrovJsonScope *scope, SkrovVector *points, size_t *count)
{
    g_autoptr(JsonNode) value = skrov_scope_take(scope, "points");
    JsonArray *list = value && JSON_NODE_HOLDS_ARRAY(value) ? json_node_get_array(value) : NULL;
    *count = list ? json_array_get_length(list) : 0;
    bool is_fit = *count > 0 && *count <= SKROV_MAX_PATH_POINTS;
    for (guint i = 0; is_fit && i < *count; i++) {
        double x = 0;
        double y = 0;
        is_fit = get_pair(json_array_get_element(list, i), &x, &y);
        points[i] = (SkrovVector){(float)x, (float)y};
    }
    return is_fit ||
           skrov_scope_refuse(scope, "points",
                              _("must be a list of 1 to %d points, such as [[10, 20], [300, 20]]"),
                              SKROV_MAX_PATH_POINTS);
}

static bool read_path(const SkrovJsonScope *outer, JsonNode *value, SkrovLevelObject *object)
{
    g_autofree char *prefix = g_strconcat(outer->prefix, "path.", NULL);
    /* Reading takes keys away, and a value that makes no sense may have to stay whole. */
    g_autofree char *text = JSON_NODE_HOLDS_OBJECT(value)
                                ? skrov_json_format(json_node_get_object(value), false)
                                : NULL;
    g_autoptr(JsonNode) copy = text ? skrov_json_parse(text, NULL, NULL) : NULL;
    SkrovVector points[SKROV_MAX_PATH_POINTS];
    SkrovPath path = {points, .speed = 1};
    SkrovJsonScope scope;
    int32_t loops = false;
    if (!skrov_scope_enter(outer, "path", copy ? copy : value, prefix, &scope) ||
        !read_points(&scope, points, &path.count) ||
        !skrov_scope_read_fields(&scope, skrov_path_fields, &path) ||
        !skrov_scope_read_choice(&scope, "repeat", repeat_names, &loops))
        return false;
    path.loops = loops;
    skrov_level_object_set_path(object, &path);
    object->unknown_in_path = skrov_scope_take_rest(&scope);
    return true;
}

/* One id needs no list round it. */
static bool read_opens(const SkrovJsonScope *scope, JsonNode *value, SkrovLevelObject *object)
{
    JsonArray *list = JSON_NODE_HOLDS_ARRAY(value) ? json_node_get_array(value) : NULL;
    guint count = list ? json_array_get_length(list) : 1;
    const char *ids[SKROV_MAX_DOORS + 1] = {0};
    for (guint i = 0; i < count; i++) {
        if (i == SKROV_MAX_DOORS ||
            !(ids[i] = skrov_json_get_text(list ? json_array_get_element(list, i) : value)))
            return skrov_scope_refuse(
                scope, "opens", _("must be a list of at most %d ids of doors, each in quotes"),
                SKROV_MAX_DOORS);
    }
    skrov_level_object_set_opens(object, ids);
    return true;
}

static bool read_cycle(const SkrovJsonScope *scope, JsonNode *value, SkrovLevelObject *object)
{
    SkrovPoint cycle;
    if (!skrov_json_get_point(value, 0, FURTHEST, &cycle))
        return skrov_scope_refuse(
            scope, "cycle", _("must be the ticks that it is open and shut, such as [120, 60]"));
    object->behaviour.open = cycle.x;
    object->behaviour.shut = cycle.y;
    return true;
}

/* A file from before missions may use a key for anything, so with `is_lenient` a value that makes
 * no sense stays, as a key that is not known, and so does the key in another letter case. */
static bool read_key(const SkrovJsonScope *scope, const char *key, ValueReader read,
                     bool is_lenient, SkrovLevelObject *object)
{
    g_autoptr(JsonNode) value =
        is_lenient ? json_object_dup_member(scope->json, key) : skrov_scope_take(scope, key);
    json_object_remove_member(scope->json, key);
    SkrovJsonScope own = {scope->path, is_lenient ? NULL : scope->error, scope->json,
                          scope->prefix};
    if (!value || JSON_NODE_HOLDS_NULL(value) || read(&own, value, object))
        return true;
    json_object_set_member(scope->json, key, g_steal_pointer(&value));
    return is_lenient;
}

static bool read_behaviour(const SkrovJsonScope *scope, SkrovLevelObject *object)
{
    SkrovBehaviour *behaviour = &object->behaviour;
    SkrovRole role = behaviour->role;
    return skrov_scope_read_fields(scope, get_file_fields(role), behaviour) &&
           (role != SKROV_ROLE_PICKUP ||
            skrov_scope_read_flag(scope, "required", &behaviour->required)) &&
           (role != SKROV_ROLE_CHECKPOINT ||
            skrov_scope_read_flag(scope, "finish", &behaviour->finish)) &&
           (role != SKROV_ROLE_SWITCH || read_key(scope, "opens", read_opens, false, object)) &&
           (role != SKROV_ROLE_DOOR || read_key(scope, "cycle", read_cycle, false, object));
}

static bool read_parts(const SkrovJsonScope *scope, const SkrovNamedFiles *files,
                       SkrovLevelObject *object)
{
    bool is_old = files->version < MISSIONS_VERSION;
    /* A file that states an older version has always flown without them. */
    bool has_missions = !is_old || files->version == 0;
    if (has_missions && !read_key(scope, "role", read_role, is_old, object))
        return false;
    g_autoptr(JsonNode) name = skrov_scope_take(scope, "sprite");
    g_autoptr(JsonNode) body = skrov_scope_take(scope, "body");
    const SkrovSprite *sprite =
        skrov_key_read_sprite((SkrovKeyReading){scope, "sprite", name, files},
                              skrov_roles[object->behaviour.role].sprite, SKROV_PLACEHOLDER_SPRITE);
    if (!sprite)
        return false;
    skrov_level_object_set_sprite(object, sprite);
    return skrov_scope_read_flag(scope, "repel", &object->physics.repel) &&
           skrov_scope_read_fields(scope, skrov_object_fields, &object->physics) &&
           skrov_key_read_body((SkrovKeyReading){scope, "body", body}, sprite,
                               &object->physics.body, &object->unknown_in_body) &&
           (!has_missions || read_key(scope, "path", read_path, is_old, object)) &&
           read_behaviour(scope, object) && read_key(scope, "type", read_type, is_old, object) &&
           read_key(scope, "fields", read_own_fields, is_old, object);
}

/* Once its id is known, messages name the object by that too. */
static bool read_object(SkrovKeyReading reading, guint index, SkrovSettings *settings)
{
    g_autofree char *name = g_strdup_printf("objects[%u]", index);
    g_autofree char *prefix = g_strconcat(name, ".", NULL);
    SkrovLevelObject *object = skrov_settings_add_object(settings, settings->ship);
    SkrovJsonScope scope;
    if (!skrov_scope_enter(reading.outer, name,
                           json_array_get_element(json_node_get_array(reading.value), index),
                           prefix, &scope) ||
        !read_key(&scope, "id", read_id, reading.files->version < MISSIONS_VERSION, object))
        return false;
    g_autofree char *id = object->id ? skrov_printable(object->id) : NULL;
    g_autofree char *named = id ? g_strdup_printf("%.40s: %s", id, prefix) : NULL;
    g_autofree char *valid = named ? g_utf8_make_valid(named, -1) : NULL;
    scope.prefix = valid ? valid : prefix;
    if (!read_parts(&scope, reading.files, object))
        return false;
    object->unknown = skrov_scope_take_rest(&scope);
    return true;
}

static bool read_objects(SkrovKeyReading reading, SkrovSettings *settings)
{
    const SkrovJsonScope *root = reading.outer;
    if (!reading.value)
        return true;
    if (!JSON_NODE_HOLDS_ARRAY(reading.value))
        return skrov_scope_refuse(root, reading.key, _("must be a list, in square brackets"));
    guint count = json_array_get_length(json_node_get_array(reading.value));
    if (count > SKROV_MAX_OBJECTS)
        return skrov_fail(root->error, SKROV_ERROR_TOO_LARGE, root->path,
                          _("a level may have at most 10,000 objects"));
    for (guint i = 0; i < count; i++) {
        if (!read_object(reading, i, settings))
            return false;
    }
    return skrov_settings_check_limits(settings, root->path, root->error);
}

/* ---- Writing ---- */

static JsonObject *write_path(const SkrovPath *path, const char *unknown)
{
    JsonArray *points = json_array_new();
    for (size_t i = 0; i < path->count; i++) {
        JsonArray *point = json_array_new();
        json_array_add_double_element(point, skrov_float_to_decimal(path->points[i].x));
        json_array_add_double_element(point, skrov_float_to_decimal(path->points[i].y));
        json_array_add_array_element(points, point);
    }
    JsonObject *json = json_object_new();
    json_object_set_array_member(json, "points", points);
    skrov_json_add_fields(json, skrov_path_fields, path, NULL);
    json_object_set_string_member(json, "repeat", repeat_names[path->loops]);
    skrov_json_add_rest(json, unknown);
    return json;
}

static void add_behaviour(JsonObject *json, const SkrovLevelObject *object)
{
    const SkrovBehaviour *behaviour = &object->behaviour;
    SkrovBehaviour usual = skrov_behaviour_default(behaviour->role);
    if (behaviour->role == SKROV_ROLE_PICKUP)
        json_object_set_boolean_member(json, "required", behaviour->required);
    if (behaviour->role == SKROV_ROLE_CHECKPOINT && behaviour->finish)
        json_object_set_boolean_member(json, "finish", TRUE);
    if (behaviour->role == SKROV_ROLE_DOOR && behaviour->open + behaviour->shut > 0)
        json_object_set_array_member(
            json, "cycle", skrov_json_new_point((SkrovPoint){behaviour->open, behaviour->shut}));
    if (behaviour->role == SKROV_ROLE_SWITCH) {
        JsonArray *ids = json_array_new();
        for (guint i = 0; object->opens && i < object->opens->len; i++)
            json_array_add_string_element(ids, object->opens->pdata[i]);
        json_object_set_array_member(json, "opens", ids);
    }
    skrov_json_add_fields(json, get_file_fields(behaviour->role), behaviour, &usual);
}

/* One that the file's reader would now take as its own gets another name, and so is not lost. */
static void add_unknown(JsonObject *json, const SkrovLevelObject *object, bool has_missions)
{
    g_autoptr(JsonNode) rest =
        object->unknown ? skrov_json_parse(object->unknown, NULL, NULL) : NULL;
    g_autoptr(GList) keys = rest ? json_object_get_members(json_node_get_object(rest)) : NULL;
    for (const GList *key = keys; key; key = key->next) {
        bool clashes =
            (has_missions || json_object_has_member(json, key->data)) &&
            skrov_names_find(skrov_object_names(object->behaviour.role).names, key->data) >= 0;
        g_autoptr(GString) name = g_string_new(key->data);
        while (clashes && json_object_has_member(json_node_get_object(rest), name->str))
            g_string_prepend(name, "old_");
        json_object_set_member(json, name->str,
                               json_object_dup_member(json_node_get_object(rest), key->data));
    }
}

JsonObject *skrov_level_object_to_json(const SkrovLevelObject *object, const SkrovNamedFiles *files)
{
    SkrovRole role = object->behaviour.role;
    bool is_hazard = role == SKROV_ROLE_HAZARD;
    SkrovObject usual = skrov_object_default(NULL);
    usual.position = (SkrovVector){-FURTHEST - 1, -FURTHEST - 1};
    JsonObject *json = json_object_new();
    if (object->id)
        json_object_set_string_member(json, "id", object->id);
    if (!is_hazard)
        json_object_set_string_member(json, "role", skrov_roles[role].name);
    JsonNode *sprite = skrov_key_write_sprite(object->sprite, files);
    if (is_hazard || g_strcmp0(json_node_get_string(sprite), skrov_roles[role].sprite) != 0)
        json_object_set_member(json, "sprite", g_steal_pointer(&sprite));
    g_clear_pointer(&sprite, json_node_unref);
    skrov_json_add_fields(json, skrov_object_fields, &object->physics, is_hazard ? NULL : &usual);
    if (is_hazard || !object->physics.repel)
        json_object_set_boolean_member(json, "repel", object->physics.repel);
    JsonNode *body = skrov_key_write_body(object->physics.body, object->unknown_in_body);
    if (body)
        json_object_set_member(json, "body", body);
    add_behaviour(json, object);
    if (object->physics.path)
        json_object_set_object_member(json, "path",
                                      write_path(object->physics.path, object->unknown_in_path));
    if (object->type)
        json_object_set_string_member(json, "type", object->type);
    if (object->fields)
        json_object_set_member(json, "fields", skrov_json_parse(object->fields, NULL, NULL));
    add_unknown(json, object, files->version >= MISSIONS_VERSION);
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

/* ---- Comparing ---- */

static bool objects_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    bool equal = a->objects->len == b->objects->len;
    for (size_t i = 0; equal && i < a->objects->len; i++)
        equal = skrov_level_object_equal(skrov_settings_get_object(a, i),
                                         skrov_settings_get_object(b, i));
    return equal;
}

static uint64_t hash_path(uint64_t hash, const SkrovPath *path)
{
    for (size_t i = 0; i < path->count; i++)
        hash = skrov_hash_mix(skrov_hash_mix(hash, (uint64_t)(int64_t)(path->points[i].x * 1e3)),
                              (uint64_t)(int64_t)(path->points[i].y * 1e3));
    return skrov_key_mix_fields(skrov_hash_mix(hash, path->loops), skrov_path_fields, path);
}

/* Links count by their doors' places in the list, so that renaming changes nothing. */
static uint64_t hash_behaviour(uint64_t hash, const SkrovSettings *settings,
                               const SkrovLevelObject *object)
{
    const SkrovBehaviour *behaviour = &object->behaviour;
    hash =
        skrov_hash_mix(hash, behaviour->role << 2 | behaviour->required << 1 | behaviour->finish);
    for (guint i = 0; object->opens && i < settings->objects->len; i++)
        hash = skrov_level_object_opens(object, skrov_settings_get_object(settings, i))
                   ? skrov_hash_mix(hash, i)
                   : hash;
    return skrov_key_mix_fields(hash, skrov_roles[behaviour->role].fields, behaviour);
}

static uint64_t hash_objects(uint64_t hash, const SkrovLevel *level)
{
    for (guint i = 0; i < level->settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(level->settings, i);
        const SkrovObject *physics = &object->physics;
        hash = skrov_key_mix_fields(skrov_hash_mix(hash, physics->repel), skrov_object_fields,
                                    physics);
        hash = skrov_key_mix_body(hash, physics->hull, physics->body);
        hash = physics->path ? hash_path(hash, physics->path) : hash;
        hash = object->behaviour.role != SKROV_ROLE_HAZARD
                   ? hash_behaviour(hash, level->settings, object)
                   : hash;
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
};
