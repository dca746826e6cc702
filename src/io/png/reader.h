/* Reads any PNG, a band of rows at a time, as its stored samples scaled to 8-bit RGBA: no gamma
 * and no colour profile, since the game applies none. */
#pragma once

#include "io/file.h"
#include "level/pixels/pixel.h"
#include "level/pixels/png-info.h"

typedef struct SkrovPngReader SkrovPngReader;

/* Reads the header, and refuses an image with a side longer than `longest_side`. */
SkrovPngReader *skrov_png_reader_open(const char *path, int32_t longest_side, GError **error);

/* A reader of PNG data in memory. `name` is for messages. */
SkrovPngReader *skrov_png_reader_new_for_bytes(GBytes *png, const char *name, int32_t longest_side,
                                               GError **error);
void skrov_png_reader_free(SkrovPngReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovPngReader, skrov_png_reader_free)

SkrovPoint skrov_png_reader_get_size(const SkrovPngReader *reader);

/* Reads the next rows. With the last of them it checks that the file is whole. */
bool skrov_png_reader_read(SkrovPngReader *reader, SkrovPixel *rows, int32_t count, GError **error);

/* Reads the next rows of an indexed image, with each pixel's index. */
bool skrov_png_reader_read_indexed(SkrovPngReader *reader, SkrovPixel *rows, uint8_t *indices,
                                   int32_t count, GError **error);

/* Complete once every row has been read. */
const SkrovPngInfo *skrov_png_reader_get_info(const SkrovPngReader *reader);
