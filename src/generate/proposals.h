/* The few local changes that move a level's difficulty most. */
#pragma once

#include "tweaks.h"

typedef struct {
    const char *label; /* translated */
    SkrovRect bounds;
    SkrovStencil *changed; /* the terrain, within those */
    SkrovLevel *level;     /* with the change made */
    int32_t before, after; /* as a play-test with the usual seed rates them */
} SkrovProposal;

/* An array of SkrovProposal, the greatest change first; it may be empty. None changes terrain
 * outside `area`, unless that is NULL, and none brings a new error or warning. Fails if the level
 * has no difficulty, or when cancelled. */
GPtrArray *skrov_propose(const SkrovLevel *level, SkrovShift shift, const SkrovStencil *area,
                         SkrovProgress *progress, GError **error);
