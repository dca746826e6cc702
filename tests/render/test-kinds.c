/* Every kind of terrain has a look of its own: on the canvas, when dressed and as a chip. */
#include "io/profile/game-file.h"
#include "level/pixels/stencil.h"
#include "paint/dress/dress.h"
#include "paint/kinds.h"
#include "paint/themes/themes.h"
#include "render/kind-chip.h"
#include "render/picture.h"
#include "support/fixtures.h"
#include "support/levels.h"

enum {
    SIDE = 128,
    CHIP = 18,
};

static const SkrovRect pad = {30, 80, 64, 8};
static const SkrovRect pool = {0, 64, SIDE, 64};

/* Its ids and colours give nothing away. */
#define PROFILE(material)                                                                    \
    "{\"version\": 1, \"files\": {\"art\": \"{name}.png\", \"terrain\": \"{name}-t.png\"}, " \
    "\"kinds\": [{\"id\": \"a\", \"colour\": \"FFFFFF\"}, "                                  \
    "{\"id\": \"b\", \"colour\": \"000000\", \"solid\": true, \"harmful\": true}, "          \
    "{\"id\": \"c\", \"colour\": \"204060\", " material "}]}"

static SkrovGame *parse(const char *profile)
{
    SkrovGame *game = skrov_game_parse(profile, "/test.skrov-game.json", NULL);
    g_assert_nonnull(game);
    return game;
}

static void paint(SkrovLevel *level, SkrovRect rect, const char *id)
{
    SkrovKind kind = skrov_game_find_kind(skrov_level_get_game(level), id);
    fill_rect(level, rect, skrov_kind_make_bare_texel(level, kind));
}

/* Air with one rectangle of a kind, dressed unless `theme` is NULL. */
static SkrovLevel *new_level(const SkrovGame *game, SkrovRect rect, const char *id,
                             const char *theme)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    skrov_settings_set_game(settings, game);
    g_autoptr(SkrovLevel) model = skrov_level_new_model(settings, SKROV_FORM_MASKED);
    g_autoptr(SkrovLevel) level = skrov_level_new_like(
        model, (SkrovPoint){SIDE, SIDE}, skrov_kind_make_bare_texel(model, SKROV_KIND_AIR));
    paint(level, rect, id);
    if (!theme)
        return g_steal_pointer(&level);
    return skrov_level_new_dressed(level, (SkrovDressing){skrov_theme_find_builtin(theme), 1}, NULL,
                                   NULL);
}

static SkrovFrame frame_of(const SkrovLevel *level, SkrovLook look)
{
    static const SkrovOverlay *const none[] = {NULL};
    return (SkrovFrame){level, {SIDE, SIDE, 1, 1}, none, look};
}

static cairo_surface_t *draw(const SkrovLevel *level, SkrovLook look)
{
    SkrovFrame frame = frame_of(level, look);
    return skrov_frame_draw_surface(&frame);
}

static SkrovPixel get_pixel(cairo_surface_t *picture, int32_t x, int32_t y)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(picture);
    return SKROV_RGBA(pixels[y * cairo_image_surface_get_width(picture) + x] << 8 | 0xFF);
}

static int32_t get_brightness(cairo_surface_t *picture, int32_t x, int32_t y)
{
    return (int32_t)skrov_pixel_brightness(get_pixel(picture, x, y), 0);
}

/* The pixels that differ plainly. */
static int32_t count_differences(cairo_surface_t *a, cairo_surface_t *b, SkrovRect area)
{
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            count += skrov_pixel_distance(get_pixel(a, x, y), get_pixel(b, x, y)) > 64;
    }
    return count;
}

/* Which way the one arrow in a square points: its head puts most of its ink at that end. */
static void assert_points(cairo_surface_t *picture, SkrovRect square, SkrovPoint way)
{
    int32_t ground = get_brightness(picture, square.x, square.y);
    SkrovPoint sum = {0};
    for (int32_t y = 0; y < square.height; y++) {
        for (int32_t x = 0; x < square.width; x++) {
            if (ABS(get_brightness(picture, square.x + x, square.y + y) - ground) > 55) {
                sum.x += 2 * x + 1 - square.width;
                sum.y += 2 * y + 1 - square.height;
            }
        }
    }
    g_assert_cmpint(sum.x * way.x + sum.y * way.y, >, 2 * ABS(sum.x * way.y - sum.y * way.x));
}

static cairo_surface_t *draw_chip(const SkrovGame *game, SkrovKind kind, SkrovColour background)
{
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, CHIP, CHIP);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    skrov_colour_use(cr, background);
    cairo_paint(cr);
    skrov_draw_kind_chip(cr, CHIP, game, kind);
    cairo_surface_flush(picture);
    return picture;
}

static void test_a_current_points_its_way(void)
{
    static const struct {
        const char *id;
        SkrovPoint way;
    } currents[] = {{"current-up", {0, -1}},
                    {"current-right", {1, 0}},
                    {"current-down", {0, 1}},
                    {"current-left", {-1, 0}}};
    const SkrovRect square = {64, 96, 16, 16};
    g_autoptr(SkrovGame) game = skrov_game_load("diver", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(currents); i++) {
        g_autoptr(SkrovLevel) flat = new_level(game, pool, currents[i].id, NULL);
        g_autoptr(cairo_surface_t) editing = draw(flat, SKROV_LOOK_EDITING);
        g_autoptr(cairo_surface_t) cells = draw(flat, SKROV_LOOK_CELLS);
        g_autoptr(cairo_surface_t) chip =
            draw_chip(game, skrov_game_find_kind(game, currents[i].id), SKROV_COLOUR_WHITE);
        assert_points(editing, square, currents[i].way);
        assert_points(cells, square, currents[i].way);
        assert_points(chip, (SkrovRect){2, 2, CHIP - 4, CHIP - 4}, currents[i].way);
        for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++) {
            g_autoptr(SkrovLevel) dressed = new_level(game, pool, currents[i].id, theme->id);
            g_autoptr(cairo_surface_t) picture = draw(dressed, SKROV_LOOK_PLAYER);
            assert_points(picture, square, currents[i].way);
        }
    }
}

static void test_dressed_water_is_blue_in_every_theme(void)
{
    g_autoptr(SkrovGame) game = skrov_game_load("diver", NULL);
    for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++) {
        g_autoptr(SkrovLevel) level = new_level(game, pool, "water", theme->id);
        for (int32_t i = (pool.y + 1) * SIDE; i < SIDE * SIDE; i++) {
            SkrovChannels c =
                skrov_pixel_channels(skrov_level_get_texel(level, i % SIDE, i / SIDE).art);
            g_assert_cmpint(c.blue, >, c.green);
            g_assert_cmpint(c.green, >, c.red);
        }
    }
}

static void test_a_pad_is_dressed_by_its_material(void)
{
    static const char *const profiles[] = {
        PROFILE("\"solid\": true, \"pad\": true"),
        PROFILE("\"solid\": true, \"pad\": true, \"refuel\": 1"),
        PROFILE("\"solid\": true, \"repair\": 1"),
        PROFILE("\"solid\": true, \"goal\": true"),
    };
    const SkrovRect above = {pad.x, pad.y - 22, 17, 17};
    for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++) {
        g_autoptr(GPtrArray) pictures =
            g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
        for (guint i = 0; i < G_N_ELEMENTS(profiles); i++) {
            g_autoptr(SkrovGame) game = parse(profiles[i]);
            g_autoptr(SkrovLevel) level = new_level(game, pad, "c", theme->id);
            g_ptr_array_add(pictures, draw(level, SKROV_LOOK_PLAYER));
            for (guint j = 0; j < i; j++)
                g_assert_cmpint(count_differences(pictures->pdata[i], pictures->pdata[j], pad), >,
                                pad.width * pad.height / 2);
        }
        /* The signs of the fuel pad and the repair pad. */
        for (guint i = 1; i <= 2; i++)
            g_assert_cmpint(count_differences(pictures->pdata[i], pictures->pdata[0], above), >,
                            above.width * above.height / 2);
    }
}

static void test_marks_are_only_on_flat_colours_and_never_in_the_game(void)
{
    g_autoptr(SkrovGame) game = skrov_game_load("diver", NULL);
    g_autoptr(SkrovLevel) level = new_level(game, pad, "fuel", NULL);
    g_autoptr(cairo_surface_t) player = draw(level, SKROV_LOOK_PLAYER);
    g_autoptr(cairo_surface_t) editing = draw(level, SKROV_LOOK_EDITING);
    g_assert_cmpint(count_differences(player, editing, pad), >, pad.width * pad.height / 4);
    for (int32_t x = pad.x; x < pad.x + pad.width; x++)
        g_assert_cmphex(get_pixel(player, x, pad.y), ==, SKROV_RGBA(0xFFD000FF));

    const SkrovPixel art = SKROV_RGBA(0x806040FF);
    fill_rect(level, pad, (SkrovTexel){art, SKROV_RGBA(0xFFD000FF)});
    g_autoptr(cairo_surface_t) painted = draw(level, SKROV_LOOK_EDITING);
    g_autoptr(cairo_surface_t) cells = draw(level, SKROV_LOOK_CELLS);
    for (int32_t x = pad.x; x < pad.x + pad.width; x++)
        g_assert_cmphex(get_pixel(painted, x, pad.y), ==, art);
    g_assert_cmpint(count_differences(cells, editing, pad), ==, 0);
}

static void test_the_canvas_follows_an_edited_profile(void)
{
    g_autoptr(SkrovGame) before = parse(PROFILE("\"push\": [1, 0]"));
    g_autoptr(SkrovGame) after = parse(PROFILE("\"push\": [-1, 0]"));
    g_autoptr(SkrovLevel) level = new_level(before, pool, "c", NULL);
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    g_autoptr(cairo_surface_t) picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    SkrovBuffer buffer = {(uint32_t *)cairo_image_surface_get_data(picture), SIDE};
    SkrovFrame frame = frame_of(level, SKROV_LOOK_CELLS);
    skrov_painter_draw(painter, &frame, buffer);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_game(settings, after);
    skrov_level_set_settings(level, settings);
    skrov_painter_draw(painter, &frame, buffer);
    assert_points(picture, (SkrovRect){64, 96, 16, 16}, (SkrovPoint){-1, 0});
}

/* Signs and the light under a surface reach beyond the pixels that cause them. */
static void test_dressing_by_strokes_equals_dressing_at_once(void)
{
    static const char *const ids[] = {"air", "wall", "fuel", "water", "current-up"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SkrovGame) game = skrov_game_load("diver", NULL);
    g_autoptr(SkrovLevel) model = new_level(game, pad, "fuel", "rock");
    g_autoptr(SkrovLevel) level = skrov_level_new_like(
        model, (SkrovPoint){600, 200}, skrov_kind_make_bare_texel(model, SKROV_KIND_AIR));
    skrov_level_redress(level, NULL);
    for (size_t i = 0; i < 100; i++) {
        SkrovRect rect = {g_rand_int_range(random, 0, 550), g_rand_int_range(random, 0, 180)};
        rect.width = g_rand_int_range(random, 1, 50);
        rect.height = g_rand_int_range(random, 1, 20);
        paint(level, rect, ids[i % G_N_ELEMENTS(ids)]);
        g_autoptr(SkrovStencil) edited = skrov_stencil_new_rect(skrov_level_get_size(level), rect);
        skrov_level_redress(level, edited);
    }
    g_autoptr(SkrovLevel) whole = skrov_level_new_dressed(level, level->settings->look, NULL, NULL);
    assert_same_pixels(level, whole);
}

static void test_chips_differ_and_show_on_light_and_dark(void)
{
    static const SkrovColour backgrounds[] = {0xFFFFFFFF, 0x242424FF};
    g_autoptr(SkrovGame) game = skrov_game_load("diver", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(backgrounds); i++) {
        for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
            g_autoptr(cairo_surface_t) chip = draw_chip(game, kind, backgrounds[i]);
            g_assert_cmphex(get_pixel(chip, 0, 0), ==, SKROV_RGBA(backgrounds[i]));
            g_assert_cmphex(get_pixel(chip, 1, CHIP / 2), ==, game->kinds[kind].colour);
            g_assert_cmpint(
                skrov_pixel_distance(get_pixel(chip, 0, CHIP / 2), get_pixel(chip, 0, 0)), >, 48);
            for (SkrovKind other = 0; other < kind; other++) {
                g_autoptr(cairo_surface_t) second = draw_chip(game, other, backgrounds[i]);
                g_assert_cmpint(count_differences(chip, second, (SkrovRect){0, 0, CHIP, CHIP}), >,
                                CHIP * CHIP / 8);
            }
        }
    }
}

/* The fixture was dressed before pads had signs and water had ripples. */
static void test_a_level_dressed_earlier_opens_unchanged(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("dressed-earlier", "pool.png", NULL, NULL);
    g_autoptr(cairo_surface_t) shown = draw(level, SKROV_LOOK_EDITING);
    g_autofree char *path = fixture_path("dressed-earlier", "pool.png");
    g_autoptr(cairo_surface_t) stored = cairo_image_surface_create_from_png(path);
    g_assert_true(skrov_level_is_dressed(level));
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        g_assert_cmphex(get_pixel(shown, i % SIDE, i / SIDE), ==,
                        get_pixel(stored, i % SIDE, i / SIDE));
        g_assert_cmpint(skrov_level_get_texel(level, i % SIDE, i / SIDE).indices[SKROV_LAYER_ART],
                        !=, SKROV_BY_HAND);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kinds/a-current-points-its-way", test_a_current_points_its_way);
    g_test_add_func("/kinds/dressed-water-is-blue-in-every-theme",
                    test_dressed_water_is_blue_in_every_theme);
    g_test_add_func("/kinds/a-pad-is-dressed-by-its-material",
                    test_a_pad_is_dressed_by_its_material);
    g_test_add_func("/kinds/marks-are-only-on-flat-colours-and-never-in-the-game",
                    test_marks_are_only_on_flat_colours_and_never_in_the_game);
    g_test_add_func("/kinds/the-canvas-follows-an-edited-profile",
                    test_the_canvas_follows_an_edited_profile);
    g_test_add_func("/kinds/dressing-by-strokes-equals-dressing-at-once",
                    test_dressing_by_strokes_equals_dressing_at_once);
    g_test_add_func("/kinds/chips-differ-and-show-on-light-and-dark",
                    test_chips_differ_and_show_on_light_and_dark);
    g_test_add_func("/kinds/a-level-dressed-earlier-opens-unchanged",
                    test_a_level_dressed_earlier_opens_unchanged);
    return g_test_run();
}
