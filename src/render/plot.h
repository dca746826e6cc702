/* A flight's timeline: a row of marks above plots of speed, fuel and shield. */
#pragma once

#include "colour.h"
#include "flight/sample.h"

typedef struct {
    const SkrovFlightSample *samples;
    size_t count; /* at least 1 */
    size_t present;
} SkrovPlot;

void skrov_plot_draw(cairo_t *cr, const SkrovPlot *plot, SkrovPlace size);

/* The index of the sample at `x`, or of a contact close by. */
size_t skrov_plot_find_sample(const SkrovPlot *plot, double width, double x);
