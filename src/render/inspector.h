/* The pictures of the hull inspector. Each has a dark ground of its own, in any theme. */
#pragma once

#include "analysis/hull/hull-report.h"
#include "colour.h"
#include "flight/turned-hull.h"

typedef struct {
    const SkrovSprite *sprite;
    const SkrovHullReport *report;
    const SkrovTurnedHull *turned;
    const SkrovPoint *pointed; /* a pixel relative to the centre, or NULL */
} SkrovInspection;

/* The magnified sprite on the left, and the rotated hull on the right. */
void skrov_inspector_draw(cairo_t *cr, const SkrovInspection *inspection, SkrovPlace size);

/* The sprite's pixel at a place in that picture. On the right it is the one that lands there. */
bool skrov_inspector_find_pixel(const SkrovInspection *inspection, SkrovPlace size, SkrovPlace at,
                                SkrovPoint *pixel);

/* Its alpha, its place in the hull's order and where it goes, translated. */
char *skrov_inspector_describe_pixel(const SkrovInspection *inspection, SkrovPoint pixel);

/* Plots what skrov_hull_measure_sizes() gives, from −180° to 180°, with a mark at `degrees`. */
void skrov_inspector_draw_sizes(cairo_t *cr, const GArray *sizes, double degrees, SkrovPlace size);

/* The sprite under a box body. */
void skrov_inspector_draw_box(cairo_t *cr, const SkrovSprite *sprite, SkrovBody body,
                              SkrovPlace size);
