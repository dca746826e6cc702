#include "results.h"

#include "base/parallel.h"
#include "pilot.h"

static int compare(double a, double b)
{
    return (a > b) - (a < b);
}

static const SkrovFlight *get_end(gconstpointer run)
{
    return &(*(const SkrovRun *const *)run)->end;
}

static int compare_ticks(gconstpointer a, gconstpointer b)
{
    return compare(get_end(a)->ticks, get_end(b)->ticks);
}

static int compare_fuel(gconstpointer a, gconstpointer b)
{
    return compare(get_end(a)->fuel, get_end(b)->fuel);
}

static int compare_shield(gconstpointer a, gconstpointer b)
{
    return compare(get_end(a)->shield, get_end(b)->shield);
}

static const SkrovRun *find_quantile(const GPtrArray *runs, GCompareFunc order, double share)
{
    g_autoptr(GPtrArray) landings = g_ptr_array_new();
    for (guint i = 0; i < runs->len; i++) {
        if (skrov_run_has_landed(runs->pdata[i]))
            g_ptr_array_add(landings, runs->pdata[i]);
    }
    g_ptr_array_sort(landings, order);
    return landings->len > 0 ? landings->pdata[MAX((guint)ceil(share * landings->len), 1) - 1]
                             : NULL;
}

const SkrovRun *skrov_results_find_landing(const SkrovResults *results, double share)
{
    return find_quantile(results->runs, compare_ticks, share);
}

SkrovResults skrov_results_new(GPtrArray *runs)
{
    SkrovResults results = {runs};
    g_ptr_array_set_free_func(runs, (GDestroyNotify)skrov_run_unref);
    for (guint i = 0; i < runs->len; i++)
        results.landed += skrov_run_has_landed(runs->pdata[i]);
    if (results.landed > 0) {
        results.median_ticks = find_quantile(runs, compare_ticks, 0.5)->end.ticks;
        results.median_fuel = find_quantile(runs, compare_fuel, 0.5)->end.fuel;
        results.median_shield = find_quantile(runs, compare_shield, 0.5)->end.shield;
    }
    return results;
}

void skrov_results_clear(SkrovResults *results)
{
    g_clear_pointer(&results->runs, g_ptr_array_unref);
}

typedef struct {
    SkrovBatch batch;
    SkrovSkill skill;
    GPtrArray *runs;
} Work;

static void fly_one(size_t index, gpointer data)
{
    const Work *work = data;
    const SkrovBatch *batch = &work->batch;
    uint32_t seed = batch->seed * 2654435761U + (batch->first + (uint32_t)index) * 40503U;
    work->runs->pdata[index] = skrov_pilot_fly(batch->route, work->skill, seed, batch->progress);
}

SkrovResults skrov_results_fly(SkrovBatch batch, float skill)
{
    Work work = {batch, skrov_skill_get(skill), g_ptr_array_new()};
    g_ptr_array_set_size(work.runs, (gint)batch.count);
    /* The caller's progress is of more than this batch. */
    skrov_loop_run(&(SkrovLoop){fly_one, &work, batch.count, 4}, NULL, NULL);
    return skrov_results_new(work.runs);
}

double skrov_results_get_rate(const SkrovResults *results)
{
    return results->runs->len > 0 ? (double)results->landed / results->runs->len : 0;
}

double skrov_results_get_uncertainty(const SkrovResults *results)
{
    const double z = 1.96;
    double count = MAX(results->runs->len, 1);
    double rate = skrov_results_get_rate(results);
    return z * sqrt(rate * (1 - rate) / count + z * z / (4 * count * count)) / (1 + z * z / count);
}

const SkrovRun *skrov_results_find_typical(const SkrovResults *results)
{
    if (skrov_results_get_rate(results) >= 0.5)
        return skrov_results_find_landing(results, 0.5);
    guint index = 0;
    while (skrov_run_has_landed(results->runs->pdata[index]))
        index++;
    return results->runs->pdata[index];
}
