/* The built-in levels and the tour, as pictures to click. */
#pragma once

#include "io/samples.h"
#include "render/viewport.h"

#include <adwaita.h>

/* A button with a sample's picture, of the view's size and scale, over its title and summary. */
GtkWidget *skrov_sample_card_new(const SkrovSample *sample, SkrovViewport view);

/* A card for each sample, which activates "win.open-sample". */
GtkWidget *skrov_sample_grid_new(SkrovViewport view);
