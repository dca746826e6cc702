/* The pictures of the roles, drawn at any size and in each state. The built-in sprites of the same
 * names are these pictures at rest. */
#pragma once

#include "colour.h"

typedef struct {
    SkrovRole role; /* not a hazard, which has only sprites */
    float width, height;
    bool is_done; /* an open door, a thrown switch, a passed checkpoint or a bonus that counted */
    bool is_next, is_finish; /* of a checkpoint */
} SkrovRoleArt;

/* Fills a rectangle of that size round the origin. */
void skrov_role_art_draw(cairo_t *cr, const SkrovRoleArt *art);

/* The colour by which a role is known, in its picture and its labels. */
SkrovColour skrov_role_get_colour(SkrovRole role);
