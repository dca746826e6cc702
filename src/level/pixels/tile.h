/* A square of a level: its pixels, and the cells that they mean.
 *
 * A tile never changes once made. An edit makes new ones, so snapshots share the rest, threads
 * need no locks, and comparing two pointers tells whether anything happened there. */
#pragma once

#include "level/game/game.h"

enum {
    SKROV_TILE_PIXELS = SKROV_TILE_SIZE * SKROV_TILE_SIZE
};

typedef struct {
    SkrovTerrainTile cells; /* first, so that the physics can be handed a pointer to the tile */
    uint64_t meaning;       /* of the game that read the cells */
    SkrovForm form;
    SkrovPoint size;  /* less than 64 at the level's edge */
    bool uniform;     /* every texel within `size` is the same */
    bool has_indices; /* not all of them are 0 */
    /* The art, then in the masked form the mask, each with rows of SKROV_TILE_SIZE. After them come
     * the indices, if there are any, likewise. */
    SkrovPixel pixels[];
} SkrovTile;

/* Texels, as an array for each layer. The mask's are NULL in the single form, and the indices may
 * be NULL if they are all 0. */
typedef struct {
    SkrovPixel *pixels[SKROV_N_LAYERS];
    uint8_t *indices[SKROV_N_LAYERS];
} SkrovTexels;

/* The part of the texels' arrays from `offset` on. */
static inline SkrovTexels skrov_texels_from(SkrovTexels texels, size_t offset)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        texels.pixels[layer] = texels.pixels[layer] ? texels.pixels[layer] + offset : NULL;
        texels.indices[layer] = texels.indices[layer] ? texels.indices[layer] + offset : NULL;
    }
    return texels;
}

static inline SkrovTexel skrov_texels_get(const SkrovTexels *texels, size_t i)
{
    SkrovTexel texel = {0};
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS && texels->pixels[layer]; layer++)
        skrov_texel_set(&texel, layer, texels->pixels[layer][i],
                        texels->indices[layer] ? texels->indices[layer][i] : 0);
    return texel;
}

static inline void skrov_texels_set(const SkrovTexels *texels, size_t i, SkrovTexel texel)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS && texels->pixels[layer]; layer++) {
        texels->pixels[layer][i] = skrov_texel_get(texel, layer);
        if (texels->indices[layer])
            texels->indices[layer][i] = (uint8_t)texel.indices[layer];
    }
}

/* What to make a tile from. */
typedef struct {
    SkrovTexels texels;
    size_t stride; /* in texels */
    SkrovPoint size;
} SkrovTileSource;

/* Room in which to work on the texels of a tile. */
typedef struct {
    SkrovPixel pixels[SKROV_N_LAYERS][SKROV_TILE_PIXELS];
    uint8_t indices[SKROV_N_LAYERS][SKROV_TILE_PIXELS];
} SkrovTileBuffer;

/* A source in the buffer, with undefined pixels and indices of 0. */
SkrovTileSource skrov_tile_buffer_init(SkrovTileBuffer *buffer, SkrovForm form, SkrovPoint size);

/* A source in the buffer, with a copy of the tile's texels. */
SkrovTileSource skrov_tile_buffer_load(SkrovTileBuffer *buffer, const SkrovTile *tile);

/* Whether the buffer still holds what it was loaded with. */
bool skrov_tile_buffer_equal(const SkrovTileBuffer *buffer, const SkrovTile *tile);

/* Makes the tiles of one game for the length of one job, and one for all uniform squares alike. */
typedef struct SkrovTilePool SkrovTilePool;

SkrovTilePool *skrov_tile_pool_new(const SkrovGame *game);
void skrov_tile_pool_free(SkrovTilePool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovTilePool, skrov_tile_pool_free)

/* Making a tile gives a new reference. */
const SkrovTile *skrov_tile_new(SkrovTilePool *pool, const SkrovTileSource *source);
const SkrovTile *skrov_tile_new_uniform(SkrovTilePool *pool, SkrovForm form, SkrovPoint size,
                                        SkrovTexel texel);
const SkrovTile *skrov_tile_ref(const SkrovTile *tile);

/* A tile's pixels as the pool's game reads them. `palette` is that of the terrain image. */
const SkrovTile *skrov_tile_new_reread(SkrovTilePool *pool, const SkrovTile *tile,
                                       const SkrovPalette *palette);

/* Accepts NULL. */
void skrov_tile_unref(const SkrovTile *tile);

size_t skrov_tile_get_bytes(const SkrovTile *tile);
bool skrov_tile_layer_equal(const SkrovTile *a, const SkrovTile *b, SkrovLayer layer);

bool skrov_tile_cells_equal(const SkrovTile *a, const SkrovTile *b);

/* Every layer, of two tiles of one size and form, and read alike. */
bool skrov_tile_equal(const SkrovTile *a, const SkrovTile *b);

static inline const SkrovPixel *skrov_tile_get_row(const SkrovTile *tile, SkrovLayer layer,
                                                   int32_t y)
{
    return &tile->pixels[layer * SKROV_TILE_PIXELS + y * SKROV_TILE_SIZE];
}

static inline const uint8_t *skrov_tile_get_index_row(const SkrovTile *tile, SkrovLayer layer,
                                                      int32_t y)
{
    static const uint8_t zeros[SKROV_TILE_SIZE];
    size_t layers = skrov_form_last_layer(tile->form) + 1;
    const uint8_t *indices = (const uint8_t *)(tile->pixels + layers * SKROV_TILE_PIXELS);
    return tile->has_indices ? &indices[layer * SKROV_TILE_PIXELS + y * SKROV_TILE_SIZE] : zeros;
}

static inline SkrovTexel skrov_tile_get_texel(const SkrovTile *tile, int32_t x, int32_t y)
{
    const SkrovPixel *art = skrov_tile_get_row(tile, SKROV_LAYER_ART, y) + x;
    bool masked = tile->form == SKROV_FORM_MASKED;
    SkrovTexel texel = {*art, masked ? art[SKROV_TILE_PIXELS] : SKROV_CLEAR};
    if (tile->has_indices) {
        const uint8_t *index = skrov_tile_get_index_row(tile, SKROV_LAYER_ART, y) + x;
        texel.indices[SKROV_LAYER_ART] = *index;
        texel.indices[SKROV_LAYER_MASK] = masked ? index[SKROV_TILE_PIXELS] : 0;
    }
    return texel;
}

/* Where the run of pixels that are the same as the one at `x` ends, within the tile. */
int32_t skrov_tile_find_run_end(const SkrovTile *tile, SkrovLayer layer, int32_t x, int32_t y);

/* Bit x is set where the pixel in column x is of this kind. */
uint64_t skrov_tile_match_kind(const SkrovTile *tile, const SkrovGame *game, SkrovKind kind,
                               int32_t y);
