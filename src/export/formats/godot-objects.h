/* A level's objects and their paths, in a Godot scene. */
#pragma once

#include "godot-scene.h"

/* Writes a Curve2D resource for each path. They must come before the scene's first node. */
void skrov_godot_put_curves(const SkrovGodotScene *scene);

/* Writes the nodes Objects and Paths, where there are any. The sprites' textures have ids in a row,
 * from `first_texture`. Fails only when cancelled. */
bool skrov_godot_put_objects(const SkrovGodotScene *scene, GPtrArray *sprites, guint first_texture,
                             GError **error);
