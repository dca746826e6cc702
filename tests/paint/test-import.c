#include "paint/form.h"
#include "paint/import/import.h"
#include "support/levels.h"

#define TERRAIN (SKROV_CELL_SOLID | SKROV_CELL_PAD | SKROV_CELL_GOAL)

static const SkrovCell cell_of_kind[] = {
    [SKROV_KIND_AIR] = SKROV_CELL_AIR,
    [SKROV_KIND_WALL] = SKROV_CELL_SOLID | SKROV_CELL_HARMFUL,
    [SKROV_KIND_SOLID] = SKROV_CELL_SOLID,
    [SKROV_KIND_PAD] = SKROV_CELL_SOLID | SKROV_CELL_PAD,
    [SKROV_KIND_GOAL] = SKROV_CELL_SOLID | SKROV_CELL_PAD | SKROV_CELL_GOAL,
    [SKROV_KIND_SPAWN] = SKROV_CELL_SPAWN,
};

/* One row of pixels, given as 0xRRGGBBAA. The mask may be NULL. */
static SkrovLevel *new_row(const uint32_t *art, const uint32_t *mask, int32_t width)
{
    SkrovLevel *level = filled_level((SkrovPoint){width, 1},
                                     mask ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE, (SkrovTexel){0});
    for (int32_t x = 0; x < width; x++) {
        fill_rect(level, (SkrovRect){x, 0, 1, 1},
                  (SkrovTexel){SKROV_RGBA(art[x]), mask ? SKROV_RGBA(mask[x]) : SKROV_CLEAR});
    }
    return level;
}

static void assert_walls(const SkrovLevel *picture, SkrovImport import, const char *expected)
{
    g_autoptr(SkrovLevel) level = skrov_import_picture(picture, &import, NULL, NULL);
    g_autoptr(GString) walls = g_string_new(NULL);
    for (int32_t x = 0; x < level->width; x++)
        g_string_append_c(walls, skrov_level_get_cell(level, x, 0) ? '#' : '.');
    g_assert_cmpstr(walls->str, ==, expected);
}

static void test_thresholds_split_where_they_say(void)
{
    const uint32_t pixels[] = {0x000000FF, 0x7F7F7FFF, 0x808080FF, 0xFFFFFFFF, 0x0000FFFF,
                               0x00000000, 0xFFFFFF00, 0xFF00FFFF, 0x00000040, 0x00000041};
    g_autoptr(SkrovLevel) picture = new_row(pixels, NULL, G_N_ELEMENTS(pixels));
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        SkrovImport import = {.by = SKROV_THRESHOLD_BRIGHTNESS, .threshold = 128, .form = form};
        assert_walls(picture, import, "##..#.....");
        import.invert = true;
        assert_walls(picture, import, "..##......");
        import = (SkrovImport){.by = SKROV_THRESHOLD_ALPHA, .threshold = 0x40, .form = form};
        assert_walls(picture, import, "#####....#");
        import.invert = true;
        assert_walls(picture, import, ".....####.");
    }
}

static void test_a_rule_outranks_the_threshold_and_ignores_hidden_colour(void)
{
    const uint32_t pixels[] = {0x000000FF, 0x101010FF, 0xFFFFFFFF, 0xFFFFFF80, 0xFFFFFF00};
    g_autoptr(SkrovLevel) picture = new_row(pixels, NULL, G_N_ELEMENTS(pixels));
    const SkrovColourRule rules[] = {{SKROV_BLACK, SKROV_KIND_AIR}, {SKROV_WHITE, SKROV_KIND_WALL}};
    assert_walls(picture, (SkrovImport){rules, 2, SKROV_THRESHOLD_BRIGHTNESS, 128}, ".###.");
}

static void test_any_colour_can_mean_any_kind(void)
{
    const uint32_t colours[] = {0x000000FF, 0xFF0000FF, 0x00FF00FF, 0x0000FFFF,
                                0xFF00FFFF, 0xFFFFFFFF, 0x804000FF, 0x00000000};
    g_autoptr(SkrovLevel) picture = new_row(colours, NULL, G_N_ELEMENTS(colours));
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        for (size_t i = 0; i < G_N_ELEMENTS(colours) * G_N_ELEMENTS(cell_of_kind); i++) {
            int32_t chosen = (int32_t)(i % G_N_ELEMENTS(colours));
            SkrovColourRule rule = {SKROV_RGBA(colours[chosen]),
                                    (SkrovKind)(i / G_N_ELEMENTS(colours))};
            SkrovImport import = {&rule, 1, .form = form};
            g_autoptr(GError) error = NULL;
            g_autoptr(SkrovLevel) level = skrov_import_picture(picture, &import, NULL, &error);
            if (rule.kind == SKROV_KIND_SOLID && form == SKROV_FORM_SINGLE) {
                g_assert_error(error, SKROV_ERROR, SKROV_ERROR_INVALID);
                continue;
            }
            for (int32_t x = 0; x < level->width; x++) {
                g_assert_cmpint(skrov_level_get_cell(level, x, 0), ==,
                                x == chosen ? cell_of_kind[rule.kind] : SKROV_CELL_AIR);
            }
        }
    }
}

static void test_a_blob_gives_one_spawn(void)
{
    SkrovTexel yellow = {SKROV_RGBA(0xFFFF00FF)};
    g_autoptr(SkrovLevel) picture =
        filled_level((SkrovPoint){200, 200}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_RED});
    fill_rect(picture, (SkrovRect){64, 0, 64, 64}, yellow);
    fill_rect(picture, (SkrovRect){60, 150, 9, 9}, yellow);
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        SkrovImport import = {&(SkrovColourRule){yellow.art, SKROV_KIND_SPAWN}, 1,
                              .rest = SKROV_KIND_WALL, .form = form};
        g_autoptr(SkrovLevel) level = skrov_import_picture(picture, &import, NULL, NULL);
        SkrovCellCounts counts = skrov_level_count_cells(level);
        g_assert_cmpuint(counts.spawn, ==, 1);
        g_assert_cmpuint(counts.solid, ==, 200 * 200 - 64 * 64 - 81);
        g_assert_true(skrov_point_equal(level->spawn, (SkrovPoint){60, 150}));
    }
}

static void test_colours_are_listed_commonest_first(void)
{
    g_autoptr(SkrovLevel) picture =
        filled_level((SkrovPoint){100, 70}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    fill_rect(picture, (SkrovRect){70, 0, 10, 10}, (SkrovTexel){SKROV_RGBA(0x12345600)});
    fill_rect(picture, (SkrovRect){70, 10, 5, 5}, (SkrovTexel){SKROV_BLACK});
    fill_rect(picture, (SkrovRect){70, 20, 5, 1}, (SkrovTexel){SKROV_RGBA(0x00000080)});
    fill_rect(picture, (SkrovRect){70, 30, 1, 1}, (SkrovTexel){SKROV_RED});
    for (int32_t x = 0; x < 20; x++)
        fill_rect(picture, (SkrovRect){x, 0, 1, 1}, (SkrovTexel){skrov_pixel_new(x, 1, 1, 255)});
    g_autoptr(GArray) colours = skrov_level_list_colours(picture, 3);
    const SkrovColourCount expected[] = {
        {SKROV_WHITE, 6849}, {SKROV_CLEAR, 100}, {SKROV_BLACK, 30}};
    g_assert_cmpmem(colours->data, colours->len * sizeof *expected, expected, sizeof expected);
}

static void test_converting_keeps_the_terrain_and_the_spawn(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int32_t round = 0; round < 20; round++) {
        SkrovForm from = round % 2 ? SKROV_FORM_SINGLE : SKROV_FORM_MASKED;
        SkrovForm to = round % 2 ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
        g_autoptr(SkrovLevel) old = random_level(random, (SkrovPoint){150, 70}, from);
        g_autoptr(SkrovLevel) level = skrov_level_convert(old, to, NULL, NULL);
        g_assert_cmpint(level->form, ==, to);
        g_assert_true(level->settings == old->settings);
        g_assert_cmpint(level->has_spawn, ==, old->has_spawn);
        g_assert_true(skrov_point_equal(level->spawn, old->spawn));
        for (int32_t i = 0; i < 150 * 70; i++) {
            SkrovPoint at = {i % 150, i / 150};
            SkrovCell kept = to == SKROV_FORM_MASKED ? ~0U : TERRAIN;
            if (!old->has_spawn || !skrov_point_equal(at, old->spawn)) {
                g_assert_cmpint(skrov_level_get_cell(level, at.x, at.y) & kept, ==,
                                skrov_level_get_cell(old, at.x, at.y) & kept);
            }
        }
    }
}

static void test_single_to_masked_and_back_changes_no_pixel(void)
{
    g_autoptr(SkrovLevel) cave = load_fixture_level("conformance", "cave.png", NULL, NULL);
    g_auto(GStrv) losses = skrov_level_preview_conversion(cave, SKROV_FORM_MASKED);
    g_assert_null(losses[0]);
    g_autoptr(SkrovLevel) masked = skrov_level_convert(cave, SKROV_FORM_MASKED, NULL, NULL);
    g_autoptr(SkrovLevel) back = skrov_level_convert(masked, SKROV_FORM_SINGLE, NULL, NULL);
    assert_same_pixels(back, cave);
}

static void test_what_the_single_form_cannot_hold_is_said(void)
{
    const uint32_t art[] = {0xFFFFFFFF, 0xFFFFFFFF, 0xFF0000FF, 0x00FF00FF,
                            0x000000FF, 0x0000FFFF, 0x00FF00FF};
    const uint32_t mask[] = {0x804000FF, 0x00000010, 0x804000FF, 0x000000FF, 0, 0, 0};
    g_autoptr(SkrovLevel) level = new_row(art, mask, G_N_ELEMENTS(art));
    g_auto(GStrv) losses = skrov_level_preview_conversion(level, SKROV_FORM_SINGLE);
    const char *starts[] = {"2 pixels of harmless solid", "1 pad pixel that does damage",
                            "3 pixels of black, green or blue", "The spawn", "Any art behind"};
    g_assert_cmpuint(g_strv_length(losses), ==, G_N_ELEMENTS(starts));
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        g_assert_true(g_str_has_prefix(losses[i], starts[i]));
}

/* Grainy paper above, and grainy pencil below. */
static SkrovTexel scan_texel(int32_t x, int32_t y, gconstpointer random)
{
    uint32_t channels[3];
    for (size_t i = 0; i < G_N_ELEMENTS(channels); i++)
        channels[i] = (y < 30 ? 200 : 20) + g_rand_int_range((GRand *)random, 0, 40);
    return (SkrovTexel){skrov_pixel_new(channels[0], channels[1], channels[2], 255)};
}

static void test_only_a_scan_has_its_colours_rounded(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    SkrovPoint size = {50, 40};
    g_autoptr(SkrovLevel) scan =
        skrov_level_new_from_texels(size, SKROV_FORM_SINGLE, scan_texel, random);
    g_autoptr(SkrovLevel) rounded = skrov_level_new_with_few_colours(scan, 28);
    g_autoptr(SkrovLevel) expected =
        filled_level(size, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    fill_rect(expected, (SkrovRect){0, 30, 50, 10}, (SkrovTexel){SKROV_BLACK});
    assert_same_pixels(rounded, expected);

    fill_rect(expected, (SkrovRect){5, 5, 9, 9}, (SkrovTexel){SKROV_RGBA(0x804020FF)});
    g_autoptr(SkrovLevel) drawing = skrov_level_new_with_few_colours(expected, 28);
    assert_same_pixels(drawing, expected);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import/thresholds-split-where-they-say",
                    test_thresholds_split_where_they_say);
    g_test_add_func("/import/a-rule-outranks-the-threshold-and-ignores-hidden-colour",
                    test_a_rule_outranks_the_threshold_and_ignores_hidden_colour);
    g_test_add_func("/import/any-colour-can-mean-any-kind", test_any_colour_can_mean_any_kind);
    g_test_add_func("/import/a-blob-gives-one-spawn", test_a_blob_gives_one_spawn);
    g_test_add_func("/import/colours-are-listed-commonest-first",
                    test_colours_are_listed_commonest_first);
    g_test_add_func("/import/converting-keeps-the-terrain-and-the-spawn",
                    test_converting_keeps_the_terrain_and_the_spawn);
    g_test_add_func("/import/single-to-masked-and-back-changes-no-pixel",
                    test_single_to_masked_and_back_changes_no_pixel);
    g_test_add_func("/import/what-the-single-form-cannot-hold-is-said",
                    test_what_the_single_form_cannot_hold_is_said);
    g_test_add_func("/import/only-a-scan-has-its-colours-rounded",
                    test_only_a_scan_has_its_colours_rounded);
    return g_test_run();
}
