/* For a build without SDL, which is silent. */
#include "speaker.h"

SkrovSpeaker *skrov_speaker_new(void)
{
    return NULL;
}

void skrov_speaker_free(SkrovSpeaker *speaker)
{
}

void skrov_speaker_play(SkrovSpeaker *speaker, const SkrovCues *cues)
{
}
