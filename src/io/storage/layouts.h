/* How each layout finds a level's files. Others use file-set.h. */
#pragma once

#include "file-set.h"
#include "io/luola/lev.h"

/* From name.png, name_masked.png or name.skrov.json.
 *
 * The mask and the settings file are the art's companions. They are found in any letter case, as
 * on Windows. If the art is a symbolic link they are looked for beside it, and then beside what it
 * leads to, which is also where new ones go. */
SkrovFileSet *skrov_file_set_new_standard(const char *path);

/* From any file that fits a pattern, the settings file or the folder. Any other path is taken for
 * the level's name. */
SkrovFileSet *skrov_file_set_new_by_patterns(const char *path, const SkrovGame *game);

/* With the images that `lev` names, if that is not NULL. */
SkrovFileSet *skrov_file_set_new_for_lev(const char *path, const SkrovLev *lev);

/* The same with the .lev that is at `path`, or that `path` is the settings file of; NULL if it is
 * neither. */
SkrovFileSet *skrov_file_set_find_lev(const char *path);

/* NULL unless `path` is named like a settings file. */
char *skrov_settings_path_dup_stem(const char *path);
