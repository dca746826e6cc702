#include "edit/decor.h"
#include "paint/dress/dress.h"
#include "paint/themes/themes.h"
#include "support/editing.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

#define PINK SKROV_RGBA(0xF080C0FF)

/* Rock below 200. */
static SkrovEditor *edit_dressed(void)
{
    g_autoptr(SkrovLevel) bare = blank_level(400, 300, SKROV_FORM_MASKED);
    fill_rect(bare, (SkrovRect){0, 200, 400, 100}, (SkrovTexel){SKY, SKROV_BLACK});
    return editing_new(skrov_level_new_dressed(
        bare, (SkrovDressing){skrov_theme_find_builtin("rock"), 1, SKROV_DEFAULT_RIM}, NULL, NULL));
}

static void assert_dressed_as_a_whole(const SkrovEditor *editor)
{
    g_autoptr(SkrovPatch) rest = skrov_patch_new_dressed(skrov_editor_get_level(editor), NULL);
    g_assert_true(skrov_patch_is_empty(rest));
}

static void add_change(uint32_t *what, const SkrovChange *change)
{
    *what |= change->what;
}

static void test_a_sign_is_written_moved_and_deleted(void)
{
    g_autoptr(SkrovEditor) editor = edit_dressed();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    uint32_t what = 0;
    g_signal_connect_swapped(editor->document, "changed", G_CALLBACK(add_change), &what);
    skrov_editor_set_tool(editor, &skrov_tool_sign);
    editing_click(editor, AT(200, 170));
    g_assert_true(skrov_editor_take_new_sign(editor));
    g_autoptr(SkrovLevel) placed = editing_snapshot(editor);
    g_assert_false(skrov_level_layer_equal(placed, before, SKROV_LAYER_ART));

    g_assert_true(skrov_editor_set_sign_text(editor, "Вы", NULL));
    skrov_document_continue_run(editor->document, true);
    g_assert_true(skrov_editor_set_sign_text(editor, "Выход, and a long way to it", NULL));
    assert_dressed_as_a_whole(editor);
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, placed);

    editing_drag(editor, AT(205, 172), AT(105, 212));
    g_assert_true(skrov_point_equal(skrov_editor_get_sign(editor)->at, AT(100, 210)));
    assert_dressed_as_a_whole(editor);
    g_assert_true(skrov_tool_sign.remove(editor));
    assert_level_is(editor, before);
    g_assert_cmphex(what & SKROV_CHANGE_FLIGHT, ==, 0);
}

static void test_a_zone_is_drawn_changed_and_undone(void)
{
    g_autoptr(SkrovEditor) editor = edit_dressed();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    skrov_editor_set_tool(editor, &skrov_tool_zone);
    skrov_editor_press(editor, pointer_at(AT(100, 20)));
    skrov_editor_move(editor, pointer_at(AT(300, 20)));
    skrov_editor_release(editor, pointer_at(AT(200, 190)));
    g_assert_cmpuint(skrov_pixel_brightness(editing_texel(editor, 200, 60).art, 0) + 20, <,
                     skrov_pixel_brightness(skrov_level_get_texel(before, 200, 60).art, 0));
    editing_click(editor, AT(200, 60));
    editing_drag(editor, AT(200, 60), AT(140, 80));
    g_assert_cmpint(skrov_editor_get_zone(editor)->points[0].x, ==, 40);
    assert_dressed_as_a_whole(editor);
    skrov_editor_set_option(editor, SKROV_OPTION_OUTSIDE, true);
    assert_same_pixels(skrov_editor_get_level(editor), before);
    for (int32_t step = 0; step < 3; step++)
        skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
}

static void paint_art(SkrovEditor *editor, SkrovPoint from, SkrovPoint to)
{
    skrov_editor_set_tool(editor, &skrov_tool_rectangle);
    skrov_editor_set_target(editor, SKROV_TARGET_ART);
    skrov_editor_set_colour(editor, PINK);
    editing_drag(editor, from, to);
    skrov_editor_set_target(editor, SKROV_TARGET_TERRAIN);
}

static void assert_air_is_pink(const SkrovEditor *editor)
{
    for (int32_t i = 0; i < 400 * 300; i++)
        g_assert_true(editing_is_solid(editor, i % 400, i / 400) ||
                      editing_texel(editor, i % 400, i / 400).art == PINK);
}

static void test_a_backdrop_by_hand_outlasts_every_edit(void)
{
    g_autoptr(SkrovEditor) editor = edit_dressed();
    paint_art(editor, AT(0, 0), AT(399, 199));
    skrov_editor_set_tool(editor, &skrov_tool_eraser);
    skrov_editor_press(editor, pointer_at(AT(200, 190)));
    for (int32_t y = 195; y < 280; y += 5)
        skrov_editor_move(editor, pointer_at(AT(200, y)));
    skrov_editor_release(editor, pointer_at(AT(200, 280)));
    skrov_editor_set_tool(editor, &skrov_tool_tunnel);
    editing_drag(editor, AT(320, 190), AT(340, 250));
    editing_paint(editor, (SkrovRect){50, 50, 90, 40}, SKROV_KIND_WALL);
    editing_select(editor, (SkrovRect){40, 40, 60, 60});
    skrov_selection_nudge(editor->selection, AT(150, 10));
    editing_select(editor, (SkrovRect){110, 30, 60, 90});
    skrov_selection_fill(editor->selection, SKROV_KIND_AIR);
    assert_air_is_pink(editor);
}

static void test_a_small_picture_does_not_smear(void)
{
    g_autoptr(SkrovEditor) editor = edit_dressed();
    paint_art(editor, AT(190, 185), AT(210, 199));
    editing_paint(editor, (SkrovRect){194, 200, 12, 40}, SKROV_KIND_AIR);
    g_assert_cmphex(editing_texel(editor, 200, 190).art, ==, PINK);
    g_assert_cmphex(editing_texel(editor, 200, 205).art, !=, PINK);
}

static void test_art_that_was_saved_with_a_palette_is_by_hand(void)
{
    g_autoptr(SkrovEditor) first = edit_dressed();
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "a.png");
    save_level(skrov_editor_get_level(first), path);
    g_autoptr(SkrovLevel) indexed = load_fixture_level("saved-as", "indexed-4-bit.png", NULL, NULL);
    g_autoptr(SkrovLevel) flat =
        skrov_level_new_like(indexed, AT(400, 300), skrov_level_get_texel(indexed, 40, 40));
    save_level(flat, scratch_path(scratch, "flat.png"));
    g_assert_cmpint(g_rename(scratch_path(scratch, "flat.png"), path), ==, 0);

    g_autoptr(SkrovEditor) editor = editing_new(load_level(path));
    editing_paint(editor, (SkrovRect){194, 190, 12, 12}, SKROV_KIND_WALL);
    g_assert_cmphex(editing_texel(editor, 200, 170).art, ==, skrov_level_get_texel(flat, 0, 0).art);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/decor/a-sign-is-written-moved-and-deleted",
                    test_a_sign_is_written_moved_and_deleted);
    g_test_add_func("/decor/a-zone-is-drawn-changed-and-undone",
                    test_a_zone_is_drawn_changed_and_undone);
    g_test_add_func("/decor/a-backdrop-by-hand-outlasts-every-edit",
                    test_a_backdrop_by_hand_outlasts_every_edit);
    g_test_add_func("/decor/a-small-picture-does-not-smear", test_a_small_picture_does_not_smear);
    g_test_add_func("/decor/art-that-was-saved-with-a-palette-is-by-hand",
                    test_art_that_was_saved_with_a_palette_is_by_hand);
    return g_test_run();
}
