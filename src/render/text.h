/* Small text on the canvas, in any language. */
#pragma once

#include "colour.h"

double skrov_text_measure(cairo_t *cr, const char *text);

/* `at` is the left end of the text's middle line. */
void skrov_text_draw(cairo_t *cr, SkrovPlace at, SkrovColour colour, const char *text);
