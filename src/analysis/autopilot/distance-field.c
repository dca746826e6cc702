/* Fast marching: Dijkstra's order, with an update that lets the way run at any angle. */
#include "distance-field.h"

#include <math.h>

enum {
    DEAD_END_RADIUS = 48,
    DEAD_END_COST = 12,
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

static void add_dead_end(float *costs, const SkrovNavGrid *grid, SkrovPoint dead_end)
{
    int32_t radius = MAX(DEAD_END_RADIUS >> grid->shift, 2);
    SkrovRect centre = {(dead_end.x - grid->origin.x) >> grid->shift,
                        (dead_end.y - grid->origin.y) >> grid->shift, 1, 1};
    SkrovRect area = skrov_rect_intersect(skrov_rect_grow(centre, radius),
                                          (SkrovRect){0, 0, grid->columns, grid->rows});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            float off = hypotf((float)(x - centre.x), (float)(y - centre.y)) / (float)radius;
            costs[y * grid->columns + x] +=
                (float)(DEAD_END_COST << grid->shift) * fmaxf(1 - off, 0);
        }
    }
}

/* What it costs to cross each cell. */
static float *new_costs(const SkrovNavGrid *grid, const SkrovSearchWeights *weights,
                        const GArray *dead_ends)
{
    float side = (float)(1 << grid->shift);
    float *costs = g_new0(float, skrov_nav_grid_get_cell_count(grid));
    for (int32_t i = 0; i < skrov_nav_grid_get_cell_count(grid); i++) {
        float closeness = MAX(1 - (float)grid->depth[i] * side / weights->near_distance, 0);
        float tightness = grid->angles[i] == UINT64_MAX
                              ? 0
                              : 1 - (float)__builtin_popcountll(grid->angles[i]) / SKROV_ANGLES;
        costs[i] = side * (1 + weights->caution * (closeness * closeness + tightness * tightness));
        if (grid->occupied[i])
            costs[i] *= OBJECT_COST;
    }
    for (guint i = 0; dead_ends && i < dead_ends->len; i++)
        add_dead_end(costs, grid, g_array_index(dead_ends, SkrovPoint, i));
    return costs;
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

static bool is_near_dead_end(SkrovVector spot, const GArray *dead_ends)
{
    for (guint i = 0; dead_ends && i < dead_ends->len; i++) {
        SkrovPoint dead_end = g_array_index(dead_ends, SkrovPoint, i);
        if (2 * hypotf(spot.x - (float)dead_end.x, spot.y - (float)dead_end.y) < DEAD_END_RADIUS)
            return true;
    }
    return false;
}

static void add_landings(GArray *heap, const SkrovNavGrid *grid, const GArray *dead_ends)
{
    for (guint i = 0; i < grid->landings->len; i++) {
        SkrovLanding landing = g_array_index(grid->landings, SkrovLanding, i);
        if (grid->angles[landing.cell] && !is_near_dead_end(landing.spot, dead_ends))
            heap_push(heap, (Entry){0, landing.cell});
    }
}

float *skrov_distance_field_new(const SkrovNavGrid *grid, const SkrovSearchWeights *weights,
                                const GArray *dead_ends, const SkrovProgress *progress)
{
    g_autofree float *costs = new_costs(grid, weights, dead_ends);
    float *distances = g_new(float, skrov_nav_grid_get_cell_count(grid));
    for (int32_t i = 0; i < skrov_nav_grid_get_cell_count(grid); i++)
        distances[i] = INFINITY;

    g_autoptr(GArray) heap = g_array_new(FALSE, FALSE, sizeof(Entry));
    add_landings(heap, grid, dead_ends);
    if (heap->len == 0)
        add_landings(heap, grid, NULL);

    const int32_t steps[] = {-1, 1, -grid->columns, grid->columns};
    for (uint32_t count = 1; heap->len > 0; count++) {
        if (count % CELLS_BETWEEN_CHECKS == 0 && skrov_progress_is_cancelled(progress))
            break;
        Entry entry = heap_pop(heap);
        if (distances[entry.cell] < INFINITY)
            continue;
        distances[entry.cell] = entry.distance;
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            int32_t next = entry.cell + steps[i];
            if (distances[next] == INFINITY && (grid->angles[next] & grid->angles[entry.cell]))
                heap_push(heap, (Entry){arrive(grid, distances, next, costs[next]), next});
        }
    }
    return distances;
}
