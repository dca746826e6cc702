/* A kind of landscape. A new one is a file in styles/ and a row in style.c. */
#pragma once

#include "sketch.h"

typedef struct {
    const char *id;
    const char *label; /* to be translated */
    const char *theme; /* a built-in one that suits it */
    /* Fills in the rock and both pads. */
    void (*draw)(SkrovSketch *sketch);
} SkrovStyle;

extern const SkrovStyle skrov_style_cave, skrov_style_canyon, skrov_style_station,
    skrov_style_islands;

/* Ends with NULL. */
extern const SkrovStyle *const skrov_styles[];
