/* A session's concerns, as its runners last saw them, and their remedies. */
#pragma once

#include "analysis/concerns.h"
#include "session.h"

/* An array of SkrovConcern, good until the next change of "analysis" or "playtest". */
GArray *skrov_session_list_concerns(SkrovSession *session);

/* Applies a finding's fix in the background, as one undo step. It does nothing for a finding from
 * before the last edit, which may point at pixels that have since been fixed, or moved. */
void skrov_session_fix(SkrovSession *session, const SkrovFinding *finding);
