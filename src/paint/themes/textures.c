#include "drawing.h"

enum {
    SOFT_STEP = 4,
    RANGE_WIDTH = 1536,
    RANGE_FOOT = 200, /* pixels below the lowest saddle, in which it fades */
};

void skrov_scenery_set_sky(SkrovScenery *scenery, uint32_t top, uint32_t middle, uint32_t bottom)
{
    scenery->sky[scenery->sky_count++] = SKROV_RGBA(top);
    scenery->sky[scenery->sky_count++] = SKROV_RGBA(middle);
    scenery->sky[scenery->sky_count++] = SKROV_RGBA(bottom);
}

SkrovTexture *skrov_texture_new_shaded(int32_t width, int32_t height, SkrovInkFunc ink_at)
{
    SkrovTexture *texture = skrov_texture_new(width, height);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++)
            texture->pixels[y * width + x] = SKROV_RGBA(ink_at((float)x, (float)y));
    }
    return texture;
}

SkrovTexture *skrov_texture_new_soft(int32_t width, int32_t height, SkrovInkFunc ink_at)
{
    g_autoptr(SkrovTexture) coarse = skrov_texture_new(width / SOFT_STEP, height / SOFT_STEP);
    for (int32_t y = 0; y < height; y += SOFT_STEP) {
        for (int32_t x = 0; x < width; x += SOFT_STEP)
            coarse->pixels[y / SOFT_STEP * coarse->width + x / SOFT_STEP] =
                SKROV_RGBA(ink_at((float)x, (float)y));
    }
    SkrovTexture *texture = skrov_texture_new(width, height);
    for (int32_t y = 0; y < height; y++) {
        const SkrovPixel *upper = skrov_texture_get_row(coarse, y / SOFT_STEP);
        const SkrovPixel *lower =
            skrov_texture_get_row(coarse, (y / SOFT_STEP + 1) % coarse->height);
        uint32_t down = y % SOFT_STEP * 256 / SOFT_STEP;
        for (int32_t x = 0; x < width; x++) {
            int32_t left = x / SOFT_STEP;
            int32_t right = left + 1 < coarse->width ? left + 1 : 0;
            texture->pixels[y * width + x] = skrov_pixel_mix(
                skrov_pixel_mix(upper[left], lower[left], down),
                skrov_pixel_mix(upper[right], lower[right], down), x % SOFT_STEP * 256 / SOFT_STEP);
        }
    }
    return texture;
}

/* How far below the top of the picture the skyline lies. */
static float get_skyline(const SkrovRange *range, float x)
{
    SkrovNoise broad = {range->seed, {RANGE_WIDTH, 1}, {range->peaks, 1}, 2};
    SkrovNoise fine = {range->seed + 7, {RANGE_WIDTH, 1}, {range->peaks * 6, 1}, 3};
    float round = skrov_noise_get(&broad, x, 0);
    float ridge = fminf(3 * fabsf(round - 0.5F), 1);
    float rough = 0.04F + 0.14F * range->sharpness;
    return range->height * ((round + (ridge - round) * range->sharpness) * (1 - rough) +
                            rough * skrov_noise_get(&fine, x, 0));
}

SkrovTexture *skrov_texture_new_range(const SkrovRange *range)
{
    SkrovTexture *texture = skrov_texture_new(RANGE_WIDTH, (int32_t)range->height + RANGE_FOOT);
    float skyline[RANGE_WIDTH];
    for (int32_t x = 0; x < RANGE_WIDTH; x++)
        skyline[x] = get_skyline(range, (float)x);
    SkrovNoise gullies = {range->seed + 9, {RANGE_WIDTH, 512}, {48, 14}, 2};
    for (int32_t y = 0; y < texture->height; y++) {
        float haze = skrov_ease(range->height * 0.15F, (float)texture->height - 20, (float)y);
        for (int32_t x = 0; x < RANGE_WIDTH; x++) {
            float below = (float)y - skyline[x];
            if (below < 0)
                continue;
            /* A slope that rises to the right is lit. Further down only the large ones count. */
            float wander = skrov_noise_get(&gullies, (float)x, (float)y) - 0.5F;
            int32_t at = x + (int32_t)(wander * fminf(below, 50) - below / 3);
            int32_t span = 5 + (int32_t)(below * 0.45F);
            float rise = skyline[skrov_wrap(at - span, RANGE_WIDTH)] -
                         skyline[skrov_wrap(at + span, RANGE_WIDTH)];
            float lit = skrov_ease(-1, 1, rise * (range->sharpness + 0.05F) / 2);
            uint32_t ink = skrov_ink_mix(range->shaded, range->lit, lit);
            if (range->cap && (float)y < range->height * (0.3F + 0.35F * wander))
                ink = skrov_ink_mix(ink, range->cap, 0.45F + 0.4F * lit);
            texture->pixels[y * RANGE_WIDTH + x] =
                SKROV_RGBA(skrov_ink_fade(skrov_ink_mix(ink, range->haze, haze), below));
        }
    }
    return texture;
}

static SkrovTexture *new_from_surface(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    SkrovTexture *texture = skrov_texture_new(cairo_image_surface_get_width(surface),
                                              cairo_image_surface_get_height(surface));
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    for (int32_t i = 0; pixels && i < texture->width * texture->height; i++) {
        uint32_t alpha = pixels[i] >> 24;
        if (alpha > 0)
            texture->pixels[i] = skrov_pixel_new((pixels[i] >> 16 & 0xFF) * 255 / alpha,
                                                 (pixels[i] >> 8 & 0xFF) * 255 / alpha,
                                                 (pixels[i] & 0xFF) * 255 / alpha, alpha);
    }
    return texture;
}

/* Draws it again for each neighbour within `repeats`. */
static SkrovTexture *new_repeated(SkrovPoint size, SkrovPoint repeats, SkrovPenFunc draw,
                                  uint32_t seed)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
    for (int32_t y = -repeats.y; y <= repeats.y; y++) {
        for (int32_t x = -repeats.x; x <= repeats.x; x++) {
            g_autoptr(GRand) random = g_rand_new_with_seed(seed);
            SkrovPen pen = {cairo_create(surface), random, size.x, size.y};
            cairo_set_line_cap(pen.cr, CAIRO_LINE_CAP_ROUND);
            cairo_translate(pen.cr, x * size.x, y * size.y);
            draw(&pen);
            cairo_destroy(pen.cr);
        }
    }
    SkrovTexture *texture = new_from_surface(surface);
    cairo_surface_destroy(surface);
    return texture;
}

SkrovTexture *skrov_texture_new_drawn(int32_t width, int32_t height, SkrovPenFunc draw,
                                      uint32_t seed)
{
    return new_repeated((SkrovPoint){width, height}, (SkrovPoint){0, 0}, draw, seed);
}

SkrovTexture *skrov_texture_new_strip(int32_t width, int32_t height, SkrovPenFunc draw)
{
    return new_repeated((SkrovPoint){width, height}, (SkrovPoint){1, 0}, draw, width);
}

SkrovTexture *skrov_texture_new_tile(int32_t width, int32_t height, SkrovPenFunc draw)
{
    return new_repeated((SkrovPoint){width, height}, (SkrovPoint){1, 1}, draw, width);
}

void skrov_scenery_draw_decorations(SkrovScenery *scenery, SkrovPlacing placing, SkrovPoint size,
                                    SkrovPenFunc draw, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        skrov_scenery_add_decoration(
            scenery, placing,
            skrov_texture_new_drawn(size.x, size.y, draw, scenery->decoration_count));
}
