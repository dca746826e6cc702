#include "ways.h"

#include "obstacles.h"
#include "stops.h"

#define BOLD 0.02F /* the wariness that finds a short cut, however tight */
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
    for (guint i = 0; i < legs->len; i++) {
        skrov_leg_map_surroundings(legs->pdata[i], ways->chart);
        way->length += skrov_leg_get_length(legs->pdata[i]);
    }
    g_ptr_array_add(ways->list, way);
}

/* The cheapest leg to the goal; NULL if there is none. */
static SkrovLeg *find_leg(const SkrovChart *chart, const float *costs,
                          const SkrovProgress *progress)
{
    SkrovNavTarget goal = skrov_nav_grid_get_goal(chart->grid);
    SkrovVector start = skrov_flight_start(chart->scene->world).position;
    g_autofree float *distances = skrov_chart_march(chart, costs, goal, progress);
    g_autoptr(GArray) line = skrov_line_new(chart, distances, goal, start);
    return line ? skrov_leg_new(chart, line) : NULL;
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

SkrovWays *skrov_ways_new(const SkrovReach *reach, const SkrovProgress *progress, GError **error)
{
    SkrovChart *chart = skrov_chart_new(reach, progress, error);
    if (!chart)
        return NULL;
    g_autoptr(SkrovWays) ways = g_new(SkrovWays, 1);
    *ways = (SkrovWays){chart, g_ptr_array_new_with_free_func(way_free)};
    g_auto(SkrovObstacles) obstacles = skrov_obstacles_find(chart);
    add_detours(ways, &obstacles, progress);
    if (ways->list->len > 0) {
        add_short_cut(ways, &obstacles, progress);
        add_ways_with_stops(ways, progress);
    }
    return skrov_progress_check(progress, error) ? g_steal_pointer(&ways) : NULL;
}

void skrov_ways_free(SkrovWays *ways)
{
    g_ptr_array_unref(ways->list);
    skrov_chart_free(ways->chart);
    g_free(ways);
}
