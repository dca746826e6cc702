/* Bringing a level into a window: this one if nothing has been done in it, and otherwise a new one.
 */
#pragma once

#include "window.h"

/* In the background. A built-in level opens as an untitled copy. `ship` may be NULL. */
void skrov_open_level(SkrovWindow *window, const char *path, const SkrovSprite *ship);

/* A level, or by its name a replay. */
void skrov_open_file(SkrovWindow *window, GFile *file);

void skrov_open_recovery(SkrovWindow *window, SkrovRecovery *recovery);

/* Returns the window that shows it. */
SkrovWindow *skrov_open_document(SkrovWindow *window, SkrovDocument *document,
                                 SkrovRecovery *recovery_or_null);
