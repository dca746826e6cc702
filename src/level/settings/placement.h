/* The room that an object takes, and how it follows pixels that are moved, turned or scaled. */
#pragma once

#include "object.h"

/* Takes (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy). It keeps the axes upright. */
typedef struct {
    double xx, xy, yx, yy, dx, dy;
} SkrovAffine;

static inline SkrovAffine skrov_affine_shift(double dx, double dy)
{
    return (SkrovAffine){1, 0, 0, 1, dx, dy};
}

/* The one map that does `first` and then `second`. */
SkrovAffine skrov_affine_then(SkrovAffine first, SkrovAffine second);

/* Carries the object's path along. Its box and its motion are flipped and turned, but only the box
 * of a door or a bonus is scaled, since those are made to fit the terrain. All of it stays within
 * what a file can hold. */
void skrov_level_object_transform(SkrovLevelObject *object, SkrovAffine map);

/* The role whose built-in picture it has. Any other sprite gives SKROV_ROLE_HAZARD. */
SkrovRole skrov_level_object_get_picture(const SkrovLevelObject *object);

/* As it is drawn: the picture of a role fills a box, and any other sprite keeps its size. */
SkrovVector skrov_level_object_get_size(const SkrovLevelObject *object);
