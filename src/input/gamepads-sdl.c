#include "gamepads.h"

#include <SDL.h>
#include <glib.h>

enum {
    /* Well outside where a worn stick comes to rest. */
    STICK_THRESHOLD = SDL_JOYSTICK_AXIS_MAX * 2 / 5,
    TRIGGER_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 4,
};

struct SkrovGamepads {
    GPtrArray *open; /* SDL_GameController */
};

static const struct {
    SDL_GameControllerButton button;
    SkrovGamepadControls control;
} buttons[] = {
    {SDL_CONTROLLER_BUTTON_A, SKROV_GAMEPAD_THRUST},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, SKROV_GAMEPAD_THRUST},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SKROV_GAMEPAD_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SKROV_GAMEPAD_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SKROV_GAMEPAD_DOWN},
    {SDL_CONTROLLER_BUTTON_START, SKROV_GAMEPAD_PAUSE},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SKROV_GAMEPAD_REWIND},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SKROV_GAMEPAD_FORWARD},
    {SDL_CONTROLLER_BUTTON_Y, SKROV_GAMEPAD_RESTART},
};

static const struct {
    SDL_GameControllerAxis axis;
    int32_t threshold; /* its sign gives the direction */
    SkrovGamepadControls control;
} axes[] = {
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, TRIGGER_THRESHOLD, SKROV_GAMEPAD_THRUST},
    {SDL_CONTROLLER_AXIS_LEFTX, -STICK_THRESHOLD, SKROV_GAMEPAD_LEFT},
    {SDL_CONTROLLER_AXIS_LEFTX, STICK_THRESHOLD, SKROV_GAMEPAD_RIGHT},
    {SDL_CONTROLLER_AXIS_LEFTY, -STICK_THRESHOLD, SKROV_GAMEPAD_STICK_UP},
    {SDL_CONTROLLER_AXIS_LEFTY, STICK_THRESHOLD, SKROV_GAMEPAD_DOWN},
};

SkrovGamepads *skrov_gamepads_new(void)
{
    /* The application needs SIGTERM itself, to keep unsaved work. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* SDL counts its users, so each window may have one of these. */
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        return NULL;
    /* Nobody would take them from the queue. */
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    SkrovGamepads *gamepads = g_new(SkrovGamepads, 1);
    gamepads->open = g_ptr_array_new_with_free_func((GDestroyNotify)SDL_GameControllerClose);
    return gamepads;
}

void skrov_gamepads_free(SkrovGamepads *gamepads)
{
    g_ptr_array_unref(gamepads->open);
    g_free(gamepads);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void follow_plugs(SkrovGamepads *gamepads)
{
    for (guint i = gamepads->open->len; i-- > 0;) {
        if (!SDL_GameControllerGetAttached(gamepads->open->pdata[i]))
            g_ptr_array_remove_index(gamepads->open, i);
    }
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        SDL_GameController *known =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        if (g_ptr_array_find(gamepads->open, known, NULL) || !SDL_IsGameController(device))
            continue;
        SDL_GameController *gamepad = SDL_GameControllerOpen(device);
        if (gamepad)
            g_ptr_array_add(gamepads->open, gamepad);
    }
}

static SkrovGamepadControls read_controls(SDL_GameController *gamepad)
{
    SkrovGamepadControls held = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        if (SDL_GameControllerGetButton(gamepad, buttons[i].button))
            held |= buttons[i].control;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(axes); i++) {
        if (SDL_GameControllerGetAxis(gamepad, axes[i].axis) / axes[i].threshold >= 1)
            held |= axes[i].control;
    }
    return held;
}

SkrovGamepadState skrov_gamepads_read(SkrovGamepads *gamepads)
{
    SDL_GameControllerUpdate();
    follow_plugs(gamepads);
    SkrovGamepadState state = {gamepads->open->len};
    for (guint i = 0; i < gamepads->open->len; i++)
        state.held |= read_controls(gamepads->open->pdata[i]);
    return state;
}
