/* The key "rules", which a settings file and a game's profile both have. */
#pragma once

#include "json-scope.h"
#include "level/settings.h"

/* Rules that name no preset amend those that the settings have. */
bool skrov_scope_read_rules(const SkrovJsonScope *root, SkrovSettings *settings);

/* The preset, and the constants that differ from it. */
JsonObject *skrov_rules_to_json(const SkrovSettings *settings);
