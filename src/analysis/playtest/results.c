#include "results.h"
#include <math.h>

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

char *skrov_results_describe(const SkrovResults *results, const char *who)
{
    if (results->landed == 0)
        return g_strdup_printf(_("%s: none of %u landed"), who, results->runs->len);
    return g_strdup_printf(
        _("%s: %u of %u landed, typically in %.1f s with %.0f %% fuel and %.0f %% shield left"),
        who, results->landed, results->runs->len,
        (double)results->median_ticks / SKROV_TICKS_PER_SECOND, results->median_fuel,
        results->median_shield);
}
