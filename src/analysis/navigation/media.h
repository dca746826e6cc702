/* What the swept model's materials mean for finding a way. */
#pragma once

#include "nav-grid.h"

/* Fills in the grid's `efforts` and `stops`. */
void skrov_nav_grid_add_media(SkrovNavGrid *grid, const SkrovScene *scene,
                              const SkrovProgress *progress);
