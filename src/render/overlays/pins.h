#pragma once

#include "analysis/concerns.h"
#include "render/colour.h"
#include "render/frame.h"

enum {
    SKROV_PIN_RADIUS = 10
};

typedef struct {
    int32_t number; /* 0 for a concern that has no place, which gets a mark instead */
    SkrovColour colour;
} SkrovPin;

SkrovPin skrov_pin_new(const SkrovConcern *concern);
void skrov_pin_draw_head(cairo_t *cr, SkrovPlace centre, SkrovPin pin);

/* The index of the concern whose pin has its head at a place; -1 if none has. */
int32_t skrov_frame_find_pin(const SkrovFrame *frame, SkrovPlace on_screen);
