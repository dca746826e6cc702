/* Pieces of levels on the system clipboard. Skrov's own windows get art and mask both; other
 * programs get and give PNG, which never passes through GDK, as that would premultiply it. */
#pragma once

#include "actions.h"
#include "edit/clip.h"

typedef void (*SkrovClipFunc)(SkrovActions *actions, const SkrovClip *clip);

void skrov_clipboard_put(SkrovActions *actions, const SkrovLevel *level,
                         const SkrovStencil *selection);

/* Calls `take` later, or tells the designer why there is nothing to paste. Testers' flights are
 * loaded instead. */
void skrov_clipboard_fetch(SkrovActions *actions, SkrovClipFunc take);

/* Objects alone mean nothing to other programs, so they go only to Skrov's own windows. */
void skrov_clipboard_put_objects(SkrovActions *actions, const SkrovObjectGroup *group);

/* NULL if the clipboard holds something else. */
SkrovObjectGroup *skrov_clipboard_dup_objects(SkrovActions *actions);
