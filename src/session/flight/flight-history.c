#include "flight-history.h"

#include "base/job.h"

struct SkrovFlightHistory {
    SkrovComparedFunc compared;
    gpointer owner;

    SkrovTrack *best;
    SkrovReplay *best_keys;

    SkrovTrack *earlier, *later;
    SkrovJob *comparing;
};

static void forget_best(SkrovFlightHistory *history)
{
    g_clear_pointer(&history->best, skrov_track_unref);
    g_clear_pointer(&history->best_keys, g_byte_array_unref);
}

SkrovFlightHistory *skrov_flight_history_new(SkrovComparedFunc compared, gpointer owner)
{
    SkrovFlightHistory *history = g_new(SkrovFlightHistory, 1);
    *history = (SkrovFlightHistory){compared, owner};
    return history;
}

void skrov_flight_history_free(SkrovFlightHistory *history)
{
    skrov_flight_history_forget_comparison(history);
    forget_best(history);
    g_free(history);
}

void skrov_flight_history_add_landing(SkrovFlightHistory *history, const SkrovTimeline *flight)
{
    uint32_t ticks = skrov_timeline_get_present(flight)->flight.ticks;
    if (history->best && ticks >= history->best->end.ticks)
        return;
    forget_best(history);
    history->best = skrov_timeline_dup_track(flight);
    history->best_keys = skrov_timeline_dup_replay(flight);
}

void skrov_flight_history_recheck_best(SkrovFlightHistory *history, const SkrovScene *scene)
{
    g_clear_pointer(&history->best, skrov_track_unref);
    if (history->best_keys && skrov_track_is_quick(scene, history->best_keys))
        history->best = skrov_track_new(scene, NULL, history->best_keys, NULL, NULL);
    /* A ghost that would no longer land would be a false guide. */
    if (!history->best || history->best->end.outcome != SKROV_OUTCOME_LANDED)
        forget_best(history);
}

const SkrovTrack *skrov_flight_history_get_best(const SkrovFlightHistory *history)
{
    return history->best;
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
    SkrovFlightHistory *history = owner;
    g_clear_pointer(&history->later, skrov_track_unref);
    history->later = result ? skrov_track_ref(result) : NULL;
    history->compared(history->owner);
}

void skrov_flight_history_compare(SkrovFlightHistory *history, const SkrovTimeline *flight,
                                  const SkrovScene *scene)
{
    static const SkrovJobKind kind = {fly_rerun, rerun_flown, rerun_free,
                                      (GDestroyNotify)skrov_track_unref};
    /* Keys without their beginning say nothing about the level. */
    if (skrov_timeline_get_first_tick(flight) > 0 ||
        (!history->earlier && skrov_timeline_get_last_tick(flight) == 0))
        return;
    if (!history->earlier)
        history->earlier = skrov_timeline_dup_track(flight);
    const SkrovFlight *from = skrov_timeline_get_start(flight);
    Rerun *rerun = g_new(Rerun, 1);
    *rerun = (Rerun){skrov_scene_ref(scene), skrov_timeline_dup_replay(flight),
                     from ? *from : skrov_flight_start(scene->world)};
    skrov_job_start(&history->comparing, &kind, rerun, history);
}

void skrov_flight_history_forget_comparison(SkrovFlightHistory *history)
{
    skrov_job_abandon(&history->comparing);
    g_clear_pointer(&history->earlier, skrov_track_unref);
    g_clear_pointer(&history->later, skrov_track_unref);
}

bool skrov_flight_history_get_comparison(const SkrovFlightHistory *history,
                                         const SkrovTrack **earlier, const SkrovTrack **later)
{
    *earlier = history->earlier;
    *later = history->later;
    return history->later != NULL;
}
