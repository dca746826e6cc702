/* The palette, and what each swatch does to the art and the mask. */
#pragma once

#include "backdrop.h"
#include "level/patch.h"

typedef enum {
    SKROV_SWATCH_WALL,
    SKROV_SWATCH_PAD,
    SKROV_SWATCH_GOAL,
    SKROV_SWATCH_SPAWN,
    SKROV_SWATCH_SOLID, /* masked form only */
    SKROV_SWATCH_AIR,   /* what the eraser paints */
    SKROV_N_SWATCHES,
} SkrovSwatch;

typedef struct {
    const char *label, *help; /* to be translated */
    uint32_t rgb;
} SkrovSwatchInfo;

extern const SkrovSwatchInfo skrov_swatches[SKROV_N_SWATCHES];

/* The swatch that would paint this cell. */
SkrovSwatch skrov_swatch_for_cell(SkrovCell cell);

/* What the game sees in a cell, translated: "wall, harmful". */
const char *skrov_cell_describe(SkrovCell cell);

/* Finds the commonest colour that the art has where there is plain air. */
bool skrov_level_find_air(const SkrovLevel *level, SkrovPixel *air);

typedef struct {
    const SkrovLevel *level;
    SkrovSwatch swatch;
    SkrovPixel air;
    /* The Spawn swatch makes this pixel red, and mends the other red ones that it is given. */
    SkrovPoint spawn;
    /* With this, air uncovers the backdrop in the single form. Without, it is one flat colour that
     * replaces the art too, as where a selection has been lifted. */
    SkrovBackdrop *backdrop;
} SkrovPaint;

/* Borrows `paint`. */
SkrovShader skrov_paint_get_shader(const SkrovPaint *paint);

/* Every pixel whose cell has `kind`, which is a single flag. */
SkrovStencil *skrov_level_find_cells(const SkrovLevel *level, SkrovCell kind);

/* Every red pixel. */
SkrovStencil *skrov_level_find_spawns(const SkrovLevel *level);

/* These two change a level that has no history. A spawn outside the level means none at all. */
void skrov_level_paint(SkrovLevel *level, const SkrovStencil *stencil, SkrovSwatch swatch);
void skrov_level_put_spawn(SkrovLevel *level, SkrovPoint spawn);
