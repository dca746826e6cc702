/* The gamepads that are plugged in, read as one. gamepads-sdl.c implements this, or in a build
 * without SDL gamepads-none.c. */
#pragma once

#include <stdint.h>

typedef enum {
    SKROV_GAMEPAD_THRUST = 1 << 0,
    SKROV_GAMEPAD_STICK_UP = 1 << 1,
    SKROV_GAMEPAD_LEFT = 1 << 2,
    SKROV_GAMEPAD_RIGHT = 1 << 3,
    SKROV_GAMEPAD_DOWN = 1 << 4,
    SKROV_GAMEPAD_PAUSE = 1 << 5,
    SKROV_GAMEPAD_REWIND = 1 << 6,
    SKROV_GAMEPAD_FORWARD = 1 << 7,
    SKROV_GAMEPAD_RESTART = 1 << 8,
} SkrovGamepadControls;

typedef struct {
    uint32_t count;
    SkrovGamepadControls held; /* on any of them */
} SkrovGamepadState;

typedef struct SkrovGamepads SkrovGamepads;

/* NULL if gamepads cannot be used. It does nothing between two reads. */
SkrovGamepads *skrov_gamepads_new(void);
void skrov_gamepads_free(SkrovGamepads *gamepads);

/* Reads the gamepads, and finds those that have come or gone. */
SkrovGamepadState skrov_gamepads_read(SkrovGamepads *gamepads);
