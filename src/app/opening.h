/* Bringing a level into a window: this one if nothing has been done in it, or else a new one. */
#pragma once

#include "app/window/window.h"

/* A window with an untitled level, and the actions that open others. */
SkrovWindow *skrov_open_window(GtkApplication *application, GSettings *preferences);

/* In the background. A built-in level opens as an untitled copy, and a pack in a window of its own.
 * `game` and `ship` may be NULL. */
void skrov_open_level(SkrovWindow *window, const char *path, const SkrovGame *game,
                      const SkrovSprite *ship);

/* Shows a recovered document, whose file may be open already. */
void skrov_open_recovered(SkrovWindow *window, SkrovDocument *document, SkrovRecovery *recovery);
