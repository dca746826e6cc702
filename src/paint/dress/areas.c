#include "areas.h"

enum {
    BLOCK = 512 /* the work is shared out in squares of whole tiles */
};

static SkrovRect find_bounds(const SkrovStencilTile *tile)
{
    SkrovRect bounds = {0};
    for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
        uint64_t bits = tile->rows[y];
        int32_t left = bits ? __builtin_ctzll(bits) : 0;
        if (bits)
            bounds = skrov_rect_union(bounds, (SkrovRect){tile->column * SKROV_TILE_SIZE + left,
                                                          tile->row * SKROV_TILE_SIZE + y,
                                                          64 - __builtin_clzll(bits) - left, 1});
    }
    return bounds;
}

/* `blocks` has what is to be dressed in each of the level's, by rows. */
static void add_area(SkrovRect *blocks, const SkrovLevel *level, SkrovRect area)
{
    int32_t columns = (level->width + BLOCK - 1) / BLOCK;
    area = skrov_rect_intersect(area, skrov_level_get_bounds(level));
    for (int32_t y = area.y / BLOCK; y * BLOCK < area.y + area.height; y++) {
        for (int32_t x = area.x / BLOCK; x * BLOCK < area.x + area.width; x++) {
            SkrovRect part =
                skrov_rect_intersect(area, (SkrovRect){x * BLOCK, y * BLOCK, BLOCK, BLOCK});
            blocks[y * columns + x] = skrov_rect_union(blocks[y * columns + x], part);
        }
    }
}

static void add_surroundings(SkrovRect *blocks, const SkrovLevel *level,
                             const SkrovStencil *changed)
{
    for (size_t i = 0; i < skrov_stencil_get_tile_count(changed); i++) {
        SkrovRect bounds = find_bounds(skrov_stencil_get_tile(changed, i));
        if (!skrov_rect_is_empty(bounds))
            add_area(blocks, level, skrov_rect_grow(bounds, SKROV_DRESS_REACH));
    }
}

static void add_effects(SkrovRect *blocks, const SkrovDressedArea *job, const SkrovStencil *edited)
{
    const SkrovLevel *level = job->level;
    g_autoptr(SkrovStencil) relit = job->lighting ? skrov_daylight_find_changes(job->lighting)
                                                  : skrov_stencil_new(skrov_level_get_size(level));
    add_surroundings(blocks, level, edited);
    add_surroundings(blocks, level, relit);
    g_autoptr(GArray) decorations = g_array_new(FALSE, FALSE, sizeof(SkrovRect));
    if (job->art)
        skrov_find_changed_decorations(job, edited, relit, decorations);
    for (guint i = 0; i < decorations->len; i++)
        add_area(blocks, level, g_array_index(decorations, SkrovRect, i));
}

/* Half a sign in this machine's font would not match the other half in that of another. */
static void add_whole_signs(SkrovRect *blocks, size_t count, const SkrovLevel *level)
{
    const SkrovDecor *decor = &level->settings->decor;
    for (guint i = 0; i < decor->signs->len; i++) {
        SkrovRect board = skrov_sign_get_board(skrov_decor_get_sign(decor, i));
        size_t block = 0;
        while (block < count && skrov_rect_is_empty(skrov_rect_intersect(blocks[block], board)))
            block++;
        if (block < count)
            add_area(blocks, level, board);
    }
}

/* An edit often lies in one block, which would leave the other threads idle. */
static void append_halves(GArray *areas, SkrovRect area)
{
    int32_t middle =
        (area.x + area.width / 2 + SKROV_TILE_SIZE / 2) / SKROV_TILE_SIZE * SKROV_TILE_SIZE;
    if (area.width * area.height > SKROV_DRESSING_FOR_A_THREAD * 2 && middle > area.x) {
        g_array_append_vals(areas, &(SkrovRect){area.x, area.y, middle - area.x, area.height}, 1);
        area = (SkrovRect){middle, area.y, area.x + area.width - middle, area.height};
    }
    if (!skrov_rect_is_empty(area))
        g_array_append_val(areas, area);
}

GArray *skrov_list_areas_to_dress(const SkrovDressedArea *job, const SkrovStencil *edited)
{
    const SkrovLevel *level = job->level;
    size_t count =
        (size_t)((level->width + BLOCK - 1) / BLOCK) * ((level->height + BLOCK - 1) / BLOCK);
    g_autofree SkrovRect *blocks = g_new0(SkrovRect, count);
    if (edited) {
        add_effects(blocks, job, edited);
        add_whole_signs(blocks, count, level);
    } else {
        add_area(blocks, level, skrov_level_get_bounds(level));
    }
    GArray *areas = g_array_new(FALSE, FALSE, sizeof(SkrovRect));
    for (size_t i = 0; i < count; i++) {
        if (edited)
            append_halves(areas, blocks[i]);
        else
            g_array_append_val(areas, blocks[i]);
    }
    return areas;
}
