#include "plot.h"

#include "text.h"

#include <math.h>

enum {
    SHORTEST_SPAN = 10 * SKROV_TICKS_PER_SECOND,
    MARGIN = 6,
    KEY_HEIGHT = 18,
    MARK_HEIGHT = 4,
};

/* Each has a row of its own, so that they differ by place as well as by colour. */
static const struct {
    SkrovMarks marks;
    SkrovColour colour;
    const char *label;
} mark_rows[] = {
    {SKROV_MARK_CONTACT | SKROV_MARK_HIT, SKROV_COLOUR_GREY, N_("contact")},
    {SKROV_MARK_DAMAGE, SKROV_COLOUR_RED, N_("damage")},
    {SKROV_MARK_STUCK, SKROV_COLOUR_YELLOW, N_("stuck")},
    {SKROV_MARK_THROUGH, SKROV_COLOUR_PINK, N_("through solid")},
    {SKROV_MARK_EDIT, SKROV_COLOUR_TEAL, N_("edit")},
};

/* What one column of the picture holds. */
typedef struct {
    float values[3];
    SkrovMarks marks;
} Column;

static double get_span(const SkrovPlot *plot)
{
    return (double)MAX(plot->count - 1, SHORTEST_SPAN);
}

size_t skrov_plot_find_sample(const SkrovPlot *plot, double width, double x)
{
    double index = round((x - MARGIN) / fmax(width - 2 * MARGIN, 1) * get_span(plot));
    size_t nearest = (size_t)fmin(fmax(index, 0), (double)plot->count - 1);

    /* A contact lasts a tick, which is less than a hand can aim at, so marks attract. */
    const double attraction = 3;
    size_t reach = (size_t)(attraction * get_span(plot) / fmax(width, 1));
    for (size_t i = 0; i <= 2 * reach; i++) {
        size_t candidate = i % 2 ? nearest + (i + 1) / 2 : nearest - i / 2;
        if (candidate < plot->count && plot->samples[candidate].marks & SKROV_MARKS_MET)
            return candidate;
    }
    return nearest;
}

/* Returns the number of columns that the flight fills. */
static size_t gather(const SkrovPlot *plot, Column *columns, size_t width)
{
    double per_column = get_span(plot) / (double)width;
    float top_speed = 0.1F;
    size_t used = 0;
    for (; used <= width && (double)used * per_column < (double)plot->count; used++) {
        size_t first = (size_t)((double)used * per_column);
        size_t end = MIN(MAX((size_t)((double)(used + 1) * per_column), first + 1), plot->count);
        Column *column = &columns[used];
        *column =
            (Column){{0, plot->samples[end - 1].fuel / 100, plot->samples[end - 1].shield / 100}};
        for (size_t i = first; i < end; i++) {
            column->values[0] = fmaxf(column->values[0], plot->samples[i].speed);
            column->marks |= plot->samples[i].marks;
        }
        top_speed = fmaxf(top_speed, column->values[0]);
    }
    for (size_t i = 0; i < used; i++)
        columns[i].values[0] /= top_speed;
    return used;
}

static double draw_key(cairo_t *cr, double x, SkrovColour colour, const char *label)
{
    skrov_text_draw(cr, (SkrovPlace){x, KEY_HEIGHT / 2.0 + 1}, colour, _(label));
    return x + skrov_text_measure(cr, _(label)) + 10;
}

void skrov_plot_draw(cairo_t *cr, const SkrovPlot *plot, SkrovPlace size)
{
    static const char *const curves[] = {N_("speed"), N_("fuel"), N_("shield")};
    static const SkrovColour curve_colours[] = {SKROV_COLOUR_WHITE, SKROV_COLOUR_ORANGE,
                                                SKROV_COLOUR_SKY};
    size_t width = (size_t)fmax(size.x - 2 * MARGIN, 1);
    g_autofree Column *columns = g_new(Column, width + 1);
    size_t used = gather(plot, columns, width);
    skrov_path_rounded(cr, (SkrovPlace){0, 0}, size, 6);
    skrov_colour_fill(cr, SKROV_COLOUR_GROUND);

    double key_x = MARGIN;
    double top = KEY_HEIGHT + MARK_HEIGHT * (G_N_ELEMENTS(mark_rows) + 1.0);
    for (size_t curve = 0; curve < G_N_ELEMENTS(curves); curve++) {
        for (size_t x = 0; x < used; x++)
            cairo_line_to(cr, MARGIN + (double)x,
                          top + (size.y - top - 4) * (1 - columns[x].values[curve]));
        skrov_colour_stroke(cr, curve_colours[curve], 1.2);
        key_x = draw_key(cr, key_x, curve_colours[curve], curves[curve]);
    }
    key_x += 14;
    for (size_t row = 0; row < G_N_ELEMENTS(mark_rows); row++) {
        for (size_t x = 0; x < used; x++) {
            if (columns[x].marks & mark_rows[row].marks)
                cairo_rectangle(cr, MARGIN + (double)x - 1, KEY_HEIGHT + MARK_HEIGHT * (double)row,
                                2, MARK_HEIGHT);
        }
        skrov_colour_fill(cr, mark_rows[row].colour);
        key_x = draw_key(cr, key_x, mark_rows[row].colour, mark_rows[row].label);
    }
    g_autofree char *span = g_strdup_printf(_("%.1f s"), get_span(plot) / SKROV_TICKS_PER_SECOND);
    skrov_text_draw(
        cr, (SkrovPlace){size.x - MARGIN - skrov_text_measure(cr, span), KEY_HEIGHT / 2.0 + 1},
        SKROV_COLOUR_GREY, span);
    double present = MARGIN + round((double)plot->present / get_span(plot) * (double)width) + 0.5;
    skrov_path_line(cr, (SkrovPlace){present, KEY_HEIGHT}, (SkrovPlace){present, size.y - 2});
    skrov_colour_stroke(cr, skrov_colour_fade(SKROV_COLOUR_WHITE, 0.8), 1);
}
