/* What an overlay draws with. The cairo context is in the window's units; these helpers take the
 * level's coordinates. */
#pragma once

#include "captions.h"
#include "colour.h"
#include "overlay.h"

struct SkrovDrawing {
    const SkrovFrame *frame;
    const SkrovViewport *view;
    cairo_t *cr;
    SkrovBuffer buffer;
    GHashTable *sprite_surfaces;
    SkrovCaptions *captions;
};

SkrovPlace skrov_draw_place(const SkrovDrawing *drawing, SkrovVector vector);

/* The middle of a pixel. */
SkrovPlace skrov_draw_pixel_place(const SkrovDrawing *drawing, SkrovPoint pixel);

/* Whether anything within `reach` of the level's pixels from there may show. */
bool skrov_draw_is_visible(const SkrovDrawing *drawing, SkrovVector vector, double reach);

/* Saves the context, and gives it a sprite's axes and the level's scale. The caller restores it. */
void skrov_draw_enter_sprite_space(const SkrovDrawing *drawing, SkrovVector pivot, float rotation);

/* Shapes in the level's coordinates, to add to cairo's path. */
void skrov_draw_path_rect(const SkrovDrawing *drawing, SkrovRect rect);
void skrov_draw_path_box(const SkrovDrawing *drawing, const SkrovPlacedBody *box);

/* Fills the pixels of an array of SkrovPoint, moved by `offset`, each at least one unit large. */
void skrov_draw_pixels(const SkrovDrawing *drawing, const GArray *pixels, SkrovPoint offset,
                       SkrovColour colour);

/* Blends a colour over each visible pixel of the level. */
typedef SkrovColour (*SkrovTintFunc)(const SkrovFrame *frame, int32_t x, int32_t y);
void skrov_draw_tint(const SkrovDrawing *drawing, SkrovTintFunc tint);

/* Draws one colour over a set of pixels, which is much quicker than shading each. */
void skrov_draw_stencil(const SkrovDrawing *drawing, const SkrovStencil *stencil,
                        SkrovColour colour);

/* A shape, filled from a buffer of the view's size with a colour blended over it. */
typedef struct {
    const SkrovStencil *shape;
    const SkrovViewport *view; /* in which the shape's own pixels are seen */
    SkrovBuffer pixels;
    SkrovColour tint;
} SkrovCutout;

/* Only what falls on the level shows. */
void skrov_draw_cutout(const SkrovDrawing *drawing, const SkrovCutout *cutout);

#define SKROV_SELECTION_TINT skrov_colour_fade(SKROV_COLOUR_BLUE, 0.3)

/* Turned about the middle of the pixel that its hull is measured from. */
void skrov_draw_ship(const SkrovDrawing *drawing, SkrovVector position, float rotation,
                     double opacity);

/* Turned about its true centre. */
void skrov_draw_sprite(const SkrovDrawing *drawing, const SkrovSprite *sprite, SkrovVector centre,
                       float rotation, double opacity);

/* Text on a dark tag, as near to a place on the screen as there is room. */
void skrov_draw_label(const SkrovDrawing *drawing, SkrovPlace at, SkrovColour colour,
                      const char *text);
void skrov_draw_handle(const SkrovDrawing *drawing, SkrovPlace at);

/* A point of a path or a shape, and the place at which a new one can be pulled out. */
void skrov_draw_point_handle(const SkrovDrawing *drawing, SkrovPlace at, bool is_chosen);
void skrov_draw_new_point_handle(const SkrovDrawing *drawing, SkrovPlace at);

/* Adds a row to the legend in the corner.  */
void skrov_draw_legend_row(const SkrovDrawing *drawing, SkrovColour colour, const char *text);

/* An explosion of something `radius` large. `age` runs from 0 to 1. */
void skrov_draw_burst(const SkrovDrawing *drawing, SkrovVector centre, double radius, double age);
