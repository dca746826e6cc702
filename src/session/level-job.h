/* Changes to a whole level, made in the background. */
#pragma once

#include "session.h"

/* On another thread. `shape` is whatever rectangle the change needs. */
typedef SkrovLevel *(*SkrovLevelChangeFunc)(const SkrovLevel *level, SkrovRect shape);

/* Puts the result in as one undo step, unless the level was edited meanwhile. */
void skrov_session_change_level(SkrovSession *session, const char *label,
                                SkrovLevelChangeFunc change, SkrovRect shape);
