#include "march.h"

#include <math.h>

enum {
    CELLS_BETWEEN_CHECKS = 1 << 14,
    MARGIN = 600, /* pixels */
};

typedef SkrovMarchSource Entry;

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

/* The lesser distance of the two neighbours along one axis that share an angle with the cell. */
static float nearer_side(const SkrovNavGrid *grid, const float *distances, int32_t cell,
                         int32_t step)
{
    uint64_t angles = grid->angles[cell];
    float before = angles & grid->angles[cell - step] ? distances[cell - step] : INFINITY;
    float after = angles & grid->angles[cell + step] ? distances[cell + step] : INFINITY;
    return MIN(before, after);
}

static float arrive(const SkrovNavGrid *grid, const float *distances, int32_t cell, float cost)
{
    float across = nearer_side(grid, distances, cell, 1);
    float down = nearer_side(grid, distances, cell, grid->columns);
    float difference = fabsf(across - down);
    if (difference >= cost)
        return MIN(across, down) + cost;
    return (across + down + sqrtf(2 * cost * cost - difference * difference)) / 2;
}

float *skrov_march_past(const SkrovNavGrid *grid, const float *costs, const GArray *sources,
                        int32_t cell, const SkrovProgress *progress)
{
    float *distances = g_new0(float, skrov_nav_grid_get_cell_count(grid));
    for (int32_t i = 0; i < skrov_nav_grid_get_cell_count(grid); i++)
        distances[i] = INFINITY;
    g_autoptr(GArray) heap = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < sources->len; i++)
        heap_push(heap, g_array_index(sources, Entry, i));

    const int32_t steps[] = {-1, 1, -grid->columns, grid->columns};
    float limit = INFINITY;
    for (uint32_t count = 1; heap->len > 0; count++) {
        if (count % CELLS_BETWEEN_CHECKS == 0 && skrov_progress_is_cancelled(progress))
            break;
        Entry entry = heap_pop(heap);
        if (distances[entry.cell] < INFINITY)
            continue;
        if (entry.distance > limit)
            break;
        if (entry.cell == cell)
            limit = 2 * entry.distance + MARGIN;
        distances[entry.cell] = entry.distance;
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            int32_t next = entry.cell + steps[i];
            if (distances[next] == INFINITY && costs[next] < INFINITY &&
                (grid->angles[next] & grid->angles[entry.cell]))
                heap_push(heap, (Entry){arrive(grid, distances, next, costs[next]), next});
        }
    }
    return distances;
}

float *skrov_march(const SkrovNavGrid *grid, const float *costs, const GArray *sources,
                   const SkrovProgress *progress)
{
    /* No way comes to the grid's corner. */
    return skrov_march_past(grid, costs, sources, 0, progress);
}
