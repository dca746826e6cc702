/* The built-in levels and the tour, as pictures to click. */
#pragma once

#include "base/rect.h"

#include <gtk/gtk.h>

typedef void (*SkrovSampleFunc)(GtkWidget *card, const char *path);

/* Each picture is of `size`, and drawn for a screen of `scale`. */
GtkWidget *skrov_sample_grid_new(SkrovPoint size, int32_t scale, SkrovSampleFunc chosen);
