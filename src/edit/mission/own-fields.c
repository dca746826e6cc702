#include "own-fields.h"

#include "base/json.h"

static JsonObject *read_fields(const SkrovLevelObject *object)
{
    g_autoptr(JsonNode) node = object->fields ? skrov_json_parse(object->fields, NULL, NULL) : NULL;
    return node ? json_node_dup_object(node) : json_object_new();
}

static void write_fields(SkrovLevelObject *object, JsonObject *fields)
{
    g_autofree char *text =
        json_object_get_size(fields) > 0 ? skrov_json_format(fields, false) : NULL;
    skrov_text_set(&object->fields, text);
}

static JsonNode *parse_value(const char *text)
{
    JsonNode *node = json_node_alloc();
    size_t length = strlen(text);
    if (g_str_equal(text, "true") || g_str_equal(text, "false"))
        return json_node_init_boolean(node, *text == 't');
    if (g_regex_match_simple("^-?(0|[1-9][0-9]{0,14})(\\.[0-9]+)?([eE][-+]?[0-9]{1,2})?\\z", text,
                             0, 0))
        return strpbrk(text, ".eE") ? json_node_init_double(node, g_ascii_strtod(text, NULL))
                                    : json_node_init_int(node, g_ascii_strtoll(text, NULL, 10));
    bool is_quoted = length >= 2 && *text == '"' && text[length - 1] == '"';
    g_autofree char *bare = is_quoted ? g_strndup(text + 1, length - 2) : g_strdup(text);
    return json_node_init_string(node, bare);
}

static char *format_value(JsonNode *node)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    GType type = json_node_get_value_type(node);
    if (type == G_TYPE_BOOLEAN)
        return g_strdup(json_node_get_boolean(node) ? "true" : "false");
    if (type != G_TYPE_STRING)
        return g_strdup(
            g_ascii_formatd(number, sizeof number, "%.15g", json_node_get_double(node)));
    const char *text = json_node_get_string(node);
    g_autoptr(JsonNode) read_back = parse_value(text);
    return g_strcmp0(json_node_get_string(read_back), text) == 0 ? g_strdup(text)
                                                                 : g_strdup_printf("\"%s\"", text);
}

GStrv skrov_own_fields_list(const SkrovLevelObject *object)
{
    g_autoptr(JsonObject) fields = read_fields(object);
    g_autoptr(GList) names = json_object_get_members(fields);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (const GList *name = names; name; name = name->next) {
        g_autofree char *value = format_value(json_object_get_member(fields, name->data));
        g_strv_builder_add_many(list, name->data, value, NULL);
    }
    return g_strv_builder_end(list);
}

bool skrov_own_fields_change(SkrovLevelObject *object, guint nth, const char *name,
                             const char *value, GError **error)
{
    g_autoptr(JsonObject) old = read_fields(object);
    g_autoptr(GList) names = json_object_get_members(old);
    const GList *changed = g_list_nth(names, nth);
    if (changed && name && !g_str_equal(name, changed->data) &&
        (!*name || json_object_has_member(old, name)))
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("each field needs a name of its own"));
    g_autoptr(JsonObject) fields = json_object_new();
    for (const GList *field = names; field; field = field->next)
        json_object_set_member(fields, field == changed && name ? name : field->data,
                               field == changed && value
                                   ? parse_value(value)
                                   : json_object_dup_member(old, field->data));
    write_fields(object, fields);
    return true;
}

void skrov_own_fields_add(SkrovLevelObject *object)
{
    g_autoptr(JsonObject) fields = read_fields(object);
    char name[32];
    guint number = 0;
    do
        g_snprintf(name, sizeof name, "field%u", ++number);
    while (json_object_has_member(fields, name));
    json_object_set_int_member(fields, name, 0);
    write_fields(object, fields);
}

void skrov_own_fields_remove(SkrovLevelObject *object, guint nth)
{
    g_autoptr(JsonObject) fields = read_fields(object);
    g_autoptr(GList) names = json_object_get_members(fields);
    g_autofree char *name = g_strdup(g_list_nth_data(names, nth));
    if (name)
        json_object_remove_member(fields, name);
    write_fields(object, fields);
}
