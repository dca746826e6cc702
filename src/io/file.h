/* Reading files, on disk or built in. */
#pragma once

#include "base/error.h"
#include "base/file-version.h"
#include "base/path.h"

#include <stdio.h>

enum {
    SKROV_MAX_TEXT_BYTES = 16 << 20
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

/* These two are false for NULL. */
bool skrov_file_exists(const char *path);

/* A pipe, a device or a folder: reading one might never end, and none can be replaced. */
bool skrov_file_is_special(const char *path);

FILE *skrov_file_open(const char *path, GError **error);

/* `too_large` is the cause to give for a file of more than `limit` bytes. */
GBytes *skrov_file_read(const char *path, size_t limit, const char *too_large, GError **error);

/* Reads a text file as people save them: see skrov_text_decode(). */
char *skrov_file_read_text(const char *path, GError **error);

/* Gives UTF-8 with "\n" line ends, from UTF-8 or UTF-16 with any byte-order mark and line ends,
 * or failing that from Windows-1252. `path` is for the message. */
char *skrov_text_decode(GBytes *bytes, const char *path, GError **error);
