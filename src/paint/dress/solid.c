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
enum {
    SHADES = SKROV_DEEPEST + 2 * 128 / 4 /* for any depth and any stone */
};

/* How strongly the shade lies on rock, by find_shade(). */
static void list_shades(uint16_t strengths[SHADES + 1])
{
    for (int32_t i = 0; i <= SHADES; i++) {
        int32_t share = (i - 128 / 4 - 2 * UNIT) * 256 / (SKROV_DEEPEST - 6 * UNIT);
        share = CLAMP(share, 0, 256);
        strengths[i] = (uint16_t)(share * share * (768 - 2 * share) >> 16);
    }
}

/* Bright stones keep their light further in, so that the dark has no smooth edge. */
static inline int32_t find_shade(SkrovPixel rock, int32_t depth)
{
    return depth + 128 / 4 - (skrov_pixel_channels(rock).green - 128) / 4;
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

typedef struct {
    const SkrovDressedArea *job;
    SkrovPoint shift;
    uint16_t shades[SHADES + 1];
} Rock;

static void draw_stones(const Rock *rock, SkrovRect run)
{
    const SkrovThemeArt *art = rock->job->art;
    SkrovPixel *out = skrov_dressed_area_locate(rock->job, run.x, run.y);
    const uint8_t *depths =
        &rock->job->relief.depths[skrov_relief_locate(&rock->job->relief, run.x, run.y)];
    const SkrovPixel *row =
        skrov_texture_get_row(art->rock, (run.y + rock->shift.y) % art->rock->height);
    uint32_t alpha = skrov_pixel_channels(art->shade).alpha;
    for (int32_t done = 0, count; done < run.width; done += count) {
        int32_t x = (run.x + done + rock->shift.x) % art->rock->width;
        count = MIN(run.width - done, art->rock->width - x);
        for (int32_t i = 0; i < count; i++) {
            uint32_t strength = rock->shades[find_shade(row[x + i], depths[done + i])];
            out[done + i] =
                skrov_pixel_mix(row[x + i], art->shade, (alpha + (alpha >> 7)) * strength >> 8) |
                SKROV_BLACK;
        }
    }
    for (int32_t done = 0, count; art->glow && done < run.width; done += count) {
        int32_t x = (run.x + done + rock->shift.x) % art->glow->width;
        count = MIN(run.width - done, art->glow->width - x);
        skrov_lay_over(
            out + done,
            skrov_texture_get_row(art->glow, (run.y + rock->shift.y) % art->glow->height) + x,
            count);
    }
}

/* Pads, what they stand on, and the surface of the rock. */
static void draw_edges(const Rock *rock, SkrovRect run)
{
    const SkrovDressedArea *job = rock->job;
    const SkrovRelief *relief = &job->relief;
    int32_t rim = job->level->settings->look.rim * UNIT;
    int32_t surface = MAX(get_depth(job->art->outside.top), get_depth(job->art->inside.top));
    SkrovPixel *out = skrov_dressed_area_locate(job, run.x, run.y);
    size_t start = skrov_relief_locate(relief, run.x, run.y);
    const uint8_t *cells = &relief->cells[start];
    const uint8_t *gaps = &relief->roofs[start];
    const uint8_t *depths = &relief->depths[start];
    for (int32_t i = 0; i < run.width; i++) {
        SkrovPoint at = {run.x + i, run.y};
        /* What shows of a wall begins inside its rim. */
        int32_t depth = depths[i] - (cells[i] & SKROV_CELL_DRESSED_WALL ? rim : 0);
        if (cells[i] & SKROV_CELL_PAD)
            out[i] = draw_pad(relief, depth, at.x, at.y);
        else if (gaps[i] <= PLATFORM)
            out[i] = draw_platform(relief->cells[skrov_relief_locate(relief, at.x, at.y - gaps[i])],
                                   gaps[i], at.x);
        else if (depth < surface && depths[i] < SKROV_DEEPEST)
            out[i] = add_surface(job, out[i], at, MAX(depth, UNIT), rock->shift.x);
    }
}

void skrov_dress_solid(const SkrovDressedArea *job)
{
    SkrovRect area = job->area;
    Rock rock = {job, skrov_dressed_area_shift(job, SHIFT_ROCK)};
    list_shades(rock.shades);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const uint8_t *cells = &job->relief.cells[skrov_relief_locate(&job->relief, area.x, y)];
        for (int32_t x = 0, count; x < area.width; x += count) {
            count = skrov_cells_count_alike(cells + x, area.width - x, SKROV_CELL_SOLID);
            if (cells[x] & SKROV_CELL_SOLID) {
                draw_stones(&rock, (SkrovRect){area.x + x, y, count, 1});
                draw_edges(&rock, (SkrovRect){area.x + x, y, count, 1});
            }
        }
    }
}
