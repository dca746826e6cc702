#include "near-objects.h"

#include "analysis/ways/bodies.h"

enum {
    LOOKOUT_TICKS = 96,
};

SkrovNearObjects skrov_near_objects_new(const SkrovScene *scene)
{
    return (SkrovNearObjects){scene,
                              skrov_scene_new_empty_world(scene),
                              g_array_new(FALSE, FALSE, sizeof(size_t)),
                              g_array_new(FALSE, FALSE, sizeof(SkrovObject)),
                              g_array_new(FALSE, FALSE, sizeof(SkrovObjectState)),
                              scene->has_roles ? g_new0(bool, scene->object_count) : NULL};
}

void skrov_near_objects_clear(SkrovNearObjects *near)
{
    skrov_world_free(near->world);
    g_array_unref(near->numbers);
    g_array_unref(near->objects);
    g_array_unref(near->states);
    g_free(near->done);
}

/* Whether all that can change about an object is that it gets done. */
static bool is_simple(const SkrovObject *object)
{
    return object->behaviour && object->behaviour->role != SKROV_ROLE_SWITCH && object->spin == 0 &&
           !skrov_object_moves(object);
}

static void leave_out(SkrovNearObjects *near, guint place)
{
    near->done[g_array_index(near->numbers, size_t, place)] =
        g_array_index(near->states, SkrovObjectState, place).done;
    g_array_remove_index(near->numbers, place);
    g_array_remove_index(near->objects, place);
    g_array_remove_index(near->states, place);
}

static void catch_up(SkrovNearObjects *near, size_t number, guint place, uint32_t ticks)
{
    const SkrovObject *object = &near->scene->objects[number];
    SkrovObjectState state = skrov_object_start(object);
    if (is_simple(object)) {
        ticks = MIN(ticks, 1);
        state.done = near->done[number];
        state.alive = !state.done || object->behaviour->role != SKROV_ROLE_PICKUP;
    }
    skrov_world_set_objects(near->world, object, 1);
    for (uint32_t tick = 0; tick < ticks && state.alive; tick++)
        skrov_objects_step(&state, near->world);
    g_array_insert_val(near->numbers, place, number);
    g_array_insert_vals(near->objects, place, object, 1);
    g_array_insert_val(near->states, place, state);
}

/* Before the next look-out. */
static bool comes_within(const SkrovObject *object, const SkrovFlight *flight, float range)
{
    SkrovObjectState start = skrov_object_start(object);
    float distance = vector_distance(skrov_object_predict(object, &start, (float)flight->ticks),
                                     flight->position);
    return distance < range + skrov_body_get_radius(object->hull, object->body) +
                          skrov_object_get_top_speed(object, &start) * (LOOKOUT_TICKS + 1);
}

static void look_out(SkrovNearObjects *near, const SkrovFlight *flight)
{
    const SkrovScene *scene = near->scene;
    float ship = skrov_body_get_radius(scene->hull, scene->level->settings->ship_body);
    float speed = vector_length(flight->velocity);
    near->anchor = flight->position;
    near->leash = 2 * ship + speed * LOOKOUT_TICKS / 2;
    near->until = flight->ticks + LOOKOUT_TICKS;
    /* A pilot needs to see an object well before it can touch it. A prediction is a little off,
     * since stepping rounds on every tick. */
    float range = 2 * near->leash + 2 * ship + 0.002F * (float)flight->ticks;
    guint place = 0;
    for (size_t number = 0; number < scene->object_count; number++) {
        const SkrovObject *object = &scene->objects[number];
        bool is_in =
            place < near->numbers->len && g_array_index(near->numbers, size_t, place) == number;
        bool is_near = (is_in && !is_simple(object)) || comes_within(object, flight, range);
        if (is_near && !is_in)
            catch_up(near, number, place, flight->ticks);
        else if (is_in && !is_near)
            leave_out(near, place);
        place += is_near;
    }
    skrov_world_set_objects(near->world, (const SkrovObject *)near->objects->data,
                            near->objects->len);
}

void skrov_near_objects_step(SkrovNearObjects *near, SkrovFlight *flight, SkrovKeys keys,
                             const SkrovObserver *observer)
{
    if ((near->numbers->len < near->scene->object_count || near->done) &&
        (flight->ticks >= near->until ||
         vector_distance(flight->position, near->anchor) + vector_length(flight->velocity) >
             near->leash))
        look_out(near, flight);
    SkrovObjectState *states =
        near->states->len > 0 ? (SkrovObjectState *)near->states->data : NULL;
    skrov_flight_step_full(flight, states, near->world, keys, observer);
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

SkrovObjectState skrov_near_objects_get_state(const SkrovNearObjects *near, size_t number)
{
    guint place;
    if (g_array_binary_search(near->numbers, &number, compare_numbers, &place))
        return g_array_index(near->states, SkrovObjectState, place);
    SkrovObjectState state = skrov_object_start(&near->scene->objects[number]);
    state.done = near->done && near->done[number];
    return state;
}
