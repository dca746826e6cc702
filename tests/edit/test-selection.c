#include "support/editing.h"

static const SkrovRect part = {30, 20, 170, 140};

/* Flat in places and noisy in others, with SKY as its air and no markers. */
static SkrovTexel scenery(int32_t x, int32_t y, gconstpointer form)
{
    bool masked = *(const SkrovForm *)form == SKROV_FORM_MASKED;
    if (x < 64 && y < 64)
        return (SkrovTexel){skrov_pixel_new(x, y, 7, 255), masked && x % 3 ? SKROV_BLACK : 0};
    if (x < 192 && y < 192)
        return masked ? (SkrovTexel){SKY, SKROV_BLACK} : (SkrovTexel){SKROV_BLACK};
    return (SkrovTexel){SKY};
}

static SkrovLevel *new_scenery(SkrovForm form)
{
    return skrov_level_new_from_texels(AT(330, 270), form, scenery, &form);
}

static void assert_outline(const SkrovEditor *editor, SkrovRect expected)
{
    SkrovRect bounds = skrov_stencil_get_bounds(skrov_selection_get(editor->selection));
    g_assert_cmpmem(&bounds, sizeof bounds, &expected, sizeof expected);
}

static void assert_part_moved(const SkrovEditor *editor, SkrovForm form, SkrovPoint by)
{
    for (int32_t y = 0; y < 270; y++) {
        for (int32_t x = 0; x < 330; x++) {
            SkrovTexel expected = scenery(x, y, &form);
            if (skrov_rect_contains(part, x - by.x, y - by.y))
                expected = scenery(x - by.x, y - by.y, &form);
            else if (skrov_rect_contains(part, x, y))
                expected = (SkrovTexel){form == SKROV_FORM_MASKED ? expected.art : SKY};
            g_assert_true(skrov_texel_equal(editing_texel(editor, x, y), expected));
        }
    }
}

static void test_moving_on_uncovers_what_the_pixels_lay_on(void)
{
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        g_autoptr(SkrovEditor) editor = editing_new(new_scenery(form));
        skrov_editor_set_tool(editor, &skrov_tool_select);
        editing_drag(editor, AT(30, 20), AT(199, 159));
        assert_outline(editor, part);
        editing_drag(editor, AT(100, 100), AT(50, 60));
        assert_part_moved(editor, form, AT(-50, -40));
        editing_drag(editor, AT(50, 60), AT(207, 171));
        assert_part_moved(editor, form, AT(107, 71));
        g_assert_true(skrov_editor_nudge(editor, AT(-43, -7)));
        assert_part_moved(editor, form, AT(64, 64));
        assert_outline(editor, (SkrovRect){94, 84, 170, 140});
        skrov_document_walk(editor->document, SKROV_UNDO);
        assert_part_moved(editor, form, AT(107, 71));
    }
}

static void test_escape_puts_the_outline_back(void)
{
    const SkrovRect rects[] = {part, {250, 200, 20, 20}};
    for (size_t i = 0; i < G_N_ELEMENTS(rects); i++) {
        g_autoptr(SkrovEditor) editor = editing_new(new_scenery(SKROV_FORM_SINGLE));
        skrov_editor_set_tool(editor, &skrov_tool_select);
        editing_select(editor, rects[i]);
        skrov_editor_press(editor, pointer_at(AT(rects[i].x, rects[i].y)));
        skrov_editor_move(editor, pointer_at(AT(280, 230)));
        g_assert_true(skrov_editor_cancel(editor));
        assert_outline(editor, rects[i]);
    }
}

static void test_flips_and_turns_put_each_pixel_in_its_place(void)
{
    const SkrovForm form = SKROV_FORM_MASKED;
    for (SkrovTransform how = 0; how <= SKROV_TURN_ANTICLOCKWISE; how++) {
        g_autoptr(SkrovEditor) editor = editing_new(new_scenery(form));
        editing_select(editor, part);
        skrov_selection_transform(editor->selection, how);
        for (int32_t y = 0; y < 140; y++) {
            for (int32_t x = 0; x < 170; x++) {
                const SkrovPoint places[] = {
                    [SKROV_FLIP_LEFT_RIGHT] = {199 - x, 20 + y},
                    [SKROV_FLIP_TOP_BOTTOM] = {30 + x, 159 - y},
                    [SKROV_TURN_CLOCKWISE] = {184 - y, 5 + x},
                    [SKROV_TURN_ANTICLOCKWISE] = {45 + y, 174 - x},
                };
                g_assert_true(skrov_texel_equal(editing_texel(editor, places[how].x, places[how].y),
                                                scenery(30 + x, 20 + y, &form)));
            }
        }
    }
}

static void test_four_turns_of_any_shape_change_nothing(void)
{
    g_autoptr(SkrovLevel) level = new_scenery(SKROV_FORM_MASKED);
    g_autoptr(SkrovEditor) editor = editing_new(skrov_level_copy(level));
    SkrovStencil *oval = skrov_tool_new_stencil(editor);
    skrov_raster_ellipse(oval, (SkrovRect){5, 9, 251, 100});
    skrov_selection_set(editor->selection, oval);
    for (size_t i = 0; i < 4; i++)
        skrov_selection_transform(editor->selection, SKROV_TURN_CLOCKWISE);
    assert_level_is(editor, level);
}

static void test_a_colour_is_selected_filled_and_deleted(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(200, 99, SKROV_FORM_SINGLE));
    editing_paint(editor, (SkrovRect){5, 5, 10, 10}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){120, 60, 20, 10}, SKROV_KIND_WALL);
    skrov_editor_set_tool(editor, &skrov_tool_wand);
    editing_click(editor, AT(6, 6));
    skrov_selection_fill(editor->selection, SKROV_KIND_GOAL);
    g_assert_cmpuint(editing_count(editor).goal, ==, 300);
    skrov_selection_set(editor->selection, NULL);
    skrov_editor_set_option(editor, SKROV_OPTION_JOINED, 1);
    editing_click(editor, AT(6, 6));
    skrov_selection_fill(editor->selection, SKROV_KIND_AIR);
    g_assert_cmpuint(editing_count(editor).solid, ==, 200);
}

static void test_pasting_keeps_art_and_mask_together(void)
{
    const SkrovForm form = SKROV_FORM_MASKED;
    g_autoptr(SkrovEditor) source = editing_new(new_scenery(form));
    editing_select(source, part);
    g_autoptr(SkrovClip) clip = editing_copy(source);
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(330, 270, form));
    skrov_selection_paste(editor->selection, clip, AT(-5, -5), NULL);
    for (int32_t y = 0; y < 140; y++) {
        for (int32_t x = 0; x < 170; x++)
            g_assert_true(
                skrov_texel_equal(editing_texel(editor, x, y), scenery(30 + x, 20 + y, &form)));
    }
    skrov_document_walk(editor->document, SKROV_UNDO);
    g_assert_cmpuint(editing_count(editor).solid, ==, 0);
}

static void test_a_shape_goes_through_png_into_either_form(void)
{
    for (uint32_t forms = 0; forms < 4; forms++) {
        g_autoptr(SkrovEditor) source = editing_new(blank_level(99, 99, forms % 2));
        editing_paint(source, (SkrovRect){0, 0, 99, 20}, SKROV_KIND_WALL);
        editing_paint(source, (SkrovRect){0, 20, 99, 10}, SKROV_KIND_GOAL);
        SkrovStencil *shape = skrov_stencil_new_rect(AT(99, 99), (SkrovRect){10, 10, 10, 30});
        skrov_stencil_add_rect(shape, (SkrovRect){30, 10, 10, 30});
        skrov_selection_set(source->selection, shape);
        g_autoptr(SkrovClip) copied = editing_copy(source);
        g_autoptr(GBytes) png = skrov_clip_to_png(copied, NULL);
        g_autoptr(SkrovClip) clip = skrov_clip_new_from_png(png, NULL);

        g_autoptr(SkrovEditor) editor = editing_new(blank_level(99, 99, forms / 2));
        editing_paint(editor, (SkrovRect){0, 0, 99, 99}, SKROV_KIND_PAD);
        skrov_selection_paste(editor->selection, clip, AT(50, 50), NULL);
        g_assert_cmpuint(editing_count(editor).harmful, ==, 200);
        g_assert_cmpuint(editing_count(editor).goal, ==, 200);
        g_assert_cmpuint(editing_count(editor).solid, ==, 99 * 99 - 200);
    }
}

static void assert_one_spawn(const SkrovEditor *editor, int32_t x, int32_t y)
{
    g_assert_cmpuint(editing_count(editor).spawn, ==, 1);
    g_assert_cmphex(editing_texel(editor, x, y).art, ==, SKROV_RED);
}

static void test_there_stays_exactly_one_spawn(void)
{
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        g_autoptr(SkrovEditor) editor = editing_new(blank_level(200, 99, form));
        skrov_editor_set_swatch(editor, SKROV_KIND_SPAWN);
        editing_click(editor, AT(15, 15));
        editing_select(editor, (SkrovRect){10, 10, 20, 20});
        skrov_selection_nudge(editor->selection, AT(60, 0));
        assert_one_spawn(editor, 75, 15);
        g_autoptr(SkrovClip) clip = editing_copy(editor);
        skrov_selection_paste(editor->selection, clip, AT(150, 50), NULL);
        assert_one_spawn(editor, 75, 15);
        skrov_selection_nudge(editor->selection, AT(-75, -35));
        assert_one_spawn(editor, 75, 15);

        skrov_selection_fill(editor->selection, SKROV_KIND_AIR);
        skrov_selection_paste(editor->selection, clip, AT(150, 50), NULL);
        assert_one_spawn(editor, 145, 45);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/selection/moving-on-uncovers-what-the-pixels-lay-on",
                    test_moving_on_uncovers_what_the_pixels_lay_on);
    g_test_add_func("/selection/escape-puts-the-outline-back", test_escape_puts_the_outline_back);
    g_test_add_func("/selection/flips-and-turns-put-each-pixel-in-its-place",
                    test_flips_and_turns_put_each_pixel_in_its_place);
    g_test_add_func("/selection/four-turns-of-any-shape-change-nothing",
                    test_four_turns_of_any_shape_change_nothing);
    g_test_add_func("/selection/a-colour-is-selected-filled-and-deleted",
                    test_a_colour_is_selected_filled_and_deleted);
    g_test_add_func("/selection/pasting-keeps-art-and-mask-together",
                    test_pasting_keeps_art_and_mask_together);
    g_test_add_func("/selection/a-shape-goes-through-png-into-either-form",
                    test_a_shape_goes_through_png_into_either_form);
    g_test_add_func("/selection/there-stays-exactly-one-spawn", test_there_stays_exactly_one_spawn);
    return g_test_run();
}
