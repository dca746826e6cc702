/* Bringing a pack into a window of its own. */
#pragma once

#include "app/window/pack-window.h"
#include "app/window/window.h"

/* In the background. Its dialogs start from `model`, and its levels are opened through `open`. A
 * `window` that has not been shown is closed afterwards, unless there is an error to report. */
void skrov_open_pack(SkrovWindow *window, SkrovSettings *model, const char *path,
                     SkrovPackOpenFunc open);
/* Asks for a name, and makes a pack. With `generates` it first asks what levels to fill it with. */
void skrov_new_pack(SkrovWindow *window, SkrovSettings *model, bool generates,
                    SkrovPackOpenFunc open);
