/* The charts of a play-test. `ink` is the colour of their text and lines. */
#pragma once

#include "analysis/playtest/people.h"
#include "colour.h"

enum {
    SKROV_MAX_SERIES = SKROV_N_PILOTS + SKROV_N_FLIERS + 1
};

/* One pilot's tries, or one group of people's. */
typedef struct {
    const char *label; /* translated */
    SkrovColour colour;
    const SkrovResults *results;
} SkrovSeries;

/* The pilots, the people who have a flight that counts, and the pilot like the testers. Returns how
 * many. */
size_t skrov_series_list(const SkrovPlaytest *playtest, const SkrovPeople *const *people,
                         SkrovSeries series[SKROV_MAX_SERIES]);

/* A bar from easy to hard, with a pointer unless the difficulty is negative. */
void skrov_chart_draw_scale(cairo_t *cr, SkrovPlace size, SkrovColour ink, int32_t difficulty);

/* The times of the landings, with the series stacked, and a mark for each medal. */
void skrov_chart_draw_times(cairo_t *cr, SkrovPlace size, SkrovColour ink,
                            const SkrovSeries *series, size_t count, const SkrovMedals *medals);

typedef struct {
    int32_t difficulty; /* negative if it has none */
    bool is_spike, is_selected;
} SkrovCurvePoint;

/* The difficulty of a pack's levels, in their order. */
void skrov_chart_draw_curve(cairo_t *cr, SkrovPlace size, SkrovColour ink,
                            const SkrovCurvePoint *points, uint32_t count);
/* The level that is nearest to `x` in that. */
uint32_t skrov_chart_find_on_curve(double width, double x, uint32_t count);
