/* Preloaded into the SDL example. It holds the keys in the file "keys", a byte for each tick, and
 * closes the window after the last. */
#include <SDL.h>
#include <stdio.h>

static int held;

const Uint8 *SDL_GetKeyboardState(int *numkeys)
{
    static FILE *keys;
    static Uint8 state[SDL_NUM_SCANCODES];
    keys = keys ? keys : fopen("keys", "rb");
    held = fgetc(keys);
    state[SDL_SCANCODE_W] = held & 1;
    state[SDL_SCANCODE_A] = held & 2;
    state[SDL_SCANCODE_D] = held & 8;
    return state;
}

int SDL_PollEvent(SDL_Event *event)
{
    event->type = SDL_QUIT;
    return held == EOF;
}

Uint64 SDL_GetTicks64(void)
{
    static Uint64 now;
    return now += 100;
}
