#include "track.h"

#include <string.h>

SkrovTrack *skrov_track_new_from_samples(const GArray *samples, uint32_t first_tick,
                                         const SkrovFlight *end)
{
    size_t bytes = samples->len * sizeof(SkrovFlightSample);
    SkrovTrack *track = g_atomic_rc_box_alloc(sizeof *track + bytes);
    *track = (SkrovTrack){*end, first_tick, samples->len};
    memcpy(track->samples, samples->data, bytes);
    return track;
}

static void append_sample(GArray *samples, const SkrovMoment *moment, const SkrovFlight *before)
{
    SkrovFlightSample sample = skrov_flight_sample_take(moment, before);
    g_array_append_val(samples, sample);
}

SkrovTrack *skrov_track_new(const SkrovScene *scene, const SkrovFlight *start,
                            const SkrovReplay *replay, SkrovProgress *progress, GError **error)
{
    g_autoptr(SkrovMoment) moment = skrov_moment_new(scene, start);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(SkrovFlightSample));
    append_sample(samples, moment, NULL);
    for (guint i = 0; i < replay->len && !skrov_moment_is_final(moment); i++) {
        if (!skrov_progress_report(progress, (float)i / (float)replay->len, error))
            return NULL;
        SkrovFlight before = moment->flight;
        skrov_moment_step(moment, replay->data[i]);
        append_sample(samples, moment, &before);
    }
    return skrov_track_new_from_samples(samples, 0, &moment->flight);
}

bool skrov_track_is_quick(const SkrovScene *scene, const SkrovReplay *replay)
{
    const uint64_t most_object_ticks = 20000000;
    return (uint64_t)replay->len * scene->object_count <= most_object_ticks;
}

SkrovTrack *skrov_track_new_coasting(const SkrovMoment *from, uint32_t ticks)
{
    g_autoptr(SkrovMoment) ahead = skrov_moment_copy(from);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(SkrovFlightSample));
    append_sample(samples, ahead, NULL);
    for (uint32_t i = 0; i < ticks && !skrov_moment_is_final(ahead); i++) {
        skrov_moment_step(ahead, SKROV_KEY_NONE);
        append_sample(samples, ahead, NULL);
        if (ahead->flight.touching || ahead->hits->len > 0 || ahead->hit_door >= 0) {
            g_array_index(samples, SkrovFlightSample, i + 1).marks =
                ahead->flight.touching ? SKROV_MARK_CONTACT : SKROV_MARK_HIT;
            break;
        }
    }
    return skrov_track_new_from_samples(samples, from->tick, &ahead->flight);
}

SkrovTrack *skrov_track_ref(const SkrovTrack *track)
{
    return g_atomic_rc_box_acquire((SkrovTrack *)track);
}

void skrov_track_unref(SkrovTrack *track)
{
    g_atomic_rc_box_release(track);
}

const SkrovFlightSample *skrov_track_get_sample(const SkrovTrack *track, uint32_t tick)
{
    uint32_t last = skrov_track_get_last_tick(track);
    return &track->samples[CLAMP(tick, track->first_tick, last) - track->first_tick];
}

static SkrovOutcome outcome_at(const SkrovTrack *track, uint32_t tick)
{
    return tick == skrov_track_get_last_tick(track) ? track->end.outcome : SKROV_OUTCOME_FLYING;
}

static bool agree_at(const SkrovTrack *a, const SkrovTrack *b, uint32_t tick)
{
    const SkrovFlightSample *one = skrov_track_get_sample(a, tick);
    const SkrovFlightSample *other = skrov_track_get_sample(b, tick);
    return one->position.x == other->position.x && one->position.y == other->position.y &&
           one->rotation == other->rotation && outcome_at(a, tick) == outcome_at(b, tick);
}

bool skrov_track_find_parting(const SkrovTrack *a, const SkrovTrack *b, uint32_t *tick)
{
    uint32_t last = MIN(skrov_track_get_last_tick(a), skrov_track_get_last_tick(b));
    for (uint32_t i = MAX(a->first_tick, b->first_tick); i <= last; i++) {
        if (!agree_at(a, b, i)) {
            *tick = i;
            return true;
        }
    }
    return false;
}
