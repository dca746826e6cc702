/* Editing a dressed level, and painting art by hand. */
#include "io/storage/recovery.h"
#include "paint/dress/dress.h"
#include "paint/reshape.h"
#include "paint/themes/themes.h"
#include "support/editing.h"
#include "support/plain-png.h"
#include "support/scratch.h"

#define PINK SKROV_RGBA(0xF080A0FF)

static const SkrovRect block = {420, 60, 160, 120}; /* across two blocks of the dressing's work */

static SkrovEditor *edit_dressed(const char *theme)
{
    g_autoptr(SkrovLevel) bare =
        skrov_level_new_starter(AT(700, 320), SKROV_FORM_SINGLE, true, NULL);
    fill_rect(bare, block, (SkrovTexel){SKROV_BLACK});
    SkrovDressing look = {skrov_theme_find_builtin(theme), 1, SKROV_DEFAULT_RIM};
    return editing_new(skrov_level_new_dressed(bare, look, NULL, NULL));
}

static void assert_dressed_as_a_whole(const SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    g_autoptr(SkrovLevel) whole = skrov_level_new_dressed(level, level->settings->look, NULL, NULL);
    assert_same_pixels(level, whole);
}

static SkrovPixel see(const SkrovEditor *editor, int32_t x, int32_t y)
{
    return skrov_game_compose(skrov_level_get_game(skrov_editor_get_level(editor)),
                              editing_texel(editor, x, y));
}

static void paint_art(SkrovEditor *editor, SkrovPoint at, SkrovPixel colour)
{
    skrov_editor_set_target(editor, SKROV_TARGET_ART);
    skrov_editor_set_colour(editor, colour);
    editing_click(editor, at);
    skrov_editor_set_target(editor, SKROV_TARGET_TERRAIN);
}

static void test_strokes_are_dressed_in_their_own_undo_step(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (const SkrovBuiltinTheme *theme = skrov_builtin_themes; theme->id; theme++) {
        g_autoptr(SkrovEditor) editor = edit_dressed(theme->id);
        g_autoptr(SkrovLevel) before = editing_snapshot(editor);
        const SkrovKind kinds[] = {SKROV_KIND_WALL, SKROV_KIND_SOLID, SKROV_KIND_GOAL,
                                   SKROV_KIND_AIR};
        for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
            SkrovRect rect = {g_rand_int_range(random, 380, 560), 0, 50, 30};
            rect.y = g_rand_int_range(random, 120, 170);
            editing_paint(editor, rect, kinds[i]);
        }
        assert_dressed_as_a_whole(editor);
        for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
            skrov_document_walk(editor->document, SKROV_UNDO);
        assert_level_is(editor, before);
    }
}

static void test_a_moved_selection_is_dressed_anew(void)
{
    g_autoptr(SkrovEditor) editor = edit_dressed("jungle");
    skrov_editor_set_tool(editor, &skrov_tool_select);
    editing_select(editor, (SkrovRect){400, 100, 100, 100});
    editing_drag(editor, AT(450, 150), AT(250, 130));
    g_assert_true(editing_is_solid(editor, 250, 130));
    assert_dressed_as_a_whole(editor);
}

static void check_what_is_remembered(SkrovLevel *reloaded)
{
    g_autoptr(SkrovEditor) editor = editing_new(reloaded);
    editing_paint(editor, (SkrovRect){490, 50, 20, 80}, SKROV_KIND_AIR);
    for (int32_t x = 484; x < 490; x++)
        g_assert_cmphex(editing_texel(editor, x, 110).mask, ==, SKROV_BLACK);
    g_assert_cmphex(see(editor, 480, 110), !=, SKROV_BLACK);
    g_assert_cmphex(see(editor, 470, 110), ==, PINK);
    g_assert_cmphex(see(editor, 480, 45), ==, PINK);

    skrov_editor_set_target(editor, SKROV_TARGET_ART);
    skrov_editor_set_tool(editor, &skrov_tool_eraser);
    editing_click(editor, AT(470, 110));
    editing_click(editor, AT(480, 45));
    assert_dressed_as_a_whole(editor);
}

static void test_walls_and_art_by_hand_are_remembered(void)
{
    g_autoptr(SkrovEditor) editor = edit_dressed("rock");
    paint_art(editor, AT(470, 110), PINK);
    paint_art(editor, AT(480, 45), PINK);
    check_what_is_remembered(editing_snapshot(editor));

    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "a.png");
    save_level(skrov_editor_get_level(editor), path);
    check_what_is_remembered(load_level(path));

    g_autoptr(PlainImage) saved_elsewhere = plain_png_read(path, false);
    plain_png_write(saved_elsewhere, path);
    check_what_is_remembered(load_level(path));

    g_autoptr(SkrovRecovery) copy = skrov_recovery_new();
    g_autoptr(SkrovDiskState) disk = NULL;
    g_assert_true(
        skrov_recovery_write(copy, skrov_editor_get_level(editor), "A", NULL, NULL, NULL));
    check_what_is_remembered(skrov_recovery_load(copy, &disk, NULL, NULL));
}

static void add_change(SkrovDocument *document, const SkrovChange *change, uint32_t *what)
{
    *what |= change->what;
}

static void test_no_colour_changes_a_cell(void)
{
    const SkrovPixel colours[] = {SKROV_BLACK, SKROV_RED, SKROV_BLUE, SKROV_MAGENTA, PINK};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        g_autoptr(SkrovEditor) editor = editing_new(random_level(random, AT(150, 100), form));
        uint32_t what = 0;
        g_signal_connect(editor->document, "changed", G_CALLBACK(add_change), &what);
        skrov_editor_set_option(editor, SKROV_OPTION_SIZE, 200);
        for (size_t i = 0; i < G_N_ELEMENTS(colours); i++)
            paint_art(editor, AT(75, 50), colours[i]);
        g_assert_cmphex(what, ==, SKROV_CHANGE_ART | SKROV_CHANGE_HISTORY);
    }
}

static void test_a_shortcut_is_cut_and_cloned_over(void)
{
    SkrovLevel *level = blank_level(200, 100, SKROV_FORM_MASKED);
    fill_rect(level, (SkrovRect){20, 0, 1, 100}, (SkrovTexel){PINK});
    fill_rect(level, (SkrovRect){100, 0, 100, 100}, (SkrovTexel){SKROV_SKY, SKROV_SKY});
    g_autoptr(SkrovEditor) editor = editing_new(level);
    skrov_editor_set_target(editor, SKROV_TARGET_BOTH);
    skrov_editor_set_art_source(editor, SKROV_SOURCE_CLONE);
    skrov_editor_pick_art(editor, AT(10, 50));
    skrov_editor_set_tool(editor, &skrov_tool_eraser);
    editing_drag(editor, AT(110, 50), AT(150, 50));
    g_assert_false(editing_is_solid(editor, 120, 50));
    g_assert_cmphex(see(editor, 120, 50), ==, PINK);
    g_assert_cmphex(see(editor, 121, 50), ==, SKY);
}

static void test_a_stamp_is_flipped_and_turned(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(64, 64, SKROV_FORM_MASKED));
    g_autoptr(SkrovTexture) picture = skrov_texture_new(3, 1);
    picture->pixels[0] = PINK;
    skrov_editor_set_stamp(editor, picture);
    skrov_editor_set_tool(editor, &skrov_tool_stamp);
    skrov_editor_set_option(editor, SKROV_OPTION_DEGREES, 90);
    editing_click(editor, AT(10, 10));
    g_assert_cmphex(see(editor, 10, 9), ==, PINK);
    g_assert_cmpuint(editing_count(editor).solid, ==, 0);

    skrov_editor_set_option(editor, SKROV_OPTION_FLIPPED, true);
    skrov_editor_set_option(editor, SKROV_OPTION_SOLID, true);
    editing_click(editor, AT(30, 30));
    g_assert_cmphex(see(editor, 30, 31), ==, PINK);
    g_assert_true(editing_is_solid(editor, 30, 31));
    g_assert_cmpuint(editing_count(editor).solid, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    g_test_add_func("/art/strokes-are-dressed-in-their-own-undo-step",
                    test_strokes_are_dressed_in_their_own_undo_step);
    g_test_add_func("/art/a-moved-selection-is-dressed-anew",
                    test_a_moved_selection_is_dressed_anew);
    g_test_add_func("/art/walls-and-art-by-hand-are-remembered",
                    test_walls_and_art_by_hand_are_remembered);
    g_test_add_func("/art/no-colour-changes-a-cell", test_no_colour_changes_a_cell);
    g_test_add_func("/art/a-shortcut-is-cut-and-cloned-over",
                    test_a_shortcut_is_cut_and_cloned_over);
    g_test_add_func("/art/a-stamp-is-flipped-and-turned", test_a_stamp_is_flipped_and_turned);
    return g_test_run();
}
