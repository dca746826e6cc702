#include "support/editing.h"

static void test_the_changed_rectangle_covers_every_change(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t round = 0; round < 40; round++) {
        g_autoptr(SkrovLevel) before = random_level(random, AT(200, 140), round % 2);
        g_autoptr(SkrovEditor) editor = editing_new(skrov_level_copy(before));
        SkrovPoint from = {g_rand_int_range(random, 0, 200), 70};
        SkrovPoint to = {100, g_rand_int_range(random, 0, 140)};
        g_autoptr(SkrovStencil) stroke = skrov_tool_new_stencil(editor);
        skrov_raster_stroke(stroke, (SkrovTip){9}, from, to);
        SkrovKind swatch = (SkrovKind)(round / 2 % (SKROV_KIND_SOLID + 1));
        skrov_document_begin(editor->document, "Paint");
        SkrovRect changed = swatch == SKROV_KIND_SPAWN
                                ? skrov_document_put_spawn(editor->document, to)
                                : skrov_document_paint(editor->document, stroke, swatch);
        for (int32_t y = 0; y < 140; y++) {
            for (int32_t x = 0; x < 200; x++)
                g_assert_true(skrov_rect_contains(changed, x, y) ||
                              skrov_texel_equal(editing_texel(editor, x, y),
                                                skrov_level_get_texel(before, x, y)));
        }
    }
}

static void test_a_snapshot_leaves_out_the_open_gesture(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(99, 99, SKROV_FORM_SINGLE));
    skrov_editor_press(editor, pointer_at(AT(50, 50)));
    g_autoptr(SkrovLevel) committed = skrov_document_dup_committed(editor->document);
    g_assert_cmpuint(skrov_level_count_cells(committed).solid, ==, 0);
    g_assert_true(editing_is_solid(editor, 50, 50));
}

static void test_the_modified_mark_follows_undo_and_redo(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(99, 99, SKROV_FORM_SINGLE));
    SkrovDocument *document = editor->document;
    editing_click(editor, AT(20, 20));
    g_assert_true(skrov_document_is_modified(document));
    skrov_document_set_disk_state(document, NULL, skrov_document_get_state(document));
    skrov_document_walk(document, SKROV_UNDO);
    g_assert_true(skrov_document_is_modified(document));
    skrov_document_walk(document, SKROV_REDO);
    g_assert_false(skrov_document_is_modified(document));
    skrov_document_walk(document, SKROV_UNDO);
    editing_click(editor, AT(60, 60));
    g_assert_true(skrov_document_is_modified(document));
    g_assert_null(skrov_document_peek(document, SKROV_REDO));
}

/* Changes one pixel, and so one tile of 16 KiB and a little. */
static void push_dot(SkrovHistory *history, SkrovLevel *level, int32_t x)
{
    g_autoptr(SkrovStencil) dot = skrov_stencil_new_rect(AT(64, 64), (SkrovRect){x, 0, 1, 1});
    SkrovPaint paint = {level, SKROV_KIND_WALL};
    SkrovShader shader = skrov_paint_get_shader(&paint);
    SkrovEdit *edit = skrov_edit_new("Dot");
    edit->patch = skrov_patch_new_shaded(level, dot, &shader);
    skrov_edit_exchange(edit, &level);
    skrov_history_push(history, edit, level);
}

static uint64_t count_kept_steps(size_t budget)
{
    g_autoptr(SkrovLevel) level = blank_level(64, 64, SKROV_FORM_SINGLE);
    SkrovHistory *history = skrov_history_new(budget);
    for (int32_t x = 0; x < 20; x++)
        push_dot(history, level, x);
    for (SkrovEdit *edit; (edit = skrov_history_walk(history, SKROV_UNDO));)
        skrov_edit_exchange(edit, &level);
    uint64_t left = skrov_level_count_cells(level).solid;
    g_assert_cmpuint((20 - left) * skrov_tile_get_bytes(level->tiles[0]), <=, MAX(budget, 20000));
    g_assert_cmpint(skrov_history_get_state(history) == 0, ==, left == 0);
    skrov_history_free(history);
    return 20 - left;
}

static void test_the_budget_forgets_the_oldest_steps_but_never_the_newest(void)
{
    g_assert_cmpuint(count_kept_steps(1 << 20), ==, 20);
    g_assert_cmpuint(count_kept_steps(100000), ==, 5);
    g_assert_cmpuint(count_kept_steps(1), ==, 1);
}

static void add_change(SkrovChange *sum, const SkrovChange *change)
{
    *sum = (SkrovChange){sum->what | change->what, skrov_rect_union(sum->area, change->area)};
}

static SkrovTexel make_white(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    return (SkrovTexel){SKROV_WHITE, old.mask};
}

static void assert_change(SkrovChange *sum, SkrovChangeFlags what, SkrovRect area)
{
    g_assert_cmphex(sum->what, ==, what | SKROV_CHANGE_HISTORY);
    g_assert_cmpmem(&sum->area, sizeof area, &area, sizeof area);
    *sum = (SkrovChange){0};
}

static void test_a_change_says_what_and_where(void)
{
    const SkrovRect tile = {64, 128, 64, 64};
    const SkrovRect nowhere = {0};
    g_autoptr(SkrovEditor) editor = editing_new(blank_level(300, 300, SKROV_FORM_MASKED));
    SkrovDocument *document = editor->document;
    SkrovChange sum = {0};
    g_signal_connect_swapped(document, "changed", G_CALLBACK(add_change), &sum);

    editing_paint(editor, (SkrovRect){70, 130, 5, 5}, SKROV_KIND_WALL);
    assert_change(&sum, SKROV_CHANGE_PIXELS, tile);
    g_autoptr(SkrovStencil) spot =
        skrov_stencil_new_rect(AT(300, 300), (SkrovRect){100, 150, 2, 2});
    skrov_document_begin(document, "Art");
    skrov_document_shade(document, spot, &(SkrovShader){make_white});
    skrov_document_commit(document);
    assert_change(&sum, SKROV_CHANGE_ART, tile);
    skrov_document_walk(document, SKROV_UNDO);
    assert_change(&sum, SKROV_CHANGE_ART, tile);

    g_autoptr(SkrovSettings) heavy = skrov_settings_new();
    heavy->rules.gravity = 1;
    skrov_document_change_settings(document, "Gravity", heavy);
    assert_change(&sum, SKROV_CHANGE_RULES, nowhere);
    skrov_editor_set_tool(editor, &skrov_tool_objects);
    editing_click(editor, AT(200, 200));
    assert_change(&sum, SKROV_CHANGE_OBJECTS, nowhere);

    SkrovLevel *reloaded = editing_snapshot(editor);
    fill_rect(reloaded, (SkrovRect){100, 150, 2, 2}, (SkrovTexel){SKROV_WHITE});
    skrov_document_replace(document, "Reload", reloaded);
    assert_change(&sum, SKROV_CHANGE_ART, tile);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/the-changed-rectangle-covers-every-change",
                    test_the_changed_rectangle_covers_every_change);
    g_test_add_func("/history/a-snapshot-leaves-out-the-open-gesture",
                    test_a_snapshot_leaves_out_the_open_gesture);
    g_test_add_func("/history/the-modified-mark-follows-undo-and-redo",
                    test_the_modified_mark_follows_undo_and_redo);
    g_test_add_func("/history/the-budget-forgets-the-oldest-steps-but-never-the-newest",
                    test_the_budget_forgets_the_oldest_steps_but_never_the_newest);
    g_test_add_func("/history/a-change-says-what-and-where", test_a_change_says_what_and_where);
    return g_test_run();
}
