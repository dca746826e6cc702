#include "pixel-cache.h"

#include "base/parallel.h"
#include "paint/paint.h"

#include <string.h>

enum {
    TILES_PER_THREAD = 32,
    MOST_STALE_PERCENT =
        50, /* with more, following islands from the stale tiles is the slower way */
};

typedef struct {
    SkrovPixelKey key;
    SkrovStencil *pixels;
} Entry;

struct SkrovPixelCache {
    const SkrovScene *scene;
    const SkrovSweep *sweep;
    GArray *entries;
    const SkrovPixelCache *previous; /* NULL if nothing of it holds */
    SkrovTileSet *stale;
    const SkrovProgress *progress;
};

static void clear_entry(gpointer entry)
{
    skrov_stencil_free(((Entry *)entry)->pixels);
}

static bool looks_alike(const SkrovPixelCache *a, const SkrovPixelCache *b)
{
    const SkrovLevel *first = a->scene->level;
    const SkrovLevel *second = b->scene->level;
    SkrovVector starts[] = {skrov_flight_start(a->scene->world).position,
                            skrov_flight_start(b->scene->world).position};
    return a->sweep && b->sweep &&
           a->sweep->reach->start_blocked == b->sweep->reach->start_blocked &&
           skrov_point_equal(skrov_level_get_size(first), skrov_level_get_size(second)) &&
           first->form == second->form &&
           skrov_level_get_game(first) == skrov_level_get_game(second) &&
           skrov_level_is_dressed(first) == skrov_level_is_dressed(second) &&
           first->has_spawn == second->has_spawn && starts[0].x == starts[1].x &&
           starts[0].y == starts[1].y;
}

static void mark_round(SkrovPixelCache *cache, SkrovPoint tile)
{
    skrov_tile_set_add(cache->stale, skrov_rect_grow(skrov_tile_rect(tile), SKROV_TILE_SIZE));
}

SkrovPixelCache *skrov_pixel_cache_new(const SkrovScene *scene, const SkrovSweep *sweep,
                                       const SkrovPixelCache *previous,
                                       const SkrovProgress *progress)
{
    const SkrovLevel *level = scene->level;
    SkrovTileGrid grid = skrov_tile_grid_over(skrov_level_get_bounds(level), SKROV_TILE_SHIFT);
    SkrovPixelCache *cache = g_new(SkrovPixelCache, 1);
    *cache = (SkrovPixelCache){scene, sweep, g_array_new(FALSE, FALSE, sizeof(Entry)),
                               .stale = skrov_tile_set_new(grid), progress};
    g_array_set_clear_func(cache->entries, clear_entry);
    if (!previous || !looks_alike(cache, previous))
        return cache;

    cache->previous = previous;
    for (size_t i = 0; i < skrov_tile_grid_count(grid); i++) {
        if (level->tiles[i] != previous->scene->level->tiles[i])
            mark_round(cache, skrov_tile_grid_locate(grid, i));
    }
    skrov_sweep_list_changes(sweep, previous->sweep, SKROV_TILE_SIZE, cache->stale);
    return cache;
}

void skrov_pixel_cache_finish(SkrovPixelCache *cache)
{
    cache->previous = NULL;
    cache->progress = NULL;
    g_clear_pointer(&cache->stale, g_free);
}

void skrov_pixel_cache_free(SkrovPixelCache *cache)
{
    g_free(cache->stale);
    g_array_unref(cache->entries);
    g_free(cache);
}

static const SkrovStencil *look_up(const SkrovPixelCache *cache, SkrovPixelKey key)
{
    for (guint i = 0; cache && i < cache->entries->len; i++) {
        const Entry *entry = &g_array_index(cache->entries, Entry, i);
        if (g_str_equal(entry->key.name, key.name) && entry->key.variant == key.variant)
            return entry->pixels;
    }
    return NULL;
}

static SkrovStencil *add_empty(SkrovPixelCache *cache, SkrovPixelKey key)
{
    Entry entry = {key, skrov_stencil_new(skrov_level_get_size(cache->scene->level))};
    g_array_append_val(cache->entries, entry);
    return entry.pixels;
}

static GArray *list_tiles(const SkrovPixelCache *cache, bool stale_only)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    for (size_t i = 0; i < skrov_tile_grid_count(cache->stale->grid); i++) {
        if (!stale_only || cache->stale->flags[i])
            g_array_append_vals(tiles,
                                (SkrovPoint[]){skrov_tile_grid_locate(cache->stale->grid, i)}, 1);
    }
    return tiles;
}

typedef struct {
    const GArray *tiles;
    SkrovTileScan scan;
    gconstpointer data;
    SkrovStencilTile **found; /* for each of the tiles; NULL if it has nothing */
} Scanning;

static void scan_tile(size_t index, gpointer data)
{
    const Scanning *job = data;
    SkrovPoint tile = g_array_index(job->tiles, SkrovPoint, index);
    SkrovPlane plane = {0};
    job->scan(tile, &plane, job->data);
    if (skrov_plane_is_empty(&plane))
        return;
    SkrovStencilTile found = {tile.x, tile.y};
    memcpy(found.rows, plane.rows, sizeof found.rows);
    job->found[index] = g_memdup2(&found, sizeof found);
}

const SkrovStencil *skrov_pixel_cache_scan(SkrovPixelCache *cache, SkrovPixelKey key,
                                           SkrovTileScan scan, gconstpointer data)
{
    if (look_up(cache, key))
        return look_up(cache, key);
    SkrovStencil *pixels = add_empty(cache, key);
    const SkrovStencil *old = look_up(cache->previous, key);
    for (size_t i = 0; old && i < skrov_stencil_get_tile_count(old); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(old, i);
        if (!skrov_tile_set_contains(cache->stale, (SkrovPoint){tile->column, tile->row}))
            skrov_stencil_add_tile(pixels, tile);
    }

    g_autoptr(GArray) tiles = list_tiles(cache, old != NULL);
    g_autofree SkrovStencilTile **found = g_new0(SkrovStencilTile *, tiles->len);
    SkrovProgress quiet = skrov_progress_quiet(cache->progress);
    skrov_loop_run(&(SkrovLoop){scan_tile, &(Scanning){tiles, scan, data, found}, tiles->len,
                                TILES_PER_THREAD},
                   &quiet, NULL);
    for (guint i = 0; i < tiles->len; i++) {
        if (found[i])
            skrov_stencil_add_tile(pixels, found[i]);
        g_free(found[i]);
    }
    return pixels;
}

typedef struct {
    const SkrovLevel *level;
    SkrovTexelTest test;
    gconstpointer data;
} Selecting;

static uint64_t test_row(const SkrovTile *tile, int32_t y, const Selecting *job)
{
    uint64_t bits = 0;
    SkrovTexel last = {0};
    bool passed = false;
    for (int32_t x = 0; x < tile->size.x; x++) {
        SkrovTexel texel = skrov_tile_get_texel(tile, x, y);
        if (x == 0 || !skrov_texel_equal(texel, last))
            passed = job->test(texel, job->data);
        last = texel;
        bits |= (uint64_t)passed << x;
    }
    return bits;
}

static void select_texels(SkrovPoint place, SkrovPlane *found, gconstpointer data)
{
    const Selecting *job = data;
    const SkrovTile *tile = skrov_level_get_tile(job->level, place.x, place.y);
    for (int32_t y = 0; y < tile->size.y; y++)
        found->rows[y] = y > 0 && tile->uniform ? found->rows[0] : test_row(tile, y, job);
}

const SkrovStencil *skrov_pixel_cache_select(SkrovPixelCache *cache, SkrovPixelKey key,
                                             SkrovTexelTest test, gconstpointer data)
{
    return skrov_pixel_cache_scan(cache, key, select_texels,
                                  &(Selecting){cache->scene->level, test, data});
}

static const uint64_t *get_stencil_rows(SkrovPoint tile, gconstpointer stencil)
{
    const SkrovStencilTile *found = skrov_stencil_find_tile(stencil, tile.x, tile.y);
    return found ? found->rows : NULL;
}

typedef struct {
    const SkrovLevel *level;
    SkrovCell kind;
} Cells;

static const uint64_t *get_cell_rows(SkrovPoint tile, gconstpointer data)
{
    const Cells *cells = data;
    return skrov_level_get_cell_rows(cells->level, tile, cells->kind);
}

static bool passes(const SkrovIsland *island, gconstpointer data)
{
    const SkrovIslandSearch *search = data;
    return (search->max_area == 0 || island->area <= search->max_area) &&
           (!search->test || search->test(island, search->data));
}

const SkrovStencil *skrov_pixel_cache_keep_islands(SkrovPixelCache *cache, SkrovPixelKey key,
                                                   const SkrovIslandSearch *search)
{
    if (look_up(cache, key))
        return look_up(cache, key);
    const SkrovLevel *level = cache->scene->level;
    SkrovPoint size = skrov_level_get_size(level);
    SkrovStencil *kept = add_empty(cache, key);
    const SkrovStencil *old = look_up(cache->previous, key);
    g_autoptr(GArray) stale = list_tiles(cache, true);
    g_autoptr(SkrovStencil) candidates = NULL;
    if (old && (size_t)stale->len * 100 <= skrov_level_get_tile_count(level) * MOST_STALE_PERCENT) {
        g_autoptr(SkrovStencil) outdated = skrov_find_islands_in_tiles(
            &(SkrovBitmap){size, get_stencil_rows, old}, stale, 0, cache->progress);
        g_autoptr(SkrovStencil) sound = skrov_stencil_copy(old);
        skrov_stencil_subtract(sound, outdated);
        skrov_stencil_add_shifted(kept, sound, (SkrovPoint){0, 0});
        Cells cells = {level, search->cells};
        SkrovBitmap among = search->among ? (SkrovBitmap){size, get_stencil_rows, search->among}
                                          : (SkrovBitmap){size, get_cell_rows, &cells};
        candidates = skrov_find_islands_in_tiles(&among, stale, search->max_area, cache->progress);
    } else if (!search->among) {
        candidates = skrov_level_find_cells(level, search->cells);
    }
    skrov_keep_islands(candidates ? candidates : search->among, passes, search, kept,
                       cache->progress);
    return kept;
}

/* Marks round the tiles of `a` that `b` has otherwise. */
static void mark_differences(SkrovPixelCache *cache, const SkrovStencil *a, const SkrovStencil *b)
{
    for (size_t i = 0; i < skrov_stencil_get_tile_count(a); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(a, i);
        const SkrovStencilTile *other = skrov_stencil_find_tile(b, tile->column, tile->row);
        if (!other || memcmp(tile->rows, other->rows, sizeof tile->rows) != 0)
            mark_round(cache, (SkrovPoint){tile->column, tile->row});
    }
}

void skrov_pixel_cache_depend_on(SkrovPixelCache *cache, SkrovPixelKey key,
                                 const SkrovStencil *pixels)
{
    SkrovStencil *copy = add_empty(cache, key);
    if (pixels)
        skrov_stencil_add_shifted(copy, pixels, (SkrovPoint){0, 0});
    const SkrovStencil *old = look_up(cache->previous, key);
    if (old) {
        mark_differences(cache, copy, old);
        mark_differences(cache, old, copy);
    } else {
        cache->previous = NULL;
    }
}
