/* The ship at the start of a flight. */
#pragma once

#include "analysis/reach/objectives.h"
#include "level/pixels/stencil.h"
#include "level/scene.h"

/* The solid pixels that its hull lies on. */
SkrovStencil *skrov_start_find_overlap(const SkrovScene *scene);

/* One translated sentence about those; NULL if there are none. */
char *skrov_start_describe_overlap(const SkrovScene *scene);

/* Why the ship has no way to a goal, as a translated sentence: there is none, the start is blocked,
 * or the way is. */
char *skrov_start_describe_no_route(const SkrovScene *scene);

/* As skrov_start_describe_no_route(), but it names the objective or the door that is the cause. */
char *skrov_start_describe_cut_off(const SkrovScene *scene, SkrovCutOff cut_off);
