/* PNG files by other means than the code under test: bare libpng, and chunks as bytes. */
#pragma once

#include "level/pixels/pixel.h"

typedef struct {
    SkrovPoint size;
    SkrovPixel *pixels;
} PlainImage;

/* Fails the test on any warning, unless `lenient`. */
PlainImage *plain_png_read(const char *path, bool lenient);
void plain_image_free(PlainImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainImage, plain_image_free)

/* RGBA, with libpng's defaults. */
void plain_png_write(const PlainImage *image, const char *path);

/* An indexed image's index for each pixel, by rows. */
GBytes *plain_png_read_indices(const char *path);

/* `colours` has `count` entries, and so sets the depth. */
void plain_png_write_indexed(const char *path, SkrovPoint size, const uint8_t *indices,
                             const SkrovPixel *colours, int32_t count);

/* The contents of the file's first chunk of that name, or NULL. */
GBytes *plain_png_find_chunk(const char *path, const char *name);

/* Rewrites the file with one more chunk, before the first one named `before`. */
void plain_png_insert_chunk(const char *path, const char *before, const char *name, GBytes *data);

/* Rewrites the file so that its header claims another size. */
void plain_png_claim_size(const char *path, uint32_t width, uint32_t height);
