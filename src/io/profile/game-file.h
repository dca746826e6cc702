/* A game's profile as the text of name.skrov-game.json. */
#pragma once

#include "io/file.h"
#include "level/game/game.h"
#include "level/settings/settings.h"

#define SKROV_GAME_ENDING ".skrov-game.json"
#define SKROV_NAME_FIELD "{name}"

/* The ship is found relative to `path`, which also names the file in messages. */
SkrovGame *skrov_game_parse(const char *text, const char *path, GError **error);

/* A built-in game by its name, or else a profile by its path. */
SkrovGame *skrov_game_load(const char *name, GError **error);

/* Never fails: a profile that cannot be used gives a game with a `problem`, in which nothing can be
 * painted. That keeps its path in the settings until the file is mended. */
SkrovGame *skrov_game_load_or_stand_in(const char *path);

/* Writes a level's rules into its game's profile, which loses its comments, and returns that anew.
 * Fails if another program has changed the profile. */
SkrovGame *skrov_game_save_rules(const SkrovSettings *settings, GError **error);
