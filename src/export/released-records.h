/* How Skrov 0.1 marked what it had exported, before there was one record for all outputs. Those
 * files are still Skrov's to replace. */
#pragma once

#include "base/error.h"

/* Whether a picture has the private chunk skEX, which editors drop when they change the pixels. */
bool skrov_released_picture_is_unchanged(const char *path);

/* The checksums in a folder's .skrov-export, as a set of strings. */
GHashTable *skrov_released_folder_read(const char *folder);
/* Whether a file is among them. `source` is the path or the name of what was exported. */
bool skrov_released_folder_has(GHashTable *checksums, const char *source, const char *path);
