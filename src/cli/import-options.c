#include "import-options.h"

#include "call.h"
#include "io/profile/game-file.h"
#include "io/profile/game-kinds.h"

void skrov_import_options_clear(SkrovImportOptions *options)
{
    g_strfreev(options->map);
    g_free(options->rest);
    g_free(options->brightness);
    g_free(options->alpha);
    g_free(options->art);
}

bool skrov_import_options_are_given(const SkrovImportOptions *options)
{
    return options->map || options->rest || options->brightness || options->alpha;
}

static bool parse_kind(const char *option, const char *text, const SkrovGame *game, SkrovKind *kind,
                       GError **error)
{
    const char *ids[SKROV_MAX_KINDS + 1] = {0};
    for (SkrovKind other = 0; other < game->kind_count; other++)
        ids[other] = game->kinds[other].id;
    return skrov_parse_choice(option, text, ids, kind, error);
}

static bool parse_rule(const char *text, const SkrovGame *game, GArray *rules, GError **error)
{
    g_auto(GStrv) halves = g_strsplit(text, "=", 2);
    SkrovColourRule rule = {0};
    bool is_pair = g_strv_length(halves) == 2;
    if (is_pair && !skrov_pixel_parse(g_strstrip(halves[0]), &rule.colour)) {
        bool is_marked = g_str_has_prefix(halves[0], "index:");
        is_pair = rule.by_index = is_marked && skrov_parse_index_range(strchr(halves[0], ':') + 1,
                                                                       &rule.first, &rule.last);
    }
    if (!is_pair)
        return skrov_fail(error, SKROV_ERROR_INVALID, "--map",
                          _("“%s” is not a colour and a kind, like 804000=wall"), text);
    if (!parse_kind("--map", g_strstrip(halves[1]), game, &rule.kind, error))
        return false;
    g_array_append_val(rules, rule);
    return true;
}

bool skrov_import_options_parse(const SkrovImportOptions *options, SkrovImport *import,
                                GArray *rules, GError **error)
{
    const SkrovGame *game = import->settings->game;
    for (char **rule = options->map; rule && *rule; rule++) {
        if (!parse_rule(*rule, game, rules, error))
            return false;
    }
    int32_t threshold = 0;
    if (!parse_kind("--rest", options->rest, game, &import->rest, error) ||
        !skrov_parse_integer("--brightness", options->brightness, 0, 255, &threshold, error) ||
        !skrov_parse_integer("--alpha", options->alpha, 0, 255, &threshold, error))
        return false;

    import->rules = (const SkrovColourRule *)rules->data;
    import->rule_count = rules->len;
    import->threshold = (uint8_t)threshold;
    import->invert = options->invert;
    if (options->brightness || options->alpha)
        import->by = options->alpha ? SKROV_THRESHOLD_ALPHA : SKROV_THRESHOLD_BRIGHTNESS;
    return true;
}
