/* A large selection is only shown while it is dragged, and labels make room for one another. */
#include "render/captions.h"
#include "render/frame.h"
#include "support/editing.h"

enum {
    SIDE = 1200,
    VIEW = 200
};

static uint32_t *draw(SkrovPainter *painter, const SkrovEditor *editor)
{
    uint32_t *pixels = g_new(uint32_t, (size_t)VIEW * VIEW);
    SkrovFrame frame = {skrov_editor_get_level(editor), {VIEW, VIEW, 1, 1}, .editor = editor};
    skrov_painter_draw(painter, &frame, (SkrovBuffer){pixels, VIEW});
    return pixels;
}

static SkrovEditor *begin_drag(void)
{
    SkrovLevel *level = blank_level(SIDE, SIDE, SKROV_FORM_SINGLE);
    fill_rect(level, (SkrovRect){20, 30, 40, 10}, (SkrovTexel){SKROV_BLACK});
    SkrovEditor *editor = editing_new(level);
    skrov_editor_set_tool(editor, &skrov_tool_select);
    editing_select(editor, (SkrovRect){0, 0, SIDE, SIDE});
    skrov_editor_press(editor, pointer_at(AT(100, 100)));
    skrov_editor_move(editor, pointer_at(AT(170, 125)));
    return editor;
}

static void test_looks_as_it_lands(void)
{
    g_autoptr(SkrovEditor) editor = begin_drag();
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    g_autofree uint32_t *carried = draw(painter, editor);
    g_assert_true(editing_is_solid(editor, 20, 30));
    skrov_editor_release(editor, pointer_at(AT(170, 125)));
    g_assert_false(editing_is_solid(editor, 20, 30));
    g_assert_true(editing_is_solid(editor, 90, 55));
    g_autofree uint32_t *landed = draw(painter, editor);
    g_assert_cmpmem(carried, sizeof *carried * VIEW * VIEW, landed, sizeof *landed * VIEW * VIEW);
    skrov_document_walk(editor->document, SKROV_UNDO);
    g_assert_true(editing_is_solid(editor, 20, 30));
}

static void test_can_be_cancelled(void)
{
    g_autoptr(SkrovEditor) editor = begin_drag();
    g_assert_true(skrov_editor_cancel(editor));
    g_assert_false(skrov_selection_is_moving(editor->selection));
    g_assert_true(editing_is_solid(editor, 20, 30));
    g_assert_null(skrov_document_peek(editor->document, SKROV_UNDO));
}

static void test_labels_keep_apart(void)
{
    SkrovRect room = {0, 0, 400, 300};
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(SkrovRect));
    g_array_append_vals(taken, &(SkrovRect){0, 0, 40, 44}, 1);
    for (int32_t i = 0; i < 6; i++) {
        SkrovRect place = skrov_find_clear_place((SkrovRect){-20, 10, 90, 18}, room, taken);
        SkrovRect inside = skrov_rect_intersect(place, room);
        g_assert_true(inside.width == 90 && inside.height == 18);
        for (guint j = 0; j < taken->len; j++)
            g_assert_true(skrov_rect_is_empty(
                skrov_rect_intersect(place, g_array_index(taken, SkrovRect, j))));
        g_array_append_val(taken, place);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/carried-selection/looks-as-it-lands", test_looks_as_it_lands);
    g_test_add_func("/carried-selection/can-be-cancelled", test_can_be_cancelled);
    g_test_add_func("/captions/keep-apart-and-inside", test_labels_keep_apart);
    return g_test_run();
}
