#include "tile-table.h"

#include "base/parallel.h"

#include <string.h>

enum {
    PIXELS_PER_THREAD = 8 * SKROV_TILE_PIXELS
};

SkrovTileSet *skrov_tile_set_new(SkrovTileGrid grid)
{
    SkrovTileSet *set = g_malloc0(sizeof *set + skrov_tile_grid_count(grid) * sizeof *set->flags);
    set->grid = grid;
    return set;
}

void skrov_tile_set_add(SkrovTileSet *set, SkrovRect pixels)
{
    SkrovRect tiles =
        skrov_rect_intersect(skrov_tile_grid_over(pixels, set->grid.shift).tiles, set->grid.tiles);
    for (int32_t row = tiles.y; row < tiles.y + tiles.height; row++)
        memset(&set->flags[skrov_tile_grid_index(set->grid, (SkrovPoint){tiles.x, row})], true,
               tiles.width);
}

void skrov_tile_set_add_redone(SkrovTileSet *set, const SkrovTileTable *a, const SkrovTileTable *b,
                               int32_t margin)
{
    for (size_t i = 0; i < skrov_tile_grid_count(a->grid); i++) {
        if (a->items[i] == b->items[i])
            continue;
        SkrovRect pixels = skrov_tile_grid_get_pixels(a->grid, skrov_tile_grid_locate(a->grid, i));
        skrov_tile_set_add(set, skrov_rect_grow(pixels, margin));
    }
}

static SkrovRect bound_difference(const uint64_t *a, const uint64_t *b)
{
    SkrovRect bounds = {0};
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
        uint64_t bits = a[y] ^ b[y];
        if (bits) {
            SkrovPoint first = {__builtin_ctzll(bits), y};
            SkrovPoint last = {63 - __builtin_clzll(bits), y};
            bounds = skrov_rect_union(bounds, skrov_rect_between(first, last));
        }
    }
    return bounds;
}

void skrov_tile_set_add_changed(SkrovTileSet *set, const SkrovLevel *a, const SkrovLevel *b,
                                SkrovCell kind, int32_t margin)
{
    for (int32_t i = 0; i < a->columns * a->rows; i++) {
        if (a->tiles[i] == b->tiles[i])
            continue;
        const SkrovTerrainTile *first = &a->tiles[i]->cells;
        const SkrovTerrainTile *second = &b->tiles[i]->cells;
        SkrovRect changed = kind == SKROV_CELL_GOAL ? bound_difference(first->goal, second->goal)
                                                    : bound_difference(first->solid, second->solid);
        changed.x += i % a->columns * SKROV_TILE_SIZE;
        changed.y += i / a->columns * SKROV_TILE_SIZE;
        if (!skrov_rect_is_empty(changed))
            skrov_tile_set_add(set, skrov_rect_grow(changed, margin));
    }
}

static void release_item(gpointer item)
{
    if (item)
        g_atomic_rc_box_release(item);
}

/* Takes what still holds, and lists the tiles that are left to do. */
static GArray *take_over(SkrovTileTable *table, const SkrovTileUpdate *update)
{
    const SkrovTileTable *previous = update->previous;
    const bool *stale = update->stale->flags;
    GArray *work = g_array_new(FALSE, FALSE, sizeof(size_t));
    size_t width = table->grid.tiles.width;
    for (size_t first = 0; first < skrov_tile_grid_count(table->grid); first += width) {
        if (previous && !memchr(&stale[first], true, width)) {
            table->rows[first / width] = g_ptr_array_ref(previous->rows[first / width]);
            memcpy(&table->items[first], &previous->items[first], width * sizeof *table->items);
            continue;
        }
        for (size_t i = first; i < first + width; i++) {
            if (!previous || stale[i])
                g_array_append_val(work, i);
            else if (previous->items[i])
                table->items[i] = g_atomic_rc_box_acquire((gpointer)previous->items[i]);
        }
    }
    return work;
}

static void hand_items_to_rows(SkrovTileTable *table)
{
    int32_t width = table->grid.tiles.width;
    for (int32_t row = 0; row < table->grid.tiles.height; row++) {
        if (table->rows[row])
            continue;
        table->rows[row] = g_ptr_array_new_full(width, release_item);
        for (int32_t column = 0; column < width; column++)
            g_ptr_array_add(table->rows[row], (gpointer)table->items[row * width + column]);
    }
}

typedef struct {
    SkrovTileTable *table;
    const SkrovTileUpdate *update;
    const GArray *work;
} Build;

static void make_item(size_t item, gpointer data)
{
    const Build *build = data;
    size_t index = g_array_index(build->work, size_t, item);
    build->table->items[index] =
        build->update->make(skrov_tile_grid_locate(build->table->grid, index), build->update->data);
}

bool skrov_tile_table_init(SkrovTileTable *table, const SkrovTileUpdate *update,
                           SkrovProgress *progress, GError **error)
{
    SkrovTileGrid grid = update->stale->grid;
    *table = (SkrovTileTable){grid, g_new0(gconstpointer, skrov_tile_grid_count(grid)),
                              g_new0(GPtrArray *, grid.tiles.height)};
    g_autoptr(GArray) work = take_over(table, update);
    table->redone = work->len;
    SkrovLoop loop = {make_item, &(Build){table, update, work}, work->len,
                      MAX(PIXELS_PER_THREAD >> 2 * grid.shift, 1)};
    bool complete = skrov_loop_run(&loop, progress, error);
    hand_items_to_rows(table);
    return complete;
}

void skrov_tile_table_clear(SkrovTileTable *table)
{
    for (int32_t row = 0; row < table->grid.tiles.height; row++)
        g_ptr_array_unref(table->rows[row]);
    g_free(table->rows);
    g_free(table->items);
}
