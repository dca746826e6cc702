#include "flight-code.h"

#include <gio/gio.h>
#include <string.h>

static const char prefix[] = "skrov1:";

/* Returns what follows the next prefix, or NULL. */
static const char *find_code(const char *text, bool at_line_start)
{
    for (const char *c = text; *c; at_line_start = *c++ == '\n') {
        if (at_line_start && c[0] == '#' && c[1] == ' ')
            c += strcspn(c, "\n") - 1;
        else if (strncmp(c, prefix, strlen(prefix)) == 0)
            return c + strlen(prefix);
    }
    return NULL;
}

bool skrov_text_has_flight_code(const char *text)
{
    return find_code(text, true) != NULL;
}

/* It may take in words that follow the code, which lie beyond the end of the deflated stream. */
static GBytes *decode(const char *code)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    for (const char *c = code; *c && *c != ':'; c++) {
        if (g_ascii_isalnum(*c) || *c == '+' || *c == '/')
            g_string_append_c(digits, *c);
    }
    g_string_append(digits, "AAAA"); /* completes the last group */
    gsize size;
    guchar *bytes = g_base64_decode(digits->str, &size);
    return g_bytes_new_take(bytes, size);
}

/* False if the stream is damaged. It stops once the text is too long. */
static bool inflate(GBytes *packed, GString *text)
{
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    gsize left;
    const char *next = g_bytes_get_data(packed, &left);
    GConverterResult result = G_CONVERTER_CONVERTED;
    while (result == G_CONVERTER_CONVERTED && text->len <= SKROV_MAX_TEXT_BYTES) {
        char buffer[4096];
        gsize read = 0;
        gsize written = 0;
        g_autoptr(GError) damage = NULL;
        result = g_converter_convert(G_CONVERTER(zlib), next, left, buffer, sizeof buffer,
                                     G_CONVERTER_INPUT_AT_END, &read, &written, &damage);
        g_string_append_len(text, buffer, (gssize)written);
        next += read;
        left -= read;
    }
    return result != G_CONVERTER_ERROR;
}

char *skrov_flight_codes_expand(const char *text, const char *label, GError **error)
{
    g_autoptr(GString) flights = g_string_new(NULL);
    bool is_whole = true;
    for (const char *code = find_code(text, true);
         code && is_whole && flights->len <= SKROV_MAX_TEXT_BYTES; code = find_code(code, false)) {
        g_autoptr(GBytes) packed = decode(code);
        g_string_append(flights, flights->len > 0 ? "\n---\n" : "");
        is_whole = inflate(packed, flights);
    }
    if (flights->len > SKROV_MAX_TEXT_BYTES)
        skrov_fail(error, SKROV_ERROR_TOO_LARGE, label, _("the flights are too long to load"));
    else if (!is_whole || !g_utf8_validate_len(flights->str, flights->len, NULL))
        skrov_fail(error, SKROV_ERROR_INVALID, label,
                   _("the flights are cut short or damaged; ask for the whole text again"));
    else
        return g_string_free(g_steal_pointer(&flights), FALSE);
    return NULL;
}
