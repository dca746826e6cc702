#include "logbook.h"

#include "level/job.h"

struct SkrovLogbook {
    SkrovComparedFunc compared;
    gpointer owner;

    SkrovTrack *best;
    SkrovReplay *best_keys;

    SkrovTrack *earlier, *later;
    SkrovJob *comparing;
};

static void forget_best(SkrovLogbook *logbook)
{
    g_clear_pointer(&logbook->best, skrov_track_unref);
    g_clear_pointer(&logbook->best_keys, g_byte_array_unref);
}

SkrovLogbook *skrov_logbook_new(SkrovComparedFunc compared, gpointer owner)
{
    SkrovLogbook *logbook = g_new(SkrovLogbook, 1);
    *logbook = (SkrovLogbook){compared, owner};
    return logbook;
}

void skrov_logbook_free(SkrovLogbook *logbook)
{
    skrov_logbook_forget_comparison(logbook);
    forget_best(logbook);
    g_free(logbook);
}

void skrov_logbook_add_landing(SkrovLogbook *logbook, const SkrovTimeline *flight)
{
    uint32_t ticks = skrov_timeline_get_present(flight)->flight.ticks;
    if (logbook->best && ticks >= logbook->best->end.ticks)
        return;
    forget_best(logbook);
    logbook->best = skrov_timeline_dup_track(flight);
    logbook->best_keys = skrov_timeline_dup_replay(flight);
}

void skrov_logbook_recheck_best(SkrovLogbook *logbook, const SkrovScene *scene)
{
    g_clear_pointer(&logbook->best, skrov_track_unref);
    if (logbook->best_keys && skrov_track_is_quick(scene, logbook->best_keys))
        logbook->best = skrov_track_new(scene, NULL, logbook->best_keys, NULL, NULL);
    /* A ghost that would no longer land would be a false guide. */
    if (!logbook->best || logbook->best->end.outcome != SKROV_OUTCOME_LANDED)
        forget_best(logbook);
}

const SkrovTrack *skrov_logbook_get_best(const SkrovLogbook *logbook)
{
    return logbook->best;
}

typedef struct {
    SkrovScene *scene;
    SkrovReplay *keys;
    SkrovFlight start;
} Rerun;

static void rerun_free(gpointer data)
{
    Rerun *rerun = data;
    skrov_scene_unref(rerun->scene);
    g_byte_array_unref(rerun->keys);
    g_free(rerun);
}

static gpointer fly_rerun(gpointer input, SkrovProgress *progress, GError **error)
{
    const Rerun *rerun = input;
    return skrov_track_new(rerun->scene, &rerun->start, rerun->keys, progress, error);
}

static void rerun_flown(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovLogbook *logbook = owner;
    g_clear_pointer(&logbook->later, skrov_track_unref);
    logbook->later = result ? skrov_track_ref(result) : NULL;
    logbook->compared(logbook->owner);
}

void skrov_logbook_compare(SkrovLogbook *logbook, const SkrovTimeline *flight,
                           const SkrovScene *scene)
{
    static const SkrovJobKind kind = {fly_rerun, rerun_flown, rerun_free,
                                      (GDestroyNotify)skrov_track_unref};
    /* Keys without their beginning say nothing about the level. */
    if (skrov_timeline_get_first_tick(flight) > 0 ||
        (!logbook->earlier && skrov_timeline_get_last_tick(flight) == 0))
        return;
    if (!logbook->earlier)
        logbook->earlier = skrov_timeline_dup_track(flight);
    const SkrovFlight *from = skrov_timeline_get_start(flight);
    Rerun *rerun = g_new(Rerun, 1);
    *rerun = (Rerun){skrov_scene_ref(scene), skrov_timeline_dup_replay(flight),
                     from ? *from : skrov_flight_start(scene->world)};
    skrov_job_start(&logbook->comparing, &kind, rerun, logbook);
}

void skrov_logbook_forget_comparison(SkrovLogbook *logbook)
{
    skrov_job_abandon(&logbook->comparing);
    g_clear_pointer(&logbook->earlier, skrov_track_unref);
    g_clear_pointer(&logbook->later, skrov_track_unref);
}

bool skrov_logbook_get_comparison(const SkrovLogbook *logbook, const SkrovTrack **earlier,
                                  const SkrovTrack **later)
{
    *earlier = logbook->earlier;
    *later = logbook->later;
    return logbook->later != NULL;
}
