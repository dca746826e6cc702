#pragma once

#include "level/level.h"

#include <stdio.h>

typedef struct {
    const SkrovLevel *level;
    SkrovLayer layer;
    SkrovProgress *progress;
} SkrovPngJob;

/* A SkrovWriteFunc for a SkrovPngJob. Writes the layer's exact pixels with the palette and the
 * chunks that its file had. */
bool skrov_png_write(FILE *file, const char *path, gconstpointer job, GError **error);

/* A layer as PNG data in memory. `name` is for messages. */
GBytes *skrov_png_encode(const SkrovPngJob *job, const char *name, GError **error);
