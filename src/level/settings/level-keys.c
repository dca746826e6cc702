/* The rows of the keys that describe the level itself: its game, title, start, look and medals. */
#include "keys.h"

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

static bool games_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_game_equal(a->game, b->game);
}

const SkrovSettingsKey skrov_key_game = {
    .name = "game",
    .change = SKROV_SETTINGS_GAME | SKROV_SETTINGS_FLIGHT,
    .equal = games_equal,
};

/* ---- The title ---- */

static bool read_title(SkrovKeyReading reading, SkrovSettings *settings)
{
    const char *title = skrov_json_get_text(reading.value);
    settings->title = title ? g_ref_string_new(title) : NULL;
    return title != NULL;
}

static JsonNode *write_title(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    return settings->title ? json_node_init_string(json_node_alloc(), settings->title) : NULL;
}

static bool titles_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return g_strcmp0(a->title, b->title) == 0;
}

const SkrovSettingsKey skrov_key_title = {
    .name = "title",
    .change = SKROV_SETTINGS_DETAILS,
    .is_lenient = true,
    .read = read_title,
    .write = write_title,
    .equal = titles_equal,
};

/* ---- The start, which the flight's hash has as the terrain's spawn ---- */

static bool read_start(SkrovKeyReading reading, SkrovSettings *settings)
{
    settings->has_start = skrov_json_get_point(reading.value, -SKROV_MAX_LEVEL_SIDE,
                                               SKROV_MAX_LEVEL_SIDE, &settings->start);
    return settings->has_start;
}

static JsonNode *write_start(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    g_autoptr(JsonArray) point = skrov_json_new_point(settings->start);
    return settings->has_start ? json_node_init_array(json_node_alloc(), point) : NULL;
}

static bool starts_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return a->has_start == b->has_start && (!a->has_start || skrov_point_equal(a->start, b->start));
}

const SkrovSettingsKey skrov_key_start = {
    .name = "start",
    .change = SKROV_SETTINGS_FLIGHT,
    .is_lenient = true,
    .read = read_start,
    .write = write_start,
    .equal = starts_equal,
};

/* ---- The look ---- */

/* A slip in these must not lose the look, which is what tells a wall's inside from rock. */
static int32_t take_count(const SkrovJsonScope *scope, const char *key, int32_t otherwise)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, key);
    double number = 0;
    return node && skrov_json_get_number(node, &number) && number >= 0 && number <= INT32_MAX &&
                   number == (int32_t)number
               ? (int32_t)number
               : otherwise;
}

static bool read_look(SkrovKeyReading reading, SkrovSettings *settings)
{
    g_autoptr(JsonObject) left = copy_object(reading.value);
    SkrovJsonScope scope = {.json = left, ""};
    g_autofree char *name = NULL;
    if (!left || !skrov_scope_read_text(&scope, "theme", &name) || !name)
        return false;
    int32_t rim = take_count(&scope, "rim", SKROV_DEFAULT_RIM);
    settings->look = (SkrovDressing){reading.files->load_theme(reading.files, name),
                                     take_count(&scope, "seed", 1), CLAMP(rim, 1, SKROV_MAX_RIM)};
    skrov_scope_read_flag(&scope, "dark", &settings->look.is_dark);
    settings->unknown_in_look = skrov_scope_take_rest(&scope);
    return true;
}

static JsonNode *write_look(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    SkrovDressing look = settings->look;
    if (!look.theme)
        return NULL;
    g_autofree char *name = files->name_theme(files, look.theme);
    JsonObject *json = json_object_new();
    json_object_set_string_member(json, "theme", name);
    json_object_set_int_member(json, "seed", look.seed);
    if (look.rim != SKROV_DEFAULT_RIM)
        json_object_set_int_member(json, "rim", look.rim);
    if (look.is_dark)
        json_object_set_boolean_member(json, "dark", TRUE);
    skrov_json_add_rest(json, settings->unknown_in_look);
    return skrov_json_take_object(json);
}

static bool looks_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_dressing_equal(a->look, b->look);
}

const SkrovSettingsKey skrov_key_look = {
    .name = "look",
    .change = SKROV_SETTINGS_FLIGHT, /* the rim decides how much of a wall does harm */
    .is_lenient = true,
    .read = read_look,
    .write = write_look,
    .equal = looks_equal,
    .inner = {(const char *const[]){"theme", "seed", "rim", "dark", NULL}},
    .unknown = offsetof(SkrovSettings, unknown_in_look),
};

/* ---- The medals ---- */

static bool read_medals(SkrovKeyReading reading, SkrovSettings *settings)
{
    g_autoptr(JsonObject) left = copy_object(reading.value);
    SkrovMedals medals = {0};
    if (!left ||
        !skrov_scope_read_fields(&(SkrovJsonScope){.json = left, ""}, skrov_medal_fields,
                                 &medals) ||
        json_object_get_size(left) > 0)
        return false;
    settings->medals = medals;
    return true;
}

static JsonNode *write_medals(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    g_autoptr(JsonObject) json = json_object_new();
    skrov_json_add_fields(json, skrov_medal_fields, &settings->medals, &(SkrovMedals){0});
    return json_object_get_size(json) > 0 ? json_node_init_object(json_node_alloc(), json) : NULL;
}

static bool medals_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_fields_equal(skrov_medal_fields, &a->medals, &b->medals);
}

const SkrovSettingsKey skrov_key_medals = {
    .name = "medals",
    .change = SKROV_SETTINGS_DETAILS,
    .is_lenient = true,
    .read = read_medals,
    .write = write_medals,
    .equal = medals_equal,
    .inner = {.fields = skrov_medal_fields},
};
