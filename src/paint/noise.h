/* Noise that is the same on every machine. */
#pragma once

#include "physics/skrov-physics.h"

/* From 0 up to 1. */
float skrov_noise_at(uint32_t seed, int32_t x, int32_t y);

/* It repeats after `period`, and its largest features come `cells` times in that. */
typedef struct {
    uint32_t seed;
    SkrovPoint period, cells;
    int32_t octaves;
} SkrovNoise;

/* Smooth, and from 0 to 1. */
float skrov_noise_get(const SkrovNoise *noise, float x, float y);

/* The cell round the nearest of some scattered points. */
typedef struct {
    float chance;       /* from 0 to 1, for the whole cell */
    float edge;         /* pixels to the nearest other cell */
    SkrovVector centre; /* the way from the cell's point, in pixels */
    SkrovVector facing; /* the unit vector towards that other cell */
} SkrovNoiseCell;

SkrovNoiseCell skrov_noise_get_cell(const SkrovNoise *noise, float x, float y);

/* 0 up to `from`, 1 from `to` on, and smooth between them. They may be in either order. */
static inline float skrov_ease(float from, float to, float value)
{
    float share = (value - from) / (to - from);
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    return share * share * (3 - 2 * share);
}
