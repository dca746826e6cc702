#include "corner-index.h"

#include <math.h>

enum {
    SQUARE = 16 /* pixels */
};

static guint get_square(const SkrovCornerIndex *corners, SkrovPoint at)
{
    return at.y / SQUARE * corners->columns + at.x / SQUARE;
}

static void sort_into_squares(SkrovCornerIndex *corners, const GPtrArray *rings)
{
    guint squares = corners->columns * corners->rows;
    guint *ends = corners->square_starts = g_new0(guint, squares + 1);
    for (guint ring = 0, i = 0; ring < rings->len; ring++, i++) {
        for (guint end = i + ((const GArray *)rings->pdata[ring])->len; i < end; i++)
            ends[get_square(corners, corners->points[i])]++;
    }
    for (guint square = 1; square <= squares; square++)
        ends[square] += ends[square - 1];
    corners->by_square = g_new0(guint, corners->count);
    for (guint ring = 0, i = 0; ring < rings->len; ring++, i++) {
        for (guint end = i + ((const GArray *)rings->pdata[ring])->len; i < end; i++)
            corners->by_square[--ends[get_square(corners, corners->points[i])]] = i;
    }
}

static void pin_meetings(SkrovCornerIndex *corners)
{
    /* For each place in a square, the last corner that was seen there, in any square. */
    guint last[SQUARE][SQUARE] = {0};
    for (guint n = 0; n < corners->square_starts[corners->columns * corners->rows]; n++) {
        guint i = corners->by_square[n];
        guint *other = &last[corners->points[i].y % SQUARE][corners->points[i].x % SQUARE];
        if (*other && skrov_point_equal(corners->points[*other - 1], corners->points[i]))
            corners->pinned[*other - 1] = corners->pinned[i] = true;
        *other = i + 1;
    }
}

SkrovCornerIndex *skrov_corner_index_new(const GPtrArray *rings, SkrovPoint size, double tolerance)
{
    GArray *points = skrov_ring_new();
    for (guint i = 0; i < rings->len; i++) {
        const GArray *ring = rings->pdata[i];
        g_array_append_vals(g_array_append_vals(points, ring->data, ring->len), ring->data, 1);
    }
    SkrovCornerIndex *corners = g_new(SkrovCornerIndex, 1);
    *corners = (SkrovCornerIndex){NULL,      g_new0(bool, points->len), points->len,
                                  tolerance, size.x / SQUARE + 1,       size.y / SQUARE + 1};
    corners->points = (SkrovPoint *)g_array_free(points, FALSE);
    sort_into_squares(corners, rings);
    pin_meetings(corners);
    for (guint ring = 0, first = 0; ring < rings->len; ring++) {
        guint last = first + ((const GArray *)rings->pdata[ring])->len;
        corners->pinned[last] = corners->pinned[first];
        first = last + 1;
    }
    return corners;
}

void skrov_corner_index_free(SkrovCornerIndex *corners)
{
    g_free(corners->points);
    g_free(corners->pinned);
    g_free(corners->square_starts);
    g_free(corners->by_square);
    g_free(corners);
}

static int64_t dot(SkrovPoint origin, SkrovPoint a, SkrovPoint b)
{
    return (int64_t)(a.x - origin.x) * (b.x - origin.x) +
           (int64_t)(a.y - origin.y) * (b.y - origin.y);
}

static bool is_near(SkrovPoint a, SkrovPoint b, SkrovPoint point, double distance)
{
    int64_t along = dot(a, b, point);
    int64_t length = dot(a, b, b);
    if (along <= 0 || along >= length)
        return (double)dot(point, along <= 0 ? a : b, along <= 0 ? a : b) <= distance * distance;
    double across = (double)skrov_turn(a, b, point);
    return across * across <= distance * distance * (double)length;
}

/* Whether the corners and the short cut together go round the point. */
static bool is_swept(const SkrovPoint *first, const SkrovPoint *last, SkrovPoint point)
{
    int32_t winding = 0;
    for (const SkrovPoint *a = first; a <= last; a++) {
        const SkrovPoint *b = a < last ? a + 1 : first;
        if ((a->y <= point.y) != (b->y <= point.y) &&
            (skrov_turn(*a, *b, point) > 0) == (b->y > a->y))
            winding += b->y > a->y ? 1 : -1;
    }
    return winding != 0;
}

static bool is_in_the_way(const SkrovCornerIndex *corners, guint from, guint to, guint other)
{
    SkrovPoint a = corners->points[from];
    SkrovPoint b = corners->points[to];
    SkrovPoint point = corners->points[other];
    return (other < from || other > to) && is_near(a, b, point, corners->tolerance) &&
           !skrov_point_equal(point, a) && !skrov_point_equal(point, b) &&
           (is_near(a, b, point, 0) ||
            is_swept(corners->points + from, corners->points + to, point));
}

static int32_t find_square(double at, int32_t count)
{
    return (int32_t)CLAMP(at / SQUARE, 0, count - 1);
}

static bool is_clear(const SkrovCornerIndex *corners, guint from, guint to)
{
    bool goes_down = corners->points[from].y <= corners->points[to].y;
    SkrovPoint top = corners->points[goes_down ? from : to];
    SkrovPoint bottom = corners->points[goes_down ? to : from];
    double margin = corners->tolerance + 0.5;
    double height = fmax(bottom.y - top.y, 1e-3);
    for (int32_t row = find_square(top.y - margin, corners->rows);
         row <= find_square(bottom.y + margin, corners->rows); row++) {
        double enters =
            top.x + (bottom.x - top.x) * CLAMP((row * SQUARE - margin - top.y) / height, 0, 1);
        double leaves = top.x + (bottom.x - top.x) *
                                    CLAMP(((row + 1) * SQUARE + margin - top.y) / height, 0, 1);
        const guint *starts = corners->square_starts + (size_t)row * corners->columns;
        guint end = starts[find_square(MAX(enters, leaves) + margin, corners->columns) + 1];
        for (guint n = starts[find_square(MIN(enters, leaves) - margin, corners->columns)]; n < end;
             n++) {
            if (is_in_the_way(corners, from, to, corners->by_square[n]))
                return false;
        }
    }
    return true;
}

bool skrov_corner_index_allows(const SkrovCornerIndex *corners, guint from, guint to)
{
    if (to == from + 1)
        return true;
    /* The ring that meets this one at both ends might take the very same line. */
    if ((corners->pinned[from] && corners->pinned[to]) ||
        skrov_point_equal(corners->points[from], corners->points[to]))
        return false;
    for (guint i = from + 1; i < to; i++) {
        if (!is_near(corners->points[from], corners->points[to], corners->points[i],
                     corners->tolerance))
            return false;
    }
    return is_clear(corners, from, to);
}
