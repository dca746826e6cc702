/* The parts of Luola's row in the table of formats. SkrovLevelFormat says what each does. */
#pragma once

#include "io/formats/format.h"
#include "lev.h"

/* The level at `path`, with the images that `lev` names if that is not NULL. */
SkrovFileSet *skrov_luola_new_file_set(const char *path, const SkrovLev *lev);
SkrovFileSet *skrov_luola_claim(const char *path);

void skrov_luola_plan_files(SkrovSavePlan *plan);
void skrov_luola_plan_steps(SkrovSavePlan *plan);
bool skrov_luola_check_steps(const SkrovSavePlan *plan, GError **error);
GBytes *skrov_luola_format_part(const SkrovSavePlan *plan, SkrovPart part, GError **error);
