/* Timing for the benchmarks. Only ratios within one run are compared with targets, since they hold
 * from one machine to the next. */
#pragma once

#include <glib.h>

typedef void (*BenchFunc)(gpointer data);

typedef struct {
    BenchFunc run;
    gpointer data;
} BenchJob;

/* Seconds for one call, in the best of several rounds: a busy machine only ever adds time. */
double bench_time(BenchJob job);

typedef struct {
    double ours, baseline;
} BenchTimes;

/* The same for two jobs, which take turns so that a busy spell hits both. */
BenchTimes bench_compare(BenchJob ours, BenchJob baseline);

/* These print a figure beside its target, and remember a miss. */
void bench_expect_speedup(const char *what, BenchTimes times, double at_least);
void bench_expect_cost(const char *what, BenchTimes times, double at_most);
void bench_expect_at_most(const char *what, double value, double limit, const char *unit);

void bench_skip(const char *what, const char *why);

/* For main() to return: a failure if any target was missed. */
int bench_finish(void);
