#include "near-objects.h"

#include "analysis/ways/geometry.h"

enum {
    LOOKOUT_TICKS = 96,
};

SkrovNearObjects skrov_near_objects_new(const SkrovScene *scene)
{
    return (SkrovNearObjects){scene, skrov_scene_new_empty_world(scene),
                              g_array_new(FALSE, FALSE, sizeof(size_t)),
                              g_array_new(FALSE, FALSE, sizeof(SkrovObject)),
                              g_array_new(FALSE, FALSE, sizeof(SkrovObjectState))};
}

void skrov_near_objects_clear(SkrovNearObjects *near)
{
    skrov_world_free(near->world);
    g_array_unref(near->numbers);
    g_array_unref(near->objects);
    g_array_unref(near->states);
}

static void catch_up(SkrovNearObjects *near, size_t number, guint place, uint32_t ticks)
{
    const SkrovObject *object = &near->scene->objects[number];
    SkrovObjectState state = skrov_object_start(object);
    skrov_world_set_objects(near->world, object, 1);
    for (uint32_t tick = 0; tick < ticks && state.alive; tick++)
        skrov_objects_step(&state, near->world);
    g_array_insert_val(near->numbers, place, number);
    g_array_insert_vals(near->objects, place, object, 1);
    g_array_insert_val(near->states, place, state);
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
        if (place < near->numbers->len && g_array_index(near->numbers, size_t, place) == number) {
            place++;
            continue;
        }
        const SkrovObject *object = &scene->objects[number];
        SkrovObjectState start = skrov_object_start(object);
        float distance = vector_distance(skrov_object_predict(object, &start, (float)flight->ticks),
                                         flight->position);
        if (distance < range + skrov_body_get_radius(object->hull, object->body) +
                           skrov_object_get_top_speed(object, &start) * (LOOKOUT_TICKS + 1))
            catch_up(near, number, place++, flight->ticks);
    }
    skrov_world_set_objects(near->world, (const SkrovObject *)near->objects->data,
                            near->objects->len);
}

void skrov_near_objects_step(SkrovNearObjects *near, SkrovFlight *flight, SkrovKeys keys,
                             const SkrovObserver *observer)
{
    if (near->numbers->len < near->scene->object_count &&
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
    return g_array_binary_search(near->numbers, &number, compare_numbers, &place)
               ? g_array_index(near->states, SkrovObjectState, place)
               : skrov_object_start(&near->scene->objects[number]);
}
