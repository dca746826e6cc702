#include "rules-json.h"

bool skrov_scope_read_rules(const SkrovJsonScope *root, SkrovSettings *settings)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, "rules");
    SkrovJsonScope scope;
    if (!node)
        return true;
    if (!skrov_scope_enter(root, "rules", node, "rules.", &scope))
        return false;

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)skrov_preset_names);
    g_strv_builder_add(builder, SKROV_SWEPT_PRESET);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    int32_t preset = -1;
    if (!skrov_scope_read_choice(&scope, "preset", (const char *const *)names, &preset))
        return false;
    if (preset >= 0 && skrov_preset_names[preset])
        skrov_settings_set_preset(settings, preset);
    else if (preset >= 0)
        settings->swept = true;
    if (!settings->swept && !skrov_scope_read_fields(&scope, skrov_rule_fields, &settings->rules))
        return false;
    settings->unknown_in_rules = skrov_scope_take_rest(&scope);
    return true;
}
