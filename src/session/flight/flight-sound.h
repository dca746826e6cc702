/* Lets a session's flights be heard while they run. */
#pragma once

#include "session/session.h"

#define SKROV_TYPE_FLIGHT_SOUND (skrov_flight_sound_get_type())
G_DECLARE_FINAL_TYPE(SkrovFlightSound, skrov_flight_sound, SKROV, FLIGHT_SOUND, GObject)

/* It follows the preference "sound", and holds the audio device only during a flight. */
SkrovFlightSound *skrov_flight_sound_new(SkrovSession *session, GSettings *preferences);
