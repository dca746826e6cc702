/* The built-in levels that are dressed. Each is made of a plain one when it is opened. */
#pragma once

#include "level/level.h"

typedef struct {
    const char *path, *plain_path;
    const char *theme;
    int32_t seed;
    const char *game;            /* NULL if it rests on what no built-in game loads */
    const char *title, *summary; /* to be translated */
} SkrovSample;

/* Ends with a row that has no path. Those that are only in the sample pack come last, and have no
 * summary. */
extern const SkrovSample skrov_samples[];

/* NULL if there is none at that path. */
const SkrovSample *skrov_sample_find(const char *path);

SkrovLevel *skrov_sample_dress(const SkrovSample *sample, const SkrovLevel *plain,
                               SkrovProgress *progress, GError **error);
