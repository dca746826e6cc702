#include "analysis/live/analyst.h"
#include "desk.h"
#include "edit/reshape.h"
#include "support/assertions.h"

static const SkrovRect barrier = {150, 0, 20, 200};

static SkrovEditor *new_starter(void)
{
    return desk_new(skrov_level_new_starter(AT(320, 200), SKROV_FORM_SINGLE, true));
}

static SkrovOpinion wait_for_verdict(SkrovAnalyst *analyst)
{
    wait_until(!skrov_analyst_get_opinion(analyst).solution_stale);
    return skrov_analyst_get_opinion(analyst);
}

static void test_the_verdict_is_stale_until_it_follows_an_edit(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovAnalyst) analyst = skrov_analyst_new(editor->document);
    SkrovOpinion opinion = wait_for_verdict(analyst);
    assert_matches(opinion.verdict, "Beatable by skiff*");
    g_assert_cmpint(opinion.route->end.outcome, ==, SKROV_OUTCOME_LANDED);

    desk_paint(editor, barrier, SKROV_SWATCH_WALL);
    opinion = skrov_analyst_get_opinion(analyst);
    g_assert_true(opinion.analysis_stale && opinion.solution_stale && opinion.working);
    assert_matches(opinion.verdict, "Beatable*");
    opinion = wait_for_verdict(analyst);
    g_assert_cmpint(opinion.solution->verdict, ==, SKROV_VERDICT_NO_ROUTE);
    g_assert_nonnull(skrov_analysis_find(opinion.analysis, "goal-unreachable"));

    skrov_document_walk(editor->document, SKROV_UNDO);
    g_assert_cmpint(wait_for_verdict(analyst).solution->verdict, ==, SKROV_VERDICT_LANDED);
}

static void test_work_that_an_edit_overtakes_is_dropped(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovAnalyst) analyst = skrov_analyst_new(editor->document);
    wait_until(skrov_analyst_get_opinion(analyst).job);
    desk_paint(editor, barrier, SKROV_SWATCH_WALL);
    wait_until(skrov_analyst_get_opinion(analyst).analysis);
    assert_level_is(editor, skrov_analyst_get_opinion(analyst).analysis->scene->level);
    g_assert_cmpint(wait_for_verdict(analyst).solution->verdict, ==, SKROV_VERDICT_NO_ROUTE);
}

static void test_a_level_without_a_goal_says_so_instead_of_searching(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    desk_paint(editor, (SkrovRect){160, 150, 160, 50}, SKROV_SWATCH_WALL);
    g_autoptr(SkrovAnalyst) analyst = skrov_analyst_new(editor->document);
    SkrovOpinion opinion = wait_for_verdict(analyst);
    g_assert_null(opinion.solution);
    g_assert_false(opinion.working);
    assert_matches(opinion.verdict, "*goal*");
}

static void test_stopped_work_goes_on_when_a_landing_is_offered(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    g_autoptr(SkrovSolution) solution =
        skrov_autopilot_solve(&(SkrovAutopilotRequest){scene, .seconds = 100, .first = true}, NULL);
    g_autoptr(SkrovAnalyst) analyst = skrov_analyst_new(editor->document);
    wait_until(skrov_analyst_get_opinion(analyst).job);
    skrov_analyst_stop(analyst);
    g_assert_false(skrov_analyst_get_opinion(analyst).working);
    skrov_analyst_offer_landing(analyst, solution->keys);
    const SkrovReplay *keys = wait_for_verdict(analyst).solution->keys;
    g_assert_cmpmem(keys->data, keys->len, solution->keys->data, solution->keys->len);
}

static uint32_t wait_until_settled(SkrovAnalyst *analyst)
{
    wait_until(!skrov_analyst_get_opinion(analyst).working);
    return skrov_analyst_get_opinion(analyst).solution->flight.ticks;
}

static void test_a_shortcut_is_found(void)
{
    const SkrovRect tower = {150, 120, 20, 372};
    g_autoptr(SkrovEditor) editor =
        desk_new(skrov_level_new_starter(AT(320, 500), SKROV_FORM_SINGLE, true));
    desk_paint(editor, tower, SKROV_SWATCH_WALL);
    g_autoptr(SkrovAnalyst) analyst = skrov_analyst_new(editor->document);
    uint32_t over_the_top = wait_until_settled(analyst);
    g_assert_null(skrov_analyst_describe_change(analyst));

    desk_paint(editor, tower, SKROV_SWATCH_AIR);
    g_assert_cmpuint(wait_for_verdict(analyst).solution->flight.ticks, ==, over_the_top);
    uint32_t straight = wait_until_settled(analyst);
    g_assert_cmpuint(straight, <, over_the_top * 2 / 3);
    g_autofree char *change = skrov_analyst_describe_change(analyst);
    g_autofree char *expected =
        g_strdup_printf("%.1f s → %.1f s", over_the_top / 60.0, straight / 60.0);
    g_assert_cmpstr(change, ==, expected);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/analyst/the-verdict-is-stale-until-it-follows-an-edit",
                    test_the_verdict_is_stale_until_it_follows_an_edit);
    g_test_add_func("/analyst/work-that-an-edit-overtakes-is-dropped",
                    test_work_that_an_edit_overtakes_is_dropped);
    g_test_add_func("/analyst/a-level-without-a-goal-says-so-instead-of-searching",
                    test_a_level_without_a_goal_says_so_instead_of_searching);
    g_test_add_func("/analyst/stopped-work-goes-on-when-a-landing-is-offered",
                    test_stopped_work_goes_on_when_a_landing_is_offered);
    g_test_add_func("/analyst/a-shortcut-is-found-and-the-change-shown", test_a_shortcut_is_found);
    return g_test_run();
}
