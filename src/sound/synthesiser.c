#include "synthesiser.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    MOST_NOTES = 6
};

typedef enum {
    WAVE_SINE,
    WAVE_BELL,  /* a sine with two overtones that die first */
    WAVE_REED,  /* a rounded square */
    WAVE_NOISE, /* whose pitch is the cut-off of a low-pass filter */
} Wave;

typedef struct {
    Wave wave;
    float start, length; /* seconds */
    float from, to;      /* the pitch slides between these, in hertz */
    float gain;
} Note;

static const Note scores[SKROV_N_SOUNDS][MOST_NOTES] = {
    [SKROV_SOUND_ENGINE] = {{WAVE_NOISE, 0, 2, 170, 170, 0.3F},
                            {WAVE_NOISE, 0, 2, 900, 900, 0.13F},
                            {WAVE_SINE, 0, 2, 55, 55, 0.05F}},
    [SKROV_SOUND_CONTACT] = {{WAVE_SINE, 0, 0.16F, 190, 70, 0.55F},
                             {WAVE_NOISE, 0, 0.09F, 1400, 400, 0.4F}},
    [SKROV_SOUND_DAMAGE] = {{WAVE_NOISE, 0, 0.22F, 5000, 1200, 0.4F},
                            {WAVE_BELL, 0, 0.25F, 587, 560, 0.14F},
                            {WAVE_BELL, 0, 0.2F, 831, 790, 0.12F}},
    [SKROV_SOUND_PICKUP] = {{WAVE_BELL, 0, 0.14F, 988, 988, 0.28F},
                            {WAVE_BELL, 0.07F, 0.45F, 1319, 1319, 0.28F}},
    [SKROV_SOUND_CHECKPOINT] = {{WAVE_SINE, 0, 0.16F, 440, 880, 0.25F},
                                {WAVE_BELL, 0.08F, 0.45F, 1175, 1175, 0.26F}},
    [SKROV_SOUND_SWITCH] = {{WAVE_NOISE, 0, 0.04F, 4000, 2000, 0.45F},
                            {WAVE_REED, 0.02F, 0.1F, 330, 330, 0.2F},
                            {WAVE_REED, 0.1F, 0.22F, 494, 494, 0.2F}},
    [SKROV_SOUND_DOOR] = {{WAVE_NOISE, 0, 0.4F, 500, 1800, 0.3F},
                          {WAVE_REED, 0, 0.35F, 82, 123, 0.16F}},
    [SKROV_SOUND_SUPPLY] = {{WAVE_SINE, 0, 0.1F, 520, 900, 0.2F}},
    [SKROV_SOUND_LOW_FUEL] = {{WAVE_REED, 0, 0.14F, 740, 740, 0.18F},
                              {WAVE_REED, 0.18F, 0.14F, 740, 740, 0.18F}},
    [SKROV_SOUND_CRASH] = {{WAVE_NOISE, 0, 1.5F, 1500, 70, 0.9F},
                           {WAVE_SINE, 0, 0.7F, 120, 30, 0.6F},
                           {WAVE_NOISE, 0, 0.2F, 7000, 2000, 0.4F},
                           {WAVE_NOISE, 0.22F, 0.5F, 2500, 400, 0.25F}},
    [SKROV_SOUND_LANDING] = {{WAVE_BELL, 0, 0.3F, 523, 523, 0.22F},
                             {WAVE_BELL, 0.1F, 0.3F, 659, 659, 0.22F},
                             {WAVE_BELL, 0.2F, 0.4F, 784, 784, 0.22F},
                             {WAVE_BELL, 0.32F, 1, 1047, 1047, 0.24F},
                             {WAVE_SINE, 0.32F, 1, 262, 262, 0.2F}},
    [SKROV_SOUND_FAILURE] = {{WAVE_REED, 0, 0.3F, 392, 392, 0.18F},
                             {WAVE_REED, 0.2F, 0.3F, 311, 311, 0.18F},
                             {WAVE_REED, 0.4F, 0.8F, 262, 233, 0.18F}},
    [SKROV_SOUND_MEDAL] = {{WAVE_BELL, 0, 0.4F, 1319, 1319, 0.15F},
                           {WAVE_BELL, 0.07F, 0.5F, 1568, 1568, 0.15F},
                           {WAVE_BELL, 0.14F, 1, 2093, 2093, 0.15F}},
    [SKROV_SOUND_MENU] = {{WAVE_SINE, 0, 0.06F, 700, 840, 0.16F}},
};

static const float turn = 6.2831853F;

static size_t to_samples(float seconds)
{
    return (size_t)(seconds * SKROV_SAMPLE_RATE);
}

size_t skrov_sound_count_samples(SkrovSound sound)
{
    size_t count = 0;
    for (const Note *note = scores[sound]; note < scores[sound] + MOST_NOTES; note++) {
        size_t end = to_samples(note->start) + to_samples(note->length);
        count = end > count ? end : count;
    }
    return count;
}

typedef struct {
    double phase; /* in turns */
    uint32_t random;
    float filtered[2];
} Oscillator;

static float make_noise(Oscillator *oscillator, float pitch)
{
    oscillator->random = oscillator->random * 1664525U + 1013904223U;
    float white = (float)(oscillator->random >> 8) / (float)(1 << 23) - 1;
    float share = turn * pitch / (turn * pitch + SKROV_SAMPLE_RATE);
    oscillator->filtered[0] += share * (white - oscillator->filtered[0]);
    oscillator->filtered[1] += share * (oscillator->filtered[0] - oscillator->filtered[1]);
    /* Makes up for what the filter takes. */
    return 1.4F * oscillator->filtered[1] / sqrtf(share);
}

/* `left` is the share of the note that is still to come. */
static float oscillate(Oscillator *oscillator, const Note *note, float left)
{
    float pitch = note->to + (note->from - note->to) * left * left;
    if (note->wave == WAVE_NOISE)
        return make_noise(oscillator, pitch);
    oscillator->phase += (double)pitch / SKROV_SAMPLE_RATE;
    oscillator->phase -= floor(oscillator->phase);
    float angle = turn * (float)oscillator->phase;
    if (note->wave == WAVE_BELL)
        return sinf(angle) + left * left * (0.4F * sinf(2 * angle) + 0.2F * sinf(4 * angle));
    return note->wave == WAVE_REED ? sinf(angle) + sinf(3 * angle) / 3 + sinf(5 * angle) / 6
                                   : sinf(angle);
}

static void add_note(const Note *note, bool loops, float *samples)
{
    const float attack = 0.004F * SKROV_SAMPLE_RATE; /* a sudden start would click */
    size_t count = to_samples(note->length);
    Oscillator oscillator = {.random = (uint32_t)note->from};
    /* A loop starts with the filter as its own end leaves it. */
    for (size_t i = 0; loops && i < count; i++)
        oscillate(&oscillator, note, 1);
    oscillator.random = (uint32_t)note->from;
    for (size_t i = 0; i < count; i++) {
        float left = 1 - (float)i / (float)count;
        float envelope = loops ? 1 : fminf((float)i / attack, 1) * left * left;
        samples[i] += note->gain * envelope * oscillate(&oscillator, note, left);
    }
}

void skrov_sound_render(SkrovSound sound, float *samples)
{
    for (const Note *note = scores[sound]; note < scores[sound] + MOST_NOTES; note++)
        add_note(note, sound == SKROV_SOUND_ENGINE, samples + to_samples(note->start));
    for (size_t i = 0, count = skrov_sound_count_samples(sound); i < count; i++)
        samples[i] = skrov_sound_limit(samples[i]);
}

float skrov_sound_limit(float sample)
{
    return sample / sqrtf(1 + sample * sample);
}
