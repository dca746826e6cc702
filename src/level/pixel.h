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
#define SKROV_RED SKROV_RGBA(0xFF0000FF)
#define SKROV_GREEN SKROV_RGBA(0x00FF00FF)
#define SKROV_BLUE SKROV_RGBA(0x0000FFFF)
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

/* "#RRGGBB", or "#RRGGBBAA" unless it is opaque. */
static inline char *skrov_pixel_format(SkrovPixel pixel)
{
    uint32_t rgba = SKROV_RGBA(pixel);
    return (rgba & 0xFF) == 0xFF ? g_strdup_printf("#%06X", rgba >> 8)
                                 : g_strdup_printf("#%08X", rgba);
}

static inline bool skrov_pixel_is_pad(SkrovPixel pixel)
{
    return pixel == SKROV_GREEN || pixel == SKROV_BLUE;
}

/* A pad, a goal or the spawn. */
static inline bool skrov_pixel_is_marker(SkrovPixel pixel)
{
    return skrov_pixel_is_pad(pixel) || pixel == SKROV_RED;
}

/* The nearest colour that in a mask is solid and harmless: black would harm, and magenta would not
 * be there at all. */
static inline SkrovPixel skrov_pixel_as_harmless_solid(SkrovPixel pixel)
{
    SkrovPixel opaque = pixel | SKROV_BLACK;
    if (opaque == SKROV_BLACK)
        return SKROV_RGBA(0x010101FF);
    return opaque == SKROV_MAGENTA ? SKROV_RGBA(0xFE00FFFF) : opaque;
}

typedef enum {
    SKROV_FORM_SINGLE, /* name.png alone */
    SKROV_FORM_MASKED, /* name.png is art, name_masked.png the terrain */
} SkrovForm;

typedef enum {
    SKROV_LAYER_ART,
    SKROV_LAYER_MASK,
    SKROV_N_LAYERS,
} SkrovLayer;

static inline SkrovLayer skrov_form_last_layer(SkrovForm form)
{
    return form == SKROV_FORM_MASKED ? SKROV_LAYER_MASK : SKROV_LAYER_ART;
}

static inline const char *skrov_form_name(SkrovForm form)
{
    return form == SKROV_FORM_MASKED ? "masked" : "single";
}

/* Both layers at one place. In the single form the mask is clear. */
typedef struct {
    SkrovPixel art, mask;
} SkrovTexel;

static inline bool skrov_texel_equal(SkrovTexel a, SkrovTexel b)
{
    return a.art == b.art && a.mask == b.mask;
}

static inline SkrovCell skrov_texel_cell(SkrovTexel texel, SkrovForm form)
{
    return skrov_cell_from_pixels((const uint8_t *)&texel.art,
                                  form == SKROV_FORM_MASKED ? (const uint8_t *)&texel.mask : NULL);
}

/* The one colour that stands for a texel: the mask over the art, as the game draws it, but with
 * the markers showing through. */
static inline SkrovPixel skrov_texel_flatten(SkrovTexel texel)
{
    uint32_t cover = skrov_pixel_keyed_alpha(texel.mask);
    if (cover == 0 || skrov_pixel_is_marker(texel.art))
        return texel.art == SKROV_MAGENTA ? SKROV_CLEAR : texel.art;
    if (cover == 255)
        return texel.mask;

    SkrovChannels top = skrov_pixel_channels(texel.mask);
    SkrovChannels below = skrov_pixel_channels(texel.art);
    uint32_t shows = skrov_pixel_keyed_alpha(texel.art) * (255 - cover) / 255;
    uint32_t alpha = cover + shows;
    return skrov_pixel_new((top.red * cover + below.red * shows) / alpha,
                           (top.green * cover + below.green * shows) / alpha,
                           (top.blue * cover + below.blue * shows) / alpha, alpha);
}
