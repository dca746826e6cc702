/* Finding the files of a level in the standard format. */
#pragma once

#include "io/storage/file-set.h"

/* The level that name.png, name_masked.png or name.skrov.json belongs to.
 *
 * The mask and the settings file are the art's companions. They are found in any letter case, as on
 * Windows. If the art is a symbolic link they are looked for beside it, and then beside what it
 * leads to, which is also where new ones go. */
SkrovFileSet *skrov_file_set_new_standard(const char *path);
