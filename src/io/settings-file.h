/* Settings as the text of name.skrov.json. Sprites are found relative to `path`, which also names
 * the file in messages. */
#pragma once

#include "level/settings/keys.h"

enum {
    /* Written only with a game or the swept model, which the first version's readers would miss. */
    SKROV_NEWEST_SETTINGS_VERSION = 3
};

#define SKROV_DEFAULT_SETTINGS_TEXT "{\n  \"version\": 1\n}\n"

/* Tells settings of the ship.png beside their file, which in some games is then the ship. */
void skrov_settings_look_for_ship(SkrovSettings *settings, const char *path);
/* The settings of a level that has no settings file at `path`. `game` may be NULL. */
SkrovSettings *skrov_settings_new_at(const char *path, const SkrovGame *game);
/* Reads settings from text, with `game` instead of any that it names, unless that is NULL. A sprite
 * that cannot be used is no error: see SkrovSprite's `problem`. */
SkrovSettings *skrov_settings_parse_for_game(const char *text, const char *path,
                                             const SkrovGame *game, GError **error);

/* Reads a settings file, or gives the defaults if there is no such file. */
SkrovSettings *skrov_settings_load(const char *path, GError **error);
/* Reads a settings file with `game` instead of any that it names, unless that is NULL. */
SkrovSettings *skrov_settings_load_for_game(const char *path, const SkrovGame *game,
                                            GError **error);

/* The game of a settings file, without the rest. It may be NULL if the file names none. */
SkrovGame *skrov_settings_peek_game(const char *path);

/* Leaves out what equals the defaults. NULL if nothing is left, and so no file is needed. */
char *skrov_settings_format(const SkrovSettings *settings, const char *path);

/* The settings as text, for a level whose own files say what its game is. NULL if none is
 * needed. */
char *skrov_settings_format_without_game(const SkrovSettings *settings, const char *path);

/* How a file at `path` names sprites and themes. It cannot load any. */
SkrovNamedFiles skrov_named_files_at(const char *path);

/* Fails if a sprite's or the profile's path is not text that JSON can hold. */
bool skrov_settings_check_paths(const SkrovSettings *settings, const char *path, GError **error);
