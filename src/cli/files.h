/* level/storage.h as cancellable work with a progress line. */
#pragma once

#include "level/storage.h"

SkrovStored *skrov_load_with_progress(const char *path, GError **error);
SkrovLevel *skrov_load_image_with_progress(const char *path, GError **error);

/* `previous` may be NULL. Notes on standard error what the window would have asked about. */
bool skrov_save_with_progress(const SkrovLevel *level, const char *path,
                              const SkrovStored *previous, GError **error);
