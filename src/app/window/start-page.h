/* What a window shows before it has a level: the ways to begin, recent work and the samples. */
#pragma once

#include "input/keymap.h"

#include <adwaita.h>

/* Its pictures are drawn for a screen of `scale`. */
GtkWidget *skrov_start_page_new(SkrovKeymap *keymap, int32_t scale);
