/* Reads any picture: a PNG exactly, and other formats through gdk-pixbuf. */
#pragma once

#include "level/level.h"

/* Whether the file is a picture that can be read, but no PNG. */
bool skrov_picture_file_is_other_format(const char *path);

/* As a level in the single form, whatever the file's name and neighbours. */
SkrovLevel *skrov_picture_file_load(const char *path, SkrovProgress *progress, GError **error);

/* As it is stored, whichever way up it says it is. `name` is for messages. */
SkrovLevel *skrov_picture_decode_jpeg(GBytes *jpeg, const char *name, GError **error);

/* These refuse a side longer than SKROV_MAX_TEXTURE_SIDE. `name` is for the message. */
SkrovTexture *skrov_texture_load_png(const char *path, GError **error);
SkrovTexture *skrov_texture_new_from_picture(const SkrovLevel *picture, const char *name,
                                             GError **error);
