/* Making shapes with the tools, and revising them. */
#include "edit/objects.h"
#include "edit/shapes/chosen.h"
#include "edit/shapes/handles.h"
#include "io/pictures/sprite-file.h"
#include "paint/reshape.h"
#include "support/editing.h"

enum {
    CHAMBER,
    TUNNEL,
    PAD,
};

/* A chamber with a start pad and a rock in it, and a tunnel that leads off to the right. */
static SkrovEditor *new_cave(void)
{
    SkrovLevel *level = filled_level(AT(600, 400), SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    set_shapes(
        level,
        "[{'type': 'area', 'kind': 'air', 'points': [[40, 40], [240, 40], [240, 200], [40, 200]]},"
        "{'type': 'tunnel', 'kind': 'air', 'points': [[220, 120, 60], [520, 120, 60]]},"
        "{'type': 'pad', 'kind': 'pad', 'at': [100, 196], 'width': 60, 'spawn': true}]");
    SkrovEditor *editor = editing_new(level);
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    editing_click(editor, AT(160, 80));
    editing_click(editor, AT(450, 120));
    skrov_editor_set_tool(editor, &skrov_tool_shapes);
    return editor;
}

static const SkrovLevelShape *get_shape(const SkrovEditor *editor, size_t index)
{
    return skrov_shapes_get(skrov_editor_get_level(editor)->settings->shapes, index);
}

static void assert_point(const SkrovEditor *editor, size_t shape, size_t point, SkrovPoint at)
{
    g_assert_cmpint(get_shape(editor, shape)->points[point].x, ==, at.x);
    g_assert_cmpint(get_shape(editor, shape)->points[point].y, ==, at.y);
}

static float get_object_y(const SkrovEditor *editor, size_t index)
{
    return skrov_settings_get_object(skrov_editor_get_level(editor)->settings, index)
        ->physics.position.y;
}

static void test_a_chamber_takes_along_what_is_in_it(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_drag(editor, AT(80, 80), AT(90, 240));
    assert_point(editor, CHAMBER, 0, AT(50, 200));
    assert_point(editor, TUNNEL, 0, AT(230, 280));
    assert_point(editor, TUNNEL, 1, AT(520, 120));
    g_assert_true(skrov_point_equal(skrov_editor_get_level(editor)->spawn, AT(110, 356)));
    g_assert_cmpfloat(get_object_y(editor, 0), ==, 240);
    /* It lay 70 pixels from the end of a tunnel of 300, whose start has gone down by 160. */
    g_assert_cmpfloat(get_object_y(editor, 1), ==, 120 + roundf(160.0F * 70 / 300));
    g_assert_true(editing_is_solid(editor, 80, 80));

    editing_drag(editor, AT(90, 240), AT(80, 80));
    assert_level_is(editor, before);
    skrov_document_walk(editor->document, SKROV_UNDO);
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
}

static void test_a_tunnel_bends_after_its_chamber(void)
{
    SkrovLevel *level = filled_level(AT(600, 400), SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    set_shapes(
        level,
        "[{'type': 'area', 'kind': 'air', 'points': [[40, 40], [200, 40], [200, 200], [40, 200]]},"
        "{'type': 'tunnel', 'kind': 'air', 'points': [[190, 120, 40], [260, 120, 40], [330, 120, "
        "40], [400, 120, 40], [470, 120, 40], [540, 120, 40]]}]");
    g_autoptr(SkrovEditor) editor = editing_new(level);
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    skrov_editor_set_tool(editor, &skrov_tool_shapes);
    editing_drag(editor, AT(80, 80), AT(80, 160));
    const int32_t heights[] = {200, 180, 160, 140, 120, 120};
    for (size_t i = 0; i < G_N_ELEMENTS(heights); i++)
        assert_point(editor, TUNNEL, i, AT(190 + 70 * (int32_t)i, heights[i]));
    editing_drag(editor, AT(80, 160), AT(80, 80));
    assert_level_is(editor, before);
}

static void test_a_chamber_picks_nothing_up_on_its_way(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_drag(editor, AT(80, 80), AT(420, 80));
    editing_drag(editor, AT(420, 80), AT(80, 80));
    assert_level_is(editor, before);

    for (int32_t i = 0; i < 30; i++)
        skrov_chosen_shape_nudge(editor, AT(0, 1));
    g_assert_cmpfloat(get_object_y(editor, 1), ==, 120 + 30.0F * 70 / 300);
}

static void test_a_tunnel_stays_attached(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    editing_drag(editor, AT(320, 120), AT(320, 320));
    assert_point(editor, TUNNEL, 0, AT(220, 200));
    assert_point(editor, TUNNEL, 1, AT(520, 320));
    assert_point(editor, PAD, 0, AT(100, 196));
    g_assert_cmpfloat(get_object_y(editor, 1), ==, 320 - roundf(120.0F * 70 / 300));
    skrov_document_walk(editor->document, SKROV_UNDO);

    editing_click(editor, AT(80, 80));
    editing_drag(editor, AT(240, 40), AT(80, 40));
    assert_point(editor, TUNNEL, 0, AT(190, 150));
}

static void assert_door_seals(const SkrovEditor *editor, bool is_upright)
{
    const SkrovObject *door =
        &skrov_settings_get_object(skrov_editor_get_level(editor)->settings, 2)->physics;
    SkrovVector at = door->position;
    g_assert_cmpint(door->body.height > door->body.width, ==, is_upright);
    g_assert_false(editing_is_solid(editor, (int32_t)at.x, (int32_t)at.y));
    for (int32_t side = -1; side <= 1; side += 2) {
        SkrovVector half = is_upright ? (SkrovVector){0, door->body.height / 2}
                                      : (SkrovVector){door->body.width / 2, 0};
        g_assert_true(editing_is_solid(editor, (int32_t)(at.x + (float)side * half.x),
                                       (int32_t)(at.y + (float)side * half.y)));
        g_assert_false(editing_is_solid(editor, (int32_t)(at.x + (float)side * half.x * 0.8F),
                                        (int32_t)(at.y + (float)side * half.y * 0.8F)));
    }
}

static void test_a_door_stays_across_its_tunnel(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_editor_get_level(editor)->settings);
    g_autoptr(SkrovSprite) sprite = skrov_sprite_load("builtin:door", NULL);
    SkrovLevelObject *door = skrov_settings_add_object(settings, sprite);
    door->behaviour = skrov_behaviour_default(SKROV_ROLE_DOOR);
    door->physics.position = (SkrovVector){400, 120};
    door->physics.body = (SkrovBody){SKROV_SHAPE_BOX, 12, 66};
    skrov_document_begin(editor->document, "");
    skrov_document_set_settings(editor->document, settings);
    skrov_document_commit(editor->document);
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);

    editing_click(editor, AT(320, 120));
    editing_drag(editor, AT(520, 90), AT(520, 60));
    assert_door_seals(editor, true);
    editing_drag(editor, AT(520, 120), AT(520, 280));
    assert_door_seals(editor, true);
    editing_drag(editor, AT(520, 280), AT(240, 380));
    assert_door_seals(editor, false);
    for (int32_t i = 0; i < 3; i++)
        skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
}

static void test_a_width_is_dragged_and_tells_the_room(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    editing_click(editor, AT(320, 120));
    editing_drag(editor, AT(520, 90), AT(520, 70));
    g_assert_cmpint(get_shape(editor, TUNNEL)->points[0].width, ==, 60);
    g_assert_cmpint(get_shape(editor, TUNNEL)->points[1].width, ==, 100);
    g_assert_false(editing_is_solid(editor, 520, 169));

    const SkrovLevel *level = skrov_editor_get_level(editor);
    SkrovShapeRoom room = skrov_shape_measure_room(level, get_shape(editor, TUNNEL), 1);
    int32_t rows = 0;
    for (int32_t y = 0; y < level->settings->ship->height; y++) {
        bool is_opaque = false;
        for (int32_t x = 0; x < level->settings->ship->width; x++)
            is_opaque |= skrov_hull_is_opaque(level->settings->ship->hull, x, y);
        rows += is_opaque;
    }
    g_assert_cmpint(room.spare, ==, (100 - rows) / 2);
    g_assert_true(room.can_turn);
}

static void test_points_are_added_and_removed(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_click(editor, AT(320, 120));
    editing_drag(editor, AT(370, 120), AT(370, 300));
    assert_point(editor, TUNNEL, 1, AT(370, 300));
    g_assert_cmpstr(skrov_document_peek(editor->document, SKROV_UNDO), ==, "Add a point");
    skrov_chosen_shape_delete(editor);
    assert_level_is(editor, before);

    uint32_t refusals = 0;
    g_signal_connect_swapped(editor, "refused", G_CALLBACK(count_signal), &refusals);
    skrov_chosen_shape_delete(editor);
    g_assert_cmpuint(refusals, ==, 1);
    assert_level_is(editor, before);
}

static void test_a_click_chooses_and_changes_nothing(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    uint64_t state = skrov_document_get_state(editor->document);
    editing_drag(editor, AT(100, 192), AT(101, 193));
    g_assert_cmpint(editor->shape, ==, PAD);
    editing_click(editor, AT(400, 350));
    g_assert_cmpint(editor->shape, ==, -1);
    g_assert_cmpuint(skrov_document_get_state(editor->document), ==, state);
}

static void test_the_order_decides_what_shows(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    skrov_editor_set_tool(editor, &skrov_tool_rectangle);
    editing_drag(editor, AT(300, 60), AT(320, 180));
    g_assert_true(editing_is_solid(editor, 310, 120));
    skrov_chosen_shape_reorder(editor, -1);
    g_assert_false(editing_is_solid(editor, 310, 120));
    g_assert_cmpint(editor->shape, ==, TUNNEL);
}

static void test_a_stroke_over_a_shape_stays_whole(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    skrov_editor_set_tool(editor, &skrov_tool_brush);
    editing_drag(editor, AT(350, 40), AT(350, 110));
    editing_drag(editor, AT(400, 40), AT(400, 70));
    skrov_chosen_shape_set(editor, TUNNEL, -1);
    skrov_chosen_shape_set_width(editor, 140);
    for (int32_t y = 40; y <= 110; y++)
        g_assert_true(editing_is_solid(editor, 350, y));
    g_assert_false(editing_is_solid(editor, 400, 60));
}

static void test_a_stroke_that_is_erased_leaves_no_trace(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    skrov_editor_set_tool(editor, &skrov_tool_brush);
    editing_click(editor, AT(100, 100));
    skrov_editor_set_tool(editor, &skrov_tool_eraser);
    skrov_editor_set_option(editor, SKROV_OPTION_SIZE, 40);
    editing_click(editor, AT(100, 100));
    assert_level_is(editor, before);
}

static void test_a_drawn_tunnel_is_one_shape_with_few_points(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    skrov_editor_set_tool(editor, &skrov_tool_tunnel);
    skrov_editor_press(editor, pointer_at(AT(100, 180)));
    for (int32_t x = 100; x <= 500; x += 4)
        skrov_editor_move(editor, pointer_at(AT(x, 340 - (x - 300) * (x - 300) / 250 + x % 3)));
    skrov_editor_release(editor, editor->pointer);
    const SkrovLevelShape *tunnel = skrov_chosen_shape_get(editor);
    g_assert_cmpint(tunnel->type, ==, SKROV_SHAPE_TYPE_TUNNEL);
    g_assert_true(tunnel->smooth);
    g_assert_cmpuint(tunnel->count, <, 12);
    g_assert_false(editing_is_solid(editor, 300, 340));
    g_assert_cmpuint(editing_count(editor).pad, ==, 60 * 4 - 1);
}

static void test_a_painted_pad_can_be_dragged_with_its_spawn(void)
{
    g_autoptr(SkrovEditor) editor =
        editing_new(skrov_level_new_starter(AT(600, 400), SKROV_FORM_SINGLE, true, NULL));
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    SkrovPoint grip = {before->spawn.x + 20, before->spawn.y + 2};
    skrov_editor_set_tool(editor, &skrov_tool_shapes);
    editing_click(editor, grip);
    assert_same_pixels(skrov_editor_get_level(editor), before);
    editing_drag(editor, grip, AT(grip.x + 100, grip.y - 150));
    g_assert_true(skrov_point_equal(skrov_editor_get_level(editor)->spawn,
                                    AT(before->spawn.x + 100, before->spawn.y - 150)));
    g_assert_cmpuint(editing_count(editor).pad, ==, skrov_level_count_cells(before).pad);
    g_assert_false(editing_is_solid(editor, grip.x, grip.y));
}

static void test_a_spawn_that_was_moved_still_goes_with_its_pad(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    skrov_editor_set_swatch(editor, SKROV_KIND_SPAWN);
    editing_click(editor, AT(110, 196));
    g_assert_false(get_shape(editor, PAD)->spawn);
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    skrov_editor_set_tool(editor, &skrov_tool_shapes);
    editing_drag(editor, AT(80, 80), AT(90, 240));
    g_assert_true(skrov_point_equal(skrov_editor_get_level(editor)->spawn, AT(120, 356)));
    g_assert_cmpuint(editing_count(editor).spawn, ==, 1);
    editing_drag(editor, AT(90, 240), AT(80, 80));
    assert_same_pixels(skrov_editor_get_level(editor), before);
}

static void test_a_selection_that_moves_whole_shapes_makes_pixels_of_them(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_select(editor, (SkrovRect){30, 30, 220, 180});
    skrov_selection_nudge(editor->selection, AT(0, 0));
    assert_level_is(editor, before);
    skrov_selection_nudge(editor->selection, AT(0, 150));
    g_assert_cmpuint(skrov_editor_get_level(editor)->settings->shapes->len, ==, 1);
    g_assert_cmpint(get_shape(editor, 0)->type, ==, SKROV_SHAPE_TYPE_TUNNEL);
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
}

static void test_a_pool_goes_with_its_chamber_which_is_chosen_before_a_tunnel(void)
{
    g_autoptr(SkrovEditor) editor = new_cave();
    skrov_editor_set_tool(editor, &skrov_tool_rectangle);
    skrov_editor_set_option(editor, SKROV_OPTION_INTO, SKROV_FILLS_AIR);
    editing_drag(editor, AT(0, 160), AT(290, 230));
    skrov_editor_set_tool(editor, &skrov_tool_shapes);
    skrov_chosen_shape_set(editor, -1, -1);
    editing_drag(editor, AT(225, 110), AT(225, 210));
    g_assert_cmpint(editor->shape, ==, CHAMBER);
    assert_point(editor, PAD + 1, 0, AT(0, 260));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shapes/a-chamber-takes-along-what-is-in-it",
                    test_a_chamber_takes_along_what_is_in_it);
    g_test_add_func("/shapes/a-tunnel-stays-attached", test_a_tunnel_stays_attached);
    g_test_add_func("/shapes/a-tunnel-bends-after-its-chamber",
                    test_a_tunnel_bends_after_its_chamber);
    g_test_add_func("/shapes/a-chamber-picks-nothing-up-on-its-way",
                    test_a_chamber_picks_nothing_up_on_its_way);
    g_test_add_func("/shapes/a-door-stays-across-its-tunnel", test_a_door_stays_across_its_tunnel);
    g_test_add_func("/shapes/a-width-is-dragged-and-tells-the-room",
                    test_a_width_is_dragged_and_tells_the_room);
    g_test_add_func("/shapes/points-are-added-and-removed", test_points_are_added_and_removed);
    g_test_add_func("/shapes/a-click-chooses-and-changes-nothing",
                    test_a_click_chooses_and_changes_nothing);
    g_test_add_func("/shapes/the-order-decides-what-shows", test_the_order_decides_what_shows);
    g_test_add_func("/shapes/a-stroke-over-a-shape-stays-whole",
                    test_a_stroke_over_a_shape_stays_whole);
    g_test_add_func("/shapes/a-stroke-that-is-erased-leaves-no-trace",
                    test_a_stroke_that_is_erased_leaves_no_trace);
    g_test_add_func("/shapes/a-drawn-tunnel-is-one-shape-with-few-points",
                    test_a_drawn_tunnel_is_one_shape_with_few_points);
    g_test_add_func("/shapes/a-painted-pad-can-be-dragged-with-its-spawn",
                    test_a_painted_pad_can_be_dragged_with_its_spawn);
    g_test_add_func("/shapes/a-spawn-that-was-moved-still-goes-with-its-pad",
                    test_a_spawn_that_was_moved_still_goes_with_its_pad);
    g_test_add_func("/shapes/a-selection-that-moves-whole-shapes-makes-pixels-of-them",
                    test_a_selection_that_moves_whole_shapes_makes_pixels_of_them);
    g_test_add_func("/shapes/a-pool-goes-with-its-chamber-which-is-chosen-before-a-tunnel",
                    test_a_pool_goes_with_its_chamber_which_is_chosen_before_a_tunnel);
    return g_test_run();
}
