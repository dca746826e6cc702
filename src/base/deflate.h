/* Packing bytes with zlib, and unpacking them. */
#pragma once

#include <gio/gio.h>

enum {
    SKROV_DEFLATE_FASTEST = 1,
    SKROV_DEFLATE_USUAL = 6,
    SKROV_DEFLATE_SMALLEST = 9,
};

/* Packs as zlib's or gzip's format, with an effort from 1 to 9. */
GBytes *skrov_deflate(GBytes *bytes, GZlibCompressorFormat format, int effort);

/* Unpacks zlib's format, and ignores what follows its end. NULL if it is damaged or cut short. It
 * stops early once it has more than `most` bytes, so a longer result is not the whole. */
GBytes *skrov_inflate(GBytes *packed, size_t most);
