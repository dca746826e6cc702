/* The rows of the keys that describe the level itself: its game, title, start and medals. */
#include "keys.h"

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

/* ---- The medals ---- */

static bool read_medals(SkrovKeyReading reading, SkrovSettings *settings)
{
    g_autoptr(JsonObject) left = skrov_json_copy_object(reading.value);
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
