#pragma once

#include "analysis/playtest/people.h"
#include "base/json.h"

/* Prints a play-test as text. `people` may be NULL. */
void skrov_print_playtest(const SkrovPlaytest *playtest, const SkrovPeople *people);

/* Adds the fields of a play-test. `people` may be NULL. */
void skrov_json_add_playtest(JsonObject *json, const SkrovPlaytest *playtest,
                             const SkrovPeople *people);

void skrov_json_set_medals(JsonObject *json, const SkrovMedals *medals);

/* Sets "testers" to the pilot who flies like a pack's testers, or to null for NULL. */
void skrov_json_set_testers(JsonObject *json, const SkrovPilot *pilot);
