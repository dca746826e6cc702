/* The vector arithmetic of the ways and the pilots. */
#pragma once

#include "physics/vector.h"

#include <glib.h>

static inline SkrovVector vector_unit(SkrovVector v)
{
    float length = vector_length(v);
    return length > 1e-6F ? vector_scale(v, 1 / length) : (SkrovVector){0, 0};
}

static inline SkrovVector vector_normal(SkrovVector v)
{
    return (SkrovVector){-v.y, v.x};
}

static inline SkrovVector vector_along(SkrovVector from, SkrovVector direction, float amount)
{
    return vector_add(from, vector_scale(direction, amount));
}

static inline float vector_distance(SkrovVector a, SkrovVector b)
{
    return vector_length(vector_subtract(a, b));
}

static inline float vector_distance_squared(SkrovVector a, SkrovVector b)
{
    return vector_dot(vector_subtract(a, b), vector_subtract(a, b));
}
