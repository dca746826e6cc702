#pragma once

#include "io/file.h"

/* Writes a zip archive of one file, whose name is ASCII. The same file always gives the same bytes.
 * `path` is for the message; a failed write shows in ferror(). */
bool skrov_zip_write(FILE *file, const char *path, const char *name, GBytes *contents,
                     GError **error);
