#include "timing.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    ROUND_MICROSECONDS = 10000,
    FEWEST_ROUNDS = 3,
    JOB_MICROSECONDS = 400000,
};

static bool missed;

static double time_round(BenchJob job)
{
    gint64 start = g_get_monotonic_time();
    gint64 elapsed = 0;
    uint64_t calls = 0;
    /* The batches grow, so that reading the clock costs a quick job next to nothing. */
    for (uint64_t batch = 1; elapsed < ROUND_MICROSECONDS; batch = calls / 2 + 1) {
        for (uint64_t i = 0; i < batch; i++)
            job.run(job.data);
        calls += batch;
        elapsed = g_get_monotonic_time() - start;
    }
    return (double)elapsed / G_USEC_PER_SEC / (double)calls;
}

static void time_in_turns(const BenchJob *jobs, double *best, size_t count)
{
    gint64 end = g_get_monotonic_time() + (gint64)count * JOB_MICROSECONDS;
    for (uint32_t round = 0; round < FEWEST_ROUNDS || g_get_monotonic_time() < end; round++) {
        for (size_t i = 0; i < count; i++) {
            double seconds = time_round(jobs[i]);
            best[i] = round == 0 ? seconds : MIN(best[i], seconds);
        }
    }
}

double bench_time(BenchJob job)
{
    double best = 0;
    time_in_turns(&job, &best, 1);
    return best;
}

BenchTimes bench_compare(BenchJob ours, BenchJob baseline)
{
    double best[2] = {0};
    time_in_turns((BenchJob[]){ours, baseline}, best, 2);
    return (BenchTimes){best[0], best[1]};
}

static const char *judge(bool met)
{
    missed |= !met;
    return met ? "ok    " : "MISSED";
}

void bench_expect_speedup(const char *what, BenchTimes times, double at_least)
{
    double ratio = times.baseline / times.ours;
    g_print("%s %s: %.2f times as fast (at least %g); %.4g ms against %.4g ms\n",
            judge(ratio >= at_least), what, ratio, at_least, times.ours * 1e3,
            times.baseline * 1e3);
}

void bench_expect_cost(const char *what, BenchTimes times, double at_most)
{
    double ratio = times.ours / times.baseline;
    g_print("%s %s: %.2f times the cost (at most %g); %.4g ms against %.4g ms\n",
            judge(ratio <= at_most), what, ratio, at_most, times.ours * 1e3, times.baseline * 1e3);
}

void bench_expect_at_most(const char *what, double value, double limit, const char *unit)
{
    g_print("%s %s: %.4g %s (at most %g)\n", judge(value <= limit), what, value, unit, limit);
}

void bench_skip(const char *what, const char *why)
{
    g_print("skip   %s: %s\n", what, why);
}

int bench_finish(void)
{
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
