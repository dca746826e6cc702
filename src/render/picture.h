/* A frame drawn once, into a picture of its own. Any thread may do this. */
#pragma once

#include "colour.h"
#include "overlay.h"

/* The view in which all of a level fits a box of `room`, at any zoom that this takes. */
SkrovViewport skrov_viewport_new_fitting(const SkrovLevel *level, SkrovPoint room, int32_t scale);
/* An opaque image surface. It is in an error state if the view is too large. */
cairo_surface_t *skrov_frame_draw_surface(const SkrovFrame *frame);
GBytes *skrov_frame_draw_png(const SkrovFrame *frame);
