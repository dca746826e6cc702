/* The sounds of a flight, made by code. It is compiled into the web page too, so it needs only
 * libc and libm. */
#pragma once

#include <stddef.h>

enum {
    SKROV_SAMPLE_RATE = 44100
};

/* The page's sound.js lists these in the same order. */
typedef enum {
    SKROV_SOUND_ENGINE, /* a loop without a seam */
    SKROV_SOUND_CONTACT,
    SKROV_SOUND_DAMAGE,
    SKROV_SOUND_PICKUP,
    SKROV_SOUND_CHECKPOINT,
    SKROV_SOUND_SWITCH,
    SKROV_SOUND_DOOR,
    SKROV_SOUND_SUPPLY, /* fuel or shield flows in */
    SKROV_SOUND_LOW_FUEL,
    SKROV_SOUND_CRASH,
    SKROV_SOUND_LANDING,
    SKROV_SOUND_FAILURE, /* any other end */
    SKROV_SOUND_MEDAL,
    SKROV_SOUND_MENU,
    SKROV_N_SOUNDS,
} SkrovSound;

size_t skrov_sound_count_samples(SkrovSound sound);

/* Adds the sound to that many samples, which start at 0 and end between -1 and 1. */
void skrov_sound_render(SkrovSound sound, float *samples);

/* Rounds a loud sample off, so that it lies between -1 and 1. */
float skrov_sound_limit(float sample);
