/* The one way in which a level's pixels change: new tiles are made, then swapped in. */
#pragma once

#include "level/level.h"
#include "stencil.h"

typedef struct SkrovPatch SkrovPatch;

/* Decides what a pixel becomes. It sees the level as it was before any of the patch. */
typedef struct {
    SkrovTexel (*shade)(SkrovTexel old, int32_t x, int32_t y, gconstpointer data);
    gconstpointer data;
    /* Without this a pixel that keeps its colour keeps its index too, and any other has none. */
    bool sets_indices;
    bool flat; /* it would shade all of a uniform tile alike, so one pixel may answer for it */
    /* May be NULL. Whether all of `area` would become the same, whatever it holds now. */
    bool (*is_flat_within)(SkrovRect area, gconstpointer data);
    /* May be NULL. Does what `shade` would for a run that is one row high, in each layer of the
     * level's form. The texels hold what is there. With this, `shade` is needed only for flat
     * tiles. */
    void (*shade_run)(const SkrovTexels *texels, SkrovRect run, gconstpointer data);
} SkrovShader;

SkrovPatch *skrov_patch_new(void);

/* The tiles that would differ if `shader` were applied within `stencil`. */
SkrovPatch *skrov_patch_new_shaded(const SkrovLevel *level, const SkrovStencil *stencil,
                                   const SkrovShader *shader);

/* Takes the tile, which is to replace the one at `index` among the level's. */
void skrov_patch_take_tile(SkrovPatch *patch, int32_t index, const SkrovTile *tile);
void skrov_patch_free(SkrovPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPatch, skrov_patch_free)

/* Exchanges the patch's tiles with the level's, so that a second call undoes the first. Returns a
 * rectangle that covers every changed pixel. */
SkrovRect skrov_patch_swap(SkrovPatch *patch, SkrovLevel *level);

/* Whether a swap would change what the game makes of any pixel. */
bool skrov_patch_changes_cells(const SkrovPatch *patch, const SkrovLevel *level);

/* Makes a swapped patch undo `later`, swapped after it, as well. */
void skrov_patch_absorb(SkrovPatch *patch, const SkrovPatch *later);

/* Drops the tiles that a swap would not change. */
void skrov_patch_prune(SkrovPatch *patch, const SkrovLevel *level);

bool skrov_patch_is_empty(const SkrovPatch *patch);

/* The memory that the patch keeps alive, at most. */
size_t skrov_patch_get_bytes(const SkrovPatch *patch);

/* Shades and swaps, for a level that has no history. */
void skrov_level_shade(SkrovLevel *level, const SkrovStencil *stencil, const SkrovShader *shader);
