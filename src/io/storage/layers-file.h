/* name.skrov.layers, which holds what a level's shapes hide. See docs/formats.md.
 *
 * It also records the kind of every pixel as it was saved. Whatever differs from that when the
 * level is read has been painted by another program, and is kept on top of the shapes. */
#pragma once

#include "level/level.h"

/* The level must have layers. */
GBytes *skrov_layers_file_format(const SkrovLevel *level);

GBytes *skrov_layers_file_read(const char *path, GError **error);

/* Gives a level that has just been read its layers. `path` is for the message. Fails with
 * SKROV_ERROR_INVALID if the file is damaged or does not fit the images, and with
 * SKROV_ERROR_TOO_LARGE if a newer Skrov wrote it. The level then stays as it was. */
bool skrov_layers_file_parse(SkrovLevel *level, GBytes *bytes, const char *path, GError **error);
