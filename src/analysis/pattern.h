/* Where a set of points meets a bitmap, for all the 64×64 positions of a tile at once.
 *
 * The bitmap round the tile is first copied out at every horizontal shift. Each point of the
 * pattern then costs one OR of 64 consecutive words, which suits vector instructions. */
#pragma once

#include "plane.h"

typedef struct {
    int32_t radius;
    size_t count;
    uint32_t offsets[]; /* into the words of a window with the same radius */
} SkrovPattern;

typedef struct {
    int32_t radius;
    uint64_t *words; /* by shifts, then by rows; NULL if the bitmap is uniform here */
    uint64_t fill;   /* in that case, any of its words */
} SkrovWindow;

/* The 64 rows of a tile of some bitmap, or NULL if they are empty. */
typedef const uint64_t *(*SkrovBitmapFunc)(SkrovPoint tile, gconstpointer data);

typedef void (*SkrovKernel)(const uint64_t *words, const SkrovPattern *pattern, SkrovPlane *hits);

/* No coordinate may exceed `radius`. Free with g_free(). */
SkrovPattern *skrov_pattern_new(const SkrovPoint *points, size_t count, int32_t radius);

SkrovWindow skrov_window_read(SkrovPoint tile, int32_t radius, SkrovBitmapFunc bitmap,
                              gconstpointer data);
void skrov_window_clear(SkrovWindow *window);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovWindow, skrov_window_clear)

/* Sets the positions that put some point of the pattern on a set bit, and clears the others. */
void skrov_window_match(const SkrovWindow *window, const SkrovPattern *pattern, SkrovPlane *hits);

/* The ways of doing that which this processor has, from the portable one to the fastest. */
size_t skrov_count_kernels(void);
SkrovKernel skrov_get_kernel(size_t index);
