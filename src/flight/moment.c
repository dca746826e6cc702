#include "moment.h"

#define GONE SIZE_MAX

SkrovFlight skrov_flight_start_at(const SkrovScene *scene, SkrovVector position, float rotation)
{
    SkrovFlight flight = skrov_flight_start(scene->world);
    flight.position = position;
    flight.rotation = rotation;
    return flight;
}

SkrovMoment *skrov_moment_new(const SkrovScene *scene, const SkrovFlight *start)
{
    SkrovMoment *moment = g_new(SkrovMoment, 1);
    *moment = (SkrovMoment){
        .scene = skrov_scene_ref(scene),
        .flight = start ? *start : skrov_flight_start(scene->world),
        .objects = skrov_scene_start_objects(scene),
        .destroyed_at = g_new0(uint32_t, scene->object_count),
        .contacts = g_array_new(FALSE, FALSE, sizeof(SkrovContact)),
        .hits = g_array_new(FALSE, FALSE, sizeof(SkrovHit)),
    };
    return moment;
}

SkrovMoment *skrov_moment_copy(const SkrovMoment *moment)
{
    size_t count = moment->scene->object_count;
    SkrovMoment *copy = g_memdup2(moment, sizeof *moment);
    copy->scene = skrov_scene_ref(moment->scene);
    copy->objects = g_memdup2(moment->objects, count * sizeof *moment->objects);
    copy->destroyed_at = g_memdup2(moment->destroyed_at, count * sizeof *moment->destroyed_at);
    copy->contacts = g_array_copy(moment->contacts);
    copy->hits = g_array_copy(moment->hits);
    return copy;
}

void skrov_moment_free(SkrovMoment *moment)
{
    skrov_scene_unref(moment->scene);
    g_free(moment->objects);
    g_free(moment->destroyed_at);
    g_array_unref(moment->contacts);
    g_array_unref(moment->hits);
    g_free(moment);
}

size_t skrov_moment_get_bytes(const SkrovMoment *moment)
{
    return sizeof *moment +
           moment->scene->object_count * (sizeof *moment->objects + sizeof *moment->destroyed_at) +
           moment->contacts->len * sizeof(SkrovContact) + moment->hits->len * sizeof(SkrovHit);
}

static void keep_contact(const SkrovContact *contact, void *moment)
{
    g_array_append_vals(((SkrovMoment *)moment)->contacts, contact, 1);
}

static void keep_hit(const SkrovHit *hit, void *moment)
{
    g_array_append_vals(((SkrovMoment *)moment)->hits, hit, 1);
}

void skrov_moment_step(SkrovMoment *moment, SkrovKeys keys)
{
    if (skrov_moment_is_final(moment))
        return;
    g_array_set_size(moment->contacts, 0);
    g_array_set_size(moment->hits, 0);
    SkrovObserver observer = {.contact = keep_contact, .hit = keep_hit, .data = moment};
    skrov_flight_step_full(&moment->flight, moment->objects, moment->scene->world, keys, &observer);
    moment->tick++;

    for (size_t i = 0; i < moment->scene->object_count; i++) {
        const SkrovObjectState *object = &moment->objects[i];
        if (!object->alive && object->health <= 0 && !moment->destroyed_at[i])
            moment->destroyed_at[i] = moment->tick;
    }
}

/* Objects have no names, and deleting one renumbers the rest. So they are known by their start. */
static GBytes *identify(const SkrovObject *object)
{
    const float start[] = {object->position.x, object->position.y, object->velocity.x,
                           object->velocity.y, object->spin,       object->health};
    return g_bytes_new(start, sizeof start);
}

/* For each object of `from`, its index in `to`, or GONE. Twins pair off in order. */
static size_t *match_objects(const SkrovScene *from, const SkrovScene *to)
{
    g_autoptr(GHashTable) unmatched = g_hash_table_new_full(
        g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, (GDestroyNotify)g_queue_free);
    for (size_t i = 0; i < to->object_count; i++) {
        g_autoptr(GBytes) identity = identify(&to->objects[i]);
        GQueue *twins = g_hash_table_lookup(unmatched, identity);
        if (!twins) {
            twins = g_queue_new();
            g_hash_table_insert(unmatched, g_steal_pointer(&identity), twins);
        }
        g_queue_push_tail(twins, GSIZE_TO_POINTER(i));
    }

    size_t *matches = g_new(size_t, from->object_count);
    for (size_t i = 0; i < from->object_count; i++) {
        g_autoptr(GBytes) identity = identify(&from->objects[i]);
        GQueue *twins = g_hash_table_lookup(unmatched, identity);
        matches[i] = twins && twins->length ? GPOINTER_TO_SIZE(g_queue_pop_head(twins)) : GONE;
    }
    return matches;
}

void skrov_moment_set_scene(SkrovMoment *moment, const SkrovScene *scene)
{
    g_autoptr(SkrovScene) old_scene = moment->scene;
    g_autofree SkrovObjectState *old_objects = moment->objects;
    g_autofree uint32_t *old_destroyed_at = moment->destroyed_at;
    g_autofree size_t *matches = match_objects(old_scene, scene);

    moment->scene = skrov_scene_ref(scene);
    moment->objects = skrov_scene_start_objects(scene);
    moment->destroyed_at = g_new0(uint32_t, scene->object_count);
    for (size_t i = 0; i < old_scene->object_count; i++) {
        if (matches[i] != GONE) {
            moment->objects[matches[i]] = old_objects[i];
            moment->destroyed_at[matches[i]] = old_destroyed_at[i];
        }
    }
    for (guint i = moment->hits->len; i-- > 0;) {
        SkrovHit *hit = &g_array_index(moment->hits, SkrovHit, i);
        hit->object = matches[hit->object];
        if (hit->object == GONE)
            g_array_remove_index(moment->hits, i);
    }
}
