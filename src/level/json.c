#include "json.h"

#include <math.h>
#include <string.h>

enum {
    DEEPEST_NESTING = 64,
    MOST_VALUES = 500000, /* three times what 10,000 objects need */
};

/* Returns the closing quote, or the end of the line if there is none. */
static const char *skip_string(const char *quote)
{
    const char *c = quote + 1;
    while (*c && *c != '"' && *c != '\n')
        c += c[0] == '\\' && c[1] ? 2 : 1;
    return c;
}

/* json-glib recurses without a limit, takes far more memory than the text, and accepts comments,
 * which a save would lose. So the text is looked over first. */
static bool check_shape(const char *text, const char *path, GError **error)
{
    uint32_t line = 1;
    int32_t depth = 0;
    size_t values = 0;
    for (const char *c = text; *c; c++) {
        if (*c == '"' && *(c = skip_string(c)) != '"') {
            return skrov_fail(error, SKROV_ERROR_INVALID, path,
                              _("line %u: a closing quote is missing"), line);
        }
        line += *c == '\n';
        depth = MAX(depth + (*c == '[' || *c == '{') - (*c == ']' || *c == '}'), 0);
        values += *c == ',' || *c == '[' || *c == '{';
        if (strchr("/#'", *c)) {
            return skrov_fail(error, SKROV_ERROR_INVALID, path,
                              _("line %u: JSON allows neither comments nor single quotes"), line);
        }
        if (depth > DEEPEST_NESTING || values > MOST_VALUES) {
            return skrov_fail(error, SKROV_ERROR_TOO_LARGE, path,
                              _("line %u: too many values, or too deeply nested"), line);
        }
    }
    return true;
}

static void note_line(JsonParser *parser, gpointer error, guint *line)
{
    *line = json_parser_get_current_line(parser);
}

JsonNode *skrov_json_parse(const char *text, const char *path, GError **error)
{
    if (!check_shape(text, path, error))
        return NULL;

    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) cause = NULL;
    guint line = 1;
    g_signal_connect(parser, "error", G_CALLBACK(note_line), &line);
    if (!json_parser_load_from_data(parser, text, -1, &cause)) {
        /* The message starts with a position in a file that it calls "<data>". */
        const char *reason = strstr(cause->message, ": ");
        skrov_fail(error, SKROV_ERROR_INVALID, path, _("line %u: this is not valid JSON (%s)"),
                   line, reason ? reason + 2 : cause->message);
        return NULL;
    }
    JsonNode *root = json_parser_get_root(parser);
    if (!root) {
        skrov_fail(error, SKROV_ERROR_INVALID, path, _("the file is empty"));
        return NULL;
    }
    return json_node_copy(root);
}

/* Appends the number that starts at `text`, and returns what follows it. */
static const char *append_number(GString *out, const char *text)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char *end = NULL;
    double value = g_ascii_strtod(text, &end);
    if (text + strspn(text, "0123456789") == end) {
        g_string_append_len(out, text, end - text);
        return end;
    }

    /* JSON has no infinity, but this reads back as one. */
    char shortest[G_ASCII_DTOSTR_BUF_SIZE] = "1e999";
    for (size_t i = 0; isfinite(value) && i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(shortest, sizeof shortest, formats[i], value);
        if (g_ascii_strtod(shortest, NULL) == value)
            break;
    }
    g_string_append(out, shortest);
    return end;
}

char *skrov_json_format(JsonObject *object, bool pretty)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(root, pretty);
    GString *out = g_string_new(NULL);
    for (const char *c = text; *c;) {
        if (g_ascii_isdigit(*c) || strncmp(c, "inf", 3) == 0) {
            c = append_number(out, c);
            continue;
        }
        const char *last = *c == '"' ? skip_string(c) : c;
        /* json-glib leaves U+001F in strings as it is, which JSON forbids. */
        for (; c <= last && *c; c++) {
            if (*c == '\x1F')
                g_string_append(out, "\\u001f");
            else
                g_string_append_c(out, *c);
        }
    }
    return g_string_free(g_string_append_c(out, '\n'), FALSE);
}
