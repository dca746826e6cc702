/* Settings as the text of name.skrov.json. Sprites are found relative to `path`, which also names
 * the file in messages. */
#pragma once

#include "level/settings.h"

enum {
    /* Written only with a game or the swept model, which the first version's readers would miss. */
    SKROV_NEWEST_SETTINGS_VERSION = 2
};

#define SKROV_DEFAULT_SETTINGS_TEXT "{\n  \"version\": 1\n}\n"

/* Loads the sprites too. One that cannot be used is no error: see SkrovSprite's `problem`. */
SkrovSettings *skrov_settings_parse(const char *text, const char *path, GError **error);

/* The defaults if there is no such file. */
SkrovSettings *skrov_settings_load(const char *path, GError **error);

/* The same with this game, if it is not NULL, instead of any that the file names. */
SkrovSettings *skrov_settings_parse_for_game(const char *text, const char *path,
                                             const SkrovGame *game, GError **error);
SkrovSettings *skrov_settings_load_for_game(const char *path, const SkrovGame *game,
                                            GError **error);

/* The game of a settings file, without the rest. It may be NULL if the file names none. */
SkrovGame *skrov_settings_peek_game(const char *path);

/* Leaves out what equals the defaults. NULL if nothing is left, and so no file is needed. */
char *skrov_settings_format(const SkrovSettings *settings, const char *path);

/* The same for a level whose own files say what its game is. */
char *skrov_settings_format_without_game(const SkrovSettings *settings, const char *path);

/* Fails if a sprite's or the profile's path is not text that JSON can hold. */
bool skrov_settings_check_paths(const SkrovSettings *settings, const char *path, GError **error);
