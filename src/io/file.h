/* Reading files, on disk or built in. */
#pragma once

#include "base/error.h"
#include "base/file-version.h"
#include "base/path.h"

#include <stdio.h>

enum {
    SKROV_MAX_TEXT_BYTES = 16 << 20
};

/* Whether there is a file at a path. NULL is no file, and no special one either. */
bool skrov_file_exists(const char *path);

/* A pipe, a device or a folder: reading one might never end, and none can be replaced. */
bool skrov_file_is_special(const char *path);

/* Like /dev/stdout, which may be redirected to the end of a plain file whose earlier lines must
 * stay. */
bool skrov_file_is_own_stream(const char *path);

FILE *skrov_file_open(const char *path, GError **error);

/* `too_large` is the cause to give for a file of more than `limit` bytes. */
GBytes *skrov_file_read(const char *path, size_t limit, const char *too_large, GError **error);

/* Reads UTF-8, with or without a byte-order mark and with any line ends, and gives it with "\n". */
char *skrov_file_read_text(const char *path, GError **error);

/* Cuts the first line off a text, in place, and returns it without its end. NULL after the last. */
char *skrov_take_line(char **rest);
