#include "io/samples.h"
#include "paint/dress/dress.h"
#include "paint/dress/rim.h"
#include "paint/dress/walls.h"
#include "paint/paint.h"
#include "paint/reshape.h"
#include "paint/themes/themes.h"
#include "support/games.h"
#include "support/levels.h"

static SkrovLevel *dress_in(const SkrovLevel *level, const SkrovTheme *theme, int32_t seed)
{
    SkrovLevel *dressed =
        skrov_level_new_dressed(level, (SkrovDressing){theme, seed, SKROV_DEFAULT_RIM}, NULL, NULL);
    g_assert_nonnull(dressed);
    return dressed;
}

static SkrovLevel *dress(const SkrovLevel *level, const char *theme)
{
    return dress_in(level, skrov_theme_find_builtin(theme), 1);
}

static bool is_near_other_than_wall(const SkrovLevel *level, int32_t x, int32_t y)
{
    const int32_t rim = SKROV_DEFAULT_RIM;
    for (int32_t dy = -rim; dy <= rim; dy++) {
        for (int32_t dx = -rim; dx <= rim; dx++) {
            if (dx * dx + dy * dy <= rim * rim &&
                (!skrov_level_contains(level, x + dx, y + dy) ||
                 !(skrov_level_get_cell(level, x + dx, y + dy) & SKROV_CELL_HARMFUL)))
                return true;
        }
    }
    return false;
}

/* Only harm deep in a wall may be lost, and no colour may gain a meaning. */
static void assert_same_flight(const SkrovLevel *dressed, const SkrovLevel *bare)
{
    for (int32_t i = 0; i < bare->width * bare->height; i++) {
        int32_t x = i % bare->width;
        int32_t y = i / bare->width;
        SkrovCell was = skrov_level_get_cell(bare, x, y);
        SkrovCell is = skrov_level_get_cell(dressed, x, y);
        if (is != was) {
            g_assert_cmpint(is | SKROV_CELL_HARMFUL, ==, was);
            g_assert_false(is_near_other_than_wall(bare, x, y));
        }
        SkrovPixel art = skrov_level_get_texel(dressed, x, y).art;
        g_assert_true(art != SKROV_BLACK && art != SKROV_MAGENTA);
        g_assert_true(!skrov_pixel_is_marker(art) || (was & (SKROV_CELL_PAD | SKROV_CELL_SPAWN)));
    }
}

static void test_the_flight_never_changes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++) {
        for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
            g_autoptr(SkrovLevel) bare = random_level(random, (SkrovPoint){200, 150}, form);
            g_autoptr(SkrovLevel) dressed = dress(bare, theme->id);
            assert_same_flight(dressed, bare);
        }
    }
}

static void test_a_theme_of_meaningful_colours_is_harmless(void)
{
    const SkrovPixel colours[] = {SKROV_BLACK, SKROV_RED, SKROV_GREEN, SKROV_BLUE, SKROV_MAGENTA};
    g_autoptr(SkrovLevel) bare =
        skrov_level_new_starter((SkrovPoint){200, 150}, SKROV_FORM_SINGLE, true, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        g_autoptr(SkrovTheme) theme = skrov_theme_new("/theme", "Theme");
        theme->art = (SkrovThemeArt){skrov_texture_new(1, 1),
                                     .outside = {.sky = {colours[i]}, .sky_count = 1}};
        theme->art.inside = theme->art.outside;
        theme->art.rock->pixels[0] = colours[i];
        g_autoptr(SkrovLevel) dressed = dress_in(bare, theme, 1);
        assert_same_flight(dressed, bare);
    }
}

static void test_a_profiles_kinds_stay(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *paths[] = {write_diver_level(scratch), write_luola_level(scratch, LUOLA_TEXT)};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(SkrovLevel) bare = load_level(paths[i]);
        g_autoptr(SkrovLevel) dressed = dress(bare, "jungle");
        for (int32_t j = 0; j < bare->width * bare->height; j++) {
            SkrovTexel was = skrov_level_get_texel(bare, j % bare->width, j / bare->width);
            SkrovTexel is = skrov_level_get_texel(dressed, j % bare->width, j / bare->width);
            g_assert_cmphex(is.mask, ==, was.mask);
            g_assert_cmpuint(is.indices[SKROV_LAYER_MASK], ==, was.indices[SKROV_LAYER_MASK]);
            g_assert_cmphex(is.art, !=, was.art);
        }
    }
}

static void test_the_picture_depends_on_terrain_theme_and_seed_alone(void)
{
    g_autoptr(SkrovLevel) bare = load_level("builtin:first-hop");
    g_autoptr(SkrovLevel) rock = dress(bare, "rock");
    g_autoptr(SkrovLevel) lava = dress(bare, "lava");
    g_autoptr(SkrovLevel) twice = dress(rock, "rock");
    g_autoptr(SkrovLevel) after_lava = dress(lava, "rock");
    g_autoptr(SkrovLevel) rerolled = dress_in(bare, skrov_theme_find_builtin("rock"), 2);
    assert_same_pixels(twice, rock);
    assert_same_pixels(after_lava, rock);
    g_assert_cmphex(skrov_level_get_texel(rerolled, 450, 500).art, !=,
                    skrov_level_get_texel(rock, 450, 500).art);
}

static void test_an_edit_changes_nothing_far_away(void)
{
    const SkrovRect edit = {290, 330, 50, 60};
    g_autoptr(SkrovLevel) bare = load_level("builtin:first-hop");
    g_autoptr(SkrovLevel) edited = skrov_level_copy(bare);
    fill_rect(edited, edit, (SkrovTexel){SKROV_BLACK});
    for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++) {
        g_autoptr(SkrovLevel) before = dress(bare, theme->id);
        g_autoptr(SkrovLevel) after = dress(edited, theme->id);
        const SkrovRect near = skrov_rect_grow(edit, 90); /* its corners are 128 away */
        fill_rect(before, near, (SkrovTexel){0});
        fill_rect(after, near, (SkrovTexel){0});
        assert_same_pixels(after, before);
    }
}

static void test_walls_come_back_whole(void)
{
    g_autoptr(SkrovLevel) bare = load_level("builtin:first-hop");
    g_autoptr(SkrovLevel) dressed = dress(bare, "ice");
    g_autoptr(SkrovLevel) undressed = skrov_level_new_bare(dressed, NULL, NULL);
    g_autoptr(SkrovLevel) harmless = skrov_level_new_harmless(dressed, NULL, NULL);
    SkrovCellCounts counts = skrov_level_count_cells(bare);
    g_assert_cmpuint(skrov_level_count_cells(dressed).harmful, <, counts.harmful / 2);
    g_assert_cmpuint(skrov_level_count_cells(undressed).harmful, ==, counts.harmful);
    g_assert_cmpuint(skrov_level_count_cells(harmless).harmful, ==, 0);
    g_assert_cmpuint(skrov_level_count_cells(harmless).solid, ==, counts.solid);
}

static void test_samples_have_the_terrain_of_the_plain_ones(void)
{
    for (const SkrovSample *sample = skrov_samples; sample->path; sample++) {
        g_autoptr(SkrovLevel) dressed = load_level(sample->path);
        g_autoptr(SkrovLevel) plain = load_level(sample->plain_path);
        g_assert_cmpint(dressed->form, ==, SKROV_FORM_MASKED);
        assert_same_flight(dressed, plain);
    }
}

/* Full thrust from one corner of an open box, until well after the crash. */
static void test_the_chosen_rim_keeps_the_fastest_flights(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int32_t trial = 0; trial < 6; trial++) {
        SkrovPoint size = {g_rand_int_range(random, 400, 1500), g_rand_int_range(random, 300, 700)};
        g_autoptr(SkrovLevel) bare =
            filled_level(size, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
        fill_rect(bare, skrov_rect_grow(skrov_level_get_bounds(bare), -60),
                  (SkrovTexel){SKROV_WHITE});
        g_autoptr(SkrovSettings) settings = skrov_settings_new();
        settings->rules.thrust *= (float)(1 + trial * trial);
        settings->rules.damage = 2;
        skrov_level_set_settings(bare, settings);
        SkrovDressing look = {skrov_theme_find_builtin("rock"), 1, skrov_level_choose_rim(bare)};
        g_autoptr(SkrovLevel) dressed = skrov_level_new_dressed(bare, look, NULL, NULL);
        g_autoptr(SkrovScene) before = skrov_scene_new(bare);
        g_autoptr(SkrovScene) after = skrov_scene_new(dressed);
        for (int32_t flight = 0; flight < 60; flight++) {
            SkrovFlight a = skrov_flight_start(before->world);
            a.position = (SkrovVector){90, 90};
            a.rotation = (float)g_rand_double_range(random, 1.2, 2.4);
            SkrovFlight b = a;
            while (a.outcome == SKROV_OUTCOME_FLYING && a.shield == 100) {
                skrov_flight_step(&a, before->world, SKROV_KEY_W);
                skrov_flight_step(&b, after->world, SKROV_KEY_W);
                g_assert_cmpfloat(a.shield, ==, b.shield);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dress/the-flight-never-changes", test_the_flight_never_changes);
    g_test_add_func("/dress/a-theme-of-meaningful-colours-is-harmless",
                    test_a_theme_of_meaningful_colours_is_harmless);
    g_test_add_func("/dress/a-profiles-kinds-stay", test_a_profiles_kinds_stay);
    g_test_add_func("/dress/the-picture-depends-on-terrain-theme-and-seed-alone",
                    test_the_picture_depends_on_terrain_theme_and_seed_alone);
    g_test_add_func("/dress/an-edit-changes-nothing-far-away",
                    test_an_edit_changes_nothing_far_away);
    g_test_add_func("/dress/walls-come-back-whole", test_walls_come_back_whole);
    g_test_add_func("/dress/samples-have-the-terrain-of-the-plain-ones",
                    test_samples_have_the_terrain_of_the_plain_ones);
    g_test_add_func("/dress/the-chosen-rim-keeps-the-fastest-flights",
                    test_the_chosen_rim_keeps_the_fastest_flights);
    return g_test_run();
}
