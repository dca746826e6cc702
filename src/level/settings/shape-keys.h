/* A list of shapes as JSON, in a settings file or by itself. */
#pragma once

#include "keys.h"
#include "level/shapes/shape-list.h"

/* Reads `list`, which was the key "shapes" of `scope`. With a level, it also refuses a kind that
 * the level cannot have. */
GPtrArray *skrov_shapes_read(const SkrovJsonScope *scope, JsonNode *list,
                             const SkrovLevel *level_or_null);

JsonArray *skrov_shapes_to_json(const GPtrArray *shapes);

/* The keys that a shape of this type may have. */
SkrovKeyNames skrov_shape_names(SkrovShapeType type);
