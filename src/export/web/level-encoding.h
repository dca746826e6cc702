#pragma once

#include "level/scene.h"

/* As level-data.h describes it. The sprites are in the order of
 * skrov_settings_list_sprites(). */
GBytes *skrov_scene_encode_for_web(const SkrovScene *scene);

/* Appends, as runs.h describes it. */
void skrov_runs_encode(GByteArray *data, const uint8_t *pixels, SkrovPoint size);
