#include "ways.h"

#include "crossings.h"
#include "obstacles.h"
#include "stages.h"
#include "stops.h"

#define BOLD 0.02F /* the wariness that finds a short cut, however tight */
#define WARY 5.0F  /* and the one that finds a way round all that is risky */
#define GREAT_DREAD 200.0F
#define CLOSED 1e6F

enum {
    MOST_DETOURS = 3
};

static void way_free(gpointer way)
{
    g_ptr_array_unref(((SkrovWay *)way)->legs);
    g_free(way);
}

/* Takes the legs. */
static void add_way(SkrovWays *ways, GPtrArray *legs)
{
    SkrovWay *way = g_new(SkrovWay, 1);
    *way = (SkrovWay){legs};
    skrov_legs_find_crossings(legs, ways->chart);
    for (guint i = 0; i < legs->len; i++) {
        SkrovLeg *leg = legs->pdata[i];
        skrov_leg_map_surroundings(leg, ways->chart);
        way->length += skrov_leg_get_length(leg);
        way->stops += i + 1 < legs->len && (leg->objective == SKROV_NO_OBJECT || leg->is_for_fuel);
    }
    g_ptr_array_add(ways->list, way);
}

static guint count_crossings(const SkrovWay *way)
{
    guint count = 0;
    for (guint i = 0; i < way->legs->len; i++)
        count += skrov_leg_count_crossings(way->legs->pdata[i]);
    return count;
}

/* The cheapest leg to the goal; NULL if there is none. */
static SkrovLeg *find_leg(const SkrovChart *chart, const float *costs,
                          const SkrovProgress *progress)
{
    SkrovNavTarget goal = skrov_nav_grid_get_goal(chart->grid);
    SkrovVector start = skrov_flight_start(chart->scene->world).position;
    g_autofree float *distances = skrov_chart_march(chart, costs, goal, progress);
    g_autoptr(GArray) line = skrov_line_new(chart, distances, goal, start, SKROV_LINE_TO_PAD);
    return line ? skrov_leg_new(chart, line, SKROV_NO_OBJECT) : NULL;
}

/* Takes the leg. */
static void add_if_distinct(SkrovWays *ways, const SkrovObstacles *obstacles, SkrovLeg *leg)
{
    g_autoptr(GPtrArray) legs = g_ptr_array_new_with_free_func((GDestroyNotify)skrov_leg_free);
    g_ptr_array_add(legs, leg);
    for (guint i = 0; i < ways->list->len; i++) {
        const SkrovLeg *known = skrov_ways_get_first_leg(ways, i);
        /* To go round and land on the goal's side is no way that anyone would take. */
        bool ends_oddly =
            skrov_leg_get_end(leg)->direction.y < skrov_leg_get_end(known)->direction.y;
        if (ends_oddly || !skrov_obstacles_separate(obstacles, known, leg))
            return;
    }
    add_way(ways, g_steal_pointer(&legs));
}

/* Closes the leg's tightest place that has a way round it. False if it has none. */
static bool close_tightest_gate(const SkrovObstacles *obstacles, const SkrovLeg *leg, float *costs)
{
    g_autoptr(GArray) tightest = NULL;
    float least_room = INFINITY;
    for (int32_t i = SKROV_APPROACH_POINTS; i < leg->count - 2 * SKROV_APPROACH_POINTS; i++) {
        GArray *gate = leg->points[i].room < least_room
                           ? skrov_obstacles_list_gate(obstacles, &leg->points[i])
                           : NULL;
        if (gate) {
            g_clear_pointer(&tightest, g_array_unref);
            tightest = gate;
            least_room = leg->points[i].room;
        }
    }
    for (guint i = 0; tightest && i < tightest->len; i++)
        costs[g_array_index(tightest, int32_t, i)] = CLOSED;
    return tightest != NULL;
}

/* Each way that is found is closed at its tightest, so the next is a roomier detour. */
static void add_detours(SkrovWays *ways, const SkrovObstacles *obstacles,
                        const SkrovProgress *progress)
{
    g_autofree float *costs = skrov_chart_new_costs(ways->chart, 1);
    bool can_go_round = true;
    for (int32_t found = 0; can_go_round && found < MOST_DETOURS; found++) {
        SkrovLeg *leg = find_leg(ways->chart, costs, progress);
        if (!leg)
            break;
        can_go_round = close_tightest_gate(obstacles, leg, costs);
        add_if_distinct(ways, obstacles, leg);
    }
}

static bool has_distant_goals(const SkrovChart *chart)
{
    SkrovNavTarget goal = skrov_nav_grid_get_goal(chart->grid);
    return vector_distance(goal.places[0].spot, goal.places[goal.count - 1].spot) > 6 * chart->unit;
}

static void add_short_cut(SkrovWays *ways, const SkrovObstacles *obstacles,
                          const SkrovProgress *progress)
{
    if (obstacles->places->len < 2 && !has_distant_goals(ways->chart))
        return;
    g_autofree float *costs = skrov_chart_new_costs(ways->chart, BOLD);
    SkrovLeg *leg = find_leg(ways->chart, costs, progress);
    if (leg)
        add_if_distinct(ways, obstacles, leg);
}

/* One for a pilot who is sparing with fuel, and one with more stops for a pilot who is not. */
static void add_ways_with_stops(SkrovWays *ways, const SkrovProgress *progress)
{
    static const float budgets[] = {75, 45};
    guint known = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(budgets); i++) {
        g_autoptr(GPtrArray) legs = skrov_stops_plan_legs(
            ways->chart, skrov_ways_get_first_leg(ways, 0), budgets[i], progress);
        if (legs && legs->len > known) {
            known = legs->len;
            add_way(ways, g_steal_pointer(&legs));
        }
    }
}

/* For a flight that has nothing to do but land. */
static void add_plain_ways(SkrovWays *ways, const SkrovObstacles *obstacles,
                           const SkrovProgress *progress)
{
    add_detours(ways, obstacles, progress);
    if (ways->list->len > 0)
        add_short_cut(ways, obstacles, progress);
}

/* Returns the new way, or NULL if it finds none. */
static const SkrovWay *add_itinerary(SkrovWays *ways, const SkrovItinerary *itinerary,
                                     float wariness, const SkrovProgress *progress)
{
    SkrovChart chart = *ways->chart;
    chart.dread = wariness > 1 ? GREAT_DREAD : chart.dread;
    GPtrArray *legs = skrov_stages_plan_legs(&chart, itinerary, wariness, progress);
    if (!legs)
        return NULL;
    add_way(ways, legs);
    return ways->list->pdata[ways->list->len - 1];
}

/* The same order, but round the doors, the patrols and the tight places that can be gone round. */
static void add_wary_way(SkrovWays *ways, const SkrovItinerary *itinerary,
                         const SkrovProgress *progress)
{
    const SkrovWay *wary = add_itinerary(ways, itinerary, WARY, progress);
    bool is_new = true;
    for (guint i = 0; wary && i + 1 < ways->list->len; i++) {
        const SkrovWay *known = ways->list->pdata[i];
        is_new &= count_crossings(wary) < count_crossings(known) ||
                  fabsf(wary->length - known->length) > 0.15F * known->length;
    }
    if (!is_new)
        g_ptr_array_remove_index(ways->list, ways->list->len - 1);
}

static bool have_same_order(const SkrovItinerary *a, const SkrovItinerary *b)
{
    bool is_same = a->count == b->count;
    for (guint i = 0; is_same && i < a->count; i++)
        is_same =
            a->stages[i].object == b->stages[i].object && a->stages[i].shut == b->stages[i].shut;
    return is_same;
}

static void add_other_orders(SkrovWays *ways, const SkrovMissionMap *map,
                             const SkrovItinerary *first, const SkrovProgress *progress)
{
    g_autoptr(SkrovItinerary) calm =
        map->locked ? skrov_itinerary_new(map, (SkrovItineraryStyle){.shuns_haste = true}, progress)
                    : NULL;
    if (calm && !have_same_order(first, calm))
        add_itinerary(ways, calm, 1, progress);
    g_autoptr(SkrovItinerary) other =
        skrov_itinerary_new(map, (SkrovItineraryStyle){.variation = 1}, progress);
    if (other && !have_same_order(first, other) && !(calm && have_same_order(calm, other)))
        add_itinerary(ways, other, 1, progress);
}

/* From one for a pilot who is sparing with fuel, to one that takes nearly all that it passes. */
static void add_fuel_plans(SkrovWays *ways, const SkrovMissionMap *map,
                           const SkrovProgress *progress)
{
    static const float budgets[] = {70, 45, 25};
    const SkrovWay *direct = ways->list->pdata[0];
    float fuel = 0;
    for (guint i = 0; i < direct->legs->len; i++)
        fuel += skrov_leg_estimate_fuel(ways->chart, direct->legs->pdata[i]);
    guint known = 0; /* stops */
    for (size_t i = 0; i < G_N_ELEMENTS(budgets); i++) {
        SkrovItineraryStyle style = {direct->length * budgets[i] / fmaxf(fuel, 1)};
        g_autoptr(SkrovItinerary) plan =
            fuel > budgets[i] ? skrov_itinerary_new(map, style, progress) : NULL;
        guint stops = 0;
        for (guint j = 0; plan && j < plan->count; j++)
            stops += plan->stages[j].is_for_fuel;
        if (stops > known + known / 4 && add_itinerary(ways, plan, 1, progress))
            known = stops;
    }
}

static bool has_fuel_pickups(const SkrovScene *scene)
{
    bool has_any = false;
    for (size_t i = 0; i < scene->object_count; i++)
        has_any |= scene->behaviours[i].role == SKROV_ROLE_PICKUP && scene->behaviours[i].fuel > 0;
    return has_any;
}

GPtrArray *skrov_ways_list(const SkrovChart *chart, const SkrovProgress *progress)
{
    const SkrovScene *scene = chart->scene;
    SkrovChart at_start = *chart;
    SkrovWays ways = {&at_start, g_ptr_array_new_with_free_func(way_free)};
    g_autoptr(SkrovMissionMap) map = skrov_mission_map_new(scene, chart->grid, progress);
    g_autoptr(SkrovItinerary) first = skrov_itinerary_new(map, (SkrovItineraryStyle){0}, progress);
    if (!first)
        return ways.list;
    bool is_plain = first->count == 1 && first->stages->object == SKROV_NO_OBJECT;
    at_start.shut = first->stages->shut;

    g_auto(SkrovObstacles) obstacles = skrov_obstacles_find(&at_start);
    if (is_plain)
        add_plain_ways(&ways, &obstacles, progress);
    else
        add_itinerary(&ways, first, 1, progress);
    if (ways.list->len == 0)
        return ways.list;
    if (count_crossings(ways.list->pdata[0]) > 0 || (!is_plain && obstacles.places->len > 1))
        add_wary_way(&ways, first, progress);
    if (scene->has_roles)
        add_other_orders(&ways, map, first, progress);
    if (is_plain && !has_fuel_pickups(scene))
        add_ways_with_stops(&ways, progress);
    else
        add_fuel_plans(&ways, map, progress);
    return ways.list;
}

SkrovWays *skrov_ways_new(const SkrovReach *reach, const SkrovProgress *progress, GError **error)
{
    SkrovChart *chart = skrov_chart_new(reach, progress, error);
    if (!chart)
        return NULL;
    g_autoptr(SkrovWays) ways = g_new(SkrovWays, 1);
    *ways = (SkrovWays){chart, skrov_ways_list(chart, progress)};
    return skrov_progress_check(progress, error) ? g_steal_pointer(&ways) : NULL;
}

void skrov_ways_free(SkrovWays *ways)
{
    g_ptr_array_unref(ways->list);
    skrov_chart_free(ways->chart);
    g_free(ways);
}
