/* What the objects overlay shows of a mission. */
#pragma once

#include "render/drawing.h"

/* An object as the frame has it. */
typedef struct {
    const SkrovLevelObject *object;
    SkrovObjectState state;
    size_t index;
    uint32_t turn; /* of a checkpoint, from 0 */
} SkrovShownObject;

/* The settings of the flight, or else of the level. */
const SkrovSettings *skrov_frame_get_settings(const SkrovFrame *frame);

/* Its sprite or the picture of its role, in the state that it is in. */
void skrov_draw_object(SkrovDrawing *drawing, const SkrovShownObject *shown);

/* A checkpoint's number, a bonus's score, or the time that a switch has left. */
void skrov_draw_object_badge(SkrovDrawing *drawing, const SkrovShownObject *shown);

/* Its path, and the lines to the doors that it opens. */
void skrov_draw_object_lines(SkrovDrawing *drawing, const SkrovShownObject *shown);
