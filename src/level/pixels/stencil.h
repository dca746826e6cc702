/* A set of pixels within a level: a stroke, a selection, or what a check found. It is stored as
 * sparse tiles of bits, so its cost follows its own size and not the level's. */
#pragma once

#include "base/rect.h"

typedef struct SkrovStencil SkrovStencil;

typedef struct {
    int32_t column, row;
    uint64_t rows[SKROV_TILE_SIZE]; /* bit x stands for column x, as in a terrain tile */
} SkrovStencilTile;

/* An empty set. Whatever is added outside `size` is left out. */
SkrovStencil *skrov_stencil_new(SkrovPoint size);
SkrovStencil *skrov_stencil_new_rect(SkrovPoint size, SkrovRect rect);
SkrovStencil *skrov_stencil_copy(const SkrovStencil *stencil);
void skrov_stencil_free(SkrovStencil *stencil);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovStencil, skrov_stencil_free)

SkrovPoint skrov_stencil_get_size(const SkrovStencil *stencil);

void skrov_stencil_add_point(SkrovStencil *stencil, int32_t x, int32_t y);
void skrov_stencil_add_rect(SkrovStencil *stencil, SkrovRect rect);

/* Adds the pixel (x + i, y) for every bit i. */
void skrov_stencil_add_bits(SkrovStencil *stencil, int32_t x, int32_t y, uint64_t bits);
void skrov_stencil_add_tile(SkrovStencil *stencil, const SkrovStencilTile *tile);
void skrov_stencil_add_shifted(SkrovStencil *stencil, const SkrovStencil *other, SkrovPoint shift);

/* Adds the set's own image in the level's middle line, left to right or top to bottom. */
void skrov_stencil_mirror(SkrovStencil *stencil, bool left_right, bool top_bottom);

void skrov_stencil_subtract(SkrovStencil *stencil, const SkrovStencil *other);
void skrov_stencil_intersect(SkrovStencil *stencil, const SkrovStencil *other);

bool skrov_stencil_contains(const SkrovStencil *stencil, int32_t x, int32_t y);
uint64_t skrov_stencil_count(const SkrovStencil *stencil);

typedef enum {
    SKROV_COVER_NONE,
    SKROV_COVER_SOME,
    SKROV_COVER_ALL,
} SkrovCover;

/* How much of a rectangle is in the set. */
SkrovCover skrov_stencil_get_cover(const SkrovStencil *stencil, SkrovRect rect);

/* The smallest rectangle round the set; empty if the set is. */
SkrovRect skrov_stencil_get_bounds(const SkrovStencil *stencil);

/* The tiles that were ever added to, in that order. */
size_t skrov_stencil_get_tile_count(const SkrovStencil *stencil);
const SkrovStencilTile *skrov_stencil_get_tile(const SkrovStencil *stencil, size_t index);

/* NULL where nothing was added. */
const SkrovStencilTile *skrov_stencil_find_tile(const SkrovStencil *stencil, int32_t column,
                                                int32_t row);

/* A word with the lowest `count` bits set, for any count. */
static inline uint64_t skrov_low_bits(int32_t count)
{
    if (count <= 0)
        return 0;
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

/* The bits from `start` up to `end`, either of which may lie outside the word. */
static inline uint64_t skrov_bits_between(int32_t start, int32_t end)
{
    return skrov_low_bits(end) & ~skrov_low_bits(start);
}

/* Where the run of ones that begins at bit `start` ends. */
static inline int32_t skrov_bits_find_run_end(uint64_t bits, int32_t start)
{
    uint64_t gaps = ~(bits >> start);
    return gaps ? start + __builtin_ctzll(gaps) : 64;
}
