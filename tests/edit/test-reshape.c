#include "analysis/analysis.h"
#include "analysis/autopilot/autopilot.h"
#include "paint/reshape.h"
#include "support/editing.h"

static void test_new_levels_are_clean_and_can_be_landed(void)
{
    const SkrovPoint sizes[] = {{128, 128}, {129, 700}, {160, 128},
                                {333, 201}, {896, 512}, {2000, 130}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        bool border = i % 2;
        g_autoptr(SkrovLevel) level =
            skrov_level_new_starter(sizes[i / 2], (i + i / 2) % 2, border, NULL);
        g_autoptr(SkrovScene) scene = skrov_scene_new(level);
        g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, NULL, NULL, NULL);
        g_test_message("%d×%d, border %d", level->width, level->height, border);
        g_assert_cmpuint(analysis->findings->len, ==, !border);
        g_assert_true(border || skrov_analysis_find(analysis, "leaves-level"));
        g_autoptr(SkrovSolution) solution = skrov_autopilot_solve(
            &(SkrovAutopilotRequest){scene, analysis->reach, .seconds = 100, .first = true}, NULL);
        g_assert_cmpint(solution->verdict, ==, SKROV_VERDICT_LANDED);
    }
}

static SkrovLevel *new_marked(SkrovForm form)
{
    SkrovLevel *level = blank_level(300, 200, form);
    g_autoptr(SkrovStencil) wall =
        skrov_stencil_new_rect(AT(300, 200), (SkrovRect){0, 51, 141, 149});
    skrov_level_paint(level, wall, SKROV_KIND_WALL);
    fill_rect(level, (SkrovRect){250, 30, 1, 1}, (SkrovTexel){SKROV_RED});
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    skrov_settings_add_object(settings, settings->ship)->physics.position = (SkrovVector){90, 60};
    skrov_level_set_settings(level, settings);
    return level;
}

/* Takes the level. */
static void assert_marks(SkrovLevel *level, SkrovRect wall, SkrovPoint spawn, SkrovPoint object)
{
    g_autoptr(SkrovEditor) editor = editing_new(level);
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = 0; x < level->width; x++) {
            bool solid = skrov_rect_contains(wall, x, y);
            g_assert_cmpint(editing_is_solid(editor, x, y), ==, solid);
            if (!solid)
                g_assert_cmphex(editing_texel(editor, x, y).art, ==,
                                skrov_point_equal(AT(x, y), spawn) ? SKROV_RED : SKY);
        }
    }
    SkrovVector position = skrov_settings_get_object(level->settings, 0)->physics.position;
    g_assert_cmpfloat(position.x, ==, object.x);
    g_assert_cmpfloat(position.y, ==, object.y);
}

static void test_growing_adds_air_and_moves_everything(void)
{
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        g_autoptr(SkrovLevel) level = new_marked(form);
        assert_marks(skrov_level_new_reframed(level, (SkrovRect){-70, -5, 400, 340}),
                     (SkrovRect){70, 56, 141, 149}, AT(320, 35), AT(160, 65));
    }
}

static void test_cropping_brings_the_spawn_inside(void)
{
    g_autoptr(SkrovEditor) editor = editing_new(new_marked(SKROV_FORM_SINGLE));
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_select(editor, (SkrovRect){50, 40, 150, 100});
    editing_crop(editor);
    g_assert_null(skrov_selection_get(editor->selection));
    assert_marks(editing_snapshot(editor), (SkrovRect){0, 11, 91, 89}, AT(149, 0), AT(40, 20));
    skrov_document_walk(editor->document, SKROV_UNDO);
    assert_level_is(editor, before);
}

static void test_scaling_neither_multiplies_nor_loses_the_spawn(void)
{
    for (SkrovForm form = SKROV_FORM_SINGLE; form <= SKROV_FORM_MASKED; form++) {
        g_autoptr(SkrovLevel) level = new_marked(form);
        assert_marks(skrov_level_new_scaled(level, AT(900, 400)), (SkrovRect){0, 102, 423, 298},
                     AT(751, 60), AT(270, 120));
        assert_marks(skrov_level_new_scaled(level, AT(100, 40)), (SkrovRect){0, 10, 47, 30},
                     AT(83, 6), AT(30, 12));
    }
}

static uint32_t count_walls_across(const SkrovLevel *level, int32_t y)
{
    uint32_t walls = 0;
    for (int32_t x = 1; x < level->width; x++)
        walls += skrov_level_is_solid(level, x, y) && !skrov_level_is_solid(level, x - 1, y);
    return walls;
}

static void test_shrinking_keeps_what_is_thin(void)
{
    const SkrovPoint sizes[] = {{200, 140}, {133, 93}, {57, 280}, {399, 279}, {100, 500}};
    g_autoptr(SkrovLevel) level = load_fixture_level("slips", "thin-walls.png", NULL, NULL);
    fill_rect(level, (SkrovRect){151, 271, 1, 1}, (SkrovTexel){SKROV_BLUE});
    g_assert_cmpuint(count_walls_across(level, 56), ==, 3);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(SkrovLevel) scaled = skrov_level_new_scaled(level, sizes[i]);
        g_assert_cmpuint(count_walls_across(scaled, sizes[i].y / 5), ==, 3);
        SkrovPoint dot = {151 * sizes[i].x / 400,
                          (271 * sizes[i].y + (sizes[i].y > 280 ? 279 : 0)) / 280};
        g_assert_true(skrov_level_get_cell(scaled, dot.x, dot.y) & SKROV_CELL_GOAL);
        g_assert_cmpuint(skrov_level_count_cells(scaled).spawn, ==, 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reshape/new-levels-are-clean-and-can-be-landed",
                    test_new_levels_are_clean_and_can_be_landed);
    g_test_add_func("/reshape/growing-adds-air-and-moves-everything",
                    test_growing_adds_air_and_moves_everything);
    g_test_add_func("/reshape/cropping-brings-the-spawn-inside",
                    test_cropping_brings_the_spawn_inside);
    g_test_add_func("/reshape/scaling-neither-multiplies-nor-loses-the-spawn",
                    test_scaling_neither_multiplies_nor_loses_the_spawn);
    g_test_add_func("/reshape/shrinking-keeps-thin-walls-and-goals",
                    test_shrinking_keeps_what_is_thin);
    return g_test_run();
}
