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
    if (last && last->cause == mishap.cause &&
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

static void fly_tick(SkrovRun *run, SkrovNearObjects *objects, SkrovKeys keys)
{
    const SkrovScene *scene = objects->scene;

    SkrovFlight *flight = &run->end;
    float shield = flight->shield;
    float fuel = flight->fuel;
    bool on_wall = flight->harmed;
    skrov_near_objects_step(objects, flight, keys, NULL);
    /* The exact model charges for a contact one tick late. */
    on_wall = skrov_scene_is_swept(scene)
                  ? flight->harmed || (objects->states->len == 0 && flight->shield < shield)
                  : on_wall;
    run->thrust_ticks += flight->thrusting;
    /* What happens to a ship with no fuel says nothing about the place where it happens. */
    if (flight->shield < shield && fuel > 0)
        add_mishap(run, (SkrovMishap){flight->position, flight->ticks,
                                      on_wall ? SKROV_CAUSE_WALL : SKROV_CAUSE_OBJECT,
                                      shield - flight->shield});
    /* An empty tank that is filled again was no trouble. */
    for (guint i = fuel <= 0 && flight->fuel > 0 ? run->mishaps->len : 0; i-- > 0;) {
        if (g_array_index(run->mishaps, SkrovMishap, i).cause == SKROV_CAUSE_FUEL)
            g_array_remove_index(run->mishaps, i);
    }
    if (flight->fuel <= 0 && fuel > 0)
        add_mishap(run, (SkrovMishap){flight->position, flight->ticks, SKROV_CAUSE_FUEL});
}

/* An empty tank or an empty shield was the last mishap. */
static void note_end(SkrovRun *run)
{
    const SkrovFlight *end = &run->end;
    bool explained = run->mishaps->len > 0 && (end->fuel <= 0 || end->shield <= 0);
    if (skrov_run_has_landed(run)) {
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
    note_end(run);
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
};

const char *skrov_cause_name(SkrovCause cause)
{
    return causes[cause].name;
}

const char *skrov_cause_describe(SkrovCause cause)
{
    return _(causes[cause].description);
}
