/* A list of games, with a button for any other profile. It signals "changed". */
#pragma once

#include "level/game/game.h"

#include <gtk/gtk.h>

#define SKROV_TYPE_GAME_CHOOSER (skrov_game_chooser_get_type())
G_DECLARE_FINAL_TYPE(SkrovGameChooser, skrov_game_chooser, SKROV, GAME_CHOOSER, GtkBox)

/* Lists the games in the chooser. Call it only once. */
void skrov_game_chooser_fill(SkrovGameChooser *self, GSettings *preferences,
                             const SkrovGame *chosen);

/* NULL until it is filled. */
const SkrovGame *skrov_game_chooser_get(SkrovGameChooser *self);
