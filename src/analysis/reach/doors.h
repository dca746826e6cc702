/* The doors that stand in the way until a switch opens them. */
#pragma once

#include "level/pixels/stencil.h"
#include "level/scene.h"

/* The channels of the doors that stay in their place and never open by themselves. */
uint64_t skrov_scene_find_locked_doors(const SkrovScene *scene);

/* Whether an object is a door with one of these channels. */
static inline bool skrov_scene_is_door(const SkrovScene *scene, size_t object, uint64_t channels)
{
    return scene->behaviours[object].role == SKROV_ROLE_DOOR &&
           (scene->behaviours[object].channels & channels);
}

/* The pixels of those doors; NULL if there are none. */
SkrovStencil *skrov_scene_new_door_walls(const SkrovScene *scene, uint64_t channels);

/* A door meets the ship's body. This is the hull of a body that is a box; NULL for any other. */
SkrovHull *skrov_scene_new_body_hull(const SkrovScene *scene);
