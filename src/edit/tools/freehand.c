#include "freehand.h"

void skrov_freehand_clear(SkrovFreehand *outline)
{
    g_clear_pointer(&outline->points, g_array_unref);
}

/* Twice the area of the triangle. */
static int64_t measure_triangle(SkrovPoint a, SkrovPoint b, SkrovPoint c)
{
    return ABS((int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(c.x - a.x) * (b.y - a.y));
}

static SkrovPoint get_point(const SkrovFreehand *outline, size_t index)
{
    return g_array_index(outline->points, SkrovPoint, index % outline->points->len);
}

void skrov_freehand_add(SkrovFreehand *outline, SkrovPoint point)
{
    if (!outline->points)
        outline->points = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    guint count = outline->points->len;
    if (count == 0 || !skrov_point_equal(point, get_point(outline, count - 1)))
        g_array_append_val(outline->points, point);
}

bool skrov_freehand_has_area(const SkrovFreehand *outline)
{
    const int64_t least = 16; /* a hand shakes that much in a click */
    int64_t area = 0;
    for (guint i = 2; outline->points && i < outline->points->len; i++)
        area += measure_triangle(get_point(outline, 0), get_point(outline, i - 1),
                                 get_point(outline, i));
    return area >= least;
}

void skrov_freehand_simplify(SkrovFreehand *outline, size_t most)
{
    const int64_t idle = 24;
    while (outline->points->len > 3) {
        guint count = outline->points->len;
        guint flattest = 0;
        int64_t least = INT64_MAX;
        for (guint i = 0; i < count; i++) {
            int64_t area = measure_triangle(get_point(outline, i + count - 1),
                                            get_point(outline, i), get_point(outline, i + 1));
            flattest = area < least ? i : flattest;
            least = MIN(least, area);
        }
        if (count <= most && least > idle)
            return;
        g_array_remove_index(outline->points, flattest);
    }
}

static SkrovVector get_middle(SkrovPoint pixel)
{
    return (SkrovVector){(float)pixel.x + 0.5F, (float)pixel.y + 0.5F};
}

void skrov_preview_polygon(const SkrovPreview *preview, const SkrovPoint *points, size_t count)
{
    /* Each line begins with a dash, so very short ones would run together. */
    const double shortest = 8;
    for (size_t i = 1, from = 0; i <= count; i++) {
        SkrovPoint to = points[i % count];
        if (i + 1 < count &&
            MAX(ABS(to.x - points[from].x), ABS(to.y - points[from].y)) * preview->zoom < shortest)
            continue;
        preview->line(preview->data, get_middle(points[from]), get_middle(to));
        from = i;
    }
}

void skrov_freehand_preview(const SkrovFreehand *outline, const SkrovPreview *preview)
{
    if (outline->points)
        skrov_preview_polygon(preview, &g_array_index(outline->points, SkrovPoint, 0),
                              outline->points->len);
}
