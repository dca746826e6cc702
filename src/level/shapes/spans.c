/* An area is one polygon, and a tunnel a chain of capsules that overlap. Their edges are cut by the
 * middle line of each row, and the cuts are then paired up. */
#include "spans.h"

#include "curve.h"
#include "grain.h"
#include "level/pixels/plane.h"

#include <math.h>

enum {
    DIRECTIONS = 512, /* round the widest circle; narrower ones take every second, fourth, … */
    ROUGH_STEP = 3,   /* pixels between the corners of a rough edge */
};

struct SkrovSpans {
    int32_t top, height;
    uint32_t *starts; /* where each row begins in `runs`, and where the last one ends */
    GArray *runs;
};

/* Where an edge cuts a row. */
typedef struct {
    int32_t row;
    int32_t code; /* twice the x, and 1 more if the edge goes down */
} Cut;

typedef struct {
    const SkrovLevelShape *shape;
    const SkrovSpans *spans;
    SkrovPoint origin; /* all is worked out from here, so a shape that is moved keeps its pixels */
    GArray *cuts;
    SkrovOffset pen, drawn_pen; /* before and after the roughness */
} Cutter;

static void cut_edge(const Cutter *cutter, SkrovOffset from, SkrovOffset to)
{
    bool down = to.y > from.y;
    SkrovOffset upper = down ? from : to;
    SkrovOffset lower = down ? to : from;
    int32_t top = cutter->spans->top - cutter->origin.y;
    int32_t end = MIN((int32_t)ceil(lower.y - 0.5), top + cutter->spans->height);
    for (int32_t y = MAX((int32_t)ceil(upper.y - 0.5), top); y < end; y++) {
        double x = upper.x + (lower.x - upper.x) * (y + 0.5 - upper.y) / (lower.y - upper.y);
        Cut cut = {y - top, 2 * ((int32_t)ceil(x - 0.5) + cutter->origin.x) + down};
        g_array_append_val(cutter->cuts, cut);
    }
}

static void move_to(Cutter *cutter, SkrovOffset to)
{
    cutter->pen = to;
    cutter->drawn_pen = skrov_grain_displace(to, cutter->shape->rough, cutter->shape->seed);
}

static void line_to(Cutter *cutter, SkrovOffset to)
{
    SkrovOffset from = cutter->pen;
    double length = MAX(fabs(to.x - from.x), fabs(to.y - from.y));
    int32_t steps = cutter->shape->rough ? MAX((int32_t)ceil(length / ROUGH_STEP), 1) : 1;
    for (int32_t i = 1; i <= steps; i++) {
        SkrovOffset last = cutter->drawn_pen;
        move_to(cutter, i == steps ? to
                                   : (SkrovOffset){from.x + (to.x - from.x) * i / steps,
                                                   from.y + (to.y - from.y) * i / steps});
        cut_edge(cutter, last, cutter->drawn_pen);
    }
}

static void cut_polygon(Cutter *cutter, const GArray *curve)
{
    for (guint i = 0; i < curve->len; i++) {
        SkrovCurvePoint point = g_array_index(curve, SkrovCurvePoint, i);
        (i == 0 ? move_to : line_to)(cutter, (SkrovOffset){point.x, point.y});
    }
}

/* By halving angles, since sines differ between systems. */
static gpointer make_directions(gpointer data)
{
    static SkrovOffset directions[DIRECTIONS + 1];
    static const SkrovOffset axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(axes); i++)
        directions[i * DIRECTIONS / 4] = axes[i];
    for (size_t half = DIRECTIONS / 8; half > 0; half /= 2) {
        for (size_t i = half; i < DIRECTIONS; i += 2 * half) {
            double x = directions[i - half].x + directions[i + half].x;
            double y = directions[i - half].y + directions[i + half].y;
            double length = sqrt(x * x + y * y);
            directions[i] = (SkrovOffset){x / length, y / length};
        }
    }
    return directions;
}

/* In each direction it takes whichever of the two circles reaches farther. */
static void cut_capsule(Cutter *cutter, SkrovCurvePoint a, SkrovCurvePoint b)
{
    static GOnce once = G_ONCE_INIT;
    const SkrovOffset *directions = g_once(&once, make_directions, NULL);
    size_t step = DIRECTIONS / 32;
    while (step > 1 && (double)step * MAX(a.width, b.width) > DIRECTIONS)
        step /= 2;
    bool took_b = false;
    for (size_t i = 0; i <= DIRECTIONS; i += step) {
        SkrovOffset way = directions[i];
        bool takes_b = (b.x - a.x) * way.x + (b.y - a.y) * way.y + (b.width - a.width) / 2 > 0;
        SkrovCurvePoint circle = takes_b ? b : a;
        double radius = circle.width / 2;
        /* Both ends of a side get this direction or the last, so that an upright or a level
         * tunnel is exactly as wide as it says. */
        if (i > 0 && takes_b != took_b) {
            SkrovOffset side = takes_b ? directions[i - step] : way;
            line_to(cutter, (SkrovOffset){b.x + side.x * b.width / 2, b.y + side.y * b.width / 2});
        }
        (i == 0 ? move_to : line_to)(
            cutter, (SkrovOffset){circle.x + way.x * radius, circle.y + way.y * radius});
        took_b = takes_b;
    }
}

static GArray *cut_outline(const SkrovSpans *spans, const SkrovLevelShape *shape, SkrovRect bounds)
{
    SkrovPoint origin = {shape->points[0].x + shape->grain.x, shape->points[0].y + shape->grain.y};
    Cutter cutter = {shape, spans, origin, g_array_new(FALSE, FALSE, sizeof(Cut))};
    if (shape->type == SKROV_SHAPE_TYPE_PAD) {
        SkrovOffset corner = {bounds.x - origin.x, bounds.y - origin.y};
        SkrovOffset far = {corner.x + bounds.width, corner.y + bounds.height};
        cut_edge(&cutter, corner, (SkrovOffset){corner.x, far.y});
        cut_edge(&cutter, far, (SkrovOffset){far.x, corner.y});
        return cutter.cuts;
    }
    g_autoptr(GArray) curve = skrov_shape_new_curve(shape, origin);
    if (shape->type == SKROV_SHAPE_TYPE_AREA)
        cut_polygon(&cutter, curve);
    for (guint i = 1; shape->type == SKROV_SHAPE_TYPE_TUNNEL && i < curve->len; i++)
        cut_capsule(&cutter, g_array_index(curve, SkrovCurvePoint, i - 1),
                    g_array_index(curve, SkrovCurvePoint, i));
    return cutter.cuts;
}

static int compare_codes(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* Inside is wherever the outline winds round, so a line that crosses itself makes no hole. */
static void pair_cuts(SkrovSpans *spans, int32_t *codes, size_t count)
{
    qsort(codes, count, sizeof *codes, compare_codes);
    guint first = spans->runs->len;
    int32_t winding = 0;
    int32_t start = 0;
    for (size_t i = 0; i < count; i++) {
        int32_t x = codes[i] >> 1;
        start = winding == 0 ? x : start;
        winding += codes[i] & 1 ? 1 : -1;
        if (winding != 0 || x == start)
            continue;
        SkrovSpan *runs = (SkrovSpan *)spans->runs->data;
        if (spans->runs->len > first && runs[spans->runs->len - 1].end == start)
            runs[spans->runs->len - 1].end = x;
        else
            g_array_append_vals(spans->runs, &(SkrovSpan){start, x}, 1);
    }
}

SkrovSpans *skrov_spans_new(const SkrovLevelShape *shape, SkrovRect bounds)
{
    int32_t top = CLAMP(bounds.y, 0, SKROV_MAX_LEVEL_SIDE);
    int32_t height = CLAMP(bounds.y + bounds.height, 0, SKROV_MAX_LEVEL_SIDE) - top;
    SkrovSpans *spans = g_new(SkrovSpans, 1);
    *spans = (SkrovSpans){top, height, g_new0(uint32_t, height + 1),
                          g_array_sized_new(FALSE, FALSE, sizeof(SkrovSpan), height + 1)};
    g_autoptr(GArray) cuts = cut_outline(spans, shape, bounds);

    /* A counting sort by row. Afterwards ends[row] is where that row's cuts end. */
    g_autofree uint32_t *ends = g_new0(uint32_t, height + 1);
    g_autofree int32_t *codes = g_new0(int32_t, cuts->len + 1);
    for (guint i = 0; i < cuts->len; i++)
        ends[g_array_index(cuts, Cut, i).row + 1]++;
    for (int32_t row = 0; row < height; row++)
        ends[row + 1] += ends[row];
    for (guint i = 0; i < cuts->len; i++)
        codes[ends[g_array_index(cuts, Cut, i).row]++] = g_array_index(cuts, Cut, i).code;

    for (int32_t row = 0; row < height; row++) {
        uint32_t start = row > 0 ? ends[row - 1] : 0;
        pair_cuts(spans, codes + start, ends[row] - start);
        spans->starts[row + 1] = spans->runs->len;
    }
    return spans;
}

void skrov_spans_free(SkrovSpans *spans)
{
    g_array_unref(spans->runs);
    g_free(spans->starts);
    g_free(spans);
}

const SkrovSpan *skrov_spans_get_row(const SkrovSpans *spans, int32_t y, size_t *count)
{
    int32_t row = y - spans->top;
    bool exists = row >= 0 && row < spans->height;
    *count = exists ? spans->starts[row + 1] - spans->starts[row] : 0;
    return &g_array_index(spans->runs, SkrovSpan, exists ? spans->starts[row] : 0);
}

uint64_t skrov_spans_get_bits(const SkrovSpans *spans, int32_t x, int32_t y)
{
    size_t count;
    const SkrovSpan *runs = skrov_spans_get_row(spans, y, &count);
    uint64_t bits = 0;
    for (size_t i = 0; i < count && runs[i].start < x + 64; i++)
        bits |= skrov_bits_between(runs[i].start - x, runs[i].end - x);
    return bits;
}

void skrov_stencil_add_spans(SkrovStencil *stencil, const SkrovSpans *spans)
{
    for (int32_t y = spans->top; y < spans->top + spans->height; y++) {
        size_t count;
        const SkrovSpan *runs = skrov_spans_get_row(spans, y, &count);
        for (size_t i = 0; i < count; i++)
            skrov_stencil_add_rect(stencil,
                                   (SkrovRect){runs[i].start, y, runs[i].end - runs[i].start, 1});
    }
}

bool skrov_spans_overlap(const SkrovSpans *spans, SkrovRect bounds, const SkrovStencil *pixels)
{
    for (size_t i = 0; i < skrov_stencil_get_tile_count(pixels); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(pixels, i);
        SkrovRect area = skrov_tile_rect((SkrovPoint){tile->column, tile->row});
        SkrovRect both = skrov_rect_intersect(area, bounds);
        for (int32_t y = both.y; y < both.y + both.height; y++) {
            if (tile->rows[y & 63] & skrov_spans_get_bits(spans, area.x, y))
                return true;
        }
    }
    return false;
}
