/* A set of tries, and the figures that sum it up. */
#pragma once

#include "route.h"
#include "run.h"

typedef struct {
    GPtrArray *runs; /* SkrovRun, owned */
    uint32_t landed;
    /* Of the landings; 0 with none. */
    uint32_t median_ticks;
    float median_fuel, median_shield;
} SkrovResults;

/* Takes the array. */
SkrovResults skrov_results_new(GPtrArray *runs);
void skrov_results_clear(SkrovResults *results);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovResults, skrov_results_clear)

typedef struct {
    const SkrovRoute *route;
    uint32_t seed;
    uint32_t first, count; /* the numbers of the tries */
    SkrovProgress *progress;
} SkrovBatch;

/* On all cores. A try has the same luck at every skill, so that two skills compare well. If
 * cancelled, the runs stop short. */
SkrovResults skrov_results_fly(SkrovBatch batch, float skill);

/* 0 with no runs. */
double skrov_results_get_rate(const SkrovResults *results);

/* Half the width of the rate's 95 % confidence interval, by Wilson's method. */
double skrov_results_get_uncertainty(const SkrovResults *results);

/* The landing that this share of the landings are at least as fast as; NULL with none. */
const SkrovRun *skrov_results_find_landing(const SkrovResults *results, double share);

/* The median landing if most tries land, and otherwise the first failure. There must be runs. */
const SkrovRun *skrov_results_find_typical(const SkrovResults *results);
