/* What a level with shapes needs besides its pixels, so that the shapes can be drawn anew.
 *
 * The level's own tiles hold the result. The layers hold only what cannot be seen there: the ground
 * that shapes hide, and which pixels were painted over them. Like settings, layers that a level
 * holds are shared and never change. paint/shapes/ draws with them. */
#pragma once

#include "level/pixels/tile.h"
#include "shape-list.h"

typedef enum {
    SKROV_KEPT_NOTHING, /* of the ground: it is what the level shows */
    SKROV_KEPT_TEXEL,
    SKROV_KEPT_PINNED, /* of the ground: a stroke lies on top, and no shape changes the pixel */
} SkrovKeptState;

typedef struct {
    SkrovTexel texel;
    SkrovKeptState state;
} SkrovKeptPixel;

/* The layers within one tile, unpacked. */
typedef struct {
    SkrovKeptPixel ground[SKROV_TILE_PIXELS];
    /* Art that was painted over a shape. It shows while the pixel is of the kind that it was. */
    SkrovKeptPixel art[SKROV_TILE_PIXELS];
} SkrovLayerTile;

/* A packed tile is a list of these, which together are as long as a SkrovLayerTile. */
typedef struct {
    SkrovTexel texel;
    uint16_t state, length;
} SkrovKeptRun;

/* A spawn of the ground's, which gives way while a pad carries the spawn. */
typedef struct {
    SkrovPoint at;
    SkrovTexel texel;
} SkrovHiddenSpawn;

typedef struct SkrovLayers {
    SkrovPoint size;
    SkrovForm form;
    GPtrArray *drawn; /* the shapes that the pixels show; the settings may name others */
    GArray *spawns;   /* SkrovHiddenSpawn */
    GBytes *air;     /* for each row, the SkrovPixel of air that a shape opens; NULL until needed */
    GPtrArray *rows; /* of tiles. Each is NULL or a GPtrArray, whose tiles are NULL or GBytes. */
} SkrovLayers;

SkrovLayers *skrov_layers_new(SkrovPoint size, SkrovForm form);

/* A copy to change, which costs a pointer for each row of tiles. */
SkrovLayers *skrov_layers_copy(const SkrovLayers *layers);
const SkrovLayers *skrov_layers_ref(const SkrovLayers *layers);
void skrov_layers_unref(const SkrovLayers *layers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovLayers, skrov_layers_unref)

/* Either may be NULL. */
bool skrov_layers_equal(const SkrovLayers *a, const SkrovLayers *b);

void skrov_layers_set_drawn(SkrovLayers *layers, const GPtrArray *shapes);

/* The SkrovKeptRuns of a tile; NULL if it keeps nothing. */
GBytes *skrov_layers_get_runs(const SkrovLayers *layers, SkrovPoint tile);

/* Takes the runs, which may be NULL. */
void skrov_layers_set_runs(SkrovLayers *layers, SkrovPoint tile, GBytes *runs);

void skrov_layers_unpack(const SkrovLayers *layers, SkrovPoint tile, SkrovLayerTile *pixels);
void skrov_layers_pack(SkrovLayers *layers, SkrovPoint tile, const SkrovLayerTile *pixels);

/* With every texel changed as the level's own have been. */
SkrovLayers *skrov_layers_new_remapped(const SkrovLayers *layers, SkrovForm form,
                                       SkrovTexel (*remap)(SkrovTexel texel, gconstpointer data),
                                       gconstpointer data);

/* The memory that `layers` keeps alive and `other` does not. Either may be NULL. */
size_t skrov_layers_count_bytes(const SkrovLayers *layers, const SkrovLayers *other);

/* How many tiles there are across and down. */
static inline SkrovPoint skrov_layers_get_grid(const SkrovLayers *layers)
{
    return (SkrovPoint){(layers->size.x + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE,
                        (layers->size.y + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE};
}
