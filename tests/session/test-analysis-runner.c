#include "paint/reshape.h"
#include "session/runners/analysis-runner.h"
#include "support/assertions.h"
#include "support/editing.h"

static const SkrovRect barrier = {150, 0, 20, 200};

static SkrovEditor *new_starter(void)
{
    return editing_new(skrov_level_new_starter(AT(320, 200), SKROV_FORM_SINGLE, true, NULL));
}

static SkrovAnalysisStatus wait_for_verdict(SkrovAnalysisRunner *runner)
{
    wait_until(!skrov_analysis_runner_get_status(runner).solution_stale);
    return skrov_analysis_runner_get_status(runner);
}

static void test_the_verdict_is_stale_until_it_follows_an_edit(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovAnalysisRunner) runner = skrov_analysis_runner_new(editor->document);
    SkrovAnalysisStatus status = wait_for_verdict(runner);
    assert_matches(status.verdict, "Beatable by skiff*");
    g_assert_cmpint(status.route->end.outcome, ==, SKROV_OUTCOME_LANDED);

    editing_paint(editor, barrier, SKROV_KIND_WALL);
    status = skrov_analysis_runner_get_status(runner);
    g_assert_true(status.analysis_stale && status.solution_stale && status.working);
    assert_matches(status.verdict, "Beatable*");
    status = wait_for_verdict(runner);
    g_assert_cmpint(status.solution->verdict, ==, SKROV_VERDICT_NO_ROUTE);
    g_assert_nonnull(skrov_analysis_find(status.analysis, "goal-unreachable"));

    skrov_document_walk(editor->document, SKROV_UNDO);
    g_assert_cmpint(wait_for_verdict(runner).solution->verdict, ==, SKROV_VERDICT_LANDED);
}

static void test_work_that_an_edit_overtakes_is_dropped(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovAnalysisRunner) runner = skrov_analysis_runner_new(editor->document);
    wait_until(skrov_analysis_runner_get_status(runner).job);
    editing_paint(editor, barrier, SKROV_KIND_WALL);
    wait_until(skrov_analysis_runner_get_status(runner).analysis);
    assert_level_is(editor, skrov_analysis_runner_get_status(runner).analysis->scene->level);
    g_assert_cmpint(wait_for_verdict(runner).solution->verdict, ==, SKROV_VERDICT_NO_ROUTE);
}

static void test_a_level_without_a_goal_says_so_instead_of_searching(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    editing_paint(editor, (SkrovRect){160, 150, 160, 50}, SKROV_KIND_WALL);
    g_autoptr(SkrovAnalysisRunner) runner = skrov_analysis_runner_new(editor->document);
    SkrovAnalysisStatus status = wait_for_verdict(runner);
    g_assert_null(status.solution);
    g_assert_false(status.working);
    assert_matches(status.verdict, "*goal*");
}

static void test_stopped_work_goes_on_when_a_landing_is_offered(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    g_autoptr(SkrovSolution) solution =
        skrov_autopilot_solve(&(SkrovAutopilotRequest){scene, .seconds = 100, .first = true}, NULL);
    g_autoptr(SkrovAnalysisRunner) runner = skrov_analysis_runner_new(editor->document);
    wait_until(skrov_analysis_runner_get_status(runner).job);
    skrov_analysis_runner_stop(runner);
    g_assert_false(skrov_analysis_runner_get_status(runner).working);
    skrov_analysis_runner_offer_landing(runner, solution->keys);
    const SkrovReplay *keys = wait_for_verdict(runner).solution->keys;
    g_assert_cmpmem(keys->data, keys->len, solution->keys->data, solution->keys->len);
}

static uint32_t wait_until_settled(SkrovAnalysisRunner *runner)
{
    wait_until(!skrov_analysis_runner_get_status(runner).working);
    return skrov_analysis_runner_get_status(runner).solution->flight.ticks;
}

static void test_a_shortcut_is_found(void)
{
    const SkrovRect tower = {150, 120, 20, 372};
    g_autoptr(SkrovEditor) editor =
        editing_new(skrov_level_new_starter(AT(320, 500), SKROV_FORM_SINGLE, true, NULL));
    editing_paint(editor, tower, SKROV_KIND_WALL);
    g_autoptr(SkrovAnalysisRunner) runner = skrov_analysis_runner_new(editor->document);
    uint32_t over_the_top = wait_until_settled(runner);
    g_assert_null(skrov_analysis_runner_describe_change(runner));

    editing_paint(editor, tower, SKROV_KIND_AIR);
    g_assert_cmpuint(wait_for_verdict(runner).solution->flight.ticks, ==, over_the_top);
    uint32_t straight = wait_until_settled(runner);
    g_assert_cmpuint(straight, <, over_the_top * 2 / 3);
    g_autofree char *change = skrov_analysis_runner_describe_change(runner);
    g_autofree char *expected =
        g_strdup_printf("%.1f s → %.1f s", over_the_top / 60.0, straight / 60.0);
    g_assert_cmpstr(change, ==, expected);
}

static void test_art_alone_keeps_the_verdict(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovAnalysisRunner) runner = skrov_analysis_runner_new(editor->document);
    wait_for_verdict(runner);
    skrov_analysis_runner_stop(runner);
    const SkrovSolution *solution = skrov_analysis_runner_get_status(runner).solution;

    SkrovLevel *painted = editing_snapshot(editor);
    fill_rect(painted, (SkrovRect){150, 40, 20, 20}, (SkrovTexel){SKROV_RGBA(0x231F20FF)});
    skrov_document_replace(editor->document, "Art", painted);
    g_assert_false(skrov_analysis_runner_get_status(runner).solution_stale);
    wait_until(!skrov_analysis_runner_get_status(runner).working);
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(runner);
    g_assert_true(status.solution == solution);
    g_assert_nonnull(skrov_analysis_find(status.analysis, "looks-solid"));
}

static void test_a_new_title_leaves_the_landing_fresh(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovAnalysisRunner) runner = skrov_analysis_runner_new(editor->document);
    wait_for_verdict(runner);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_editor_get_level(editor)->settings);
    settings->title = g_ref_string_new("The well");
    settings->medals.gold = 300;
    skrov_document_change_settings(editor->document, "Rename", settings);
    g_assert_false(skrov_analysis_runner_get_status(runner).solution_stale);

    g_autoptr(SkrovSettings) heavier = skrov_settings_copy(settings);
    heavier->rules.gravity *= 2;
    skrov_document_change_settings(editor->document, "Gravity", heavier);
    g_assert_true(skrov_analysis_runner_get_status(runner).solution_stale);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/analysis-runner/the-verdict-is-stale-until-it-follows-an-edit",
                    test_the_verdict_is_stale_until_it_follows_an_edit);
    g_test_add_func("/analysis-runner/work-that-an-edit-overtakes-is-dropped",
                    test_work_that_an_edit_overtakes_is_dropped);
    g_test_add_func("/analysis-runner/a-level-without-a-goal-says-so-instead-of-searching",
                    test_a_level_without_a_goal_says_so_instead_of_searching);
    g_test_add_func("/analysis-runner/stopped-work-goes-on-when-a-landing-is-offered",
                    test_stopped_work_goes_on_when_a_landing_is_offered);
    g_test_add_func("/analysis-runner/a-shortcut-is-found-and-the-change-shown",
                    test_a_shortcut_is_found);
    g_test_add_func("/analysis-runner/art-alone-keeps-the-verdict-but-is-checked",
                    test_art_alone_keeps_the_verdict);
    g_test_add_func("/analysis-runner/a-new-title-leaves-the-landing-fresh",
                    test_a_new_title_leaves_the_landing_fresh);
    return g_test_run();
}
