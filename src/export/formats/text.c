/* Numbers, points and markup, as the exports write them. */
#include "format.h"

SkrovDecimal skrov_decimal(double value)
{
    SkrovDecimal decimal;
    g_ascii_formatd(decimal.text, sizeof decimal.text, "%.15g", value);
    if (g_ascii_strtod(decimal.text, NULL) != value)
        g_ascii_dtostr(decimal.text, sizeof decimal.text, value);
    return decimal;
}

SkrovDecimal skrov_float_decimal(float value)
{
    return skrov_decimal(skrov_float_to_decimal(value));
}

void skrov_put_ring(FILE *file, const GArray *ring, const char *open, const char *comma,
                    const char *close, const char *between)
{
    for (guint i = 0; i < ring->len; i++) {
        SkrovPoint at = skrov_ring_get(ring, i);
        (void)fprintf(file, "%s%s%d%s%d%s", i > 0 ? between : "", open, at.x, comma, at.y, close);
    }
}

void skrov_put_markup(FILE *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    (void)fputs(text, file);
}

void skrov_put_attribute(FILE *file, const char *name, const char *value)
{
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter < 0x80 && strchr("\t\n\r\"&<>", (int)letter))
            g_string_append_printf(text, "&#%u;", letter);
        else
            g_string_append_unichar(
                text, letter < ' ' || letter == 0xFFFE || letter == 0xFFFF ? 0xFFFD : letter);
    }
    (void)fprintf(file, " %s=\"%s\"", name, text->str);
}
