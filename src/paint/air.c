#include "air.h"

#include "level/game/standard.h"

enum {
    MOST_COUNTED_COLOURS = 1 << 16,
    FEWEST_VOTES_IN_ROW = 32,  /* fewer pixels may be a soft edge, and not the sky */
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

/* False if the row has too little air to tell. */
static bool find_air_in_row(const SkrovLevel *level, int32_t y, GHashTable *counts, SkrovPixel *air)
{
    g_hash_table_remove_all(counts);
    Tally tally = {counts};
    for (int32_t column = 0; column < level->columns; column++)
        tally_row(&tally, skrov_level_get_game(level), skrov_level_get_tile(level, column, y >> 6),
                  y & 63, 1);
    if (tally.most >= FEWEST_VOTES_IN_ROW)
        *air = tally.winner;
    return tally.most >= FEWEST_VOTES_IN_ROW;
}

GBytes *skrov_level_find_air_by_row(const SkrovLevel *level)
{
    bool varies = level->form == SKROV_FORM_SINGLE && skrov_level_is_standard(level);
    SkrovPixel air = SKROV_WHITE;
    skrov_level_find_air(level, &air);
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    /* A row with no air has that of the row above it, and the topmost that of the first with some.
     */
    for (int32_t y = 0; varies && y < level->height && !find_air_in_row(level, y, counts, &air);)
        y++;
    SkrovPixel *rows = g_new(SkrovPixel, level->height);
    for (int32_t y = 0; y < level->height; y++) {
        if (varies)
            find_air_in_row(level, y, counts, &air);
        rows[y] = air;
    }
    return g_bytes_new_take(rows, level->height * sizeof *rows);
}
