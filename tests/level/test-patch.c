#include "level/pixels/patch.h"
#include "support/levels.h"
#include "support/plain-flight.h"

static SkrovRect random_rect(GRand *random, const SkrovLevel *level)
{
    SkrovPoint corners[2];
    for (size_t i = 0; i < 2; i++) {
        corners[i].x = g_rand_int_range(random, -70, level->width + 70);
        corners[i].y = g_rand_int_range(random, -70, level->height + 70);
    }
    return skrov_rect_between(corners[0], corners[1]);
}

typedef struct {
    SkrovTexel ink;
    bool flat;
} Paint;

/* Spares the goal, so that it depends on the old pixel. Unless flat, it paints a pattern. */
static SkrovTexel shade(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const Paint *paint = data;
    return old.art == SKROV_BLUE || (!paint->flat && (x + 2 * y) % 5 == 0) ? old : paint->ink;
}

static void check_cells_and_spawn(const SkrovLevel *level)
{
    bool has_spawn = false;
    for (int32_t x = 0; x < level->width; x++) {
        for (int32_t y = 0; y < level->height; y++) {
            SkrovCell cell = plain_cell(skrov_level_get_texel(level, x, y), level->form);
            g_assert_true(skrov_level_get_cell(level, x, y) == cell);
            if ((cell & SKROV_CELL_SPAWN) && !has_spawn)
                g_assert_true(skrov_point_equal(level->spawn, (SkrovPoint){x, y}));
            has_spawn |= cell & SKROV_CELL_SPAWN;
        }
    }
    g_assert_cmpint(level->has_spawn, ==, has_spawn);
}

static SkrovPatch *paint_and_check(GRand *random, SkrovLevel *level)
{
    Paint paint = {.ink.art = random_pixel(random)};
    paint.ink.mask = level->form == SKROV_FORM_MASKED ? random_pixel(random) : SKROV_CLEAR;
    paint.flat = g_rand_boolean(random);
    SkrovRect rect = random_rect(random, level);
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(skrov_level_get_size(level), rect);
    g_autoptr(GBytes) before = dup_texels(level);

    SkrovPatch *patch =
        skrov_patch_new_shaded(level, stencil, &(SkrovShader){shade, &paint, paint.flat});
    SkrovRect changed = skrov_patch_swap(patch, level);

    bool any = false;
    const SkrovTexel *old = g_bytes_get_data(before, NULL);
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = 0; x < level->width; x++, old++) {
            SkrovTexel wanted = skrov_rect_contains(rect, x, y) ? shade(*old, x, y, &paint) : *old;
            g_assert_true(skrov_texel_equal(skrov_level_get_texel(level, x, y), wanted));
            g_assert_true(skrov_texel_equal(*old, wanted) || skrov_rect_contains(changed, x, y));
            any |= !skrov_texel_equal(*old, wanted);
        }
    }
    g_assert_cmpint(skrov_patch_is_empty(patch), ==, !any);
    check_cells_and_spawn(level);
    return patch;
}

static SkrovLevel *numbered_level(GRand *random, int32_t number)
{
    return random_level(random, (SkrovPoint){1 + number * 47 % 260, 1 + number * 31 % 200},
                        number % 2);
}

static void assert_texels(const SkrovLevel *level, GBytes *expected)
{
    g_autoptr(GBytes) actual = dup_texels(level);
    g_assert_true(g_bytes_equal(actual, expected));
}

static void test_changed_rectangle(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t i = 0; i < 40; i++) {
        g_autoptr(SkrovLevel) level = numbered_level(random, i);
        for (int32_t stroke = 0; stroke < 8; stroke++)
            skrov_patch_free(paint_and_check(random, level));
    }
}

static void test_undo(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t i = 0; i < 30; i++) {
        g_autoptr(SkrovLevel) level = numbered_level(random, i);
        g_autoptr(GBytes) before = dup_texels(level);
        g_autoptr(SkrovLevel) snapshot = skrov_level_copy(level);
        g_autoptr(SkrovPatch) undo = skrov_patch_new();
        for (int32_t stroke = 0; stroke < 3; stroke++) {
            g_autoptr(SkrovPatch) patch = paint_and_check(random, level);
            skrov_patch_absorb(undo, patch);
        }
        g_autoptr(GBytes) after = dup_texels(level);
        assert_texels(snapshot, before);
        g_assert_cmpint(skrov_level_equal(level, snapshot), ==, g_bytes_equal(before, after));

        skrov_patch_prune(undo, level);
        skrov_patch_swap(undo, level);
        assert_texels(level, before);
        check_cells_and_spawn(level);
        skrov_patch_swap(undo, level);
        assert_texels(level, after);
    }
}

static void test_prune(void)
{
    SkrovPoint size = {100, 100};
    g_autoptr(SkrovLevel) level = filled_level(size, SKROV_FORM_SINGLE, (SkrovTexel){0});
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(size, (SkrovRect){60, 60, 9, 9});
    Paint paint = {{SKROV_BLACK}};
    g_autoptr(SkrovPatch) patch =
        skrov_patch_new_shaded(level, stencil, &(SkrovShader){shade, &paint});
    skrov_patch_swap(patch, level);
    fill_rect(level, (SkrovRect){60, 60, 9, 9}, (SkrovTexel){0});
    skrov_patch_prune(patch, level);
    g_assert_true(skrov_patch_is_empty(patch));
}

static void test_flat_fill(void)
{
    SkrovPoint size = {4096, 4096};
    g_autoptr(SkrovLevel) level = filled_level(size, SKROV_FORM_SINGLE, (SkrovTexel){0});
    g_autoptr(SkrovStencil) all = skrov_stencil_new_rect(size, skrov_level_get_bounds(level));
    Paint paint = {{SKROV_BLACK}, .flat = true};
    g_autoptr(SkrovPatch) patch =
        skrov_patch_new_shaded(level, all, &(SkrovShader){shade, &paint, .flat = true});
    g_assert_cmpuint(skrov_patch_get_bytes(patch), <, 1 << 20);
    skrov_patch_swap(patch, level);
    g_assert_true(skrov_level_get_tile(level, 0, 0) == skrov_level_get_tile(level, 63, 63));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/patch/changed-rectangle-covers-every-change", test_changed_rectangle);
    g_test_add_func("/patch/swapping-back-restores-exact-bytes", test_undo);
    g_test_add_func("/patch/painting-and-erasing-prunes-to-nothing", test_prune);
    g_test_add_func("/patch/a-flat-fill-shares-one-tile", test_flat_fill);
    return g_test_run();
}
