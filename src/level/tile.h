/* A square of a level: its pixels, and the cells that they mean.
 *
 * A tile never changes once made. An edit makes new ones, so snapshots share the rest, threads
 * need no locks, and comparing two pointers tells whether anything happened there. */
#pragma once

#include "pixel.h"

enum {
    SKROV_TILE_PIXELS = SKROV_TILE_SIZE * SKROV_TILE_SIZE
};

typedef struct {
    SkrovTerrainTile cells; /* first, so that the physics can be handed a pointer to the tile */
    SkrovForm form;
    SkrovPoint size; /* less than 64 at the level's edge */
    bool uniform;    /* every texel within `size` is the same */
    /* The art, then in the masked form the mask, each with rows of SKROV_TILE_SIZE. */
    SkrovPixel pixels[];
} SkrovTile;

/* Pixels to make a tile from. The mask is NULL in the single form. */
typedef struct {
    const SkrovPixel *layers[SKROV_N_LAYERS];
    size_t stride; /* in pixels */
    SkrovPoint size;
} SkrovTileSource;

/* Hands out one tile for all the uniform squares of a colour, for the length of one job. */
typedef struct SkrovTilePool SkrovTilePool;

SkrovTilePool *skrov_tile_pool_new(void);
void skrov_tile_pool_free(SkrovTilePool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovTilePool, skrov_tile_pool_free)

/* These return a new reference. */
const SkrovTile *skrov_tile_new(SkrovTilePool *pool, const SkrovTileSource *source);
const SkrovTile *skrov_tile_new_uniform(SkrovTilePool *pool, SkrovForm form, SkrovPoint size,
                                        SkrovTexel texel);
const SkrovTile *skrov_tile_ref(const SkrovTile *tile);

/* Accepts NULL. */
void skrov_tile_unref(const SkrovTile *tile);

size_t skrov_tile_get_bytes(const SkrovTile *tile);
bool skrov_tile_layer_equal(const SkrovTile *a, const SkrovTile *b, SkrovLayer layer);

bool skrov_tile_cells_equal(const SkrovTile *a, const SkrovTile *b);

/* Every layer, of two tiles of one size and form. */
bool skrov_tile_equal(const SkrovTile *a, const SkrovTile *b);

static inline const SkrovPixel *skrov_tile_get_row(const SkrovTile *tile, SkrovLayer layer,
                                                   int32_t y)
{
    return &tile->pixels[layer * SKROV_TILE_PIXELS + y * SKROV_TILE_SIZE];
}

static inline SkrovTexel skrov_tile_get_texel(const SkrovTile *tile, int32_t x, int32_t y)
{
    const SkrovPixel *art = skrov_tile_get_row(tile, SKROV_LAYER_ART, y) + x;
    return (SkrovTexel){*art,
                        tile->form == SKROV_FORM_MASKED ? art[SKROV_TILE_PIXELS] : SKROV_CLEAR};
}
