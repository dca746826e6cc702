#include "stops.h"

enum {
    MOST_STOPS = 12
};

float skrov_leg_estimate_fuel(const SkrovChart *chart, const SkrovLeg *leg)
{
    const SkrovRules *rules = chart->scene->rules;
    float thrust = fmaxf(rules->thrust, 1e-4F);
    float usual_speed = 0.8F * sqrtf(thrust * chart->unit);
    float burn_ticks = 2 * usual_speed / thrust;
    for (int32_t i = 1; i < leg->count; i++) {
        const SkrovLegPoint *point = &leg->points[i];
        const SkrovMaterial *medium =
            skrov_world_get_material(chart->scene->world, point->position);
        float speed = fminf(usual_speed, 0.6F * thrust / fmaxf(medium->drag, 1e-6F));
        SkrovVector pull = skrov_scene_get_pull(chart->scene, medium);
        float needed = vector_length(vector_along(pull, point->direction, -medium->drag * speed));
        burn_ticks += fminf(needed / thrust + 0.1F, 1) * leg->spacing / speed;
    }
    return burn_ticks * rules->fuel_burn;
}

typedef struct {
    const SkrovChart *chart;
    const SkrovProgress *progress;
    float budget;
    float *costs, *to_goal;
    GPtrArray *to_stops; /* the distances to each of the grid's stops, or NULL until needed */
} Planner;

static SkrovLeg *new_leg(const Planner *planner, const float *distances, SkrovNavTarget target,
                         SkrovVector start)
{
    g_autoptr(GArray) line =
        skrov_line_new(planner->chart, distances, target, start, SKROV_LINE_TO_PAD);
    return line ? skrov_leg_new(planner->chart, line, SKROV_NO_OBJECT) : NULL;
}

static SkrovLeg *new_leg_to_stop(const Planner *planner, guint index, SkrovVector start)
{
    SkrovNavTarget target = {&g_array_index(planner->chart->grid->stops, SkrovLanding, index), 1};
    if (!planner->to_stops->pdata[index])
        planner->to_stops->pdata[index] =
            skrov_chart_march(planner->chart, planner->costs, target, planner->progress);
    return new_leg(planner, planner->to_stops->pdata[index], target, start);
}

/* The leg to the stop within the budget that is nearest to the goal, or failing that to the one
 * that takes least fuel. Only stops with less than `*left` to the goal count. */
static SkrovLeg *choose_leg(const Planner *planner, SkrovVector start, float *left)
{
    const GArray *stops = planner->chart->grid->stops;
    SkrovLeg *best = NULL;
    float least_excess = INFINITY;
    float here = *left;
    for (guint i = 0; i < stops->len && !skrov_progress_is_cancelled(planner->progress); i++) {
        float there = planner->to_goal[g_array_index(stops, SkrovLanding, i).cell];
        if (!(there < (least_excess == 0 ? *left : here)))
            continue;
        g_autoptr(SkrovLeg) leg = new_leg_to_stop(planner, i, start);
        float excess =
            leg ? fmaxf(skrov_leg_estimate_fuel(planner->chart, leg) - planner->budget, 0)
                : INFINITY;
        if (excess < least_excess || excess == 0) {
            g_clear_pointer(&best, skrov_leg_free);
            best = g_steal_pointer(&leg);
            least_excess = excess;
            *left = there;
        }
    }
    return best;
}

GPtrArray *skrov_stops_plan_legs(const SkrovChart *chart, const SkrovLeg *direct, float budget,
                                 const SkrovProgress *progress)
{
    const SkrovNavGrid *grid = chart->grid;
    if (grid->stops->len == 0 || skrov_leg_estimate_fuel(chart, direct) <= budget)
        return NULL;
    SkrovNavTarget goal = skrov_nav_grid_get_goal(grid);
    g_autofree float *costs = skrov_chart_new_costs(chart, 1);
    g_autofree float *to_goal = skrov_chart_march(chart, costs, goal, progress);
    g_autoptr(GPtrArray) to_stops = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(to_stops, (gint)grid->stops->len);
    Planner planner = {chart, progress, budget, costs, to_goal, to_stops};

    g_autoptr(GPtrArray) legs = g_ptr_array_new_with_free_func((GDestroyNotify)skrov_leg_free);
    g_autoptr(SkrovLeg) last = NULL;
    SkrovVector start = direct->points[0].position;
    float left = to_goal[skrov_nav_grid_find_cell(grid, start)];
    while (legs->len < MOST_STOPS && (!last || skrov_leg_estimate_fuel(chart, last) > budget)) {
        SkrovLeg *leg = choose_leg(&planner, start, &left);
        if (!leg)
            break;
        g_ptr_array_add(legs, leg);
        start = skrov_leg_get_end(leg)->position;
        g_clear_pointer(&last, skrov_leg_free);
        last = new_leg(&planner, to_goal, goal, start);
    }
    if (!last)
        return NULL;
    g_ptr_array_add(legs, g_steal_pointer(&last));
    return g_steal_pointer(&legs);
}
