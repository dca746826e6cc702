/* Moves of one shape with no other edit between them, which count as one. What goes with a shape is
 * decided by where things lie, so the way back would otherwise take along what it had come near. */
#pragma once

#include "level/level.h"

/* Where in the run a level is. */
typedef struct {
    SkrovSettings *settings; /* which tell the level, together with the spawn */
    SkrovPoint spawn, offset;
} SkrovMoveStop;

typedef struct {
    SkrovLevel *origin; /* before the first move; NULL if there has been none */
    int32_t shape;
    SkrovMoveStop from, to; /* of the latest move */
} SkrovMoveRun;

/* Goes on with the run if it has led to `start`, and otherwise begins one there. Returns where a
 * move by `offset` takes the shape, measured from the origin. */
SkrovPoint skrov_move_run_extend(SkrovMoveRun *run, const SkrovLevel *start, int32_t shape,
                                 SkrovPoint offset);

/* Notes the level that this move has given. */
void skrov_move_run_arrive(SkrovMoveRun *run, const SkrovLevel *level, SkrovPoint total);

void skrov_move_run_clear(SkrovMoveRun *run);
