#include "unknown-keys.h"

#include "shape-keys.h"

enum {

    MOST_SUGGESTIONS = 16,
};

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

/* With no `names`, it takes the keys of the file itself. */
static void compare_all(Match *match, const char *prefix, const SkrovKeyNames *names)
{
    if (!names) {
        compare(match, prefix, "version");
        for (const SkrovSettingsKey *const *row = skrov_settings_keys; *row; row++)
            compare(match, prefix, (*row)->name);
        return;
    }
    for (const char *const *name = names->names; name && *name; name++)
        compare(match, prefix, *name);
    for (const SkrovField *field = names->fields; field && field->key; field++)
        compare(match, prefix, field->key);
}

/* A rule may be spelt right and stand outside the rules, or the other way round. */
static char *suggest(const char *key, const char *prefix, const SkrovKeyNames *names)
{
    if (strlen(key) > SKROV_LONGEST_COMPARED_KEY)
        return NULL;
    g_autofree char *typed = g_ascii_strdown(key, -1);
    Match match = {typed, 2 + strlen(typed) / 4};
    compare_all(&match, prefix, names);
    if (!names)
        compare_all(&match, "rules.", &skrov_key_rules.inner);
    else if (names->names == skrov_key_rules.inner.names)
        compare_all(&match, "", NULL);
    return match.suggestion;
}

static void add_key(GArray *list, const char *key, const char *prefix, const SkrovKeyNames *names)
{
    SkrovUnknownKey entry = {g_strconcat(prefix, key, NULL),
                             list->len < MOST_SUGGESTIONS ? suggest(key, prefix, names) : NULL};
    /* A key that is spelt right is here for its value's sake. */
    if (g_strcmp0(entry.key, entry.suggestion) == 0)
        g_clear_pointer(&entry.suggestion, g_free);
    /* In version 3 these are either read or refused. */
    entry.needs_version_3 =
        names ? names->fields == skrov_object_fields &&
                    skrov_names_find((const char *const[]){"role", "path", NULL}, key) >= 0
              : g_ascii_strcasecmp(key, skrov_key_shapes.name) == 0;
    if (entry.needs_version_3)
        g_clear_pointer(&entry.suggestion, g_free);
    g_array_append_val(list, entry);
}

/* A value that makes no sense is kept whole, mostly because of a slip within it. Returns whether it
 * found one. */
static bool add_inner_keys(GArray *list, const char *outer, JsonNode *node)
{
    const SkrovSettingsKey *const *row = skrov_settings_keys;
    while (*row && !g_str_equal((*row)->name, outer))
        row++;
    if (!*row || !((*row)->inner.names || (*row)->inner.fields) || !JSON_NODE_HOLDS_OBJECT(node))
        return false;
    g_autoptr(GList) keys = json_object_get_members(json_node_get_object(node));
    g_autofree char *prefix = g_strconcat(outer, ".", NULL);
    guint before = list->len;
    for (const GList *key = keys; key; key = key->next) {
        g_autofree char *typed =
            g_ascii_strdown(key->data, MIN(strlen(key->data), SKROV_LONGEST_COMPARED_KEY));
        Match exact = {typed, 1};
        compare_all(&exact, "", &(*row)->inner);
        if (!exact.suggestion)
            add_key(list, key->data, prefix, &(*row)->inner);
        g_free(exact.suggestion);
    }
    return list->len > before;
}

static void add_keys(GArray *list, const char *unknown, const char *prefix,
                     const SkrovKeyNames *names)
{
    g_autoptr(JsonNode) json = unknown ? skrov_json_parse(unknown, NULL, NULL) : NULL;
    g_autoptr(GList) keys = json ? json_object_get_members(json_node_get_object(json)) : NULL;
    for (const GList *key = keys; key; key = key->next) {
        JsonNode *value = json_object_get_member(json_node_get_object(json), key->data);
        if (names || !add_inner_keys(list, key->data, value))
            add_key(list, key->data, prefix, names);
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
    add_keys(list, settings->unknown, "", NULL);
    SkrovKeyNames rules = skrov_rule_names(settings->preset);
    for (const SkrovSettingsKey *const *row = skrov_settings_keys; *row; row++) {
        g_autofree char *prefix = g_strconcat((*row)->name, ".", NULL);
        if ((*row)->unknown)
            add_keys(list, G_STRUCT_MEMBER(char *, settings, (*row)->unknown), prefix,
                     *row == &skrov_key_rules ? &rules : &(*row)->inner);
    }
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (!object->unknown && !object->unknown_in_body && !object->unknown_in_path)
            continue;
        g_autofree char *prefix = g_strdup_printf("objects[%u].", i);
        g_autofree char *body = g_strconcat(prefix, "body.", NULL);
        g_autofree char *path = g_strconcat(prefix, "path.", NULL);
        SkrovKeyNames names = skrov_object_names(object->behaviour.role);
        add_keys(list, object->unknown, prefix, &names);
        add_keys(list, object->unknown_in_path, path, &skrov_path_names);
        add_keys(list, object->unknown_in_body, body, &skrov_key_ship_body.inner);
    }
    for (guint i = 0; i < settings->shapes->len; i++) {
        const SkrovLevelShape *shape = skrov_shapes_get(settings->shapes, i);
        g_autofree char *prefix = g_strdup_printf("shapes[%u].", i);
        SkrovKeyNames names = skrov_shape_names(shape->type);
        add_keys(list, shape->unknown, prefix, &names);
    }
    return list;
}
