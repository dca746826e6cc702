/* What is to be dressed, as rectangles that share no tile. */
#pragma once

#include "picture.h"

enum {
    SKROV_DRESSING_FOR_A_THREAD = 40000 /* pixels; fewer, as of a dab, are not worth one */
};

/* SkrovRect, for all that may look different after an edit within `edited`; or for all of the level
 * if that is NULL. Of `job` it needs no area. */
GArray *skrov_list_areas_to_dress(const SkrovDressedArea *job, const SkrovStencil *edited);
