#include "common.h"
#include "level/settings/unknown-keys.h"

enum {
    MOST_NAMED = 5,
    LONGEST_QUOTE = 60,
};

static char *quote(const SkrovUnknownKey *entry)
{
    g_autofree char *whole = skrov_printable(entry->key);
    g_autofree char *key = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), LONGEST_QUOTE));
    return entry->suggestion
               ? g_strdup_printf(_("“%s” (did you mean “%s”?)"), key, entry->suggestion)
               : g_strdup_printf(_("“%s”"), key);
}

static SkrovFinding *find_unknown_keys(const SkrovAnalysis *analysis, const SkrovProgress *progress)
{
    const SkrovLevel *level = analysis->scene->level;
    g_autoptr(GArray) keys = skrov_settings_list_unknown_keys(level->settings);
    if (keys->len == 0)
        return NULL;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(keys->len, MOST_NAMED); i++) {
        g_autofree char *text = quote(&g_array_index(keys, SkrovUnknownKey, i));
        g_string_append_printf(list, "%s%s", i > 0 ? ", " : "", text);
    }
    g_string_append(list, keys->len > MOST_NAMED ? ", …" : "");
    for (guint i = 0; i < keys->len; i++) {
        if (g_array_index(keys, SkrovUnknownKey, i).needs_version_3) {
            g_string_append_printf(list, ". %s",
                                   _("“shapes”, and an object’s “role” and “path”, need "
                                     "\"version\": 3 at the top of the file"));
            break;
        }
    }
    SkrovFinding *finding = skrov_finding_new(skrov_level_get_bounds(level));
    finding->x = finding->y = 0;
    finding->count = keys->len;
    return skrov_finding_set_message(
        finding,
        ngettext(
            "The settings file has %u key that Skrov does not know, and that has no effect: %s",
            "The settings file has %u keys that Skrov does not know, and that have no effect: %s",
            keys->len),
        keys->len, list->str);
}

const SkrovCheck skrov_check_unknown_setting = {
    .id = "unknown-setting",
    .severity = SKROV_SEVERITY_WARNING,
    .title = N_("Unknown setting"),
    .remedy = N_("Correct the key in the settings file"),
    .run = find_unknown_keys,
};
