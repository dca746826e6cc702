/* Flies a session with a gamepad. SDL has nothing to wait on and must be polled, so this runs only
 * while there is a flight and its window has the focus. */
#pragma once

#include "session/session.h"

#define SKROV_TYPE_GAMEPAD_INPUT (skrov_gamepad_input_get_type())
G_DECLARE_FINAL_TYPE(SkrovGamepadInput, skrov_gamepad_input, SKROV, GAMEPAD_INPUT, GObject)

/* At first without the focus. */
SkrovGamepadInput *skrov_gamepad_input_new(SkrovSession *session);
void skrov_gamepad_input_set_focused(SkrovGamepadInput *self, bool focused);
