#include "config.h"

#include <string.h>

static void clear_entry(gpointer data)
{
    SkrovConfigEntry *entry = data;
    g_ref_string_release(entry->block);
    g_free(entry->key);
    g_free(entry->value);
    g_free(entry->typed);
}

static char *dup_trimmed(const char *text, size_t length)
{
    for (; length > 0 && (int8_t)*text <= ' '; length--)
        text++;
    while (length > 0 && (int8_t)text[length - 1] <= ' ')
        length--;
    return g_strndup(text, length);
}

static void read_pair(SkrovConfigEntry *entry, const char *line)
{
    const char *equals = strchr(line, '=');
    entry->key = dup_trimmed(line, strcspn(line, "="));
    entry->value = equals ? dup_trimmed(equals + 1, strlen(equals + 1)) : NULL;
    entry->typed = equals ? g_strstrip(g_strdup(equals + 1)) : NULL;
}

GArray *skrov_config_parse(const char *text)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(SkrovConfigEntry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GRefString) block = g_ref_string_new("main");
    uint32_t number = 1;
    for (size_t start = 0; text[start]; number++) {
        size_t length = strcspn(text + start, "\r\n");
        g_autofree char *whole = g_strndup(text + start, length);
        g_autofree char *line = dup_trimmed(whole, length);
        SkrovConfigEntry entry = {.line = number, start, start + length};
        start += length + (text[start + length] != '\0') +
                 g_str_has_prefix(text + start + length, "\r\n");
        if (!*line || *line == '#')
            continue;

        if (*line == '[') {
            g_ref_string_release(block);
            block = g_ref_string_new_len(line + 1, MAX((gssize)strlen(line) - 2, 0));
        } else {
            read_pair(&entry, whole);
        }
        entry.block = g_ref_string_acquire(block);
        g_array_append_val(entries, entry);
    }
    return entries;
}

const SkrovConfigEntry *skrov_config_find(const GArray *entries, const char *block, const char *key)
{
    for (guint i = entries->len; i-- > 0;) {
        const SkrovConfigEntry *entry = &g_array_index(entries, SkrovConfigEntry, i);
        if (g_str_equal(entry->block, block) && (!key || g_strcmp0(entry->key, key) == 0))
            return entry;
    }
    return NULL;
}

char *skrov_config_dup_value(const char *text, const char *block, const char *key)
{
    g_autoptr(GArray) entries = skrov_config_parse(text);
    const SkrovConfigEntry *entry = skrov_config_find(entries, block, key);
    return entry && entry->typed && *entry->typed ? g_strdup(entry->typed) : NULL;
}

void skrov_config_replace(GString *text, const SkrovConfigEntry *entry, const char *value_or_null)
{
    g_autofree char *line =
        value_or_null ? g_strdup_printf("%s = %s", entry->key, value_or_null) : g_strdup("");
    g_string_erase(text, (gssize)entry->start, (gssize)(entry->end - entry->start));
    g_string_insert(text, (gssize)entry->start, line);
}

void skrov_config_set(GString *text, const char *block, const char *key, const char *value_or_null)
{
    g_autoptr(GArray) entries = skrov_config_parse(text->str);
    const char *line_end = strstr(text->str, "\r\n") ? "\r\n" : "\n";
    const SkrovConfigEntry *last = skrov_config_find(entries, block, NULL);
    if (value_or_null && !skrov_config_find(entries, block, key)) {
        g_autofree char *line = g_strdup_printf("%s = %s", key, value_or_null);
        g_autofree char *added = last ? g_strconcat(line_end, line, NULL)
                                      : g_strconcat(text->len ? line_end : "", "[", block, "]",
                                                    line_end, line, line_end, NULL);
        g_string_insert(text, last ? (gssize)last->end : -1, added);
        return;
    }
    for (guint i = entries->len; i-- > 0;) {
        const SkrovConfigEntry *entry = &g_array_index(entries, SkrovConfigEntry, i);
        if (g_str_equal(entry->block, block) && g_strcmp0(entry->key, key) == 0)
            skrov_config_replace(text, entry, value_or_null);
    }
}
