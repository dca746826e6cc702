#include "io/pictures/theme-file.h"
#include "io/profile/game-file.h"
#include "io/settings-file.h"
#include "level/game/standard.h"
#include "paint/art.h"
#include "paint/dress/dress.h"
#include "paint/kinds.h"
#include "paint/paint.h"
#include "paint/raster.h"
#include "paint/reshape.h"
#include "paint/themes/themes.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"

#define SKY SKROV_RGBA(0x2040E0FF)
#define CAVE SKROV_RGBA(0x604020FF)
#define TREE SKROV_RGBA(0x10F010FF)

static SkrovTexture *new_flat(int32_t width, int32_t height, SkrovPixel colour)
{
    SkrovTexture *texture = skrov_texture_new(width, height);
    for (int32_t i = 0; i < width * height; i++)
        texture->pixels[i] = colour;
    return texture;
}

static SkrovTheme *new_plain_theme(void)
{
    SkrovTheme *theme = skrov_theme_new("/theme", "Theme");
    theme->art = (SkrovThemeArt){new_flat(1, 1, SKROV_RGBA(0x808080FF)),
                                 .outside = {.sky = {SKY}, .sky_count = 1},
                                 .inside = {.sky = {CAVE}, .sky_count = 1}};
    return theme;
}

static SkrovLevel *new_level(SkrovPoint size, const char *game_id)
{
    g_autoptr(SkrovGame) game = game_id ? skrov_game_load(game_id, NULL) : NULL;
    g_autoptr(SkrovSettings) settings =
        game ? skrov_settings_new_for_game(game) : skrov_settings_new();
    g_autoptr(SkrovLevel) model = skrov_level_new_model(settings, SKROV_FORM_MASKED);
    return skrov_level_new_empty(size, model);
}

static void paint(SkrovLevel *level, SkrovRect rect, const char *id)
{
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(skrov_level_get_size(level), rect);
    skrov_level_paint(level, stencil, skrov_game_find_kind(skrov_level_get_game(level), id));
    skrov_level_redress(level, stencil);
}

static SkrovLevel *dress(const SkrovLevel *level, const SkrovTheme *theme)
{
    return skrov_level_new_dressed(level, (SkrovDressing){theme, 1, SKROV_DEFAULT_RIM}, NULL, NULL);
}

static SkrovPixel get_art(const SkrovLevel *level, int32_t x, int32_t y)
{
    return skrov_level_get_texel(level, x, y).art;
}

static void set_decor(SkrovLevel *level, SkrovBackdropChoice backdrop, const SkrovZone *zone,
                      const SkrovSign *sign)
{
    g_autoptr(SkrovSettings) old = skrov_settings_ref(level->settings);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(old);
    settings->decor.backdrop = backdrop;
    g_array_append_vals(settings->decor.zones, zone, zone != NULL);
    g_array_append_vals(settings->decor.signs, sign, sign != NULL);
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovPatch) patch = skrov_patch_new_decorated(level, &old->decor);
    skrov_patch_swap(patch, level);
}

/* An island over a mine with a shaft, within a thin wall. */
static SkrovLevel *new_mine(void)
{
    g_autoptr(SkrovLevel) bare = new_level((SkrovPoint){900, 1200}, NULL);
    paint(bare, skrov_level_get_bounds(bare), "wall");
    paint(bare, (SkrovRect){8, 8, 884, 392}, "air");
    paint(bare, (SkrovRect){300, 120, 320, 70}, "wall");
    paint(bare, (SkrovRect){100, 400, 90, 500}, "air");
    paint(bare, (SkrovRect){40, 900, 820, 260}, "air");
    g_autoptr(SkrovTheme) theme = new_plain_theme();
    return dress(bare, theme);
}

static void test_only_what_is_enclosed_is_inside(void)
{
    g_autoptr(SkrovLevel) level = new_mine();
    g_assert_cmphex(get_art(level, 30, 30), ==, SKY);
    g_assert_cmphex(get_art(level, 460, 200), ==, SKY);
    g_assert_cmphex(get_art(level, 145, 430), ==, SKY);
    g_assert_cmphex(get_art(level, 145, 1000), ==, CAVE);
    g_assert_cmphex(get_art(level, 700, 1000), ==, CAVE);

    paint(level, (SkrovRect){300, 100, 400, 810}, "air");
    g_assert_cmphex(get_art(level, 500, 1000), ==, SKY);
}

static void test_the_designer_has_the_last_word(void)
{
    g_autoptr(SkrovLevel) level = new_mine();
    set_decor(level, SKROV_BACKDROP_AUTOMATIC,
              &(SkrovZone){false, 3, {{500, 900}, {900, 900}, {700, 1200}}}, NULL);
    g_assert_cmphex(get_art(level, 700, 1000), ==, SKY);
    g_assert_cmphex(get_art(level, 520, 1100), ==, CAVE);
    set_decor(level, SKROV_BACKDROP_INSIDE, NULL, NULL);
    g_assert_cmphex(get_art(level, 30, 30), ==, CAVE);

    g_autoptr(SkrovLevel) cropped =
        skrov_level_new_reframed(level, (SkrovRect){400, 800, 500, 400});
    g_autoptr(SkrovLevel) scaled = skrov_level_new_scaled(cropped, (SkrovPoint){250, 200});
    skrov_level_redress(scaled, NULL);
    g_assert_cmphex(get_art(scaled, 150, 100), ==, SKY);
    g_assert_cmphex(get_art(scaled, 60, 150), ==, CAVE);
}

static void test_space_fills_the_yards_of_a_sealed_hull_but_not_a_hangar(void)
{
    g_autoptr(SkrovTheme) theme = new_plain_theme();
    theme->art.is_airtight = true;
    g_autoptr(SkrovLevel) bare = new_level((SkrovPoint){700, 500}, NULL);
    paint(bare, (SkrovRect){40, 40, 620, 420}, "wall");
    paint(bare, (SkrovRect){60, 260, 580, 180}, "air");
    paint(bare, (SkrovRect){60, 40, 50, 130}, "air");
    paint(bare, (SkrovRect){60, 120, 400, 120}, "air");
    skrov_level_put_spawn(bare, (SkrovPoint){500, 430});
    g_autoptr(SkrovLevel) sealed = dress(bare, theme);
    g_assert_cmphex(get_art(sealed, 400, 200), ==, SKY);
    g_assert_cmphex(get_art(sealed, 400, 300), ==, CAVE);
    skrov_level_put_spawn(bare, (SkrovPoint){300, 230});
    g_autoptr(SkrovLevel) hangar = dress(bare, theme);
    g_assert_cmphex(get_art(hangar, 400, 200), ==, CAVE);
}

static void test_nothing_that_grows_in_air_stands_under_water(void)
{
    g_autoptr(SkrovTheme) theme = new_plain_theme();
    g_autoptr(SkrovLevel) bare = new_level((SkrovPoint){900, 400}, "diver");
    paint(bare, (SkrovRect){0, 350, 900, 50}, "wall");
    paint(bare, (SkrovRect){450, 200, 450, 150}, "water");
    g_autoptr(SkrovLevel) barren = dress(bare, theme);
    theme->art.outside.tufts = new_flat(8, 8, TREE);
    theme->art.outside.top = new_flat(8, 8, TREE);
    skrov_scenery_add_decoration(&theme->art.outside, SKROV_ON_FLOOR, new_flat(30, 40, TREE));
    skrov_scenery_add_decoration(&theme->art.outside, SKROV_ON_FLOOR, new_flat(100, 256, TREE));
    g_autoptr(SkrovLevel) grown = dress(bare, theme);
    int32_t treetops = 0;
    for (int32_t x = 0; x < 450; x++)
        treetops += get_art(grown, x, 100) == TREE;
    g_assert_cmpint(treetops, >=, 100);
    fill_rect(barren, (SkrovRect){0, 0, 450, 400}, (SkrovTexel){0});
    fill_rect(grown, (SkrovRect){0, 0, 450, 400}, (SkrovTexel){0});
    assert_same_pixels(grown, barren);
}

static SkrovPoint roll_point(GRand *random, const SkrovLevel *level)
{
    int32_t x = g_rand_int_range(random, 0, level->width);
    return (SkrovPoint){x, g_rand_int_range(random, 0, level->height)};
}

static void edit_at_random(SkrovLevel *level, GRand *random)
{
    static const char *const ids[] = {"air", "wall", "wall", "air", "water", "pad"};
    const char *id = ids[g_rand_int_range(random, 0, G_N_ELEMENTS(ids))];
    SkrovKind kind = MAX(skrov_game_find_kind(skrov_level_get_game(level), id), SKROV_KIND_AIR);
    SkrovPoint at = roll_point(random, level);
    SkrovPoint to = roll_point(random, level);
    int32_t size = 2 << g_rand_int_range(random, 0, 8);
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new(skrov_level_get_size(level));
    switch (g_rand_int_range(random, 0, 12)) {
    case 0:
        set_decor(level, SKROV_BACKDROP_AUTOMATIC,
                  &(SkrovZone){size > 16, 3, {at, to, {at.x, at.y + 90}}}, NULL);
        return;
    case 1:
        set_decor(level, SKROV_BACKDROP_AUTOMATIC, NULL, &(SkrovSign){at, 14, "Exit"});
        return;
    case 2:
    case 3:
    case 4:
        skrov_raster_stroke(stencil, (SkrovTip){MIN(size, 90)}, at, to);
        break;
    default:
        skrov_stencil_add_rect(stencil, (SkrovRect){at.x, at.y, to.x / 3 + 1, size});
    }
    skrov_level_paint(level, stencil, kind);
    skrov_level_redress(level, stencil);
}

static void test_edits_give_what_dressing_at_once_gives(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SkrovTheme) large = new_plain_theme();
    for (SkrovPlacing placing = 0; placing < SKROV_N_PLACINGS; placing++) {
        skrov_scenery_add_decoration(&large->art.outside, placing, new_flat(60, 256, TREE));
        skrov_scenery_add_decoration(&large->art.inside, placing,
                                     new_flat(256, 60, SKROV_RGBA(0xE0A01080)));
    }
    const SkrovTheme *themes[] = {large, skrov_theme_find_builtin("rock"),
                                  skrov_theme_find_builtin("station")};
    for (uint32_t round = 0; round < (g_test_slow() ? 300 : 6); round++) {
        g_autoptr(SkrovLevel) bare = new_level((SkrovPoint){830, 610}, round % 2 ? "diver" : NULL);
        paint(bare, (SkrovRect){0, 100 * (int32_t)(round % 5), 830, 610}, "wall");
        SkrovDressing look = {themes[round % 3], (int32_t)round, SKROV_DEFAULT_RIM,
                              .is_first_edition = round % 12 == 1};
        skrov_level_put_spawn(bare, (SkrovPoint){400, 560});
        paint(bare, (SkrovRect){340, 480, 120, 80}, "air");
        g_autoptr(SkrovLevel) level = skrov_level_new_dressed(bare, look, NULL, NULL);
        for (int32_t step = 1; step <= 16; step++) {
            edit_at_random(level, random);
            g_autoptr(SkrovPatch) rest = step % 4 && !g_test_slow()
                                             ? skrov_patch_new()
                                             : skrov_patch_new_dressed(level, NULL);
            g_assert_true(skrov_patch_is_empty(rest));
        }
    }
}

static void test_a_dab_in_a_cave_redraws_only_its_surroundings(void)
{
    g_autoptr(SkrovLevel) level = new_mine();
    g_autoptr(SkrovStencil) dab =
        skrov_stencil_new_rect(skrov_level_get_size(level), (SkrovRect){600, 1000, 12, 12});
    skrov_level_paint(level, dab, SKROV_KIND_WALL);
    /* With another seed and theme, all that is redrawn differs. */
    g_autoptr(SkrovLevel) other =
        skrov_level_new_adjusted(level, (SkrovDressing){skrov_theme_find_builtin("rock"), 2, 6});
    g_autoptr(SkrovPatch) patch = skrov_patch_new_dressed(other, dab);
    SkrovRect redrawn = skrov_patch_swap(patch, other);
    g_assert_cmpint(MAX(redrawn.width, redrawn.height), <=, 192);
}

static void test_a_released_level_keeps_its_look(void)
{
    g_autoptr(SkrovLevel) saved = load_fixture_level("dressed-earlier", "pool.png", NULL, NULL);
    g_assert_true(saved->settings->look.is_first_edition);
    g_autoptr(SkrovLevel) level = skrov_level_copy(saved);
    skrov_level_redress(level, NULL);
    assert_same_pixels(level, saved);
    skrov_level_find_art_by_hand(level);
    g_assert_true(skrov_level_equal(level, saved));
    g_assert_false(skrov_settings_have_new_look(saved->settings));
}

static void test_the_look_is_saved_as_version_3(void)
{
    const char *text =
        "{\"version\": 3, \"look\": {\"theme\": \"ice\", \"edition\": 2, \"backdrop\": \"inside\", "
        "\"zones\": [{\"backdrop\": \"outside\", \"points\": [[0, 0], [9, 0], [0, 9]]}], "
        "\"signs\": [{\"text\": \"\\\"出口\\\" <b>\", \"at\": [5, 6], \"size\": 20}]}}";
    g_autoptr(SkrovSettings) read =
        skrov_settings_parse_for_game(text, "/a.skrov.json", NULL, NULL);
    g_assert_cmpstr(skrov_decor_get_sign(&read->decor, 0)->text, ==, "\"出口\" <b>");
    g_assert_false(skrov_decor_get_zone(&read->decor, 0)->is_inside);
    for (int32_t has_theme = 1; has_theme >= 0; has_theme--) {
        g_autofree char *written = skrov_settings_format(read, "/a.skrov.json");
        g_assert_nonnull(strstr(written, "\"version\": 3"));
        g_autoptr(SkrovSettings) again =
            skrov_settings_parse_for_game(written, "/a.skrov.json", NULL, NULL);
        g_assert_true(skrov_settings_equal(again, read));
        skrov_settings_set_look(read, (SkrovDressing){0});
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_settings_parse_for_game(
        "{\"version\": 3, \"look\": {\"theme\": \"ice\", \"signs\": [{\"text\": \"A\"}]}}",
        "/a.skrov.json", NULL, &error));
    g_assert_nonnull(strstr(error->message, "look.signs[0].at"));
}

static void test_a_theme_has_its_own_interior_or_gets_one(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixtures(scratch, "released/b20d955/pack/sandstone");
    g_autoptr(SkrovLevel) mine = new_mine();
    g_autoptr(SkrovTheme) without = skrov_theme_load(scratch_path(scratch, "theme.json"), NULL);
    g_autoptr(SkrovLevel) guessed = dress(mine, without);
    g_assert_cmpuint(skrov_pixel_brightness(get_art(guessed, 700, 1000), 0) + 30, <,
                     skrov_pixel_brightness(get_art(guessed, 700, 60), 0));

    g_file_set_contents(
        scratch_path(scratch, "theme.json"),
        "{\"version\": 1, \"rock\": \"rock.png\", \"interior\": {\"sky\": \"604020\"}}", -1, NULL);
    g_autoptr(SkrovTheme) with = skrov_theme_load(scratch_path(scratch, "theme.json"), NULL);
    g_autoptr(SkrovLevel) given = dress(mine, with);
    g_assert_cmphex(get_art(given, 700, 1000), ==, CAVE);
}

static void test_the_spawn_is_red_only_where_it_is_read(void)
{
    g_autoptr(SkrovLevel) bare =
        skrov_level_new_starter((SkrovPoint){300, 200}, SKROV_FORM_SINGLE, true, NULL);
    g_autoptr(SkrovLevel) level = dress(bare, skrov_theme_find_builtin("lava"));
    SkrovPoint at = level->spawn;
    g_assert_cmphex(get_art(level, at.x, at.y), ==, SKROV_RED);
    g_assert_cmphex(skrov_level_get_picture_texel(level, at.x, at.y).mask, ==,
                    skrov_level_get_texel(level, at.x + 9, at.y).mask);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/interiors/only-what-is-enclosed-is-inside",
                    test_only_what_is_enclosed_is_inside);
    g_test_add_func("/interiors/the-designer-has-the-last-word",
                    test_the_designer_has_the_last_word);
    g_test_add_func("/interiors/space-fills-the-yards-of-a-sealed-hull-but-not-a-hangar",
                    test_space_fills_the_yards_of_a_sealed_hull_but_not_a_hangar);
    g_test_add_func("/interiors/nothing-that-grows-in-air-stands-under-water",
                    test_nothing_that_grows_in_air_stands_under_water);
    g_test_add_func("/interiors/edits-give-what-dressing-at-once-gives",
                    test_edits_give_what_dressing_at_once_gives);
    g_test_add_func("/interiors/a-dab-in-a-cave-redraws-only-its-surroundings",
                    test_a_dab_in_a_cave_redraws_only_its_surroundings);
    g_test_add_func("/interiors/a-released-level-keeps-its-look",
                    test_a_released_level_keeps_its_look);
    g_test_add_func("/interiors/the-look-is-saved-as-version-3",
                    test_the_look_is_saved_as_version_3);
    g_test_add_func("/interiors/a-theme-has-its-own-interior-or-gets-one",
                    test_a_theme_has_its_own_interior_or_gets_one);
    g_test_add_func("/interiors/the-spawn-is-red-only-where-it-is-read",
                    test_the_spawn_is_red_only_where_it_is_read);
    return g_test_run();
}
