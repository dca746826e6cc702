/* The colours that mean something to the game, as 0xRRGGBBAA. */
#pragma once

#include <stdint.h>

#define PIXEL_BLACK 0x000000FFU
#define PIXEL_RED 0xFF0000FFU
#define PIXEL_GREEN 0x00FF00FFU
#define PIXEL_BLUE 0x0000FFFFU
#define PIXEL_COLOUR_KEY 0xFF00FFFFU

#define PIXEL_ALL_CHANNELS 0xFFFFFFFFU
#define PIXEL_ALPHA_CHANNEL 0x000000FFU

static inline uint32_t pixel_load(const uint8_t *rgba)
{
    return (uint32_t)rgba[0] << 24 | (uint32_t)rgba[1] << 16 | (uint32_t)rgba[2] << 8 | rgba[3];
}

static inline uint8_t pixel_alpha(uint32_t pixel)
{
    return pixel == PIXEL_COLOUR_KEY ? 0 : pixel & 0xFF;
}
