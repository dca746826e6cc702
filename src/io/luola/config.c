#include "config.h"

#include <string.h>

static void clear_entry(gpointer data)
{
    SkrovConfigEntry *entry = data;
    g_ref_string_release(entry->block);
    g_free(entry->key);
    g_free(entry->value);
}

GArray *skrov_config_parse(const char *text)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(SkrovConfigEntry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GRefString) block = g_ref_string_new("");
    uint32_t number = 1;
    for (size_t start = 0; text[start]; number++) {
        size_t length = strcspn(text + start, "\r\n");
        g_autofree char *line = g_strstrip(g_strndup(text + start, length));
        SkrovConfigEntry entry = {.line = number, start, start + length};
        start += length + (text[start + length] != '\0') +
                 g_str_has_prefix(text + start + length, "\r\n");
        if (!*line || *line == '#' || g_str_equal(line, "[end]"))
            continue;
        if (*line == '[') {
            g_ref_string_release(block);
            block = g_ref_string_new_len(line + 1, (gssize)strcspn(line + 1, "]"));
        } else {
            const char *equals = strchr(line, '=');
            entry.key = g_strstrip(g_strndup(line, strcspn(line, "=")));
            entry.value = equals ? g_strstrip(g_strdup(equals + 1)) : NULL;
        }
        entry.block = g_ref_string_acquire(block);
        g_array_append_val(entries, entry);
    }
    return entries;
}

/* The last entry of the block, with this key unless that is NULL. */
static const SkrovConfigEntry *find_last(const GArray *entries, const char *block, const char *key)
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
    const SkrovConfigEntry *entry = find_last(entries, block, key);
    return entry && entry->value && *entry->value ? g_strdup(entry->value) : NULL;
}

void skrov_config_set(GString *text, const char *block, const char *key, const char *value_or_null)
{
    g_autoptr(GArray) entries = skrov_config_parse(text->str);
    const char *line_end = strstr(text->str, "\r\n") ? "\r\n" : "\n";
    g_autofree char *line =
        value_or_null ? g_strdup_printf("%s = %s", key, value_or_null) : g_strdup("");
    const SkrovConfigEntry *last = find_last(entries, block, NULL);
    if (value_or_null && !find_last(entries, block, key)) {
        g_autofree char *added = last ? g_strconcat(line_end, line, NULL)
                                      : g_strconcat(text->len ? line_end : "", "[", block, "]",
                                                    line_end, line, line_end, NULL);
        g_string_insert(text, last ? (gssize)last->end : -1, added);
        return;
    }
    for (guint i = entries->len; i-- > 0;) {
        const SkrovConfigEntry *entry = &g_array_index(entries, SkrovConfigEntry, i);
        if (g_str_equal(entry->block, block) && g_strcmp0(entry->key, key) == 0) {
            g_string_erase(text, (gssize)entry->start, (gssize)(entry->end - entry->start));
            g_string_insert(text, (gssize)entry->start, line);
        }
    }
}
