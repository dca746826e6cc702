/* PNG files for other programs: 8 bits a sample, with no palette and no chunk that alters a colour.
 */
#pragma once

#include "base/progress.h"
#include "level/pixels/pixel.h"

#include <stdio.h>

typedef struct {
    SkrovPoint size;
    void (*read_row)(int32_t y, SkrovPixel *row, gconstpointer data);
    gconstpointer data;
    bool is_opaque; /* so it is written as RGB, and not as RGBA */
    const SkrovProgress *progress;
} SkrovPlainPng;

/* A SkrovWriteFunc for a SkrovPlainPng. */
bool skrov_png_write_plain(FILE *file, const char *path, gconstpointer image, GError **error);
