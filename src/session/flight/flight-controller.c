#include "flight-controller.h"

#include "base/signals.h"
#include "flight-history.h"
#include "flight/clock.h"

enum {
    LINGER_TICKS = 40
};

typedef enum {
    FLOWN_BY_DESIGNER, /* or by a replay that they loaded */
    FLOWN_BY_AUTOPILOT,
    FLOWN_BY_BOTH, /* the designer took over */
} FlownBy;

typedef struct {
    SkrovTimeline *timeline; /* NULL if there is no flight */
    FlownBy flown_by;
    bool by_hand;
    bool is_open_attempt; /* the designer has steered it from the spawn, and it is not yet reported
                           */
    bool from_recording;
    bool with_crowd;
    bool missed_edits; /* while it was not shown */
} Flight;

struct _SkrovFlightController {
    GObject parent;
    SkrovDocument *document;
    uint64_t flown_state; /* of the document, when the flight controller last looked */
    Flight flight;
    Flight set_aside; /* the designer's last, while the autopilot is watched */
    SkrovFlightControllerState state;

    SkrovClock clock;
    bool clock_runs;
    SkrovKeys on_keyboard, on_gamepad, tapped;

    SkrovFlightHistory *history;
    bool comparison_dismissed;

    GArray *recent_hits;
    uint32_t hit_tick;
};

G_DEFINE_FINAL_TYPE(SkrovFlightController, skrov_flight_controller, G_TYPE_OBJECT)

static guint moved_signal, changed_signal, landed_signal, attempted_signal;

SkrovFlightControllerState skrov_flight_controller_get_state(SkrovFlightController *self)
{
    return self->state;
}

SkrovTimeline *skrov_flight_controller_get_timeline(SkrovFlightController *self)
{
    return self->flight.timeline;
}

const SkrovMoment *skrov_flight_controller_get_present(SkrovFlightController *self)
{
    return self->state == SKROV_FLIGHT_CONTROLLER_STOPPED
               ? NULL
               : skrov_timeline_get_present(self->flight.timeline);
}

const SkrovTrack *skrov_flight_controller_get_best(SkrovFlightController *self)
{
    return skrov_flight_history_get_best(self->history);
}

bool skrov_flight_controller_get_comparison(SkrovFlightController *self, const SkrovTrack **earlier,
                                            const SkrovTrack **later)
{
    return skrov_flight_history_get_comparison(self->history, earlier, later);
}

static void set_state(SkrovFlightController *self, SkrovFlightControllerState state)
{
    /* A flight that is over stands still, so that the level can be painted. */
    bool is_over = state == SKROV_FLIGHT_CONTROLLER_RUNNING &&
                   skrov_moment_is_final(skrov_timeline_get_present(self->flight.timeline));
    self->state = is_over ? SKROV_FLIGHT_CONTROLLER_PAUSED : state;
    self->clock_runs = false;
    self->tapped = SKROV_KEY_NONE;
    g_signal_emit(self, changed_signal, 0);
}

void skrov_flight_controller_dismiss_comparison(SkrovFlightController *self)
{
    skrov_flight_history_forget_comparison(self->history);
    self->comparison_dismissed = true;
    g_signal_emit(self, changed_signal, 0);
}

const GArray *skrov_flight_controller_get_recent_hits(SkrovFlightController *self)
{
    const SkrovMoment *present = skrov_flight_controller_get_present(self);
    return present && present->tick - self->hit_tick < LINGER_TICKS ? self->recent_hits : NULL;
}

/* Takes the timeline. */
static void run_timeline(SkrovFlightController *self, SkrovTimeline *timeline, bool by_hand)
{
    g_clear_pointer(&self->flight.timeline, skrov_timeline_free);
    self->flight.timeline = timeline;
    self->flown_state = skrov_document_get_state(self->document);
    self->flight.missed_edits = false;
    self->flight.by_hand = by_hand;
    self->flight.from_recording = !by_hand;
    self->comparison_dismissed = false;
    g_clear_pointer(&self->recent_hits, g_array_unref);
    set_state(self, SKROV_FLIGHT_CONTROLLER_RUNNING);
}

static void start(SkrovFlightController *self, const SkrovFlight *from, const SkrovReplay *keys)
{
    skrov_document_cancel(self->document);
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_document_get_level(self->document));
    SkrovTimeline *timeline = skrov_timeline_new(scene, from);
    if (keys)
        skrov_timeline_queue(timeline, keys);
    /* So that all of a recording can be plotted. */
    if (keys && skrov_track_is_quick(scene, keys))
        skrov_timeline_fill(timeline, NULL, NULL);
    run_timeline(self, timeline, !keys);
}

static void close_attempt(SkrovFlightController *self)
{
    if (!self->flight.is_open_attempt)
        return;
    self->flight.is_open_attempt = false;
    g_autofree char *caveat = skrov_timeline_dup_caveat(self->flight.timeline);
    if (!caveat && skrov_timeline_get_present(self->flight.timeline)->tick > 0)
        g_signal_emit(self, attempted_signal, 0, self->flight.timeline);
}

static void drop_set_aside(SkrovFlightController *self)
{
    g_clear_pointer(&self->set_aside.timeline, skrov_timeline_free);
}

static void bring_back_own_flight(SkrovFlightController *self)
{
    if (!self->set_aside.timeline)
        return;
    skrov_timeline_free(self->flight.timeline);
    self->flight = self->set_aside;
    self->set_aside = (Flight){0};
}

static void begin_own_flight(SkrovFlightController *self)
{
    close_attempt(self);
    skrov_flight_history_forget_comparison(self->history);
    drop_set_aside(self);
    self->flight.flown_by = FLOWN_BY_DESIGNER;
}

void skrov_flight_controller_start(SkrovFlightController *self, const SkrovFlight *from,
                                   const SkrovReplay *keys)
{
    begin_own_flight(self);
    start(self, from, keys);
}

void skrov_flight_controller_wait_for_key(SkrovFlightController *self)
{
    if (self->state == SKROV_FLIGHT_CONTROLLER_RUNNING && !(self->on_keyboard | self->on_gamepad))
        set_state(self, SKROV_FLIGHT_CONTROLLER_WAITING);
}

void skrov_flight_controller_play(SkrovFlightController *self, SkrovTimeline *timeline)
{
    skrov_document_cancel(self->document);
    const SkrovLevel *level = skrov_document_get_level(self->document);
    if (!skrov_level_equal(skrov_timeline_get_present(timeline)->scene->level, level)) {
        g_autoptr(SkrovScene) scene = skrov_scene_new(level);
        skrov_timeline_set_scene(timeline, scene);
    }
    begin_own_flight(self);
    run_timeline(self, timeline, false);
}

void skrov_flight_controller_watch(SkrovFlightController *self, const SkrovReplay *keys)
{
    skrov_document_cancel(self->document);
    close_attempt(self);
    self->flight.with_crowd = false;
    if (self->flight.flown_by != FLOWN_BY_AUTOPILOT) {
        self->set_aside = self->flight;
        self->flight = (Flight){.flown_by = FLOWN_BY_AUTOPILOT};
    }
    start(self, NULL, keys);
}

void skrov_flight_controller_show_crowd(SkrovFlightController *self)
{
    self->flight.with_crowd = true;
    g_signal_emit(self, changed_signal, 0);
}

bool skrov_flight_controller_has_crowd(SkrovFlightController *self)
{
    return self->flight.with_crowd && self->flight.flown_by != FLOWN_BY_DESIGNER;
}

static void replay_shown_flight(SkrovFlightController *self)
{
    close_attempt(self);
    g_autoptr(SkrovReplay) keys = skrov_timeline_dup_replay(self->flight.timeline);
    start(self, skrov_timeline_get_start(self->flight.timeline), keys);
}

void skrov_flight_controller_fly_again(SkrovFlightController *self)
{
    bring_back_own_flight(self);
    replay_shown_flight(self);
}

void skrov_flight_controller_restart(SkrovFlightController *self)
{
    if (!self->flight.by_hand) {
        replay_shown_flight(self);
        return;
    }
    skrov_flight_controller_start(self, skrov_timeline_get_start(self->flight.timeline), NULL);
    skrov_flight_controller_wait_for_key(self);
}

void skrov_flight_controller_stop(SkrovFlightController *self)
{
    close_attempt(self);
    bring_back_own_flight(self);
    set_state(self, SKROV_FLIGHT_CONTROLLER_STOPPED);
}

void skrov_flight_controller_set_paused(SkrovFlightController *self, bool paused)
{
    if (self->state == SKROV_FLIGHT_CONTROLLER_STOPPED)
        return;
    if (!paused)
        skrov_document_cancel(self->document);
    /* At the end of a recording, going on can only mean by hand. */
    if (!paused && !skrov_timeline_has_future(self->flight.timeline) &&
        !skrov_moment_is_final(skrov_timeline_get_present(self->flight.timeline)))
        self->flight.by_hand = true;
    set_state(self, paused ? SKROV_FLIGHT_CONTROLLER_PAUSED : SKROV_FLIGHT_CONTROLLER_RUNNING);
}

double skrov_flight_controller_get_rate(SkrovFlightController *self)
{
    return self->clock.rate;
}

void skrov_flight_controller_set_rate(SkrovFlightController *self, double rate)
{
    self->clock.rate = rate;
    g_signal_emit(self, changed_signal, 0);
}

static void note_press(SkrovFlightController *self, SkrovKeys keys)
{
    if (keys && self->state == SKROV_FLIGHT_CONTROLLER_WAITING)
        set_state(self, SKROV_FLIGHT_CONTROLLER_RUNNING);
    if (self->state == SKROV_FLIGHT_CONTROLLER_RUNNING)
        self->tapped |= keys;
}

void skrov_flight_controller_hold(SkrovFlightController *self, SkrovKeys keys)
{
    self->on_keyboard = keys;
    note_press(self, keys);
}

void skrov_flight_controller_hold_on_gamepad(SkrovFlightController *self, SkrovKeys keys)
{
    /* It is polled, and a button that merely stays down must not count for a tick more. */
    SkrovKeys pressed = keys & ~self->on_gamepad;
    self->on_gamepad = keys;
    note_press(self, pressed);
}

/* Takes up a stopped flight, which goes on in the level as it has become. False if there is none.
 */
static bool resume_stopped(SkrovFlightController *self)
{
    if (!self->flight.timeline)
        return false;
    if (self->flight.missed_edits) {
        g_autoptr(SkrovLevel) level = skrov_document_dup_committed(self->document);
        g_autoptr(SkrovScene) scene = skrov_scene_new(level);
        skrov_timeline_set_scene(self->flight.timeline, scene);
    }
    self->flight.missed_edits = false;
    self->state = SKROV_FLIGHT_CONTROLLER_PAUSED;
    return true;
}

bool skrov_flight_controller_can_take_over(SkrovFlightController *self)
{
    const SkrovMoment *present = skrov_flight_controller_get_present(self);
    return present && !skrov_moment_is_final(present) &&
           (!self->flight.by_hand || skrov_timeline_has_future(self->flight.timeline));
}

void skrov_flight_controller_take_over(SkrovFlightController *self)
{
    if (!resume_stopped(self))
        return;
    g_autoptr(SkrovReplay) none = skrov_replay_new();
    skrov_timeline_queue(self->flight.timeline, none);
    skrov_flight_controller_set_paused(self, false);
}

static void note_landing(SkrovFlightController *self)
{
    g_autofree char *caveat = skrov_timeline_dup_caveat(self->flight.timeline);
    if (caveat || self->flight.flown_by == FLOWN_BY_AUTOPILOT)
        return;
    if (self->flight.flown_by == FLOWN_BY_DESIGNER)
        skrov_flight_history_add_landing(self->history, self->flight.timeline);
    g_autoptr(SkrovReplay) keys = skrov_timeline_dup_replay(self->flight.timeline);
    g_signal_emit(self, landed_signal, 0, keys);
}

/* False if there is no next tick. */
static bool tick(SkrovFlightController *self)
{
    SkrovKeys keys = self->on_keyboard | self->on_gamepad | self->tapped;
    self->tapped = SKROV_KEY_NONE;
    bool steered =
        keys || (self->flight.by_hand && !skrov_timeline_has_future(self->flight.timeline));
    if (!(steered ? skrov_timeline_fly(self->flight.timeline, keys)
                  : skrov_timeline_play(self->flight.timeline)))
        return false;
    if (steered) {
        self->flight.is_open_attempt |= keys && !self->flight.from_recording;
        self->flight.by_hand = true;
        if (self->flight.flown_by == FLOWN_BY_AUTOPILOT)
            self->flight.flown_by = FLOWN_BY_BOTH;
        drop_set_aside(self);
        skrov_flight_history_forget_comparison(self->history);
    }
    const SkrovMoment *present = skrov_timeline_get_present(self->flight.timeline);
    if (present->hits->len > 0) {
        g_clear_pointer(&self->recent_hits, g_array_unref);
        self->recent_hits = g_array_copy(present->hits);
        self->hit_tick = present->tick;
    }
    if (present->flight.outcome == SKROV_OUTCOME_LANDED)
        note_landing(self);
    if (skrov_moment_is_final(present)) {
        close_attempt(self);
        set_state(self, SKROV_FLIGHT_CONTROLLER_PAUSED);
    }
    return true;
}

void skrov_flight_controller_advance(SkrovFlightController *self, int64_t now)
{
    if (self->state != SKROV_FLIGHT_CONTROLLER_RUNNING)
        return;
    if (!self->clock_runs)
        self->clock = skrov_clock_start(now, self->clock.rate);
    self->clock_runs = true;

    uint32_t due = skrov_clock_advance(&self->clock, now);
    uint32_t flown = 0;
    while (flown < due && tick(self))
        flown++;
    if (flown > 0)
        g_signal_emit(self, moved_signal, 0);
    if (flown < due && self->state == SKROV_FLIGHT_CONTROLLER_RUNNING)
        set_state(self, SKROV_FLIGHT_CONTROLLER_PAUSED);
}

void skrov_flight_controller_seek(SkrovFlightController *self, uint32_t to)
{
    if (!resume_stopped(self))
        return;
    skrov_timeline_seek(self->flight.timeline, to);
    set_state(self, SKROV_FLIGHT_CONTROLLER_PAUSED);
}

void skrov_flight_controller_seek_contact(SkrovFlightController *self, bool forward)
{
    if (!self->flight.timeline)
        return;
    size_t count;
    const SkrovFlightSample *samples = skrov_timeline_get_samples(self->flight.timeline, &count);
    uint32_t first = skrov_timeline_get_first_tick(self->flight.timeline);
    uint32_t at = skrov_timeline_get_present(self->flight.timeline)->tick - first;
    for (uint32_t i = forward ? at + 1 : at - 1; i > 0 && i < count; i = forward ? i + 1 : i - 1) {
        if ((samples[i].marks & SKROV_MARKS_MET) && !(samples[i - 1].marks & SKROV_MARKS_MET)) {
            at = i;
            break;
        }
    }
    skrov_flight_controller_seek(self, first + at);
}

void skrov_flight_controller_step(SkrovFlightController *self, int32_t ticks)
{
    if (!resume_stopped(self))
        return;
    uint32_t present = skrov_timeline_get_present(self->flight.timeline)->tick;
    if (ticks < 0)
        skrov_timeline_seek(self->flight.timeline, present - MIN(present, (uint32_t)-ticks));
    while (ticks > 0 && tick(self))
        ticks--;
    set_state(self, SKROV_FLIGHT_CONTROLLER_PAUSED);
}

static void on_compared(gpointer self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void on_document_changed(SkrovFlightController *self, const SkrovChange *change)
{
    uint64_t state = skrov_document_get_state(self->document);
    bool edited = (change->what & SKROV_CHANGE_HISTORY) && state != self->flown_state;
    if (!self->flight.timeline || !(edited || (change->what & SKROV_CHANGE_SPRITES)))
        return;
    close_attempt(self);
    self->flown_state = state;
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_document_get_level(self->document));
    skrov_flight_history_recheck_best(self->history, scene);
    const Flight *own =
        self->flight.flown_by == FLOWN_BY_AUTOPILOT ? &self->set_aside : &self->flight;
    if (own->timeline && !self->comparison_dismissed)
        skrov_flight_history_compare(self->history, own->timeline, scene);
    self->set_aside.missed_edits = true;
    /* A flight that is over stays as it was flown, to be saved. */
    self->flight.missed_edits = self->state == SKROV_FLIGHT_CONTROLLER_STOPPED;
    if (!self->flight.missed_edits)
        skrov_timeline_set_scene(self->flight.timeline, scene);
    g_signal_emit(self, changed_signal, 0);
}

char *skrov_flight_controller_dup_caveat(SkrovFlightController *self)
{
    char *caveat = skrov_timeline_dup_caveat(self->flight.timeline);
    const SkrovLevel *flown = skrov_timeline_get_present(self->flight.timeline)->scene->level;
    if (caveat || skrov_level_equal(flown, skrov_document_get_level(self->document)))
        return caveat;
    return g_strdup(
        _("The level has been edited since this flight, so its keys may end otherwise."));
}

SkrovFlightController *skrov_flight_controller_new(SkrovDocument *document)
{
    SkrovFlightController *self = g_object_new(SKROV_TYPE_FLIGHT_CONTROLLER, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void skrov_flight_controller_finalize(GObject *object)
{
    SkrovFlightController *self = SKROV_FLIGHT_CONTROLLER(object);
    skrov_flight_history_free(self->history);
    g_clear_pointer(&self->recent_hits, g_array_unref);
    g_clear_pointer(&self->flight.timeline, skrov_timeline_free);
    drop_set_aside(self);
    g_object_unref(self->document);
    G_OBJECT_CLASS(skrov_flight_controller_parent_class)->finalize(object);
}

static void skrov_flight_controller_class_init(SkrovFlightControllerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_flight_controller_finalize;
    moved_signal = skrov_signal_new(class, "moved", G_TYPE_NONE);
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_NONE);
    landed_signal = skrov_signal_new(class, "landed", G_TYPE_POINTER);
    attempted_signal = skrov_signal_new(class, "attempted", G_TYPE_POINTER);
}

static void skrov_flight_controller_init(SkrovFlightController *self)
{
    self->clock.rate = 1;
    self->history = skrov_flight_history_new(on_compared, self);
}
