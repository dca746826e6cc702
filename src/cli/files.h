/* Loading and saving as cancellable work with a progress line. */
#pragma once

#include "io/storage/storage.h"

SkrovDiskState *skrov_load_with_progress(const char *path, const SkrovGame *game_or_null,
                                         GError **error);
SkrovLevel *skrov_load_image_with_progress(const char *path, GError **error);

/* Says on standard error what the window would have asked about. */
bool skrov_save_with_progress(const SkrovLevel *level, SkrovSaveRequest request, GError **error);

/* Gives a level that has no settings those of the level that it is to replace: drawing a level anew
 * from its sketch must not cost it its ship, rules and objects. */
bool skrov_keep_settings_of_output(SkrovLevel *level, const SkrovSaveRequest *request,
                                   GError **error);

/* Whether saving `level` at `output` would replace its source, and with it art that a person made.
 */
bool skrov_loses_art_in_place(const SkrovLevel *level, const char *output,
                              const SkrovDiskState *source);

/* Says on standard error if a PNG was written under a name that promises something else. */
void skrov_warn_unless_named_png(const char *path);
