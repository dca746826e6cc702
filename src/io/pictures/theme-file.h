/* A theme of the designer's own: a folder with theme.json and its pictures. */
#pragma once

#include "io/file.h"
#include "level/game/theme.h"

/* A built-in theme by its name, or else the path of a folder or of its theme.json. */
SkrovTheme *skrov_theme_load(const char *name, GError **error);

/* Never fails: a theme that cannot be used gets a `problem`, which keeps its path in the settings.
 */
SkrovTheme *skrov_theme_load_or_stand_in(const char *path);
