#include "charts.h"

#include "text.h"

#include <math.h>

enum {
    BINS = 30,
    MARGIN = 6,
    MEDAL_ROW = 14,
    AXIS_ROW = 16,
    CURVE_LEFT = 40,
};

size_t skrov_series_list(const SkrovPlaytest *playtest, const SkrovPeople *const *people,
                         SkrovSeries series[SKROV_MAX_SERIES])
{
    static const SkrovColour colours[SKROV_MAX_SERIES] = {SKROV_COLOUR_ORANGE, SKROV_COLOUR_TEAL,
                                                          SKROV_COLOUR_BLUE,   SKROV_COLOUR_PINK,
                                                          0x8A4FD8FF,          0xB99AE8FF};
    size_t count = 0;
    for (; count < SKROV_N_PILOTS; count++)
        series[count] =
            (SkrovSeries){_(skrov_pilots[count].label), colours[count], &playtest->pilots[count]};
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++) {
        if (people[flier] && people[flier]->results.runs->len > 0)
            series[count++] =
                (SkrovSeries){skrov_flier_describe(flier), colours[SKROV_N_PILOTS + flier],
                              &people[flier]->results};
    }
    const SkrovPeople *testers = people[SKROV_FLIER_TESTERS];
    if (testers && testers->has_pilot && !testers->pilot.is_guess)
        series[count++] =
            (SkrovSeries){_("Like your testers"), colours[SKROV_MAX_SERIES - 1], &testers->alike};
    return count;
}

void skrov_chart_draw_scale(cairo_t *cr, SkrovPlace size, SkrovColour ink, int32_t difficulty)
{
    static const SkrovColour ramp[] = {SKROV_COLOUR_SKY, SKROV_COLOUR_TEAL, 0xF2D230FF,
                                       SKROV_COLOUR_ORANGE, SKROV_COLOUR_RED};
    const size_t steps = G_N_ELEMENTS(ramp);
    double width = size.x - 2 * MARGIN;
    for (size_t i = 0; i < steps; i++) {
        double left = i > 0 ? width * (skrov_difficulty_bands[i - 1].most + 0.5) / 100 : 0;
        double right = width * (skrov_difficulty_bands[i].most + 0.5) / 100;
        skrov_path_rounded(cr, (SkrovPlace){MARGIN + left, size.y - 7},
                           (SkrovPlace){right - left - 1, 6}, 2);
        skrov_colour_fill(cr, ramp[i]);
    }
    if (difficulty < 0)
        return;
    double x = MARGIN + width * difficulty / 100;
    cairo_move_to(cr, x, size.y - 5);
    cairo_line_to(cr, x - MARGIN, 1);
    cairo_line_to(cr, x + MARGIN, 1);
    skrov_colour_fill(cr, ink);
}

/* In whole seconds. */
typedef struct {
    double first, last;
} Span;

static void widen(Span *span, double ticks)
{
    span->first = fmin(span->first, floor(ticks / SKROV_TICKS_PER_SECOND));
    span->last = fmax(span->last, floor(ticks / SKROV_TICKS_PER_SECOND) + 1);
}

static double get_share(Span span, double ticks)
{
    return CLAMP((ticks / SKROV_TICKS_PER_SECOND - span.first) / (span.last - span.first), 0, 1);
}

/* Each series has the same area for the same clear rate, however many tries it has. */
static void draw_bars(cairo_t *cr, SkrovPlace size, const SkrovSeries *series, size_t count,
                      Span span)
{
    double shares[SKROV_MAX_SERIES][BINS] = {0};
    double totals[BINS] = {0};
    double tallest = 0;
    for (size_t i = 0; i < count; i++) {
        const GPtrArray *runs = series[i].results->runs;
        for (guint index = 0; index < runs->len; index++) {
            const SkrovRun *run = runs->pdata[index];
            size_t bin = (size_t)fmin(get_share(span, run->end.ticks) * BINS, BINS - 1);
            /* Except that one landing of a single try would dwarf all else. */
            double share = skrov_run_has_landed(run) ? 1.0 / MAX(runs->len, 8) : 0;
            shares[i][bin] += share;
            totals[bin] += share;
            tallest = fmax(tallest, totals[bin]);
        }
    }
    double width = (size.x - 2 * MARGIN) / BINS;
    for (size_t bin = 0; bin < BINS; bin++) {
        double top = size.y - AXIS_ROW;
        for (size_t i = 0; i < count && totals[bin] > 0; i++) {
            double height = shares[i][bin] / tallest * (size.y - AXIS_ROW - MEDAL_ROW);
            top -= height;
            cairo_rectangle(cr, MARGIN + width * (double)bin, top, width - 1, height);
            skrov_colour_fill(cr, series[i].colour);
        }
    }
}

static void draw_axis(cairo_t *cr, SkrovPlace size, SkrovColour ink, Span span)
{
    double y = size.y - AXIS_ROW + 0.5;
    skrov_path_line(cr, (SkrovPlace){MARGIN, y}, (SkrovPlace){size.x - MARGIN, y});
    skrov_colour_stroke(cr, skrov_colour_fade(ink, 0.5), 1);
    g_autofree char *first = g_strdup_printf(_("%.0f s"), span.first);
    g_autofree char *last = g_strdup_printf(_("%.0f s"), span.last);
    y += AXIS_ROW / 2.0;
    skrov_text_draw(cr, (SkrovPlace){MARGIN, y}, ink, first);
    skrov_text_draw(cr, (SkrovPlace){size.x - MARGIN - skrov_text_measure(cr, last), y}, ink, last);
}

void skrov_chart_draw_times(cairo_t *cr, SkrovPlace size, SkrovColour ink,
                            const SkrovSeries *series, size_t count, const SkrovMedals *medals)
{
    static const SkrovColour metals[] = {0xF2C230FF, 0xC9CED6FF, 0xB8733AFF};
    const int32_t times[] = {medals->gold, medals->silver, medals->bronze};
    Span span = {INFINITY, 0};
    for (size_t i = 0; i < count; i++) {
        if (series[i].results->landed == 0)
            continue;
        widen(&span, skrov_results_find_landing(series[i].results, 0)->end.ticks);
        /* The last stragglers share the last bar. */
        widen(&span, skrov_results_find_landing(series[i].results, 0.97)->end.ticks);
    }
    if (span.last == 0)
        return;
    draw_bars(cr, size, series, count, span);
    draw_axis(cr, size, ink, span);
    for (size_t i = G_N_ELEMENTS(times); i-- > 0;) {
        if (times[i] == 0)
            continue;
        SkrovPlace at = {round(MARGIN + get_share(span, times[i]) * (size.x - 2 * MARGIN)) - 0.5,
                         MEDAL_ROW / 2.0};
        skrov_path_line(cr, at, (SkrovPlace){at.x, size.y - AXIS_ROW});
        skrov_colour_stroke(cr, skrov_colour_fade(ink, 0.7), 1);
        skrov_path_circle(cr, at, 5);
        skrov_colour_use(cr, metals[i]);
        cairo_fill_preserve(cr);
        skrov_colour_stroke(cr, skrov_colour_fade(ink, 0.7), 1);
    }
}

static SkrovPlace place_on_curve(SkrovPlace size, uint32_t index, uint32_t count,
                                 int32_t difficulty)
{
    const double top = 2 * MARGIN;
    return (SkrovPlace){CURVE_LEFT + (size.x - CURVE_LEFT - MARGIN) * (index + 0.5) / count,
                        round(top + (size.y - top - AXIS_ROW - MARGIN) * (100 - difficulty) / 100) +
                            0.5};
}

uint32_t skrov_chart_find_on_curve(double width, double x, uint32_t count)
{
    return (uint32_t)fmax(
        fmin((x - CURVE_LEFT) / (width - CURVE_LEFT - MARGIN) * count, count - 1.0), 0);
}

static void draw_curve_axes(cairo_t *cr, SkrovPlace size, SkrovColour ink, uint32_t count)
{
    const uint32_t most_numbers = 16;
    for (int32_t difficulty = 0; difficulty <= 100; difficulty += 50) {
        g_autofree char *text = g_strdup_printf("%d", difficulty);
        double y = place_on_curve(size, 0, 1, difficulty).y;
        skrov_text_draw(cr, (SkrovPlace){CURVE_LEFT - MARGIN - skrov_text_measure(cr, text), y},
                        ink, text);
        skrov_path_line(cr, (SkrovPlace){CURVE_LEFT, y}, (SkrovPlace){size.x - MARGIN, y});
        skrov_colour_stroke(cr, skrov_colour_fade(ink, 0.2), 1);
    }
    for (uint32_t i = 0; i < count; i += (count - 1) / most_numbers + 1) {
        g_autofree char *text = g_strdup_printf("%u", i + 1);
        skrov_text_draw(
            cr,
            (SkrovPlace){place_on_curve(size, i, count, 0).x - skrov_text_measure(cr, text) / 2,
                         size.y - AXIS_ROW / 2.0},
            ink, text);
    }
}

void skrov_chart_draw_curve(cairo_t *cr, SkrovPlace size, SkrovColour ink,
                            const SkrovCurvePoint *points, uint32_t count)
{
    draw_curve_axes(cr, size, ink, count);
    cairo_new_path(cr);
    for (uint32_t i = 0; i < count; i++) {
        SkrovPlace at = place_on_curve(size, i, count, points[i].difficulty);
        if (points[i].difficulty >= 0)
            cairo_line_to(cr, at.x, at.y);
    }
    skrov_colour_stroke(cr, SKROV_COLOUR_BLUE, 2);
    for (uint32_t i = 0; i < count; i++) {
        SkrovPlace at = place_on_curve(size, i, count, points[i].difficulty);
        if (points[i].difficulty < 0)
            continue;
        if (points[i].is_spike) {
            cairo_move_to(cr, at.x, at.y - 9);
            cairo_line_to(cr, at.x + 8, at.y + 5);
            cairo_line_to(cr, at.x - 8, at.y + 5);
        } else {
            skrov_path_circle(cr, at, CLAMP(size.x / count / 3, 1, 4));
        }
        skrov_colour_fill(cr, points[i].is_spike ? SKROV_COLOUR_RED : SKROV_COLOUR_BLUE);
        if (points[i].is_selected) {
            skrov_path_circle(cr, at, 10);
            skrov_colour_stroke(cr, skrov_colour_fade(ink, 0.7), 1.5);
        }
    }
}
