/* Pieces of levels on the system clipboard. Skrov's own windows get art and mask both; other
 * programs get and give PNG, which never passes through GDK, as that would premultiply it. */
#pragma once

#include "app/window/window.h"
#include "edit/clip.h"

typedef void (*SkrovClipFunc)(SkrovWindow *window, const SkrovClip *clip);

void skrov_clipboard_put(SkrovWindow *window, const SkrovClip *clip);

/* Calls `take` later, or tells the designer why there is nothing to paste. */
void skrov_clipboard_fetch(SkrovWindow *window, SkrovClipFunc take);
