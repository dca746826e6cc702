#include "moment.h"

#define GONE SIZE_MAX

SkrovFlight skrov_flight_start_at(const SkrovScene *scene, SkrovVector position, float rotation)
{
    SkrovFlight flight = skrov_flight_start(scene->world);
    flight.position = position;
    flight.rotation = rotation;
    return flight;
}

/* Brings the flight's counts into line with its objects. A checkpoint is passed only if all before
 * it are. */
static void count_mission(SkrovMoment *moment)
{
    SkrovFlight *flight = &moment->flight;
    flight->score = 0;
    flight->missing = flight->checkpoints = 0;
    for (size_t i = 0; i < moment->scene->object_count; i++) {
        const SkrovBehaviour *behaviour = &moment->scene->behaviours[i];
        SkrovObjectState *state = &moment->objects[i];
        if (behaviour->role == SKROV_ROLE_CHECKPOINT) {
            state->done &= behaviour->number == flight->checkpoints;
            flight->checkpoints += state->done;
        }
        flight->score += state->done ? behaviour->score : 0;
        flight->missing += !state->done && skrov_behaviour_is_required(behaviour);
    }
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
        .hit_door = -1,
    };
    /* A start may have been made in an earlier scene. */
    count_mission(moment);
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

static void keep_event(const SkrovEvent *event, void *data)
{
    SkrovMoment *moment = data;
    if (event->kind == SKROV_EVENT_HIT_DOOR)
        moment->hit_door = (int32_t)event->object;
    else if (event->kind == SKROV_EVENT_TAKEN)
        moment->destroyed_at[event->object] = moment->tick + 1;
}

void skrov_moment_step(SkrovMoment *moment, SkrovKeys keys)
{
    if (skrov_moment_is_final(moment))
        return;
    g_array_set_size(moment->contacts, 0);
    g_array_set_size(moment->hits, 0);
    SkrovObserver observer = {
        .contact = keep_contact, .hit = keep_hit, .event = keep_event, .data = moment};
    skrov_flight_step_full(&moment->flight, moment->objects, moment->scene->world, keys, &observer);
    moment->tick++;

    for (size_t i = 0; i < moment->scene->object_count; i++) {
        const SkrovObjectState *object = &moment->objects[i];
        if (!object->alive && !moment->scene->objects[i].behaviour && object->health <= 0 &&
            !moment->destroyed_at[i])
            moment->destroyed_at[i] = moment->tick;
    }
}

/* An id may be missing or changed, and deleting an object renumbers the rest. So they are known by
 * their start. */
static GBytes *identify(const SkrovObject *object)
{
    const float start[] = {object->position.x,
                           object->position.y,
                           object->velocity.x,
                           object->velocity.y,
                           object->spin,
                           object->health,
                           (float)(object->behaviour ? object->behaviour->role : SKROV_ROLE_HAZARD),
                           object->path ? 1 : 0};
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

/* For an objective that the edit has moved, and so is known only by its id. */
static void keep_done(SkrovMoment *moment, const SkrovLevelObject *old,
                      const SkrovObjectState *state)
{
    int32_t index =
        old->id ? skrov_settings_find_object(moment->scene->level->settings, old->id) : -1;
    if (index < 0 || moment->scene->behaviours[index].role != old->behaviour.role)
        return;
    moment->objects[index].done = true;
    moment->objects[index].alive = state->alive;
    moment->objects[index].last_touch = state->last_touch;
}

static void put_on_paths(SkrovMoment *moment)
{
    for (size_t i = 0; i < moment->scene->object_count; i++) {
        const SkrovPath *path = moment->scene->objects[i].path;
        SkrovObjectState *state = &moment->objects[i];
        if (path && state->alive) {
            state->path_ticks = moment->flight.ticks;
            state->position = skrov_path_get_place(path, state->path_ticks);
        }
    }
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
        } else if (old_objects[i].done) {
            keep_done(moment, skrov_settings_get_object(old_scene->level->settings, i),
                      &old_objects[i]);
        }
    }
    put_on_paths(moment);
    count_mission(moment);
    if (moment->hit_door >= 0)
        moment->hit_door =
            matches[moment->hit_door] == GONE ? -1 : (int32_t)matches[moment->hit_door];
    for (guint i = moment->hits->len; i-- > 0;) {
        SkrovHit *hit = &g_array_index(moment->hits, SkrovHit, i);
        hit->object = matches[hit->object];
        if (hit->object == GONE)
            g_array_remove_index(moment->hits, i);
    }
}
