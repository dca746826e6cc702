/* The standard colours: those of SpaceRace, and of any level that names no game. Unlike a profile's
 * kinds they are read from both images of the masked form. See docs/rules.md. */
#pragma once

#include "level/pixels/pixel.h"

#define SKROV_RED SKROV_RGBA(0xFF0000FF)
#define SKROV_GREEN SKROV_RGBA(0x00FF00FF)
#define SKROV_BLUE SKROV_RGBA(0x0000FFFF)

/* The numbers of their kinds. */
enum {
    SKROV_KIND_WALL = 1,
    SKROV_KIND_PAD,
    SKROV_KIND_GOAL,
    SKROV_KIND_SPAWN,
    SKROV_KIND_SOLID, /* but harmless; only in the masked form */
};

static inline bool skrov_pixel_is_pad(SkrovPixel pixel)
{
    return pixel == SKROV_GREEN || pixel == SKROV_BLUE;
}

/* A pad, a goal or the spawn. */
static inline bool skrov_pixel_is_marker(SkrovPixel pixel)
{
    return skrov_pixel_is_pad(pixel) || pixel == SKROV_RED;
}

/* The pixel, or for a marker a darker one, which neither a designer nor a check takes for it. */
static inline SkrovPixel skrov_pixel_without_marker(SkrovPixel pixel)
{
    return skrov_pixel_is_marker(pixel) ? pixel & SKROV_RGBA(0xA0A0A0FF) : pixel;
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

/* A dressed wall is black only along its rim. Its inside has this alpha in the mask, over the same
 * colour in the art. So it looks opaque, and is known as wall wherever its pixels go. */
enum {
    SKROV_WALL_INSIDE_ALPHA = 254
};

static inline SkrovPixel skrov_pixel_as_wall_inside(SkrovPixel pixel)
{
    return (pixel & ~SKROV_BLACK) | SKROV_RGBA(SKROV_WALL_INSIDE_ALPHA);
}

/* Only in a dressed level. */
static inline bool skrov_texel_is_wall_inside(SkrovTexel texel)
{
    return skrov_pixel_channels(texel.mask).alpha == SKROV_WALL_INSIDE_ALPHA &&
           !skrov_pixel_is_pad(texel.art);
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
