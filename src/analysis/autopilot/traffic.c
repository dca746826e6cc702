#include "traffic.h"

#include <math.h>

typedef struct {
    size_t object;
    SkrovObjectState state;
} Disturbed;

/* An object in focus. */
typedef struct {
    size_t object;
    SkrovObjectState start;
    bool was_disturbed, is_disturbed;
} Near;

struct SkrovTraffic {
    const SkrovScene *scene;
    uint32_t hold;
    SkrovObjectState *states;   /* as if there were no ship */
    float *ranges;              /* beyond which each object cannot touch the ship within a hold */
    GArray *wakes, *next_wakes; /* Disturbed */

    SkrovWorld *world; /* with only the objects in focus */
    size_t near_count;
    Near *near;
    SkrovObject *near_objects;
    SkrovObjectState *near_states;
};

static float body_radius(const SkrovHull *hull, SkrovBody body)
{
    return body.shape == SKROV_SHAPE_BOX ? hypotf(body.width, body.height) / 2
                                         : (float)skrov_hull_get_radius(hull) + 2;
}

SkrovTraffic *skrov_traffic_new(const SkrovScene *scene, const SkrovObjectState *states,
                                uint32_t hold)
{
    size_t count = scene->object_count;
    SkrovTraffic *traffic = g_new(SkrovTraffic, 1);
    *traffic = (SkrovTraffic){
        .scene = scene,
        .hold = hold,
        .states = g_memdup2(states, count * sizeof *states),
        .ranges = g_new(float, count),
        .wakes = g_array_new(FALSE, FALSE, sizeof(Disturbed)),
        .next_wakes = g_array_new(FALSE, FALSE, sizeof(Disturbed)),
        .world = skrov_world_new(&scene->level->terrain, scene->hull, scene->rules),
        .near = g_new(Near, count),
        .near_objects = g_new(SkrovObject, count),
        .near_states = g_new(SkrovObjectState, count),
    };
    if (!traffic->world)
        g_error("out of memory");

    SkrovBody ship = scene->level->settings->ship_body;
    skrov_world_set_ship_body(traffic->world, ship);
    for (size_t i = 0; i < count; i++) {
        const SkrovObject *object = &scene->objects[i];
        traffic->ranges[i] = body_radius(scene->hull, ship) +
                             body_radius(object->hull, object->body) +
                             (float)hold * hypotf(states[i].velocity.x, states[i].velocity.y);
    }
    return traffic;
}

void skrov_traffic_free(SkrovTraffic *traffic)
{
    g_free(traffic->states);
    g_free(traffic->ranges);
    g_array_unref(traffic->wakes);
    g_array_unref(traffic->next_wakes);
    skrov_world_free(traffic->world);
    g_free(traffic->near);
    g_free(traffic->near_objects);
    g_free(traffic->near_states);
    g_free(traffic);
}

static void add_near(SkrovTraffic *traffic, Near near)
{
    traffic->near_objects[traffic->near_count] = traffic->scene->objects[near.object];
    traffic->near[traffic->near_count++] = near;
}

void skrov_traffic_focus(SkrovTraffic *traffic, const SkrovFlight *flight, SkrovWake wake)
{
    const SkrovRules *rules = traffic->scene->rules;
    float hold = (float)traffic->hold;
    float top_speed = hypotf(flight->velocity.x, flight->velocity.y) +
                      hold * (2 * rules->thrust + fabsf(rules->gravity));
    /* The extra pixel a tick is for bounces. A harder kick can mislead, but the replay shows it. */
    float travel = hold * (top_speed + 1);

    /* The order of the list matters when two objects are hit at once, so wakes are in it too. */
    traffic->near_count = 0;
    for (size_t i = 0; i < traffic->scene->object_count; i++) {
        if (wake.count > 0 && g_array_index(traffic->wakes, Disturbed, wake.first).object == i) {
            add_near(traffic,
                     (Near){i, g_array_index(traffic->wakes, Disturbed, wake.first).state, true});
            wake = (SkrovWake){wake.first + 1, wake.count - 1};
            continue;
        }
        const SkrovObjectState *state = &traffic->states[i];
        float dx = state->position.x - flight->position.x;
        float dy = state->position.y - flight->position.y;
        float range = traffic->ranges[i] + travel;
        if (dx * dx + dy * dy < range * range && state->alive)
            add_near(traffic, (Near){i, *state});
    }
    skrov_world_set_objects(traffic->world, traffic->near_objects, traffic->near_count);
}

static void note_hit(const SkrovHit *hit, void *data)
{
    SkrovTraffic *traffic = data;
    traffic->near[hit->object].is_disturbed = true;
}

SkrovWake skrov_traffic_fly(SkrovTraffic *traffic, SkrovFlight *flight, SkrovKeys keys)
{
    for (size_t i = 0; i < traffic->near_count; i++) {
        traffic->near_states[i] = traffic->near[i].start;
        traffic->near[i].is_disturbed = traffic->near[i].was_disturbed;
    }
    SkrovObjectState *states = traffic->near_count > 0 ? traffic->near_states : NULL;
    SkrovObserver observer = {.hit = note_hit, .data = traffic};
    for (uint32_t i = 0; i < traffic->hold; i++)
        skrov_flight_step_full(flight, states, traffic->world, keys, &observer);

    SkrovWake wake = {traffic->next_wakes->len};
    for (size_t i = 0; i < traffic->near_count; i++) {
        if (traffic->near[i].is_disturbed) {
            Disturbed disturbed = {traffic->near[i].object, traffic->near_states[i]};
            g_array_append_val(traffic->next_wakes, disturbed);
            wake.count++;
        }
    }
    return wake;
}

void skrov_traffic_advance(SkrovTraffic *traffic)
{
    for (uint32_t i = 0; i < traffic->hold; i++)
        skrov_objects_step(traffic->states, traffic->scene->world);
    GArray *spent = traffic->wakes;
    traffic->wakes = traffic->next_wakes;
    traffic->next_wakes = g_array_set_size(spent, 0);
}
