#pragma once

#include "physics/skrov-physics.h"

#include <glib.h>

/* The hull at every 15°, as SVG if the name ends so, and otherwise as PNG. */
bool skrov_hull_sheet_write(const SkrovHull *hull, const char *path, GError **error);

bool skrov_hull_sheet_is_svg(const char *path);
