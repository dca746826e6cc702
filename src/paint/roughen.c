/* A rough edge is the shape looked at through a gentle warp. A warp tears nothing off, so it
 * leaves no loose specks to snag a ship. */
#include "raster.h"

#include <math.h>

/* From -1 to 1, and always the same for a place. */
static SkrovVector lattice(uint32_t x, uint32_t y)
{
    uint32_t hash = x * 0x9E3779B1 ^ y * 0x85EBCA77;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6D;
    hash = (hash ^ hash >> 13) * 0x297A2D39;
    hash ^= hash >> 16;
    return (SkrovVector){(float)(hash & 0xFFFF) / 0x7FFF - 1, (float)(hash >> 16) / 0x7FFF - 1};
}

static SkrovVector mix(SkrovVector a, SkrovVector b, float part)
{
    return (SkrovVector){a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part};
}

static SkrovVector noise(int32_t x, int32_t y, int32_t period)
{
    uint32_t column = x / period + period;
    uint32_t row = y / period;
    float across = (float)(x % period) / (float)period;
    return mix(mix(lattice(column, row), lattice(column + 1, row), across),
               mix(lattice(column, row + 1), lattice(column + 1, row + 1), across),
               (float)(y % period) / (float)period);
}

static bool is_rough_pixel(const SkrovStencil *stencil, int32_t x, int32_t y, int32_t depth)
{
    SkrovPoint size = skrov_stencil_get_size(stencil);
    SkrovVector shift = mix(noise(x, y, 3 * depth + 3), noise(x, y, depth + 3), 0.25F);
    int32_t from_x = x + (int32_t)lrintf(shift.x * (float)depth);
    int32_t from_y = y + (int32_t)lrintf(shift.y * (float)depth);
    /* Clamped, so that a wall does not peel off the level's edge. */
    return skrov_stencil_contains(stencil, CLAMP(from_x, 0, size.x - 1),
                                  CLAMP(from_y, 0, size.y - 1));
}

static void roughen_part(SkrovStencil *rough, const SkrovStencil *stencil, SkrovRect part,
                         int32_t depth)
{
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        uint64_t bits = 0;
        for (int32_t i = 0; i < part.width; i++)
            bits |= (uint64_t)is_rough_pixel(stencil, part.x + i, y, depth) << i;
        skrov_stencil_add_bits(rough, part.x, y, bits);
    }
}

SkrovStencil *skrov_raster_roughen(const SkrovStencil *stencil, int32_t depth)
{
    SkrovPoint size = skrov_stencil_get_size(stencil);
    SkrovStencil *rough = skrov_stencil_new(size);
    SkrovRect level = {0, 0, size.x, size.y};
    SkrovRect area =
        skrov_rect_intersect(skrov_rect_grow(skrov_stencil_get_bounds(stencil), depth), level);
    for (int32_t top = area.y & ~63; top < area.y + area.height; top += SKROV_TILE_SIZE) {
        for (int32_t left = area.x & ~63; left < area.x + area.width; left += SKROV_TILE_SIZE) {
            SkrovRect part = skrov_rect_intersect(
                area, (SkrovRect){left, top, SKROV_TILE_SIZE, SKROV_TILE_SIZE});
            SkrovCover around = skrov_stencil_get_cover(
                stencil, skrov_rect_intersect(skrov_rect_grow(part, depth), level));
            if (around == SKROV_COVER_ALL)
                skrov_stencil_add_rect(rough, part);
            else if (around == SKROV_COVER_SOME)
                roughen_part(rough, stencil, part, depth);
        }
    }
    return rough;
}
