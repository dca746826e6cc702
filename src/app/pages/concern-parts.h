/* What the card and the list both show of a concern. */
#pragma once

#include "session/review.h"

#include <adwaita.h>

/* Makes the area show the head of the concern's pin. */
void skrov_concern_show_pin(GtkDrawingArea *area, const SkrovConcern *concern);

/* Names a button for what "win.treat-concern" does. Returns false if that is nothing. */
bool skrov_concern_name_button(GtkButton *button, const SkrovConcern *concern);
