/* Converting a level between the single and the masked form, and between games. */
#pragma once

#include "level/level.h"

/* Keeps what is solid, pad and goal, the spawn and the settings. Fails only by being cancelled. */
SkrovLevel *skrov_level_convert(const SkrovLevel *level, SkrovForm form, SkrovProgress *progress,
                                GError **error);

/* What that would lose, as translated sentences; none if it loses nothing. */
GStrv skrov_level_preview_conversion(const SkrovLevel *level, SkrovForm form);

/* Not where a profile says how many images a level has. */
bool skrov_level_can_take_form(const SkrovLevel *level, SkrovForm form);

/* The terrain image by itself, as a picture with no game. */
SkrovLevel *skrov_level_new_terrain_picture(const SkrovLevel *level);

/* A copy whose terrain is repainted in another game's kinds, in a form that the game loads. */
SkrovLevel *skrov_level_new_for_game(const SkrovLevel *level, const SkrovGame *game,
                                     SkrovProgress *progress, GError **error);

/* The form that skrov_level_new_for_game() gives the level. */
SkrovForm skrov_level_choose_form_for_game(const SkrovLevel *level, const SkrovGame *game);
/* What would change for a ship, or be lost, if the level were repainted for a game in this form, as
 * translated sentences. */
GStrv skrov_level_preview_game(const SkrovLevel *level, const SkrovGame *game, SkrovForm form);

/* A copy in which dressed walls are black throughout, as any other form or game needs them. */
SkrovLevel *skrov_level_new_with_black_walls(const SkrovLevel *level);
