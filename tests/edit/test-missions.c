#include "edit/mission/mission.h"
#include "edit/mission/own-fields.h"
#include "edit/mission/path.h"
#include "edit/mission/properties.h"
#include "paint/reshape.h"
#include "support/assertions.h"
#include "support/editing.h"
#include "support/fixtures.h"
#include "support/scratch.h"

/* A wall at x 280 to 319, with a gap from y 150 to 249, and a goal pad from x 400 to 479 at y 380.
 */
static SkrovEditor *new_editor(void)
{
    SkrovEditor *editor = editing_new(blank_level(600, 400, SKROV_FORM_SINGLE));
    editing_paint(editor, (SkrovRect){280, 0, 40, 150}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){280, 250, 40, 150}, SKROV_KIND_WALL);
    editing_paint(editor, (SkrovRect){400, 380, 80, 5}, SKROV_KIND_GOAL);
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    return editor;
}

static const SkrovSettings *get_settings(const SkrovEditor *editor)
{
    return skrov_editor_get_level(editor)->settings;
}

static const SkrovLevelObject *get(const SkrovEditor *editor, guint index)
{
    g_assert_cmpuint(index, <, get_settings(editor)->objects->len);
    return skrov_settings_get_object(get_settings(editor), index);
}

static void place(SkrovEditor *editor, SkrovRole role, SkrovPoint at)
{
    skrov_objects_choose_none(editor);
    skrov_editor_set_object_role(editor, role);
    editing_click(editor, at);
}

static void choose_only(SkrovEditor *editor, guint index)
{
    skrov_objects_choose_none(editor);
    skrov_objects_choose(editor, index);
}

/* Object 0 is a door in the gap, and 1 its switch. */
static SkrovEditor *new_linked(void)
{
    SkrovEditor *editor = new_editor();
    place(editor, SKROV_ROLE_DOOR, AT(300, 170));
    place(editor, SKROV_ROLE_SWITCH, AT(200, 100));
    editing_drag(editor, AT(200, 100), AT(302, 230));
    return editor;
}

static void assert_opens(const SkrovEditor *editor, guint index, const char *ids)
{
    const GPtrArray *opens = get(editor, index)->opens;
    g_autofree char *actual = opens ? g_strjoinv(" ", (char **)opens->pdata) : g_strdup("");
    g_assert_cmpstr(actual, ==, ids);
}

static void assert_box(const SkrovLevelObject *object, float width, float height)
{
    g_assert_cmpint(object->physics.body.shape, ==, SKROV_SHAPE_BOX);
    g_assert_cmpfloat(object->physics.body.width, ==, width);
    g_assert_cmpfloat(object->physics.body.height, ==, height);
}

static void test_doors_and_bonuses_snap(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    place(editor, SKROV_ROLE_DOOR, AT(300, 170));
    assert_near(get(editor, 0)->physics.position, 300, 200);
    assert_box(get(editor, 0), 12, 104);
    editing_drag(editor, AT(303, 180), AT(100, 320));
    assert_near(get(editor, 0)->physics.position, 140, 320);
    assert_box(get(editor, 0), 284, 12);
    place(editor, SKROV_ROLE_BONUS, AT(410, 350));
    assert_near(get(editor, 1)->physics.position, 440, 360);
    assert_box(get(editor, 1), 80, 40);
}

static void test_links_follow_their_door(void)
{
    g_autoptr(SkrovEditor) editor = new_linked();
    assert_near(get(editor, 1)->physics.position, 200, 100);
    assert_opens(editor, 1, "door-1");
    choose_only(editor, 0);
    g_assert_false(skrov_objects_rename(editor, "switch-1", NULL));
    g_assert_false(skrov_objects_rename(editor, " ", NULL));
    g_assert_true(skrov_objects_rename(editor, "gate", NULL));
    assert_opens(editor, 1, "gate");
    skrov_mission_set_role(editor, SKROV_ROLE_MARKER);
    assert_opens(editor, 1, "");
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_opens(editor, 1, "gate");
    skrov_objects_delete(editor);
    assert_opens(editor, 0, "");
}

static void test_copies_link_among_themselves(void)
{
    g_autoptr(SkrovEditor) editor = new_linked();
    skrov_objects_choose_all(editor);
    g_assert_true(skrov_objects_duplicate(editor));
    g_assert_cmpstr(get(editor, 3)->id, ==, "switch-2");
    assert_opens(editor, 1, "door-1");
    assert_opens(editor, 3, "door-2");

    /* A door that is cut and pasted is the same door. */
    choose_only(editor, 0);
    g_autoptr(SkrovObjectGroup) door = skrov_objects_copy(editor);
    skrov_objects_delete(editor);
    g_assert_true(skrov_objects_paste(editor, door, AT(500, 60)));
    assert_near(get(editor, 3)->physics.position, 500, 60);
    assert_opens(editor, 0, "door-1");

    /* Nor does a switch lose a door that was moved meanwhile. */
    choose_only(editor, 0);
    g_autoptr(SkrovObjectGroup) cut = skrov_objects_copy(editor);
    skrov_objects_delete(editor);
    g_autoptr(SkrovSettings) moved =
        skrov_settings_copy(skrov_document_get_level(editor->document)->settings);
    skrov_settings_get_object(moved, 2)->physics.position.y++;
    g_autoptr(SkrovObjectGroup) pasted = skrov_object_group_add_copies(cut, moved, NULL);
    g_assert_true(skrov_level_object_opens(skrov_settings_get_object(moved, 3),
                                           skrov_settings_get_object(moved, 2)));
    skrov_document_walk(editor->document, SKROV_UNDO);

    /* Another level's door of that name is not the same. */
    choose_only(editor, 0);
    g_autoptr(SkrovObjectGroup) lever = skrov_objects_copy(editor);
    g_autoptr(SkrovEditor) other = new_editor();
    place(other, SKROV_ROLE_DOOR, AT(100, 200));
    g_assert_true(skrov_objects_paste(other, lever, AT(50, 50)));
    assert_opens(other, 1, "");
}

static void test_a_cut_checkpoint_keeps_its_turn(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    for (int32_t i = 0; i < 3; i++)
        place(editor, SKROV_ROLE_CHECKPOINT, AT(100 + 100 * i, 200));
    choose_only(editor, 0);
    g_autoptr(SkrovObjectGroup) first = skrov_objects_copy(editor);
    skrov_objects_delete(editor);
    g_assert_true(skrov_objects_paste(editor, first, AT(500, 60)));
    assert_near(get(editor, 0)->physics.position, 500, 60);
    assert_near(get(editor, 1)->physics.position, 200, 200);
    assert_near(get(editor, 2)->physics.position, 300, 200);
}

/* A hazard at (100, 100) that goes to (200, 100) and (200, 200). */
static SkrovEditor *new_patrol(void)
{
    SkrovEditor *editor = new_editor();
    place(editor, SKROV_ROLE_HAZARD, AT(100, 100));
    skrov_mission_draw_path(editor, true);
    editing_click(editor, AT(200, 100));
    editing_click(editor, AT(200, 200));
    skrov_mission_draw_path(editor, false);
    return editor;
}

static void test_reshapes_a_path(void)
{
    g_autoptr(SkrovEditor) editor = new_patrol();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_drag(editor, AT(150, 100), AT(150, 40));
    g_assert_cmpuint(skrov_path_count_points(get(editor, 0)), ==, 4);
    assert_near(skrov_path_get_point(get(editor, 0), 1), 150, 40);
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);

    editing_drag(editor, AT(200, 200), AT(220, 240));
    editing_drag(editor, AT(110, 108), AT(120, 108));
    assert_near(skrov_path_get_point(get(editor, 0), 2), 230, 240);
    skrov_editor_press(editor, (SkrovPointer){110, 100, 1, .erase = true});
    assert_near(get(editor, 0)->physics.position, 210, 100);
    skrov_mission_remove_point(editor, 1);
    g_assert_false(skrov_settings_have_mission(get_settings(editor)));
}

static void test_reorders_checkpoints(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    for (int32_t i = 0; i < 4; i++)
        place(editor, i == 1 ? SKROV_ROLE_MARKER : SKROV_ROLE_CHECKPOINT, AT(100, 80 + 70 * i));
    skrov_mission_set_turn(editor, 0);
    const char *const ids[] = {"checkpoint-3", "marker-1", "checkpoint-1", "checkpoint-2"};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++)
        g_assert_cmpstr(get(editor, i)->id, ==, ids[i]);
    g_assert_cmpuint(skrov_objects_get_current_index(editor), ==, 0);
}

static void test_a_selection_carries_objects(void)
{
    g_autoptr(SkrovEditor) editor = new_linked();
    place(editor, SKROV_ROLE_PICKUP, AT(500, 100));
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_select(editor, (SkrovRect){150, 60, 200, 200});
    skrov_selection_nudge(editor->selection, AT(10, 20));
    assert_near(get(editor, 1)->physics.position, 210, 120);
    assert_near(get(editor, 2)->physics.position, 500, 100);
    skrov_selection_transform(editor->selection, SKROV_TURN_CLOCKWISE);
    assert_near(get(editor, 1)->physics.position, 320, 130);
    assert_box(get(editor, 0), 104, 12);

    g_autoptr(SkrovClip) clip = editing_copy(editor);
    g_assert_true(skrov_selection_paste(editor->selection, clip, AT(100, 300), NULL));
    skrov_selection_nudge(editor->selection, AT(5, 0));
    assert_near(get(editor, 4)->physics.position, 165, 250);
    assert_opens(editor, 4, "door-2");
    skrov_selection_fill(editor->selection, SKROV_KIND_AIR);
    g_assert_cmpuint(get_settings(editor)->objects->len, ==, 3);
    for (int32_t i = 0; i < 5; i++)
        skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
}

static void test_reshaping_the_level_carries_paths(void)
{
    g_autoptr(SkrovEditor) editor = new_patrol();
    place(editor, SKROV_ROLE_DOOR, AT(300, 170));
    const SkrovLevel *level = skrov_editor_get_level(editor);
    g_autoptr(SkrovLevel) cropped = skrov_level_new_reframed(level, (SkrovRect){50, 20, 400, 300});
    assert_near(skrov_path_get_point(skrov_settings_get_object(cropped->settings, 0), 2), 150, 180);
    g_autoptr(SkrovLevel) scaled = skrov_level_new_scaled(level, AT(1200, 800));
    assert_near(skrov_path_get_point(skrov_settings_get_object(scaled->settings, 0), 1), 400, 200);
    assert_box(skrov_settings_get_object(scaled->settings, 1), 24, 208);
    editing_select(editor, skrov_level_get_bounds(level));
    skrov_selection_transform(editor->selection, SKROV_FLIP_LEFT_RIGHT);
    assert_near(skrov_path_get_point(get(editor, 0), 2), 400, 200);
}

static void test_refuses_what_is_past_a_limit(void)
{
    g_autoptr(SkrovEditor) editor = new_patrol();
    uint32_t refusals = 0;
    g_signal_connect_swapped(editor, "refused", G_CALLBACK(count_signal), &refusals);
    for (int32_t i = 3; i <= SKROV_MAX_PATH_POINTS; i++)
        skrov_mission_add_point(editor, 0);
    g_assert_cmpuint(refusals, ==, 1);
    skrov_mission_set_role(editor, SKROV_ROLE_DOOR);
    for (int32_t doors = 1; doors <= SKROV_MAX_DOORS; doors *= 2) {
        skrov_objects_choose_all(editor);
        g_assert_cmpint(skrov_objects_duplicate(editor), ==, doors < SKROV_MAX_DOORS);
    }
    g_autoptr(SkrovLevel) full = editing_snapshot(editor);
    place(editor, SKROV_ROLE_DOOR, AT(550, 50));
    editing_select(editor, skrov_level_get_bounds(full));
    g_autoptr(SkrovClip) clip = editing_copy(editor);
    g_assert_false(skrov_selection_paste(editor->selection, clip, AT(0, 0), NULL));
    g_assert_cmpuint(refusals, ==, 3);
    assert_level_is(editor, full);
}

static char *save_and_read(const SkrovEditor *editor)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "level.png");
    const char *settings = scratch_path(scratch, "level.skrov.json");
    save_level(skrov_editor_get_level(editor), path);
    g_autoptr(SkrovLevel) loaded = load_level(path);
    assert_level_is(editor, loaded);
    return read_text(settings);
}

static void test_own_fields_keep_their_types(void)
{
    g_autoptr(SkrovEditor) editor = new_editor();
    place(editor, SKROV_ROLE_HAZARD, AT(100, 100));
    const char *const typed[] = {"a", "-1.5", "b", "true",   "c", "\"12\"",
                                 "d", "007",  "e", "<\"\\>", NULL};
    for (guint i = 0; typed[2 * i]; i++) {
        skrov_objects_add_own_field(editor);
        g_assert_true(
            skrov_objects_change_own_field(editor, i, typed[2 * i], typed[2 * i + 1], NULL));
    }
    g_assert_false(skrov_objects_change_own_field(editor, 1, "a", NULL, NULL));
    g_auto(GStrv) shown = skrov_own_fields_list(get(editor, 0));
    g_assert_cmpstrv(shown, typed);
    g_autofree char *text = save_and_read(editor);
    const char *const parts[] = {"\"version\": 1", "\"a\": -1.5", "\"b\": true", "\"c\": \"12\"",
                                 "\"d\": \"007\""};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_assert_nonnull(strstr(text, parts[i]));
}

static void test_a_mission_survives_a_save(void)
{
    g_autoptr(SkrovEditor) editor = new_linked();
    skrov_mission_add_point(editor, 0);
    skrov_objects_choose_all(editor);
    skrov_objects_set_number(editor, &skrov_roles[SKROV_ROLE_SWITCH].fields[0], 90);
    skrov_objects_set_number(editor, &skrov_object_fields[0], 1e6);
    g_assert_cmpint(get(editor, 0)->behaviour.ticks, ==, 0);
    g_autofree char *text = save_and_read(editor);
    g_assert_nonnull(strstr(text, "\"ticks\": 90"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/missions/doors-and-bonuses-snap", test_doors_and_bonuses_snap);
    g_test_add_func("/missions/links-follow-their-door", test_links_follow_their_door);
    g_test_add_func("/missions/copies-link-among-themselves", test_copies_link_among_themselves);
    g_test_add_func("/missions/reshapes-a-path", test_reshapes_a_path);
    g_test_add_func("/missions/reorders-checkpoints", test_reorders_checkpoints);
    g_test_add_func("/missions/a-selection-carries-objects", test_a_selection_carries_objects);
    g_test_add_func("/missions/reshaping-the-level-carries-paths",
                    test_reshaping_the_level_carries_paths);
    g_test_add_func("/missions/refuses-what-is-past-a-limit", test_refuses_what_is_past_a_limit);
    g_test_add_func("/missions/own-fields-keep-their-types", test_own_fields_keep_their_types);
    g_test_add_func("/missions/a-mission-survives-a-save", test_a_mission_survives_a_save);
    g_test_add_func("/missions/a-cut-checkpoint-keeps-its-turn",
                    test_a_cut_checkpoint_keeps_its_turn);
    return g_test_run();
}
