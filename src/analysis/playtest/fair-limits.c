#include "fair-limits.h"

enum {
    WISHED_LANDINGS = 60,
    MOST_BATCHES = 4,
    /* Limits that were fitted to some flights suit the next ones a little worse. */
    KEPT_PERCENT = 92,
};

/* The ticks of thrust that a tank must last, if the run is never to be dry between its pickups. */
static uint32_t measure_tank(const SkrovRun *run)
{
    guint count = run->refills ? run->refills->len : 0;
    double most = 0;
    for (guint from = 0; from <= count; from++) {
        uint32_t start =
            from > 0 ? g_array_index(run->refills, SkrovRefill, from - 1).thrust_ticks : 0;
        double tanks = 1;
        for (guint to = from; to <= count; to++) {
            SkrovRefill end = to < count ? g_array_index(run->refills, SkrovRefill, to)
                                         : (SkrovRefill){run->thrust_ticks};
            most = fmax(most, (end.thrust_ticks - start) / tanks);
            tanks += end.fuel / 100;
        }
    }
    return (uint32_t)ceil(most);
}

static void add_landings(GArray *ticks, GArray *thrust, const SkrovResults *results)
{
    for (guint i = 0; i < results->runs->len; i++) {
        const SkrovRun *run = results->runs->pdata[i];
        if (skrov_run_has_landed(run)) {
            g_array_append_val(ticks, run->end.ticks);
            g_array_append_vals(thrust, &(uint32_t){measure_tank(run)}, 1);
        }
    }
}

static uint32_t count_run_out(const SkrovResults *results)
{
    uint32_t count = 0;
    for (guint i = 0; i < results->runs->len; i++) {
        const SkrovFlight *end = &((const SkrovRun *)results->runs->pdata[i])->end;
        count += end->fuel <= 0 || end->outcome == SKROV_OUTCOME_TIMEOUT;
    }
    return count;
}

static uint32_t get(const GArray *counts, guint index)
{
    return g_array_index(counts, uint32_t, index);
}

static int compare_counts(gconstpointer a, gconstpointer b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static guint count_kept(const GArray *ticks, const GArray *thrust, uint32_t most_ticks,
                        uint32_t most_thrust)
{
    guint kept = 0;
    for (guint i = 0; i < ticks->len; i++)
        kept += get(ticks, i) <= most_ticks && get(thrust, i) <= most_thrust;
    return kept;
}

SkrovFairLimits skrov_fair_limits_find(SkrovPractice *practice, uint32_t count)
{
    g_autoptr(GArray) ticks = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) thrust = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_auto(SkrovResults) first = skrov_practice_fly(practice, count);
    bool is_pressed = skrov_practice_is_under_pressure(practice) ||
                      200 * count_run_out(&first) > (100 - KEPT_PERCENT) * count;
    for (uint32_t batches = 1;
         batches <= MOST_BATCHES && ticks->len <= MIN(WISHED_LANDINGS, count / 3); batches++) {
        g_auto(SkrovResults) results = skrov_practice_fly(practice, batches * count);
        add_landings(g_array_set_size(ticks, 0), g_array_set_size(thrust, 0), &results);
    }

    /* Both limits give way alike, rank by rank, until enough landings are within the two. */
    g_autoptr(GArray) sorted_ticks = g_array_copy(ticks);
    g_autoptr(GArray) sorted_thrust = g_array_copy(thrust);
    g_array_sort(sorted_ticks, compare_counts);
    g_array_sort(sorted_thrust, compare_counts);
    guint rank = (ticks->len - 1) * KEPT_PERCENT / 100;
    while (count_kept(ticks, thrust, get(sorted_ticks, rank), get(sorted_thrust, rank)) * 100 <
           ticks->len * KEPT_PERCENT)
        rank++;

    /* Tick number time_limit is never flown. The burn is rounded down, to read well in a file. */
    float burn = floorf(1e4F * 100 / (float)MAX(get(sorted_thrust, rank), 1)) / 1e4F;
    return (SkrovFairLimits){(int32_t)get(sorted_ticks, rank) + 1, burn, is_pressed};
}
