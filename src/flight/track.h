/* The way that a ship went: a route, a trail or a ghost. Immutable, and shared between threads. */
#pragma once

#include "io/flights/replay.h"
#include "sample.h"

typedef struct {
    SkrovFlight end;
    uint32_t first_tick; /* of samples[0] */
    uint32_t count;      /* at least 1 */
    SkrovFlightSample samples[];
} SkrovTrack;

/* Flies until the keys run out or the flight ends. Fails only by being cancelled. */
SkrovTrack *skrov_track_new(const SkrovScene *scene, const SkrovFlight *start,
                            const SkrovReplay *replay, SkrovProgress *progress, GError **error);

/* Whether these keys are flown soon enough to be waited for, on the main thread. */
bool skrov_track_is_quick(const SkrovScene *scene, const SkrovReplay *replay);

/* Where the ship would go with no key held, up to its first touch of terrain or an object, and for
 * at most `ticks`. */
SkrovTrack *skrov_track_new_coasting(const SkrovMoment *from, uint32_t ticks);

SkrovTrack *skrov_track_new_from_samples(const GArray *samples, uint32_t first_tick,
                                         const SkrovFlight *end);

SkrovTrack *skrov_track_ref(const SkrovTrack *track);
void skrov_track_unref(SkrovTrack *track);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovTrack, skrov_track_unref)

static inline uint32_t skrov_track_get_last_tick(const SkrovTrack *track)
{
    return track->first_tick + track->count - 1;
}

/* Before the track this is its first sample, and after it the last. */
const SkrovFlightSample *skrov_track_get_sample(const SkrovTrack *track, uint32_t tick);

/* Finds the first tick at which the ships' poses differ, or at which one flight ends and the other
 * does not. False if they agree for as long as both are known. */
bool skrov_track_find_parting(const SkrovTrack *a, const SkrovTrack *b, uint32_t *tick);
