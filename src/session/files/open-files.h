/* The files that a session and its peers work with, and that none of them may write over. */
#pragma once

#include "export/export.h"
#include "session/pack/pack-document.h"
#include "session/session.h"

/* The session itself or the peer in which a level is open; or NULL. */
SkrovSession *skrov_session_find_level(SkrovSession *session, const char *path);

/* Makes an export spare the files of the session and its peers, and take the open levels of a pack
 * as they are in their windows. */
void skrov_session_lend_to_export(SkrovSession *session, SkrovExportRequest *request);

/* Gives each level of the pack that is open its testers' flights. */
void skrov_session_hand_out_flights(SkrovSession *session, SkrovPackDocument *pack);

/* Whether an output may go to a name from a file chooser, which has asked about replacing it. */
bool skrov_check_chosen_output(SkrovOutputGuard *guard, const char *path, SkrovFileRole role,
                               GError **error);
/* Knows the levels, the sprites and the noted inputs of the session and its peers. */
SkrovOutputGuard *skrov_session_new_guard(SkrovSession *session);
