#include "refuelling.h"

#include "distance-field.h"
#include "solution.h"

static int compare_stops(gconstpointer a, gconstpointer b, gpointer distances)
{
    float first = ((const float *)distances)[((const SkrovLanding *)a)->cell];
    float second = ((const float *)distances)[((const SkrovLanding *)b)->cell];
    return (first > second) - (first < second);
}

/* Takes the stop out of the list. NULL if none could be reached. */
static SkrovSolution *fly_to_best_stop(SkrovBeamPlan plan, GArray *stops)
{
    for (guint i = 0; i < stops->len && !skrov_progress_is_cancelled(plan.budget); i++) {
        SkrovStage stop = {
            SKROV_STAGE_REFUEL, SKROV_NO_OBJECT, {&g_array_index(stops, SkrovLanding, i), 1}};
        plan.itinerary = &(SkrovItinerary){&stop, 1};
        g_autoptr(SkrovSolution) leg = skrov_beam_search(&plan);
        if (leg->obstacle == SKROV_OBSTACLE_NONE) {
            g_array_remove_index(stops, i);
            return g_steal_pointer(&leg);
        }
    }
    return NULL;
}

SkrovSolution *skrov_beam_search_with_stops(SkrovBeamPlan plan)
{
    g_autofree float *distances = skrov_distance_field_new(plan.grid, plan.itinerary->stages,
                                                           &plan.weights, NULL, NULL, plan.budget);
    g_autoptr(GArray) stops = g_array_copy(plan.grid->stops);
    g_array_sort_with_data(stops, compare_stops, distances);
    g_autoptr(SkrovSolution) so_far = NULL;
    plan.dead_ends = NULL;
    plan.shared_ticks = 0;
    for (;;) {
        SkrovSolution *leg = fly_to_best_stop(plan, stops);
        if (!leg || leg->verdict == SKROV_VERDICT_LANDED)
            return leg;
        g_clear_pointer(&so_far, skrov_solution_unref);
        so_far = leg;
        plan.parent = so_far->keys;
        plan.shared_ticks = so_far->keys->len;
        g_autoptr(SkrovSolution) last = skrov_beam_search(&plan);
        if (last->verdict == SKROV_VERDICT_LANDED)
            return g_steal_pointer(&last);
    }
}
