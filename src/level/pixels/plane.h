/* One bit for each pixel of a tile. */
#pragma once

#include "base/rect.h"

typedef struct {
    uint64_t rows[SKROV_TILE_SIZE]; /* bit x stands for column x */
} SkrovPlane;

/* The 64 rows of a tile of some bitmap, or NULL if they are empty. */
typedef const uint64_t *(*SkrovBitmapFunc)(SkrovPoint tile, gconstpointer data);

typedef struct {
    SkrovPoint size;
    SkrovBitmapFunc get_rows;
    gconstpointer data;
} SkrovBitmap;

/* Takes the level's coordinates as well as the tile's. */
static inline bool skrov_plane_get(const SkrovPlane *plane, int32_t x, int32_t y)
{
    return plane->rows[y & 63] >> (x & 63) & 1;
}

static inline bool skrov_plane_is_empty(const SkrovPlane *plane)
{
    uint64_t any = 0;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        any |= plane->rows[y];
    return any == 0;
}

static inline void skrov_plane_add(SkrovPlane *restrict plane, const SkrovPlane *restrict other)
{
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        plane->rows[y] |= other->rows[y];
}

static inline void skrov_plane_intersect(SkrovPlane *restrict plane,
                                         const SkrovPlane *restrict other)
{
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        plane->rows[y] &= other->rows[y];
}

static inline int32_t skrov_plane_count(const SkrovPlane *plane)
{
    int32_t count = 0;
    for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
        count += plane->rows[y] ? __builtin_popcountll(plane->rows[y]) : 0;
    return count;
}

/* Extends each bit of `seeds`, which must lie within `free`, to the whole of its run there. */
uint64_t skrov_bits_flood(uint64_t seeds, uint64_t free);

/* Grows `plane`, which must lie within `free`, to all of `free` that is joined to it by sides. */
void skrov_plane_flood(SkrovPlane *plane, const SkrovPlane *free);

/* The column and row of the tile that holds a pixel. */
static inline SkrovPoint skrov_tile_at(SkrovPoint pixel)
{
    return (SkrovPoint){pixel.x >> 6, pixel.y >> 6};
}

/* The pixels of the tile in this column and row. */
static inline SkrovRect skrov_tile_rect(SkrovPoint tile)
{
    return (SkrovRect){tile.x * SKROV_TILE_SIZE, tile.y * SKROV_TILE_SIZE, SKROV_TILE_SIZE,
                       SKROV_TILE_SIZE};
}

/* The columns and rows of the tiles that hold these pixels. */
static inline SkrovRect skrov_tiles_under(SkrovRect pixels)
{
    SkrovPoint last = {(pixels.x + pixels.width - 1) >> 6, (pixels.y + pixels.height - 1) >> 6};
    return skrov_rect_between((SkrovPoint){pixels.x >> 6, pixels.y >> 6}, last);
}
