/* The ship at the start of a flight. */
#pragma once

#include "level/pixels/stencil.h"
#include "level/scene.h"

/* The solid pixels that its hull lies on. */
SkrovStencil *skrov_start_find_overlap(const SkrovScene *scene);

/* One translated sentence about those; NULL if there are none. */
char *skrov_start_describe_overlap(const SkrovScene *scene);

/* Why the ship has no way to a goal, as a translated sentence: there is none, the start is blocked,
 * or the way is. */
char *skrov_start_describe_no_route(const SkrovScene *scene);
