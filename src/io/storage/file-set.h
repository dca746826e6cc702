/* The names of a level's files, which all follow from any one of them.
 *
 * The mask and the settings file are the art's companions. They are found in any letter case, as
 * on Windows. If the art is a symbolic link they are looked for beside it, and then beside what it
 * leads to, which is also where new ones go. */
#pragma once

#include "io/file.h"
#include "level/pixel.h"

typedef enum {
    SKROV_PART_ART = SKROV_LAYER_ART,
    SKROV_PART_MASK = SKROV_LAYER_MASK,
    SKROV_PART_SETTINGS,
    SKROV_N_PARTS,
} SkrovPart;

typedef struct {
    char *paths[SKROV_N_PARTS];
    /* The file that would be found instead if this one were removed; mostly NULL. */
    char *fallbacks[SKROV_N_PARTS];
    /* The art of another level that has the better claim to this file, as name.png has against
     * name.PNG; mostly NULL. */
    char *other_owners[SKROV_N_PARTS];
} SkrovFileSet;

/* From name.png, name_masked.png or name.skrov.json. The files need not exist. */
SkrovFileSet *skrov_file_set_new(const char *path);

/* With the companions right beside `art`, even if that is a link. */
SkrovFileSet *skrov_file_set_new_beside(const char *art);

void skrov_file_set_free(SkrovFileSet *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovFileSet, skrov_file_set_free)

/* Whether every part of one is in the same place as that of the other. */
bool skrov_file_sets_equal(const SkrovFileSet *a, const SkrovFileSet *b);

/* Whether two paths lead to the same level. */
bool skrov_paths_same_level(const char *a, const char *b);
