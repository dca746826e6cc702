/* Sweeps a shape from the top down. Between two of its level edges it is a row of rectangles. */
#include "outline.h"

/* A level edge. */
typedef struct {
    int32_t y, left, right;
} Ledge;

static int compare_ledges(gconstpointer a, gconstpointer b)
{
    return ((const Ledge *)a)->y - ((const Ledge *)b)->y;
}

/* NULL if the shape has a slanting edge. */
static GArray *list_ledges(const GPtrArray *shape)
{
    g_autoptr(GArray) ledges = g_array_new(FALSE, FALSE, sizeof(Ledge));
    for (guint i = 0; i < shape->len; i++) {
        const GArray *ring = shape->pdata[i];
        for (guint corner = 0; corner < ring->len; corner++) {
            SkrovPoint a = skrov_ring_get(ring, corner);
            SkrovPoint b = skrov_ring_get(ring, corner + 1);
            if (a.x != b.x && a.y != b.y)
                return NULL;
            if (a.x != b.x)
                g_array_append_vals(ledges, &(Ledge){a.y, MIN(a.x, b.x), MAX(a.x, b.x)}, 1);
        }
    }
    g_array_sort(ledges, compare_ledges);
    return g_steal_pointer(&ledges);
}

/* One column of pixels, where the sweep has come to. */
typedef struct {
    bool is_inside;
    int32_t width, top; /* of the unfinished rectangle that begins here; 0 wide if none does */
} Column;

static void finish_row(Column *columns, int32_t count, SkrovPoint origin, GPtrArray *pieces)
{
    for (int32_t x = 0, run = 0; x < count; x++) {
        bool starts = columns[x].is_inside && (x == 0 || !columns[x - 1].is_inside);
        for (run = 0; starts && x + run < count && columns[x + run].is_inside;)
            run++;
        Column *column = &columns[x];
        if (column->width == run)
            continue;
        int32_t left = origin.x + x;
        int32_t right = left + column->width;
        const SkrovPoint corners[] = {
            {left, column->top}, {right, column->top}, {right, origin.y}, {left, origin.y}};
        if (column->width > 0)
            g_ptr_array_add(pieces,
                            g_array_append_vals(skrov_ring_new(), corners, G_N_ELEMENTS(corners)));
        column->width = run;
        column->top = origin.y;
    }
}

GPtrArray *skrov_shape_split_into_rectangles(const GPtrArray *shape)
{
    g_autoptr(GArray) ledges = list_ledges(shape);
    if (!ledges)
        return NULL;
    int32_t left = INT32_MAX;
    int32_t right = INT32_MIN;
    for (guint i = 0; i < ledges->len; i++) {
        left = MIN(left, g_array_index(ledges, Ledge, i).left);
        right = MAX(right, g_array_index(ledges, Ledge, i).right);
    }

    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree Column *columns = g_new0(Column, (int64_t)right - left);
    for (guint i = 0; i < ledges->len; i++) {
        Ledge ledge = g_array_index(ledges, Ledge, i);
        for (int32_t x = ledge.left; x < ledge.right; x++)
            columns[x - left].is_inside ^= true;
        if (i + 1 == ledges->len || g_array_index(ledges, Ledge, i + 1).y != ledge.y)
            finish_row(columns, right - left, (SkrovPoint){left, ledge.y}, pieces);
    }
    return pieces;
}
