#pragma once

#include "level/level.h"

#include <stdio.h>

typedef struct {
    const SkrovLevel *level;
    SkrovLayer layer;
    SkrovProgress *progress;
} SkrovPngJob;

/* A SkrovWriteFunc for a SkrovPngJob. Writes the layer's exact pixels in 8 bits, with the chunks
 * that its file had. */
bool skrov_png_write(FILE *file, const char *path, gconstpointer job, GError **error);
