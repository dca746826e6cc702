/* Giving a level the look of a theme, and keeping it up as the terrain changes. The picture depends
 * only on the terrain nearby, the level's height, the theme and the seed. */
#pragma once

#include "level/patch.h"

/* Fails for a game whose one image has no pixel that may be given any colour. */
bool skrov_level_check_dressable(const SkrovLevel *level, GError **error);

/* With all its art replaced, in the masked form if its game loads that. */
SkrovLevel *skrov_level_new_dressed(const SkrovLevel *level, SkrovDressing look,
                                    SkrovProgress *progress, GError **error);

/* What the look asks for after an edit within `edited`, which may be NULL for all of the level. Art
 * by hand stays. It is empty for a level that is not dressed. */
SkrovPatch *skrov_patch_new_dressed(const SkrovLevel *level, const SkrovStencil *edited);

/* The same for a level that has no history. */
void skrov_level_redress(SkrovLevel *level, const SkrovStencil *edited);

/* Takes all art that the theme would not have drawn as painted by hand. */
void skrov_level_find_art_by_hand(SkrovLevel *level);
