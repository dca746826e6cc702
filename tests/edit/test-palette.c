/* What each swatch does to the pixels, and how the spawn moves. */
#include "support/editing.h"

#define ROCK SKROV_RGBA(0x806040FF)

typedef struct {
    SkrovKind swatch;
    SkrovTexel before, after;
} Row;

static void check_rows(SkrovForm form, const Row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        SkrovLevel *level = blank_level(9, 9, form);
        fill_rect(level, (SkrovRect){4, 4, 1, 1}, rows[i].before);
        g_autoptr(SkrovEditor) editor = editing_new(level);
        skrov_editor_set_swatch(editor, rows[i].swatch);
        if (rows[i].swatch == SKROV_KIND_AIR)
            skrov_editor_set_tool(editor, &skrov_tool_eraser);
        skrov_editor_set_option(editor, SKROV_OPTION_SIZE, 1);
        editing_click(editor, AT(4, 4));
        g_assert_cmphex(editing_texel(editor, 4, 4).art, ==, rows[i].after.art);
        g_assert_cmphex(editing_texel(editor, 4, 4).mask, ==, rows[i].after.mask);
    }
}

static void test_swatches_in_the_single_form(void)
{
    const Row rows[] = {
        {SKROV_KIND_WALL, {ROCK}, {SKROV_BLACK}},
        {SKROV_KIND_PAD, {SKROV_BLACK}, {SKROV_GREEN}},
        {SKROV_KIND_GOAL, {SKROV_GREEN}, {SKROV_BLUE}},
        {SKROV_KIND_SPAWN, {SKROV_GREEN}, {SKROV_RED}},
        {SKROV_KIND_AIR, {SKROV_BLACK}, {SKY}},
        {SKROV_KIND_AIR, {ROCK}, {ROCK}},
        {SKROV_KIND_AIR, {SKROV_RED}, {SKY}},
    };
    check_rows(SKROV_FORM_SINGLE, rows, G_N_ELEMENTS(rows));
}

static void test_swatches_in_the_masked_form(void)
{
    const SkrovPixel faint = SKROV_RGBA(0x80604010);
    const Row rows[] = {
        {SKROV_KIND_WALL, {ROCK, ROCK}, {ROCK, SKROV_BLACK}},
        {SKROV_KIND_WALL, {SKROV_BLUE, ROCK}, {SKY, SKROV_BLACK}},
        {SKROV_KIND_WALL, {SKROV_RED}, {SKY, SKROV_BLACK}},
        {SKROV_KIND_PAD, {ROCK}, {SKROV_GREEN, SKROV_GREEN}},
        {SKROV_KIND_PAD, {ROCK, SKROV_MAGENTA}, {SKROV_GREEN, SKROV_GREEN}},
        {SKROV_KIND_GOAL, {ROCK, SKROV_BLACK}, {SKROV_BLUE, SKROV_BLUE}},
        {SKROV_KIND_GOAL, {SKY, ROCK}, {SKROV_BLUE, ROCK}},
        {SKROV_KIND_SOLID, {faint}, {faint, ROCK}},
        {SKROV_KIND_SOLID, {SKROV_BLACK}, {SKROV_BLACK, SKROV_RGBA(0x010101FF)}},
        {SKROV_KIND_SOLID, {SKROV_MAGENTA}, {SKROV_MAGENTA, SKROV_RGBA(0xFE00FFFF)}},
        {SKROV_KIND_SPAWN, {SKROV_GREEN, ROCK}, {SKROV_RED, ROCK}},
        {SKROV_KIND_AIR, {ROCK, SKROV_BLACK}, {ROCK, SKROV_CLEAR}},
        {SKROV_KIND_AIR, {SKROV_GREEN, ROCK}, {SKY, SKROV_CLEAR}},
    };
    check_rows(SKROV_FORM_MASKED, rows, G_N_ELEMENTS(rows));
}

static void test_the_air_outlasts_being_painted_over(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(99, 99, SKROV_FORM_SINGLE));
    skrov_editor_set_tool(editor, &skrov_tool_fill);
    editing_click(editor, AT(5, 5));
    g_assert_cmpuint(editing_count(editor).solid, ==, 99 * 99);
    skrov_editor_set_tool(editor, &skrov_tool_eraser);
    editing_click(editor, AT(50, 50));
    g_assert_cmphex(editing_texel(editor, 50, 50).art, ==, SKY);

    skrov_editor_set_tool(editor, &skrov_tool_brush);
    editing_paint(editor, (SkrovRect){0, 0, 99, 99}, SKROV_KIND_WALL);
    editing_select(editor, (SkrovRect){10, 10, 20, 20});
    skrov_selection_nudge(editor->selection, AT(30, 0));
    g_assert_cmphex(editing_texel(editor, 15, 15).art, ==, SKY);
}

static void test_a_moved_spawn_leaves_no_hole_in_its_pad(void)
{
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        g_autoptr(SkrovEditor) editor = editing_new(blank_level(99, 99, form));
        editing_paint(editor, (SkrovRect){10, 80, 40, 1}, SKROV_KIND_PAD);
        g_autoptr(SkrovLevel) expected = editing_snapshot(editor);
        skrov_editor_set_swatch(editor, SKROV_KIND_SPAWN);
        editing_click(editor, AT(20, 80));
        g_assert_true(skrov_editor_nudge(editor, AT(1, 0)));
        g_assert_cmphex(editing_texel(editor, 21, 80).art, ==, SKROV_RED);
        editing_drag(editor, AT(30, 80), AT(30, 79));
        editing_drag(editor, AT(40, 80), AT(500, 5));
        fill_rect(expected, (SkrovRect){98, 5, 1, 1}, (SkrovTexel){SKROV_RED});
        assert_level_is(editor, expected);
    }
}

static void test_placing_the_spawn_removes_all_others(void)
{
    SkrovLevel *level = blank_level(200, 99, SKROV_FORM_SINGLE);
    fill_rect(level, (SkrovRect){60, 60, 20, 20}, (SkrovTexel){SKROV_RED});
    g_autoptr(SkrovEditor) editor = editing_new(level);
    skrov_editor_set_swatch(editor, SKROV_KIND_SPAWN);
    editing_click(editor, AT(150, 9));
    g_autoptr(SkrovLevel) expected = blank_level(200, 99, SKROV_FORM_SINGLE);
    fill_rect(expected, (SkrovRect){150, 9, 1, 1}, (SkrovTexel){SKROV_RED});
    assert_level_is(editor, expected);
}

static void test_the_picker_takes_what_the_game_sees(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(99, 99, SKROV_FORM_MASKED));
    editing_paint(editor, (SkrovRect){0, 0, 9, 9}, SKROV_KIND_SOLID);
    skrov_editor_set_tool(editor, &skrov_tool_picker);
    editing_click(editor, AT(4, 4));
    g_assert_cmpint(editor->swatch, ==, SKROV_KIND_SOLID);
    g_assert_true(editor->tool == &skrov_tool_brush);
}

static SkrovPixel sky_at(int32_t y)
{
    return skrov_pixel_new(100, 120, 50 + y, 255);
}

static void test_a_hole_takes_the_backdrop_round_it(void)
{
    SkrovLevel *level = blank_level(400, 200, SKROV_FORM_SINGLE);
    for (int32_t y = 0; y < 200; y++)
        fill_rect(level, (SkrovRect){0, y, 400, 1}, (SkrovTexel){sky_at(y)});
    /* A star that touches the wall must not be smeared across the hole. */
    fill_rect(level, (SkrovRect){58, 100, 2, 2}, (SkrovTexel){SKROV_WHITE});
    g_autoptr(SkrovLevel) bare = skrov_level_copy(level);
    fill_rect(level, (SkrovRect){60, 0, 200, 200}, (SkrovTexel){SKROV_BLACK});
    g_autoptr(SkrovEditor) editor = editing_new(level);
    editing_paint(editor, (SkrovRect){20, 0, 300, 200}, SKROV_KIND_AIR);
    assert_same_pixels(skrov_editor_get_level(editor), bare);
}

static void test_deleting_a_selection_wipes_out_art(void)
{
    SkrovLevel *level = blank_level(99, 99, SKROV_FORM_SINGLE);
    fill_rect(level, (SkrovRect){10, 10, 9, 9}, (SkrovTexel){ROCK});
    g_autoptr(SkrovEditor) editor = editing_new(level);
    editing_select(editor, (SkrovRect){5, 5, 20, 20});
    skrov_selection_fill(editor->selection, SKROV_KIND_AIR);
    g_assert_cmphex(editing_texel(editor, 14, 14).art, ==, SKY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/palette/swatches-in-the-single-form", test_swatches_in_the_single_form);
    g_test_add_func("/palette/swatches-in-the-masked-form", test_swatches_in_the_masked_form);
    g_test_add_func("/palette/the-air-outlasts-being-painted-over",
                    test_the_air_outlasts_being_painted_over);
    g_test_add_func("/palette/a-moved-spawn-leaves-no-hole-in-its-pad",
                    test_a_moved_spawn_leaves_no_hole_in_its_pad);
    g_test_add_func("/palette/placing-the-spawn-removes-all-others",
                    test_placing_the_spawn_removes_all_others);
    g_test_add_func("/palette/the-picker-takes-what-the-game-sees",
                    test_the_picker_takes_what_the_game_sees);
    g_test_add_func("/palette/a-hole-takes-the-backdrop-round-it",
                    test_a_hole_takes_the_backdrop_round_it);
    g_test_add_func("/palette/deleting-a-selection-wipes-out-art",
                    test_deleting_a_selection_wipes_out_art);
    return g_test_run();
}
