/* A result for each square of a grid. After an edit, a new table makes the stale results anew and
 * shares the rest with the old one. So where two tables hold the same pointer, nothing changed. */
#pragma once

#include "base/progress.h"
#include "level/level.h"

typedef struct {
    SkrovRect tiles; /* columns and rows; (0, 0) begins at the level's corner */
    int32_t shift;   /* a tile's side is 1 << shift pixels */
} SkrovTileGrid;

enum {
    SKROV_TILE_SHIFT = 6
};

typedef enum {
    SKROV_SIDE_RIGHT,
    SKROV_SIDE_BOTTOM,
    SKROV_SIDE_LEFT,
    SKROV_SIDE_TOP,
    SKROV_N_SIDES,
} SkrovSide;

/* Some of a grid's tiles. */
typedef struct {
    SkrovTileGrid grid;
    bool flags[];
} SkrovTileSet;

typedef struct {
    SkrovTileGrid grid;
    gconstpointer *items; /* by rows */
    /* Own the items, a row each. Sharing whole rows keeps an edit cheap on a large level. */
    GPtrArray **rows;
    size_t redone; /* items that could not be taken from the previous table */
} SkrovTileTable;

typedef struct {
    /* Returns a reference to an atomic rc box of plain data, or NULL. Runs on any thread. */
    gconstpointer (*make)(SkrovPoint tile, gconstpointer data);
    gconstpointer data;
    const SkrovTileSet *stale;      /* on the grid that the table is to have */
    const SkrovTileTable *previous; /* on the same; if NULL, every tile is stale */
} SkrovTileUpdate;

/* Empty. Free with g_free(). */
SkrovTileSet *skrov_tile_set_new(SkrovTileGrid grid);
/* Adds the tiles under these pixels. */
void skrov_tile_set_add(SkrovTileSet *set, SkrovRect pixels);
/* Adds those within `margin` pixels of where two tables on one grid, which may be any, differ. */
void skrov_tile_set_add_redone(SkrovTileSet *set, const SkrovTileTable *a, const SkrovTileTable *b,
                               int32_t margin);
/* Adds the tiles where two levels of one size differ in SKROV_CELL_SOLID or SKROV_CELL_GOAL. */
void skrov_tile_set_add_changed(SkrovTileSet *set, const SkrovLevel *a, const SkrovLevel *b,
                                SkrovCell kind, int32_t margin);

/* Fails only when cancelled, and must be cleared even then. */
bool skrov_tile_table_init(SkrovTileTable *table, const SkrovTileUpdate *update,
                           SkrovProgress *progress, GError **error);
/* Accepts a table of zeros. */
void skrov_tile_table_clear(SkrovTileTable *table);

/* The grid of the tiles that hold these pixels. */
static inline SkrovTileGrid skrov_tile_grid_over(SkrovRect pixels, int32_t shift)
{
    SkrovPoint first = {pixels.x >> shift, pixels.y >> shift};
    SkrovPoint last = {(pixels.x + pixels.width - 1) >> shift,
                       (pixels.y + pixels.height - 1) >> shift};
    return (SkrovTileGrid){skrov_rect_between(first, last), shift};
}

static inline size_t skrov_tile_grid_count(SkrovTileGrid grid)
{
    return (size_t)grid.tiles.width * grid.tiles.height;
}

/* The tile must be on the grid. */
static inline size_t skrov_tile_grid_index(SkrovTileGrid grid, SkrovPoint tile)
{
    return (size_t)(tile.y - grid.tiles.y) * grid.tiles.width + (tile.x - grid.tiles.x);
}

static inline SkrovPoint skrov_tile_grid_locate(SkrovTileGrid grid, size_t index)
{
    return (SkrovPoint){grid.tiles.x + (int32_t)index % grid.tiles.width,
                        grid.tiles.y + (int32_t)index / grid.tiles.width};
}

static inline SkrovRect skrov_tile_grid_get_pixels(SkrovTileGrid grid, SkrovPoint tile)
{
    int32_t side = 1 << grid.shift;
    return (SkrovRect){tile.x * side, tile.y * side, side, side};
}

/* The next tile to the right, or below. */
static inline SkrovPoint skrov_tile_after(SkrovPoint tile, SkrovSide side)
{
    return (SkrovPoint){tile.x + (side == SKROV_SIDE_RIGHT), tile.y + (side == SKROV_SIDE_BOTTOM)};
}

static inline SkrovSide skrov_side_opposite(SkrovSide side)
{
    return (side + 2) % SKROV_N_SIDES;
}

static inline bool skrov_tile_set_contains(const SkrovTileSet *set, SkrovPoint tile)
{
    return skrov_rect_contains(set->grid.tiles, tile.x, tile.y) &&
           set->flags[skrov_tile_grid_index(set->grid, tile)];
}

/* NULL off the grid. */
static inline gconstpointer skrov_tile_table_get(const SkrovTileTable *table, SkrovPoint tile)
{
    return skrov_rect_contains(table->grid.tiles, tile.x, tile.y)
               ? table->items[skrov_tile_grid_index(table->grid, tile)]
               : NULL;
}
