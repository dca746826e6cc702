#pragma once

#include "physics/skrov-physics.h"

#include <glib.h>

/* Straight alpha, with the bytes R, G, B, A in memory, as libpng and the physics want them. */
typedef uint32_t SkrovPixel;

/* Turns 0xRRGGBBAA into a pixel, and back. */
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define SKROV_RGBA(hex) ((SkrovPixel)__builtin_bswap32(hex))
#else
#define SKROV_RGBA(hex) ((SkrovPixel)(hex))
#endif

#define SKROV_CLEAR SKROV_RGBA(0x00000000)
#define SKROV_BLACK SKROV_RGBA(0x000000FF)
#define SKROV_WHITE SKROV_RGBA(0xFFFFFFFF)
#define SKROV_SKY SKROV_RGBA(0xBFD9EEFF) /* behind a level that has no art yet */
#define SKROV_MAGENTA SKROV_RGBA(0xFF00FFFF)

typedef struct {
    uint8_t red, green, blue, alpha;
} SkrovChannels;

static inline SkrovChannels skrov_pixel_channels(SkrovPixel pixel)
{
    uint32_t hex = SKROV_RGBA(pixel);
    return (SkrovChannels){hex >> 24, hex >> 16 & 0xFF, hex >> 8 & 0xFF, hex & 0xFF};
}

static inline SkrovPixel skrov_pixel_new(uint32_t red, uint32_t green, uint32_t blue,
                                         uint32_t alpha)
{
    return SKROV_RGBA(red << 24 | green << 16 | blue << 8 | alpha);
}

/* The alpha that the game sees: magenta is its colour key. */
static inline uint8_t skrov_pixel_keyed_alpha(SkrovPixel pixel)
{
    return pixel == SKROV_MAGENTA ? 0 : skrov_pixel_channels(pixel).alpha;
}

/* Rec. 601 luma, over a ground that shows where the pixel is transparent. */
static inline uint32_t skrov_pixel_brightness(SkrovPixel pixel, uint32_t ground)
{
    SkrovChannels c = skrov_pixel_channels(pixel);
    uint32_t luma = (299 * c.red + 587 * c.green + 114 * c.blue + 500) / 1000;
    uint32_t alpha = skrov_pixel_keyed_alpha(pixel);
    return (luma * alpha + ground * (255 - alpha) + 127) / 255;
}

/* `share` is that of `top`, out of 256. */
static inline SkrovPixel skrov_pixel_mix(SkrovPixel below, SkrovPixel top, uint32_t share)
{
    const uint32_t lanes = 0x00FF00FF;
    uint32_t even = (top & lanes) * share + (below & lanes) * (256 - share);
    uint32_t odd = (top >> 8 & lanes) * share + (below >> 8 & lanes) * (256 - share);
    return (even >> 8 & lanes) | (odd & ~lanes);
}

/* Lays `top` over an opaque pixel, at `strength` out of 256 of its own alpha. */
static inline SkrovPixel skrov_pixel_over(SkrovPixel below, SkrovPixel top, uint32_t strength)
{
    uint32_t alpha = skrov_pixel_channels(top).alpha;
    return skrov_pixel_mix(below, top, (alpha + (alpha >> 7)) * strength >> 8) | SKROV_BLACK;
}

/* "#RRGGBB", or "#RRGGBBAA" unless it is opaque. */
static inline char *skrov_pixel_format(SkrovPixel pixel)
{
    uint32_t rgba = SKROV_RGBA(pixel);
    return (rgba & 0xFF) == 0xFF ? g_strdup_printf("#%06X", rgba >> 8)
                                 : g_strdup_printf("#%08X", rgba);
}

/* Reads "RRGGBB", "#RRGGBB" or "transparent". */
bool skrov_pixel_parse(const char *text, SkrovPixel *pixel);

/* The largest difference in any channel. */
static inline int32_t skrov_pixel_distance(SkrovPixel first, SkrovPixel second)
{
    SkrovChannels a = skrov_pixel_channels(first);
    SkrovChannels b = skrov_pixel_channels(second);
    return MAX(MAX(ABS(a.red - b.red), ABS(a.green - b.green)),
               MAX(ABS(a.blue - b.blue), ABS(a.alpha - b.alpha)));
}

typedef enum {
    SKROV_FORM_SINGLE, /* one image, which is both the picture and the terrain */
    SKROV_FORM_MASKED, /* the art, and the terrain in a second image: the mask */
} SkrovForm;

typedef enum {
    SKROV_LAYER_ART,
    SKROV_LAYER_MASK,
    SKROV_N_LAYERS,
} SkrovLayer;

/* A form's last layer, which is the one that holds the terrain. */
static inline SkrovLayer skrov_form_last_layer(SkrovForm form)
{
    return form == SKROV_FORM_MASKED ? SKROV_LAYER_MASK : SKROV_LAYER_ART;
}

static inline const char *skrov_form_name(SkrovForm form)
{
    return form == SKROV_FORM_MASKED ? "masked" : "single";
}

enum {
    SKROV_BY_HAND = 1 /* the designer painted it, so the theme leaves it alone */
};

/* The art and the mask at one place. In the single form the mask is clear. */
typedef struct {
    SkrovPixel art, mask;
    /* By layer, the pixel's entry in its image's palette. Unless the game reads the indices, this
     * only tells entries of one colour apart, and is 0 for the first of them. The art of a level
     * with a look has no palette, and its index is 0 or SKROV_BY_HAND. */
    uint16_t indices[SKROV_N_LAYERS];
} SkrovTexel;

static inline bool skrov_texel_equal(SkrovTexel a, SkrovTexel b)
{
    return a.art == b.art && a.mask == b.mask && a.indices[0] == b.indices[0] &&
           a.indices[1] == b.indices[1];
}

static inline SkrovPixel skrov_texel_get(SkrovTexel texel, SkrovLayer layer)
{
    return layer == SKROV_LAYER_ART ? texel.art : texel.mask;
}

static inline void skrov_texel_set(SkrovTexel *texel, SkrovLayer layer, SkrovPixel pixel,
                                   uint8_t index)
{
    *(layer == SKROV_LAYER_ART ? &texel->art : &texel->mask) = pixel;
    texel->indices[layer] = index;
}

/* `after`, with the index of `before` in each layer whose colour stays, and none in the others. */
static inline SkrovTexel skrov_texel_keep_indices(SkrovTexel before, SkrovTexel after)
{
    after.indices[SKROV_LAYER_ART] = after.art == before.art ? before.indices[SKROV_LAYER_ART] : 0;
    after.indices[SKROV_LAYER_MASK] =
        after.mask == before.mask ? before.indices[SKROV_LAYER_MASK] : 0;
    return after;
}
