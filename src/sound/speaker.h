/* Plays the sounds of a flight. speaker-sdl.c implements this, or in a build without SDL
 * speaker-none.c. */
#pragma once

#include "listener.h"

typedef struct SkrovSpeaker SkrovSpeaker;

/* NULL if there is no audio device. */
SkrovSpeaker *skrov_speaker_new(void);
void skrov_speaker_free(SkrovSpeaker *speaker);

/* Starts the sounds that are cued, and fades the engine to its volume. */
void skrov_speaker_play(SkrovSpeaker *speaker, const SkrovCues *cues);
