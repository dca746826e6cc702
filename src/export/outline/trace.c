/* Walks along the cracks between pixels, with the set on the right hand. */
#include "outline.h"

enum {
    UNVISITED = -1
};

/* Where a row passes into the set or out of it. */
typedef struct {
    int32_t x, shape;
} Crossing;

typedef struct {
    SkrovPoint size;
    int32_t columns;
    const SkrovStencilTile **tiles;
    GArray *crossings; /* by rows, and from left to right */
    guint *row_starts;
    GPtrArray *shapes;
    GArray *path;        /* the corners of the walk under way */
    GHashTable *saddles; /* of those, the places where pixels touch by a corner, to their index */
} Tracer;

static uint64_t get_word(const Tracer *tracer, int32_t column, int32_t y)
{
    const SkrovStencilTile *tile =
        column < tracer->columns ? tracer->tiles[(y >> 6) * tracer->columns + column] : NULL;
    return tile ? tile->rows[y & 63] : 0;
}

static bool is_set(const Tracer *tracer, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && y < tracer->size.y && get_word(tracer, x >> 6, y) >> (x & 63) & 1;
}

static void find_crossings(Tracer *tracer)
{
    for (int32_t y = 0; y < tracer->size.y; y++) {
        uint64_t carry = 0;
        for (int32_t column = 0; column <= tracer->columns; column++) {
            uint64_t word = get_word(tracer, column, y);
            for (uint64_t changes = word ^ (word << 1 | carry); changes; changes &= changes - 1) {
                Crossing crossing = {column * SKROV_TILE_SIZE + __builtin_ctzll(changes),
                                     UNVISITED};
                g_array_append_val(tracer->crossings, crossing);
            }
            carry = word >> 63;
        }
        tracer->row_starts[y + 1] = tracer->crossings->len;
    }
}

static void visit_crossing(const Tracer *tracer, int32_t x, int32_t y, int32_t shape)
{
    Crossing *first = &g_array_index(tracer->crossings, Crossing, tracer->row_starts[y]);
    for (guint count = tracer->row_starts[y + 1] - tracer->row_starts[y]; count > 1;
         count -= count / 2)
        first += first[count / 2].x <= x ? count / 2 : 0;
    first->shape = shape;
}

static gpointer get_key(SkrovPoint at)
{
    return GUINT_TO_POINTER((guint)at.y << 16 | (guint)at.x);
}

/* Moves the corners from `first` on out of the path, into a ring. */
static void close_ring(Tracer *tracer, guint first, GPtrArray *shape)
{
    GArray *ring =
        g_array_append_vals(skrov_ring_new(), &g_array_index(tracer->path, SkrovPoint, first),
                            tracer->path->len - first);
    g_array_set_size(tracer->path, first);
    int64_t area = 0;
    for (guint i = 0; i < ring->len; i++) {
        area += skrov_turn((SkrovPoint){0}, skrov_ring_get(ring, i), skrov_ring_get(ring, i + 1));
        if (g_hash_table_size(tracer->saddles) > 0)
            g_hash_table_remove(tracer->saddles, get_key(skrov_ring_get(ring, i)));
    }
    if (area > 0)
        shape->pdata[0] = ring;
    else
        g_ptr_array_add(shape, ring);
}

/* A walk that comes back to a saddle has gone round a ring of its own. */
static void add_corner(Tracer *tracer, SkrovPoint at, bool is_saddle, GPtrArray *shape)
{
    gpointer index;
    if (is_saddle && g_hash_table_lookup_extended(tracer->saddles, get_key(at), NULL, &index))
        close_ring(tracer, GPOINTER_TO_UINT(index), shape);
    if (is_saddle)
        g_hash_table_insert(tracer->saddles, get_key(at), GUINT_TO_POINTER(tracer->path->len));
    g_array_append_val(tracer->path, at);
}

/* The headings go clockwise from east. */
static void walk(Tracer *tracer, SkrovPoint start, int32_t first_heading, int32_t shape)
{
    static const SkrovPoint steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const SkrovPoint ahead_right[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    SkrovPoint at = start;
    int32_t heading = first_heading;
    do {
        if (steps[heading].y != 0)
            visit_crossing(tracer, at.x, MIN(at.y, at.y + steps[heading].y), shape);
        at = (SkrovPoint){at.x + steps[heading].x, at.y + steps[heading].y};
        int32_t leftward = (heading + 3) % 4;
        bool right = is_set(tracer, at.x + ahead_right[heading].x, at.y + ahead_right[heading].y);
        bool left = is_set(tracer, at.x + ahead_right[leftward].x, at.y + ahead_right[leftward].y);
        if (right && !left)
            continue;
        add_corner(tracer, at, left && !right, tracer->shapes->pdata[shape]);
        heading = right ? leftward : (heading + 1) % 4;
    } while (!skrov_point_equal(at, start) || heading != first_heading);
    close_ring(tracer, 0, tracer->shapes->pdata[shape]);
}

static void trace_row(Tracer *tracer, int32_t y)
{
    const int32_t south = 1;
    const int32_t north = 3;
    for (guint i = tracer->row_starts[y]; i < tracer->row_starts[y + 1]; i += 2) {
        const Crossing *ends = &g_array_index(tracer->crossings, Crossing, i);
        /* An island is first met at a left end, and a hole at a right end. */
        if (ends[0].shape == UNVISITED) {
            GPtrArray *shape = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
            g_ptr_array_add(shape, NULL);
            g_ptr_array_add(tracer->shapes, shape);
            walk(tracer, (SkrovPoint){ends[0].x, y + 1}, north, (int32_t)tracer->shapes->len - 1);
        }
        if (ends[1].shape == UNVISITED)
            walk(tracer, (SkrovPoint){ends[1].x, y}, south, ends[0].shape);
    }
}

GPtrArray *skrov_outline_trace(const SkrovStencil *pixels, const SkrovProgress *progress)
{
    SkrovPoint size = skrov_stencil_get_size(pixels);
    int32_t columns = (size.x + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE;
    g_autofree const SkrovStencilTile **tiles =
        g_new0(const SkrovStencilTile *, columns *(size.y / SKROV_TILE_SIZE + 1));
    for (size_t i = 0; i < skrov_stencil_get_tile_count(pixels); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(pixels, i);
        tiles[tile->row * columns + tile->column] = tile;
    }
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    g_autofree guint *row_starts = g_new0(guint, size.y + 1);
    g_autoptr(GArray) path = skrov_ring_new();
    g_autoptr(GHashTable) saddles = g_hash_table_new(NULL, NULL);
    Tracer tracer = {size,       columns,
                     tiles,      crossings,
                     row_starts, g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                     path,       saddles};
    find_crossings(&tracer);
    for (int32_t y = 0; y < size.y && !skrov_progress_is_cancelled(progress); y++)
        trace_row(&tracer, y);
    return tracer.shapes;
}
