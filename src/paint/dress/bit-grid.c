#include "bit-grid.h"

#include "level/pixels/plane.h"

SkrovBitGrid skrov_bit_grid_new(SkrovRect squares)
{
    SkrovBitGrid grid = {squares, (squares.width + 63) / 64};
    grid.squares.width = 64 * grid.words;
    grid.bits = g_new0(uint64_t, skrov_bit_grid_count_words(&grid));
    return grid;
}

SkrovBitGrid skrov_bit_grid_copy(const SkrovBitGrid *grid)
{
    return (SkrovBitGrid){
        grid->squares, grid->words,
        g_memdup2(grid->bits, skrov_bit_grid_count_words(grid) * sizeof *grid->bits)};
}

void skrov_bit_grid_clear(SkrovBitGrid *grid)
{
    g_clear_pointer(&grid->bits, g_free);
}

void skrov_bit_grid_invert(SkrovBitGrid *grid)
{
    for (int32_t y = 0; y < grid->squares.height; y++) {
        uint64_t *row = skrov_bit_grid_get_row(grid, grid->squares.y + y);
        for (int32_t i = 0; i < grid->words; i++)
            row[i] = ~row[i];
    }
}

void skrov_bit_grid_add_all(SkrovBitGrid *grid, const SkrovBitGrid *other)
{
    for (size_t i = 0; i < skrov_bit_grid_count_words(grid); i++)
        grid->bits[i] |= other->bits[i];
}

static bool spread(SkrovBitGrid *grid, const SkrovBitGrid *free, bool sideways, bool upright)
{
    g_auto(SkrovBitGrid) before = skrov_bit_grid_copy(grid);
    ptrdiff_t stride = grid->words + 2;
    uint64_t any = 0;
    for (ptrdiff_t y = 1; y <= grid->squares.height; y++) {
        for (ptrdiff_t i = y * stride + 1; i <= y * stride + grid->words; i++) {
            const uint64_t *word = &before.bits[i];
            uint64_t gained =
                (sideways ? skrov_bits_shift(word, true) | skrov_bits_shift(word, false) : 0) |
                (upright ? word[-stride] | word[stride] : 0);
            gained &= (free ? free->bits[i] : UINT64_MAX) & ~*word;
            grid->bits[i] |= gained;
            any |= gained;
        }
    }
    return any != 0;
}

/* A diagonal step is two straight ones, so that it never passes between two corners. */
bool skrov_bit_grid_spread(SkrovBitGrid *grid, const SkrovBitGrid *free, bool diagonally)
{
    bool grew = spread(grid, free, true, !diagonally);
    return (diagonally && spread(grid, free, false, true)) || grew;
}

static bool flood_word(uint64_t *word, uint64_t free, ptrdiff_t stride)
{
    uint64_t gained = (word[-stride] | word[stride] | skrov_bits_shift(word, true) |
                       skrov_bits_shift(word, false)) &
                      free & ~*word;
    if (gained)
        *word |= skrov_bits_flood(gained, free);
    return gained != 0;
}

void skrov_bit_grid_flood(SkrovBitGrid *grid, const SkrovBitGrid *free)
{
    ptrdiff_t stride = grid->words + 2;
    ptrdiff_t last = stride * grid->squares.height + grid->words;
    for (bool grew = true; grew;) {
        for (ptrdiff_t i = stride + 1; i <= last; i++)
            flood_word(&grid->bits[i], free->bits[i], stride);
        grew = false;
        for (ptrdiff_t i = last; i > stride; i--)
            grew |= flood_word(&grid->bits[i], free->bits[i], stride);
    }
}
