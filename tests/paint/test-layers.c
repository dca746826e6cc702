/* The ground, the shapes and the strokes over them: the pixels depend on those three alone. */
#include "io/profile/game-file.h"
#include "level/shapes/layers.h"
#include "level/shapes/spans.h"
#include "paint/art.h"
#include "paint/dress/dress.h"
#include "paint/dress/walls.h"
#include "paint/form.h"
#include "paint/own-art.h"
#include "paint/paint.h"
#include "paint/reshape.h"
#include "paint/shapes/draw.h"
#include "paint/shapes/strokes.h"
#include "paint/themes/themes.h"
#include "support/editing.h"
#include "support/games.h"

#include <math.h>

#define SIZE AT(200, 150)
#define ROOM \
    "{'type': 'area', 'kind': 'air', 'points': [[20, 20], [120, 20], [120, 100], [20, 100]]}"
#define ROOM_MOVED \
    "{'type': 'area', 'kind': 'air', 'points': [[90, 40], [190, 40], [190, 120], [90, 120]]}"
#define START "{'type': 'pad', 'kind': 'pad', 'at': [60, 96], 'width': 40, 'spawn': true}"

static SkrovLevel *new_rock(void)
{
    return filled_level(SIZE, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
}

static SkrovLevel *new_dressed(const SkrovLevel *level)
{
    SkrovDressing look = {skrov_theme_find_builtin("rock"), 1, SKROV_DEFAULT_RIM};
    return skrov_level_new_dressed(level, look, NULL, NULL);
}

static void test_shapes_cover_what_their_numbers_say(void)
{
    g_autoptr(SkrovLevel) level = new_rock();
    set_shapes(level,
               "[" ROOM "," START
               ", {'type': 'tunnel', 'kind': 'air', 'points': [[150, 30, 30], [150, 110, 60]]}]");
    for (int32_t i = 0; i < SIZE.x * SIZE.y; i++) {
        SkrovPoint at = {i % SIZE.x, i / SIZE.x};
        double beyond = INFINITY;
        for (int32_t step = 0; step <= 80; step++)
            beyond = fmin(beyond,
                          hypot(at.x + 0.5 - 150, at.y + 0.5 - 30 - step) - 15 - 15 * step / 80.0);
        SkrovKind kind = beyond < 0 || skrov_rect_contains((SkrovRect){20, 20, 100, 80}, at.x, at.y)
                             ? SKROV_KIND_AIR
                             : SKROV_KIND_WALL;
        if (skrov_rect_contains((SkrovRect){40, 96, 40, 4}, at.x, at.y))
            kind = skrov_point_equal(at, AT(60, 96)) ? SKROV_KIND_SPAWN : SKROV_KIND_PAD;
        g_assert_true(fabs(beyond) < 0.2 || skrov_level_get_kind(level, at.x, at.y) == kind);
    }
}

static const SkrovLevelShape *random_shape(GRand *random, const SkrovLevel *level)
{
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovShapePoint points[6];
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = (SkrovShapePoint){g_rand_int_range(random, -20, level->width + 20),
                                      g_rand_int_range(random, -20, level->height + 20),
                                      g_rand_int_range(random, 1, 70)};
    SkrovLevelShape model = {g_rand_int_range(random, 0, 3), .points = points};
    model.kind =
        game->kinds[g_rand_int_range(random, 0, 2) * g_rand_int_range(random, 0, game->kind_count)]
            .id;
    model.count = model.type == SKROV_SHAPE_TYPE_PAD ? 1 : g_rand_int_range(random, 3, 7);
    model.fills = g_rand_boolean(random) ? 0 : g_rand_int_range(random, 0, 3);
    model.smooth = g_rand_boolean(random);
    model.rough = g_rand_int_range(random, -8, 12);
    model.room = model.base = g_rand_int_range(random, 0, 30);
    return skrov_shape_new(&model);
}

static void test_a_shape_that_is_moved_keeps_its_pixels(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SkrovLevel) level = new_rock();
    for (int32_t round = 0; round < 20; round++) {
        const SkrovLevelShape *shape = random_shape(random, level);
        const SkrovLevelShape *moved =
            skrov_shape_new_transformed(shape, skrov_affine_shift(1037, 211));
        for (int32_t i = 0; i < SIZE.y * 4; i++)
            g_assert_cmphex(
                skrov_spans_get_bits(skrov_shape_get_spans(shape), i % 4 * 64, i / 4), ==,
                skrov_spans_get_bits(skrov_shape_get_spans(moved), i % 4 * 64 + 1037, i / 4 + 211));
        skrov_shape_unref(shape);
        skrov_shape_unref(moved);
    }
}

/* Adds, removes, replaces or reorders a shape, or moves the spawn to a pad. */
static void edit_at_random(SkrovLevel *level, GRand *random)
{
    g_autoptr(GPtrArray) shapes = skrov_shapes_copy(level->settings->shapes);
    int32_t index = g_rand_int_range(random, 0, MAX((int32_t)shapes->len, 1));
    int32_t what = shapes->len < 2 ? 0 : g_rand_int_range(random, 0, 5);
    if (what == 0)
        g_ptr_array_insert(shapes, index, (gpointer)random_shape(random, level));
    else if (what == 1)
        g_ptr_array_remove_index(shapes, index);
    else if (what == 2)
        skrov_shapes_replace(shapes, index,
                             skrov_shape_new_transformed(skrov_shapes_get(shapes, index),
                                                         skrov_affine_shift(7, -5)));
    else if (what == 3)
        g_ptr_array_add(shapes, g_ptr_array_steal_index(shapes, index));
    if (what == 4) {
        skrov_shapes_drop_spawn(shapes);
        SkrovRect slab = {g_rand_int_range(random, 0, 150), g_rand_int_range(random, 0, 140), 30,
                          4};
        skrov_shapes_add(shapes,
                         skrov_shape_new_pad(skrov_level_get_game(level)->kinds[2].id, slab, true));
    }
    skrov_level_set_shapes(level, shapes, NULL);
}

/* Takes the ground. */
static void check_that_the_way_does_not_matter(SkrovLevel *taken, guint32 seed)
{
    g_autoptr(SkrovLevel) ground = taken;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(SkrovLevel) level = skrov_level_copy(ground);
    for (int32_t round = 1; round <= 18; round++) {
        edit_at_random(level, random);
        if (round % 6 != 0)
            continue;
        g_autoptr(SkrovLevel) direct = skrov_level_copy(ground);
        skrov_level_set_shapes(direct, level->settings->shapes, NULL);
        assert_same_pixels(level, direct);
        g_assert_false(skrov_level_equal(level, ground));
    }
    set_shapes(level, "[]");
    assert_same_pixels(level, ground);
    g_assert_null(level->settings->layers);
}

static void test_the_pixels_never_depend_on_the_way_there(void)
{
    for (guint32 seed = 0; seed < (g_test_thorough() ? 200 : 4); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        SkrovLevel *noise = random_level(random, SIZE, seed % 2);
        skrov_level_put_spawn(noise, AT(-1, -1));
        check_that_the_way_does_not_matter(noise, seed);

        g_autoptr(SkrovLevel) starter = skrov_level_new_starter(SIZE, seed % 2, true, NULL);
        check_that_the_way_does_not_matter(
            seed % 4 == 1 ? new_dressed(starter) : skrov_level_copy(starter), seed);
    }
}

static void test_that_holds_in_games_with_kinds_of_their_own(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) diver = load_level(write_diver_level(scratch));
    check_that_the_way_does_not_matter(skrov_level_copy(diver), 5);
    check_that_the_way_does_not_matter(new_dressed(diver), 6);
    g_autoptr(Scratch) other = scratch_new();
    check_that_the_way_does_not_matter(load_level(write_luola_level(other, LUOLA_TEXT)), 7);
}

static void test_what_is_painted_over_a_shape_stays(void)
{
    const SkrovRect blob = {100, 50, 10, 10};
    g_autoptr(SkrovLevel) rock = new_rock();
    for (int32_t dressed = 0; dressed < 2; dressed++) {
        g_autoptr(SkrovLevel) level = dressed ? new_dressed(rock) : skrov_level_copy(rock);
        g_autoptr(SkrovLevel) expected = skrov_level_copy(level);
        set_shapes(level, "[" ROOM "]");
        paint_kind(level, blob, SKROV_KIND_GOAL);
        g_autoptr(SkrovLevel) painted = skrov_level_copy(level);

        set_shapes(level, "[" ROOM_MOVED "]");
        g_assert_cmpuint(skrov_level_count_cells(level).goal, ==, 100);
        set_shapes(level, "[]");
        paint_kind(expected, blob, SKROV_KIND_GOAL);
        assert_same_pixels(level, expected);
        set_shapes(level, "[" ROOM "]");
        assert_same_pixels(level, painted);

        g_autoptr(SkrovStencil) all = skrov_stencil_new_rect(SIZE, skrov_level_get_bounds(level));
        skrov_level_clear_strokes(level, all, NULL);
        g_assert_cmpuint(skrov_level_count_cells(level).solid, ==, 200 * 150 - 100 * 80);
    }
}

static void test_art_over_a_shape_does_not_hold_the_terrain(void)
{
    g_autoptr(SkrovLevel) level = new_rock();
    set_shapes(level, "[" ROOM "]");
    fill_rect(level, (SkrovRect){30, 30, 20, 20}, (SkrovTexel){SKY});
    g_autoptr(SkrovLevel) painted = skrov_level_copy(level);
    set_shapes(level, "[" ROOM_MOVED "]");
    g_assert_true(skrov_level_is_solid(level, 35, 35));
    set_shapes(level, "[" ROOM "]");
    assert_same_pixels(level, painted);
}

static void test_a_pool_does_not_eat_the_walls(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = load_level(write_diver_level(scratch));
    uint64_t rock = count_kind(level, "rock");
    set_shapes(level, "[{'type': 'area', 'kind': 'water', 'fills': 'air', 'points': [[-5, 20], "
                      "[60, 20], [60, 40], [-5, 40]]}]");
    g_assert_cmpuint(count_kind(level, "rock"), ==, rock);
    g_assert_cmpuint(count_kind(level, "water"), ==, DIVER_WATER_PIXELS + 50 * 20);
}

static void test_a_tunnel_shows_the_sky_of_each_row(void)
{
    g_autoptr(SkrovLevel) level = new_rock();
    for (int32_t y = 0; y < SIZE.y; y++)
        fill_rect(level, (SkrovRect){130, y, 70, 1},
                  (SkrovTexel){skrov_pixel_new(50, y, 200, 255)});
    set_shapes(level, "[" ROOM "]");
    for (int32_t y = 20; y < 100; y++)
        g_assert_cmphex(skrov_level_get_texel(level, 50, y).art, ==,
                        skrov_pixel_new(50, y, 200, 255));
}

static void test_there_is_one_spawn_and_the_grounds_comes_back(void)
{
    g_autoptr(SkrovLevel) ground = skrov_level_new_starter(SIZE, SKROV_FORM_MASKED, true, NULL);
    g_autoptr(SkrovLevel) level = skrov_level_copy(ground);
    set_shapes(level, "[" START "]");
    g_assert_cmpuint(skrov_level_count_cells(level).spawn, ==, 1);
    g_assert_true(skrov_point_equal(level->spawn, AT(60, 96)));
    set_shapes(
        level,
        "[{'type': 'area', 'kind': 'wall', 'points': [[0, 0], [200, 0], [200, 150], [0, 150]]}]");
    g_assert_true(level->has_spawn && skrov_point_equal(level->spawn, ground->spawn));
    set_shapes(level, "[]");
    assert_same_pixels(level, ground);
}

static void test_a_shape_turned_into_pixels_looks_the_same_and_stays(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int32_t round = 0; round < 8; round++) {
        g_autoptr(SkrovLevel) level = skrov_level_new_starter(SIZE, round % 2, true, NULL);
        for (int32_t i = 0; i < 8; i++)
            edit_at_random(level, random);
        g_autoptr(SkrovLevel) before = skrov_level_copy(level);
        for (guint count; (count = level->settings->shapes->len) > 0;) {
            skrov_level_flatten_shape(level, g_rand_int_range(random, 0, (int32_t)count), NULL);
            assert_same_pixels(level, before);
        }
        g_assert_null(level->settings->layers);
    }

    g_autoptr(SkrovLevel) level = new_rock();
    set_shapes(level, "[" ROOM_MOVED "," ROOM "]");
    skrov_level_flatten_shape(level, 0, NULL);
    set_shapes(level, "[]");
    g_autoptr(SkrovLevel) expected = new_rock();
    set_shapes(expected, "[" ROOM_MOVED "]");
    assert_same_pixels(level, expected);
}

typedef SkrovLevel *(*Change)(const SkrovLevel *level);

static SkrovLevel *split(const SkrovLevel *level)
{
    return skrov_level_convert(level, SKROV_FORM_MASKED, NULL, NULL);
}

static SkrovLevel *soften(const SkrovLevel *level)
{
    return skrov_level_new_harmless(level, NULL, NULL);
}

static SkrovLevel *enlarge(const SkrovLevel *level)
{
    return skrov_level_new_reframed(level, (SkrovRect){-13, 5, 230, 150});
}

static SkrovLevel *scale(const SkrovLevel *level)
{
    return skrov_level_new_scaled(level, AT(400, 300));
}

static void test_the_layers_follow_a_change_of_the_whole_level(void)
{
    static const Change changes[] = {split, soften, enlarge, scale, new_dressed};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(SkrovLevel) ground = skrov_level_new_starter(SIZE, SKROV_FORM_SINGLE, true, NULL);
        g_autoptr(SkrovLevel) level = skrov_level_copy(ground);
        set_shapes(level, "[{'type': 'tunnel', 'kind': 'wall', 'rough': 3, 'points': [[20, 40, "
                          "30], [180, 60, 50]]}]");
        paint_kind(level, (SkrovRect){100, 45, 8, 8}, SKROV_KIND_GOAL);
        paint_kind(ground, (SkrovRect){100, 45, 8, 8}, SKROV_KIND_GOAL);
        g_autoptr(SkrovLevel) changed = changes[i](level);
        g_autoptr(SkrovLevel) expected = changes[i](ground);
        g_assert_true(skrov_level_shows_its_shapes(changed));
        g_assert_cmpuint(skrov_level_count_cells(changed).solid, >,
                         skrov_level_count_cells(expected).solid);
        set_shapes(changed, "[]");
        assert_same_pixels(changed, expected);
    }
}

static void test_memory_follows_the_area_that_shapes_cover(void)
{
    g_autoptr(SkrovLevel) level =
        filled_level(AT(4096, 4096), SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    set_shapes(level, "[" ROOM "]");
    g_assert_cmpuint(skrov_layers_count_bytes(level->settings->layers, NULL), <,
                     100 * 80 * sizeof(SkrovPixel));
}

static void test_dressing_is_known_to_lose_art_under_a_shape(void)
{
    for (int32_t drawn = 0; drawn < 2; drawn++) {
        g_autoptr(SkrovLevel) level = skrov_level_new_starter(SIZE, SKROV_FORM_SINGLE, true, NULL);
        if (drawn)
            fill_rect(level, (SkrovRect){30, 30, 9, 9}, (SkrovTexel){SKY});
        set_shapes(level,
                   "[{'type': 'area', 'kind': 'wall', 'points': [[20, 20], [90, 20], [20, 90]]}]");
        g_autoptr(SkrovLevel) dressed = new_dressed(level);
        g_assert_cmpint(skrov_level_loses_own_art(level, dressed), ==, drawn);
    }
}

static void test_a_game_with_no_spawn_gets_a_whole_pad(void)
{
    g_autoptr(SkrovLevel) level = new_rock();
    set_shapes(level, "[" START "]");
    g_autoptr(SkrovGame) game = skrov_game_load("luola", NULL);
    g_autoptr(SkrovLevel) converted = skrov_level_new_for_game(level, game, NULL, NULL);
    set_shapes(converted, "[]");
    g_assert_cmpuint(skrov_level_count_cells(converted).solid, ==, 200 * 150);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layers/shapes-cover-what-their-numbers-say",
                    test_shapes_cover_what_their_numbers_say);
    g_test_add_func("/layers/a-shape-that-is-moved-keeps-its-pixels",
                    test_a_shape_that_is_moved_keeps_its_pixels);
    g_test_add_func("/layers/the-pixels-never-depend-on-the-way-there",
                    test_the_pixels_never_depend_on_the_way_there);
    g_test_add_func("/layers/that-holds-in-games-with-kinds-of-their-own",
                    test_that_holds_in_games_with_kinds_of_their_own);
    g_test_add_func("/layers/what-is-painted-over-a-shape-stays",
                    test_what_is_painted_over_a_shape_stays);
    g_test_add_func("/layers/art-over-a-shape-does-not-hold-the-terrain",
                    test_art_over_a_shape_does_not_hold_the_terrain);
    g_test_add_func("/layers/a-pool-does-not-eat-the-walls", test_a_pool_does_not_eat_the_walls);
    g_test_add_func("/layers/a-tunnel-shows-the-sky-of-each-row",
                    test_a_tunnel_shows_the_sky_of_each_row);
    g_test_add_func("/layers/there-is-one-spawn-and-the-grounds-comes-back",
                    test_there_is_one_spawn_and_the_grounds_comes_back);
    g_test_add_func("/layers/a-shape-turned-into-pixels-looks-the-same-and-stays",
                    test_a_shape_turned_into_pixels_looks_the_same_and_stays);
    g_test_add_func("/layers/the-layers-follow-a-change-of-the-whole-level",
                    test_the_layers_follow_a_change_of_the_whole_level);
    g_test_add_func("/layers/memory-follows-the-area-that-shapes-cover",
                    test_memory_follows_the_area_that_shapes_cover);
    g_test_add_func("/layers/dressing-is-known-to-lose-art-under-a-shape",
                    test_dressing_is_known_to_lose_art_under_a_shape);
    g_test_add_func("/layers/a-game-with-no-spawn-gets-a-whole-pad",
                    test_a_game_with_no_spawn_gets_a_whole_pad);
    return g_test_run();
}
