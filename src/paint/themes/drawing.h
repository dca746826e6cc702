/* What the built-in themes are drawn with. Colours here are written 0xRRGGBBAA.
 *
 * Saved levels hold what the themes drew, and get seams if that changes. A change to a theme
 * therefore needs a new edition of the look. */
#pragma once

#include "level/game/theme.h"
#include "paint/noise.h"

#include <cairo.h>
#include <math.h>

void skrov_draw_rock_theme(SkrovThemeArt *art);
void skrov_draw_ice_theme(SkrovThemeArt *art);
void skrov_draw_jungle_theme(SkrovThemeArt *art);
void skrov_draw_lava_theme(SkrovThemeArt *art);
void skrov_draw_station_theme(SkrovThemeArt *art);
void skrov_draw_jungle_interior(SkrovScenery *inside);
void skrov_draw_station_interior(SkrovScenery *inside);

/* `share` is that of the second, and is held within 0 and 1. */
static inline uint32_t skrov_ink_mix(uint32_t first, uint32_t second, float share)
{
    return skrov_pixel_mix(first, second, (uint32_t)(CLAMP(share, 0, 1) * 256));
}

static inline uint32_t skrov_ink_fade(uint32_t ink, float strength)
{
    return (ink & ~0xFFU) | (uint32_t)((float)(ink & 0xFF) * CLAMP(strength, 0, 1));
}

/* From dark through `middle` to light, as `tone` goes from 0 to 1. */
static inline uint32_t skrov_ink_ramp(uint32_t dark, uint32_t middle, uint32_t light, float tone)
{
    return tone < 0.5F ? skrov_ink_mix(dark, middle, 2 * tone)
                       : skrov_ink_mix(middle, light, 2 * tone - 1);
}

void skrov_scenery_set_sky(SkrovScenery *scenery, uint32_t top, uint32_t middle, uint32_t bottom);

/* ---- Pixel by pixel ---- */

typedef uint32_t (*SkrovInkFunc)(float x, float y);

SkrovTexture *skrov_texture_new_shaded(int32_t width, int32_t height, SkrovInkFunc ink_at);

/* For soft things: it is worked out at every fourth pixel, and repeats both ways. */
SkrovTexture *skrov_texture_new_soft(int32_t width, int32_t height, SkrovInkFunc ink_at);

/* A range of hills or peaks that fades into haze at its foot. */
typedef struct {
    uint32_t seed;
    int32_t peaks;
    float height, sharpness; /* in pixels, and from 0 for round to 1 for jagged */
    uint32_t lit, shaded, haze;
    uint32_t cap; /* snow or fire on the highest parts; 0 for none */
} SkrovRange;

SkrovTexture *skrov_texture_new_range(const SkrovRange *range);

/* The depths of a cave: walls full of openings, one behind another, before a glow. It is opaque. */
typedef struct {
    uint32_t seed;
    uint32_t near, far, glow; /* the nearest wall, the farthest, and what shines behind them */
    float spikes;             /* how much dripstone there is; 1 is plenty */
    SkrovPoint stones;        /* across and down the nearest wall, in 256 pixels */
} SkrovCavern;

SkrovTexture *skrov_texture_new_cavern(const SkrovCavern *cavern);

/* ---- With cairo ---- */

typedef struct {
    cairo_t *cr;
    GRand *random;
    double width, height;
} SkrovPen;

typedef void (*SkrovPenFunc)(const SkrovPen *pen);

/* `seed` picks one variant of the drawing. */
SkrovTexture *skrov_texture_new_drawn(int32_t width, int32_t height, SkrovPenFunc draw,
                                      uint32_t seed);

/* A drawn texture in which what goes over an edge comes back at the other: sideways in a strip, and
 * both ways in a tile. */
SkrovTexture *skrov_texture_new_strip(int32_t width, int32_t height, SkrovPenFunc draw);
SkrovTexture *skrov_texture_new_tile(int32_t width, int32_t height, SkrovPenFunc draw);

/* Adds `count` variants. */
void skrov_scenery_draw_decorations(SkrovScenery *scenery, SkrovPlacing placing, SkrovPoint size,
                                    SkrovPenFunc draw, uint32_t count);

double skrov_pen_roll(const SkrovPen *pen, double from, double to);
void skrov_pen_use(const SkrovPen *pen, uint32_t ink);

/* Filling or stroking ends the path. */
void skrov_pen_fill(const SkrovPen *pen, uint32_t ink);
void skrov_pen_stroke(const SkrovPen *pen, uint32_t ink, double width);

void skrov_pen_disc(const SkrovPen *pen, double x, double y, double radius, uint32_t ink);
void skrov_pen_box(const SkrovPen *pen, double x, double y, double width, double height,
                   uint32_t ink);

/* A disc that fades to nothing at its edge. */
void skrov_pen_glow(const SkrovPen *pen, double x, double y, double radius, uint32_t ink);

/* A pointed shape that grows from a place, at `angle` clockwise from straight up. */
typedef struct {
    double x, y, angle, length, width;
} SkrovShoot;

/* A leaf or a blade, whose tip is bent aside by `bend` pixels. */
void skrov_pen_leaf(const SkrovPen *pen, SkrovShoot shoot, double bend, uint32_t ink);
void skrov_pen_crystal(const SkrovPen *pen, SkrovShoot shoot, uint32_t lit, uint32_t shaded);

/* A fan of crystals from the middle of the bottom edge, with their glow. */
void skrov_pen_crystals(const SkrovPen *pen, uint32_t lit, uint32_t shaded);

/* A few small ones round the middle, as they lie in rock. */
void skrov_pen_gems(const SkrovPen *pen, uint32_t lit, uint32_t shaded);
void skrov_pen_stars(const SkrovPen *pen, int32_t count, uint32_t ink);
void skrov_pen_fir(const SkrovPen *pen, uint32_t needles, uint32_t light);

/* Grass along the bottom edge. */
void skrov_pen_grass(const SkrovPen *pen, int32_t count, uint32_t dark, uint32_t light);

/* Dripstone that stands on the bottom edge, or hangs from the top one. */
void skrov_pen_dripstones(const SkrovPen *pen, bool hangs, uint32_t lit, uint32_t shaded);

/* Small dripstone all along the top edge. */
void skrov_pen_fringe(const SkrovPen *pen, int32_t count, uint32_t lit, uint32_t shaded);

/* Stones all along the bottom edge. */
void skrov_pen_rubble(const SkrovPen *pen, int32_t count, uint32_t lit, uint32_t shaded);

/* Three mushrooms with their glow. */
void skrov_pen_mushrooms(const SkrovPen *pen, uint32_t cap);

/* Adds weed, coral and bubbles for the floor under water. */
void skrov_scenery_draw_water_life(SkrovScenery *scenery);
