/* Gathers all that the canvas shows from the parts of a session. */
#pragma once

#include "session/session.h"

SkrovFrame skrov_session_get_frame(SkrovSession *session);
