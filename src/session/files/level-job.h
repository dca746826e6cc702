/* Changes to a whole level, made in the background. */
#pragma once

#include "session/session.h"

/* On another thread. */
typedef SkrovLevel *(*SkrovLevelChangeFunc)(const SkrovLevel *level, gconstpointer data,
                                            SkrovProgress *progress, GError **error);

/* Puts the result in as one undo step, unless the level was edited meanwhile. Takes `data`, unless
 * `free_data` is NULL. */
void skrov_session_change_level(SkrovSession *session, const char *label,
                                SkrovLevelChangeFunc change, gpointer data,
                                GDestroyNotify free_data);

/* Replaces all the art. With no theme, every kind gets its flat colour. */
void skrov_session_dress(SkrovSession *session, SkrovDressing look);

/* Repaints the terrain with the game's kinds. */
void skrov_session_repaint_for_game(SkrovSession *session, const SkrovGame *game);

/* Reads the level's files anew as the game's. That too can be undone. */
void skrov_session_reread_as_game(SkrovSession *session, const SkrovGame *game);
