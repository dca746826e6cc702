/* Reading files, on disk or built in. A path that starts with "builtin:" names a file that is
 * compiled into the program. */
#pragma once

#include "error.h"

#include <stdio.h>

#define SKROV_BUILTIN_PREFIX "builtin:"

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

bool skrov_path_is_builtin(const char *path);

/* The absolute path, with the links in its folder followed. The file need not exist. */
char *skrov_path_absolute(const char *path);

/* Where writing to `path` should land: the end of its chain of links, existing or not. */
char *skrov_path_follow_links(const char *path);

/* The way from a folder to a file, both absolute. */
char *skrov_path_relative(const char *folder, const char *path);

/* A hidden file beside `path`: ".NAME" and the suffix. */
char *skrov_path_hidden_sibling(const char *path, const char *suffix);

bool skrov_file_exists(const char *path);
FILE *skrov_file_open(const char *path, GError **error);

/* Reads a text file as people save them: see skrov_text_decode(). */
char *skrov_file_read_text(const char *path, GError **error);

/* Gives UTF-8 with "\n" line ends, from UTF-8 or UTF-16 with any byte-order mark and line ends,
 * or failing that from Windows-1252. `path` is for the message. */
char *skrov_text_decode(GBytes *bytes, const char *path, GError **error);
