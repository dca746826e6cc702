/* Flying a document in real time: who steers, whether time runs, and what earlier flights are kept
 * to compare with. It follows the document's edits, and never makes one.
 *
 * Signals: "moved" when the present tick changes, "changed" for anything else, and "landed" (a
 * const SkrovReplay *) for a landing that its keys would repeat. */
#pragma once

#include "analysis/lab/timeline.h"
#include "edit/document.h"

#define SKROV_TYPE_COCKPIT (skrov_cockpit_get_type())
G_DECLARE_FINAL_TYPE(SkrovCockpit, skrov_cockpit, SKROV, COCKPIT, GObject)

typedef enum {
    SKROV_COCKPIT_PARKED, /* not flying; the last flight is kept */
    SKROV_COCKPIT_RUNNING,
    SKROV_COCKPIT_PAUSED, /* also when the flight has ended */
} SkrovCockpitState;

SkrovCockpit *skrov_cockpit_new(SkrovDocument *document);

SkrovCockpitState skrov_cockpit_get_state(SkrovCockpit *self);

/* NULL before the first flight. */
SkrovTimeline *skrov_cockpit_get_timeline(SkrovCockpit *self);

/* NULL while parked. */
const SkrovMoment *skrov_cockpit_get_present(SkrovCockpit *self);

/* Why the last flight's keys would not repeat it on the level as it is; NULL if they would. */
char *skrov_cockpit_dup_caveat(SkrovCockpit *self);

/* The designer's fastest landing so far, or NULL. */
const SkrovTrack *skrov_cockpit_get_best(SkrovCockpit *self);

/* The last keys before and after the edits since they were flown. False if there were none. */
bool skrov_cockpit_get_comparison(SkrovCockpit *self, const SkrovTrack **earlier,
                                  const SkrovTrack **later);

/* Stops comparing, until the next flight. */
void skrov_cockpit_dismiss_comparison(SkrovCockpit *self);

/* The SkrovHits of the last tick that had any, while that is a moment ago; otherwise NULL. */
const GArray *skrov_cockpit_get_recent_hits(SkrovCockpit *self);

/* Starts a flight on the level as it is now. `from` is NULL for the spawn; `keys` is NULL to fly
 * by hand. */
void skrov_cockpit_take_off(SkrovCockpit *self, const SkrovFlight *from, const SkrovReplay *keys);

/* Plays the autopilot's keys. The designer's last flight is the last one again afterwards, unless
 * they take over. */
void skrov_cockpit_watch(SkrovCockpit *self, const SkrovReplay *keys);

/* From the same start: by hand, or with the keys of the last flight. A restart of keys that
 * nobody has taken over plays them again. */
void skrov_cockpit_restart(SkrovCockpit *self);
void skrov_cockpit_fly_again(SkrovCockpit *self);
void skrov_cockpit_park(SkrovCockpit *self);

void skrov_cockpit_set_paused(SkrovCockpit *self, bool paused);

/* 1 is real time. */
double skrov_cockpit_get_rate(SkrovCockpit *self);
void skrov_cockpit_set_rate(SkrovCockpit *self, double rate);

/* The keys that are down. Any key takes over from a recording. One that is let go before the next
 * tick still counts for that tick. */
void skrov_cockpit_hold(SkrovCockpit *self, SkrovKeys keys);

/* Drops the recorded future, and runs. */
void skrov_cockpit_take_over(SkrovCockpit *self);

/* Flies the ticks that are due at `now`, in microseconds. */
void skrov_cockpit_advance(SkrovCockpit *self, int64_t now);

/* These pause. */
void skrov_cockpit_step(SkrovCockpit *self, int32_t ticks);
void skrov_cockpit_seek(SkrovCockpit *self, uint32_t to);

/* To the beginning of the next or the previous run of contacts, if there is one. */
void skrov_cockpit_seek_contact(SkrovCockpit *self, bool forward);
