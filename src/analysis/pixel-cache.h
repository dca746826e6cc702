/* The sets of pixels that the checks look for. Those of the previous analysis are taken over, but
 * for the tiles near an edit. So a test may look up to a tile's side from its pixel or island, at
 * the level, its start and the sweep, and at nothing else that can change. */
#pragma once

#include "analysis/reach/sweep.h"
#include "level/pixels/islands.h"

typedef struct SkrovPixelCache SkrovPixelCache;

/* Tells the sets apart. The name is a static string. */
typedef struct {
    const char *name;
    uint32_t variant;
} SkrovPixelKey;

typedef bool (*SkrovTexelTest)(SkrovTexel texel, gconstpointer data);
/* Adds pixels of a tile to `found`, which is empty. Runs on any thread. */
typedef void (*SkrovTileScan)(SkrovPoint tile, SkrovPlane *found, gconstpointer data);

typedef struct {
    const SkrovStencil *among; /* a set from the cache; if NULL, the level's `cells` */
    SkrovCell cells;
    uint32_t max_area; /* no larger island passes; 0 if any may */
    SkrovIslandTest test;
    gconstpointer data;
} SkrovIslandSearch;

/* `sweep` may be NULL, and so may `previous`, which may be of any level. The cache borrows all that
 * it is given, the last two only until it is finished. If cancelled, its sets are incomplete. */
SkrovPixelCache *skrov_pixel_cache_new(const SkrovScene *scene, const SkrovSweep *sweep,
                                       const SkrovPixelCache *previous,
                                       const SkrovProgress *progress);
/* After this it never changes, and serves only as another's `previous`. */
void skrov_pixel_cache_finish(SkrovPixelCache *cache);
void skrov_pixel_cache_free(SkrovPixelCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPixelCache, skrov_pixel_cache_free)

/* The sets belong to the cache. */
const SkrovStencil *skrov_pixel_cache_scan(SkrovPixelCache *cache, SkrovPixelKey key,
                                           SkrovTileScan scan, gconstpointer data);
const SkrovStencil *skrov_pixel_cache_select(SkrovPixelCache *cache, SkrovPixelKey key,
                                             SkrovTexelTest test, gconstpointer data);
const SkrovStencil *skrov_pixel_cache_keep_islands(SkrovPixelCache *cache, SkrovPixelKey key,
                                                   const SkrovIslandSearch *search);

/* Lets the tests that follow look at these pixels too. NULL stands for none. */
void skrov_pixel_cache_depend_on(SkrovPixelCache *cache, SkrovPixelKey key,
                                 const SkrovStencil *pixels);
