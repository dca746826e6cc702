/* Whole new levels: a fresh one, or another size of an old one. A level that had a spawn has
 * exactly one afterwards, and its objects and shapes move with its pixels. */
#pragma once

#include "level/level.h"

enum {
    SKROV_SMALLEST_NEW_LEVEL = 128
};

/* All air, with the form and the settings of `model`. */
SkrovLevel *skrov_level_new_empty(SkrovPoint size, const SkrovLevel *model);
/* Paints both pads, and puts the spawn on the first. */
void skrov_level_put_pads(SkrovLevel *level, SkrovRect launch, SkrovRect goal);
/* With a launch pad, a spawn and a goal as far as the game has them, so that it flies at once.
 * `settings` may be NULL for the default ones. */
SkrovLevel *skrov_level_new_starter(SkrovPoint size, SkrovForm form, bool border,
                                    const SkrovSettings *settings);

/* Like a starter, but all rock except for a room round each pad and a tunnel between them. Those
 * and the pads are shapes. */
SkrovLevel *skrov_level_new_solid_starter(SkrovPoint size, SkrovForm form,
                                          const SkrovSettings *settings);

/* What lies within `frame`, which may reach outside the level; that part becomes air. */
SkrovLevel *skrov_level_new_reframed(const SkrovLevel *level, SkrovRect frame);

/* Nothing thin is lost on the way down: see shrink.h. */
SkrovLevel *skrov_level_new_scaled(const SkrovLevel *level, SkrovPoint size);
