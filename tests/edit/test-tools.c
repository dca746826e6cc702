/* What every tool promises, whatever the gesture and the options. */
#include "paint/reshape.h"
#include "support/editing.h"

enum {
    WIDTH = 150,
    HEIGHT = 100,
    GESTURES = 24,
};

static SkrovPointer random_pointer(GRand *random)
{
    SkrovPointer pointer = {.zoom = 2};
    pointer.x = g_rand_double_range(random, -20, WIDTH + 20);
    pointer.y = g_rand_double_range(random, -20, HEIGHT + 20);
    pointer.erase = g_rand_int_range(random, 0, 5) == 0;
    pointer.constrain = g_rand_int_range(random, 0, 5) == 0;
    return pointer;
}

static void choose_at_random(SkrovEditor *editor, const SkrovTool *tool, GRand *random)
{
    skrov_editor_set_tool(editor, tool);
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++) {
        int32_t value = g_rand_int_range(random, 0, MIN(skrov_options[option].max, 30) + 1);
        skrov_editor_set_option(editor, option, g_rand_int_range(random, 0, 3) ? value : 0);
    }
    skrov_editor_set_swatch(editor,
                            g_rand_int_range(random, SKROV_KIND_WALL, SKROV_KIND_SOLID + 1));
    skrov_editor_set_tool(editor, tool);
    if (g_rand_int_range(random, 0, 3) == 0)
        editing_select(editor, (SkrovRect){10, 10, g_rand_int_range(random, 0, WIDTH), 70});
}

/* Leaves the button down. */
static void begin_gesture(SkrovEditor *editor, GRand *random)
{
    skrov_editor_press(editor, random_pointer(random));
    for (int32_t moves = g_rand_int_range(random, 0, 4); moves > 0; moves--) {
        skrov_editor_move(editor, random_pointer(random));
        if (editor->gesture.outlasts_button) {
            skrov_editor_release(editor, editor->pointer);
            skrov_editor_press(editor, editor->pointer);
        }
    }
}

static void end_gesture(SkrovEditor *editor)
{
    skrov_editor_release(editor, editor->pointer);
    skrov_editor_finish(editor);
    g_assert_null(editor->gesture.tool);
    g_assert_false(skrov_document_is_editing(editor->document));
}

static void add_shapes(SkrovLevel *level)
{
    set_shapes(level,
               "[{'type': 'area', 'kind': 'air', 'points': [[5, 5], [90, 20], [70, 90], [0, 70]]},"
               "{'type': 'tunnel', 'kind': 'wall', 'points': [[60, 40, 30], [140, 70, 20]]},"
               "{'type': 'pad', 'kind': 'pad', 'at': [40, 60], 'width': 40, 'spawn': true}]");
}

static void run_gestures(const SkrovTool *tool, bool (*check)(SkrovEditor *, GRand *))
{
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(tool->id) + form);
        SkrovLevel *level = random_level(random, AT(WIDTH, HEIGHT), form);
        if (form == SKROV_FORM_MASKED || tool->subject == SKROV_SUBJECT_SHAPES)
            add_shapes(level);
        g_autoptr(SkrovEditor) editor = editing_new(level);
        uint32_t edits = 0;
        for (size_t i = 0; i < GESTURES; i++) {
            choose_at_random(editor, tool, random);
            edits += check(editor, random);
        }
        g_assert_true(edits > 0 || !tool->edits);
    }
}

static bool check_one_step(SkrovEditor *editor, GRand *random)
{
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    uint64_t state = skrov_document_get_state(editor->document);
    begin_gesture(editor, random);
    end_gesture(editor);
    g_autoptr(SkrovLevel) after = editing_snapshot(editor);
    bool edited = !skrov_level_equal(before, after);
    g_assert_cmpint(skrov_document_get_state(editor->document) != state, ==, edited);
    if (!edited)
        return false;
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
    g_assert_cmpuint(skrov_document_get_state(editor->document), ==, state);
    skrov_document_walk(editor->document, SKROV_REDO);
    assert_level_is(editor, after);
    return true;
}

static void test_a_gesture_is_one_exact_step(gconstpointer tool)
{
    run_gestures(tool, check_one_step);
}

static bool check_escape(SkrovEditor *editor, GRand *random)
{
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    begin_gesture(editor, random);
    bool edited = !skrov_level_equal(before, skrov_editor_get_level(editor));
    if (!skrov_editor_cancel(editor)) {
        /* A polygon has closed itself, or an object was deleted by the press. */
        skrov_document_walk(editor->document, SKROV_UNDO);
    }
    skrov_editor_move(editor, random_pointer(random));
    end_gesture(editor);
    assert_level_is(editor, before);
    g_assert_null(skrov_document_peek(editor->document, SKROV_UNDO));
    return edited;
}

static void test_escape_restores_the_level(gconstpointer tool)
{
    run_gestures(tool, check_escape);
}

static bool check_colours(SkrovEditor *editor, GRand *random)
{
    const SkrovPixel grey = SKROV_RGBA(0x808080FF);
    SkrovForm form = skrov_editor_get_level(editor)->form;
    SkrovLevel *plain = blank_level(WIDTH, HEIGHT, form);
    fill_rect(plain, (SkrovRect){0, 70, WIDTH, 30},
              form == SKROV_FORM_MASKED ? (SkrovTexel){SKY, grey} : (SkrovTexel){SKROV_BLACK});
    if (editor->tool->subject == SKROV_SUBJECT_SHAPES)
        add_shapes(plain);
    skrov_document_replace(editor->document, "Plain", plain);
    uint64_t state = skrov_document_get_state(editor->document);
    begin_gesture(editor, random);
    end_gesture(editor);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        SkrovTexel texel = editing_texel(editor, i % WIDTH, i / WIDTH);
        g_assert_true(texel.art == SKY || skrov_pixel_is_marker(texel.art) ||
                      (texel.art == SKROV_BLACK && form == SKROV_FORM_SINGLE));
        g_assert_true(texel.mask == SKROV_CLEAR || texel.mask == SKROV_BLACK || texel.mask == SKY ||
                      texel.mask == grey || skrov_pixel_is_pad(texel.mask));
    }
    g_assert_cmpuint(editing_count(editor).spawn, <=, 1);
    return skrov_document_get_state(editor->document) != state;
}

static void test_only_exact_colours_are_painted(gconstpointer tool)
{
    run_gestures(tool, check_colours);
}

static bool check_interruption(SkrovEditor *editor, GRand *random)
{
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    begin_gesture(editor, random);
    bool edited = !skrov_level_equal(before, skrov_editor_get_level(editor));
    int32_t choice = g_rand_int_range(random, 0, 5);
    if (choice == 0)
        skrov_document_walk(editor->document, SKROV_UNDO);
    else if (choice == 1)
        skrov_selection_set(editor->selection, NULL);
    else if (choice == 2)
        skrov_selection_transform(editor->selection, SKROV_TURN_CLOCKWISE);
    else if (choice == 3)
        skrov_selection_fill(editor->selection, SKROV_KIND_AIR);
    else
        editing_crop(editor);
    skrov_editor_move(editor, random_pointer(random));
    end_gesture(editor);
    while (skrov_document_peek(editor->document, SKROV_UNDO))
        skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
    return edited;
}

static void test_a_command_in_mid_gesture_loses_nothing(gconstpointer tool)
{
    run_gestures(tool, check_interruption);
}

static void add_for(const SkrovTool *tool, const char *name, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/tools/%s/%s", tool->id, name);
    g_test_add_data_func(path, tool, test);
}

static void test_the_tunnel_spares_markers(void)
{
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        g_autoptr(SkrovEditor) editor =
            editing_new(skrov_level_new_starter(AT(320, 200), form, true, NULL));
        SkrovCellCounts before = editing_count(editor);
        skrov_editor_set_tool(editor, &skrov_tool_tunnel);
        editing_drag(editor, AT(20, 175), AT(300, 175));
        SkrovCellCounts after = editing_count(editor);
        g_assert_cmpuint(after.harmful, <, before.harmful / 2);
        g_assert_cmpuint(after.pad, ==, before.pad);
        g_assert_cmpuint(after.goal, ==, before.goal);
        g_assert_cmpuint(after.spawn, ==, 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++) {
        add_for(*tool, "a-gesture-is-one-exact-step", test_a_gesture_is_one_exact_step);
        add_for(*tool, "escape-restores-the-level", test_escape_restores_the_level);
        if (*tool != &skrov_tool_stamp) /* which paints a picture */
            add_for(*tool, "only-exact-colours-are-painted", test_only_exact_colours_are_painted);
        add_for(*tool, "a-command-in-mid-gesture-loses-nothing",
                test_a_command_in_mid_gesture_loses_nothing);
    }
    g_test_add_func("/tools/the-tunnel-spares-pads-and-the-spawn", test_the_tunnel_spares_markers);
    return g_test_run();
}
