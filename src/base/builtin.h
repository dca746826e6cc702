/* The ships, objects and samples that are compiled into the programs. */
#pragma once

#include <glib.h>

/* `path` is like "builtin:skiff"; a name without a suffix is a PNG. NULL if there is none. */
GBytes *skrov_builtin_find(const char *path);
