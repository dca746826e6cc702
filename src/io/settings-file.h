/* Settings as the text of name.skrov.json. Sprites are found relative to `path`, which also names
 * the file in messages. */
#pragma once

#include "level/settings.h"

enum {
    SKROV_SETTINGS_VERSION = 1
};

#define SKROV_DEFAULT_SETTINGS_TEXT "{\n  \"version\": 1\n}\n"

/* Loads the sprites too. One that cannot be used is no error: see SkrovSprite's `problem`. */
SkrovSettings *skrov_settings_parse(const char *text, const char *path, GError **error);

/* The defaults if there is no such file. */
SkrovSettings *skrov_settings_load(const char *path, GError **error);

/* Leaves out what equals the defaults. NULL if nothing is left, and so no file is needed. */
char *skrov_settings_format(const SkrovSettings *settings, const char *path);

/* Fails if a sprite's path is not text that JSON can hold. */
bool skrov_settings_check_paths(const SkrovSettings *settings, const char *path, GError **error);
