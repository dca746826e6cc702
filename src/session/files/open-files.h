/* The files that a session and its peers work with, and that none of them may write over. */
#pragma once

#include "session/session.h"

/* The session itself or the peer in which a level is open; or NULL. */
SkrovSession *skrov_session_find_level(SkrovSession *session, const char *path);

/* Whether an output may go to a name from a file chooser, which has asked about replacing it. */
bool skrov_check_chosen_output(SkrovOutputGuard *guard, const char *path, SkrovFileRole role,
                               GError **error);
/* Knows the levels, the sprites and the noted inputs of the session and its peers. */
SkrovOutputGuard *skrov_session_new_guard(SkrovSession *session);
