/* With SDL's virtual gamepad, which goes the same way through SDL as a real one. */
#include "session/flight/gamepad-input.h"
#include "support/editing.h"

#include <SDL.h>

typedef struct {
    SkrovSession *session;
    SkrovFlightController *controller;
    SkrovGamepadInput *input;
    SDL_Joystick *pad;
    int device;
    int64_t now;
} Fixture;

static void plug_in(Fixture *f)
{
    f->device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    f->pad = SDL_JoystickOpen(f->device);
    g_assert_nonnull(f->pad);
    SDL_JoystickSetVirtualAxis(f->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickUpdate();
    wait_until(skrov_session_has_gamepad(f->session));
}

static void pull_out(Fixture *f)
{
    g_clear_pointer(&f->pad, SDL_JoystickClose);
    SDL_JoystickDetachVirtual(f->device);
}

static void set_up(Fixture *f, gconstpointer data)
{
    g_assert_cmpint(SDL_InitSubSystem(SDL_INIT_JOYSTICK), ==, 0);
    f->session = g_object_new(SKROV_TYPE_SESSION, NULL);
    f->controller = skrov_session_get_flight_controller(f->session);
    f->input = skrov_gamepad_input_new(f->session);
    skrov_gamepad_input_set_focused(f->input, true);
    skrov_flight_controller_start(f->controller, NULL, NULL);
    skrov_flight_controller_wait_for_key(f->controller);
    plug_in(f);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    if (f->pad)
        pull_out(f);
    skrov_session_close(f->session);
    g_object_unref(f->input);
    g_object_unref(f->session);
    SDL_Quit();
}

static SkrovFlightControllerState get_state(const Fixture *f)
{
    return skrov_flight_controller_get_state(f->controller);
}

static const SkrovFlight *get_flight(const Fixture *f)
{
    return &skrov_flight_controller_get_present(f->controller)->flight;
}

/* For a quarter of a second. Returns the fuel that this took. */
static float fly(Fixture *f)
{
    float fuel = get_flight(f)->fuel;
    for (int32_t frame = 0; frame < 15; frame++)
        skrov_flight_controller_advance(f->controller, f->now += G_USEC_PER_SEC / 60);
    return fuel - get_flight(f)->fuel;
}

static void press(const Fixture *f, SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(f->pad, button, down);
}

static void test_flies_pauses_rewinds_restarts(Fixture *f, gconstpointer data)
{
    SDL_JoystickSetVirtualAxis(f->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(f->pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    wait_until(get_state(f) == SKROV_FLIGHT_CONTROLLER_RUNNING);
    fly(f);
    g_autoptr(SkrovReplay) keys =
        skrov_timeline_dup_replay(skrov_flight_controller_get_timeline(f->controller));
    g_assert_cmpuint(keys->len, >, 10);
    for (guint tick = 0; tick < keys->len; tick++)
        g_assert_cmpuint(keys->data[tick], ==, SKROV_KEY_W | SKROV_KEY_A);

    SDL_JoystickSetVirtualAxis(f->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(f->pad, SDL_CONTROLLER_AXIS_LEFTX, -3000);
    press(f, SDL_CONTROLLER_BUTTON_START, true);
    wait_until(get_state(f) == SKROV_FLIGHT_CONTROLLER_PAUSED);
    press(f, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    wait_until(get_flight(f)->ticks <= 5);
    g_assert_true(skrov_flight_controller_can_take_over(f->controller));
    press(f, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false);
    press(f, SDL_CONTROLLER_BUTTON_Y, true);
    wait_until(get_state(f) == SKROV_FLIGHT_CONTROLLER_WAITING);
    g_assert_cmpuint(get_flight(f)->ticks, ==, 0);
}

static void test_pulled_out_and_plugged_in(Fixture *f, gconstpointer data)
{
    press(f, SDL_CONTROLLER_BUTTON_A, true);
    wait_until(get_state(f) == SKROV_FLIGHT_CONTROLLER_RUNNING);
    g_assert_cmpfloat(fly(f), >, 0);
    pull_out(f);
    wait_until(!skrov_session_has_gamepad(f->session));
    g_assert_cmpint(get_state(f), ==, SKROV_FLIGHT_CONTROLLER_PAUSED);

    plug_in(f);
    press(f, SDL_CONTROLLER_BUTTON_START, true);
    wait_until(get_state(f) == SKROV_FLIGHT_CONTROLLER_RUNNING);
    g_assert_cmpfloat(fly(f), ==, 0);
}

static void test_rests_without_a_flight_or_the_focus(Fixture *f, gconstpointer data)
{
    press(f, SDL_CONTROLLER_BUTTON_A, true);
    wait_until(get_state(f) == SKROV_FLIGHT_CONTROLLER_RUNNING);
    skrov_gamepad_input_set_focused(f->input, false);
    g_assert_null(g_main_context_find_source_by_user_data(NULL, f->input));
    fly(f);
    g_assert_cmpfloat(fly(f), ==, 0);

    skrov_gamepad_input_set_focused(f->input, true);
    g_assert_nonnull(g_main_context_find_source_by_user_data(NULL, f->input));
    skrov_flight_controller_stop(f->controller);
    g_assert_null(g_main_context_find_source_by_user_data(NULL, f->input));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/gamepad/flies-pauses-rewinds-and-restarts", Fixture, NULL, set_up,
               test_flies_pauses_rewinds_restarts, tear_down);
    g_test_add("/gamepad/pulling-it-out-pauses-and-leaves-no-key-held", Fixture, NULL, set_up,
               test_pulled_out_and_plugged_in, tear_down);
    g_test_add("/gamepad/rests-without-a-flight-or-the-focus", Fixture, NULL, set_up,
               test_rests_without_a_flight_or_the_focus, tear_down);
    return g_test_run();
}
