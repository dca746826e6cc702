/* Follows islands from a few tiles, a word of 64 pixels at a time. */
#include "islands.h"

typedef struct {
    int32_t column, y;
    uint64_t bits;
} Word;

typedef struct {
    const SkrovBitmap *bitmap;
    SkrovStencil *seen;
    SkrovStencil *too_large; /* as much of such islands as was followed */
    GArray *pending;         /* Word */
    GArray *island;          /* Word */
} Search;

static uint64_t read_stencil(const SkrovStencil *stencil, int32_t column, int32_t y)
{
    const SkrovStencilTile *tile = skrov_stencil_find_tile(stencil, column, y >> 6);
    return tile ? tile->rows[y & 63] : 0;
}

static uint64_t read_bitmap(const SkrovBitmap *bitmap, int32_t column, int32_t y)
{
    bool is_inside = skrov_rect_contains((SkrovRect){0, 0, bitmap->size.x, bitmap->size.y},
                                         column * SKROV_TILE_SIZE, y);
    const uint64_t *rows =
        is_inside ? bitmap->get_rows((SkrovPoint){column, y >> 6}, bitmap->data) : NULL;
    return rows ? rows[y & 63] : 0;
}

static void push_neighbours(GArray *pending, Word word)
{
    for (int32_t y = word.y - 1; y <= word.y + 1; y++) {
        const Word next[] = {
            {word.column - 1, y, word.bits << 63},
            {word.column + 1, y, word.bits >> 63},
            {word.column, y, y == word.y ? 0 : word.bits | word.bits << 1 | word.bits >> 1},
        };
        for (size_t i = 0; i < G_N_ELEMENTS(next); i++) {
            if (next[i].bits)
                g_array_append_val(pending, next[i]);
        }
    }
}

/* Returns false as soon as the island is known to be too large. */
static bool follow(Search *search, Word seed, uint32_t max_area)
{
    g_array_set_size(search->island, 0);
    g_array_append_val(g_array_set_size(search->pending, 0), seed);
    for (uint64_t area = 0; search->pending->len > 0;) {
        Word word = g_array_index(search->pending, Word, search->pending->len - 1);
        g_array_set_size(search->pending, search->pending->len - 1);
        if (word.bits & read_stencil(search->too_large, word.column, word.y))
            return false;
        uint64_t row = read_bitmap(search->bitmap, word.column, word.y);
        word.bits = skrov_bits_flood(
            word.bits & row & ~read_stencil(search->seen, word.column, word.y), row);
        if (!word.bits)
            continue;
        skrov_stencil_add_bits(search->seen, word.column * SKROV_TILE_SIZE, word.y, word.bits);
        g_array_append_val(search->island, word);
        area += __builtin_popcountll(word.bits);
        if (max_area > 0 && area > max_area)
            return false;
        push_neighbours(search->pending, word);
    }
    return true;
}

SkrovStencil *skrov_find_islands_in_tiles(const SkrovBitmap *bitmap, const GArray *tiles,
                                          uint32_t max_area, const SkrovProgress *progress)
{
    SkrovStencil *seen = skrov_stencil_new(bitmap->size);
    g_autoptr(SkrovStencil) too_large = skrov_stencil_new(bitmap->size);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Word));
    g_autoptr(GArray) island = g_array_new(FALSE, FALSE, sizeof(Word));
    Search search = {bitmap, seen, too_large, pending, island};
    for (guint i = 0; i < tiles->len && !skrov_progress_is_cancelled(progress); i++) {
        SkrovPoint tile = g_array_index(tiles, SkrovPoint, i);
        const uint64_t *rows = bitmap->get_rows(tile, bitmap->data);
        for (int32_t y = tile.y * SKROV_TILE_SIZE; rows && y < (tile.y + 1) * SKROV_TILE_SIZE;
             y++) {
            for (uint64_t left; (left = rows[y & 63] & ~read_stencil(seen, tile.x, y));) {
                bool fits = follow(&search, (Word){tile.x, y, left & -left}, max_area);
                for (guint j = 0; !fits && j < island->len; j++) {
                    Word word = g_array_index(island, Word, j);
                    skrov_stencil_add_bits(too_large, word.column * SKROV_TILE_SIZE, word.y,
                                           word.bits);
                }
            }
        }
    }
    skrov_stencil_subtract(seen, too_large);
    return seen;
}
