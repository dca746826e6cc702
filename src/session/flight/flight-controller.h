/* Flying a document in real time: who steers, whether time runs, and what earlier flights are kept
 * to compare with. It follows the document's edits, and never makes one.
 *
 * Signals: "moved" when the present tick changes, "changed" for anything else, "landed" (a
 * const SkrovReplay *) for a landing that its keys would repeat, and "attempted" (a const
 * SkrovTimeline *) when a flight by hand from the spawn ends or is given up. */
#pragma once

#include "edit/document.h"
#include "flight/timeline.h"

#define SKROV_TYPE_FLIGHT_CONTROLLER (skrov_flight_controller_get_type())
G_DECLARE_FINAL_TYPE(SkrovFlightController, skrov_flight_controller, SKROV, FLIGHT_CONTROLLER,
                     GObject)

typedef enum {
    SKROV_FLIGHT_CONTROLLER_STOPPED, /* not flying; the last flight is kept */
    SKROV_FLIGHT_CONTROLLER_WAITING, /* at the start, for the first key */
    SKROV_FLIGHT_CONTROLLER_RUNNING,
    SKROV_FLIGHT_CONTROLLER_PAUSED, /* also when the flight has ended */
} SkrovFlightControllerState;

SkrovFlightController *skrov_flight_controller_new(SkrovDocument *document);

SkrovFlightControllerState skrov_flight_controller_get_state(SkrovFlightController *self);

/* NULL before the first flight. */
SkrovTimeline *skrov_flight_controller_get_timeline(SkrovFlightController *self);

/* NULL while stopped. */
const SkrovMoment *skrov_flight_controller_get_present(SkrovFlightController *self);

/* Why the last flight's keys would not repeat it on the level as it is; NULL if they would. */
char *skrov_flight_controller_dup_caveat(SkrovFlightController *self);

/* The designer's fastest landing so far, or NULL. */
const SkrovTrack *skrov_flight_controller_get_best(SkrovFlightController *self);

/* The last keys before and after the edits since they were flown. False if there were none. */
bool skrov_flight_controller_get_comparison(SkrovFlightController *self, const SkrovTrack **earlier,
                                            const SkrovTrack **later);

/* Stops comparing, until the next flight. */
void skrov_flight_controller_dismiss_comparison(SkrovFlightController *self);

/* The SkrovHits of the last tick that had any, while that is a moment ago; otherwise NULL. */
const GArray *skrov_flight_controller_get_recent_hits(SkrovFlightController *self);

/* Starts a flight on the level as it is now. `from` is NULL for the spawn; `keys` is NULL to fly
 * by hand. */
void skrov_flight_controller_start(SkrovFlightController *self, const SkrovFlight *from,
                                   const SkrovReplay *keys);

/* Stops the clock of a flight that has just been started until a key is held, or it is unpaused. */
void skrov_flight_controller_wait_for_key(SkrovFlightController *self);

/* Starts a recording that another thread has made ready. Takes the timeline. */
void skrov_flight_controller_play(SkrovFlightController *self, SkrovTimeline *timeline);

/* Plays the autopilot's keys. The designer's last flight is the last one again afterwards, unless
 * they take over. */
void skrov_flight_controller_watch(SkrovFlightController *self, const SkrovReplay *keys);

/* Has all the ships of the play-test fly along with the flight that is watched. */
void skrov_flight_controller_show_crowd(SkrovFlightController *self);
bool skrov_flight_controller_has_crowd(SkrovFlightController *self);

/* From the same start: by hand, once a key is held, or with the keys of the last flight. A restart
 * of keys that nobody has taken over plays them again. */
void skrov_flight_controller_restart(SkrovFlightController *self);
void skrov_flight_controller_fly_again(SkrovFlightController *self);
void skrov_flight_controller_stop(SkrovFlightController *self);

void skrov_flight_controller_set_paused(SkrovFlightController *self, bool paused);

/* 1 is real time. */
double skrov_flight_controller_get_rate(SkrovFlightController *self);
void skrov_flight_controller_set_rate(SkrovFlightController *self, double rate);

/* The keys that are down. Any key takes over from a recording. One that is let go before the next
 * tick still counts for that tick. */
void skrov_flight_controller_hold(SkrovFlightController *self, SkrovKeys keys);
/* Sets the keys that are held on a gamepad, which count together with the keyboard's. */
void skrov_flight_controller_hold_on_gamepad(SkrovFlightController *self, SkrovKeys keys);

/* Drops the recorded future, and runs. There is nothing to take over while flying by hand. */
bool skrov_flight_controller_can_take_over(SkrovFlightController *self);
void skrov_flight_controller_take_over(SkrovFlightController *self);

/* Flies the ticks that are due at `now`, in microseconds. */
void skrov_flight_controller_advance(SkrovFlightController *self, int64_t now);

/* Stepping and seeking pause the flight. */
void skrov_flight_controller_step(SkrovFlightController *self, int32_t ticks);
void skrov_flight_controller_seek(SkrovFlightController *self, uint32_t to);

/* To the beginning of the next or the previous run of contacts, if there is one. */
void skrov_flight_controller_seek_contact(SkrovFlightController *self, bool forward);
