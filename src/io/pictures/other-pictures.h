/* Pictures that are no PNG, which gdk-pixbuf reads. Each becomes a level in the single form. */
#pragma once

#include "level/level.h"

/* Whether the file is a picture that can be read, but no PNG. */
bool skrov_picture_file_is_other_format(const char *path);

/* Reads such a picture, and turns it the way up that it says. */
SkrovLevel *skrov_picture_load_other_format(const char *path, GError **error);

/* Reads a JPEG as it is stored, whichever way up it says it is. `name` is for messages. */
SkrovLevel *skrov_picture_decode_jpeg(GBytes *jpeg, const char *name, GError **error);

/* Fails if a side of the picture at `path` is longer than the limit. */
bool skrov_picture_check_sides(SkrovPoint size, int32_t limit, const char *path, GError **error);
