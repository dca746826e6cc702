#include "picture.h"

enum {
    HALO = 14 * SKROV_DEPTH_UNIT,
    BEAM = 36, /* pixels of light over a pad */
    DUSK = 26, /* what is left of a dark backdrop, out of 256 */
    SHIFT_TRIM = 20,
    LONGEST_RUN = 128,
    BORDER = 12, /* a wall this thin along the top of a level stands for open sky */
};

/* One scenery, as it is drawn in one place. */
typedef struct {
    const SkrovScenery *scenery;
    bool has_trims; /* nothing that grows in air stands under water */
    SkrovPoint shifts[SKROV_MAX_BACKDROP_LAYERS];
    int32_t trim_shift;
} Backdrop;

static SkrovPixel get_sky(const SkrovDressedArea *job, const SkrovScenery *scenery, int32_t y)
{
    if (scenery->sky_count == 0)
        return SKROV_BLACK;
    int32_t place = (int32_t)((int64_t)y * (scenery->sky_count - 1) * 256 / job->level->height);
    return skrov_pixel_mix(scenery->sky[place / 256],
                           scenery->sky[MIN(place / 256 + 1, scenery->sky_count - 1)],
                           place % 256) |
           SKROV_BLACK;
}

static void draw_layer(const SkrovDressedArea *job, const Backdrop *backdrop, int32_t index,
                       SkrovRect run, SkrovPixel *out)
{
    const SkrovBackdropLayer *layer = &backdrop->scenery->layers[index];
    const SkrovTexture *picture = layer->picture;
    SkrovPoint shift = backdrop->shifts[index];
    int32_t y = layer->is_tiled ? skrov_wrap(run.y + shift.y, picture->height)
                                : MIN(run.y - (int32_t)(layer->top * (float)job->level->height),
                                      picture->height - 1);
    if (y < 0)
        return;
    const SkrovPixel *row = skrov_texture_get_row(picture, y);
    for (int32_t done = 0, count; done < run.width; done += count) {
        int32_t x = skrov_wrap(run.x + done + shift.x, picture->width);
        count = MIN(run.width - done, picture->width - x);
        skrov_lay_over(out + done, row + x, count);
    }
}

static SkrovPixel add_beam(SkrovPixel colour, uint8_t pad, int32_t gap)
{
    int32_t rest = MAX(BEAM - gap, 0);
    return skrov_pixel_mix(colour, skrov_pad_get_light(pad), 130 * rest * rest / (BEAM * BEAM));
}

static SkrovPixel add_trims(const SkrovDressedArea *job, const Backdrop *backdrop,
                            SkrovPixel colour, SkrovPoint at)
{
    const SkrovRelief *relief = &job->relief;
    size_t i = skrov_relief_locate(relief, at.x, at.y);
    const SkrovTexture *drips = backdrop->has_trims ? backdrop->scenery->drips : NULL;
    const SkrovTexture *tufts = backdrop->has_trims ? backdrop->scenery->tufts : NULL;
    int32_t shift = backdrop->trim_shift;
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

static void draw_backdrop(const SkrovDressedArea *job, const Backdrop *backdrop, SkrovRect run,
                          SkrovPixel *out)
{
    const SkrovScenery *scenery = backdrop->scenery;
    bool is_dark = job->level->settings->look.is_dark;
    SkrovPixel sky = get_sky(job, scenery, run.y);
    for (int32_t i = 0; i < run.width; i++)
        out[i] = sky;
    for (int32_t layer = 0; layer < scenery->layer_count; layer++)
        draw_layer(job, backdrop, layer, run, out);
    for (int32_t i = 0; is_dark && i < run.width; i++)
        out[i] = skrov_pixel_mix(SKROV_BLACK, out[i], DUSK);

    size_t start = skrov_relief_locate(&job->relief, run.x, run.y);
    const uint8_t *depths = &job->relief.depths[start];
    const uint8_t *roofs = &job->relief.roofs[start];
    const uint8_t *floors = &job->relief.floors[start];
    uint8_t nearest = SKROV_DEEPEST;
    for (int32_t i = 0; i < run.width; i++)
        nearest = MIN(nearest, depths[i]);
    for (int32_t i = 0; nearest < SKROV_DEEPEST && i < run.width; i++) {
        int32_t near = HALO - depths[i];
        if (near > 0 && !is_dark)
            out[i] = skrov_pixel_over(out[i], scenery->halo, 256 * near * near / (HALO * HALO));
        if ((roofs[i] & floors[i]) != SKROV_NO_GAP)
            out[i] = add_trims(job, backdrop, out[i], (SkrovPoint){run.x + i, run.y});
    }
}

static void draw_dry_run(const SkrovDressedArea *job, const Backdrop *outside,
                         const Backdrop *inside, SkrovRect run)
{
    SkrovPixel *out = skrov_dressed_area_locate(job, run.x, run.y);
    uint16_t shares[LONGEST_RUN];
    int32_t share = skrov_shelter_read_run(&job->shelter, run, shares);
    draw_backdrop(job, share == SKROV_INDOORS ? inside : outside, run, out);
    if (share == 0 || share == SKROV_INDOORS)
        return;
    SkrovPixel indoors[LONGEST_RUN];
    draw_backdrop(job, inside, run, indoors);
    for (int32_t i = 0; i < run.width; i++)
        out[i] = skrov_pixel_mix(out[i], indoors[i], share < 0 ? shares[i] : (uint32_t)share);
}

static Backdrop new_backdrop(const SkrovDressedArea *job, const SkrovScenery *scenery,
                             bool has_trims)
{
    Backdrop backdrop = {scenery, has_trims,
                         .trim_shift = skrov_dressed_area_shift(job, SHIFT_TRIM).x};
    for (int32_t layer = 0; layer < scenery->layer_count; layer++)
        backdrop.shifts[layer] = skrov_dressed_area_shift(job, layer);
    return backdrop;
}

void skrov_dress_air(const SkrovDressedArea *job)
{
    const uint8_t media = SKROV_CELL_SOLID | SKROV_CELL_LIQUID;
    SkrovRect area = job->area;
    Backdrop outside = new_backdrop(job, &job->art->outside, true);
    Backdrop inside = new_backdrop(job, &job->art->inside, true);
    Backdrop submerged = new_backdrop(job, &job->art->inside, false);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const uint8_t *cells = &job->relief.cells[skrov_relief_locate(&job->relief, area.x, y)];
        for (int32_t x = 0, end = 0; x < area.width; x = end) {
            uint8_t medium = cells[x] & media;
            /* Short runs mostly lie all inside or all outside, and need only the one backdrop. */
            end = x + skrov_cells_count_alike(cells + x, MIN(area.width - x, LONGEST_RUN), media);
            SkrovRect run = {area.x + x, y, end - x, 1};
            if (medium == SKROV_CELL_LIQUID)
                draw_backdrop(job, &submerged, run, skrov_dressed_area_locate(job, run.x, y));
            else if (!medium)
                draw_dry_run(job, &outside, &inside, run);
        }
    }
}
