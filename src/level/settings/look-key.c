/* The key `look`: a level's theme, and its decor. */
#include "keys.h"

enum {
    NEWEST_EDITION = 2
};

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

static bool read_zone(const SkrovJsonScope *scope, SkrovDecor *decor)
{
    static const char *const sides[] = {"outside", "inside", NULL};
    int32_t side = 1;
    if (!skrov_scope_read_choice(scope, "backdrop", sides, &side))
        return false;
    g_autoptr(JsonNode) node = skrov_scope_take(scope, "points");
    JsonArray *points = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    SkrovZone zone = {side == 1, points ? (int32_t)json_array_get_length(points) : 0};
    bool fits = zone.count >= 3 && zone.count <= SKROV_MAX_ZONE_POINTS;
    for (int32_t i = 0; fits && i < zone.count; i++)
        fits = skrov_json_get_point(json_array_get_element(points, i), -SKROV_FARTHEST_DECOR,
                                    SKROV_FARTHEST_DECOR, &zone.points[i]);
    if (!fits)
        return skrov_scope_refuse(scope, "points",
                                  _("must be a list of 3 to %d points, each like [40, 120]"),
                                  SKROV_MAX_ZONE_POINTS);
    g_array_append_val(decor->zones, zone);
    return skrov_scope_check_spelling(scope, (const char *[]){"backdrop", NULL});
}

static bool read_sign(const SkrovJsonScope *scope, SkrovDecor *decor)
{
    SkrovSign sign = {0};
    g_autoptr(JsonNode) text = skrov_scope_take(scope, "text");
    g_autoptr(JsonNode) at = skrov_scope_take(scope, "at");
    if (!skrov_json_get_text(text) || !skrov_sign_set_text(&sign, skrov_json_get_text(text)))
        return skrov_scope_refuse(scope, "text", _("must be at most %d characters, in quotes"),
                                  SKROV_MAX_SIGN_CHARACTERS);
    if (!at || !skrov_json_get_point(at, -SKROV_FARTHEST_DECOR, SKROV_FARTHEST_DECOR, &sign.at))
        return skrov_scope_refuse(scope, "at", _("must be a point, like [40, 120]"));
    sign.size = take_count(scope, "size", SKROV_DEFAULT_SIGN_SIZE);
    sign.size = CLAMP(sign.size, SKROV_LEAST_SIGN_SIZE, SKROV_MOST_SIGN_SIZE);
    g_array_append_val(decor->signs, sign);
    return skrov_scope_check_spelling(scope, (const char *[]){"size", NULL});
}

static bool read_list(const SkrovJsonScope *look, const char *key, guint most,
                      bool (*read)(const SkrovJsonScope *, SkrovDecor *), SkrovDecor *decor)
{
    g_autoptr(JsonNode) node = skrov_scope_take(look, key);
    JsonArray *list = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    if (node && (!list || json_array_get_length(list) > most))
        return skrov_scope_refuse(look, key, _("must be a list of at most %u items"), most);
    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        g_autofree char *name = g_strdup_printf("%s[%u]", key, i);
        g_autofree char *prefix = g_strconcat(look->prefix, name, ".", NULL);
        SkrovJsonScope item;
        if (!skrov_scope_enter(look, name, json_array_get_element(list, i), prefix, &item) ||
            !read(&item, decor))
            return false;
    }
    return true;
}

static bool read_decor(const SkrovJsonScope *look, SkrovDecor *decor)
{
    int32_t backdrop = SKROV_BACKDROP_AUTOMATIC;
    bool read = skrov_scope_read_choice(look, "backdrop", skrov_backdrop_names, &backdrop) &&
                read_list(look, "zones", SKROV_MAX_ZONES, read_zone, decor) &&
                read_list(look, "signs", SKROV_MAX_SIGNS, read_sign, decor);
    decor->backdrop = (SkrovBackdropChoice)backdrop;
    return read;
}

static bool read_look(SkrovKeyReading reading, SkrovSettings *settings)
{
    g_autoptr(JsonObject) left = skrov_json_copy_object(reading.value);
    if (!left)
        return false;
    SkrovJsonScope scope = {.json = left, ""};
    SkrovJsonScope strict = {reading.outer->path, reading.outer->error, left, "look."};
    if (reading.files->version >= 3 && !read_decor(&strict, &settings->decor))
        return false;
    g_autoptr(JsonNode) theme = skrov_scope_take(&scope, "theme");
    const char *name = theme ? skrov_json_get_text(theme) : NULL;
    bool has_theme = name && *name;
    if (!has_theme && skrov_decor_is_empty(&settings->decor))
        return false;
    if (theme && !has_theme)
        json_object_set_member(left, "theme", json_node_copy(theme));
    if (has_theme) {
        int32_t edition = take_count(&scope, "edition", 1);
        if (edition > NEWEST_EDITION)
            return skrov_scope_refuse(&strict, "edition", _("is %d, which needs a newer Skrov"),
                                      edition);
        int32_t rim = take_count(&scope, "rim", SKROV_DEFAULT_RIM);
        settings->look = (SkrovDressing){
            reading.files->load_theme(reading.files, name), take_count(&scope, "seed", 1),
            CLAMP(rim, 1, SKROV_MAX_RIM), .is_first_edition = edition < NEWEST_EDITION};
        skrov_scope_read_flag(&scope, "dark", &settings->look.is_dark);
        skrov_scope_read_flag(&scope, "sealed", &settings->look.is_sealed);
    }
    settings->unknown_in_look = skrov_scope_take_rest(&scope);
    return true;
}

static void add_theme(JsonObject *json, SkrovDressing look, const SkrovNamedFiles *files)
{
    g_autofree char *name = files->name_theme(files, look.theme);
    json_object_set_string_member(json, "theme", name);
    if (!look.is_first_edition)
        json_object_set_int_member(json, "edition", NEWEST_EDITION);
    json_object_set_int_member(json, "seed", look.seed);
    if (look.rim != SKROV_DEFAULT_RIM)
        json_object_set_int_member(json, "rim", look.rim);
    if (look.is_dark)
        json_object_set_boolean_member(json, "dark", TRUE);
    if (look.is_sealed)
        json_object_set_boolean_member(json, "sealed", TRUE);
}

static JsonArray *write_zones(const SkrovDecor *decor)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < decor->zones->len; i++) {
        const SkrovZone *zone = skrov_decor_get_zone(decor, i);
        JsonArray *points = json_array_new();
        for (int32_t j = 0; j < zone->count; j++)
            json_array_add_array_element(points, skrov_json_new_point(zone->points[j]));
        JsonObject *json = json_object_new();
        json_object_set_string_member(json, "backdrop", zone->is_inside ? "inside" : "outside");
        json_object_set_array_member(json, "points", points);
        json_array_add_object_element(list, json);
    }
    return list;
}

static JsonArray *write_signs(const SkrovDecor *decor)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < decor->signs->len; i++) {
        const SkrovSign *sign = skrov_decor_get_sign(decor, i);
        JsonObject *json = json_object_new();
        json_object_set_string_member(json, "text", sign->text);
        json_object_set_array_member(json, "at", skrov_json_new_point(sign->at));
        if (sign->size != SKROV_DEFAULT_SIGN_SIZE)
            json_object_set_int_member(json, "size", sign->size);
        json_array_add_object_element(list, json);
    }
    return list;
}

void skrov_look_rename_outgrown(JsonObject *unknown, const SkrovNamedFiles *files)
{
    const char *const names[] = {"backdrop", "zones", "signs"};
    for (size_t i = 0; files->version >= 3 && i < G_N_ELEMENTS(names); i++)
        skrov_json_rename_outgrown(unknown, names[i]);
}

static JsonNode *write_look(const SkrovSettings *settings, const SkrovNamedFiles *files)
{
    const SkrovDecor *decor = &settings->decor;
    if (!settings->look.theme && skrov_decor_is_empty(decor))
        return NULL;
    JsonObject *json = json_object_new();
    if (settings->look.theme)
        add_theme(json, settings->look, files);
    if (decor->backdrop != SKROV_BACKDROP_AUTOMATIC)
        json_object_set_string_member(json, "backdrop", skrov_backdrop_names[decor->backdrop]);
    if (decor->zones->len > 0)
        json_object_set_array_member(json, "zones", write_zones(decor));
    if (decor->signs->len > 0)
        json_object_set_array_member(json, "signs", write_signs(decor));
    g_autoptr(JsonObject) unknown = json_object_new();
    skrov_json_add_rest(unknown, settings->unknown_in_look);
    skrov_look_rename_outgrown(unknown, files);
    skrov_json_add_members(json, unknown);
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
    .inner = {(const char *const[]){"theme", "seed", "rim", "dark", "sealed", "edition", "backdrop",
                                    "zones", "signs", NULL}},
    .unknown = offsetof(SkrovSettings, unknown_in_look),
};

static bool decors_equal(const SkrovSettings *a, const SkrovSettings *b)
{
    return skrov_decor_equal(&a->decor, &b->decor);
}

/* It is read and written with the look, but unlike the rim it never changes a flight. */
const SkrovSettingsKey skrov_key_decor = {
    .name = "look",
    .change = SKROV_SETTINGS_DETAILS,
    .equal = decors_equal,
};
