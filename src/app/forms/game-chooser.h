/* A row that lists the games, with a button for any other profile. It signals "changed". */
#pragma once

#include "level/game/game.h"

#include <adwaita.h>

#define SKROV_TYPE_GAME_CHOOSER (skrov_game_chooser_get_type())
G_DECLARE_FINAL_TYPE(SkrovGameChooser, skrov_game_chooser, SKROV, GAME_CHOOSER, AdwComboRow)

/* Lists the games in the chooser. Call it only once. */
void skrov_game_chooser_fill(SkrovGameChooser *self, GSettings *preferences,
                             const SkrovGame *chosen);

void skrov_game_chooser_choose(SkrovGameChooser *self, const SkrovGame *game);

/* NULL until it is filled. */
const SkrovGame *skrov_game_chooser_get(SkrovGameChooser *self);
