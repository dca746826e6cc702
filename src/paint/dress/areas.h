/* What is to be dressed, as at most one rectangle in each square block of a level. */
#pragma once

#include "picture.h"

/* SkrovRect, for all that may look different after an edit within `edited`; or for all of the level
 * if that is NULL. Of `job` it needs no area. */
GArray *skrov_list_areas_to_dress(const SkrovDressedArea *job, const SkrovStencil *edited);
