/* The list of kinds in a game's profile. */
#pragma once

#include "level/game/game.h"
#include "level/settings/scope.h"

/* Reads "kinds" and "other". */
bool skrov_scope_read_kinds(const SkrovJsonScope *root, SkrovGame *game);

/* Reads "7" or "19-255". */
bool skrov_parse_index_range(const char *text, uint8_t *first, uint8_t *last);
