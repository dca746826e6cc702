/* Where flights come to harm. The pilots together weigh as much as each group of people. */
#include "render/drawing.h"

#include <float.h>
#include <math.h>

enum {
    BLOT_PIXELS = 24, /* the radius of one mishap's blot, in the level */
    LEAST_BLOT = 12,  /* and on the screen */
    BLOT_CELLS = 6,
    RAMP_STEPS = 128,
};

/* The warmth at a blot's outline: a little less than one crash among all the pilots' tries. */
#define OUTLINED 0.16F

#define LITTLE_HARM 0x6A24B4FFU
#define MUCH_HARM 0xFFF7B0FFU

/* A coarse grid over the view, with a margin of one blot. It moves with the level, so that the
 * outlines keep their shape as the view scrolls. */
typedef struct {
    double cell;
    SkrovPlace corner; /* on the screen */
    int32_t columns, rows;
    float *harm;
} Grid;

/* A pilot gives up only where it is stuck, but people stop wherever they like. */
static void add_runs(Grid *grid, const SkrovDrawing *drawing, const GPtrArray *runs, bool by_people)
{
    for (guint i = 0; i < runs->len; i++) {
        const GArray *mishaps = ((const SkrovRun *)runs->pdata[i])->mishaps;
        for (guint j = 0; j < mishaps->len; j++) {
            const SkrovMishap *mishap = &g_array_index(mishaps, SkrovMishap, j);
            if (by_people && mishap->cause == SKROV_CAUSE_STUCK)
                continue;
            SkrovPlace at = skrov_draw_place(drawing, mishap->position);
            double x = (at.x - grid->corner.x) / grid->cell;
            double y = (at.y - grid->corner.y) / grid->cell;
            float weight = mishap->final ? 1 : CLAMP(mishap->damage / 100, 0.05F, 1);
            if (x >= 0 && y >= 0 && x < grid->columns && y < grid->rows)
                grid->harm[(size_t)y * grid->columns + (size_t)x] += weight / (float)runs->len;
        }
    }
}

static void add_blot(const Grid *grid, float *heat, SkrovPoint at, float harm)
{
    for (int32_t y = MAX(at.y - BLOT_CELLS, 0); y < MIN(at.y + BLOT_CELLS, grid->rows); y++) {
        for (int32_t x = MAX(at.x - BLOT_CELLS, 0); x < MIN(at.x + BLOT_CELLS, grid->columns);
             x++) {
            int32_t squared = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
            float near = fmaxf(1 - (float)squared / (BLOT_CELLS * BLOT_CELLS), 0);
            heat[y * grid->columns + x] += harm * near * near;
        }
    }
}

/* Turns the harm into warmth, which is 1 where a twentieth of the flights end. */
static float *spread_harm(const Grid *grid)
{
    const float hottest = 0.05F;
    int32_t count = grid->columns * grid->rows;
    float *warmth = g_new0(float, count);
    for (int32_t i = 0; i < count; i++) {
        if (grid->harm[i] > 0)
            add_blot(grid, warmth, (SkrovPoint){i % grid->columns, i / grid->columns},
                     grid->harm[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        if (warmth[i] > 0)
            warmth[i] = sqrtf(warmth[i] / hottest);
    }
    return warmth;
}

/* It grows lighter all the way, so it needs no sense of hue. Its cool end only dims the ground,
 * which keeps the walls in sight. */
static SkrovColour get_ramp_colour(float warmth)
{
    static const SkrovColour stops[] = {0x20104CFF, LITTLE_HARM, 0xE0408CFF, 0xFFA83CFF, MUCH_HARM};
    const size_t last = G_N_ELEMENTS(stops) - 1;
    float place = warmth * (float)last;
    size_t stop = MIN((size_t)place, last - 1);
    uint32_t rgb = skrov_rgb_blend(stops[stop] >> 8, stops[stop + 1] >> 8,
                                   (uint32_t)((place - (float)stop) * 255));
    float opacity = MIN(warmth / OUTLINED * 0.55F, MIN(0.52F + 0.55F * warmth, 0.92F));
    return skrov_colour_fade(rgb << 8 | 0xFF, opacity);
}

typedef struct {
    const SkrovDrawing *drawing;
    const Grid *grid;
    float opacity;
    SkrovColour ramp[RAMP_STEPS + 1];
} Painting;

static uint32_t blend(uint32_t below, SkrovColour colour, float opacity)
{
    return skrov_rgb_blend(below, colour >> 8, (uint32_t)(opacity * 255));
}

/* A light line round a dark one, so that one of the two shows on any ground. `inside` is how far
 * within the blot the pixel lies, in units of the screen. */
static uint32_t add_outline(uint32_t rgb, float inside, float opacity)
{
    const float reach = 2; /* the width of either line, and half a unit to smooth it */
    if (fabsf(inside) >= reach)
        return rgb;
    float light = MIN(inside + reach, 0.5F - inside);
    float dark = MIN(inside + 0.5F, reach - inside);
    rgb = blend(rgb, SKROV_COLOUR_WHITE, CLAMP(light, 0, 1) * opacity);
    return blend(rgb, SKROV_COLOUR_DARK, CLAMP(dark, 0, 1) * opacity);
}

/* The device pixels along one axis between the middles of two neighbouring cells. */
typedef struct {
    int32_t first, end;
    float share, step; /* of the way from one middle to the other: at `first`, and for each pixel */
} Span;

/* From the cell `index` of a grid that begins at `corner`, within a view of that `length`. */
static Span find_span(const Painting *painting, double corner, int32_t index, int32_t length)
{
    int32_t scale = painting->drawing->view->scale;
    double cell = painting->grid->cell;
    double middle = (corner + (index + 0.5) * cell) * scale;
    double next = (corner + (index + 1.5) * cell) * scale;
    int32_t first = (int32_t)ceil(MAX(middle, 0));
    return (Span){first, (int32_t)ceil(MIN(next, length * scale)),
                  (float)((first - middle) / (next - middle)), (float)(1 / (next - middle))};
}

/* Shades the pixels between the middles of four cells, of which `upper` is the top left one. */
static void paint_square(const Painting *painting, const float *upper, Span across, Span down)
{
    const SkrovBuffer *buffer = &painting->drawing->buffer;
    const float *lower = upper + painting->grid->columns;
    float units = (float)painting->grid->cell;
    SkrovVector rise = {(upper[1] - upper[0] + lower[1] - lower[0]) / 2,
                        (lower[0] - upper[0] + lower[1] - upper[1]) / 2};
    float units_per_warmth = units / (sqrtf(rise.x * rise.x + rise.y * rise.y) + FLT_EPSILON);
    for (int32_t y = down.first; y < down.end; y++) {
        uint32_t *out = buffer->pixels + y * buffer->stride;
        float share = down.share + (float)(y - down.first) * down.step;
        float left = upper[0] + (lower[0] - upper[0]) * share;
        float change = upper[1] + (lower[1] - upper[1]) * share - left;
        float warmth = left + change * across.share;
        for (int32_t x = across.first; x < across.end; x++) {
            SkrovColour colour = painting->ramp[(int32_t)(CLAMP(warmth, 0, 1) * RAMP_STEPS)];
            out[x] = add_outline(skrov_rgb_blend(out[x], colour >> 8, colour & 0xFF),
                                 (warmth - OUTLINED) * units_per_warmth, painting->opacity) |
                     0xFF000000;
            warmth += change * across.step;
        }
    }
}

static void paint_grid(const SkrovDrawing *drawing, const Grid *grid, float opacity)
{
    g_autofree float *warmth = spread_harm(grid);
    Painting painting = {drawing, grid, opacity};
    for (int32_t i = 0; i <= RAMP_STEPS; i++)
        painting.ramp[i] = skrov_colour_fade(get_ramp_colour((float)i / RAMP_STEPS), opacity);

    cairo_surface_flush(cairo_get_target(drawing->cr));
    for (int32_t y = 0; y + 1 < grid->rows; y++) {
        const float *upper = &warmth[(size_t)y * grid->columns];
        const float *lower = upper + grid->columns;
        Span down = find_span(&painting, grid->corner.y, y, drawing->view->height);
        for (int32_t x = 0; x + 1 < grid->columns; x++) {
            if (upper[x] + upper[x + 1] + lower[x] + lower[x + 1] > 0)
                paint_square(&painting, upper + x,
                             find_span(&painting, grid->corner.x, x, drawing->view->width), down);
        }
    }
    cairo_surface_mark_dirty(cairo_get_target(drawing->cr));
}

static void draw_heat_map(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    if (!frame->playtest)
        return;
    Grid grid = {fmax(BLOT_PIXELS * drawing->view->zoom, LEAST_BLOT) / BLOT_CELLS};
    SkrovPlace origin = skrov_draw_place(drawing, (SkrovVector){0, 0});
    double margin = (BLOT_CELLS + 1) * grid.cell;
    grid.corner =
        (SkrovPlace){fmod(origin.x, grid.cell) - margin, fmod(origin.y, grid.cell) - margin};
    grid.columns = (int32_t)((drawing->view->width + margin - grid.corner.x) / grid.cell);
    grid.rows = (int32_t)((drawing->view->height + margin - grid.corner.y) / grid.cell);
    grid.harm = g_new0(float, (size_t)grid.columns *grid.rows);
    add_runs(&grid, drawing, frame->playtest->runs, false);
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++) {
        if (frame->people[flier])
            add_runs(&grid, drawing, frame->people[flier]->results.runs, true);
    }
    paint_grid(drawing, &grid, frame->playtest_stale ? 0.35F : 1);
    g_free(grid.harm);
    skrov_draw_legend_row(drawing, LITTLE_HARM, _("a little harm"));
    skrov_draw_legend_row(drawing, MUCH_HARM, _("much harm"));
}

const SkrovOverlay skrov_overlay_heat = {
    .id = "heat",
    .label = N_("Heat map of harm"),
    .group = SKROV_GROUP_PLAYTEST,
    .draw = draw_heat_map,
};
