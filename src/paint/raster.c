#include "raster.h"

#include <math.h>

SkrovRect skrov_tip_get_bounds(SkrovTip tip, SkrovPoint at)
{
    return (SkrovRect){at.x - tip.size / 2, at.y - tip.size / 2, tip.size, tip.size};
}

/* How many pixels at each end of a row lie outside the ellipse. The radii are a little short, or
 * a circle of three pixels would be a square. */
static int32_t ellipse_inset(int32_t width, int32_t height, int32_t row)
{
    double rise = (row + 0.5 - height / 2.0) / (height / 2.0 - 0.1);
    double half = (width / 2.0 - 0.1) * sqrt(fmax(1 - rise * rise, 0));
    return MIN((int32_t)ceil(width / 2.0 - 0.5 - half), (width - 1) / 2);
}

void skrov_raster_ellipse(SkrovStencil *stencil, SkrovRect bounds)
{
    for (int32_t row = 0; bounds.width > 0 && row < bounds.height; row++) {
        int32_t inset = ellipse_inset(bounds.width, bounds.height, row);
        skrov_stencil_add_rect(
            stencil, (SkrovRect){bounds.x + inset, bounds.y + row, bounds.width - 2 * inset, 1});
    }
}

static int32_t interpolate(int32_t from, int32_t to, int32_t step, int32_t steps)
{
    return steps == 0 ? from : from + (int32_t)lround((double)(to - from) * step / steps);
}

/* A tip is convex, so what it sweeps is one span in each row. */
void skrov_raster_stroke(SkrovStencil *stencil, SkrovTip tip, SkrovPoint from, SkrovPoint to)
{
    SkrovRect area =
        skrov_rect_union(skrov_tip_get_bounds(tip, from), skrov_tip_get_bounds(tip, to));
    g_autofree int32_t *insets = g_new(int32_t, tip.size);
    for (int32_t row = 0; row < tip.size; row++)
        insets[row] = tip.square ? 0 : ellipse_inset(tip.size, tip.size, row);

    g_autofree SkrovRect *spans = g_new0(SkrovRect, area.height);
    int32_t steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
    for (int32_t step = 0; step <= steps; step++) {
        SkrovPoint at = {interpolate(from.x, to.x, step, steps),
                         interpolate(from.y, to.y, step, steps)};
        SkrovRect dab = skrov_tip_get_bounds(tip, at);
        for (int32_t row = 0; row < tip.size; row++) {
            SkrovRect *span = &spans[dab.y + row - area.y];
            *span = skrov_rect_union(*span, (SkrovRect){dab.x + insets[row], dab.y + row,
                                                        tip.size - 2 * insets[row], 1});
        }
    }
    for (int32_t row = 0; row < area.height; row++)
        skrov_stencil_add_rect(stencil, spans[row]);
}

static gint compare_crossings(gconstpointer a, gconstpointer b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

void skrov_raster_polygon(SkrovStencil *stencil, const SkrovPoint *corners, size_t count)
{
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(int32_t));
    int32_t top = INT32_MAX;
    int32_t bottom = 0;
    for (size_t i = 0; i < count; i++) {
        top = MIN(top, corners[i].y);
        bottom = MAX(bottom, corners[i].y);
    }
    for (int32_t y = MAX(top, 0); y < MIN(bottom, skrov_stencil_get_size(stencil).y); y++) {
        g_array_set_size(crossings, 0);
        for (size_t i = 0; i < count; i++) {
            SkrovPoint a = corners[i];
            SkrovPoint b = corners[(i + 1) % count];
            if ((a.y <= y) != (b.y <= y)) {
                int32_t x = interpolate(a.x, b.x, y - a.y, b.y - a.y);
                g_array_append_val(crossings, x);
            }
        }
        g_array_sort(crossings, compare_crossings);
        for (size_t i = 0; i + 1 < crossings->len; i += 2) {
            const int32_t *ends = &g_array_index(crossings, int32_t, i);
            skrov_stencil_add_rect(stencil, (SkrovRect){ends[0], y, ends[1] - ends[0] + 1, 1});
        }
    }
    for (size_t i = 0; i < count; i++)
        skrov_raster_stroke(stencil, (SkrovTip){1}, corners[i], corners[(i + 1) % count]);
}
