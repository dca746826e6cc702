/* Work on whole replays, which may be a million ticks long, done in the background. */
#pragma once

#include "session/session.h"

/* On the main thread. `error` is NULL on success. */
typedef void (*SkrovDoneFunc)(gpointer owner, const GError *error);

/* Loads a replay, flies all of it so that it can be plotted, and then plays it. */
void skrov_session_play_replay(SkrovSession *session, const char *path, SkrovDoneFunc done,
                               gpointer owner);

/* Writes the last flight as CSV. There must be one. */
void skrov_session_export_trace(SkrovSession *session, const char *path, SkrovDoneFunc done,
                                gpointer owner);

/* Adds testers' flights from a replay, a .flights file or a folder. Damaged files in a folder are
 * reported as an error, though the others are added. */
void skrov_session_load_flights(SkrovSession *session, const char *path, SkrovDoneFunc done,
                                gpointer owner);
