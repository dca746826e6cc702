/* What was done to a level while its shapes were drawn, for whoever keeps a history. */
#pragma once

#include "level/pixels/patch.h"

typedef struct {
    SkrovPatch *undo; /* of the pixels; the settings are for the caller to keep */
    SkrovRect area;   /* covers every pixel that changed */
} SkrovRedraw;
