#include "guide.h"

#include "physics/vector.h"

#define PURSUIT 0.5F /* the weight of the straight way to an object that moves */

enum {
    REWARD = 30
}; /* pixels by which a flight is better off for finishing a stage */

typedef struct {
    SkrovHeuristic heuristic; /* its distances are NULL until needed, and when left behind */
    float whole;              /* the distance from the stage before */
    double head_start;        /* of its scores over those of the first stage */
} Leg;

struct SkrovGuide {
    const SkrovBeamPlan *plan;
    uint32_t first, end; /* the legs that have distances */
    Leg legs[];
};

SkrovGuide *skrov_guide_new(const SkrovBeamPlan *plan, uint32_t first_stage)
{
    SkrovGuide *guide = g_malloc0(sizeof *guide + plan->itinerary->count * sizeof(Leg));
    guide->plan = plan;
    guide->first = guide->end = first_stage;
    return guide;
}

void skrov_guide_leave_behind(SkrovGuide *guide, uint32_t stage)
{
    for (; guide->first < stage; guide->first++)
        g_free((float *)guide->legs[guide->first].heuristic.distances);
}

void skrov_guide_free(SkrovGuide *guide)
{
    skrov_guide_leave_behind(guide, guide->end);
    g_free(guide);
}

static bool moves(const SkrovScene *scene, const SkrovStage *stage)
{
    return stage->object != SKROV_NO_OBJECT && skrov_object_moves(&scene->objects[stage->object]);
}

/* The most that a flight can have left of a leg when it is through with the stage before. */
static float measure_whole(const SkrovBeamPlan *plan, const SkrovHeuristic *heuristic,
                           uint32_t index)
{
    if (index == 0) {
        SkrovFlight start = skrov_flight_start(plan->scene->world);
        return skrov_heuristic_estimate(heuristic, &start).distance;
    }
    SkrovNavTarget from = plan->itinerary->stages[index - 1].target;
    SkrovNavTarget to = heuristic->stage->target;
    float whole = 0;
    for (guint i = 0; i < from.count; i++) {
        float distance = heuristic->distances[from.places[i].cell];
        whole = isfinite(distance) ? fmaxf(whole, distance) : whole;
    }
    float chase = 0;
    for (guint i = 0; from.count > 0 && moves(plan->scene, heuristic->stage) && i < to.count; i++)
        chase = fmaxf(chase, vector_length(vector_subtract(to.places[i].spot, from.places->spot)));
    return whole + PURSUIT * chase;
}

static void add_leg(SkrovGuide *guide, const SkrovFlight *flight)
{
    const SkrovBeamPlan *plan = guide->plan;
    const SkrovScene *scene = plan->scene;
    uint32_t index = guide->end++;
    const SkrovStage *stage = &plan->itinerary->stages[index];
    bool is_pickup = stage->kind == SKROV_STAGE_TOUCH &&
                     scene->behaviours[stage->object].role == SKROV_ROLE_PICKUP;
    Leg *leg = &guide->legs[index];
    leg->heuristic = (SkrovHeuristic){
        scene->rules,
        plan->grid,
        stage,
        &plan->weights,
        skrov_distance_field_new(plan->grid, stage, &plan->weights, plan->dead_ends,
                                 index > 0 ? &flight->position : NULL, plan->budget),
        skrov_scene_is_swept(scene) ? scene->world : NULL,
        is_pickup ? scene->behaviours[stage->object].max_speed : 0};
    leg->whole = measure_whole(plan, &leg->heuristic, index);
    leg->head_start = (index > 0 ? leg[-1].head_start : 0) + leg->whole + REWARD;
}

SkrovEstimate skrov_guide_estimate(SkrovGuide *guide, uint32_t stage, const SkrovFlight *flight,
                                   const SkrovObjectState *object)
{
    while (guide->end <= stage)
        add_leg(guide, flight);
    const SkrovHeuristic *heuristic = &guide->legs[stage].heuristic;
    SkrovEstimate estimate = skrov_heuristic_estimate(heuristic, flight);
    estimate.stage = stage;

    /* The distances lead only to the object's way, so this leads along it. */
    const SkrovScene *scene = guide->plan->scene;
    if (object && moves(scene, heuristic->stage)) {
        float ahead = 2 * heuristic->weights->reaction;
        SkrovVector quarry =
            skrov_object_predict(&scene->objects[heuristic->stage->object], object, ahead);
        SkrovVector ship = vector_add(flight->position, vector_scale(flight->velocity, ahead));
        estimate.score += PURSUIT * vector_length(vector_subtract(quarry, ship));
    }
    return estimate;
}

float skrov_guide_get_handicap(const SkrovGuide *guide, uint32_t stage, uint32_t later)
{
    return (float)(guide->legs[later].head_start - guide->legs[stage].head_start);
}

float skrov_guide_measure_progress(const SkrovGuide *guide, SkrovEstimate estimate)
{
    const SkrovItinerary *itinerary = guide->plan->itinerary;
    float share = MAX(1 - (estimate.distance + 1) / (guide->legs[estimate.stage].whole + 1), 0);
    if (itinerary->count == 1)
        return share;
    float behind = 0;
    float all = 0;
    for (guint i = 0; i < itinerary->count; i++) {
        float length = itinerary->stages[i].length + REWARD;
        behind += i < estimate.stage ? length : i == estimate.stage ? share * length : 0;
        all += length;
    }
    return behind / all;
}
