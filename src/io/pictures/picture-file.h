/* Reads any picture: a PNG exactly, and other formats through gdk-pixbuf. */
#pragma once

#include "other-pictures.h"

/* Reads a picture in any format as a level in the single form, whatever its name and neighbours. */
SkrovLevel *skrov_picture_file_load(const char *path, SkrovProgress *progress, GError **error);

/* Reads a PNG file as a level in the single form. */
SkrovLevel *skrov_png_load(const char *path, SkrovProgress *progress, GError **error);
/* Reads PNG data as a level in the single form. `name` is for messages. */
SkrovLevel *skrov_png_decode(GBytes *png, const char *name, GError **error);
/* Reads one or two PNG files as a level with these settings. */
SkrovLevel *skrov_png_load_pair(const char *art, const char *mask_or_null,
                                const SkrovSettings *settings, SkrovProgress *progress,
                                GError **error);

/* A texture's sides may be at most SKROV_MAX_TEXTURE_SIDE. `name` is for the message. */
SkrovTexture *skrov_texture_load_png(const char *path, GError **error);
SkrovTexture *skrov_texture_new_from_picture(const SkrovLevel *picture, const char *name,
                                             GError **error);
