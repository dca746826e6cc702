/* Union-find over runs, so that the cost follows the outlines and not the areas. */
#include "islands.h"

#include "base/union-find.h"

enum {
    RUNS_BETWEEN_CHECKS = 1 << 10
};

static void add_run(GArray *runs, SkrovPixelRun run)
{
    SkrovPixelRun *last = runs->len > 0 ? &g_array_index(runs, SkrovPixelRun, runs->len - 1) : NULL;
    if (last && last->y == run.y && last->x + last->length == run.x)
        last->length = (int16_t)(last->length + run.length);
    else
        g_array_append_val(runs, run);
}

static void add_word(GArray *runs, int32_t x, int32_t y, uint64_t bits)
{
    while (bits) {
        int32_t start = __builtin_ctzll(bits);
        int32_t end = skrov_bits_find_run_end(bits, start);
        add_run(runs, (SkrovPixelRun){(int16_t)(x + start), (int16_t)y, (int16_t)(end - start)});
        bits &= ~skrov_low_bits(end);
    }
}

/* By rows, and from left to right. */
static GArray *list_runs(const SkrovStencil *pixels, const SkrovProgress *progress)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(SkrovPixelRun));
    SkrovPoint size = skrov_stencil_get_size(pixels);
    int32_t columns = (size.x + SKROV_TILE_SIZE - 1) / SKROV_TILE_SIZE;
    g_autofree const SkrovStencilTile **band = g_new0(const SkrovStencilTile *, columns);
    for (int32_t top = 0; top < size.y && !skrov_progress_is_cancelled(progress);
         top += SKROV_TILE_SIZE) {
        size_t count = 0;
        for (int32_t column = 0; column < columns; column++) {
            band[count] = skrov_stencil_find_tile(pixels, column, top >> 6);
            count += band[count] != NULL;
        }
        for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
            for (size_t i = 0; i < count; i++)
                add_word(runs, band[i]->column * SKROV_TILE_SIZE, top + y, band[i]->rows[y]);
        }
    }
    return runs;
}

static bool ends_before(const SkrovPixelRun *run, int32_t x, int32_t y)
{
    return run->y < y || (run->y == y && run->x + run->length <= x);
}

/* Leaves each island's first run as its root. */
static void join_runs(const SkrovPixelRun *runs, guint count, uint32_t *parents)
{
    guint above = 0;
    for (guint i = 0; i < count; i++) {
        const SkrovPixelRun *run = &runs[i];

        while (ends_before(&runs[above], run->x - 1, run->y - 1))
            above++;
        for (guint j = above; runs[j].y < run->y && runs[j].x <= run->x + run->length; j++)
            skrov_sets_join(parents, i, j);
    }
}

void skrov_visit_islands(const SkrovStencil *pixels, SkrovIslandFunc visit, gpointer data,
                         const SkrovProgress *progress)
{
    if (skrov_stencil_get_tile_count(pixels) == 0)
        return;
    g_autoptr(GArray) list = list_runs(pixels, progress);
    if (list->len == 0 || skrov_progress_is_cancelled(progress))
        return;
    SkrovPixelRun *runs = &g_array_index(list, SkrovPixelRun, 0);
    g_autofree uint32_t *parents = skrov_sets_new(list->len);
    join_runs(runs, list->len, parents);

    /* Going backward, an island is complete when its root comes up. */
    for (guint i = list->len; i-- > 0;) {
        if (i % RUNS_BETWEEN_CHECKS == 0 && skrov_progress_is_cancelled(progress))
            break;
        SkrovPixelRun *root = &runs[skrov_sets_find(parents, i)];
        if (root != &runs[i]) {
            runs[i].next = root->next;
            root->next = &runs[i];
            continue;
        }
        SkrovIsland island = {root};
        for (const SkrovPixelRun *run = root; run; run = run->next)
            island.area += run->length;
        visit(&island, data);
    }
}

void skrov_island_add_to(const SkrovIsland *island, SkrovStencil *stencil)
{
    for (const SkrovPixelRun *run = island->runs; run; run = run->next)
        skrov_stencil_add_rect(stencil, (SkrovRect){run->x, run->y, run->length, 1});
}

typedef struct {
    SkrovIslandTest test;
    gconstpointer data;
    SkrovStencil *kept;
    uint64_t count;
} Filter;

static void keep_if_passing(const SkrovIsland *island, gpointer data)
{
    Filter *filter = data;
    if (filter->test(island, filter->data)) {
        skrov_island_add_to(island, filter->kept);
        filter->count++;
    }
}

uint64_t skrov_keep_islands(const SkrovStencil *pixels, SkrovIslandTest test, gconstpointer data,
                            SkrovStencil *kept, const SkrovProgress *progress)
{
    Filter filter = {test, data, kept};
    skrov_visit_islands(pixels, keep_if_passing, &filter, progress);
    return filter.count;
}

static void count_island(const SkrovIsland *island, gpointer count)
{
    ++*(uint64_t *)count;
}

uint64_t skrov_count_islands(const SkrovStencil *pixels, const SkrovProgress *progress)
{
    uint64_t count = 0;
    skrov_visit_islands(pixels, count_island, &count, progress);
    return count;
}

bool skrov_island_contains(const SkrovIsland *island, SkrovPoint pixel)
{
    for (const SkrovPixelRun *run = island->runs; run; run = run->next) {
        if (skrov_rect_contains((SkrovRect){run->x, run->y, run->length, 1}, pixel.x, pixel.y))
            return true;
    }
    return false;
}

SkrovRect skrov_island_get_bounds(const SkrovIsland *island)
{
    SkrovRect bounds = {0};
    for (const SkrovPixelRun *run = island->runs; run; run = run->next)
        bounds = skrov_rect_union(bounds, (SkrovRect){run->x, run->y, run->length, 1});
    return bounds;
}

static void visit_beside(const SkrovPixelRun *run, int32_t y, const SkrovStencil *pixels,
                         SkrovNeighbourFunc visit, gpointer data)
{
    int32_t end = run->x + run->length;
    for (int32_t left = run->x & ~63; left < end; left += SKROV_TILE_SIZE) {
        const SkrovStencilTile *tile =
            pixels ? skrov_stencil_find_tile(pixels, left >> 6, y >> 6) : NULL;
        uint64_t bits = skrov_bits_between(run->x - left, end - left);
        for (bits &= tile ? ~tile->rows[y & 63] : UINT64_MAX; bits; bits &= bits - 1)
            visit((SkrovPoint){left + __builtin_ctzll(bits), y}, data);
    }
}

void skrov_island_visit_neighbours(const SkrovIsland *island, const SkrovStencil *pixels,
                                   SkrovNeighbourFunc visit, gpointer data)
{
    for (const SkrovPixelRun *run = island->runs; run; run = run->next) {
        visit((SkrovPoint){run->x - 1, run->y}, data);
        visit((SkrovPoint){run->x + run->length, run->y}, data);
        visit_beside(run, run->y - 1, pixels, visit, data);
        visit_beside(run, run->y + 1, pixels, visit, data);
    }
}
