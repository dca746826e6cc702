/* What painting a kind of terrain does to the art and the mask. */
#pragma once

#include "air.h"
#include "backdrop.h"
#include "level/pixels/patch.h"

typedef struct {
    const SkrovLevel *level;
    SkrovKind kind; /* one that the level cannot have changes nothing */
    SkrovPixel air;
    /* With this, air uncovers the backdrop in the single form. Without, it is one flat colour that
     * replaces the art too, as where a selection has been lifted. */
    SkrovBackdrop *backdrop;
    /* May be NULL. In a dressed level whose backdrop is painted by hand there, new air continues
     * that backdrop instead of showing the theme's. */
    SkrovBackdrop *by_hand;
    /* The kind is the spawn's. It goes only to `spawn`, and the other pixels are filled in. */
    bool moves_spawn;
    SkrovPoint spawn;
} SkrovPaint;

/* Borrows `paint`. */
SkrovShader skrov_paint_get_shader(const SkrovPaint *paint);

/* Sets `by_hand` for painting within `stencil`, to `room` if it is needed. */
void skrov_paint_find_backdrop_by_hand(SkrovPaint *paint, const SkrovStencil *stencil,
                                       SkrovBackdrop *room);

/* Continues a backdrop by hand into what has been opened since `before` without painting, as by a
 * shape. It is empty unless the level is dressed and has such a backdrop there. */
SkrovPatch *skrov_patch_new_continuing_backdrop(const SkrovLevel *level, const SkrovLevel *before);

/* Every pixel whose cell has `kind`, which is a single flag. */
SkrovStencil *skrov_level_find_cells(const SkrovLevel *level, SkrovCell kind);
/* The rows of one kind of cell in a tile, which may lie anywhere; NULL if it has none. */
const uint64_t *skrov_level_get_cell_rows(const SkrovLevel *level, SkrovPoint tile, SkrovCell kind);

/* Every pixel that marks a spawn. */
SkrovStencil *skrov_level_find_spawns(const SkrovLevel *level);

/* SKROV_NO_KIND if the game has no such marker, and so the start is a setting. */
SkrovKind skrov_level_find_spawn_kind(const SkrovLevel *level);

/* In which the ship starts as it would above this spawn. */
SkrovSettings *skrov_level_new_settings_with_start(const SkrovLevel *level, SkrovPoint spawn);

/* Painting a level that has no history. A spawn outside the level means none at all. */
void skrov_level_paint(SkrovLevel *level, const SkrovStencil *stencil, SkrovKind kind);
void skrov_level_put_spawn(SkrovLevel *level, SkrovPoint spawn);

/* Makes one pixel a spawn and nothing else. The game must have that kind. */
void skrov_level_mark_spawn(SkrovLevel *level, SkrovPoint at);
