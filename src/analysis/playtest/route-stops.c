#include "route-stops.h"

enum {
    SAFE_FUEL = 65, /* of 100, that a pilot dares to need for one leg */
    MOST_STOPS = 8,
};

/* For each point, the fuel that it takes to get there. */
static float *estimate_fuel(const SkrovRoute *route)
{
    const SkrovScene *scene = route->sense->scene;
    const SkrovRules *rules = scene->rules;
    float *fuel = g_new0(float, route->count);
    for (int32_t i = 1; i < route->count; i++) {
        const SkrovRoutePoint *point = &route->points[i];
        const SkrovMaterial *medium = skrov_world_get_material(scene->world, point->position);
        SkrovVector pull = {medium->push.x, medium->push.y + rules->gravity * medium->gravity};
        float needed =
            vector_length(vector_along(pull, point->direction, -medium->drag * point->speed));
        float share = fminf(needed / fmaxf(rules->thrust, 1e-4F) + 0.1F, 1);
        fuel[i] = fuel[i - 1] + rules->fuel_burn * share * SKROV_ROUTE_SPACING / point->speed;
    }
    return fuel;
}

static int32_t find_nearest_point(const SkrovRoute *route, SkrovVector place)
{
    int32_t nearest = 0;
    for (int32_t i = 1; i < route->count; i++) {
        if (vector_distance(route->points[i].position, place) <
            vector_distance(route->points[nearest].position, place))
            nearest = i;
    }
    return nearest;
}

GArray *skrov_route_choose_stops(const SkrovRoute *route)
{
    const GArray *stops = route->sense->grid->stops;
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(SkrovLanding));
    if (stops->len == 0 || route->count == 0)
        return chosen;
    g_autofree float *fuel = estimate_fuel(route);
    for (float filled = 0;
         fuel[route->count - 1] - filled > SAFE_FUEL && chosen->len < MOST_STOPS;) {
        /* The one that is nearest to where the fuel gets low, and much rather before than after. */
        const SkrovLanding *best = NULL;
        float best_leg = 0;
        float least_miss = INFINITY;
        for (guint i = 0; i < stops->len; i++) {
            const SkrovLanding *stop = &g_array_index(stops, SkrovLanding, i);
            float leg = fuel[find_nearest_point(route, stop->spot)] - filled;
            float miss = leg > SAFE_FUEL ? leg : SAFE_FUEL - leg;
            if (leg > 5 && miss < least_miss && isfinite(route->sense->costs_to_goal[stop->cell])) {
                best = stop;
                best_leg = leg;
                least_miss = miss;
            }
        }
        if (!best)
            break;
        g_array_append_vals(chosen, best, 1);
        filled += best_leg;
    }
    return chosen;
}
