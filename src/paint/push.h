/* Pushing the edge of the rock about, as a thumb does in clay. */
#pragma once

#include "sculpt.h"

typedef struct SkrovPush SkrovPush;

/* Keeps a snapshot of the level. All pixels are taken from that, so that a long stroke does not
 * wear the edge down. */
SkrovPush *skrov_push_new(const SkrovLevel *level, SkrovPoint start, int32_t radius);
void skrov_push_free(SkrovPush *push);

/* Moves the brush on, and adds what `level` then lacks. Pads and the spawn stay as they are. */
void skrov_push_move(SkrovPush *push, SkrovPoint to, const SkrovLevel *level,
                     SkrovRepainting *repainting);
