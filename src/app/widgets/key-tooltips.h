#pragma once

#include "input/keymap.h"

#include <adwaita.h>

/* Ends the tooltip of each button under `root` with its action's key. To be called again when the
 * keymap changes, and after setting such a tooltip. */
void skrov_tooltips_name_keys(GtkWidget *root, SkrovKeymap *keymap);
