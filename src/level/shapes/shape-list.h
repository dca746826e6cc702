/* A level's shapes, the lowest first: a GPtrArray of SkrovLevelShapes. A list that settings hold is
 * shared and never changes. */
#pragma once

#include "shape.h"

enum {
    SKROV_MAX_SHAPES = 2000,
    SKROV_MAX_POINTS_OF_SHAPES = 50000,
    SKROV_MAX_LENGTH_OF_SHAPES = 4000000,
};

/* It owns a reference to each shape that is put in it. */
GPtrArray *skrov_shapes_new(void);
GPtrArray *skrov_shapes_copy(const GPtrArray *shapes);

/* Adding and replacing take over the caller's reference. */
void skrov_shapes_add(GPtrArray *shapes, const SkrovLevelShape *shape);
void skrov_shapes_replace(GPtrArray *shapes, size_t index, const SkrovLevelShape *shape);

bool skrov_shapes_equal(const GPtrArray *a, const GPtrArray *b);

/* Fails if there is more than a file may hold. `path` is for the message, and may be NULL. */
bool skrov_shapes_check_limits(const GPtrArray *shapes, const char *path, GError **error);

/* The index of the pad that carries the spawn, or -1. */
int32_t skrov_shapes_find_spawn(const GPtrArray *shapes);

/* Afterwards no pad carries the spawn. */
void skrov_shapes_drop_spawn(GPtrArray *shapes);

static inline const SkrovLevelShape *skrov_shapes_get(const GPtrArray *shapes, size_t index)
{
    return shapes->pdata[index];
}
