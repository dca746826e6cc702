#include "speaker.h"

#include <SDL.h>
#include <glib.h>

enum {
    BUFFER_SAMPLES = 1024
};

/* A sound has one voice, so playing it again starts it afresh. */
typedef struct {
    float *samples;
    size_t count, next;
    float volume;
} Voice;

struct SkrovSpeaker {
    SDL_AudioDeviceID device; /* whose lock guards the rest */
    Voice voices[SKROV_N_SOUNDS];
    float throttle; /* the volume that the engine is fading to */
};

/* On SDL's own thread. */
static void mix(void *data, Uint8 *stream, int size)
{
    const float fade = 1 / (0.03F * SKROV_SAMPLE_RATE);
    SkrovSpeaker *speaker = data;
    Voice *engine = &speaker->voices[SKROV_SOUND_ENGINE];
    for (size_t at = 0; at + sizeof(float) <= (size_t)size; at += sizeof(float)) {
        engine->volume += CLAMP(speaker->throttle - engine->volume, -fade, fade);
        engine->next %= engine->count;
        float sum = 0;
        for (Voice *voice = speaker->voices; voice < speaker->voices + SKROV_N_SOUNDS; voice++) {
            if (voice->next < voice->count)
                sum += voice->volume * voice->samples[voice->next++];
        }
        sum = skrov_sound_limit(sum);
        memcpy(stream + at, &sum, sizeof sum);
    }
}

SkrovSpeaker *skrov_speaker_new(void)
{
    /* The application needs SIGTERM itself, to keep unsaved work. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Skrov");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return NULL;
    SkrovSpeaker *speaker = g_new0(SkrovSpeaker, 1);
    SDL_AudioSpec format = {.freq = SKROV_SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = mix,
                            .userdata = speaker};
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (speaker->device == 0) {
        skrov_speaker_free(speaker);
        return NULL;
    }
    for (SkrovSound sound = 0; sound < SKROV_N_SOUNDS; sound++) {
        size_t count = skrov_sound_count_samples(sound);
        speaker->voices[sound] = (Voice){g_new0(float, count), count, count};
        skrov_sound_render(sound, speaker->voices[sound].samples);
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

void skrov_speaker_free(SkrovSpeaker *speaker)
{
    if (speaker->device != 0)
        SDL_CloseAudioDevice(speaker->device);
    for (SkrovSound sound = 0; sound < SKROV_N_SOUNDS; sound++)
        g_free(speaker->voices[sound].samples);
    g_free(speaker);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void skrov_speaker_play(SkrovSpeaker *speaker, const SkrovCues *cues)
{
    SDL_LockAudioDevice(speaker->device);
    speaker->throttle = cues->volumes[SKROV_SOUND_ENGINE];
    for (SkrovSound sound = 0; sound < SKROV_N_SOUNDS; sound++) {
        if (sound != SKROV_SOUND_ENGINE && cues->volumes[sound] > 0) {
            speaker->voices[sound].next = 0;
            speaker->voices[sound].volume = cues->volumes[sound];
        }
    }
    SDL_UnlockAudioDevice(speaker->device);
}
