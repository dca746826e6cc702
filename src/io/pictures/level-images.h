/* Making a level of its one or two images. */
#pragma once

#include "io/png/reader.h"
#include "level/level.h"

typedef struct {
    char *name; /* for messages; NULL if there is no such image */
    SkrovPngReader *png;
    GBytes *jpeg; /* instead */
} SkrovImage;

typedef struct {
    SkrovImage layers[SKROV_N_LAYERS];
} SkrovImages;

void skrov_images_clear(SkrovImages *images);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovImages, skrov_images_clear)

/* Opening a PNG image reads no more than its header. */
bool skrov_image_open(SkrovImage *image, const char *path, GError **error);
bool skrov_image_open_bytes(SkrovImage *image, GBytes *bytes, const char *name, GError **error);

/* Opening art, which may be a JPEG image as well as a PNG. */
bool skrov_image_open_art(SkrovImage *image, const char *path, GError **error);
bool skrov_image_open_art_bytes(SkrovImage *image, GBytes *bytes, const char *name, GError **error);

/* Reads the pixels of the opened images, which can be done only once. `settings` may be NULL for
 * the default ones. */
SkrovLevel *skrov_images_read(const SkrovImages *images, const SkrovSettings *settings,
                              SkrovProgress *progress, GError **error);
