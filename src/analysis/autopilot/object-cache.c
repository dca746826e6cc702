#include "object-cache.h"

#include <math.h>

typedef struct {
    size_t object;
    SkrovObjectState state;
} ChangedObject;

/* An object in focus. */
typedef struct {
    size_t object;
    SkrovObjectState start;
    bool was_disturbed, is_disturbed;
} Near;

struct SkrovObjectCache {
    const SkrovScene *scene;
    uint32_t hold;
    SkrovObjectState *states; /* as if there were no ship */
    float *ranges;            /* beyond which each object cannot touch the ship within a hold */
    GArray *changed, *next_changed; /* ChangedObject */

    SkrovWorld *world; /* with only the objects in focus */
    size_t near_count;
    Near *near;
    SkrovObject *near_objects;
    SkrovObjectState *near_states;
    GArray *spent; /* ChangedObject: those with a role that need no place in the world now */
};

SkrovObjectCache *skrov_object_cache_new(const SkrovScene *scene, const SkrovObjectState *states,
                                         uint32_t hold)
{
    size_t count = scene->object_count;
    SkrovObjectCache *cache = g_new(SkrovObjectCache, 1);
    *cache = (SkrovObjectCache){
        .scene = scene,
        .hold = hold,
        .states = g_memdup2(states, count * sizeof *states),
        .ranges = g_new(float, count),
        .changed = g_array_new(FALSE, FALSE, sizeof(ChangedObject)),
        .next_changed = g_array_new(FALSE, FALSE, sizeof(ChangedObject)),
        .world = skrov_scene_new_empty_world(scene),
        .near = g_new(Near, count),
        .near_objects = g_new(SkrovObject, count),
        .near_states = g_new(SkrovObjectState, count),
        .spent = g_array_new(FALSE, FALSE, sizeof(ChangedObject)),
    };
    SkrovBody ship = scene->level->settings->ship_body;
    for (size_t i = 0; i < count; i++) {
        const SkrovObject *object = &scene->objects[i];
        cache->ranges[i] = skrov_body_get_radius(scene->hull, ship) +
                           skrov_body_get_radius(object->hull, object->body) +
                           (float)hold * skrov_object_get_top_speed(object, &states[i]);
    }
    return cache;
}

void skrov_object_cache_free(SkrovObjectCache *cache)
{
    g_free(cache->states);
    g_free(cache->ranges);
    g_array_unref(cache->changed);
    g_array_unref(cache->next_changed);
    skrov_world_free(cache->world);
    g_free(cache->near);
    g_free(cache->near_objects);
    g_free(cache->near_states);
    g_array_unref(cache->spent);
    g_free(cache);
}

static void add_near(SkrovObjectCache *cache, Near near)
{
    cache->near_objects[cache->near_count] = cache->scene->objects[near.object];
    cache->near[cache->near_count++] = near;
}

/* What a flight can come to within one hold. */
typedef struct {
    SkrovVector position;
    float travel;
    uint64_t doors; /* their channels */
} Surroundings;

static inline bool is_in_range(const SkrovObjectCache *cache, const Surroundings *around,
                               size_t object)
{
    const SkrovObjectState *state = &cache->states[object];
    float dx = state->position.x - around->position.x;
    float dy = state->position.y - around->position.y;
    float range = cache->ranges[object] + around->travel;
    return dx * dx + dy * dy < range * range && state->alive;
}

static bool is_switch_of(const SkrovBehaviour *behaviour, uint64_t doors)
{
    return behaviour->role == SKROV_ROLE_SWITCH && (behaviour->channels & doors);
}

static void add_disturbed(SkrovObjectCache *cache, const Surroundings *around,
                          ChangedObject changed)
{
    const SkrovBehaviour *behaviour = &cache->scene->behaviours[changed.object];
    /* Nothing turns an object with a role from its course, so the shared state has its place. */
    if (behaviour->role != SKROV_ROLE_HAZARD) {
        SkrovObjectState own = changed.state;
        changed.state = cache->states[changed.object];
        changed.state.alive &= own.alive;
        changed.state.done = own.done;
        changed.state.last_touch = own.last_touch;
    }
    if (behaviour->role == SKROV_ROLE_HAZARD || is_switch_of(behaviour, around->doors) ||
        (changed.state.alive && is_in_range(cache, around, changed.object)))
        add_near(cache, (Near){changed.object, changed.state, true});
    else
        g_array_append_val(cache->spent, changed);
}

void skrov_object_cache_focus(SkrovObjectCache *cache, const SkrovFlight *flight,
                              SkrovDisturbedObjects disturbed)
{
    const SkrovRules *rules = cache->scene->rules;
    float hold = (float)cache->hold;
    float top_speed = hypotf(flight->velocity.x, flight->velocity.y) +
                      hold * (2 * rules->thrust + fabsf(rules->gravity));
    /* The extra pixel a tick is for bounces. A harder kick can mislead, but the replay shows it. */
    Surroundings around = {flight->position, hold * (top_speed + 1)};
    for (size_t i = 0; cache->scene->has_roles && i < cache->scene->object_count; i++) {
        const SkrovBehaviour *behaviour = &cache->scene->behaviours[i];
        if (behaviour->role == SKROV_ROLE_DOOR && is_in_range(cache, &around, i))
            around.doors |= behaviour->channels;
    }

    /* The order of the list matters when two objects are hit at once, so changed are in it too.
     */
    cache->near_count = 0;
    g_array_set_size(cache->spent, 0);
    for (size_t i = 0; i < cache->scene->object_count; i++) {
        if (disturbed.count > 0 &&
            g_array_index(cache->changed, ChangedObject, disturbed.first).object == i) {
            add_disturbed(cache, &around,
                          g_array_index(cache->changed, ChangedObject, disturbed.first));
            disturbed = (SkrovDisturbedObjects){disturbed.first + 1, disturbed.count - 1};
            continue;
        }
        const SkrovObjectState *state = &cache->states[i];
        if (is_in_range(cache, &around, i) ||
            (state->done && is_switch_of(&cache->scene->behaviours[i], around.doors)))
            add_near(cache, (Near){i, *state});
    }
    skrov_world_set_objects(cache->world, cache->near_objects, cache->near_count);
}

static void note_hit(const SkrovHit *hit, void *data)
{
    SkrovObjectCache *cache = data;
    cache->near[hit->object].is_disturbed = true;
}

static void note_event(const SkrovEvent *event, void *data)
{
    SkrovObjectCache *cache = data;
    cache->near[event->object].is_disturbed = true;
}

/* Lists what the flight has disturbed, by the objects' order. */
static SkrovDisturbedObjects store_disturbed(SkrovObjectCache *cache)
{
    guint first = cache->next_changed->len;
    const ChangedObject *spent = (const ChangedObject *)cache->spent->data;
    guint stored = 0;
    for (size_t i = 0; i < cache->near_count; i++) {
        if (!cache->near[i].is_disturbed)
            continue;
        for (; stored < cache->spent->len && spent[stored].object < cache->near[i].object; stored++)
            g_array_append_vals(cache->next_changed, &spent[stored], 1);
        ChangedObject changed = {cache->near[i].object, cache->near_states[i]};
        g_array_append_val(cache->next_changed, changed);
    }
    if (stored < cache->spent->len)
        g_array_append_vals(cache->next_changed, &spent[stored], cache->spent->len - stored);
    return (SkrovDisturbedObjects){first, cache->next_changed->len - first};
}

SkrovDisturbedObjects skrov_object_cache_fly(SkrovObjectCache *cache, SkrovFlight *flight,
                                             SkrovKeys keys)
{
    for (size_t i = 0; i < cache->near_count; i++) {
        cache->near_states[i] = cache->near[i].start;
        /* A ship that stays on a switch renews it with no event. */
        cache->near[i].is_disturbed =
            cache->near[i].was_disturbed ||
            (cache->near[i].start.done && cache->near[i].start.last_touch == flight->ticks);
    }
    SkrovObjectState *states = cache->near_count > 0 ? cache->near_states : NULL;
    SkrovObserver observer = {.hit = note_hit, .data = cache, .event = note_event};
    for (uint32_t i = 0; i < cache->hold; i++)
        skrov_flight_step_full(flight, states, cache->world, keys, &observer);

    return store_disturbed(cache);
}

const SkrovObjectState *skrov_object_cache_get_flown(const SkrovObjectCache *cache,
                                                     SkrovDisturbedObjects disturbed, size_t object)
{
    for (guint i = disturbed.first; i < disturbed.first + disturbed.count; i++) {
        const ChangedObject *changed = &g_array_index(cache->next_changed, ChangedObject, i);
        if (changed->object == object)
            return &changed->state;
    }
    return &cache->states[object];
}

void skrov_object_cache_get_states(const SkrovObjectCache *cache, SkrovDisturbedObjects disturbed,
                                   SkrovObjectState *states)
{
    for (size_t i = 0; i < cache->scene->object_count; i++)
        states[i] = cache->states[i];
    for (guint i = disturbed.first; i < disturbed.first + disturbed.count; i++) {
        const ChangedObject *changed = &g_array_index(cache->changed, ChangedObject, i);
        states[changed->object] = changed->state;
    }
}

void skrov_object_cache_advance(SkrovObjectCache *cache)
{
    for (uint32_t i = 0; i < cache->hold; i++)
        skrov_objects_step(cache->states, cache->scene->world);
    GArray *old = cache->changed;
    cache->changed = cache->next_changed;
    cache->next_changed = g_array_set_size(old, 0);
}
