#pragma once

#include "level/pixels/texture.h"
#include "level/settings/decor.h"

enum {
    SKROV_LETTERING_SHADES = 16
};

/* A sign's text in the middle of a picture as large as its board. Each pixel is a number up to
 * SKROV_LETTERING_SHADES, of how much the letters cover it. Any thread may ask. */
SkrovTexture *skrov_sign_dup_lettering(const SkrovSign *sign);
