/* A file with a list of shapes, for `convert --shapes`. */
#pragma once

#include "level/level.h"

/* The file holds the list itself, or an object with the key "shapes", as a settings file does.
 * Every shape must be of a kind that the level can have. */
GPtrArray *skrov_shapes_file_load(const char *path, const SkrovLevel *level, GError **error);
