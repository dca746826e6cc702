#pragma once

#include "analysis/playtest/people.h"

/* `people` may be NULL. */
void skrov_print_playtest(const SkrovPlaytest *playtest, const SkrovPeople *people, bool as_json);
