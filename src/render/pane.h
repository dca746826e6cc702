/* A magnified view of pixels round a pivot. */
#pragma once

#include "colour.h"
#include "flight/turned-hull.h"

typedef struct {
    SkrovPlace origin; /* the top left corner of the pivot's pixel */
    double zoom;
} SkrovPane;

/* With the pivot at `middle`, and as large as lets that many `pixels` fit the `room`. */
SkrovPane skrov_pane_fit(SkrovPlace middle, SkrovPlace room, SkrovPoint pixels);

/* Adds the pixel's square to the path, less `inset` on each side. */
void skrov_pane_add_pixel(cairo_t *cr, SkrovPane pane, SkrovPoint pixel, double inset);

void skrov_pane_draw_pivot(cairo_t *cr, SkrovPane pane);

/* With its extent, its gaps and the pivot. */
void skrov_pane_draw_hull(cairo_t *cr, const SkrovTurnedHull *turned, SkrovPane pane);
