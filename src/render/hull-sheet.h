#pragma once

#include "physics/skrov-physics.h"

#include <glib.h>
#include <stdio.h>

/* A SkrovWriteFunc for a SkrovHull: it at every 15°, as SVG if the name ends so, and otherwise as
 * PNG. */
bool skrov_write_hull_sheet(FILE *file, const char *path, gconstpointer hull, GError **error);

bool skrov_hull_sheet_is_svg(const char *path);
