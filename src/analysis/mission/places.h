/* The cells of a nav grid in which the ship does something. Each is a GArray of SkrovLandings, by
 * their cells. */
#pragma once

#include "analysis/navigation/nav-grid.h"

/* Where it starts. */
GArray *skrov_places_new_start(const SkrovScene *scene, const SkrovNavGrid *grid);

/* Where it surely touches an object, or failing that where it may. */
GArray *skrov_places_new_touching(const SkrovScene *scene, const SkrovNavGrid *grid, size_t object);

/* Where it lands on the goal, with all the bonuses that are wanted. */
GArray *skrov_places_new_landing(const SkrovScene *scene, const SkrovNavGrid *grid);
