/* The small picture that stands for a kind of terrain in a palette. */
#pragma once

#include "level/game/game.h"

#include <cairo.h>

/* Draws a rounded square from (0, 0) to (side, side), in the kind's colour and with its mark. It is
 * made for a side of about 18, and shows on a light or a dark background. */
void skrov_draw_kind_chip(cairo_t *cr, double side, const SkrovGame *game, SkrovKind kind);
