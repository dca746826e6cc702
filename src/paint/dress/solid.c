#include "picture.h"

enum {
    UNIT = SKROV_DEPTH_UNIT,
    BEVEL = 7 * UNIT,
    PLATFORM = 6, /* pixels of striped beam under a pad */
    SHIFT_ROCK = 21,
};

/* A row of crosses, which follows the pad's top so that a thin pad shows them whole. */
static bool is_on_cross(const SkrovRelief *relief, int32_t x, int32_t y)
{
    const int32_t middle = 3;
    const int32_t arm = 2;
    int32_t row = 0;
    while (row <= middle + arm && y - row > relief->window.y &&
           (relief->cells[skrov_relief_locate(relief, x, y - row - 1)] & SKROV_CELL_PAD))
        row++;
    int32_t across = ABS(x % 8 - 4);
    int32_t down = ABS(row - middle);
    return across * down == 0 && across + down <= arm;
}

/* A goal is chequered like a finishing flag, a fuel pad has warning stripes, a repair pad has
 * crosses, and a launch pad has arrows. */
static SkrovPixel draw_pad(const SkrovRelief *relief, int32_t depth, int32_t x, int32_t y)
{
    uint8_t cell = relief->cells[skrov_relief_locate(relief, x, y)];
    SkrovPixel light = skrov_pad_get_light(cell);
    if (depth <= UNIT)
        return skrov_pixel_mix(light, SKROV_WHITE, 70);
    if (cell & SKROV_CELL_GOAL)
        return (x / 4 + y / 4) % 2 ? SKROV_PAD_WHITE : SKROV_DARK_METAL;
    if (cell & SKROV_CELL_REFUELS)
        return (x + y) % 10 < 3 ? SKROV_DARK_METAL : light;
    if (cell & SKROV_CELL_REPAIRS)
        return is_on_cross(relief, x, y) ? SKROV_PAD_WHITE
                                         : skrov_pixel_mix(light, SKROV_BLACK, 50);
    return (ABS(x % 12 - 6) - y % 6 + 6) % 6 < 3 ? SKROV_RGBA(0x35C97AFF) : SKROV_RGBA(0x174A38FF);
}

static SkrovPixel draw_platform(uint8_t pad, int32_t gap, int32_t x)
{
    if (gap == 1 || gap == PLATFORM)
        return SKROV_DARK_METAL;
    return (x + gap) / 5 % 2 ? skrov_pixel_mix(skrov_pad_get_light(pad), SKROV_DARK_METAL, 50)
                             : SKROV_RGBA(0x444B5EFF);
}

/* Bright stones keep their light further in, so that the dark has no smooth edge. */
static SkrovPixel add_shade(const SkrovThemeArt *art, SkrovPixel rock, int32_t depth)
{
    int32_t share = (depth - 2 * UNIT - (skrov_pixel_channels(rock).green - 128) / 4) * 256 /
                    (SKROV_DEEPEST - 6 * UNIT);
    share = CLAMP(share, 0, 256);
    return skrov_pixel_over(rock, art->shade, share * share * (768 - 2 * share) >> 16);
}

/* `cover` is how much of the strip the slope lets show. */
static SkrovPixel add_top(const SkrovThemeArt *art, const SkrovTexture *top, SkrovPixel colour,
                          SkrovPoint place, int32_t cover)
{
    int32_t depth = place.y;
    int32_t row = top && cover > 0 ? MAX(depth - UNIT, 0) * 256 / (UNIT * cover) : INT32_MAX;
    if (top && row < top->height)
        return skrov_pixel_over(colour, skrov_texture_get(top, place.x, row), MIN(4 * cover, 256));
    return depth <= UNIT ? skrov_pixel_mix(colour, art->shade | SKROV_BLACK, 190) : colour;
}

/* That of the air beyond the nearest surface. Ground under water counts as indoors. */
static int32_t find_shelter(const SkrovDressedArea *job, SkrovPoint at, SkrovPoint normal)
{
    const SkrovRelief *relief = &job->relief;
    SkrovRect window = relief->window;
    int32_t far = MIN(relief->depths[skrov_relief_locate(relief, at.x, at.y)] / UNIT + 2,
                      SKROV_DRESS_REACH - SKROV_SHELTER_REACH);
    int32_t x = CLAMP(at.x + normal.x * far / 256, window.x, window.x + window.width - 1);
    int32_t y = CLAMP(at.y + normal.y * far / 256, window.y, window.y + window.height - 1);
    return relief->cells[skrov_relief_locate(relief, x, y)] & SKROV_CELL_LIQUID
               ? SKROV_INDOORS
               : skrov_shelter_get(&job->shelter, x, y);
}

/* The light comes from above and a little from the left. */
static SkrovPixel add_surface(const SkrovDressedArea *job, SkrovPixel colour, SkrovPoint at,
                              int32_t depth, int32_t shift)
{
    const SkrovThemeArt *art = job->art;
    SkrovPoint normal = skrov_relief_get_normal(&job->relief, at.x, at.y);
    int32_t lit = (-normal.x * 2 - normal.y * 3) / 4 + 70;
    int32_t near = MAX(BEVEL - depth, 0) * 256 / BEVEL;
    colour = skrov_pixel_over(colour, lit > 0 ? art->light : art->shade,
                              MIN(ABS(lit), 256) * near / 256);

    SkrovPoint place = {at.x + shift, depth};
    int32_t cover = skrov_weigh_slope(-normal.y);
    int32_t share = cover > 0 ? find_shelter(job, at, normal) : 0;
    SkrovPixel outside =
        share < SKROV_INDOORS ? add_top(art, art->outside.top, colour, place, cover) : colour;
    return share > 0 ? skrov_pixel_mix(outside, add_top(art, art->inside.top, colour, place, cover),
                                       share)
                     : outside;
}

static int32_t get_depth(const SkrovTexture *top)
{
    return MAX(top ? top->height * UNIT : 0, BEVEL);
}

void skrov_dress_solid(const SkrovDressedArea *job)
{
    const SkrovThemeArt *art = job->art;
    const SkrovRelief *relief = &job->relief;
    SkrovRect area = job->area;
    SkrovPoint shift = skrov_dressed_area_shift(job, SHIFT_ROCK);
    int32_t rim = job->level->settings->look.rim * UNIT;
    int32_t surface = MAX(get_depth(art->outside.top), get_depth(art->inside.top));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const SkrovPixel *rock =
            skrov_texture_get_row(art->rock, (y + shift.y) % art->rock->height);
        const SkrovPixel *glow =
            art->glow ? skrov_texture_get_row(art->glow, (y + shift.y) % art->glow->height) : NULL;
        SkrovPixel *out = skrov_dressed_area_locate(job, area.x, y);
        size_t i = skrov_relief_locate(relief, area.x, y);
        for (int32_t x = area.x; x < area.x + area.width; x++, i++, out++) {
            uint8_t cell = relief->cells[i];
            int32_t gap = relief->roofs[i];
            /* What shows of a wall begins inside its rim. */
            int32_t depth = relief->depths[i] - (cell & SKROV_CELL_DRESSED_WALL ? rim : 0);
            if (cell & SKROV_CELL_PAD) {
                *out = draw_pad(relief, depth, x, y);
            } else if ((cell & SKROV_CELL_SOLID) && gap <= PLATFORM) {
                *out =
                    draw_platform(relief->cells[skrov_relief_locate(relief, x, y - gap)], gap, x);
            } else if (cell & SKROV_CELL_SOLID) {
                bool is_deep = relief->depths[i] == SKROV_DEEPEST;
                *out = add_shade(art, rock[(x + shift.x) % art->rock->width] | SKROV_BLACK,
                                 relief->depths[i]);
                if (glow)
                    *out = skrov_pixel_over(*out, glow[(x + shift.x) % art->glow->width], 256);
                if (depth < surface && !is_deep)
                    *out = add_surface(job, *out, (SkrovPoint){x, y}, MAX(depth, UNIT), shift.x);
            }
        }
    }
}
