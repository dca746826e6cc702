/* How far a place is from an object, to judge by the box round its body. */
#pragma once

#include "geometry.h"
#include "level/scene.h"

static inline SkrovVector skrov_object_get_half_size(const SkrovObject *object)
{
    return skrov_body_get_half_size(object->hull, object->body);
}

/* From a box round the origin; negative inside it. */
static inline float skrov_box_measure_distance(SkrovVector half_size, SkrovVector at)
{
    SkrovVector out = {fabsf(at.x) - half_size.x, fabsf(at.y) - half_size.y};
    return out.x > 0 && out.y > 0 ? vector_length(out) : MAX(out.x, out.y);
}

/* From all that the object may cover as it turns. `off` is from its centre. */
static inline float skrov_object_measure_gap(const SkrovObject *object, SkrovVector off)
{
    SkrovVector half_size = skrov_object_get_half_size(object);
    return object->spin != 0 ? vector_length(off) - vector_length(half_size)
                             : skrov_box_measure_distance(half_size, off);
}

/* Whether it is a hazard or a door that goes along a path, so that one can learn when to pass. */
static inline bool skrov_object_patrols(const SkrovObject *object)
{
    bool is_door = object->behaviour && object->behaviour->role == SKROV_ROLE_DOOR;
    return object->path && (is_door || skrov_object_hinders(object)) && skrov_object_moves(object);
}
