#include "forecast.h"

#include "analysis/mission/itinerary.h"
#include "physics/vector.h"

enum {
    MOMENTS = 16,
    LONGEST_WAIT = 60 * SKROV_TICKS_PER_SECOND,
};

typedef struct {
    size_t object;
    SkrovVector half; /* of the box that the ship's centre must keep out of */
    SkrovVector places[MOMENTS];
    uint32_t is_there; /* a bit for each moment */
    float range;       /* from its first place, of all those boxes */
} Blocker;

struct SkrovForecast {
    const SkrovScene *scene;
    float step; /* ticks between the moments */
    float price;
    float margin; /* that the ship keeps */
    GArray *blockers;
};

static bool is_blocker(const SkrovScene *scene, size_t index)
{
    const SkrovObject *object = &scene->objects[index];
    return scene->behaviours[index].role == SKROV_ROLE_DOOR ||
           (object->path && skrov_object_hinders(object));
}

static SkrovVector measure_box(const SkrovObject *object, float margin)
{
    SkrovVector half = skrov_body_get_half_size(object->hull, object->body);
    if (object->spin != 0)
        half.x = half.y = vector_length(half);
    return (SkrovVector){half.x + margin, half.y + margin};
}

SkrovForecast *skrov_forecast_new(const SkrovScene *scene, const SkrovSearchWeights *weights)
{
    SkrovVector ship = skrov_body_get_half_size(scene->hull, scene->level->settings->ship_body);
    float margin = fmaxf(ship.x, ship.y) * fminf(0.6F + weights->caution, 1.3F);
    g_autoptr(GArray) blockers = g_array_new(FALSE, FALSE, sizeof(Blocker));
    for (size_t i = 0; i < scene->object_count; i++) {
        if (is_blocker(scene, i))
            g_array_append_vals(blockers, &(Blocker){i, measure_box(&scene->objects[i], margin)},
                                1);
    }
    if (blockers->len == 0)
        return NULL;

    /* Far enough to turn round and stop from a good speed. */
    const SkrovRules *rules = scene->rules;
    float turning = rules->steering == SKROV_STEERING_TURN ? 2 / fmaxf(rules->turn_step, 0.01F) : 0;
    float braking = 2 * skrov_scene_estimate_speed(scene) / fmaxf(rules->thrust, 1e-3F);
    SkrovForecast *forecast = g_new(SkrovForecast, 1);
    *forecast = (SkrovForecast){scene, (turning + braking) * (0.3F + weights->braking) / MOMENTS,
                                100 + 500 * weights->impact, margin, g_steal_pointer(&blockers)};
    return forecast;
}

void skrov_forecast_free(SkrovForecast *forecast)
{
    g_array_unref(forecast->blockers);
    g_free(forecast);
}

void skrov_forecast_update(SkrovForecast *forecast, const SkrovObjectState *states, uint32_t ticks,
                           uint32_t lead)
{
    const SkrovScene *scene = forecast->scene;
    for (guint i = 0; i < forecast->blockers->len; i++) {
        Blocker *blocker = &g_array_index(forecast->blockers, Blocker, i);
        const SkrovObject *object = &scene->objects[blocker->object];
        *blocker = (Blocker){blocker->object, blocker->half};
        for (int32_t moment = 0; states[blocker->object].alive && moment < MOMENTS; moment++) {
            float ahead = (float)lead + forecast->step * (float)moment;
            blocker->places[moment] = skrov_object_predict(object, &states[blocker->object], ahead);
            if (!object->behaviour ||
                !skrov_door_is_open(scene->world, states, blocker->object, ticks + (uint32_t)ahead))
                blocker->is_there |= 1U << moment;
            blocker->range =
                fmaxf(blocker->range,
                      vector_length(vector_subtract(blocker->places[moment], blocker->places[0])));
        }
        blocker->range += vector_length(blocker->half);
    }
}

/* MOMENTS if the ship stays clear. */
static int32_t find_meeting(const SkrovForecast *forecast, const Blocker *blocker, SkrovVector from,
                            SkrovVector stride)
{
    const SkrovObject *object = &forecast->scene->objects[blocker->object];
    bool is_box = object->body.shape == SKROV_SHAPE_BOX || object->spin != 0;
    SkrovBody ship = {SKROV_SHAPE_BOX, 2 * forecast->margin, 2 * forecast->margin};
    for (int32_t moment = 0; moment < MOMENTS; moment++, from = vector_add(from, stride)) {
        SkrovVector apart = vector_subtract(blocker->places[moment], from);
        if ((blocker->is_there >> moment & 1) && fabsf(apart.x) < blocker->half.x &&
            fabsf(apart.y) < blocker->half.y &&
            (is_box || skrov_bodies_overlap(&(SkrovPlacedBody){NULL, ship},
                                            &(SkrovPlacedBody){object->hull, object->body, apart})))
            return moment;
    }
    return MOMENTS;
}

float skrov_forecast_price(const SkrovForecast *forecast, const SkrovFlight *flight)
{
    SkrovVector stride = vector_scale(flight->velocity, forecast->step);
    float travel = vector_length(stride) * MOMENTS;
    int32_t soonest = MOMENTS;
    for (guint i = 0; i < forecast->blockers->len; i++) {
        const Blocker *blocker = &g_array_index(forecast->blockers, Blocker, i);
        SkrovVector apart = vector_subtract(blocker->places[0], flight->position);
        float range = blocker->range + travel;
        if (blocker->is_there && vector_dot(apart, apart) < range * range)
            soonest = MIN(soonest, find_meeting(forecast, blocker, flight->position, stride));
    }
    return forecast->price * (float)(MOMENTS - soonest) / MOMENTS;
}

uint32_t skrov_scene_find_longest_wait(const SkrovScene *scene)
{
    double longest = 0;
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovBehaviour *behaviour = &scene->behaviours[i];
        if (behaviour->role == SKROV_ROLE_DOOR && behaviour->open > 0)
            longest = fmax(longest, (double)behaviour->open + behaviour->shut);
        if (scene->objects[i].path && behaviour->role != SKROV_ROLE_MARKER)
            longest = fmax(longest, skrov_path_get_period(scene->objects[i].path));
    }
    return (uint32_t)fmin(longest, LONGEST_WAIT);
}

/* A door that a switch holds open for good is in nobody's way. */
static bool will_stay_open(const SkrovScene *scene, const SkrovObjectState *states, size_t door)
{
    for (size_t i = 0; i < scene->object_count; i++) {
        const SkrovBehaviour *other = &scene->behaviours[i];
        if (other->role == SKROV_ROLE_SWITCH && states[i].done && other->ticks <= 0 &&
            (other->channels & scene->behaviours[door].channels))
            return true;
    }
    return false;
}

int32_t skrov_scene_find_blocker(const SkrovScene *scene, const SkrovFlight *flight,
                                 const SkrovObjectState *states)
{
    int32_t blocker = SKROV_NO_OBJECT;
    float nearest = 3 * skrov_body_get_radius(scene->hull, scene->level->settings->ship_body);
    for (size_t i = 0; i < scene->object_count; i++) {
        if (!is_blocker(scene, i) || !states[i].alive || will_stay_open(scene, states, i))
            continue;
        SkrovVector half = measure_box(&scene->objects[i], 0);
        g_autoptr(GArray) places = skrov_scene_list_places(scene, i, 16);
        for (guint j = 0; j < places->len; j++) {
            SkrovVector apart =
                vector_subtract(g_array_index(places, SkrovVector, j), flight->position);
            float gap = fmaxf(fabsf(apart.x) - half.x, fabsf(apart.y) - half.y);
            blocker = gap < nearest ? (int32_t)i : blocker;
            nearest = fminf(nearest, gap);
        }
    }
    return blocker;
}
