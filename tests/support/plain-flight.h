/* The rules of flight written out as plainly as they are stated, from the pixels up and with no
 * shortcut: every tick rotates and walks the whole hull. It shares only types with the library,
 * so the tests compare with it and the benchmark races it. Turning presets only. */
#pragma once

#include "level/level.h"

typedef struct PlainWorld PlainWorld;

SkrovCell plain_cell(SkrovTexel texel, SkrovForm form);

/* Both are arrays of SkrovPoint. */
GArray *plain_hull(const SkrovPixel *sprite, SkrovPoint size);
GArray *plain_rotate(const GArray *hull, float rotation);

PlainWorld *plain_world_new(const SkrovLevel *level, const SkrovPixel *sprite, SkrovPoint size,
                            const SkrovRules *rules);
void plain_world_free(PlainWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainWorld, plain_world_free)

/* After `lost`, only the outcome means anything. */
void plain_step(SkrovFlight *flight, PlainWorld *world, SkrovKeys keys);

/* Compares bits. */
void assert_same_flight(const SkrovFlight *actual, const SkrovFlight *expected);
