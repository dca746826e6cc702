#include "scope.h"

#include "base/error.h"

#include <math.h>

JsonObject *skrov_json_parse_object(const char *text, const char *path, GError **error)
{
    g_autoptr(JsonNode) json = skrov_json_parse(text, path, error);
    if (json && !JSON_NODE_HOLDS_OBJECT(json)) {
        skrov_fail(error, SKROV_ERROR_INVALID, path, _("the file must hold one object, in braces"));
        return NULL;
    }
    return json ? json_node_dup_object(json) : NULL;
}

bool skrov_scope_refuse(const SkrovJsonScope *scope, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *demand = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return skrov_fail(scope->error, SKROV_ERROR_INVALID, scope->path, "“%s%s” %s", scope->prefix,
                      key, demand);
}

/* A "Gravity" that silently did nothing would mislead. The exact spelling wins, and the others go,
 * lest they take over after a save. */
JsonNode *skrov_scope_take(const SkrovJsonScope *scope, const char *key)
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

char *skrov_scope_take_rest(const SkrovJsonScope *scope)
{
    if (json_object_get_size(scope->json) == 0)
        return NULL;
    g_autofree char *text = skrov_json_format(scope->json, false);
    return g_ref_string_new(text);
}

const char *skrov_json_get_text(JsonNode *node_or_null)
{
    bool is_text = node_or_null && json_node_get_value_type(node_or_null) == G_TYPE_STRING;
    return is_text ? json_node_get_string(node_or_null) : NULL;
}

/* NAN for anything but a number. */
static double get_number(JsonNode *node)
{
    double value = NAN;
    return node && skrov_json_get_number(node, &value) ? value : NAN;
}

bool skrov_json_get_point(JsonNode *node, int32_t min, int32_t max, SkrovPoint *point)
{
    JsonArray *pair = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    if (!pair || json_array_get_length(pair) != 2)
        return false;
    double x = get_number(json_array_get_element(pair, 0));
    double y = get_number(json_array_get_element(pair, 1));
    if (!(x >= min && x <= max && y >= min && y <= max) || x != trunc(x) || y != trunc(y))
        return false;
    *point = (SkrovPoint){(int32_t)x, (int32_t)y};
    return true;
}

bool skrov_scope_enter(const SkrovJsonScope *outer, const char *key, JsonNode *node,
                       const char *prefix, SkrovJsonScope *inner)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return skrov_scope_refuse(outer, key, _("must be an object, in braces"));
    *inner = (SkrovJsonScope){outer->path, outer->error, json_node_get_object(node), prefix};
    return true;
}

bool skrov_scope_read_fields(const SkrovJsonScope *scope, const SkrovField *fields, gpointer record)
{
    for (const SkrovField *field = fields; field->key; field++) {
        if (field->names && !skrov_scope_read_choice(scope, field->key, field->names,
                                                     G_STRUCT_MEMBER_P(record, field->offset)))
            return false;
        g_autoptr(JsonNode) node = skrov_scope_take(scope, field->key);
        if (!node)
            continue;
        bool whole = field->type == SKROV_FIELD_INTEGER;
        double value = get_number(node);
        if (!(value >= field->min && value <= field->max) || (whole && value != trunc(value))) {
            return skrov_scope_refuse(scope, field->key,
                                      whole ? _("must be a whole number from %.0f to %.0f")
                                            : _("must be a number from %.0f to %.0f"),
                                      field->min, field->max);
        }
        skrov_field_set(field, record, value);
    }
    return true;
}

bool skrov_scope_read_flag(const SkrovJsonScope *scope, const char *key, bool *value)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, key);
    if (node && json_node_get_value_type(node) != G_TYPE_BOOLEAN)
        return skrov_scope_refuse(scope, key, _("must be true or false"));
    if (node)
        *value = json_node_get_boolean(node);
    return true;
}

bool skrov_scope_read_text(const SkrovJsonScope *scope, const char *key, char **value)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, key);
    const char *text = skrov_json_get_text(node);
    if (node && !(text && *text))
        return skrov_scope_refuse(scope, key, _("must be some text, in quotes"));
    if (node) {
        g_free(*value);
        *value = g_strdup(text);
    }
    return true;
}

bool skrov_scope_read_choice(const SkrovJsonScope *scope, const char *key, const char *const *names,
                             int32_t *value)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, key);
    if (!node)
        return true;
    g_autofree char *name = g_strdup(skrov_json_get_text(node));
    *value = name ? skrov_names_find(names, g_strstrip(name)) : -1;
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    return *value >= 0 || skrov_scope_refuse(scope, key, _("must be one of: %s"), list);
}

int32_t skrov_scope_read_version(const SkrovJsonScope *scope, int32_t newest)
{
    g_autoptr(JsonNode) node = skrov_scope_take(scope, "version");
    double version = get_number(node);
    if (version >= 1 && version <= newest && version == trunc(version))
        return (int32_t)version;
    if (version > newest) {
        skrov_fail(scope->error, SKROV_ERROR_INVALID, scope->path,
                   _("the file has version %g, and this Skrov reads version %d; open it "
                     "with a newer Skrov"),
                   version, newest);
    } else {
        skrov_scope_refuse(scope, "version", _("must be given, as the number 1"));
    }
    return 0;
}

size_t skrov_key_distance(const char *a, const char *b)
{
    size_t rows = strlen(a);
    size_t columns = strlen(b);
    size_t cost[SKROV_LONGEST_COMPARED_KEY + 1][SKROV_LONGEST_COMPARED_KEY + 1] = {0};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t least = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            least = MIN(least, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = MIN(least, cost[i - 2][j - 2] + 1);
            cost[i][j] = least;
        }
    }
    return cost[rows][columns];
}

JsonArray *skrov_json_new_point(SkrovPoint point)
{
    JsonArray *pair = json_array_sized_new(2);
    json_array_add_int_element(pair, point.x);
    json_array_add_int_element(pair, point.y);
    return pair;
}

static void copy_member(JsonObject *from, const char *name, JsonNode *value, gpointer into)
{
    if (!json_object_has_member(into, name))
        json_object_set_member(into, name, json_node_copy(value));
}

void skrov_json_add_members(JsonObject *json, JsonObject *others)
{
    json_object_foreach_member(others, copy_member, json);
}

void skrov_json_add_rest(JsonObject *json, const char *rest)
{
    g_autoptr(JsonNode) members = rest ? skrov_json_parse(rest, NULL, NULL) : NULL;
    if (members)
        skrov_json_add_members(json, json_node_get_object(members));
}

void skrov_json_rename_outgrown(JsonObject *unknown, const char *name)
{
    JsonNode *value = skrov_scope_take(&(SkrovJsonScope){.json = unknown}, name);
    g_autoptr(GString) renamed = g_string_new(name);
    do
        g_string_prepend(renamed, "old_");
    while (json_object_has_member(unknown, renamed->str));
    if (value)
        json_object_set_member(unknown, renamed->str, value);
}

void skrov_json_add_fields(JsonObject *json, const SkrovField *fields, gconstpointer record,
                           gconstpointer defaults)
{
    for (const SkrovField *field = fields; field->key; field++) {
        if (defaults && skrov_field_equal(field, record, defaults))
            continue;
        if (field->names)
            json_object_set_string_member(json, field->key,
                                          field->names[(size_t)skrov_field_get(field, record)]);
        else
            json_object_set_double_member(json, field->key, skrov_field_get(field, record));
    }
}

JsonNode *skrov_json_take_object(JsonObject *object)
{
    JsonNode *node = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(node, object);
    return node;
}

JsonObject *skrov_json_copy_object(JsonNode *node)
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
bool skrov_scope_check_spelling(const SkrovJsonScope *scope, const char *const *known)
{
    g_autoptr(GList) keys = json_object_get_members(scope->json);
    for (const GList *key = keys; key; key = key->next) {
        g_autofree char *typed = g_ascii_strdown(key->data, -1);
        for (const char *const *meant = known;
             *meant && strlen(typed) <= SKROV_LONGEST_COMPARED_KEY; meant++) {
            if (skrov_key_distance(typed, *meant) <= 1 + strlen(*meant) / 7)
                return skrov_scope_refuse(scope, key->data, _("is not known; did you mean “%s”?"),
                                          *meant);
        }
    }
    return true;
}
