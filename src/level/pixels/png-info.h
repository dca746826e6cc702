/* What a PNG file held besides its pixels, so that saving can put it back. */
#pragma once

#include "palette.h"

typedef struct {
    char name[5];
    GBytes *data;
} SkrovPngChunk;

typedef struct {
    bool deep; /* 16 bits a sample */
    bool grey;

    bool has_alpha;
    bool animated;        /* only the first picture is read */
    SkrovPalette palette; /* empty unless the image was indexed */
    GBytes *by_hand;      /* see io/png/by-hand.h; NULL without that chunk */
    GArray *chunks;       /* SkrovPngChunk: colour, resolution and text, untouched */
} SkrovPngInfo;

SkrovPngInfo *skrov_png_info_new(void);
const SkrovPngInfo *skrov_png_info_ref(const SkrovPngInfo *info);
void skrov_png_info_unref(const SkrovPngInfo *info);
