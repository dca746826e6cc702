#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/plain-png.h"

#include <unistd.h>

#define GREY SKROV_RGBA(0x808080FF)

static void write_tile(Scratch *scratch, const char *name, SkrovPoint size)
{
    g_autofree SkrovPixel *pixels = g_new(SkrovPixel, (size_t)size.x * size.y);
    for (int32_t i = 0; i < size.x * size.y; i++)
        pixels[i] = GREY;
    plain_png_write(&(PlainImage){size, pixels}, scratch_path(scratch, name));
}

static void write_theme(Scratch *scratch, const char *more)
{
    g_autofree char *text = g_strdup_printf("{\"version\": 1, \"rock\": \"rock.png\", %s}", more);
    scratch_write(scratch, "mine/theme.json", text, -1);
    write_tile(scratch, "mine/rock.png", (SkrovPoint){8, 41});
}

static void assert_done(Run *run)
{
    g_assert_cmpint(run->status, ==, 0);
    run_free(run);
}

static void test_any_number_of_threads_gives_the_same_files(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    assert_done(run_cli_with(scratch, ARGUMENTS("SKROV_THREADS=1"),
                             ARGUMENTS("dress", "builtin:cave", "-o", "a.png", "--theme", "ice")));
    assert_done(run_cli_with(scratch, ARGUMENTS("SKROV_THREADS=5"),
                             ARGUMENTS("dress", "a.png", "-o", "b.png", "--theme", "ice")));
    g_autoptr(SkrovLevel) a = load_level(scratch_path(scratch, "a.png"));
    g_autoptr(SkrovLevel) b = load_level(scratch_path(scratch, "b.png"));
    assert_same_pixels(a, b);
}

static void test_a_released_level_takes_the_new_look_when_asked(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixtures(scratch, "released/b20d955/pack");
    g_autoptr(SkrovLevel) saved = load_level(scratch_path(scratch, "made.png"));
    assert_done(run_line(scratch, "dress made.png -o same.png --theme ice"));
    assert_done(run_line(scratch, "dress made.png -o new.png --theme ice --new-look"));
    assert_done(run_line(scratch, "dress made.png -o sky.png --theme ice --backdrop outside"));
    g_autoptr(SkrovLevel) same = load_level(scratch_path(scratch, "same.png"));
    g_autoptr(SkrovLevel) new = load_level(scratch_path(scratch, "new.png"));
    g_autoptr(SkrovLevel) sky = load_level(scratch_path(scratch, "sky.png"));
    assert_same_pixels(same, saved);
    g_assert_true(skrov_settings_have_new_look(new->settings));
    g_assert_cmphex(skrov_level_get_texel(new, 100, 100).art, !=,
                    skrov_level_get_texel(saved, 100, 100).art);
    g_assert_cmphex(skrov_level_get_texel(sky, 100, 100).art, ==,
                    skrov_level_get_texel(saved, 100, 100).art);
}

static void test_no_check_blames_a_theme(void)
{
    static const char *const themes[] = {"rock", "ice", "jungle", "lava", "station"};
    g_autoptr(Scratch) scratch = scratch_new();
    const char *level = scratch_copy_fixture(scratch, "faults", "masked-clean.png");
    scratch_copy_fixture(scratch, "faults", "masked-clean_masked.png");
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(themes); i++) {
        assert_done(run_cli(scratch, "dress", i % 2 ? level : "builtin:first-hop", "-o", "a.png",
                            "--theme", themes[i / 2]));
        g_autoptr(Run) run = run_cli(scratch, "check", "a.png", "--json");
        assert_matches(run->out, "*\"findings\":[]*");
    }
}

static void test_a_game_of_one_image_gets_a_backdrop(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) bare = run_cli(scratch, "info", "builtin:cave", "--game", "tutorial", "--json");
    g_autoptr(Run) dressed = run_cli(scratch, "dress", "builtin:cave", "--game", "tutorial", "-o",
                                     "a.png", "--theme", "lava", "--json");
    g_assert_cmpstr(dressed->out, ==, bare->out);
    g_assert_cmpstr(scratch_list(scratch), ==, ".skrov-outputs a.png a.skrov.json");
}

static void test_a_broken_theme_is_refused(void)
{
    static const char *const cases[][2] = {
        {"\"top\": \"rock.png\"", "8×41"},      {"\"glow\": \"none.png\"", "none.png"},
        {"\"sky\": [\"blue\"]", "sky[0]"},      {"\"backdrop\": [{\"top\": 0}]", "picture"},
        {"\"glow\": \"huge.png\"", "huge.png"}, {"\"name\": ", "theme.json"},
    };
    g_autoptr(Scratch) scratch = scratch_new();
    write_tile(scratch, "mine/huge.png", (SkrovPoint){2049, 1});
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_theme(scratch, cases[i][0]);
        g_autoptr(Run) run =
            run_cli(scratch, "dress", "builtin:cave", "-o", "a.png", "--theme", "mine");
        assert_refused(run, cases[i][1]);
        g_assert_cmpstr(scratch_list(scratch), ==, "mine");
    }
}

static void test_a_level_outlasts_its_theme(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_theme(scratch, "");
    assert_done(run_cli(scratch, "dress", "builtin:first-hop", "-o", "a.png", "--theme", "mine"));
    g_autoptr(Run) onto_tile = run_cli(scratch, "render", "a.png", "-o", "mine/rock.png");
    assert_refused(onto_tile, "rock.png");
    g_autoptr(SkrovLevel) saved = load_level(scratch_path(scratch, "a.png"));

    g_assert_no_errno(unlink(scratch_path(scratch, "mine/rock.png")));
    g_autoptr(Run) run = run_cli(scratch, "convert", "a.png", "-o", "b.png");
    assert_matches(run->err, "*rock.png*");
    g_autoptr(SkrovLevel) copy = load_level(scratch_path(scratch, "b.png"));
    assert_same_pixels(copy, saved);
    g_autofree char *settings = read_text(scratch_path(scratch, "b.skrov.json"));
    assert_matches(settings, "*\"mine\"*");
}

static void test_a_broken_theme_keeps_its_pictures(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_theme(scratch, "");
    assert_done(run_cli(scratch, "dress", "builtin:first-hop", "-o", "a.png", "--theme", "mine"));
    write_theme(scratch, "oops");
    g_autoptr(Run) run = run_cli(scratch, "render", "a.png", "-o", "mine/rock.png");
    g_assert_cmpint(run->status, ==, 2);
}

static void test_walls_outlast_the_settings_file(void)
{
    static const char *const texts[] = {
        "{\"version\": 1}", "{\"version\": 1, \"look\": {\"theme\": \"ice\", \"rim\": 30}}"};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) wanted =
        run_cli(scratch, "dress", "builtin:cave", "-o", "b.png", "--theme", "ice", "--rim", "20");
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_done(run_cli(scratch, "dress", "builtin:cave", "-o", "a.png", "--theme", "ice",
                            "--rim", "2", "--force"));
        scratch_write(scratch, "a.skrov.json", texts[i], -1);
        g_autoptr(Run) run =
            run_cli(scratch, "dress", "a.png", "-o", "a.png", "--theme", "ice", "--rim", "20");
        g_assert_cmpstr(run->out, ==, wanted->out);
    }
}

static SkrovPixel view(Scratch *scratch, const char *name, int32_t x)
{
    assert_done(run_cli(scratch, "render", "a.png", "-o", "view.png", "--view", name));
    g_autoptr(PlainImage) image = plain_png_read(scratch_path(scratch, "view.png"), false);
    return image->pixels[x];
}

static void test_views(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    SkrovPixel art[] = {SKROV_BLUE, SKROV_MAGENTA, SKROV_WHITE};
    SkrovPixel mask[] = {GREY, SKROV_CLEAR, SKROV_MAGENTA};
    plain_png_write(&(PlainImage){{3, 1}, art}, scratch_path(scratch, "a.png"));
    plain_png_write(&(PlainImage){{3, 1}, mask}, scratch_path(scratch, "a_masked.png"));
    g_assert_cmphex(view(scratch, "player", 0), ==, GREY);
    g_assert_cmphex(view(scratch, "player", 1), ==, SKROV_BLACK);
    g_assert_cmphex(view(scratch, "player", 2), ==, SKROV_WHITE);
    g_assert_cmphex(view(scratch, "art", 0), ==, SKROV_BLUE);
    g_assert_cmphex(view(scratch, "terrain", 1), ==, view(scratch, "terrain", 2));
    g_assert_cmphex(view(scratch, "terrain", 0), !=, view(scratch, "terrain", 1));
    g_assert_cmphex(view(scratch, "guide", 0), ==, SKROV_RGBA(0x0000FFE0));
    g_assert_cmphex(view(scratch, "guide", 2), ==, SKROV_CLEAR);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/look/a-released-level-takes-the-new-look-when-asked",
                    test_a_released_level_takes_the_new_look_when_asked);
    g_test_add_func("/look/any-number-of-threads-gives-the-same-files",
                    test_any_number_of_threads_gives_the_same_files);
    g_test_add_func("/look/no-check-blames-a-theme", test_no_check_blames_a_theme);
    g_test_add_func("/look/a-game-of-one-image-gets-a-backdrop",
                    test_a_game_of_one_image_gets_a_backdrop);
    g_test_add_func("/look/a-broken-theme-is-refused", test_a_broken_theme_is_refused);
    g_test_add_func("/look/a-level-outlasts-its-theme", test_a_level_outlasts_its_theme);
    g_test_add_func("/look/views", test_views);
    g_test_add_func("/look/a-broken-theme-keeps-its-pictures",
                    test_a_broken_theme_keeps_its_pictures);
    g_test_add_func("/look/walls-outlast-the-settings-file", test_walls_outlast_the_settings_file);
    return g_test_run();
}
