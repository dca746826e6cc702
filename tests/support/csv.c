#include "csv.h"

#include "fixtures.h"

struct Csv {
    GPtrArray *lines; /* GStrv, the header first */
};

Csv *csv_parse(const char *text)
{
    Csv *csv = g_new(Csv, 1);
    csv->lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line)
            g_ptr_array_add(csv->lines, g_strsplit(*line, ",", -1));
    }
    g_assert_cmpuint(csv->lines->len, >, 0);
    return csv;
}

Csv *csv_load(const char *path)
{
    g_autofree char *text = read_text(path);
    return csv_parse(text);
}

void csv_free(Csv *csv)
{
    g_ptr_array_unref(csv->lines);
    g_free(csv);
}

size_t csv_get_row_count(const Csv *csv)
{
    return csv->lines->len - 1;
}

const char *csv_get(const Csv *csv, size_t row, const char *column)
{
    g_assert_cmpuint(row, <, csv_get_row_count(csv));
    GStrv names = csv->lines->pdata[0];
    GStrv values = csv->lines->pdata[row + 1];
    for (size_t i = 0; names[i] && values[i]; i++) {
        if (g_str_equal(names[i], column))
            return values[i];
    }
    g_error("row %zu has no column %s", row, column);
}

int64_t csv_get_int(const Csv *csv, size_t row, const char *column)
{
    g_autoptr(GError) error = NULL;
    gint64 value = 0;
    g_ascii_string_to_signed(csv_get(csv, row, column), 10, G_MININT64, G_MAXINT64, &value, &error);
    g_assert_no_error(error);
    return value;
}

float csv_get_float(const Csv *csv, size_t row, const char *column)
{
    const char *text = csv_get(csv, row, column);
    char *end = NULL;
    double value = g_ascii_strtod(text, &end);
    g_assert_true(end > text && *end == '\0');
    return (float)value;
}
