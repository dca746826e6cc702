#include "analysis/autopilot/autopilot.h"
#include "paint/reshape.h"
#include "session/flight/flight-controller.h"
#include "support/editing.h"
#include "support/plain-flight.h"

/* Across the way of a ship that climbs from the start, which it reaches after about 100 ticks. */
static const SkrovRect roof = {0, 220, 320, 10};

static SkrovEditor *new_starter(void)
{
    return editing_new(skrov_level_new_starter(AT(320, 400), SKROV_FORM_SINGLE, false, NULL));
}

static const SkrovFlight *get_flight(SkrovFlightController *controller)
{
    return &skrov_flight_controller_get_present(controller)->flight;
}

static SkrovFlight climb_plainly(const SkrovEditor *editor, uint32_t ticks)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    SkrovFlight flight = skrov_flight_start(scene->world);
    for (uint32_t i = 0; i < ticks; i++)
        skrov_flight_step(&flight, scene->world, SKROV_KEY_W);
    return flight;
}

static void assert_has_climbed(SkrovFlightController *controller, const SkrovEditor *editor,
                               uint32_t ticks)
{
    SkrovFlight expected = climb_plainly(editor, ticks);
    assert_same_flight(get_flight(controller), &expected);
}

static SkrovFlightController *new_climbing(const SkrovEditor *editor)
{
    SkrovFlightController *controller = skrov_flight_controller_new(editor->document);
    skrov_flight_controller_start(controller, NULL, NULL);
    skrov_flight_controller_hold(controller, SKROV_KEY_W);
    return controller;
}

/* A millisecond more keeps the last tick clear of rounding. */
static void run(SkrovFlightController *controller, int64_t seconds, int64_t frame_rate)
{
    for (int64_t frame = 0; frame <= seconds * frame_rate; frame++)
        skrov_flight_controller_advance(controller,
                                        frame * G_USEC_PER_SEC / frame_rate + (frame ? 1000 : 0));
}

static void test_a_second_is_sixty_ticks_at_any_frame_rate(void)
{
    const int64_t rates[] = {5, 24, 59, 60, 144, 500};
    g_autoptr(SkrovEditor) editor = new_starter();
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        g_autoptr(SkrovFlightController) controller = new_climbing(editor);
        run(controller, 2, rates[i]);
        assert_has_climbed(controller, editor, 120);
    }
    g_assert_false(skrov_document_is_modified(editor->document));
}

static void test_time_stands_still_in_a_pause_and_creeps_in_slow_motion(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovFlightController) controller = new_climbing(editor);
    run(controller, 1, 30);
    skrov_flight_controller_set_paused(controller, true);
    run(controller, 5, 30);
    skrov_flight_controller_set_rate(controller, 0.25);
    skrov_flight_controller_set_paused(controller, false);
    run(controller, 1, 30);
    assert_has_climbed(controller, editor, 75);
}

static void test_a_tap_between_two_ticks_counts(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovFlightController) controller = new_climbing(editor);
    skrov_flight_controller_hold(controller, SKROV_KEY_NONE);
    run(controller, 1, 30);
    g_assert_cmpfloat_with_epsilon(get_flight(controller)->fuel, 99.9, 1e-4);
}

static void test_the_clock_waits_for_the_first_key(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovFlightController) controller = skrov_flight_controller_new(editor->document);
    skrov_flight_controller_start(controller, NULL, NULL);
    skrov_flight_controller_wait_for_key(controller);
    for (int32_t flights = 0; flights < 2; flights++) {
        run(controller, 1, 30);
        g_assert_cmpuint(get_flight(controller)->ticks, ==, 0);
        skrov_flight_controller_hold(controller, SKROV_KEY_W);
        run(controller, 1, 30);
        assert_has_climbed(controller, editor, 60);
        g_assert_false(skrov_flight_controller_can_take_over(controller));
        skrov_flight_controller_hold(controller, SKROV_KEY_NONE);
        skrov_flight_controller_step(controller, -10);
        g_assert_true(skrov_flight_controller_can_take_over(controller));
        skrov_flight_controller_restart(controller);
    }
}

static void test_a_rewound_flight_resumes_on_the_edited_terrain(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovFlightController) controller = new_climbing(editor);
    run(controller, 3, 30);
    skrov_flight_controller_hold(controller, SKROV_KEY_NONE);
    skrov_flight_controller_step(controller, -120);
    assert_has_climbed(controller, editor, 60);
    editing_paint(editor, roof, SKROV_KIND_PAD);

    const SkrovTrack *earlier = NULL;
    const SkrovTrack *later = NULL;
    wait_until(skrov_flight_controller_get_comparison(controller, &earlier, &later));
    g_assert_cmpfloat(earlier->end.position.y, <, roof.y);
    g_assert_cmpfloat(later->end.position.y, >, roof.y);
    skrov_flight_controller_set_paused(controller, false);
    run(controller, 2, 30);
    assert_has_climbed(controller, editor, 180);
    g_autofree char *caveat = skrov_flight_controller_dup_caveat(controller);
    g_assert_nonnull(caveat);
}

static void test_a_stopped_flight_is_taken_up_on_the_edited_terrain(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovFlightController) controller = new_climbing(editor);
    run(controller, 1, 30);
    skrov_flight_controller_stop(controller);
    editing_paint(editor, roof, SKROV_KIND_PAD);
    const SkrovTrack *earlier = NULL;
    const SkrovTrack *later = NULL;
    wait_until(skrov_flight_controller_get_comparison(controller, &earlier, &later));
    skrov_flight_controller_seek(controller, 0);
    skrov_flight_controller_take_over(controller);
    run(controller, 3, 30);
    assert_has_climbed(controller, editor, 180);
}

static void test_a_recording_pauses_at_its_end_unless_taken_over(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovFlightController) controller = skrov_flight_controller_new(editor->document);
    g_autoptr(SkrovReplay) keys = skrov_replay_parse("60 W\n30 D\n", "keys", NULL);
    skrov_flight_controller_start(controller, NULL, keys);
    run(controller, 2, 30);
    g_assert_cmpint(skrov_flight_controller_get_state(controller), ==,
                    SKROV_FLIGHT_CONTROLLER_PAUSED);
    g_assert_cmpuint(get_flight(controller)->ticks, ==, 90);

    skrov_flight_controller_restart(controller);
    run(controller, 1, 30);
    skrov_flight_controller_take_over(controller);
    skrov_flight_controller_hold(controller, SKROV_KEY_W);
    run(controller, 1, 30);
    assert_has_climbed(controller, editor, 120);
}

static void test_a_landing_is_announced_and_becomes_the_ghost(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    g_autoptr(SkrovSolution) solution =
        skrov_autopilot_solve(&(SkrovAutopilotRequest){scene, .seconds = 100, .first = true}, NULL);
    g_autoptr(SkrovFlightController) controller = skrov_flight_controller_new(editor->document);
    uint32_t landings = 0;
    g_signal_connect_swapped(controller, "landed", G_CALLBACK(count_signal), &landings);
    skrov_flight_controller_start(controller, NULL, solution->keys);
    run(controller, 120, 10);
    g_assert_cmpuint(landings, ==, 1);
    assert_same_flight(&skrov_flight_controller_get_best(controller)->end, &solution->flight);
}

static void test_watching_keeps_the_designers_flight(void)
{
    g_autoptr(SkrovEditor) editor = new_starter();
    g_autoptr(SkrovScene) scene = skrov_scene_new(skrov_editor_get_level(editor));
    g_autoptr(SkrovSolution) solution =
        skrov_autopilot_solve(&(SkrovAutopilotRequest){scene, .seconds = 100, .first = true}, NULL);
    g_autoptr(SkrovFlightController) controller = new_climbing(editor);
    run(controller, 1, 30);
    skrov_flight_controller_hold(controller, SKROV_KEY_NONE);
    for (int32_t times = 0; times < 2; times++) {
        skrov_flight_controller_watch(controller, solution->keys);
        run(controller, 120, 10);
        g_assert_cmpint(get_flight(controller)->outcome, ==, SKROV_OUTCOME_LANDED);
    }
    g_assert_null(skrov_flight_controller_get_best(controller));
    skrov_flight_controller_stop(controller);
    skrov_flight_controller_fly_again(controller);
    run(controller, 2, 30);
    assert_has_climbed(controller, editor, 60);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flight-controller/a-second-is-sixty-ticks-at-any-frame-rate",
                    test_a_second_is_sixty_ticks_at_any_frame_rate);
    g_test_add_func("/flight-controller/time-stands-still-in-a-pause-and-creeps-in-slow-motion",
                    test_time_stands_still_in_a_pause_and_creeps_in_slow_motion);
    g_test_add_func("/flight-controller/the-clock-waits-for-the-first-key",
                    test_the_clock_waits_for_the_first_key);
    g_test_add_func("/flight-controller/a-tap-between-two-ticks-counts",
                    test_a_tap_between_two_ticks_counts);
    g_test_add_func("/flight-controller/a-rewound-flight-resumes-on-the-edited-terrain",
                    test_a_rewound_flight_resumes_on_the_edited_terrain);
    g_test_add_func("/flight-controller/a-stopped-flight-is-taken-up-on-the-edited-terrain",
                    test_a_stopped_flight_is_taken_up_on_the_edited_terrain);
    g_test_add_func("/flight-controller/a-recording-pauses-at-its-end-unless-taken-over",
                    test_a_recording_pauses_at_its_end_unless_taken_over);
    g_test_add_func("/flight-controller/a-landing-is-announced-and-becomes-the-ghost",
                    test_a_landing_is_announced_and_becomes_the_ghost);
    g_test_add_func("/flight-controller/watching-the-autopilot-keeps-the-designers-flight",
                    test_watching_keeps_the_designers_flight);
    return g_test_run();
}
