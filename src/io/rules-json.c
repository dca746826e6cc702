#include "rules-json.h"

bool skrov_scope_read_rules(const SkrovJsonScope *root, SkrovSettings *settings)
{
    g_autoptr(JsonNode) node = skrov_scope_take(root, "rules");
    SkrovJsonScope scope;
    if (!node)
        return true;
    if (!skrov_scope_enter(root, "rules", node, "rules.", &scope))
        return false;

    int32_t preset = -1;
    if (!skrov_scope_read_choice(&scope, "preset", skrov_preset_names, &preset))
        return false;
    if (preset >= 0)
        skrov_settings_set_preset(settings, preset);

    if (!skrov_scope_read_fields(&scope, skrov_preset_get_fields(settings->preset),
                                 &settings->rules))
        return false;
    settings->unknown_in_rules = skrov_scope_take_rest(&scope);
    return true;
}
