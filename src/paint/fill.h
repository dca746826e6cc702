/* The pixels that are like a given one, for filling and selecting. */
#pragma once

#include "level/level.h"
#include "level/pixels/stencil.h"

typedef enum {
    SKROV_MATCH_COLOUR, /* the same to the eye and to the game */
    SKROV_MATCH_CELL,   /* the same to the game */
} SkrovMatch;

/* Anywhere in the level. `seed` must be inside it. */
SkrovStencil *skrov_match_everywhere(const SkrovLevel *level, SkrovPoint seed, SkrovMatch match);

/* Only those that are joined to the seed by sides. */
SkrovStencil *skrov_match_joined(const SkrovLevel *level, SkrovPoint seed, SkrovMatch match);
