/* What render and hull --sheet draw. */
#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/plain-png.h"

static const char *use(Scratch *scratch, const char *name)
{
    return scratch_copy_fixture(scratch, "conformance", name);
}

/* Takes the run. */
static PlainImage *read_output(Scratch *scratch, Run *run)
{
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
    run_free(run);
    return plain_png_read(scratch_path(scratch, "out.png"), false);
}

#define render(scratch, ...) \
    read_output(scratch, run_cli(scratch, "render", "-o", "out.png", __VA_ARGS__))

static uint32_t count_differences(const PlainImage *a, const PlainImage *b)
{
    uint32_t count = 0;
    for (int32_t i = 0; i < a->size.x * a->size.y; i++)
        count += a->pixels[i] != b->pixels[i];
    return count;
}

static void test_with_no_overlay_the_picture_is_the_level(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(PlainImage) level = plain_png_read(use(scratch, "box.png"), false);
    for (int32_t zoom = 1; zoom <= 3; zoom += 2) {
        g_autoptr(PlainImage) picture = render(scratch, "box.png", "--zoom", zoom == 1 ? "1" : "3");
        int32_t width = picture->size.x;
        g_assert_cmpint(width, ==, level->size.x * zoom);
        g_assert_cmpint(picture->size.y, ==, level->size.y * zoom);
        for (int32_t i = 0; i < width * picture->size.y; i++)
            g_assert_cmphex(picture->pixels[i], ==,
                            level->pixels[i / width / zoom * level->size.x + i % width / zoom]);
    }
}

static void test_an_overlay_gets_what_it_needs(void)
{
    const char *const ids[] = {"reach", "room", "route", "hull", "ghost"};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(PlainImage) level = plain_png_read(use(scratch, "box.png"), false);
    g_autoptr(Run) help = run_cli(scratch, "render", "--help");
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autofree char *line = g_strdup_printf("*Overlays:*\n  %s *", ids[i]);
        assert_matches(help->out, line);
        g_autoptr(PlainImage) picture = render(scratch, "box.png", "--overlay", ids[i]);
        g_assert_cmpuint(count_differences(picture, level), >, 100);
    }
}

static void test_a_tick_shows_what_a_shorter_replay_would(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    use(scratch, "box.png");
    scratch_write(scratch, "long.keys", "70 W\n", -1);
    scratch_write(scratch, "short.keys", "40 W\n", -1);
    g_autoptr(PlainImage) end = render(scratch, "box.png", "--keys", "long.keys");
    g_autoptr(PlainImage) tick = render(scratch, "box.png", "--keys", "long.keys", "--tick", "40");
    g_autoptr(PlainImage) shorter = render(scratch, "box.png", "--keys", "short.keys");
    g_assert_cmpuint(count_differences(tick, shorter), ==, 0);
    g_assert_cmpuint(count_differences(tick, end), >, 100);
}

static void test_a_refusal_writes_nothing(void)
{
    const struct {
        const char *const *arguments;
        const char *words;
    } cases[] = {
        {ARGUMENTS("render", "box.png"), "-o FILE"},
        {ARGUMENTS("render", "box.png", "-o", "./box.png"), "belongs to the level"},
        {ARGUMENTS("render", "box.png", "-o", "box_masked.png"), "belongs to the level"},
        {ARGUMENTS("render", "box.png", "--ship", "dart.png", "-o", "dart.png"), "sprites"},
        {ARGUMENTS("render", "box.png", "-o", "a.png", "--zoom", "64"), "smaller --zoom"},
        {ARGUMENTS("render", "box.png", "-o", "a.png", "--zoom", "0"), "--zoom"},
        {ARGUMENTS("render", "box.png", "-o", "a.png", "--overlay", "grid,rech"), "rech"},
        {ARGUMENTS("render", "box.png", "-o", "no/a.png"), "no/a.png"},
        {ARGUMENTS("hull", "dart.png", "--sheet", "./dart.png"), "the sprite itself"},
    };
    g_autoptr(Scratch) scratch = scratch_new();
    use(scratch, "box.png");
    use(scratch, "dart.png");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = run_cli_with(scratch, NULL, cases[i].arguments);
        assert_refused(run, cases[i].words);
        g_assert_cmpstr(scratch_list(scratch), ==, "box.png dart.png");
    }
}

static void test_the_sheet_is_png_or_svg_by_its_name(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(PlainImage) sheet = read_output(
        scratch, run_cli(scratch, "hull", use(scratch, "dart.png"), "--sheet", "out.png"));
    uint32_t hull_pixels = 0;
    for (int32_t i = 0; i < sheet->size.x * sheet->size.y; i++)
        hull_pixels += sheet->pixels[i] == SKROV_RGBA(0x56C4FFFF);
    g_assert_cmpuint(hull_pixels, >, 24 * 100);
    g_autoptr(Run) run = run_cli(scratch, "hull", "dart.png", "--sheet", "out.SVG");
    g_autofree char *svg = read_text(scratch_path(scratch, "out.SVG"));
    assert_matches(svg, "<?xml*<svg*</svg>\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pictures/with-no-overlay-the-picture-is-the-level",
                    test_with_no_overlay_the_picture_is_the_level);
    g_test_add_func("/pictures/an-overlay-gets-what-it-needs", test_an_overlay_gets_what_it_needs);
    g_test_add_func("/pictures/a-tick-shows-what-a-shorter-replay-would",
                    test_a_tick_shows_what_a_shorter_replay_would);
    g_test_add_func("/pictures/a-refusal-writes-nothing", test_a_refusal_writes_nothing);
    g_test_add_func("/pictures/the-sheet-is-png-or-svg-by-its-name",
                    test_the_sheet_is_png_or_svg_by_its_name);
    return g_test_run();
}
