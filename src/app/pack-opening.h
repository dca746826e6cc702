/* Bringing a pack into a window of its own. */
#pragma once

#include "app/window/pack-window.h"
#include "app/window/window.h"

/* In the background. Its levels are opened through `open`. A `window` that has not been shown is
 * closed afterwards, unless there is an error to report. */
void skrov_open_pack(SkrovWindow *window, const char *path, SkrovPackOpenFunc open);
/* Asks for a name, and makes an empty pack. With `generates` it goes on to ask for its levels. */
void skrov_new_pack(SkrovWindow *window, bool generates, SkrovPackOpenFunc open);
