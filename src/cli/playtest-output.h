#pragma once

#include "analysis/playtest/people.h"
#include "base/json.h"

/* `people` may be NULL. */
void skrov_print_playtest(const SkrovPlaytest *playtest, const SkrovPeople *people, bool as_json);

void skrov_json_set_medals(JsonObject *json, const SkrovMedals *medals);
