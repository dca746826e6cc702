#include "error.h"

#include "os/files.h"

/* Not G_DEFINE_QUARK(), whose cache is filled without a lock. */
GQuark skrov_error_quark(void)
{
    return g_quark_from_static_string("skrov-error-quark");
}

char *skrov_printable(const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    for (char *c = valid; *c; c++) {
        if (g_ascii_iscntrl(*c))
            *c = '?';
        /* XML allows neither U+FFFE nor U+FFFF. */
        if ((g_utf8_get_char_validated(c, 3) | 1) == 0xFFFF)
            memset(c, '?', 3);
    }
    return valid;
}

char *skrov_printable_basename(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return skrov_printable(name);
}

bool skrov_fail(GError **error, SkrovError code, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *whole = path ? g_strconcat(path, ": ", cause, NULL) : g_strdup(cause);
    g_autofree char *message = skrov_printable(whole);
    g_set_error_literal(error, SKROV_ERROR, code, message);
    return false;
}

bool skrov_fail_errno(GError **error, const char *path, const char *action, int number)
{
    return skrov_fail(error, SKROV_ERROR_IO, path, "%s: %s", action,
                      skrov_os_describe_error(number));
}

char *skrov_printable_list(const GPtrArray *paths, guint first)
{
    const guint most = 6;
    guint end = MIN(paths->len, first + most);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = first; i < end; i++)
        g_string_append_printf(list, "%s%s", i > first ? ", " : "", (const char *)paths->pdata[i]);
    g_autofree char *names = skrov_printable(list->str);
    guint more = paths->len - end;
    /* Translators: %s is a list of files. */
    return more > 0
               ? g_strdup_printf(ngettext("%s and %u more", "%s and %u more", more), names, more)
               : g_steal_pointer(&names);
}

char *skrov_printable_lines(const GPtrArray *messages)
{
    const guint most = 5;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(messages->len, most); i++) {
        g_autofree char *line = skrov_printable(messages->pdata[i]);
        g_string_append_printf(text, "%s%s", i > 0 ? "\n\n" : "", line);
    }
    if (messages->len > most)
        g_string_append_printf(text, "\n\n(+%u)", messages->len - most);
    return g_string_free(text, FALSE);
}
