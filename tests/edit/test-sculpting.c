#include "edit/sculpting.h"
#include "io/profile/game-file.h"
#include "level/shapes/shape.h"
#include "paint/reshape.h"
#include "support/editing.h"

static SkrovKind find_kind(const SkrovEditor *editor, const char *id)
{
    return skrov_game_find_kind(skrov_level_get_game(skrov_editor_get_level(editor)), id);
}

static const char *get_id(const SkrovEditor *editor, int32_t x, int32_t y)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    return skrov_level_get_game(level)->kinds[skrov_level_get_kind(level, x, y)].id;
}

/* Ground below 100, with a pad on it and a pool in it. */
static SkrovEditor *edit_shore(void)
{
    g_autoptr(SkrovGame) game = skrov_game_load("diver", NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game);
    g_autoptr(SkrovLevel) model = skrov_level_new_model(settings, SKROV_FORM_MASKED);
    SkrovEditor *editor = editing_new(skrov_level_new_empty(AT(400, 200), model));
    editing_paint(editor, (SkrovRect){0, 100, 400, 100}, find_kind(editor, "wall"));
    editing_paint(editor, (SkrovRect){20, 100, 60, 4}, find_kind(editor, "fuel"));
    editing_paint(editor, (SkrovRect){300, 110, 60, 40}, find_kind(editor, "water"));
    return editor;
}

static void test_the_lasso_selects_what_it_goes_round(void)
{
    g_autoptr(SkrovEditor) editor = edit_shore();
    skrov_editor_set_tool(editor, &skrov_tool_lasso);
    skrov_editor_press(editor, pointer_at(AT(100, 80)));
    skrov_editor_move(editor, pointer_at(AT(200, 80)));
    skrov_editor_release(editor, pointer_at(AT(100, 180)));
    g_assert_cmpuint(skrov_stencil_count(skrov_selection_get(editor->selection)), ==,
                     101 * 102 / 2);
    editing_drag(editor, AT(110, 110), AT(110, 50));
    g_assert_true(editing_is_solid(editor, 110, 50));
    g_assert_false(editing_is_solid(editor, 110, 150));
    editing_click(editor, AT(380, 20));
    g_assert_null(skrov_selection_get(editor->selection));
}

static void test_a_selection_grows_shrinks_and_loses_its_specks(void)
{
    g_autoptr(SkrovEditor) editor = edit_shore();
    uint64_t state = skrov_document_get_state(editor->document);
    editing_select(editor, (SkrovRect){60, 50, 80, 40});
    skrov_editor_sculpt_selection(editor, SKROV_SCULPT_GROW);
    const SkrovStencil *grown = skrov_selection_get(editor->selection);
    g_assert_true(skrov_rect_equal(skrov_stencil_get_bounds(grown), (SkrovRect){54, 44, 92, 52}));
    g_assert_false(skrov_stencil_contains(grown, 54, 44));
    skrov_editor_sculpt_selection(editor, SKROV_SCULPT_SHRINK);
    g_assert_cmpuint(skrov_stencil_count(skrov_selection_get(editor->selection)), ==, 3200);

    SkrovStencil *speckled = skrov_stencil_copy(skrov_selection_get(editor->selection));
    skrov_stencil_add_rect(speckled, (SkrovRect){200, 60, 4, 4});
    skrov_selection_set(editor->selection, speckled);
    skrov_editor_sculpt_selection(editor, SKROV_SCULPT_SMOOTH);
    g_assert_true(skrov_rect_equal(skrov_stencil_get_bounds(skrov_selection_get(editor->selection)),
                                   (SkrovRect){60, 50, 80, 40}));
    g_assert_cmpuint(skrov_document_get_state(editor->document), ==, state);
}

static void test_rock_moves_only_within_the_selection_and_spares_pads(void)
{
    g_autoptr(SkrovEditor) editor = edit_shore();
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_select(editor, (SkrovRect){0, 0, 200, 200});
    skrov_editor_sculpt_rock(editor, SKROV_SCULPT_GROW);
    g_assert_cmpstr(get_id(editor, 150, 94), ==, "wall");
    g_assert_cmpstr(get_id(editor, 150, 93), ==, "air");
    g_assert_cmpstr(get_id(editor, 200, 99), ==, "air");
    g_assert_cmpstr(get_id(editor, 21, 99), ==, "air");
    skrov_document_walk(editor->document, SKROV_UNDO);
    skrov_editor_sculpt_rock(editor, SKROV_SCULPT_SMOOTH);
    assert_level_is(editor, before);

    editing_select(editor, (SkrovRect){0, 0, 400, 200});
    skrov_editor_sculpt_rock(editor, SKROV_SCULPT_SHRINK);
    g_assert_cmpstr(get_id(editor, 150, 105), ==, "air");
    g_assert_cmpstr(get_id(editor, 50, 100), ==, "fuel");
    g_assert_cmpstr(get_id(editor, 330, 155), ==, "water");
    g_assert_cmpstr(get_id(editor, 0, 199), ==, "wall");
}

static int32_t find_surface(const SkrovEditor *editor, int32_t x)
{
    int32_t y = 0;
    while (!editing_is_solid(editor, x, y))
        y++;
    return y;
}

static void test_a_pushed_edge_follows_the_pointer(void)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        g_autoptr(SkrovEditor) editor = edit_shore();
        skrov_editor_set_tool(editor, &skrov_tool_push);
        skrov_editor_press(editor, pointer_at(AT(180, 100)));
        for (int32_t step = 1; step < 30; step++)
            skrov_editor_move(editor, pointer_at(AT(180, 100 + way * step)));
        skrov_editor_release(editor, pointer_at(AT(180, 100 + way * 30)));
        g_assert_cmpint(ABS(find_surface(editor, 180) - (100 + way * 30)), <=, 1);
        g_assert_cmpint(find_surface(editor, 125), ==, 100);
        for (int32_t x = 120; x < 240; x++)
            g_assert_cmpint(ABS(find_surface(editor, x) - find_surface(editor, x + 1)), <=, 3);
    }
}

static void test_every_tool_keeps_to_air_or_to_rock(void)
{
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++) {
        g_assert_true(!(*tool)->uses_swatch || ((*tool)->options & SKROV_HAS(INTO)));
        for (int32_t way = 0; (*tool)->uses_swatch && way < 4; way++) {
            bool into_rock = way % 2;
            g_autoptr(SkrovEditor) editor = edit_shore();
            g_autoptr(SkrovLevel) before = editing_snapshot(editor);
            skrov_editor_set_tool(editor, *tool);
            skrov_editor_set_swatch(editor, find_kind(editor, "current-up"));
            skrov_editor_set_option(editor, SKROV_OPTION_INTO,
                                    into_rock ? SKROV_FILLS_ROCK : SKROV_FILLS_AIR);
            skrov_editor_set_option(editor, SKROV_OPTION_AS_SHAPE, way / 2);
            editing_drag(editor, AT(10, 60), AT(90, 140));
            editing_drag(editor, AT(10, 140), AT(90, 60));
            editing_click(editor, AT(90, 140));
            skrov_editor_finish(editor);
            int32_t changed = 0;
            for (int32_t i = 0; i < 100 * 200; i++) {
                const char *old = skrov_level_get_game(before)
                                      ->kinds[skrov_level_get_kind(before, i % 100, i / 100)]
                                      .id;
                if (g_str_equal(old, get_id(editor, i % 100, i / 100)))
                    continue;
                g_assert_cmpstr(old, ==, into_rock ? "wall" : "air");
                changed++;
            }
            g_assert_cmpint(changed, >, 0);
        }
    }
}

static void test_solid_rock_has_room_to_start_in(void)
{
    static const char *const games[] = {"spacerace", "diver", "luola"};
    static const SkrovPoint sizes[] = {{128, 128}, {640, 480}, {3000, 1500}};
    for (size_t i = 0; i < G_N_ELEMENTS(games) * G_N_ELEMENTS(sizes); i++) {
        g_autoptr(SkrovGame) game = skrov_game_load(games[i % 3], NULL);
        g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(game);
        g_autoptr(SkrovLevel) level = skrov_level_new_solid_starter(
            sizes[i / 3], skrov_game_choose_form(game, SKROV_FORM_SINGLE), settings);
        g_assert_true(skrov_level_is_solid(level, 0, 0));
        g_assert_cmpint(level->has_spawn, ==, !game->least_air);
        g_assert_cmpint(skrov_level_has_cell(level, SKROV_CELL_GOAL), ==,
                        (game->cells & SKROV_CELL_GOAL) != 0);
        const SkrovHull *hull = settings->ship->hull;
        SkrovPoint start = skrov_level_get_start(level);
        for (size_t j = 0; level->has_spawn && j < skrov_hull_get_count(hull); j++)
            g_assert_false(skrov_level_is_solid(level, start.x + skrov_hull_get_points(hull)[j].x,
                                                start.y + skrov_hull_get_points(hull)[j].y));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sculpting/the-lasso-selects-what-it-goes-round",
                    test_the_lasso_selects_what_it_goes_round);
    g_test_add_func("/sculpting/a-selection-grows-shrinks-and-loses-its-specks",
                    test_a_selection_grows_shrinks_and_loses_its_specks);
    g_test_add_func("/sculpting/rock-moves-only-within-the-selection-and-spares-pads",
                    test_rock_moves_only_within_the_selection_and_spares_pads);
    g_test_add_func("/sculpting/a-pushed-edge-follows-the-pointer",
                    test_a_pushed_edge_follows_the_pointer);
    g_test_add_func("/sculpting/every-tool-keeps-to-air-or-to-rock",
                    test_every_tool_keeps_to_air_or_to_rock);
    g_test_add_func("/sculpting/solid-rock-has-room-to-start-in",
                    test_solid_rock_has_room_to_start_in);
    return g_test_run();
}
