/* The colours of an indexed image. */
#pragma once

#include "pixel.h"

enum {
    SKROV_PALETTE_SIZE = 256
};

typedef struct {
    SkrovPixel colours[SKROV_PALETTE_SIZE];
    int32_t count;
    int32_t alpha_count; /* the length of the transparency chunk */
    int32_t depth;       /* bits to a pixel */
} SkrovPalette;

/* The entry of a pixel whose texel has `index`; -1 if the palette lacks its colour. */
static inline int32_t skrov_palette_find(const SkrovPalette *palette, SkrovPixel colour,
                                         int32_t index)
{
    if (index < palette->count && palette->colours[index] == colour)
        return index;
    for (int32_t i = 0; i < palette->count; i++) {
        if (palette->colours[i] == colour)
            return i;
    }
    return -1;
}
