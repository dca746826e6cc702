#include "flight-code.h"

#include "base/deflate.h"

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

/* Whether it begins as zlib's format does, and is not just a mention of the prefix. */
static bool is_code(GBytes *packed)
{
    const uint8_t *start = g_bytes_get_data(packed, NULL);
    return start[0] == 0x78 && (start[0] * 256 + start[1]) % 31 == 0;
}

char *skrov_flight_codes_expand(const char *text, const char *label, GError **error)
{
    g_autoptr(GString) flights = g_string_new(NULL);
    bool is_whole = true;
    for (const char *code = find_code(text, true);
         code && is_whole && flights->len <= SKROV_MAX_TEXT_BYTES; code = find_code(code, false)) {
        g_autoptr(GBytes) packed = decode(code);
        if (!is_code(packed))
            continue;
        g_autoptr(GBytes) plain = skrov_inflate(packed, SKROV_MAX_TEXT_BYTES);
        is_whole = plain != NULL;
        g_string_append(flights, flights->len > 0 ? "\n---\n" : "");
        if (plain)
            g_string_append_len(flights, g_bytes_get_data(plain, NULL),
                                (gssize)g_bytes_get_size(plain));
    }
    if (flights->len > SKROV_MAX_TEXT_BYTES)
        skrov_fail(error, SKROV_ERROR_TOO_LARGE, label, _("the flights are too long to load"));
    else if (!is_whole || flights->len == 0 ||
             !g_utf8_validate_len(flights->str, flights->len, NULL))
        skrov_fail(error, SKROV_ERROR_INVALID, label,
                   _("the flights are cut short or damaged; ask for the whole text again"));
    else
        return g_string_free(g_steal_pointer(&flights), FALSE);
    return NULL;
}
