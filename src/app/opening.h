/* Bringing a level into a window: this one if nothing has been done in it, or else a new one. */
#pragma once

#include "app/window/window.h"

/* In the background. A built-in level opens as an untitled copy. `ship` may be NULL. */
void skrov_open_level(SkrovWindow *window, const char *path, const SkrovSprite *ship);

/* A level, or by its name a replay. */
void skrov_open_file(SkrovWindow *window, GFile *file);

void skrov_open_recovery(SkrovWindow *window, SkrovRecovery *recovery);

/* Takes a new level, and gives it the window's ship and rules. */
void skrov_open_untitled(SkrovWindow *window, SkrovLevel *level, const char *title, bool modified);

/* The window of `any`'s application in which a level is open, or NULL. */
SkrovWindow *skrov_find_window_with(SkrovWindow *any, const char *path);

/* Knows the files that any window of the application works with. */
SkrovOutputGuard *skrov_guard_open_files(SkrovWindow *any);
