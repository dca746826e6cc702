/* For a build without SDL, in which there is never a gamepad. */
#include "gamepads.h"

#include <stddef.h>

SkrovGamepads *skrov_gamepads_new(void)
{
    return NULL;
}

void skrov_gamepads_free(SkrovGamepads *gamepads)
{
}

SkrovGamepadState skrov_gamepads_read(SkrovGamepads *gamepads)
{
    return (SkrovGamepadState){0};
}
