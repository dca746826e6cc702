/* A kind of landscape. A new one is a file in styles/ and a row in style.c. */
#pragma once

#include "layout/plan.h"

typedef struct {
    const char *id;
    const char *label;   /* to be translated */
    const char *theme;   /* a built-in one that suits it */
    bool is_underground; /* its ground is rock, and not air */
    bool is_built;       /* its edges are straight */
    bool is_outdoors;    /* a theme shows the sky even in its hollows and its narrows */
    float bends;         /* the share of the plain chambers that only a tunnel winds through */

    /* Divides the level into sites. */
    void (*divide)(SkrovSketch *sketch, SkrovPlan *plan);
    /* Draws the land and the chambers, once the plan has its ways. */
    void (*draw)(SkrovSketch *sketch, SkrovPlan *plan);
    /* Adds what stands in the open air, clear of the lanes; may be NULL. */
    void (*add_scenery)(SkrovSketch *sketch, const SkrovPlan *plan);
} SkrovStyle;

extern const SkrovStyle skrov_style_cave, skrov_style_canyon, skrov_style_station,
    skrov_style_islands;

/* Ends with NULL. */
extern const SkrovStyle *const skrov_styles[];
