/* Where flights come to harm. The pilots together weigh as much as each group of people. */
#include "render/drawing.h"

#include <math.h>

enum {
    BLOT_PIXELS = 24, /* the radius of one mishap's blot, in the level */
    LEAST_BLOT = 12,  /* and on the screen */
    BLOT_CELLS = 4,
};

/* A coarse grid over the view, with a margin of one blot. */
typedef struct {
    double cell;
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
            double x = at.x / grid->cell + BLOT_CELLS;
            double y = at.y / grid->cell + BLOT_CELLS;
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

/* From faint yellow to strong red, premultiplied. */
static uint32_t colour_heat(float heat)
{
    const float hottest = 0.1F; /* a tenth of the flights end here */
    float share = sqrtf(fminf(heat / hottest, 1));
    uint32_t rgb =
        skrov_rgb_blend(SKROV_COLOUR_YELLOW >> 8, SKROV_COLOUR_RED >> 8, (uint32_t)(share * 255));
    uint32_t alpha = (uint32_t)(fminf(share * 3, 0.85F) * 255);
    return alpha << 24 | skrov_rgb_blend(0, rgb, alpha);
}

static void paint_grid(const Grid *grid, cairo_t *cr, double opacity)
{
    int32_t count = grid->columns * grid->rows;
    g_autofree float *heat = g_new0(float, count);
    for (int32_t i = 0; i < count; i++) {
        if (grid->harm[i] > 0)
            add_blot(grid, heat, (SkrovPoint){i % grid->columns, i / grid->columns}, grid->harm[i]);
    }
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, grid->columns, grid->rows);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int32_t i = 0; i < count; i++)
        pixels[i] = heat[i] > 0 ? colour_heat(heat[i]) : 0;
    cairo_surface_mark_dirty(surface);

    cairo_save(cr);
    cairo_scale(cr, grid->cell, grid->cell);
    cairo_set_source_surface(cr, surface, -BLOT_CELLS, -BLOT_CELLS);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

static void draw_heat_map(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    if (!frame->playtest)
        return;
    Grid grid = {fmax(BLOT_PIXELS * drawing->view->zoom, LEAST_BLOT) / BLOT_CELLS};
    grid.columns = (int32_t)(drawing->view->width / grid.cell) + 2 * BLOT_CELLS + 1;
    grid.rows = (int32_t)(drawing->view->height / grid.cell) + 2 * BLOT_CELLS + 1;
    grid.harm = g_new0(float, (size_t)grid.columns *grid.rows);
    add_runs(&grid, drawing, frame->playtest->runs, false);
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++) {
        if (frame->people[flier])
            add_runs(&grid, drawing, frame->people[flier]->results.runs, true);
    }
    paint_grid(&grid, drawing->cr, frame->playtest_stale ? 0.35 : 1);
    g_free(grid.harm);
    skrov_draw_legend_row(drawing, SKROV_COLOUR_YELLOW, _("a little harm"));
    skrov_draw_legend_row(drawing, SKROV_COLOUR_RED, _("much harm"));
}

const SkrovOverlay skrov_overlay_heat = {
    .id = "heat",
    .label = N_("Heat map of harm"),
    .group = SKROV_GROUP_PLAYTEST,
    .draw = draw_heat_map,
};
