#include "flight-sound.h"

#include "sound/speaker.h"

struct _SkrovFlightSound {
    GObject parent;
    SkrovSession *session;
    GSettings *preferences;
    SkrovSpeaker *speaker;
    SkrovListener listener;
    uint32_t heard_tick;
    bool is_on, was_running;
    bool lacks_device; /* looking for one is slow, so it is not tried again until sound is turned on
                        */
};

G_DEFINE_FINAL_TYPE(SkrovFlightSound, skrov_flight_sound, G_TYPE_OBJECT)

static void follow_flight(gpointer observer)
{
    SkrovFlightSound *self = observer;
    SkrovFlightController *controller = skrov_session_get_flight_controller(self->session);
    const SkrovMoment *present = skrov_flight_controller_get_present(controller);
    if (!present || !self->is_on) {
        g_clear_pointer(&self->speaker, skrov_speaker_free);
        self->was_running = false;
        return;
    }
    if (!self->speaker && !self->lacks_device)
        self->speaker = skrov_speaker_new();
    self->lacks_device = !self->speaker;
    if (!self->speaker)
        return;

    /* What is stepped through, or jumped over, is silent. */
    const SkrovWorld *world = present->scene->world;
    bool is_running =
        skrov_flight_controller_get_state(controller) == SKROV_FLIGHT_CONTROLLER_RUNNING;
    bool goes_on =
        self->was_running && present->tick - self->heard_tick < SKROV_TICKS_PER_SECOND / 2;
    if (!goes_on)
        self->listener = skrov_listener_start(world, &present->flight, present->objects);
    SkrovCues cues =
        skrov_listener_hear(&self->listener, world, &present->flight, present->objects);
    if (!is_running)
        cues.volumes[SKROV_SOUND_ENGINE] = 0;
    skrov_speaker_play(self->speaker, &cues);
    self->was_running = is_running;
    self->heard_tick = present->tick;
}

static void follow_preference(SkrovFlightSound *self)
{
    self->is_on = g_settings_get_boolean(self->preferences, "sound");
    self->lacks_device = false;
    follow_flight(self);
}

SkrovFlightSound *skrov_flight_sound_new(SkrovSession *session, GSettings *preferences)
{
    SkrovFlightSound *self = g_object_new(SKROV_TYPE_FLIGHT_SOUND, NULL);
    self->session = g_object_ref(session);
    self->preferences = g_object_ref(preferences);
    g_signal_connect_object(preferences, "changed::sound", G_CALLBACK(follow_preference), self,
                            G_CONNECT_SWAPPED);
    skrov_object_watch(session, "moment", follow_flight, self);
    follow_preference(self);
    return self;
}

static void skrov_flight_sound_finalize(GObject *object)
{
    SkrovFlightSound *self = SKROV_FLIGHT_SOUND(object);
    g_clear_pointer(&self->speaker, skrov_speaker_free);
    g_object_unref(self->preferences);
    g_object_unref(self->session);
    G_OBJECT_CLASS(skrov_flight_sound_parent_class)->finalize(object);
}

static void skrov_flight_sound_class_init(SkrovFlightSoundClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_flight_sound_finalize;
}

static void skrov_flight_sound_init(SkrovFlightSound *self)
{
}
