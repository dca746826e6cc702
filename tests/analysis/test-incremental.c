/* An analysis that builds on the last one must be just like one made from nothing. */
#include "analysis/analysis.h"
#include "analysis/reach/bottleneck.h"
#include "paint/paint.h"
#include "rooms.h"
#include "support/assertions.h"
#include "support/levels.h"

static SkrovAnalysis *analyse_after(const SkrovLevel *level, const SkrovAnalysis *previous)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    return skrov_analysis_new(scene, previous, NULL, NULL);
}

static void assert_same_reach(const SkrovReach *a, const SkrovReach *b)
{
    g_assert_cmpint(a->goal_reachable, ==, b->goal_reachable);
    g_assert_cmpint(a->start_blocked, ==, b->start_blocked);
    g_assert_cmpint(a->leaves_level, ==, b->leaves_level);
    for (size_t i = 0; i < 2 * skrov_tile_grid_count(a->tiles.grid); i++) {
        gpointer first = (gpointer)(i % 2 ? &a->tiles : &a->poses->tiles)->items[i / 2];
        gpointer second = (gpointer)(i % 2 ? &b->tiles : &b->poses->tiles)->items[i / 2];
        g_assert_cmpint(!first, ==, !second);
        size_t skip = i % 2 ? offsetof(SkrovReachTile, reached) : 0;
        if (first && second)
            g_assert_cmpmem((char *)first + skip, g_atomic_rc_box_get_size(first) - skip,
                            (char *)second + skip, g_atomic_rc_box_get_size(second) - skip);
    }
}

static void assert_same_findings(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; i < MIN(a->len, b->len); i++) {
        const SkrovFinding *first = a->pdata[i];
        const SkrovFinding *second = b->pdata[i];
        g_assert_cmpstr(first->message, ==, second->message);
        g_assert_cmpmem(&first->bounds, sizeof first->bounds, &second->bounds,
                        sizeof second->bounds);
        if (!first->pixels)
            continue;
        g_assert_cmpuint(skrov_stencil_count(first->pixels), ==,
                         skrov_stencil_count(second->pixels));
        g_autoptr(SkrovStencil) extra = skrov_stencil_copy(first->pixels);
        skrov_stencil_subtract(extra, second->pixels);
        g_assert_cmpuint(skrov_stencil_count(extra), ==, 0);
    }
    g_assert_cmpuint(a->len, ==, b->len);
}

static void update_and_compare(SkrovAnalysis **analysis, const SkrovLevel *level)
{
    g_autoptr(SkrovAnalysis) previous = *analysis;
    const SkrovAnalysis *updated = *analysis = analyse_after(level, previous);
    g_autoptr(SkrovAnalysis) fresh = analyse_after(level, NULL);
    assert_same_reach(updated->reach, fresh->reach);
    g_assert_cmpmem(&updated->passage, sizeof updated->passage, &fresh->passage,
                    sizeof fresh->passage);
    g_autofree SkrovTileSet *changes = skrov_tile_set_new(fresh->reach->tiles.grid);
    skrov_sweep_list_changes(updated->sweep, fresh->sweep, 0, changes);
    g_assert_null(memchr(changes->flags, true, skrov_tile_grid_count(changes->grid)));
    assert_same_findings(updated->findings, fresh->findings);
}

static const SkrovTexel wall = {SKROV_BLACK, SKROV_BLACK};
static const SkrovTexel air = {SKROV_WHITE};

/* Two rooms, with a door in the wall between them. */
static SkrovLevel *new_rooms(SkrovForm form, SkrovRect door)
{
    SkrovLevel *level = filled_level((SkrovPoint){700, 450}, form, wall);
    fill_rect(level, (SkrovRect){10, 10, 330, 420}, air);
    fill_rect(level, (SkrovRect){370, 10, 320, 420}, air);
    fill_rect(level, door, air);
    fill_rect(level, (SkrovRect){60, 430, 1, 1}, (SkrovTexel){SKROV_RED});
    fill_rect(level, (SkrovRect){600, 430, 60, 4}, (SkrovTexel){SKROV_BLUE, SKROV_BLACK});
    g_autoptr(Drawing) ring = drawing_new_ring(21, 6);
    room_set_ship(level, ring);
    return level;
}

static void edit_at_random(SkrovLevel *level, GRand *random, SkrovRect *last)
{
    SkrovPixel rock = skrov_pixel_new(90, 80, 70, 255);
    SkrovPixel almost_black = skrov_pixel_new(2, 2, 2, 255);
    const SkrovTexel paints[] = {
        wall,
        air,
        air,
        {rock, rock},
        {SKROV_WHITE, rock},
        {almost_black, almost_black},
        {skrov_pixel_new(35, 31, 32, 255)},
        {SKROV_BLUE, SKROV_BLACK},
        {SKROV_GREEN},
        {skrov_pixel_new(3, 3, 250, 255), rock},
        {SKROV_WHITE, skrov_pixel_new(0, 0, 0, 5)},
    };
    static const int32_t sides[] = {3, 9, 60, 300};
    SkrovRect rect = {g_rand_int_range(random, 100, level->width),
                      g_rand_int_range(random, 0, level->height)};
    /* Edits that touch one another join and split islands. */
    if (g_rand_boolean(random))
        rect = (SkrovRect){last->x + g_rand_int_range(random, 0, last->width + 1),
                           last->y + g_rand_int_range(random, 0, last->height + 1)};
    rect.width = g_rand_int_range(random, 1, sides[g_rand_int_range(random, 0, 4)]);
    rect.height = g_rand_int_range(random, 1, sides[g_rand_int_range(random, 0, 3)]);
    *last = skrov_rect_intersect(rect, skrov_level_get_bounds(level));
    fill_rect(level, *last, paints[g_rand_int_range(random, 0, G_N_ELEMENTS(paints))]);
}

static void test_random_edits(void)
{
    const SkrovRect door = {340, 200, 30, 40};
    int32_t seeds = g_test_thorough() ? 60 : 2;
    int32_t flips = 0;
    for (int32_t seed = 0; seed < seeds; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(SkrovLevel) level =
            new_rooms(seed % 2 ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE, door);
        g_autoptr(SkrovAnalysis) analysis = analyse_after(level, NULL);
        SkrovRect last = door;
        for (int32_t i = 1; i <= (SANITIZED ? 8 : 30); i++) {
            bool was_reachable = analysis->reach->goal_reachable;
            if (i % 8 == 1 || i % 8 == 3) {
                fill_rect(level, door, i % 8 == 1 ? wall : air);
            } else if (i == 20) {
                skrov_level_put_spawn(level, (SkrovPoint){200, 100});
            } else if (i == 28) {
                g_autoptr(Drawing) block = drawing_new_block(30, 9);
                room_set_ship(level, block);
            } else {
                edit_at_random(level, random, &last);
            }
            update_and_compare(&analysis, level);
            flips += was_reachable != analysis->reach->goal_reachable;
        }
    }
    g_assert_cmpint(flips, >=, 4);
}

static void test_redoes_little(void)
{
    g_autoptr(SkrovLevel) level = new_rooms(SKROV_FORM_SINGLE, (SkrovRect){340, 200, 30, 40});
    g_autoptr(SkrovAnalysis) before = analyse_after(level, NULL);
    fill_rect(level, (SkrovRect){156, 156, 4, 4}, wall);
    g_autoptr(SkrovAnalysis) after = analyse_after(level, before);
    g_assert_cmpuint(after->reach->graph->regions.redone, ==, 1);
    g_assert_cmpuint(after->reach->tiles.redone, ==, 1);
    g_assert_cmpuint(after->sweep->blocks.redone, ==, 1);
}

enum {
    BLOCKS = 2,
    SIDE = BLOCKS * SKROV_BLOCK_SIDE
};

typedef struct {
    int16_t widths[SIDE * SIDE];
    int32_t source, target;
} Field;

static gconstpointer reduce_field(SkrovPoint block, gconstpointer data)
{
    const Field *field = data;
    g_autofree SkrovBlockPixels *pixels = g_new(SkrovBlockPixels, 1);
    for (int32_t i = 0; i < SKROV_BLOCK_PIXELS; i++) {
        int32_t at = (block.y * SKROV_BLOCK_SIDE + i / SKROV_BLOCK_SIDE) * SIDE +
                     block.x * SKROV_BLOCK_SIDE + i % SKROV_BLOCK_SIDE;
        pixels->widths[i] = field->widths[at];
        pixels->ends[i] = (at == field->source ? SKROV_END_SOURCE : 0) |
                          (at == field->target ? SKROV_END_TARGET : 0);
    }
    return skrov_bottleneck_reduce(pixels);
}

static bool has_way(const Field *field, int32_t width)
{
    g_autofree bool *seen = g_new0(bool, G_N_ELEMENTS(field->widths));
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_array_append_val(queue, field->source);
    for (guint i = 0; i < queue->len; i++) {
        int32_t at = g_array_index(queue, int32_t, i);
        if (at < 0 || at >= SIDE * SIDE || seen[at] || field->widths[at] < width)
            continue;
        seen[at] = true;
        int32_t next[] = {at - SIDE, at + SIDE, at % SIDE ? at - 1 : -1,
                          (at + 1) % SIDE ? at + 1 : -1};
        g_array_append_vals(queue, next, G_N_ELEMENTS(next));
    }
    return seen[field->target];
}

static void test_bottleneck(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree Field *field = g_new(Field, 1);
    g_autofree SkrovTileSet *all =
        skrov_tile_set_new((SkrovTileGrid){{0, 0, BLOCKS, BLOCKS}, SKROV_BLOCK_SHIFT});
    for (int32_t round = 0; round < 8; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(field->widths); i++)
            field->widths[i] = (int16_t)g_rand_int_range(random, -500, 500);
        field->source = g_rand_int_range(random, 0, SIDE * SIDE);
        field->target = g_rand_int_range(random, 0, SIDE * SIDE);
        field->widths[field->source] = field->widths[field->target] = 600;
        SkrovTileTable blocks;
        SkrovTileTable links;
        skrov_tile_table_init(&blocks, &(SkrovTileUpdate){reduce_field, field, all}, NULL, NULL);
        skrov_tile_table_init(&links, &(SkrovTileUpdate){skrov_bottleneck_link, &blocks, all}, NULL,
                              NULL);
        SkrovBottleneck found = skrov_bottleneck_find(&blocks, &links);
        g_assert_true(has_way(field, found.width));
        g_assert_false(has_way(field, found.width + 1));
        g_assert_cmpint(field->widths[found.at.y * SIDE + found.at.x], ==, found.width);
        skrov_tile_table_clear(&links);
        skrov_tile_table_clear(&blocks);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/analysis/after-edits-equals-a-fresh-one", test_random_edits);
    g_test_add_func("/analysis/redoes-only-what-is-near-a-dab", test_redoes_little);
    g_test_add_func("/bottleneck/is-the-greatest-width-that-has-a-way", test_bottleneck);
    return g_test_run();
}
