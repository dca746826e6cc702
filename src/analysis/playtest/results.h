/* A set of tries, and the figures that sum it up. */
#pragma once

#include "analysis/pilot/run.h"

typedef struct {
    GPtrArray *runs; /* SkrovRun, owned */
    uint32_t landed;
    /* The medians of the tries that landed; 0 if none did. */
    uint32_t median_ticks;
    float median_fuel, median_shield;
} SkrovResults;

/* Takes the array. */
SkrovResults skrov_results_new(GPtrArray *runs);
void skrov_results_clear(SkrovResults *results);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovResults, skrov_results_clear)

/* 0 with no runs. */
double skrov_results_get_rate(const SkrovResults *results);

/* Half the width of the rate's 95 % confidence interval, by Wilson's method. */
double skrov_results_get_uncertainty(const SkrovResults *results);

/* The landing that this share of the landings are at least as fast as; NULL with none. */
const SkrovRun *skrov_results_find_landing(const SkrovResults *results, double share);

/* The median landing if most tries land, and otherwise the first failure. There must be runs. */
const SkrovRun *skrov_results_find_typical(const SkrovResults *results);

/* "Novice: 180 of 200 landed, typically in…", translated. */
char *skrov_results_describe(const SkrovResults *results, const char *who);
