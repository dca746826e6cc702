#include "json.h"

#include <math.h>
#include <string.h>

/* The tree takes far more memory than the text, and a level of nesting takes stack. */
enum {
    DEEPEST_NESTING = 64,
    MOST_VALUES = 500000, /* three times what 10,000 objects need */
};

typedef struct {
    const char *next;
    uint32_t line, depth, values;
    const char *path;
    GError **error;
    bool has_comments;
} Reader;

/* Returns NULL. */
static gpointer fail(const Reader *reader, SkrovError code, const char *cause)
{
    skrov_fail(reader->error, code, reader->path, _("line %u: %s"), reader->line, cause);
    return NULL;
}

static gpointer refuse(const Reader *reader, const char *cause)
{
    return fail(reader, SKROV_ERROR_INVALID, cause);
}

/* Where something else stands in the way, and may explain more than `cause` does. */
static gpointer refuse_next(const Reader *reader, const char *cause)
{
    if (*reader->next == '\0')
        return refuse(reader, _("the file ends too early"));
    if (g_str_has_prefix(reader->next, "/*"))
        return refuse(reader, _("this comment is never closed with */"));
    if (*reader->next == '\'')
        return refuse(reader, _("JSON takes double quotes, not single quotes"));
    return refuse(reader, cause);
}

/* Where a comment that starts here ends; `text` itself if none does. */
static const char *skip_comment(const char *text)
{
    if (text[0] == '#' || (text[0] == '/' && text[1] == '/'))
        return text + strcspn(text, "\n");
    const char *end = text[0] == '/' && text[1] == '*' ? strstr(text + 2, "*/") : NULL;
    return end ? end + 2 : text;
}

/* Moves past white space and comments. */
static char peek(Reader *reader)
{
    for (;;) {
        const char *blank_end = reader->next + strspn(reader->next, " \t\r\n");
        const char *end = skip_comment(blank_end);
        for (; reader->next < end; reader->next++)
            reader->line += *reader->next == '\n';
        if (end == blank_end)
            return *reader->next;
        reader->has_comments = true;
    }
}

static bool take(Reader *reader, const char *token)
{
    peek(reader);
    bool found = strncmp(reader->next, token, strlen(token)) == 0;
    reader->next += found ? strlen(token) : 0;
    return found;
}

static bool starts_with_unit(const char *text)
{
    return text[0] == '\\' && text[1] == 'u' && g_ascii_isxdigit(text[2]) &&
           g_ascii_isxdigit(text[3]) && g_ascii_isxdigit(text[4]) && g_ascii_isxdigit(text[5]);
}

/* Reads a run of \uXXXX as a whole, since one character may take two. */
static bool read_utf16(Reader *reader, GString *string)
{
    g_autoptr(GArray) units = g_array_new(TRUE, FALSE, sizeof(gunichar2));
    while (starts_with_unit(reader->next)) {
        gunichar2 unit = 0;
        reader->next += 2;
        for (size_t i = 0; i < 4; i++, reader->next++)
            unit = unit << 4 | g_ascii_xdigit_value(*reader->next);
        if (unit == 0)
            return false;
        g_array_append_val(units, unit);
    }
    g_autofree char *text = g_utf16_to_utf8((gunichar2 *)units->data, -1, NULL, NULL, NULL);
    if (text)
        g_string_append(string, text);
    return text != NULL;
}

/* A backslash that starts no escape stands for itself, as in a path typed on Windows. */
static bool read_escape(Reader *reader, GString *string)
{
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    if (starts_with_unit(reader->next))
        return read_utf16(reader, string);
    const char *letter = reader->next[1] ? strchr(letters, reader->next[1]) : NULL;
    g_string_append_c(string, letter ? meanings[letter - letters] : '\\');
    reader->next += letter ? 2 : 1;
    return true;
}

/* After the opening quote. */
static char *read_string(Reader *reader)
{
    g_autoptr(GString) string = g_string_new(NULL);
    while (*reader->next != '"') {
        if (*reader->next == '\0' || *reader->next == '\n')
            return refuse(reader, _("a closing quote is missing"));
        if (*reader->next != '\\')
            g_string_append_c(string, *reader->next++);
        else if (!read_escape(reader, string))
            return refuse(reader, _("a \\u escape stands for no character"));
    }
    reader->next++;
    return g_string_free(g_steal_pointer(&string), FALSE);
}

/* Moves past at least one digit. */
static bool skip_digits(const char **c)
{
    size_t count = strspn(*c, "0123456789");
    *c += count;
    return count > 0;
}

/* NULL unless the text starts with a number as JSON has them. */
static const char *find_number_end(const char *c)
{
    c += *c == '-';
    bool valid = !(c[0] == '0' && g_ascii_isdigit(c[1])) && skip_digits(&c);
    if (*c == '.') {
        c++;
        valid &= skip_digits(&c);
    }
    if (*c == 'e' || *c == 'E') {
        c += c[1] == '+' || c[1] == '-' ? 2 : 1;
        valid &= skip_digits(&c);
    }
    return valid && !g_ascii_isalnum(*c) && *c != '.' ? c : NULL;
}

static JsonNode *read_number(Reader *reader)
{
    const char *end = find_number_end(reader->next);
    if (!end)
        return refuse(reader, _("write a number like 12, 0.5 or 1e-3"));
    g_autofree char *text = g_strndup(reader->next, end - reader->next);
    reader->next = end;

    gint64 whole = 0;
    if (!g_str_equal(text, "-0") &&
        g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &whole, NULL))
        return json_node_init_int(json_node_alloc(), whole);
    double value = g_ascii_strtod(text, NULL);
    if (!isfinite(value))
        return refuse(reader, _("the number is too large"));
    return json_node_init_double(json_node_alloc(), value);
}

/* NOLINTBEGIN(misc-no-recursion): DEEPEST_NESTING bounds it */
static JsonNode *read_value(Reader *reader);

static JsonNode *read_array(Reader *reader)
{
    g_autoptr(JsonArray) array = json_array_new();
    while (!take(reader, "]")) {
        if (json_array_get_length(array) > 0 && !take(reader, ","))
            return refuse_next(reader, _("a comma or “]” is missing before this"));
        if (take(reader, "]"))
            break;
        JsonNode *element = read_value(reader);
        if (!element)
            return NULL;
        json_array_add_element(array, element);
    }
    return json_node_init_array(json_node_alloc(), array);
}

static JsonNode *read_object(Reader *reader)
{
    g_autoptr(JsonObject) object = json_object_new();
    while (!take(reader, "}")) {
        if (json_object_get_size(object) > 0 && !take(reader, ","))
            return refuse_next(reader, _("a comma or “}” is missing before this"));
        if (take(reader, "}"))
            break;
        if (!take(reader, "\""))
            return refuse_next(reader, _("a key in quotes is missing"));
        g_autofree char *key = read_string(reader);
        if (!key)
            return NULL;
        if (json_object_has_member(object, key)) {
            g_autofree char *cause = g_strdup_printf(_("the key “%s” is given twice"), key);
            return refuse(reader, cause);
        }
        if (!take(reader, ":"))
            return refuse_next(reader, _("a colon is missing after the key"));
        JsonNode *member = read_value(reader);
        if (!member)
            return NULL;
        json_object_set_member(object, key, member);
    }
    return json_node_init_object(json_node_alloc(), object);
}

static JsonNode *read_nested(Reader *reader, JsonNode *(*read)(Reader *))
{
    if (++reader->depth > DEEPEST_NESTING)
        return fail(reader, SKROV_ERROR_TOO_LARGE, _("the values are too deeply nested"));
    JsonNode *node = read(reader);
    reader->depth--;
    return node;
}

static JsonNode *read_value(Reader *reader)
{
    if (++reader->values > MOST_VALUES)
        return fail(reader, SKROV_ERROR_TOO_LARGE, _("the file has too many values"));
    if (g_ascii_isdigit(peek(reader)) || (*reader->next && strchr("+-.", *reader->next)))
        return read_number(reader);
    if (take(reader, "\"")) {
        g_autofree char *string = read_string(reader);
        return string ? json_node_init_string(json_node_alloc(), string) : NULL;
    }
    if (take(reader, "{"))
        return read_nested(reader, read_object);
    if (take(reader, "["))
        return read_nested(reader, read_array);
    if (take(reader, "true"))
        return json_node_init_boolean(json_node_alloc(), TRUE);
    if (take(reader, "false"))
        return json_node_init_boolean(json_node_alloc(), FALSE);
    if (take(reader, "null"))
        return json_node_init_null(json_node_alloc());
    return refuse_next(reader, _("a value is missing, or is text without quotes"));
}
/* NOLINTEND(misc-no-recursion) */

JsonNode *skrov_json_parse(const char *text, const char *path, GError **error)
{
    Reader reader = {.next = text, .line = 1, .path = path, .error = error};
    if (!peek(&reader)) {
        skrov_fail(error, SKROV_ERROR_INVALID, path, _("the file is empty"));
        return NULL;
    }
    g_autoptr(JsonNode) root = read_value(&reader);
    if (root && peek(&reader))
        return refuse_next(&reader, _("there is more text after the end"));
    return g_steal_pointer(&root);
}

bool skrov_json_has_comments(const char *text)
{
    Reader reader = {.next = text};
    g_autoptr(JsonNode) root = read_value(&reader);
    peek(&reader);
    return reader.has_comments;
}

bool skrov_json_get_number(JsonNode *node, double *value)
{
    GType type = json_node_get_value_type(node);
    if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE) {
        *value = json_node_get_double(node);
        return true;
    }
    g_autofree char *text = type == G_TYPE_STRING ? g_strstrip(json_node_dup_string(node)) : NULL;
    const char *end = text ? find_number_end(text) : NULL;
    if (!end || *end)
        return false;
    *value = g_ascii_strtod(text, NULL);
    return true;
}
