#include "json.h"

#include <math.h>

typedef struct {
    GString *text;
    bool pretty;
    int32_t depth;
} Writer;

static void write_string(GString *text, const char *string)
{
    g_string_append_c(text, '"');
    for (const char *c = string; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_printf(text, "\\%c", *c);
        else if (g_ascii_iscntrl(*c))
            g_string_append_printf(text, "\\u%04x", *c);
        else
            g_string_append_c(text, *c);
    }
    g_string_append_c(text, '"');
}

static void write_double(GString *text, double value)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char shortest[G_ASCII_DTOSTR_BUF_SIZE] = "null";
    for (size_t i = 0; isfinite(value) && i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(shortest, sizeof shortest, formats[i], value);
        if (g_ascii_strtod(shortest, NULL) == value)
            break;
    }
    g_string_append(text, shortest);
}

static void write_scalar(GString *text, JsonNode *node)
{
    GType type = json_node_get_value_type(node);
    if (type == G_TYPE_STRING)
        write_string(text, json_node_get_string(node));
    else if (type == G_TYPE_DOUBLE)
        write_double(text, json_node_get_double(node));
    else if (type == G_TYPE_INT64)
        g_string_append_printf(text, "%" G_GINT64_FORMAT, json_node_get_int(node));
    else if (type == G_TYPE_BOOLEAN)
        g_string_append(text, json_node_get_boolean(node) ? "true" : "false");
    else
        g_string_append(text, "null");
}

static void break_line(const Writer *writer)
{
    if (writer->pretty)
        g_string_append_printf(writer->text, "\n%*s", 2 * writer->depth, "");
}

static void open_bracket(Writer *writer, char bracket)
{
    g_string_append_c(writer->text, bracket);
    writer->depth++;
}

static void begin_item(const Writer *writer, size_t index)
{
    if (index > 0)
        g_string_append_c(writer->text, ',');
    break_line(writer);
}

static void close_bracket(Writer *writer, char bracket, size_t items)
{
    writer->depth--;
    if (items > 0)
        break_line(writer);
    g_string_append_c(writer->text, bracket);
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than the parser allows */
static void write_node(Writer *writer, JsonNode *node);

static bool is_point(JsonArray *array)
{
    guint count = json_array_get_length(array);
    bool fits = count == 2 || count == 3;
    for (guint i = 0; fits && i < count; i++) {
        GType type = json_node_get_value_type(json_array_get_element(array, i));
        fits = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;
    }
    return fits;
}

static void write_on_one_line(GString *text, JsonArray *array)
{
    for (guint i = 0; i < json_array_get_length(array); i++)
        write_scalar(g_string_append(text, i == 0 ? "[" : ", "), json_array_get_element(array, i));
    g_string_append_c(text, ']');
}

static void write_array(Writer *writer, JsonArray *array)
{
    if (writer->pretty && is_point(array)) {
        write_on_one_line(writer->text, array);
        return;
    }
    open_bracket(writer, '[');
    for (guint i = 0; i < json_array_get_length(array); i++) {
        begin_item(writer, i);
        write_node(writer, json_array_get_element(array, i));
    }
    close_bracket(writer, ']', json_array_get_length(array));
}

static void write_object(Writer *writer, JsonObject *object)
{
    size_t count = 0;
    g_autoptr(GList) keys = json_object_get_members(object);
    open_bracket(writer, '{');
    for (const GList *key = keys; key; key = key->next) {
        begin_item(writer, count++);
        write_string(writer->text, key->data);
        g_string_append(writer->text, writer->pretty ? ": " : ":");
        write_node(writer, json_object_get_member(object, key->data));
    }
    close_bracket(writer, '}', count);
}

static void write_node(Writer *writer, JsonNode *node)
{
    if (JSON_NODE_HOLDS_OBJECT(node))
        write_object(writer, json_node_get_object(node));
    else if (JSON_NODE_HOLDS_ARRAY(node))
        write_array(writer, json_node_get_array(node));
    else
        write_scalar(writer->text, node);
}
/* NOLINTEND(misc-no-recursion) */

char *skrov_json_format(JsonObject *object, bool pretty)
{
    Writer writer = {.text = g_string_new(NULL), .pretty = pretty};
    write_object(&writer, object);
    return g_string_free(g_string_append_c(writer.text, '\n'), FALSE);
}

char *skrov_json_quote(const char *text)
{
    GString *quoted = g_string_new(NULL);
    write_string(quoted, text);
    return g_string_free(quoted, FALSE);
}
