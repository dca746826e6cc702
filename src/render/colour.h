/* Colours and small cairo helpers for everything that Skrov draws. */
#pragma once

#include "level/game/sprite.h"
#include "viewport.h"

#include <cairo.h>
#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* 0xRRGGBBAA. No two things are told apart by red against green. */
typedef uint32_t SkrovColour;

#define SKROV_COLOUR_WHITE 0xFFFFFFFFU
#define SKROV_COLOUR_DARK 0x14161CFFU
#define SKROV_COLOUR_GROUND 0x20232BFFU
#define SKROV_COLOUR_GREY 0xA8AEB8FFU
#define SKROV_COLOUR_SKY 0x56C4FFFFU
#define SKROV_COLOUR_BLUE 0x2F7BE8FFU
#define SKROV_COLOUR_TEAL 0x2FD6B0FFU
#define SKROV_COLOUR_YELLOW 0xFFE94AFFU
#define SKROV_COLOUR_ORANGE 0xFF9A1FFFU
#define SKROV_COLOUR_RED 0xFF4B2BFFU
#define SKROV_COLOUR_PINK 0xF58AD8FFU

static inline SkrovColour skrov_colour_fade(SkrovColour colour, double opacity)
{
    return (colour & 0xFFFFFF00) | (uint32_t)((colour & 0xFF) * CLAMP(opacity, 0, 1));
}

void skrov_colour_use(cairo_t *cr, SkrovColour colour);

/* Filling or stroking uses up the path. An outlined stroke has a dark edge, and so shows on any
 * ground. */
void skrov_colour_fill(cairo_t *cr, SkrovColour colour);
void skrov_colour_stroke(cairo_t *cr, SkrovColour colour, double width);
void skrov_colour_stroke_outlined(cairo_t *cr, SkrovColour colour, double width);
void skrov_colour_stroke_dashed(cairo_t *cr, SkrovColour colour, double width);

/* Shapes to add to cairo's path. */
void skrov_path_line(cairo_t *cr, SkrovPlace from, SkrovPlace to);
void skrov_path_arrow(cairo_t *cr, SkrovPlace from, SkrovPlace to);
void skrov_path_circle(cairo_t *cr, SkrovPlace centre, double radius);
void skrov_path_rounded(cairo_t *cr, SkrovPlace corner, SkrovPlace size, double radius);

/* With the colour key applied. */
cairo_surface_t *skrov_sprite_to_surface(const SkrovSprite *sprite);

/* A SkrovWriteFunc that writes an image surface as PNG. */
bool skrov_write_surface(FILE *file, const char *path, gconstpointer surface, GError **error);

/* A cairo_write_func_t for a FILE, and the error for how the writing went. */
cairo_status_t skrov_cairo_write(void *file, const unsigned char *data, unsigned int size);
bool skrov_cairo_check(cairo_status_t status, const char *path, GError **error);
