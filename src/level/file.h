/* Reading files, on disk or built in. */
#pragma once

#include "error.h"
#include "path.h"

#include <stdio.h>

enum {
    SKROV_MAX_TEXT_BYTES = 16 << 20
};

/* Tells one version of a file from the next without reading it. All zero if there is no file. */
typedef struct {
    uint64_t inode, size, modified_ns;
} SkrovStamp;

SkrovStamp skrov_stamp_take(const char *path);
bool skrov_stamp_equal(SkrovStamp a, SkrovStamp b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

bool skrov_file_exists(const char *path);

/* A pipe, a device or a folder: reading one might never end, and none can be replaced. */
bool skrov_file_is_special(const char *path);

FILE *skrov_file_open(const char *path, GError **error);

/* Reads a text file as people save them: see skrov_text_decode(). */
char *skrov_file_read_text(const char *path, GError **error);

/* Gives UTF-8 with "\n" line ends, from UTF-8 or UTF-16 with any byte-order mark and line ends,
 * or failing that from Windows-1252. `path` is for the message. */
char *skrov_text_decode(GBytes *bytes, const char *path, GError **error);
