/* Float arithmetic with one rounding per operation, in the order that the game uses. */
#pragma once

#include "skrov-physics.h"

#include <math.h>

#define PI 3.14159265358979323846

static inline SkrovVector vector_add(SkrovVector a, SkrovVector b)
{
    return (SkrovVector){a.x + b.x, a.y + b.y};
}

static inline SkrovVector vector_subtract(SkrovVector a, SkrovVector b)
{
    return (SkrovVector){a.x - b.x, a.y - b.y};
}

static inline SkrovVector vector_scale(SkrovVector v, float factor)
{
    return (SkrovVector){v.x * factor, v.y * factor};
}

static inline float vector_dot(SkrovVector a, SkrovVector b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vector_length(SkrovVector v)
{
    return sqrtf(vector_dot(v, v));
}

static inline SkrovVector vector_from_point(SkrovPoint point)
{
    return (SkrovVector){(float)point.x, (float)point.y};
}

/* False for NaN too. */
static inline bool vector_fits_int(SkrovVector v)
{
    return fabsf(v.x) < 0x1p31F && fabsf(v.y) < 0x1p31F;
}

typedef struct {
    float cos, sin;
} Rotor;

static inline Rotor rotor_from_angle(float rotation)
{
    return (Rotor){(float)cos((double)rotation), (float)sin((double)rotation)};
}

typedef Rotor (*RotorFunc)(float rotation);

/* The rotor of an angle, with the same bits under every C library. */
Rotor skrov_portable_rotor(float rotation);

static inline Rotor rotor_inverse(Rotor rotor)
{
    return (Rotor){rotor.cos, -rotor.sin};
}

static inline SkrovVector rotor_apply(Rotor rotor, SkrovVector v)
{
    return (SkrovVector){v.x * rotor.cos - v.y * rotor.sin, v.y * rotor.cos + v.x * rotor.sin};
}

static inline SkrovPoint rotor_apply_to_point(Rotor rotor, SkrovPoint point)
{
    SkrovVector turned = rotor_apply(rotor, vector_from_point(point));
    return (SkrovPoint){(int32_t)turned.x, (int32_t)turned.y};
}
