/* What is done with all the keys of the settings at once. */
#pragma once

#include "keys.h"

/* Reads every key but the version and the game, and keeps those that it does not know. */
bool skrov_settings_read_keys(SkrovSettings *settings, const SkrovJsonScope *root,
                              const SkrovNamedFiles *files);

/* Adds every key but the version and the game, unless it has its default value. */
void skrov_settings_write_keys(const SkrovSettings *settings, JsonObject *root,
                               const SkrovNamedFiles *files);

/* A hash of all that a flight depends on: the terrain, the ship, the rules and the objects. */
char *skrov_level_dup_flight_hash(const SkrovLevel *level);
