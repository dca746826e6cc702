#include "air.h"

#include "level/game/standard.h"

enum {
    MOST_COUNTED_COLOURS = 1 << 16,
    MOST_COUNTED_TILES = 1024, /* beyond this many painted tiles, only some rows are counted */
};

typedef struct {
    GHashTable *counts;
    SkrovPixel winner;
    guint most;
} Tally;

static void tally_add(Tally *tally, SkrovPixel colour, guint votes)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(tally->counts, GUINT_TO_POINTER(colour)));
    if (count == 0 && g_hash_table_size(tally->counts) >= MOST_COUNTED_COLOURS)
        return;
    count += votes;
    g_hash_table_insert(tally->counts, GUINT_TO_POINTER(colour), GUINT_TO_POINTER(count));
    if (count > tally->most) {
        tally->winner = colour;
        tally->most = count;
    }
}

static void tally_row(Tally *tally, const SkrovGame *game, const SkrovTile *tile, int32_t y,
                      guint weight)
{
    const SkrovPixel *row = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
    /* Water is not solid either, but is no sky. */
    uint64_t solid = skrov_game_is_standard(game)
                         ? tile->cells.solid[y]
                         : ~skrov_tile_match_kind(tile, game, SKROV_KIND_AIR, y);
    for (int32_t x = 0, end = 0; x < tile->size.x; x = end) {
        while (end < tile->size.x && row[end] == row[x] && (solid >> end & 1) == (solid >> x & 1))
            end++;
        if (!(solid >> x & 1) && !skrov_pixel_is_marker(row[x]))
            tally_add(tally, row[x], (end - x) * weight);
    }
}

bool skrov_level_find_air(const SkrovLevel *level, SkrovPixel *air)
{
    int32_t painted = 0;
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        painted += !level->tiles[i]->uniform;

    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    Tally tally = {counts};
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTile *tile = level->tiles[i];
        int32_t step = tile->uniform ? SKROV_TILE_SIZE : 1 + painted / MOST_COUNTED_TILES;
        for (int32_t y = 0; y < tile->size.y; y += step)
            tally_row(&tally, skrov_level_get_game(level), tile, y, MIN(step, tile->size.y - y));
    }
    if (tally.most > 0)
        *air = tally.winner;
    else if (!skrov_level_is_standard(level))
        *air = skrov_game_get_kind_colour(skrov_level_get_game(level), SKROV_KIND_AIR);
    return tally.most > 0;
}
