/* Giving a level the look of a theme, and keeping it up as the terrain changes. The picture depends
 * only on the terrain and the settings, never on the edits that led to them. */
#pragma once

#include "level/pixels/patch.h"

/* Fails for a game whose one image has no pixel that may be given any colour. */
bool skrov_level_check_dressable(const SkrovLevel *level, GError **error);

/* With all its art replaced, in the masked form if its game loads that. */
SkrovLevel *skrov_level_new_dressed(const SkrovLevel *level, SkrovDressing look,
                                    SkrovProgress *progress, GError **error);

/* Whether the level is dressed in this theme already. */
bool skrov_level_wears(const SkrovLevel *level, const SkrovTheme *theme);
/* With another seed, rim or edition for the theme that it wears. skrov_level_redress() then draws
 * that, and keeps the art by hand. */
SkrovLevel *skrov_level_new_adjusted(const SkrovLevel *level, SkrovDressing look);

/* What the look asks for after an edit within `edited`, which may be NULL for all of the level. Art
 * by hand stays. It is empty for a level that is not dressed. */
SkrovPatch *skrov_patch_new_dressed(const SkrovLevel *level, const SkrovStencil *edited);

/* What the look asks for after the level's decor has changed from `old`. A sign that is new, or has
 * moved, takes the place of any art by hand under it. */
SkrovPatch *skrov_patch_new_decorated(const SkrovLevel *level, const SkrovDecor *old);

/* Redraws the look after an edit within `edited`, or everywhere for NULL, in a level that has no
 * history. */
void skrov_level_redress(SkrovLevel *level, const SkrovStencil *edited);

/* Takes all art that the theme would not have drawn as painted by hand. */
void skrov_level_find_art_by_hand(SkrovLevel *level);

/* Adds to the art by hand what another program has painted on the mask, and not on the art. */
void skrov_level_find_mask_by_hand(SkrovLevel *level);
