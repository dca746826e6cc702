#include "order.h"

#define HASTE 0.2F /* the cost of each pixel between a timed switch and its door */
#define SHUNNED_HASTE 8.0F
#define LATENESS 6.0F /* and of each after the door is thought to have shut */

enum {
    MOST_WORK = 20000000, /* edges looked at while improving; a count, so that it repeats */
    LONGEST_MOVE = 3,     /* objectives that are moved together */
};

typedef struct {
    const SkrovMissionMap *map;
    float *lengths; /* the map's, varied */
    float speed;    /* that a ship keeps on average, in pixels a tick */
    uint64_t work;
    SkrovVisit *ways; /* room for one to each node */
    float *costs;
    bool *is_settled;
    float haste;
} Planner;

/* A flight through the graph. */
typedef struct {
    guint node;
    float flown, cost;
    uint32_t checkpoints;
    uint64_t for_good, for_a_time;     /* the channels that it has opened */
    float opened_at[64], shuts_at[64]; /* for the timed ones, in pixels flown */
} Tour;

static const SkrovBehaviour *get_behaviour(const Planner *planner, guint node)
{
    return &planner->map->scene->behaviours[skrov_mission_map_get_node(planner->map, node)->object];
}

static bool is_switch(const Planner *planner, guint node)
{
    return get_behaviour(planner, node)->role == SKROV_ROLE_SWITCH;
}

static float price_gate(const Planner *planner, const Tour *tour, uint64_t doors, float flown)
{
    if (doors & ~(tour->for_good | tour->for_a_time))
        return INFINITY;
    float price = 0;
    for (doors &= ~tour->for_good; doors; doors &= doors - 1) {
        int32_t door = __builtin_ctzll(doors);
        price += planner->haste * (flown - tour->opened_at[door]) +
                 LATENESS * fmaxf(flown - tour->shuts_at[door], 0);
    }
    return price;
}

static void relax(Planner *planner, const Tour *tour, guint from, guint to)
{
    float edge = planner->lengths[from * planner->map->nodes->len + to];
    uint64_t doors = skrov_mission_map_get_node(planner->map, to)->doors;
    SkrovVisit way = {to, planner->ways[from].length + edge, planner->ways[from].shut & ~doors};
    float cost = planner->costs[from] + edge;
    if (doors && cost < planner->costs[to])
        cost += price_gate(planner, tour, doors, tour->flown + way.length);
    if (cost < planner->costs[to]) {
        planner->costs[to] = cost;
        planner->ways[to] = way;
    }
}

/* Dijkstra's search through the gates. Leaves the way in `ways`, and returns its cost. */
static float find_way(Planner *planner, const Tour *tour, guint to)
{
    const SkrovMissionMap *map = planner->map;
    guint count = map->nodes->len;
    for (guint gate = map->first_gate; gate < count; gate++) {
        planner->costs[gate] = INFINITY;
        planner->is_settled[gate] = false;
    }
    planner->costs[to] = INFINITY;
    planner->costs[tour->node] = 0;
    planner->ways[tour->node] = (SkrovVisit){tour->node, 0, map->locked & ~tour->for_good};

    for (guint from = tour->node, next = from; from != to; from = next) {
        planner->is_settled[from] = true;
        planner->work += 1 + count - map->first_gate;
        relax(planner, tour, from, to);
        next = to;
        for (guint gate = map->first_gate; gate < count; gate++) {
            if (planner->is_settled[gate])
                continue;
            relax(planner, tour, from, gate);
            next = planner->costs[gate] < planner->costs[next] ? gate : next;
        }
    }
    return planner->costs[to];
}

static bool is_out_of_turn(const Planner *planner, const Tour *tour, guint node)
{
    return node != SKROV_NODE_ENDING &&
           get_behaviour(planner, node)->role == SKROV_ROLE_CHECKPOINT &&
           get_behaviour(planner, node)->number != tour->checkpoints;
}

static void throw_switch(const Planner *planner, Tour *tour, const SkrovBehaviour *behaviour)
{
    if (behaviour->ticks <= 0) {
        tour->for_good |= behaviour->channels;
        return;
    }
    tour->for_a_time |= behaviour->channels;
    for (uint64_t doors = behaviour->channels; doors; doors &= doors - 1) {
        tour->opened_at[__builtin_ctzll(doors)] = tour->flown;
        tour->shuts_at[__builtin_ctzll(doors)] =
            tour->flown + (float)behaviour->ticks * planner->speed;
    }
}

/* Its cost becomes infinite if it cannot get there. */
static void visit(Planner *planner, Tour *tour, guint node)
{
    tour->cost += is_out_of_turn(planner, tour, node) ? INFINITY : find_way(planner, tour, node);
    /* To slow down for an objective and turn takes as long as a stretch of the way. */
    tour->flown += planner->ways[node].length + planner->speed * SKROV_TICKS_PER_SECOND;
    tour->node = node;
    if (node == SKROV_NODE_ENDING)
        return;
    tour->checkpoints += get_behaviour(planner, node)->role == SKROV_ROLE_CHECKPOINT;
    if (is_switch(planner, node))
        throw_switch(planner, tour, get_behaviour(planner, node));
}

/* Gives up at `limit`. */
static float measure(Planner *planner, const GArray *order, float limit)
{
    Tour tour = {SKROV_NODE_START};
    for (guint i = 0; i <= order->len && tour.cost < limit; i++)
        visit(planner, &tour, i < order->len ? g_array_index(order, guint, i) : SKROV_NODE_ENDING);
    return tour.cost;
}

/* The start if there is none that can be reached. */
static guint find_nearest(Planner *planner, const Tour *tour, const bool *is_visited, bool switches)
{
    guint nearest = SKROV_NODE_START;
    float least = INFINITY;
    for (guint node = SKROV_NODE_FIRST_OBJECTIVE; node < planner->map->first_gate; node++) {
        if (is_visited[node] || is_switch(planner, node) != switches ||
            is_out_of_turn(planner, tour, node))
            continue;
        float cost = find_way(planner, tour, node);
        if (cost < least) {
            least = cost;
            nearest = node;
        }
    }
    return nearest;
}

static GArray *order_nearest_first(Planner *planner)
{
    guint left = 0;
    for (guint node = SKROV_NODE_FIRST_OBJECTIVE; node < planner->map->first_gate; node++)
        left += !is_switch(planner, node);
    g_autofree bool *is_visited = g_new0(bool, planner->map->first_gate);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    Tour tour = {SKROV_NODE_START};
    while (left > 0 || find_way(planner, &tour, SKROV_NODE_ENDING) == INFINITY) {
        guint node = find_nearest(planner, &tour, is_visited, false);
        left -= node != SKROV_NODE_START;
        if (node == SKROV_NODE_START)
            node = find_nearest(planner, &tour, is_visited, true);
        if (node == SKROV_NODE_START)
            return NULL;
        visit(planner, &tour, node);
        is_visited[node] = true;
        g_array_append_val(order, node);
    }
    return g_steal_pointer(&order);
}

typedef struct {
    Planner *planner;
    GArray *best, *trial;
    float cost;
    bool has_improved;
} Improvement;

static guint *begin_trial(Improvement *self)
{
    g_array_set_size(self->trial, 0);
    g_array_append_vals(self->trial, self->best->data, self->best->len);
    return (guint *)self->trial->data;
}

static void end_trial(Improvement *self)
{
    float cost = measure(self->planner, self->trial, self->cost);
    if (cost < self->cost - 1) {
        *self = (Improvement){self->planner, self->trial, self->best, cost, true};
    }
}

static void reverse(guint *nodes, guint first, guint end)
{
    for (; first + 1 < end; first++, end--) {
        guint node = nodes[first];
        nodes[first] = nodes[end - 1];
        nodes[end - 1] = node;
    }
}

/* Lets the stretches before and after `middle` change places. */
static void try_swapping(Improvement *self, guint first, guint middle, guint end)
{
    guint *nodes = begin_trial(self);
    reverse(nodes, first, middle);
    reverse(nodes, middle, end);
    reverse(nodes, first, end);
    end_trial(self);
}

static void try_reordering(Improvement *self, guint first)
{
    for (guint end = first + 2; end <= self->best->len && self->planner->work < MOST_WORK; end++) {
        reverse(begin_trial(self), first, end);
        end_trial(self);
        for (guint moved = 1; moved <= LONGEST_MOVE && moved < end - first; moved++) {
            try_swapping(self, first, first + moved, end);
            try_swapping(self, first, end - moved, end);
        }
    }
}

/* A switch may open a short cut, be needed a second time, or not be needed at all. */
static void try_switches(Improvement *self, guint place)
{
    Planner *planner = self->planner;
    if (place < self->best->len && is_switch(planner, g_array_index(self->best, guint, place))) {
        begin_trial(self);
        g_array_remove_index(self->trial, place);
        end_trial(self);
    }
    for (guint node = SKROV_NODE_FIRST_OBJECTIVE;
         node < planner->map->first_gate && planner->work < MOST_WORK; node++) {
        if (is_switch(planner, node)) {
            begin_trial(self);
            g_array_insert_val(self->trial, place, node);
            end_trial(self);
        }
    }
}

/* Takes the order. */
static GArray *improve(Planner *planner, GArray *order, const SkrovProgress *progress)
{
    Improvement self = {planner, order, g_array_copy(order), measure(planner, order, INFINITY),
                        true};
    planner->work = 0;
    while (self.has_improved) {
        self.has_improved = false;
        for (guint i = 0; i <= self.best->len && planner->work < MOST_WORK &&
                          !skrov_progress_is_cancelled(progress);
             i++) {
            try_switches(&self, i);
            try_reordering(&self, i);
        }
    }
    g_array_unref(self.trial);
    return self.best;
}

static void vary(Planner *planner, uint32_t variation)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(variation);
    size_t count = planner->map->nodes->len;
    for (size_t i = 0; i < count * count; i++)
        planner->lengths[i] *= (float)g_rand_double_range(random, 0.75, 1.3);
    planner->speed *= (float)g_rand_double_range(random, 0.4, 1.5);
}

GArray *skrov_mission_map_find_order(const SkrovMissionMap *map, uint32_t variation,
                                     bool shuns_haste, const SkrovProgress *progress)
{
    size_t count = map->nodes->len;
    g_autofree float *lengths = g_memdup2(map->lengths, count * count * sizeof *lengths);
    g_autofree SkrovVisit *ways = g_new0(SkrovVisit, count);
    g_autofree float *costs = g_new0(float, count);
    g_autofree bool *is_settled = g_new0(bool, count);
    Planner planner = {map,   lengths,    skrov_scene_estimate_speed(map->scene), 0, ways,
                       costs, is_settled, shuns_haste ? SHUNNED_HASTE : HASTE};
    if (variation > 0)
        vary(&planner, variation);
    GArray *first = order_nearest_first(&planner);
    if (!first)
        return NULL;
    g_autoptr(GArray) order = improve(&planner, first, progress);

    GArray *visits = g_array_new(FALSE, FALSE, sizeof(SkrovVisit));
    Tour tour = {SKROV_NODE_START};
    for (guint i = 0; i <= order->len; i++) {
        visit(&planner, &tour, i < order->len ? g_array_index(order, guint, i) : SKROV_NODE_ENDING);
        g_array_append_val(visits, ways[tour.node]);
    }
    return visits;
}
