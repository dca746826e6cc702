/* The files that a session and its peers work with, and that none of them may write over. */
#pragma once

#include "session.h"

/* The session itself or the peer in which a level is open; or NULL. */
SkrovSession *skrov_session_find_level(SkrovSession *session, const char *path);

/* Knows the levels, the sprites and the noted inputs of the session and its peers. */
SkrovOutputGuard *skrov_session_new_guard(SkrovSession *session);
