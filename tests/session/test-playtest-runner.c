#include "session/session.h"
#include "support/editing.h"
#include "support/scratch.h"

static SkrovPlaytestStatus settle(SkrovSession *session)
{
    SkrovPlaytestRunner *runner = skrov_session_get_playtest_runner(session);
    wait_until(!skrov_playtest_runner_get_status(runner).working);
    return skrov_playtest_runner_get_status(runner);
}

static void test_the_rating_follows_an_edit(void)
{
    g_autoptr(SkrovSession) session = g_object_new(SKROV_TYPE_SESSION, NULL);
    SkrovPlaytestRunner *runner = skrov_session_get_playtest_runner(session);
    int32_t open = settle(session).playtest->difficulty;
    g_assert_cmpint(open, <=, 20);
    g_assert_null(skrov_playtest_runner_describe_change(runner));

    editing_paint(skrov_session_get_editor(session), (SkrovRect){310, 0, 20, 480}, SKROV_KIND_WALL);
    g_assert_true(skrov_playtest_runner_get_status(runner).stale);
    g_assert_null(skrov_playtest_runner_get_medals(runner));
    g_assert_cmpint(settle(session).playtest->difficulty, ==, 100);
    g_autofree char *change = skrov_playtest_runner_describe_change(runner);
    g_autofree char *expected = g_strdup_printf("Harder since the edit: %d → 100", open);
    g_assert_cmpstr(change, ==, expected);
    skrov_session_close(session);
}

static void test_only_flights_by_hand_are_attempts(void)
{
    g_autoptr(SkrovSession) session = g_object_new(SKROV_TYPE_SESSION, NULL);
    SkrovFlightController *controller = skrov_session_get_flight_controller(session);
    const SkrovRun *run = settle(session).playtest->runs->pdata[0];
    skrov_flight_controller_watch(controller, run->keys);
    skrov_flight_controller_step(controller, 3000);

    skrov_flight_controller_start(controller, NULL, NULL);
    skrov_flight_controller_hold(controller, SKROV_KEY_W);
    skrov_flight_controller_step(controller, 20);
    skrov_flight_controller_hold(controller, SKROV_KEY_NONE);
    skrov_flight_controller_fly_again(controller);
    skrov_flight_controller_step(controller, 20);
    skrov_flight_controller_stop(controller);

    const SkrovPeople *own = settle(session).people[SKROV_FLIER_DESIGNER];
    g_assert_cmpuint(own->recordings->len, ==, 1);
    g_assert_cmpuint(((const SkrovRun *)own->results.runs->pdata[0])->end.ticks, ==, 20);
    skrov_session_close(session);
}

static void test_the_route_is_gentle_unless_another_is_chosen(void)
{
    g_autoptr(SkrovSession) session = g_object_new(SKROV_TYPE_SESSION, NULL);
    SkrovAnalysisRunner *runner = skrov_session_get_analysis_runner(session);
    wait_until(skrov_analysis_runner_get_status(runner).shown !=
               skrov_analysis_runner_get_status(runner).solution);
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(runner);
    g_assert_cmpint(status.route->end.outcome, ==, SKROV_OUTCOME_LANDED);
    g_assert_cmpuint(status.route->end.ticks, >, status.solution->flight.ticks);

    skrov_analysis_runner_search(runner, SKROV_PREFER_TIME, 0);
    status = skrov_analysis_runner_get_status(runner);
    g_assert_cmpuint(status.route->end.ticks, ==, status.solution->flight.ticks);
    skrov_session_close(session);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    g_test_add_func("/playtest-runner/the-rating-follows-an-edit", test_the_rating_follows_an_edit);
    g_test_add_func("/playtest-runner/only-flights-by-hand-are-attempts",
                    test_only_flights_by_hand_are_attempts);
    g_test_add_func("/playtest-runner/the-route-is-gentle-unless-another-is-chosen",
                    test_the_route_is_gentle_unless_another_is_chosen);
    return g_test_run();
}
