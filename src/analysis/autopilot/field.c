/* Fast marching: Dijkstra's order, with an update that lets the way run at any angle. */
#include "field.h"

#include <math.h>

enum {
    SNAG_RADIUS = 48,
    SNAG_COST = 12,
    OBJECT_COST = 20, /* not infinite, since it may move, die or be pushed aside */
    CELLS_BETWEEN_CHECKS = 1 << 14,
};

typedef struct {
    float distance;
    int32_t cell;
} Entry;

static void heap_push(GArray *heap, Entry entry)
{
    guint i = heap->len;
    g_array_append_val(heap, entry);
    Entry *entries = &g_array_index(heap, Entry, 0);
    for (; i > 0 && entries[(i - 1) / 2].distance > entry.distance; i = (i - 1) / 2)
        entries[i] = entries[(i - 1) / 2];
    entries[i] = entry;
}

static Entry heap_pop(GArray *heap)
{
    Entry *entries = &g_array_index(heap, Entry, 0);
    Entry top = entries[0];
    Entry last = entries[--heap->len];
    guint i = 0;
    for (guint child = 1; child < heap->len; i = child, child = 2 * i + 1) {
        child += child + 1 < heap->len && entries[child + 1].distance < entries[child].distance;
        if (last.distance <= entries[child].distance)
            break;
        entries[i] = entries[child];
    }
    entries[i] = last;
    return top;
}

static void add_snag(float *costs, const SkrovChart *chart, SkrovPoint snag)
{
    int32_t radius = MAX(SNAG_RADIUS >> chart->shift, 2);
    SkrovRect centre = {(snag.x - chart->origin.x) >> chart->shift,
                        (snag.y - chart->origin.y) >> chart->shift, 1, 1};
    SkrovRect area = skrov_rect_intersect(skrov_rect_grow(centre, radius),
                                          (SkrovRect){0, 0, chart->columns, chart->rows});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            float off = hypotf((float)(x - centre.x), (float)(y - centre.y)) / (float)radius;
            costs[y * chart->columns + x] += (float)(SNAG_COST << chart->shift) * fmaxf(1 - off, 0);
        }
    }
}

/* What it costs to cross each cell. */
static float *new_costs(const SkrovChart *chart, const SkrovStyle *style, const GArray *snags)
{
    float side = (float)(1 << chart->shift);
    float *costs = g_new0(float, skrov_chart_get_cell_count(chart));
    for (int32_t i = 0; i < skrov_chart_get_cell_count(chart); i++) {
        float closeness = MAX(1 - (float)chart->depth[i] * side / style->berth, 0);
        float tightness = chart->angles[i] == UINT64_MAX
                              ? 0
                              : 1 - (float)__builtin_popcountll(chart->angles[i]) / SKROV_ANGLES;
        costs[i] = side * (1 + style->caution * (closeness * closeness + tightness * tightness));
        if (chart->occupied[i])
            costs[i] *= OBJECT_COST;
    }
    for (guint i = 0; snags && i < snags->len; i++)
        add_snag(costs, chart, g_array_index(snags, SkrovPoint, i));
    return costs;
}

/* The lesser distance of the two neighbours along one axis that share an angle with the cell. */
static float nearer_side(const SkrovChart *chart, const float *field, int32_t cell, int32_t step)
{
    uint64_t angles = chart->angles[cell];
    float before = angles & chart->angles[cell - step] ? field[cell - step] : INFINITY;
    float after = angles & chart->angles[cell + step] ? field[cell + step] : INFINITY;
    return MIN(before, after);
}

static float arrive(const SkrovChart *chart, const float *field, int32_t cell, float cost)
{
    float across = nearer_side(chart, field, cell, 1);
    float down = nearer_side(chart, field, cell, chart->columns);
    float difference = fabsf(across - down);
    if (difference >= cost)
        return MIN(across, down) + cost;
    return (across + down + sqrtf(2 * cost * cost - difference * difference)) / 2;
}

static bool is_snagged(SkrovVector spot, const GArray *snags)
{
    for (guint i = 0; snags && i < snags->len; i++) {
        SkrovPoint snag = g_array_index(snags, SkrovPoint, i);
        if (2 * hypotf(spot.x - (float)snag.x, spot.y - (float)snag.y) < SNAG_RADIUS)
            return true;
    }
    return false;
}

static void add_landings(GArray *heap, const SkrovChart *chart, const GArray *snags)
{
    for (guint i = 0; i < chart->landings->len; i++) {
        SkrovLanding landing = g_array_index(chart->landings, SkrovLanding, i);
        if (chart->angles[landing.cell] && !is_snagged(landing.spot, snags))
            heap_push(heap, (Entry){0, landing.cell});
    }
}

float *skrov_field_new(const SkrovChart *chart, const SkrovStyle *style, const GArray *snags,
                       const SkrovProgress *progress)
{
    g_autofree float *costs = new_costs(chart, style, snags);
    float *field = g_new(float, skrov_chart_get_cell_count(chart));
    for (int32_t i = 0; i < skrov_chart_get_cell_count(chart); i++)
        field[i] = INFINITY;

    g_autoptr(GArray) heap = g_array_new(FALSE, FALSE, sizeof(Entry));
    add_landings(heap, chart, snags);
    if (heap->len == 0)
        add_landings(heap, chart, NULL);

    const int32_t steps[] = {-1, 1, -chart->columns, chart->columns};
    for (uint32_t count = 1; heap->len > 0; count++) {
        if (count % CELLS_BETWEEN_CHECKS == 0 && skrov_progress_is_cancelled(progress))
            break;
        Entry entry = heap_pop(heap);
        if (field[entry.cell] < INFINITY)
            continue;
        field[entry.cell] = entry.distance;
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            int32_t next = entry.cell + steps[i];
            if (field[next] == INFINITY && (chart->angles[next] & chart->angles[entry.cell]))
                heap_push(heap, (Entry){arrive(chart, field, next, costs[next]), next});
        }
    }
    return field;
}
