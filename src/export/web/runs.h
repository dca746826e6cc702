/* A byte for each pixel of a level, as runs of equal bytes that deflate to a few bits each.
 *
 * First comes the number of runs, in four bytes, then each run's value, and then where each ends.
 * An end is a signed byte, the distance from the end that the row above suggests; or SKROV_FAR_END
 * and two bytes of the end itself. No run goes on into the next row. All is little-endian.
 *
 * This is compiled into the page too, so it needs only libc. */
#pragma once

#include "physics/skrov-physics.h"

enum {
    SKROV_FAR_END = INT8_MIN
};

typedef struct {
    int32_t width;
    const uint8_t *values; /* NULL above the first row */
    uint16_t *ends;        /* of the run that each pixel is in */
} SkrovRowAbove;

void skrov_row_above_set(SkrovRowAbove *above, const uint8_t *values);

/* For a run of `value` that starts at `x`. */
int32_t skrov_row_above_suggest_end(const SkrovRowAbove *above, int32_t x, uint8_t value);

/* Trusts the data, and returns what follows it. `ends` is room for a row. */
const uint8_t *skrov_runs_decode(const uint8_t *data, SkrovPoint size, uint8_t *pixels,
                                 uint16_t *ends);
