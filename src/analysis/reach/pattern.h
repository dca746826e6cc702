/* Where a set of points meets a bitmap, for all the 64×64 positions of a tile at once.
 *
 * The bitmap round the tile is first copied out at every horizontal shift. Each point of the
 * pattern then costs one OR of consecutive words, which suits vector instructions. */
#pragma once

#include "level/pixels/plane.h"

typedef struct {
    int32_t radius;
    size_t count;
    uint32_t offsets[]; /* into the words of a neighbourhood with the same radius */
} SkrovPattern;

enum {
    SKROV_BAND_ROWS = 16 /* a tile is matched in bands of this height */
};

/* What the bitmap holds within reach of some positions. */
typedef enum {
    SKROV_BAND_EMPTY = 1 << 0,
    SKROV_BAND_FULL = 1 << 1,
    SKROV_BAND_MIXED = SKROV_BAND_EMPTY | SKROV_BAND_FULL,
} SkrovBand;

typedef struct {
    int32_t radius;
    SkrovBand bands[SKROV_TILE_SIZE / SKROV_BAND_ROWS];
    SkrovBand whole;
    uint64_t *words; /* by shifts, then by rows; NULL unless the whole is mixed */
} SkrovNeighbourhood;

/* Matches one band. */
typedef void (*SkrovKernel)(const uint64_t *words, const SkrovPattern *pattern, uint64_t *hits);

/* No coordinate may exceed `radius`. Free with g_free(). */
SkrovPattern *skrov_pattern_new(const SkrovPoint *points, size_t count, int32_t radius);

/* The bitmap's rows need only last until its next call. */
SkrovNeighbourhood skrov_neighbourhood_read(SkrovPoint tile, int32_t radius, SkrovBitmapFunc bitmap,
                                            gconstpointer data);
void skrov_neighbourhood_clear(SkrovNeighbourhood *neighbourhood);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovNeighbourhood, skrov_neighbourhood_clear)

/* Sets the positions that put some point of the pattern on a set bit, and clears the others. */
void skrov_neighbourhood_match(const SkrovNeighbourhood *neighbourhood, const SkrovPattern *pattern,
                               SkrovPlane *hits);

/* The ways of doing that which this processor has, from the portable one to the fastest. */
size_t skrov_count_kernels(void);
SkrovKernel skrov_get_kernel(size_t index);
