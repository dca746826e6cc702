/* The built-in themes, which are drawn by code. A new one is a file here and a row in themes.c. */
#pragma once

#include "level/game/theme.h"

typedef struct {
    const char *id, *name; /* the name is to be translated */
    void (*draw)(SkrovThemeArt *art);
} SkrovBuiltinTheme;

/* Ends with a row that has no id. */
extern const SkrovBuiltinTheme skrov_builtin_themes[];

/* It lasts as long as the program. NULL if there is none of that id, in any case. */
const SkrovTheme *skrov_theme_find_builtin(const char *id);

/* Gives a theme that names no interior what hangs from its ceilings outside. */
void skrov_theme_art_make_interior(SkrovThemeArt *art);

/* Gives an interior that has no sky a dim one, and unless it has a backdrop, a cave in the colours
 * of the theme's rock. */
void skrov_theme_art_make_back_wall(SkrovThemeArt *art);
