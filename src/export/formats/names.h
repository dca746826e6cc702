/* The names that an export gives to its files. */
#pragma once

#include "io/pack-file.h"

GHashTable *skrov_taken_names_new(void);
/* `name`, or that with a number before its `ending` if `taken` has it in any letter case. */
char *skrov_take_free_name(GHashTable *taken, const char *name, const char *ending);

typedef struct {
    char *name;
    char *source; /* for a SkrovOutput, by which the next export knows who had the name */
} SkrovLevelName;

/* A SkrovLevelName for each level, no two alike, and the same however the pack is ordered. A level
 * keeps the name that it has among the SkrovOutputs `earlier`. `game` may be NULL. */
GArray *skrov_pack_name_levels(const SkrovPack *pack, const SkrovGame *game, const GArray *earlier);
