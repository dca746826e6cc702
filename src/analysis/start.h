/* The ship at the start of a flight. */
#pragma once

#include "level/scene.h"
#include "level/stencil.h"

/* The solid pixels that its hull lies on. */
SkrovStencil *skrov_start_find_overlap(const SkrovScene *scene);

/* One translated sentence about those; NULL if there are none. */
char *skrov_start_describe_overlap(const SkrovScene *scene);
