/* What an overlay draws with. The cairo context is in the window's units; these helpers take the
 * level's coordinates. */
#pragma once

#include "colour.h"
#include "overlay.h"

typedef struct {
    SkrovColour colour;
    const char *text;
} SkrovLegendRow;

struct SkrovDrawing {
    const SkrovFrame *frame;
    const SkrovViewport *view;
    cairo_t *cr;
    SkrovBuffer buffer;
    GHashTable *sprite_surfaces;
    GArray *legend; /* SkrovLegendRow */
};

SkrovPlace skrov_draw_place(const SkrovDrawing *drawing, SkrovVector vector);

/* The middle of a pixel. */
SkrovPlace skrov_draw_pixel_place(const SkrovDrawing *drawing, SkrovPoint pixel);

/* Whether anything within `reach` of the level's pixels from there may show. */
bool skrov_draw_is_visible(const SkrovDrawing *drawing, SkrovVector vector, double reach);

/* Saves the context, and gives it a sprite's axes and the level's scale. The caller restores it. */
void skrov_draw_enter_sprite_space(const SkrovDrawing *drawing, SkrovVector pivot, float rotation);

/* These add to the path. */
void skrov_draw_path_rect(const SkrovDrawing *drawing, SkrovRect rect);
void skrov_draw_path_box(const SkrovDrawing *drawing, const SkrovPlacedBody *box);

/* Fills the pixels of an array of SkrovPoint, moved by `offset`, each at least one unit large. */
void skrov_draw_pixels(const SkrovDrawing *drawing, const GArray *pixels, SkrovPoint offset,
                       SkrovColour colour);

/* Blends a colour over each visible pixel of the level. */
typedef SkrovColour (*SkrovTintFunc)(const SkrovFrame *frame, int32_t x, int32_t y);
void skrov_draw_tint(const SkrovDrawing *drawing, SkrovTintFunc tint);

/* The same for one colour over a set of pixels, and much quicker. */
void skrov_draw_stencil(const SkrovDrawing *drawing, const SkrovStencil *stencil,
                        SkrovColour colour);

/* Turned about the middle of the pixel that its hull is measured from. */
void skrov_draw_ship(const SkrovDrawing *drawing, SkrovVector position, float rotation,
                     double opacity);

/* Turned about its true centre. */
void skrov_draw_sprite(const SkrovDrawing *drawing, const SkrovSprite *sprite, SkrovVector centre,
                       float rotation, double opacity);

/* Text on a dark tag, centred on a place on the screen but kept inside the view. */
void skrov_draw_label(const SkrovDrawing *drawing, SkrovPlace at, SkrovColour colour,
                      const char *text);
void skrov_draw_handle(const SkrovDrawing *drawing, SkrovPlace at);

/* Adds a row to the legend in the corner. The text is borrowed. */
void skrov_draw_legend_row(const SkrovDrawing *drawing, SkrovColour colour, const char *text);

/* An explosion of something `radius` large. `age` runs from 0 to 1. */
void skrov_draw_burst(const SkrovDrawing *drawing, SkrovVector centre, double radius, double age);
