/* A bit for each square of a coarse grid over a level, with a row and a word of zeros all round. */
#pragma once

#include "level/pixels/stencil.h"

typedef struct {
    SkrovRect squares; /* the columns and rows that it has; whole words wide */
    int32_t words;     /* in a row */
    uint64_t *bits;
} SkrovBitGrid;

/* All zeros. It may be made wider than `squares`. */
SkrovBitGrid skrov_bit_grid_new(SkrovRect squares);
SkrovBitGrid skrov_bit_grid_copy(const SkrovBitGrid *grid);
void skrov_bit_grid_clear(SkrovBitGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovBitGrid, skrov_bit_grid_clear)

/* The words, the zeros round them included. Grids of the same squares can be combined by them. */
static inline size_t skrov_bit_grid_count_words(const SkrovBitGrid *grid)
{
    return (size_t)(grid->words + 2) * (grid->squares.height + 2);
}

static inline uint64_t *skrov_bit_grid_get_row(const SkrovBitGrid *grid, int32_t y)
{
    return grid->bits + (size_t)(y - grid->squares.y + 1) * (grid->words + 2) + 1;
}

/* The square must be in the grid. */
static inline bool skrov_bit_grid_get(const SkrovBitGrid *grid, int32_t x, int32_t y)
{
    x -= grid->squares.x;
    return skrov_bit_grid_get_row(grid, y)[x >> 6] >> (x & 63) & 1;
}

/* Sets the square (x + i, y) for each bit i. They must all be in the same word of the grid. */
static inline void skrov_bit_grid_add(SkrovBitGrid *grid, int32_t x, int32_t y, uint64_t bits)
{
    x -= grid->squares.x;
    skrov_bit_grid_get_row(grid, y)[x >> 6] |= bits << (x & 63);
}

/* A word of a row, with the row moved one square to the right or to the left. */
static inline uint64_t skrov_bits_shift(const uint64_t *word, bool rightward)
{
    return rightward ? word[0] << 1 | word[-1] >> 63 : word[0] >> 1 | word[1] << 63;
}

void skrov_bit_grid_invert(SkrovBitGrid *grid);
void skrov_bit_grid_add_all(SkrovBitGrid *grid, const SkrovBitGrid *other);

/* Spreads the bits by one square, but only into `free` unless that is NULL. They spread sideways
 * and upright, and with `diagonally` also round a corner. Returns whether any did. */
bool skrov_bit_grid_spread(SkrovBitGrid *grid, const SkrovBitGrid *free, bool diagonally);

/* Spreads the bits, which must lie within `free`, to all of it that is joined to them by sides. */
void skrov_bit_grid_flood(SkrovBitGrid *grid, const SkrovBitGrid *free);
