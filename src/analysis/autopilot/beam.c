#include "beam.h"

#include "beam-filter.h"
#include "forecast.h"
#include "guide.h"
#include "object-cache.h"
#include "solution.h"

#include <math.h>
#include <stdatomic.h>

enum {
    AT_THE_GOAL = 24, /* pixels */
    FULL_TANK = 98,
    NO_STEP = -1,
};

/* One hold of keys. Each flight is the end of a chain of these. */
typedef struct {
    int32_t previous;
    SkrovKeys keys;
} Step;

typedef struct {
    SkrovFlight flight;
    SkrovEstimate estimate;
    SkrovDisturbedObjects disturbed;
    Step step;
    float reserve; /* the shield that it must keep, to land after a crash too */
    SkrovStageCursor cursor;
} Node;

typedef struct {
    const SkrovBeamPlan *plan;
    uint32_t hold;
    const SkrovRules *rules;
    SkrovGuide *guide;
    SkrovForecast *forecast;   /* may be NULL */
    SkrovObjectState *objects; /* room for those of one flight */
    SkrovObjectCache *object_cache;
    SkrovBeamFilter *filter;
    GArray *steps;
    Node *nodes, *children;
    size_t node_count, child_count;

    Node landing;  /* the one to beat, if its flight has landed */
    bool improved; /* and it is this search's own */
    Node furthest;
    SkrovOutcome last_loss; /* how the latest flight that was dropped ended */
} Beam;

enum {
    W = SKROV_KEY_W,
    A = SKROV_KEY_A,
    S = SKROV_KEY_S,
    D = SKROV_KEY_D,
};

/* The choices of a ship that turns come first. */
static const uint8_t choices[] = {0, A, D, W, W | A, W | D, S, S | A, S | D};

static size_t count_choices(const SkrovRules *rules, const SkrovFlight *flight)
{
    if (rules->steering == SKROV_STEERING_DRIFT)
        return flight->fuel > 0 ? G_N_ELEMENTS(choices) : 1;
    return flight->fuel > 0 ? 6 : 3;
}

static const SkrovObjectState *get_stage_object(const Beam *beam, const Node *child)
{
    int32_t object = beam->plan->itinerary->stages[child->cursor.stage].object;
    return object == SKROV_NO_OBJECT
               ? NULL
               : skrov_object_cache_get_flown(beam->object_cache, child->disturbed, object);
}

static void estimate(const Beam *beam, Node *child)
{
    const SkrovItinerary *itinerary = beam->plan->itinerary;
    SkrovStageCursor *cursor = &child->cursor;
    while (cursor->stage + 1 < itinerary->count &&
           skrov_stage_is_done(&itinerary->stages[cursor->stage], beam->plan->scene, cursor->since,
                               &child->flight, get_stage_object(beam, child)))
        *cursor = (SkrovStageCursor){cursor->stage + 1, child->flight.ticks};
    child->estimate = skrov_guide_estimate(beam->guide, cursor->stage, &child->flight,
                                           get_stage_object(beam, child));
    if (beam->forecast)
        child->estimate.score += skrov_forecast_price(beam->forecast, &child->flight);
}

static bool has_won(const Beam *beam, const Node *child)
{
    const SkrovScene *scene = beam->plan->scene;
    for (size_t i = 0; scene->has_roles && i < scene->object_count; i++) {
        if (scene->wanted[i] &&
            !skrov_object_cache_get_flown(beam->object_cache, child->disturbed, i)->done)
            return false;
    }
    return true;
}

static void consider(Beam *beam, Node *child)
{
    const SkrovFlight *landing = &beam->landing.flight;
    if (landing->outcome == SKROV_OUTCOME_LANDED &&
        !skrov_flight_beats(&child->flight, landing, beam->plan->preference))
        return;

    if (beam->plan->unharmed && child->flight.shield < 100)
        return;
    if (child->flight.shield <= child->reserve) {
        beam->last_loss = SKROV_OUTCOME_CRASHED;
        return;
    }

    if (child->flight.outcome == SKROV_OUTCOME_LANDED && has_won(beam, child)) {
        beam->landing = *child;
        beam->improved = true;
    } else if (child->flight.outcome == SKROV_OUTCOME_FLYING) {
        estimate(beam, child);
        beam->children[beam->child_count++] = *child;
    } else {
        beam->last_loss = child->flight.outcome;
    }
}

/* After a landing or a crash the game loses a turn on the first tick, so no flight starts with one.
 */
static bool begin_flight(const Beam *beam, Node *node)
{
    node->reserve = skrov_carried_damage(beam->plan->scene, node->step.keys);
    return skrov_scene_is_swept(beam->plan->scene) ||
           beam->rules->steering == SKROV_STEERING_DRIFT || !(node->step.keys & (A | D));
}

/* Flies every choice from every node. False if it had to stop. */
static bool branch(Beam *beam)
{
    beam->child_count = 0;
    if (beam->forecast) {
        skrov_object_cache_get_states(beam->object_cache, beam->nodes[0].disturbed, beam->objects);
        skrov_forecast_update(beam->forecast, beam->objects, beam->nodes[0].flight.ticks,
                              beam->hold);
    }
    for (size_t i = 0; i < beam->node_count; i++) {
        if (skrov_progress_is_cancelled(beam->plan->budget))
            return false;
        const Node *node = &beam->nodes[i];
        int32_t previous = NO_STEP;
        if (node->flight.ticks > beam->plan->shared_ticks) {
            previous = (int32_t)beam->steps->len;
            g_array_append_val(beam->steps, node->step);
        }
        skrov_object_cache_focus(beam->object_cache, &node->flight, node->disturbed);
        for (size_t j = 0; j < count_choices(beam->rules, &node->flight); j++) {
            Node child = {node->flight, .step = {previous, choices[j]}, node->reserve,
                          node->cursor};
            if (node->flight.ticks == 0 && !begin_flight(beam, &child))
                continue;
            child.disturbed =
                skrov_object_cache_fly(beam->object_cache, &child.flight, child.step.keys);
            consider(beam, &child);
        }
    }
    skrov_object_cache_advance(beam->object_cache);
    return true;
}

static bool is_further(SkrovEstimate a, SkrovEstimate b, float lead)
{
    return a.stage != b.stage ? a.stage > b.stage : a.distance < b.distance - lead;
}

/* Makes the best of the children the new nodes, the very best first. */
static void keep_best(Beam *beam)
{
    uint32_t latest = 0;
    for (size_t i = 0; i < beam->child_count; i++)
        latest = MAX(latest, beam->children[i].estimate.stage);
    for (size_t i = 0; i < beam->child_count; i++) {
        SkrovEstimate estimate = beam->children[i].estimate;
        estimate.score += skrov_guide_get_handicap(beam->guide, estimate.stage, latest);
        skrov_beam_filter_add(beam->filter, &beam->children[i].flight, estimate);
    }

    const uint32_t *kept = skrov_beam_filter_select(beam->filter, &beam->node_count);
    uint32_t earliest = latest;
    for (size_t i = 0; i < beam->node_count; i++) {
        beam->nodes[i] = beam->children[kept[i]];
        earliest = MIN(earliest, beam->nodes[i].estimate.stage);
        if (is_further(beam->nodes[i].estimate, beam->furthest.estimate, 0))
            beam->furthest = beam->nodes[i];
    }
    skrov_guide_leave_behind(beam->guide, earliest);
}

static bool is_out_of_fuel(const Beam *beam, const Node *node)
{
    return node->flight.fuel <= beam->rules->fuel_burn * (float)beam->hold;
}

static SkrovObstacle find_obstacle(const Beam *beam, const Node *leader)
{
    if (is_out_of_fuel(beam, leader) || is_out_of_fuel(beam, &beam->furthest))
        return SKROV_OBSTACLE_FUEL;
    if (beam->node_count == 0 && beam->last_loss == SKROV_OUTCOME_TIMEOUT)
        return SKROV_OBSTACLE_TIME_LIMIT;
    if (beam->node_count == 0 && beam->last_loss == SKROV_OUTCOME_CRASHED)
        return SKROV_OBSTACLE_SHIELD;
    return beam->furthest.estimate.distance < AT_THE_GOAL ? SKROV_OBSTACLE_TOUCHDOWN
                                                          : SKROV_OBSTACLE_TERRAIN;
}

static SkrovObstacle run(Beam *beam)
{
    Node leader = beam->nodes[0];
    SkrovEstimate record = {INFINITY};
    float most_fuel = 0; /* while refuelling */
    uint32_t record_ticks = leader.flight.ticks;
    while (leader.flight.ticks - record_ticks < beam->plan->patience &&
           leader.flight.ticks < *beam->plan->time_to_beat) {
        if (!branch(beam))
            return is_out_of_fuel(beam, &beam->furthest) ? SKROV_OBSTACLE_FUEL
                                                         : SKROV_OBSTACLE_BUDGET;
        keep_best(beam);
        if (beam->node_count == 0)
            break;
        bool refuels = beam->nodes[0].flight.fuel > leader.flight.fuel;
        leader = beam->nodes[0];
        const SkrovItinerary *itinerary = beam->plan->itinerary;
        bool is_at_stop = itinerary->stages[leader.cursor.stage].kind == SKROV_STAGE_REFUEL;
        if (is_at_stop && leader.cursor.stage + 1 == itinerary->count &&
            leader.flight.fuel >= FULL_TANK && leader.estimate.distance < 2 * AT_THE_GOAL) {
            beam->furthest = leader;
            return SKROV_OBSTACLE_NONE;
        }
        if (refuels && is_at_stop && leader.flight.fuel > most_fuel) {
            most_fuel = leader.flight.fuel;
            record_ticks = leader.flight.ticks;
        }
        if (is_further(beam->furthest.estimate, record, 1)) {
            most_fuel = beam->furthest.estimate.stage > record.stage ? 0 : most_fuel;
            record = beam->furthest.estimate;
            record_ticks = leader.flight.ticks;
        }
    }
    return find_obstacle(beam, &leader);
}

static SkrovReplay *trace_keys(const Beam *beam, const Node *node)
{
    const SkrovBeamPlan *plan = beam->plan;
    SkrovReplay *keys = skrov_replay_new();
    if (plan->shared_ticks > 0)
        g_byte_array_append(keys, plan->parent->data, plan->shared_ticks);
    if (node->flight.ticks <= plan->shared_ticks)
        return keys;

    g_autoptr(GArray) chain = g_array_new(FALSE, FALSE, sizeof(Step));
    for (Step step = node->step;; step = g_array_index(beam->steps, Step, step.previous)) {
        g_array_append_val(chain, step);
        if (step.previous == NO_STEP)
            break;
    }
    for (guint i = chain->len; i-- > 0;)
        skrov_replay_append(keys, g_array_index(chain, Step, i).keys, beam->hold);
    return keys;
}

static void announce(const SkrovBeamPlan *plan, const SkrovFlight *landing)
{
    if (plan->preference == SKROV_PREFER_FUEL ||
        (plan->preference == SKROV_PREFER_SAFETY && landing->shield < 100))
        return;
    uint32_t ticks = *plan->time_to_beat;
    while (landing->ticks < ticks &&
           !atomic_compare_exchange_weak(plan->time_to_beat, &ticks, landing->ticks))
        continue;
}

/* Flies the keys that the try shares with its parent. */
static Node fly_to_root(const SkrovBeamPlan *plan, SkrovObjectState *objects)
{
    const SkrovScene *scene = plan->scene;
    Node root = {skrov_flight_start(scene->world)};
    while (root.flight.ticks < plan->shared_ticks && root.flight.outcome == SKROV_OUTCOME_FLYING &&
           !skrov_progress_is_cancelled(plan->progress)) {
        skrov_flight_step_full(&root.flight, objects, scene->world,
                               plan->parent->data[root.flight.ticks], NULL);
        skrov_itinerary_follow(plan->itinerary, scene, &root.cursor, &root.flight, objects);
    }
    if (plan->shared_ticks > 0)
        root.reserve = skrov_carried_damage(scene, plan->parent->data[0]);
    return root;
}

static void explain(SkrovSolution *solution, const Beam *beam, SkrovObstacle obstacle)
{
    const SkrovBeamPlan *plan = beam->plan;
    const SkrovStage *stage = &plan->itinerary->stages[beam->furthest.cursor.stage];
    solution->fraction = skrov_guide_measure_progress(beam->guide, beam->furthest.estimate);
    solution->obstacle = obstacle == SKROV_OBSTACLE_TOUCHDOWN && stage->kind != SKROV_STAGE_LAND &&
                                 stage->object != SKROV_NO_OBJECT
                             ? SKROV_OBSTACLE_TOUCH
                             : obstacle;
    while (stage->is_for_fuel && stage + 1 < plan->itinerary->stages + plan->itinerary->count)
        stage++;
    solution->objective.object = stage->object;
    if (!beam->forecast ||
        (obstacle != SKROV_OBSTACLE_TERRAIN && obstacle != SKROV_OBSTACLE_SHIELD))
        return;

    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(plan->scene);
    SkrovFlight end =
        skrov_fly_keys(plan->scene, solution->keys, solution->keys->len, objects, plan->progress);
    solution->blocker = skrov_scene_find_blocker(plan->scene, &end, objects);
    if (solution->blocker != SKROV_NO_OBJECT)
        solution->obstacle = plan->scene->objects[solution->blocker].behaviour
                                 ? SKROV_OBSTACLE_DOOR
                                 : SKROV_OBSTACLE_PATROL;
}

SkrovSolution *skrov_beam_search(const SkrovBeamPlan *plan)
{
    const SkrovScene *scene = plan->scene;
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    Node root = fly_to_root(plan, objects);

    uint32_t hold = (uint32_t)plan->weights.hold;
    size_t most_children = plan->width * G_N_ELEMENTS(choices);
    g_autoptr(SkrovGuide) guide = skrov_guide_new(plan, root.cursor.stage);
    g_autoptr(SkrovForecast) forecast = skrov_forecast_new(scene, &plan->weights);
    g_autoptr(SkrovObjectCache) object_cache = skrov_object_cache_new(scene, objects, hold);
    g_autoptr(SkrovBeamFilter) filter =
        skrov_beam_filter_new(scene->rules, &plan->weights, most_children, plan->width);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_autofree Node *nodes = g_new(Node, plan->width);
    g_autofree Node *children = g_new(Node, most_children);
    Beam beam = {
        .plan = plan,
        .hold = hold,
        .rules = scene->rules,
        .guide = guide,
        .forecast = forecast,
        .objects = objects,
        .object_cache = object_cache,
        .filter = filter,
        .steps = steps,
        .nodes = nodes,
        .children = children,
        .node_count = 1,
    };
    root.estimate = skrov_guide_estimate(guide, root.cursor.stage, &root.flight, NULL);
    nodes[0] = beam.furthest = root;
    if (plan->rival)
        beam.landing.flight = *plan->rival;

    SkrovObstacle obstacle = run(&beam);
    g_autoptr(SkrovReplay) keys = trace_keys(&beam, beam.improved ? &beam.landing : &beam.furthest);
    SkrovSolution *solution = skrov_solution_new(scene, keys, plan->progress);
    if (solution->verdict == SKROV_VERDICT_LANDED) {
        if (!solution->first_flight_only)
            announce(plan, &solution->flight);
    } else {
        explain(solution, &beam, obstacle);
    }
    return solution;
}
