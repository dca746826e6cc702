/* How well a box body stands for a sprite. */
#pragma once

#include "physics/skrov-physics.h"

/* Areas, in pixels. One that the box's side cuts counts in part. */
typedef struct {
    double opaque, box;
    double missed; /* opaque, but outside the box */
    double air;    /* inside the box, but not opaque */
} SkrovBoxFit;

SkrovBoxFit skrov_box_fit_measure(const SkrovHull *hull, SkrovBody box);

/* The smallest box, centred on the sprite as all are, that holds every opaque pixel. */
SkrovBody skrov_box_fit_to_hull(const SkrovHull *hull);
