/* The built-in games. */
#pragma once

#include "game.h"

#define SKROV_LUOLA "luola"

typedef struct {
    const char *id, *name;
    void (*describe)(SkrovGame *game);
} SkrovBuiltinGame;

/* In the order in which they are offered. Ends with a row that has no id. */
extern const SkrovBuiltinGame skrov_builtin_games[];

/* What a level has that names no game: the standard colours, in either form, with no limits. It
 * lasts as long as the program. */
const SkrovGame *skrov_no_game(void);

/* Not yet finished, so that a level's own file can amend it. NULL if there is none of that id. */
SkrovGame *skrov_game_new_builtin(const char *id);
