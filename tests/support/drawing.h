/* Sprites that are drawn in a test's own text or at random. */
#pragma once

#include "level/pixels/pixel.h"

typedef struct {
    SkrovPoint size;
    SkrovPixel *pixels;
    SkrovHull *hull;
} Drawing;

/* Rows parted by spaces, in which '#' is opaque: "#.# ###". */
Drawing *drawing_new(const char *rows);
Drawing *drawing_new_block(int32_t width, int32_t height);

/* A disc with a hole of this radius, which may be 0. */
Drawing *drawing_new_ring(int32_t diameter, double hole);

/* Dust, bars, blobs with holes or a lone pixel, with alphas round the threshold. Never empty. */
Drawing *drawing_new_random(GRand *random, int32_t longest_side);

void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)
