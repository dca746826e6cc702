#include "unknown-keys.h"

#include "json-scope.h"

enum {

    MOST_SUGGESTIONS = 16,
};

/* The keys that one kind of JSON object may have. */
typedef struct {
    const char *const *keys;
    const SkrovField *fields; /* may be NULL */
} KnownKeys;

static const KnownKeys root_keys = {(const char *const[]){
    "version", "game", "title", "start", "ship", "rules", "ship_body", "medals", "objects", NULL}};

static const KnownKeys rule_keys = {(const char *const[]){"preset", NULL}, skrov_rule_fields};
static const KnownKeys swept_rule_keys = {(const char *const[]){"preset", NULL},
                                          skrov_swept_rule_fields};
static const KnownKeys body_keys = {(const char *const[]){"shape", NULL}, skrov_box_fields};
static const KnownKeys object_keys = {(const char *const[]){"sprite", "repel", "body", NULL},
                                      skrov_object_fields};

typedef struct {
    const char *typed;
    size_t distance; /* to beat */
    char *suggestion;
} Match;

static void compare(Match *match, const char *prefix, const char *key)
{
    size_t distance = skrov_key_distance(match->typed, key);
    if (distance < match->distance && 2 * distance <= strlen(key)) {
        match->distance = distance;
        g_free(match->suggestion);
        match->suggestion = g_strconcat(prefix, key, NULL);
    }
}

static void compare_all(Match *match, const char *prefix, const KnownKeys *vocabulary)
{
    for (const char *const *key = vocabulary->keys; *key; key++)
        compare(match, prefix, *key);
    for (const SkrovField *field = vocabulary->fields; field && field->key; field++)
        compare(match, prefix, field->key);
}

/* A key may be spelt right and stand in the wrong place, too. */
static char *suggest(const char *key, const char *prefix, const KnownKeys *vocabulary)
{
    if (strlen(key) > SKROV_LONGEST_COMPARED_KEY)
        return NULL;
    g_autofree char *typed = g_ascii_strdown(key, -1);
    Match match = {typed, 2 + strlen(typed) / 4};
    compare_all(&match, prefix, vocabulary);
    if (vocabulary == &root_keys)
        compare_all(&match, "rules.", &rule_keys);
    else if (vocabulary == &rule_keys || vocabulary == &swept_rule_keys)
        compare_all(&match, "", &root_keys);
    return match.suggestion;
}

static void add_keys(GArray *list, const char *unknown, const char *prefix,
                     const KnownKeys *vocabulary)
{
    g_autoptr(JsonNode) json = unknown ? skrov_json_parse(unknown, NULL, NULL) : NULL;
    g_autoptr(GList) keys = json ? json_object_get_members(json_node_get_object(json)) : NULL;
    for (const GList *key = keys; key; key = key->next) {
        SkrovUnknownKey entry = {
            g_strconcat(prefix, key->data, NULL),
            list->len < MOST_SUGGESTIONS ? suggest(key->data, prefix, vocabulary) : NULL};
        g_array_append_val(list, entry);
    }
}

static void clear_key(gpointer data)
{
    SkrovUnknownKey *entry = data;
    g_free(entry->key);
    g_free(entry->suggestion);
}

GArray *skrov_settings_list_unknown_keys(const SkrovSettings *settings)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(SkrovUnknownKey));
    g_array_set_clear_func(list, clear_key);
    add_keys(list, settings->unknown, "", &root_keys);
    add_keys(list, settings->unknown_in_rules, "rules.",
             settings->preset == SKROV_PRESET_SWEPT ? &swept_rule_keys : &rule_keys);
    add_keys(list, settings->unknown_in_ship_body, "ship_body.", &body_keys);
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (!object->unknown && !object->unknown_in_body)
            continue;
        g_autofree char *prefix = g_strdup_printf("objects[%u].", i);
        g_autofree char *body = g_strconcat(prefix, "body.", NULL);
        add_keys(list, object->unknown, prefix, &object_keys);
        add_keys(list, object->unknown_in_body, body, &body_keys);
    }
    return list;
}
