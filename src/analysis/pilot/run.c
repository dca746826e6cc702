#include "run.h"

#include "analysis/ways/geometry.h"

enum {
    SAME_PLACE = 24, /* pixels, within which a run of harm is one mishap */
    TICKS_BETWEEN_CHECKS = 256,
};

static void add_mishap(SkrovRun *run, SkrovMishap mishap)
{
    SkrovMishap *last = run->mishaps->len > 0
                            ? &g_array_index(run->mishaps, SkrovMishap, run->mishaps->len - 1)
                            : NULL;
    if (last && last->cause == mishap.cause && last->object == mishap.object &&
        vector_distance(last->position, mishap.position) < SAME_PLACE) {
        last->damage += mishap.damage;
        last->final = mishap.final;
    } else {
        g_array_append_val(run->mishaps, mishap);
    }
}

static void add_pose(SkrovRun *run)
{
    SkrovRunPose pose = {run->end.position, run->end.rotation};
    g_array_append_val(run->poses, pose);
}

/* What the objects did in one tick. */
typedef struct {
    SkrovRun *run;
    const SkrovNearObjects *near;
    const SkrovObject *culprit;
} Witness;

static const SkrovObject *get_object(const Witness *witness, size_t place)
{
    return &witness->near->scene->objects[g_array_index(witness->near->numbers, size_t, place)];
}

static void on_hit(const SkrovHit *hit, void *data)
{
    Witness *witness = data;
    const SkrovObject *object = get_object(witness, hit->object);
    if (object->path && skrov_object_hinders(object))
        witness->culprit = object;
}

static void on_event(const SkrovEvent *event, void *data)
{
    Witness *witness = data;
    SkrovRun *run = witness->run;
    const SkrovObject *object = get_object(witness, event->object);
    if (event->kind == SKROV_EVENT_HIT_DOOR)
        witness->culprit = object;
    if (event->kind != SKROV_EVENT_TAKEN || !(object->behaviour->fuel > 0))
        return;
    run->refills = run->refills ? run->refills : g_array_new(FALSE, FALSE, sizeof(SkrovRefill));
    g_array_append_vals(run->refills, &(SkrovRefill){run->thrust_ticks, object->behaviour->fuel},
                        1);
}

static bool has_hazards(const SkrovNearObjects *near)
{
    bool has_any = false;
    for (guint i = 0; i < near->objects->len && !has_any; i++)
        has_any = !g_array_index(near->objects, SkrovObject, i).behaviour;
    return has_any;
}

static SkrovCause find_cause(const SkrovObject *culprit, bool on_wall)
{
    if (culprit)
        return culprit->behaviour ? SKROV_CAUSE_DOOR : SKROV_CAUSE_OBJECT;
    return on_wall ? SKROV_CAUSE_WALL : SKROV_CAUSE_OBJECT;
}

static void fly_tick(SkrovRun *run, SkrovNearObjects *objects, SkrovKeys keys)
{
    const SkrovScene *scene = objects->scene;

    SkrovFlight *flight = &run->end;
    float shield = flight->shield;
    float fuel = flight->fuel;
    bool on_wall = flight->harmed;
    Witness witness = {run, objects};
    SkrovObserver observer = {.hit = on_hit, .data = &witness, .event = on_event};
    skrov_near_objects_step(objects, flight, keys, objects->states->len > 0 ? &observer : NULL);
    /* The exact model charges for a contact one tick late. */
    on_wall = skrov_scene_is_swept(scene)
                  ? flight->harmed || (flight->shield < shield && !has_hazards(objects))
                  : on_wall;
    run->thrust_ticks += flight->thrusting;
    /* What happens to a ship with no fuel says nothing about the place where it happens. */
    if (flight->shield < shield && fuel > 0)
        add_mishap(run, (SkrovMishap){flight->position, flight->ticks,
                                      find_cause(witness.culprit, on_wall), shield - flight->shield,
                                      .object = witness.culprit});
    /* An empty tank that is filled again was no trouble. */
    for (guint i = fuel <= 0 && flight->fuel > 0 ? run->mishaps->len : 0; i-- > 0;) {
        if (g_array_index(run->mishaps, SkrovMishap, i).cause == SKROV_CAUSE_FUEL)
            g_array_remove_index(run->mishaps, i);
    }
    if (flight->fuel <= 0 && fuel > 0)
        add_mishap(run, (SkrovMishap){flight->position, flight->ticks, SKROV_CAUSE_FUEL});
}

/* Something that a landed flight has left undone, though the scene wants it; NULL if it has won. */
static const SkrovObject *find_missed(const SkrovNearObjects *near, const SkrovFlight *end)
{
    const SkrovScene *scene = near->scene;
    for (size_t i = 0;
         scene->has_roles && end->outcome == SKROV_OUTCOME_LANDED && i < scene->object_count; i++) {
        if (scene->wanted[i] && !skrov_near_objects_get_state(near, i).done)
            return &scene->objects[i];
    }
    return NULL;
}

/* An empty tank or an empty shield was the last mishap. */
static void note_end(SkrovRun *run, const SkrovObject *missed)
{
    const SkrovFlight *end = &run->end;
    bool explained = run->mishaps->len > 0 && (end->fuel <= 0 || end->shield <= 0);
    run->falls_short = missed != NULL;
    if (missed) {
        add_mishap(run, (SkrovMishap){end->position, end->ticks, SKROV_CAUSE_MISSED, .final = true,
                                      .object = missed});
    } else if (skrov_run_has_landed(run)) {
        if (explained && end->fuel <= 0)
            g_array_set_size(run->mishaps, run->mishaps->len - 1);
    } else if (explained) {
        g_array_index(run->mishaps, SkrovMishap, run->mishaps->len - 1).final = true;
    } else {
        bool late = end->outcome == SKROV_OUTCOME_TIMEOUT;
        add_mishap(run, (SkrovMishap){end->position, end->ticks,
                                      late ? SKROV_CAUSE_TIME : SKROV_CAUSE_STUCK, .final = true});
    }
}

SkrovRun *skrov_run_record(const SkrovScene *scene, SkrovKeysFunc next_keys, gpointer data,
                           const SkrovProgress *progress)
{
    SkrovRun *run = g_atomic_rc_box_new(SkrovRun);
    *run = (SkrovRun){skrov_replay_new(), skrov_flight_start(scene->world), 0,
                      g_array_new(FALSE, FALSE, sizeof(SkrovMishap)),
                      g_array_new(FALSE, FALSE, sizeof(SkrovRunPose))};
    g_auto(SkrovNearObjects) objects = skrov_near_objects_new(scene);
    uint8_t block[TICKS_BETWEEN_CHECKS];
    guint count = sizeof block;
    while (count == sizeof block && run->keys->len < SKROV_MAX_REPLAY_TICKS &&
           !skrov_progress_is_cancelled(progress)) {
        SkrovKeys keys;
        for (count = 0; count < sizeof block && run->end.outcome == SKROV_OUTCOME_FLYING &&
                        next_keys(data, &run->end, &objects, &keys);
             count++) {
            if (run->end.ticks % SKROV_RUN_POSE_TICKS == 0)
                add_pose(run);
            block[count] = keys;
            fly_tick(run, &objects, keys);
        }
        g_byte_array_append(run->keys, block, count);
    }
    add_pose(run);
    note_end(run, find_missed(&objects, &run->end));
    return run;
}

static bool next_recorded_keys(gpointer data, const SkrovFlight *flight,
                               const SkrovNearObjects *objects, SkrovKeys *keys)
{
    const SkrovReplay *replay = data;
    *keys = flight->ticks < replay->len ? replay->data[flight->ticks] : SKROV_KEY_NONE;
    return flight->ticks < replay->len;
}

SkrovRun *skrov_run_replay(const SkrovScene *scene, const SkrovReplay *keys,
                           const SkrovProgress *progress)
{
    return skrov_run_record(scene, next_recorded_keys, (gpointer)keys, progress);
}

SkrovRun *skrov_run_ref(const SkrovRun *run)
{
    return g_atomic_rc_box_acquire((SkrovRun *)run);
}

static void clear_run(gpointer data)
{
    SkrovRun *run = data;
    g_byte_array_unref(run->keys);
    g_array_unref(run->mishaps);
    g_array_unref(run->poses);
    g_clear_pointer(&run->refills, g_array_unref);
}

void skrov_run_unref(SkrovRun *run)
{
    g_atomic_rc_box_release_full(run, clear_run);
}

SkrovRunPose skrov_run_get_pose(const SkrovRun *run, uint32_t tick)
{
    guint last = run->poses->len - 1;
    SkrovRunPose from =
        g_array_index(run->poses, SkrovRunPose, MIN(tick / SKROV_RUN_POSE_TICKS, last));
    SkrovRunPose to =
        g_array_index(run->poses, SkrovRunPose, MIN(tick / SKROV_RUN_POSE_TICKS + 1, last));
    float share = (float)(tick % SKROV_RUN_POSE_TICKS) / SKROV_RUN_POSE_TICKS;
    return (SkrovRunPose){
        vector_along(from.position, vector_subtract(to.position, from.position), share),
        from.rotation + (to.rotation - from.rotation) * share};
}

static const struct {
    const char *name, *description;
} causes[] = {
    [SKROV_CAUSE_WALL] = {"wall", N_("Hitting the wall")},
    [SKROV_CAUSE_OBJECT] = {"object", N_("Hitting an object")},
    [SKROV_CAUSE_FUEL] = {"fuel", N_("Running out of fuel")},
    [SKROV_CAUSE_TIME] = {"time", N_("Running out of time")},
    [SKROV_CAUSE_STUCK] = {"stuck", N_("Getting stuck")},
    [SKROV_CAUSE_DOOR] = {"door", N_("Meeting a shut door")},
    [SKROV_CAUSE_MISSED] = {"missed", N_("Missing an objective")},
};

const char *skrov_cause_name(SkrovCause cause)
{
    return causes[cause].name;
}

const char *skrov_cause_describe(SkrovCause cause)
{
    return _(causes[cause].description);
}
