#include "edit/objects.h"
#include "support/assertions.h"
#include "support/editing.h"

static SkrovEditor *new_with_two(void)
{
    SkrovEditor *editor = editing_new(blank_level(600, 400, SKROV_FORM_SINGLE));
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    editing_click(editor, AT(100, 100));
    editing_click(editor, AT(300, 200));
    return editor;
}

static const SkrovSettings *get_settings(const SkrovEditor *editor)
{
    return skrov_editor_get_level(editor)->settings;
}

static SkrovObject get_object(const SkrovEditor *editor, size_t index)
{
    g_assert_cmpuint(index, <, get_settings(editor)->objects->len);
    return skrov_settings_get_object(get_settings(editor), index)->physics;
}

static void test_only_the_chosen_objects_move(void)
{
    g_autoptr(SkrovEditor) editor = new_with_two();
    editing_drag(editor, AT(103, 98), AT(123, 148));
    g_assert_true(skrov_editor_nudge(editor, AT(0, -10)));
    assert_near(get_object(editor, 0).position, 120, 140);
    assert_near(get_object(editor, 1).position, 300, 200);
}

static void test_the_arrow_shows_a_second_of_travel(void)
{
    g_autoptr(SkrovEditor) editor = new_with_two();
    int32_t rim = skrov_hull_get_radius(editor->object_sprite->hull);
    skrov_editor_press(editor, pointer_at(AT(300 + rim, 200)));
    SkrovPointer tip = {300, 200 - rim - 90, .zoom = 1};
    skrov_editor_move(editor, tip);
    skrov_editor_release(editor, tip);
    assert_near(get_object(editor, 1).velocity, 0, -1.5);
}

static void test_a_corner_sizes_the_box_about_its_centre(void)
{
    g_autoptr(SkrovEditor) editor = new_with_two();
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(get_settings(editor));
    skrov_settings_get_object(settings, 1)->physics.body = (SkrovBody){SKROV_SHAPE_BOX, 20, 30};
    skrov_document_change_settings(editor->document, "Box", settings);
    editing_drag(editor, AT(290, 185), AT(280, 190));
    g_assert_cmpfloat(get_object(editor, 1).body.width, ==, 39);
    g_assert_cmpfloat(get_object(editor, 1).body.height, ==, 19);
}

static void test_duplicating_and_deleting_are_one_step_each(void)
{
    g_autoptr(SkrovEditor) editor = new_with_two();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    skrov_objects_choose_all(editor);
    g_assert_true(skrov_objects_duplicate(editor));
    assert_near(get_object(editor, 3).position, 316, 216);
    skrov_objects_choose(editor, 0);
    skrov_objects_delete(editor);
    g_assert_cmpuint(get_settings(editor)->objects->len, ==, 1);
    assert_near(get_object(editor, 0).position, 300, 200);
    skrov_document_walk(editor->document, SKROV_UNDO);
    skrov_objects_choose_all(editor);
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
    g_assert_cmpuint(editor->chosen->len, ==, 2);
}

static SkrovLevel *scatter(int32_t seed)
{
    g_autoptr(SkrovEditor) editor = new_with_two();
    skrov_editor_set_option(editor, SKROV_OPTION_SCATTER, 1);
    skrov_editor_set_option(editor, SKROV_OPTION_COUNT, 30);
    skrov_editor_set_option(editor, SKROV_OPTION_SEED, seed);
    editing_drag(editor, AT(400, 50), AT(700, 149));
    g_assert_cmpuint(get_settings(editor)->objects->len, ==, 32);
    for (size_t i = 2; i < 32; i++) {
        SkrovVector at = get_object(editor, i).position;
        g_assert_true(at.x >= 400 && at.x < 600 && at.y >= 50 && at.y < 150);
    }
    return editing_snapshot(editor);
}

static void test_a_seed_scatters_the_same_field(void)
{
    g_autoptr(SkrovLevel) first = scatter(7);
    g_autoptr(SkrovLevel) again = scatter(7);
    g_autoptr(SkrovLevel) other = scatter(8);
    g_assert_true(skrov_level_equal(first, again));
    g_assert_false(skrov_level_equal(first, other));
}

static void test_scatters_again(void)
{
    g_autoptr(SkrovEditor) editor = new_with_two();
    skrov_editor_set_option(editor, SKROV_OPTION_SCATTER, 1);
    editing_drag(editor, AT(400, 50), AT(700, 149));
    g_autoptr(SkrovLevel) first = editing_snapshot(editor);
    skrov_editor_set_option(editor, SKROV_OPTION_COUNT, 30);
    skrov_editor_set_option(editor, SKROV_OPTION_SEED, 7);
    g_autoptr(SkrovLevel) expected = scatter(7);
    assert_level_is(editor, expected);
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, first);
    skrov_editor_set_option(editor, SKROV_OPTION_COUNT, 3);
    g_assert_cmpuint(editor->chosen->len, ==, 3);

    /* Objects that have been worked on are the designer's. */
    skrov_editor_nudge(editor, AT(1, 0));
    g_autoptr(SkrovLevel) nudged = editing_snapshot(editor);
    skrov_editor_set_option(editor, SKROV_OPTION_SEED, 9);
    assert_level_is(editor, nudged);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/objects/only-the-chosen-objects-move", test_only_the_chosen_objects_move);
    g_test_add_func("/objects/the-arrow-shows-a-second-of-travel",
                    test_the_arrow_shows_a_second_of_travel);
    g_test_add_func("/objects/a-corner-sizes-the-box-about-its-centre",
                    test_a_corner_sizes_the_box_about_its_centre);
    g_test_add_func("/objects/duplicating-and-deleting-are-one-step-each",
                    test_duplicating_and_deleting_are_one_step_each);
    g_test_add_func("/objects/a-seed-scatters-the-same-field", test_a_seed_scatters_the_same_field);
    g_test_add_func("/objects/a-new-seed-or-count-scatters-again", test_scatters_again);
    return g_test_run();
}
