/* A mission in a level whose game does not load objects. */
#pragma once

#include "settings.h"

/* Whether flights leave out all the objects, so that the verdict is the game's. A game that has no
 * goal has no verdict of its own, so there the mission counts, as a trial course. */
static inline bool skrov_settings_ignore_mission(const SkrovSettings *settings)
{
    return !settings->game->reads_settings && (settings->game->cells & SKROV_CELL_GOAL) &&
           skrov_settings_have_mission(settings);
}

/* The translated sentence that says which of those two it is; NULL if there is no mission, or the
 * game loads it. */
char *skrov_settings_dup_mission_caveat(const SkrovSettings *settings);

/* Takes a verdict, and gives it back with that sentence first. */
char *skrov_settings_qualify_verdict(const SkrovSettings *settings, char *verdict);
