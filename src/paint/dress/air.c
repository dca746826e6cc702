#include "picture.h"

enum {
    HALO = 14 * SKROV_DEPTH_UNIT,
    BEAM = 36, /* pixels of light over a pad */
    DUSK = 26, /* what is left of a dark backdrop, out of 256 */
    SHIFT_TRIM = 20,
    BORDER = 12, /* a wall this thin along the top of a level stands for open sky */
};

static SkrovPixel get_sky(const SkrovDressedArea *job, int32_t y)
{
    const SkrovThemeArt *art = job->art;
    int32_t place = (int32_t)((int64_t)y * (art->sky_count - 1) * 256 / job->level->height);
    return skrov_pixel_mix(art->sky[place / 256],
                           art->sky[MIN(place / 256 + 1, art->sky_count - 1)], place % 256) |
           SKROV_BLACK;
}

static void draw_layer(const SkrovDressedArea *job, int32_t index, SkrovRect run, SkrovPixel *out)
{
    const SkrovBackdropLayer *layer = &job->art->layers[index];
    const SkrovTexture *picture = layer->picture;
    SkrovPoint shift = skrov_dressed_area_shift(job, index);
    int32_t y = layer->is_tiled ? skrov_wrap(run.y + shift.y, picture->height)
                                : MIN(run.y - (int32_t)(layer->top * (float)job->level->height),
                                      picture->height - 1);
    if (y < 0)
        return;
    const SkrovPixel *row = skrov_texture_get_row(picture, y);
    for (int32_t done = 0, count; done < run.width; done += count) {
        int32_t x = skrov_wrap(run.x + done + shift.x, picture->width);
        count = MIN(run.width - done, picture->width - x);
        for (int32_t i = 0; i < count; i++)
            out[done + i] = skrov_pixel_over(out[done + i], row[x + i], 256);
    }
}

static SkrovPixel add_beam(SkrovPixel colour, uint8_t pad, int32_t gap)
{
    int32_t rest = MAX(BEAM - gap, 0);
    return skrov_pixel_mix(colour, skrov_pad_get_light(pad), 130 * rest * rest / (BEAM * BEAM));
}

static SkrovPixel add_trims(const SkrovDressedArea *job, SkrovPixel colour, SkrovPoint at,
                            int32_t shift)
{
    const SkrovRelief *relief = &job->relief;
    size_t i = skrov_relief_locate(relief, at.x, at.y);
    const SkrovTexture *drips = job->art->drips;
    const SkrovTexture *tufts = job->art->tufts;
    int32_t roof = relief->roofs[i];
    int32_t floor = relief->floors[i];
    SkrovPixel drip = drips && roof <= drips->height && at.y - roof >= BORDER
                          ? skrov_texture_get(drips, at.x + shift, roof - 1)
                          : SKROV_CLEAR;
    if (drip & SKROV_BLACK)
        colour = skrov_pixel_over(
            colour, drip, skrov_weigh_slope(skrov_relief_get_normal(relief, at.x, at.y - roof).y));
    if (floor == SKROV_NO_GAP)
        return colour;
    uint8_t ground = relief->cells[skrov_relief_locate(relief, at.x, at.y + floor)];
    if (ground & SKROV_CELL_PAD)
        return add_beam(colour, ground, floor);
    SkrovPixel tuft = tufts && floor <= tufts->height
                          ? skrov_texture_get(tufts, at.x + shift, -floor)
                          : SKROV_CLEAR;
    if (!(tuft & SKROV_BLACK))
        return colour;
    return skrov_pixel_over(
        colour, tuft, skrov_weigh_slope(-skrov_relief_get_normal(relief, at.x, at.y + floor).y));
}

static void draw_run(const SkrovDressedArea *job, SkrovRect run, int32_t shift)
{
    SkrovPixel *out = skrov_dressed_area_locate(job, run.x, run.y);
    SkrovPixel sky = get_sky(job, run.y);
    for (int32_t i = 0; i < run.width; i++)
        out[i] = sky;
    for (int32_t layer = 0; layer < job->art->layer_count; layer++)
        draw_layer(job, layer, run, out);
    for (int32_t i = 0; job->level->settings->look.is_dark && i < run.width; i++)
        out[i] = skrov_pixel_mix(SKROV_BLACK, out[i], DUSK);

    const uint8_t *depths = &job->relief.depths[skrov_relief_locate(&job->relief, run.x, run.y)];
    for (int32_t i = 0; i < run.width; i++) {
        int32_t near = HALO - depths[i];
        if (near > 0 && !job->level->settings->look.is_dark)
            out[i] = skrov_pixel_over(out[i], job->art->halo, 256 * near * near / (HALO * HALO));
        if (depths[i] <= SKROV_MAX_TRIM_HEIGHT * SKROV_DEPTH_UNIT)
            out[i] = add_trims(job, out[i], (SkrovPoint){run.x + i, run.y}, shift);
    }
}

void skrov_dress_air(const SkrovDressedArea *job)
{
    SkrovRect area = job->area;
    int32_t shift = skrov_dressed_area_shift(job, SHIFT_TRIM).x;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const uint8_t *cells = &job->relief.cells[skrov_relief_locate(&job->relief, area.x, y)];
        for (int32_t x = 0, end = 0; x < area.width; x = end + 1) {
            for (end = x; end < area.width && !(cells[end] & SKROV_CELL_SOLID);)
                end++;
            if (end > x)
                draw_run(job, (SkrovRect){area.x + x, y, end - x, 1}, shift);
        }
    }
}
