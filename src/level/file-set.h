/* The names of a level's files, which all follow from any one of them. */
#pragma once

#include "file.h"
#include "pixel.h"

typedef enum {
    SKROV_PART_ART = SKROV_LAYER_ART,
    SKROV_PART_MASK = SKROV_LAYER_MASK,
    SKROV_PART_SETTINGS,
    SKROV_N_PARTS,
} SkrovPart;

typedef struct {
    char *paths[SKROV_N_PARTS];
} SkrovFileSet;

/* From name.png, name_masked.png or name.skrov.json. The files need not exist. */
SkrovFileSet *skrov_file_set_new(const char *path);
void skrov_file_set_free(SkrovFileSet *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovFileSet, skrov_file_set_free)

/* Whether the name ends in ".png", in any case. */
bool skrov_path_is_png(const char *path);

/* The path without that ending. */
char *skrov_path_stem(const char *path);

/* Whether two paths lead to the same level. */
bool skrov_paths_same_level(const char *a, const char *b);
