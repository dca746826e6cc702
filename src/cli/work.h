/* Slow work, with a progress line on a terminal and Ctrl+C to cancel it. */
#pragma once

#include "base/progress.h"

typedef bool (*SkrovWorkFunc)(gpointer data, SkrovProgress *progress, GError **error);

/* Runs `work` on another thread and returns its result. The first Ctrl+C cancels `progress`, and
 * a second one ends the process. `label` is like "Loading". */
bool skrov_work_run(const char *label, SkrovWorkFunc work, gpointer data, GError **error);
