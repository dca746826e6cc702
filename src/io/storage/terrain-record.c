#include "terrain-record.h"

/* The cells tell the standard kinds apart, however the art changes from pixel to pixel. */
static int32_t find_run_end(const SkrovLevel *level, const SkrovTile *tile, int32_t x, int32_t y)
{
    if (!skrov_level_is_standard(level))
        return skrov_tile_find_run_end(tile, skrov_form_last_layer(tile->form), x, y);
    const SkrovTerrainTile *cells = &tile->cells;
    const uint64_t rows[] = {cells->solid[y], cells->harmful[y], cells->pad[y], cells->goal[y],
                             cells->spawn[y]};
    uint64_t same = UINT64_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        same &= rows[i] >> x & 1 ? rows[i] : ~rows[i];
    return MIN(skrov_bits_find_run_end(same, x), tile->size.x);
}

static void add_tile(GArray *runs, const SkrovLevel *level, const SkrovTile *tile)
{
    SkrovKindRun run = {0};
    int32_t rows = tile->uniform ? tile->size.y : 1;
    for (int32_t y = 0; y < tile->size.y; y += rows) {
        for (int32_t x = 0, end; x < tile->size.x; x = end) {
            end = find_run_end(level, tile, x, y);
            SkrovKind kind = skrov_game_get_kind(skrov_level_get_game(level), level->form,
                                                 skrov_tile_get_texel(tile, x, y));
            if (run.length > 0 && kind != run.kind) {
                g_array_append_val(runs, run);
                run.length = 0;
            }
            run = (SkrovKindRun){(uint16_t)kind, (uint16_t)(run.length + (end - x) * rows)};
        }
    }
    g_array_append_val(runs, run);
}

GArray *skrov_terrain_record_new(const SkrovLevel *level)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(SkrovKindRun));
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        add_tile(runs, level, level->tiles[i]);
    return runs;
}

/* Both lists are as long as the tile. */
static void mark_differences(SkrovStencilTile *marks, SkrovPoint size, const SkrovKindRun *then,
                             const SkrovKindRun *now)
{
    int32_t then_end = then->length;
    int32_t now_end = now->length;
    for (int32_t at = 0; at < size.x * size.y;) {
        if (at == then_end)
            then_end += (++then)->length;
        if (at == now_end)
            now_end += (++now)->length;
        int32_t end = MIN(then_end, now_end);
        for (; then->kind != now->kind && at < end; at++)
            marks->rows[at / size.x] |= UINT64_C(1) << at % size.x;
        at = end;
    }
}

SkrovStencil *skrov_terrain_record_compare(const SkrovLevel *level, const SkrovKindRun *runs,
                                           size_t count)
{
    g_autoptr(SkrovStencil) changed = skrov_stencil_new(skrov_level_get_size(level));
    g_autoptr(GArray) now = g_array_new(FALSE, FALSE, sizeof(SkrovKindRun));
    size_t end = 0;
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        SkrovPoint size = level->tiles[i]->size;
        size_t start = end;
        int32_t length = 0;
        while (end < count && length < size.x * size.y)
            length += runs[end++].length;
        if (length != size.x * size.y)
            return NULL;
        add_tile(g_array_set_size(now, 0), level, level->tiles[i]);
        SkrovStencilTile marks = {i % level->columns, i / level->columns};
        mark_differences(&marks, size, runs + start, (const SkrovKindRun *)now->data);
        skrov_stencil_add_tile(changed, &marks);
    }
    return end == count ? g_steal_pointer(&changed) : NULL;
}
