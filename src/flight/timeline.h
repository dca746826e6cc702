/* One flight that can be rewound, replayed, taken over and edited. It holds the keys of every tick
 * and a present moment, which moves along them:
 *
 *     first tick ....... present ....... last tick ....... end of the queued keys
 *     |<------- flown, with a sample each ------->|<---- flown when reached ---->|
 *
 * Memory is bounded: a flight forgets its oldest ticks when it outgrows a replay, or has been
 * edited at more than SKROV_TIMELINE_MAX_EDITS ticks. One thread at a time may use a timeline. */
#pragma once

#include "track.h"

enum {
    SKROV_TIMELINE_MAX_EDITS = 64
};

typedef struct SkrovTimeline SkrovTimeline;

/* `start` is NULL for the spawn; see also skrov_flight_start_at(). */
SkrovTimeline *skrov_timeline_new(const SkrovScene *scene, const SkrovFlight *start);
SkrovTimeline *skrov_timeline_copy(const SkrovTimeline *timeline);
void skrov_timeline_free(SkrovTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovTimeline, skrov_timeline_free)

/* What the getters return is valid until the timeline next moves or changes. */
const SkrovMoment *skrov_timeline_get_present(const SkrovTimeline *timeline);
uint32_t skrov_timeline_get_first_tick(const SkrovTimeline *timeline);
uint32_t skrov_timeline_get_last_tick(const SkrovTimeline *timeline);

/* One for each tick from the first to the last, both included. */
const SkrovFlightSample *skrov_timeline_get_samples(const SkrovTimeline *timeline, size_t *count);

/* Where the flight began; NULL for the spawn. */
const SkrovFlight *skrov_timeline_get_start(const SkrovTimeline *timeline);

/* Flies one tick by hand. That drops the future, and goes on in the newest scene even if the
 * present lies before the edit. False, with nothing changed, if the flight has ended. */
bool skrov_timeline_fly(SkrovTimeline *timeline, SkrovKeys keys);

/* Replaces the future with a replay's keys, likewise in the newest scene. */
void skrov_timeline_queue(SkrovTimeline *timeline, const SkrovReplay *replay);

/* Whether there is a recorded or queued tick after the present. */
bool skrov_timeline_has_future(const SkrovTimeline *timeline);

/* Moves on to that tick; false if there is none. */
bool skrov_timeline_play(SkrovTimeline *timeline);

/* Flies all queued keys, so that their samples are known, and comes back to the present. With
 * thousands of objects this is work for another thread. Fails only by being cancelled. */
bool skrov_timeline_fill(SkrovTimeline *timeline, SkrovProgress *progress, GError **error);

/* Moves to a tick, or as near to it as the keys reach. */
void skrov_timeline_seek(SkrovTimeline *timeline, uint32_t tick);

/* Changes the level from the present on. The past stays as it was flown, and the keys of the
 * future are queued again. At tick 0 the flight simply starts in the new scene. */
void skrov_timeline_set_scene(SkrovTimeline *timeline, const SkrovScene *scene);

/* From the first tick to the last. */
SkrovTrack *skrov_timeline_dup_track(const SkrovTimeline *timeline);

/* The keys from the first tick on, the queued ones included. */
SkrovReplay *skrov_timeline_dup_replay(const SkrovTimeline *timeline);

/* Why that replay would not give this flight on the level as it is now; NULL if it would. */
char *skrov_timeline_dup_caveat(const SkrovTimeline *timeline);

/* The flown ticks as CSV, like `skrov-cli fly --trace`. It stops short if cancelled. */
char *skrov_timeline_dup_trace(SkrovTimeline *timeline, const SkrovProgress *progress);
